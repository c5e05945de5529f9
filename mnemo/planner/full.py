"""Planning a full brief: see whether it holds, and if not, what each way out would cost."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from mnemo.common.progress import Control
from mnemo.model.entries.release import PlanStatus
from mnemo.model.event.changes import changes_between, people_affected
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Cost, Finding, FullPlan, finding
from mnemo.planner.checker import check_plan
from mnemo.planner.situation import Situation
from mnemo.planner.solver.handover import handover_options
from mnemo.planner.solver.people.carry import carry_over

_TOO_SMALL = {
    FindingCode.SEATS,
    FindingCode.SEATS_FROM,
    FindingCode.TOO_MANY,
    FindingCode.ROUND_SEATS,
    FindingCode.ROUND_PLACES,
    FindingCode.NO_SEATING,
}
_CAUSED_BY_A_DELAY = {
    FindingCode.TOO_EARLY,
    FindingCode.ORDER,
    FindingCode.OVERLAP,
    FindingCode.TRANSITION,
    FindingCode.LENGTH,
}


@dataclass(frozen=True)
class Candidate:
    cost: Cost
    plan: FullPlan | None
    findings: list[Finding]


@dataclass(frozen=True)
class FullOutcome:
    status: PlanStatus
    chosen: Candidate | None
    options: list[Candidate] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    as_of: int = 0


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
    return replace(_plan(situation, strategy, control), as_of=situation.as_of)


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
        return FullOutcome("ready", _candidate(situation, "single", previous, True, []))
    if situation.facts.brief.cancelled:
        return FullOutcome(
            "ready", _candidate(situation, "single", _cancelled(situation), True, [])
        )
    if previous is None or previous.cancelled:
        tried = _Tried(situation, control, [])
        first = tried["single"]
        if first.plan:
            return FullOutcome("ready", first)
        findings = first.findings
    else:
        plan, findings = standing_plan(situation)
        if not findings and "replan" not in (strategy or ""):
            return FullOutcome("ready", _candidate(situation, "single", plan, True, []))
        tried = _Tried(situation, control, findings)

    if strategy is not None and tried[strategy].plan:
        return FullOutcome("ready", tried[strategy], [tried[strategy]])
    options = _distinct([tried[name] for name in _worth_trying(situation, findings, tried)])
    if strategy is not None:
        return FullOutcome("blocked", tried[strategy], options, tried[strategy].findings)
    if any(option.plan for option in options):
        return FullOutcome("needs_decision", None, options, findings)
    reasons = [*findings, *(found for option in options[:1] for found in option.findings)]
    return FullOutcome("blocked", None, options, list(dict.fromkeys(reasons)))


class _Tried(dict[str, Candidate]):
    """Each strategy's result, found when it is first asked for."""

    def __init__(self, situation: Situation, control: Control, faults: list[Finding]) -> None:
        super().__init__()
        self._situation, self._control = situation, control
        at_fault = {found.session for found in faults if found.rule != FindingCode.LATE}
        faulty = [id_ for id_ in situation.running if id_ in at_fault]
        self._starting_points = [
            replace(situation, amended=amended) if amended else situation
            for amended in handover_options(situation, faulty)
        ]

    def __missing__(self, strategy: str) -> Candidate:
        self._control.report(len(self), len(self) + 2, strategy)
        for start in self._starting_points:
            self[strategy] = self._attempt(start, strategy)
            if self[strategy].plan:
                break
        return self[strategy]

    def _attempt(self, start: Situation, strategy: str) -> Candidate:
        from mnemo.planner.solver.attempt import attempt  # the solver takes a second to load

        plan, proven, findings = attempt(start, frozenset(strategy.split("+")), self._control)
        if plan is not None and (findings := self._check(plan)):
            # A running session that can neither go on nor stop is no failure of the search.
            plan, proven = None, all(found.session in start.running for found in findings)
        return _candidate(self._situation, strategy, plan, proven, findings)

    def _check(self, plan: FullPlan) -> list[Finding]:
        findings, real = check_plan(self._situation, plan), self._situation.by_the_clock
        return findings if findings or real is self._situation else check_plan(real, plan)


def _worth_trying(situation: Situation, findings: list[Finding], tried: _Tried) -> Iterator[str]:
    activities = situation.facts.brief.activities
    as_it_is = "single" if situation.previous is None else "repair"
    if situation.previous is not None:
        yield from ["repair", *(["shift"] if situation.facts.delays else []), "replan"]
    causes = {found.rule for found in (*findings, *tried[as_it_is].findings)}
    has_small_rooms = any(resource.exceptions for resource in situation.facts.resources.values())
    crowded = causes & _TOO_SMALL or (not tried[as_it_is].plan and has_small_rooms)
    in_rounds = all(a.audience == "choice" or a.is_break for a in activities)
    sizes = ["limit"] if in_rounds else ["split", "limit"]
    times = ["extend"]
    times += (
        ["shorten"] if any((a.min_minutes or a.minutes) < a.minutes for a in activities) else []
    )
    times += ["drop"] if any(activity.optional for activity in activities) else []

    yield from sizes if crowded else []
    # If a plain repair works, the least extra time, trimming and dropping are all none.
    if not tried[as_it_is].plan:
        # More time never makes a room larger.
        yield from (
            time
            for time in times
            if time == "drop" or tried[as_it_is].findings[0].rule not in _TOO_SMALL
        )
        if len(times) > 1 and not crowded and not any(tried[time].plan for time in times):
            yield "+".join(times)
    for size in sizes if crowded else []:
        if not tried[size].plan:
            yield from (f"{size}+{time}" for time in times if tried[f"{size}+{time}"].plan)


def _distinct(options: list[Candidate]) -> list[Candidate]:
    """Drop each option that gives the same plan as an earlier one."""
    timetables = [
        option.plan and (option.plan.sessions, option.plan.waiting_list) for option in options
    ]
    return [
        option
        for index, option in enumerate(options)
        if option.plan is None or timetables[index] not in timetables[:index]
    ]


def _cancelled(situation: Situation) -> FullPlan:
    return FullPlan(
        timezone=situation.facts.brief.timezone,
        sessions=tuple(situation.settled.values()),
        groups={},
        cancelled=True,
    )


def _candidate(
    situation: Situation,
    strategy: str,
    plan: FullPlan | None,
    proven: bool,
    findings: list[Finding],
) -> Candidate:
    if plan is None:
        return Candidate(Cost(strategy=strategy, feasible=False, proven=proven), None, findings)
    facts, before = situation.facts, situation.grants
    last_ends = {slot.day: slot.ends for slot in sorted(plan.sessions, key=lambda slot: slot.ends)}
    required = sum(
        end - facts.hours[day].start for day, end in last_ends.items() if day in facts.hours
    )
    available = sum(end - start for start, end in facts.hours.values())
    extra = [sum(e.minutes for e in grants.extensions) for grants in (plan.grants, before)]
    cost = Cost(
        strategy=strategy,
        feasible=True,
        proven=proven,
        sessions_changed=len(changes_between(situation.previous, plan)),
        people_affected=people_affected(situation.previous, plan),
        extra_minutes=max(0, extra[0] - extra[1]),
        trimmed_minutes=sum(
            max(0, n - before.trimmed.get(id_, 0)) for id_, n in plan.grants.trimmed.items()
        ),
        dropped=tuple(id_ for id_ in plan.grants.dropped if id_ not in before.dropped),
        ends_at=facts.local(max(last_ends.values())) if last_ends else None,
        required_sessions=len(plan.sessions),
        required_minutes=required,
        available_minutes=available,
        spare_minutes=available - required,
        planned_participants=len(plan.placed),
        waitlisted_participants=len(plan.waiting_list),
    )
    return Candidate(cost, plan, [])
