"""The best plan that one strategy can give."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mnemo.common.progress import Control
from mnemo.model.event.plan import Extension, Finding, FullPlan, Grants, Slot, finding
from mnemo.planner.situation import Situation
from mnemo.planner.solver.arithmetic import impossibilities, tightest
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.carry import admit_up_to
from mnemo.planner.solver.filling import fill, places_in
from mnemo.planner.solver.groups import EVERYONE, admit, owed_a_place
from mnemo.planner.solver.rounds import hardest_to_seat, solve_rounds
from mnemo.planner.solver.tasks import Puzzle
from mnemo.planner.solver.timetabling import Placements, slots_of, solve_timetable


class Attempt(NamedTuple):
    """`proven` means that the plan is the best, or, with no plan, that there is none."""

    plan: FullPlan | None
    proven: bool
    findings: list[Finding]


def attempt(situation: Situation, liberties: frozenset[str], control: Control) -> Attempt:
    crowd = owed_a_place(situation, afresh="replan" in liberties)
    puzzle = Puzzle(situation, crowd, liberties, Availability(situation.facts))
    return (
        _with_a_waiting_list(puzzle, control) if "limit" in liberties else _solve(puzzle, control)
    )


def _with_a_waiting_list(puzzle: Puzzle, control: Control) -> Attempt:
    """First learn how many can come; then plan for exactly those."""
    situation, afresh = puzzle.situation, "replan" in puzzle.liberties
    if reasons := impossibilities(puzzle):
        return Attempt(None, True, reasons)
    placements, proven = solve_timetable(puzzle, control)
    if placements is None:
        return _failed(puzzle, proven)
    places = places_in(situation, puzzle.availability, slots_of(puzzle, placements))
    unseated: set[str] = set()
    while True:
        crowd = admit(situation, places, keep_out=unseated, afresh=afresh, regroup=True)
        fewer = replace(puzzle, crowd=crowd, liberties=puzzle.liberties - {"limit"})
        result = _solve(fewer, control)
        if result.plan or not result.proven or not fewer.open_rounds or len(crowd.of(EVERYONE)) < 2:
            return result._replace(proven=result.proven and proven and not unseated)
        # The seats add up, but who may take them does not.
        unseated.add(hardest_to_seat(fewer))


def _solve(puzzle: Puzzle, control: Control) -> Attempt:
    if control.stopped:
        return _failed(puzzle, proven=False)
    if reasons := impossibilities(puzzle):
        return Attempt(None, True, reasons)
    chosen: dict[str, list[str]] = {}
    if puzzle.open_rounds:
        placements, chosen, proven = solve_rounds(puzzle, control)
    else:
        placements, proven = solve_timetable(puzzle, control)
    if placements is None:
        return _failed(puzzle, proven)
    return Attempt(_plan(puzzle, placements, chosen), proven, [])


def _failed(puzzle: Puzzle, proven: bool) -> Attempt:
    if not proven:
        return Attempt(None, False, [finding("out_of_time")])
    if puzzle.open_rounds:
        return Attempt(None, True, [finding("no_seating")])
    return Attempt(None, True, [finding("no_fit"), *tightest(puzzle)])


def _plan(puzzle: Puzzle, placements: Placements, chosen: Mapping[str, list[str]]) -> FullPlan:
    situation, slots, crowd = puzzle.situation, slots_of(puzzle, placements), puzzle.crowd
    if crowd.waiting and not chosen:
        crowd = admit_up_to(
            situation, puzzle.availability, slots, crowd, "replan" in puzzle.liberties
        )
    grants = _grants(puzzle, slots, limited=bool(crowd.waiting))
    return fill(situation, puzzle.availability, slots, crowd, chosen, grants)


def _grants(puzzle: Puzzle, slots: list[Slot], limited: bool) -> Grants:
    """What this plan takes beyond its brief, together with what was granted before."""
    situation, facts, before = puzzle.situation, puzzle.situation.facts, puzzle.grants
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
    gone = (t.activity.id for t in puzzle.tasks if t.activity.optional and not t.wanted.round)
    split = (slot.occurrence for slot in slots if slot.id != slot.occurrence)
    return Grants(
        extensions=tuple(
            Extension(date=date, declared_end=facts.days[date].end, minutes=granted[date])
            for date in facts.days
            if granted.get(date, 0) > 0
        ),
        trimmed={id_: cut for id_, cut in cuts.items() if cut},
        dropped=tuple(
            dict.fromkeys(
                [
                    *before.dropped,
                    *(i for i in gone if i not in held and "drop" in puzzle.liberties),
                ]
            )
        ),
        split=tuple(dict.fromkeys([*before.split, *split])),
        limited=limited or before.limited,
    )
