"""The best plan that one strategy can give."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mnemo.common.progress import Control
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Extension, Finding, FullPlan, Grants, MovedPin, Slot, finding
from mnemo.planner.situation import Situation
from mnemo.planner.solver.arithmetic import impossibilities, tightest
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.causes.suspects import without_each_rule
from mnemo.planner.solver.people.filling import fill
from mnemo.planner.solver.people.groups import EVERYONE, admit, owed_a_place
from mnemo.planner.solver.people.leftovers import Chosen, give_out_leftovers
from mnemo.planner.solver.people.places import places_in
from mnemo.planner.solver.people.rounds import hardest_to_seat, solve_rounds
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Placements
from mnemo.planner.solver.timetabling import slots_of, solve_timetable

_QUICK = 200
_SEATS_TO_A_CHOICE = 20
_UNEXPLAINED = {FindingCode.NO_FIT, FindingCode.NO_SEATING}


class Attempt(NamedTuple):
    """A strategy's result. `proven` means that the plan is the best, or that there is none."""

    plan: FullPlan | None
    proven: bool
    findings: list[Finding]


def attempt(situation: Situation, relaxations: frozenset[str], control: Control) -> Attempt:
    problem = _problem(situation, relaxations)
    if "cancel" in relaxations:
        return _with_cancellations(problem, control)
    result = _seat_and_solve(problem, control)
    is_unexplained = result.findings and result.findings[0].rule in _UNEXPLAINED
    if is_unexplained and relaxations <= {"single", "repair"} and _size(problem) <= _QUICK:
        blamed = (
            cause
            for cause, facts in without_each_rule(situation.facts)
            if _solve(_problem(replace(situation, facts=facts), relaxations), control).plan
        )
        return result._replace(findings=[result.findings[0], *blamed, *result.findings[1:]])
    return result


def is_quick(situation: Situation, relaxations: frozenset[str]) -> bool:
    """Whether a strategy takes little work: the problem is small, or needs no search."""
    problem = _problem(situation, relaxations)
    return _size(problem) <= _QUICK or bool(impossibilities(problem))


def _problem(situation: Situation, relaxations: frozenset[str]) -> Problem:
    crowd = owed_a_place(situation, afresh="replan" in relaxations)
    return Problem(situation, crowd, relaxations, Availability(situation.facts))


def _size(problem: Problem) -> int:
    """Count what a search must choose among: rooms, leaders, and seats in the rounds."""
    seats = len(problem.crowd.of(EVERYONE)) * sum(bool(t.wanted.round) for t in problem.tasks)
    return sum(len(t.rooms) + len(t.leaders) for t in problem.tasks) + seats // _SEATS_TO_A_CHOICE


def _with_cancellations(problem: Problem, control: Control) -> Attempt:
    """Cancel the sessions that have no place at all, and others only if the rest does not fit."""
    pins = problem.situation.facts.pins
    lost = frozenset(
        task.id
        for task in problem.tasks
        if problem.may_cancel(task.activity) and not task.is_possible
        if task.id == task.wanted.id and (task.id in pins or not task.wanted.round)
    )
    problem = replace(problem, given_up=lost)
    others = problem.relaxations - {"cancel"} or frozenset({"repair"})
    result = Attempt(None, True, [])
    if lost:
        result = _seat_and_solve(replace(problem, relaxations=others), control)
    if result.plan is None:
        result = _seat_and_solve(problem, control)
    if result.plan and all(slot.is_break for slot in result.plan.sessions):
        return Attempt(None, True, [finding(FindingCode.NOTHING_LEFT)])
    return result


def _seat_and_solve(problem: Problem, control: Control) -> Attempt:
    solve = _with_a_waiting_list if "limit" in problem.relaxations else _solve
    return solve(problem, control)


def _with_a_waiting_list(problem: Problem, control: Control) -> Attempt:
    """Find how many people can have a place, then plan for exactly those."""
    situation, afresh = problem.situation, "replan" in problem.relaxations
    if reasons := impossibilities(problem):
        return Attempt(None, True, reasons)
    placements, proven = solve_timetable(problem, control)
    if placements is None:
        return _failed(problem, proven)
    places = places_in(situation, problem.availability, slots_of(problem, placements))
    unseated: set[str] = set()
    while True:
        crowd = admit(situation, places, keep_out=unseated, afresh=afresh, regroup=True)
        fewer = replace(problem, crowd=crowd, relaxations=problem.relaxations - {"limit"})
        result = _solve(fewer, control)
        # The seats may add up while who may take them does not.
        is_stuck = not result.plan and result.proven and fewer.open_rounds
        hardest = hardest_to_seat(fewer) if is_stuck else []
        if not 0 < len(hardest) < len(crowd.of(EVERYONE)):
            return result._replace(proven=result.proven and proven and not unseated)
        unseated.update(hardest)


def _solve(problem: Problem, control: Control) -> Attempt:
    if control.stopped:
        return _failed(problem, proven=False)
    if reasons := impossibilities(problem):
        return Attempt(None, True, reasons)
    chosen: dict[str, list[str]] = {}
    if problem.open_rounds:
        placements, chosen, proven = solve_rounds(problem, control)
    else:
        placements, proven = solve_timetable(problem, control)
    if placements is None:
        return _failed(problem, proven)
    return Attempt(_plan(problem, placements, chosen), proven and problem.crowd.is_best, [])


def _failed(problem: Problem, proven: bool) -> Attempt:
    if not proven:
        return Attempt(None, False, [finding(FindingCode.OUT_OF_TIME)])
    if problem.open_rounds:
        return Attempt(None, True, [finding(FindingCode.NO_SEATING)])
    return Attempt(None, True, [finding(FindingCode.NO_FIT), *tightest(problem)])


def _plan(problem: Problem, placements: Placements, chosen: Chosen) -> FullPlan:
    situation, slots = problem.situation, slots_of(problem, placements)
    crowd, chosen = give_out_leftovers(
        situation, problem.availability, slots, problem.crowd, chosen, afresh=not problem.is_repair
    )
    limited = any(situation.facts.people[id_].status != "waiting" for id_ in crowd.waiting)
    grants = _grants(problem, slots, limited)
    return fill(situation, problem.availability, slots, crowd, chosen, grants)


def _grants(problem: Problem, slots: list[Slot], limited: bool) -> Grants:
    """What this plan takes beyond its brief, together with what was granted before."""
    situation, facts, before = problem.situation, problem.situation.facts, problem.grants
    granted = {extension.date: extension.minutes for extension in before.extensions}
    # Even a fresh plan keeps what was granted to a session that is under way.
    running = [slot for slot in situation.settled.values() if slot.id in situation.running]
    for extension in situation.grants.extensions:
        if any(s.ends > facts.hours[s.day].end for s in running if s.day == extension.date):
            granted[extension.date] = extension.minutes
    for slot in slots:
        granted[slot.day] = max(granted.get(slot.day, 0), slot.ends - facts.hours[slot.day].end)
    cuts = {
        s.id: facts.activities[s.activity].minutes + s.delay - (s.ends - s.starts) for s in slots
    }
    cuts |= {slot.id: situation.grants.trimmed.get(slot.id, 0) for slot in running}
    held = {slot.activity for slot in slots}
    gone = (t.activity.id for t in problem.tasks if t.activity.optional and not t.wanted.round)
    split = (slot.occurrence for slot in slots if slot.id != slot.occurrence)
    dropped = [i for i in gone if i not in held and "drop" in problem.relaxations]
    return Grants(
        extensions=tuple(
            Extension(date=date, declared_end=facts.days[date].end, minutes=granted[date])
            for date in facts.days
            if granted.get(date, 0) > 0
        ),
        trimmed={id_: cut for id_, cut in cuts.items() if cut},
        dropped=tuple(dict.fromkeys([*before.dropped, *dropped])),
        split=tuple(dict.fromkeys([*before.split, *split])),
        limited=limited or before.limited,
        cancelled=_cancelled(problem, slots, dropped),
        moved_pins=tuple(_moved_pins(situation, slots)),
    )


def _cancelled(problem: Problem, slots: list[Slot], dropped: list[str]) -> tuple[str, ...]:
    held = {slot.occurrence for slot in slots}
    absent = problem.cancelled | {
        task.wanted.id
        for task in problem.tasks
        if problem.may_cancel(task.activity) and task.activity.id not in dropped
        if not task.wanted.round and task.wanted.id not in held
    }
    return tuple(id_ for id_ in problem.situation.facts.occurrences if id_ in absent)


def _moved_pins(situation: Situation, slots: list[Slot]) -> Iterator[MovedPin]:
    facts = situation.facts
    yield from (
        moved for moved in situation.grants.moved_pins if moved.session in situation.settled
    )
    for slot in slots:
        pin = facts.pins.get(slot.id)
        if (
            pin
            and pin.start
            and (late := slot.starts - facts.moment(pin.date or slot.day, pin.start))
        ):
            yield MovedPin(
                session=slot.id, declared_date=pin.date, declared_start=pin.start, minutes=late
            )
