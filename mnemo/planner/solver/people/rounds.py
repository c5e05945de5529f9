"""Solve a timetable with rounds: by flows first, and by CP-SAT only if they prove nothing."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from mnemo.common.progress import Control
from mnemo.planner.solver.constraints import build_timetable
from mnemo.planner.solver.goals import Goals
from mnemo.planner.solver.people.exact_seating import ExactSeating
from mnemo.planner.solver.people.filling import everyone_in, seats_in
from mnemo.planner.solver.people.seating import (
    NOWHERE,
    Marks,
    Numbers,
    Pool,
    Run,
    Wishes,
    pool,
    seat,
)
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.search import placements_in, search, suggest
from mnemo.planner.solver.timetabling import Placements, slots_of, solve_timetable

# In people times rounds times activities. A whole seating is only polished if that is quick.
_MAX_TO_FIND = 30_000
_MAX_TO_POLISH = 1500


class Seated(NamedTuple):
    """A timetable with its seating.

    With no `placements`, `proven` means that there is no way to seat everyone.
    """

    placements: Placements | None
    chosen: dict[str, list[str]]
    proven: bool


def solve_rounds(problem: Problem, control: Control) -> Seated:
    people = everyone_in(problem.situation, problem.crowd)
    wishes = Wishes.of(problem.situation, people, problem.open_rounds, afresh=not problem.is_repair)
    pooled = None if wishes.had_a_place.any() else _pool(problem, wishes)
    totals = pooled and zip(wishes.activities, map(int, pooled.taken.sum(axis=0)), strict=True)
    placements, proven = solve_timetable(problem, control, dict(totals) if totals else None)
    if placements is None:
        return Seated(None, {}, proven)

    runs = _runs(problem, placements)
    seats = seat(wishes, runs, pooled.taken if pooled else None)
    is_whole = NOWHERE not in seats and all(_in(wishes, seats, r).sum() >= r.fewest for r in runs)
    if pooled:
        is_best = wishes.rank_sum(seats) == pooled.bound
    else:
        is_best = int(wishes.moved(seats).sum()) <= _must_move(wishes, runs)
    found = Seated(placements, _by_session(wishes, seats), proven and is_best)
    size = wishes.before.size * len(wishes.activities)
    if not is_whole:
        nothing = Seated(None, {}, proven=False)
        return (
            _exactly(problem, wishes, control, nothing, None) if size <= _MAX_TO_FIND else nothing
        )
    if not is_best and (size <= _MAX_TO_POLISH or (not pooled and size <= _MAX_TO_FIND)):
        return _exactly(problem, wishes, control, found, seats)
    return found


def _exactly(
    problem: Problem, wishes: Wishes, control: Control, so_far: Seated, seats: Numbers | None
) -> Seated:
    timetable = build_timetable(problem, problem.tasks)
    exact = ExactSeating(timetable, wishes)
    if so_far.placements is not None and seats is not None:
        suggest(timetable, so_far.placements)
        exact.suggest(seats)
    found = search(timetable, Goals(timetable).in_order(exact.goals()), control)
    if found.solver is None:
        return so_far if seats is not None else so_far._replace(proven=found.proven)
    better = exact.seats(found.solver)
    if seats is not None and not found.proven and _score(wishes, seats) <= _score(wishes, better):
        return so_far
    placements = placements_in(timetable, found.solver)
    return Seated(placements, _by_session(wishes, better), found.proven)


def hardest_to_seat(problem: Problem) -> str:
    """The last in the queue of those who find no seat even if every run takes place."""
    people = everyone_in(problem.situation, problem.crowd)
    wishes = Wishes.of(problem.situation, people, problem.open_rounds, afresh=True)
    seats = seat(wishes, [run._replace(fewest=0) for run in _possible_runs(problem)], None)
    return ([p for p, own in zip(people, seats, strict=True) if NOWHERE in own] or people)[-1]


def _pool(problem: Problem, wishes: Wishes) -> Pool:
    activities = problem.situation.facts.brief.activities
    return pool(
        wishes, _possible_runs(problem), {a.id: a.max_runs for a in activities if a.max_runs}
    )


def _possible_runs(problem: Problem) -> list[Run]:
    return [
        Run(t.activity.id, t.wanted.round, t.activity.min_size, max(room.seats for room in t.rooms))
        for t in problem.tasks
        if t.wanted.round and t.is_possible
    ]


def _runs(problem: Problem, placements: Placements) -> list[Run]:
    situation = problem.situation
    return [
        Run(
            slot.activity,
            slot.round,
            max(1, situation.facts.activities[slot.activity].min_size),
            seats_in(situation, problem.availability, slot),
        )
        for slot in slots_of(problem, placements)
        if slot.round
    ]


def _by_session(wishes: Wishes, seats: Numbers) -> dict[str, list[str]]:
    chosen = defaultdict(list)
    for person, own in zip(wishes.people, seats, strict=True):
        for number, column in zip(wishes.rounds, own, strict=True):
            chosen[f"{wishes.activities[column]}/{number}"].append(person)
    return chosen


def _score(wishes: Wishes, seats: Numbers) -> tuple[int, int]:
    return int(wishes.moved(seats).sum()), wishes.rank_sum(seats)


def _must_move(wishes: Wishes, runs: list[Run]) -> int:
    """Return a lower bound on who must move: their session has gone, or is now too small."""
    kept = np.sum([_in(wishes, wishes.before, run) for run in runs], axis=0)
    stays = kept == len(wishes.rounds)
    crowded = Counter[int]()
    for run in runs:
        crowded[run.round] += max(
            0, int((_in(wishes, wishes.before, run) & stays).sum()) - run.most
        )
    return int((wishes.had_a_place & ~stays).sum()) + max(crowded.values(), default=0)


def _in(wishes: Wishes, seats: Numbers, run: Run) -> Marks:
    column = wishes.activities.index(run.activity)
    return np.equal(seats[:, wishes.rounds.index(run.round)], column)
