"""The best plan that one strategy can give."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mnemo.planner.control import Control
from mnemo.planner.situation import Situation
from mnemo.planner.solver.arithmetic import impossibilities, tightest
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.carry import admit_up_to
from mnemo.planner.solver.exact_seating import ExactSeating
from mnemo.planner.solver.filling import everyone_in, fill, places_in, seats_in
from mnemo.planner.solver.first_fit import first_fit
from mnemo.planner.solver.goals import Goals
from mnemo.planner.solver.groups import admit, owed_a_place
from mnemo.planner.solver.model import Timetable
from mnemo.planner.solver.search import placements_in, search, suggest
from mnemo.planner.solver.seating import NOWHERE, Numbers, Run, Wishes, pool, seat
from mnemo.planner.solver.tasks import Placement, Puzzle
from mnemo.records.full_plan import Extension, Finding, FullPlan, Grants, Slot, finding

# Past these sizes one worker would spend its whole allowance on reading the model.
_MOST_ROOM_CHOICES = 3000
_MOST_SEAT_CHOICES = 10_000

Placements = Mapping[str, Placement]


class Attempt(NamedTuple):
    """`proven` means that the plan is the best, or, with no plan, that there is none."""

    plan: FullPlan | None
    proven: bool
    findings: list[Finding]


def attempt(situation: Situation, liberties: frozenset[str], control: Control) -> Attempt:
    afresh = "replan" in liberties
    crowd = owed_a_place(situation, afresh=afresh)
    puzzle = Puzzle(situation, crowd, liberties, Availability(situation.facts))
    if "limit" not in liberties:
        return _solve(puzzle, control)

    # First learn how many can come; then plan for exactly those.
    if reasons := impossibilities(puzzle):
        return Attempt(None, True, reasons)
    placements, proven = _timetable(puzzle, None, control)
    if placements is None:
        return _failed(puzzle, proven)
    places = places_in(situation, puzzle.availability, _slots(puzzle, placements))
    crowd = admit(situation, places, afresh=afresh)
    while True:
        fewer = replace(puzzle, crowd=crowd, liberties=liberties - {"limit"} | {"limited"})
        result = _solve(fewer, control)
        queue = everyone_in(situation, crowd)
        if result.plan or not result.proven or not puzzle.open_rounds or len(queue) < 2:
            return result._replace(proven=result.proven and proven)
        # The seats add up, but who may take them does not: the last in the queue waits too.
        crowd, proven = (
            admit(situation, places, keep_out={*crowd.waiting, queue[-1]}, afresh=afresh),
            False,
        )


def _solve(puzzle: Puzzle, control: Control) -> Attempt:
    if reasons := impossibilities(puzzle):
        return Attempt(None, True, reasons)
    if puzzle.open_rounds:
        return _solve_with_rounds(puzzle, control)
    placements, proven = _timetable(puzzle, None, control)
    if placements is None:
        return _failed(puzzle, proven)
    return Attempt(_plan(puzzle, placements, {}), proven, [])


def _failed(puzzle: Puzzle, proven: bool) -> Attempt:
    reasons = [finding("no_fit"), *tightest(puzzle)] if proven else [finding("out_of_time")]
    return Attempt(None, proven, reasons)


def _timetable(
    puzzle: Puzzle, demand: Mapping[str, int] | None, control: Control
) -> tuple[Placements | None, bool]:
    start = first_fit(puzzle)
    is_whole = len(start) == len(puzzle.tasks)
    if is_whole and sum(len(task.rooms) for task in puzzle.tasks) > _MOST_ROOM_CHOICES:
        return start, False
    timetable = Timetable(puzzle)
    suggest(timetable, start)
    goals = Goals(timetable)
    ordered = goals.in_order([] if demand is None else [goals.missing_from(demand)])
    found = search(timetable, ordered + ([] if demand is None else [goals.idle_runs()]), control)
    if found.solver is None:
        return (start, False) if is_whole and not found.proven else (None, found.proven)
    return placements_in(timetable, found.solver), found.proven


def _solve_with_rounds(puzzle: Puzzle, control: Control) -> Attempt:
    situation, activities = puzzle.situation, puzzle.situation.facts.activities
    people = everyone_in(situation, puzzle.crowd)
    wishes = Wishes.of(situation, people, puzzle.open_rounds, afresh=not puzzle.is_repair)
    pooled = demand = None
    if not wishes.had_a_place.any():
        possible = [
            Run(t.activity.id, t.wanted.round, t.activity.min_size, max(w.seats for w in t.rooms))
            for t in puzzle.tasks
            if t.wanted.round and t.is_possible
        ]
        pooled = pool(
            wishes, possible, {id_: a.max_runs for id_, a in activities.items() if a.max_runs}
        )
        demand = dict(zip(wishes.activities, map(int, pooled.taken.sum(axis=0)), strict=True))
    placements, proven = _timetable(puzzle, demand, control)
    if placements is None:
        return _failed(puzzle, proven)

    runs = [
        Run(
            s.activity,
            s.round,
            max(1, activities[s.activity].min_size),
            seats_in(situation, puzzle.availability, s),
        )
        for s in _slots(puzzle, placements)
        if s.round
    ]
    seats = seat(wishes, runs, pooled.taken if pooled else None)
    is_whole = _seats_everyone(wishes, runs, seats)
    if pooled:
        is_best = wishes.rank_sum(seats) == pooled.bound
    else:
        is_best = wishes.moved(seats).sum() <= _must_move(wishes, runs)
    if (
        not (is_whole and is_best)
        and wishes.before.size * len(wishes.activities) <= _MOST_SEAT_CHOICES
    ):
        timetable = Timetable(puzzle)
        exact = ExactSeating(timetable, wishes)
        if is_whole:
            suggest(timetable, placements)
            exact.suggest(seats)
        found = search(timetable, Goals(timetable).in_order(exact.goals()), control)
        better = exact.seats(found.solver) if found.solver else None
        if (
            found.solver
            and better is not None
            and (found.proven or not is_whole or _score(wishes, better) < _score(wishes, seats))
        ):
            placements, seats = placements_in(timetable, found.solver), better
            is_whole, proven, is_best = True, found.proven, True
        elif not is_whole and found.proven:
            return Attempt(None, True, [finding("no_seating")])
    if not is_whole:
        return _failed(puzzle, proven=False)

    chosen: dict[str, list[str]] = {}
    for person, own in zip(people, seats, strict=True):
        for number, column in zip(wishes.rounds, own, strict=True):
            chosen.setdefault(f"{wishes.activities[column]}/{number}", []).append(person)
    return Attempt(_plan(puzzle, placements, chosen), bool(proven and is_best), [])


def _score(wishes: Wishes, seats: Numbers) -> tuple[int, int]:
    return int(wishes.moved(seats).sum()), wishes.rank_sum(seats)


def _seats_everyone(wishes: Wishes, runs: list[Run], seats: Numbers) -> bool:
    return NOWHERE not in seats and all(_in(wishes, seats, run).sum() >= run.fewest for run in runs)


def _must_move(wishes: Wishes, runs: list[Run]) -> int:
    """At least those whose session has gone, and those for whom one has become too small."""
    stays = sum(_in(wishes, wishes.before, run) for run in runs) == len(wishes.rounds)
    crowded = Counter[int]()
    for run in runs:
        crowded[run.round] += max(
            0, int((_in(wishes, wishes.before, run) & stays).sum()) - run.most
        )
    return int((wishes.had_a_place & ~stays).sum()) + max(crowded.values(), default=0)


def _in(wishes: Wishes, seats: Numbers, run: Run) -> Numbers:
    column = wishes.activities.index(run.activity)
    return (seats[:, wishes.rounds.index(run.round)] == column).astype(int)  # type: ignore[no-any-return]


def _slots(puzzle: Puzzle, placements: Placements) -> list[Slot]:
    facts, slots = puzzle.situation.facts, []
    for task in (task for task in puzzle.tasks if task.id in placements):
        start, minutes, room, leader = placements[task.id]
        slots.append(
            Slot(
                id=task.id,
                occurrence=task.wanted.id,
                activity=task.activity.id,
                day=next(date for date, grid in task.starts.items() if start in grid),
                starts=start,
                ends=start + minutes,
                group=task.wanted.group,
                round=task.wanted.round,
                room=room,
                staff=tuple(dict.fromkeys(filter(None, (leader, *task.activity.needs)))),
                delay=facts.delays.get(task.id, 0),
                is_break=task.activity.is_break,
            )
        )
    return [slot for slot in slots if not _is_needless(puzzle, slot, slots)]


def _is_needless(puzzle: Puzzle, slot: Slot, slots: list[Slot]) -> bool:
    """A daily break is left out where the day's work ends before its window."""
    facts = puzzle.situation.facts
    activity, day = facts.activities[slot.activity], facts.days[slot.day]
    was = puzzle.situation.released.get(slot.id)
    if not (activity.daily and activity.is_break) or (
        puzzle.is_repair and was and was.setting == slot.setting
    ):
        return False
    opens = day.at(activity.within.start or day.start, facts.brief.timezone)
    sessions = [*slots, *puzzle.situation.settled.values()]
    return all(
        each.ends <= opens for each in sessions if each.day == slot.day and not each.is_break
    )


def _plan(puzzle: Puzzle, placements: Placements, chosen: Mapping[str, list[str]]) -> FullPlan:
    situation, slots, crowd = puzzle.situation, _slots(puzzle, placements), puzzle.crowd
    if crowd.waiting and not chosen:
        crowd = admit_up_to(
            situation, puzzle.availability, slots, crowd, "replan" in puzzle.liberties
        )
    grants = _grants(puzzle, slots, limited=bool(crowd.waiting))
    return fill(situation, puzzle.availability, slots, crowd, chosen, grants)


def _grants(puzzle: Puzzle, slots: list[Slot], limited: bool) -> Grants:
    """What this plan takes beyond its brief, together with what was granted before."""
    facts, before = puzzle.situation.facts, puzzle.grants
    granted = {extension.date: extension.minutes for extension in before.extensions}
    for slot in slots:
        granted[slot.day] = max(granted.get(slot.day, 0), slot.ends - facts.hours[slot.day].end)
    cuts = {
        s.id: facts.activities[s.activity].minutes + s.delay - (s.ends - s.starts) for s in slots
    }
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
