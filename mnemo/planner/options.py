"""The ways out when a brief does not hold: which to try, and what each costs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mnemo.common.progress import Control
from mnemo.model.event.changes import changes_between, people_affected
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Cost, Finding, FullPlan, Grants, finding
from mnemo.planner.checker import check_plan
from mnemo.planner.late_rounds import with_moved_rounds, with_pushed_rounds
from mnemo.planner.records import with_records
from mnemo.planner.situation import Situation
from mnemo.planner.solver.handover import handover_options
from mnemo.planner.solver.loading import loading_the_solver

_TOO_SMALL = {
    FindingCode.SEATS,
    FindingCode.SEATS_FROM,
    FindingCode.TOO_MANY,
    FindingCode.ROUND_SEATS,
    FindingCode.ROUND_PLACES,
    FindingCode.NO_SEATING,
}


@dataclass(frozen=True)
class Candidate:
    cost: Cost
    plan: FullPlan | None
    findings: list[Finding]


class Options(dict[str, Candidate]):
    """Each strategy's result, found when it is first asked for.

    Searches begin from `start`, in which sessions have followed their days. Plans are checked and
    costed against `situation`. `faults` are the rules that the release breaks there.
    """

    def __init__(
        self, situation: Situation, start: Situation, faults: list[Finding], control: Control
    ) -> None:
        super().__init__()
        self._situation, self._start = situation, start
        self._faults, self._control = faults, control
        at_fault = {found.session for found in faults if found.rule != FindingCode.LATE}
        faulty = [id_ for id_ in start.running if id_ in at_fault]
        self._starting_points = [
            replace(start, amended=amended) if amended else start
            for amended in handover_options(start, faulty)
        ]

    def __missing__(self, strategy: str) -> Candidate:
        self._control.report(len(self), len(self) + 2, strategy)
        for start in self._starts_for(strategy):
            self[strategy] = self._attempt(start, strategy)
            if self[strategy].plan:
                break
        return self[strategy]

    def listed(self) -> list[Candidate]:
        """List the options worth showing. Of those that give one plan, only the first is."""
        options: list[Candidate] = []
        for name in _worth_trying(self._situation, self._faults, self):
            option = self._replan() if name == "replan" else self[name]
            if name == "replan" or not any(_are_alike(option, each) for each in options):
                options.append(option)
        if self._situation.released and _calls_for_cancelling(self["repair"], options):
            options.append(cancel := self["cancel"])
            # A pinned run must be cancelled before its round's places can be counted.
            is_short = not cancel.plan and cancel.findings[0].rule in _TOO_SMALL
            if is_short and not any(o.plan for o in options) and self["limit+cancel"].plan:
                options.append(self["limit+cancel"])
        return options

    def _starts_for(self, strategy: str) -> Iterator[Situation]:
        """Yield the starting points to try, in order. Only a shift makes rounds wait."""
        for start in self._starting_points:
            pushes = "shift" in strategy.split("+") and start.facts.brief.rounds
            yield with_pushed_rounds(start) if pushes else start

    def _replan(self) -> Candidate:
        """Work out a fresh plan if that is quick, and otherwise only offer it."""
        with loading_the_solver():
            from mnemo.planner.solver.attempt import is_quick

        if "replan" in self or is_quick(self._starting_points[0], frozenset({"replan"})):
            return self["replan"]
        # What a repair can do with no adaptation, a fresh plan can do too.
        repaired = self["repair"].plan
        exists = repaired is not None and repaired.grants == Grants()
        cost = Cost(strategy="replan", feasible=exists, proven=False, worked_out=False)
        return Candidate(cost, None, [finding(FindingCode.NOT_WORKED_OUT)])

    def _attempt(self, start: Situation, strategy: str) -> Candidate:
        with loading_the_solver():
            from mnemo.planner.solver.attempt import attempt

        plan, proven, findings = attempt(start, frozenset(strategy.split("+")), self._control)
        plan = plan and with_moved_rounds(start.facts, plan)
        if plan is not None and (findings := check_in_time(self._situation, plan)):
            # A running session that can neither go on nor stop is no failure of the search.
            plan, proven = None, all(found.session in start.running for found in findings)
        plan = plan and with_records(self._start, plan)
        return candidate(self._situation, strategy, plan, proven, findings)


def check_in_time(situation: Situation, plan: FullPlan) -> list[Finding]:
    """Check a plan as of the time asked for, and by the real clock."""
    findings, real = check_plan(situation, plan), situation.by_the_clock
    return findings if findings or real is situation else check_plan(real, plan)


def _worth_trying(situation: Situation, findings: list[Finding], tried: Options) -> Iterator[str]:
    activities = situation.facts.brief.activities
    as_it_is = "single" if situation.previous is None else "repair"
    if situation.previous is not None:
        yield from ["repair", *_shifts(situation, tried), "replan"]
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


def _shifts(situation: Situation, tried: Options) -> Iterator[str]:
    """Offer a shift for a delay, and a later end too if the day has no room for what it pushes."""
    brief = situation.facts.brief
    if brief.delays:
        yield "shift"
        if (brief.pins or brief.rounds) and not tried["shift"].plan and tried["shift+extend"].plan:
            yield "shift+extend"


def _calls_for_cancelling(repair: Candidate, options: list[Candidate]) -> bool:
    """Whether sessions cannot be held. One that is only too full has gentler remedies."""
    if repair.plan:
        return False
    return repair.findings[0].rule not in _TOO_SMALL or not any(each.plan for each in options)


def _are_alike(one: Candidate, other: Candidate) -> bool:
    if one.plan is None or other.plan is None:
        return False
    return (one.plan.sessions, one.plan.waiting_list) == (
        other.plan.sessions,
        other.plan.waiting_list,
    )


def candidate(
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
        cancelled=tuple(id_ for id_ in plan.grants.cancelled if id_ not in before.cancelled),
        moved_pins=tuple(m.session for m in plan.grants.moved_pins if m not in before.moved_pins),
        ends_at=facts.local(max(last_ends.values())) if last_ends else None,
        required_sessions=len(plan.sessions),
        required_minutes=required,
        available_minutes=available,
        spare_minutes=available - required,
        planned_participants=len(plan.placed),
        waitlisted_participants=len(plan.waiting_list),
    )
    return Candidate(cost, plan, [])
