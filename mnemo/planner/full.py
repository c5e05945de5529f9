"""Planning a full brief: see whether it holds, and if not, what each way out would cost."""

from dataclasses import dataclass, field, replace

from mnemo.common.progress import Control
from mnemo.model.entries.release import PlanStatus
from mnemo.model.event.changes import changes_between
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, finding
from mnemo.planner.checker import check_plan
from mnemo.planner.edits import as_edited, only_completes, overlaps
from mnemo.planner.late_rounds import with_granted_rounds
from mnemo.planner.open_breaks import late_into_breaks
from mnemo.planner.options import Candidate, Options, candidate, check_in_time
from mnemo.planner.postponing import postponed
from mnemo.planner.records import with_records
from mnemo.planner.situation import Situation
from mnemo.planner.solver.causes.placing import never_run
from mnemo.planner.solver.people.carry import carry_over

_CAUSED_BY_A_DELAY = {
    FindingCode.TOO_EARLY,
    FindingCode.ORDER,
    FindingCode.OVERLAP,
    FindingCode.TRANSITION,
    FindingCode.LENGTH,
}
_OF_A_PIN = {FindingCode.PIN, FindingCode.WRONG_ROOM, FindingCode.WRONG_STAFF}


@dataclass(frozen=True)
class FullOutcome:
    status: PlanStatus
    chosen: Candidate | None
    options: list[Candidate] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    as_of: int = 0
    never_run: dict[str, Finding] = field(default_factory=dict)
    """Why each choice activity that has no place in any round has none."""


def standing_plan(situation: Situation) -> tuple[FullPlan, list[Finding]]:
    """The last release with today's people in it, and the rules that it now breaks."""
    previous = situation.previous
    assert previous is not None
    plan = previous if previous.cancelled else carry_over(situation)
    findings = [
        finding(FindingCode.LATE, slot.id, minutes=situation.facts.delays[slot.id])
        for slot in situation.newly_late
    ]
    # A delay explains by itself why the sessions behind it no longer hold.
    follows = _CAUSED_BY_A_DELAY if findings else set()
    return plan, findings + [f for f in check_plan(situation, plan) if f.rule not in follows]


def plan_full(situation: Situation, strategy: str | None, control: Control) -> FullOutcome:
    """Plan a full brief, adapting it only as `strategy` says. Every plan returned is checked."""
    if not _can_wait_until_as_of(situation):
        situation = situation.by_the_clock
    outcome = _plan(situation, strategy, control)
    plan = outcome.chosen.plan if outcome.chosen else None
    # Once a round has begun, an activity with no round left may well have run.
    has_begun = any(slot.round for slot in situation.settled.values())
    never = {} if has_begun else never_run(situation, plan)
    return replace(outcome, as_of=situation.as_of, never_run=never)


def _can_wait_until_as_of(situation: Situation) -> bool:
    """Whether the sessions that a future `as_of` would leave alone hold by the real clock."""
    if situation.now is None or situation.previous is None:
        return True
    if situation.facts.brief.cancelled or situation.previous.cancelled:
        return False
    plan, findings = standing_plan(situation)
    really = check_plan(situation.by_the_clock, plan)
    return not really or (
        bool(findings) and all(f.session not in situation.settled for f in really)
    )


def _plan(situation: Situation, strategy: str | None, control: Control) -> FullOutcome:
    previous = situation.previous
    if previous is not None and situation.by_the_clock.is_over:
        return _ready(situation, previous)
    if situation.facts.brief.cancelled:
        return _ready(situation, _cancelled(situation))
    if previous is not None and not previous.cancelled:
        return _after_a_release(situation, strategy, control)
    options = Options(situation, situation, [], control)
    if (first := options["single"]).plan:
        return FullOutcome("ready", first)
    return _as_chosen(options, strategy) if strategy else _undecided(options, first.findings)


def _after_a_release(situation: Situation, strategy: str | None, control: Control) -> FullOutcome:
    start = with_granted_rounds(postponed(situation))
    edited, collisions = as_edited(start)
    # Whether to give up some of a break or to push it is the organiser's choice.
    overruns = late_into_breaks(start, edited)
    collisions = [*collisions, *overruns]
    holds = not collisions and not check_in_time(situation, edited)
    if holds and "replan" not in (strategy or ""):
        edited = with_records(start, edited)
        if strategy is None or not changes_between(situation.previous, edited):
            return _ready(situation, edited)
        chosen = candidate(situation, strategy, edited, True, [])
        return FullOutcome("ready", chosen, [chosen])

    _, faults = standing_plan(start)
    options = Options(situation, start, faults, control)
    if strategy is not None:
        return _as_chosen(options, strategy)
    repair = options["repair"]
    if repair.plan and not overruns and only_completes(start, edited, collisions, repair.plan):
        chosen = candidate(situation, "single", repair.plan, repair.cost.proven, [])
        return FullOutcome("ready", chosen)
    # That the release does not follow a new pin is no reason: the reason is what the pin runs into.
    faults = [f for f in faults if not (f.rule in _OF_A_PIN and start.is_fixed(f.session or ""))]
    causes = [*faults, *repair.findings, *overlaps(start.facts, edited, collisions)]
    return _undecided(options, causes)


def _ready(situation: Situation, plan: FullPlan) -> FullOutcome:
    return FullOutcome("ready", candidate(situation, "single", plan, True, []))


def _as_chosen(options: Options, strategy: str) -> FullOutcome:
    chosen = options[strategy]
    if chosen.plan:
        return FullOutcome("ready", chosen, [chosen])
    return FullOutcome("blocked", chosen, options.listed(), chosen.findings)


def _undecided(options: Options, findings: list[Finding]) -> FullOutcome:
    listed = options.listed()
    if any(option.plan for option in listed):
        return FullOutcome("needs_decision", None, listed, list(dict.fromkeys(findings)))
    reasons = [*findings, *(found for option in listed[:1] for found in option.findings)]
    return FullOutcome("blocked", None, listed, list(dict.fromkeys(reasons)))


def _cancelled(situation: Situation) -> FullPlan:
    return FullPlan(
        timezone=situation.facts.brief.timezone,
        sessions=tuple(situation.settled.values()),
        groups={},
        cancelled=True,
    )
