"""Seating everyone in given runs: a first seating, then steps that make it no worse."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations

import numpy as np

from mnemo.common.progress import Control
from mnemo.planner.solver.people.flips import flip
from mnemo.planner.solver.people.network import Numbers
from mnemo.planner.solver.people.score import ranks_in, score, unlisted_in
from mnemo.planner.solver.people.seating import MAX_ARCS, RANKS, TIDINESS, TIES, Seater
from mnemo.planner.solver.people.wishes import NOWHERE, Limits, Wishes

_WORK_FOR_RANKS = 500_000
_WORK_TO_TIDY = 500_000
_IDLE_PASSES = 3


def first_seats(seater: Seater, limits: Limits) -> Numbers:
    """Seat everyone roughly. Those who had a place keep it while it holds them."""
    wishes = seater.wishes
    is_repair, seats = wishes.had_a_place.any(), _within(wishes, limits, wishes.before)
    for window in _windows(wishes, np.flatnonzero(limits.most)):
        seats = seater.reseat(limits, seats, window, RANKS if is_repair else None)
    return seats


def refill(seater: Seater, limits: Limits, seats: Numbers, changed: Sequence[int]) -> Numbers:
    """Reseat the rounds of the runs whose limits have changed, roughly."""
    seats = _within(seater.wishes, limits, seats)
    for window in _windows(seater.wishes, changed):
        seats = seater.reseat(limits, seats, window)
    return seats


def polish(seater: Seater, limits: Limits, seats: Numbers, control: Control) -> Numbers:
    """Improve the seats by every goal."""
    return break_ties(seater, limits, improve(seater, limits, seats, control))


def improve(seater: Seater, limits: Limits, seats: Numbers, control: Control) -> Numbers:
    """Improve the ranks, then the friends and sizes. The order of the roster plays no part."""
    wishes, windows = seater.wishes, _all_windows(seater.wishes, limits)
    if is_one_flow(wishes):
        return seater.reseat(limits, seats, windows[0], TIDINESS)

    pairs = [list(pair) for pair in combinations(range(len(wishes.rounds)), 2)]
    best = score(wishes, limits, seats)

    def steps(goals: int) -> Iterator[Numbers]:
        for window in windows:
            for index in seater.random.permutation(len(pairs))[:1]:
                yield flip(seater, limits, seats, pairs[index], tidily=goals > RANKS)
            if goals == RANKS and not wishes.had_a_place.any():
                yield seater.reseat(limits, seats, window)
            yield seater.reseat(limits, seats, window, goals)

    for goals, work in ((RANKS, _WORK_FOR_RANKS), (TIDINESS, _WORK_TO_TIDY)):
        idle, until = 0, seater.work + work
        while idle < _IDLE_PASSES and seater.work < until and not control.stopped:
            idle += 1
            for tried in steps(goals):
                if (found := score(wishes, limits, tried))[:goals] <= best[:goals]:
                    idle *= found[:goals] == best[:goals]
                    seats, best = tried, found
    return seats


def break_ties(seater: Seater, limits: Limits, seats: Numbers) -> Numbers:
    """Give ties to the first in line. That must change no other goal, even for the better."""
    wishes, windows = seater.wishes, _all_windows(seater.wishes, limits)
    if is_one_flow(wishes):
        return seater.reseat(limits, seats, windows[0], TIES)
    best = score(wishes, limits, seats)
    for window in windows * 2:
        found = score(wishes, limits, tried := seater.reseat(limits, seats, window, TIES))
        if found < best and (found[:TIDINESS] == best[:TIDINESS] or found.faults < best.faults):
            seats, best = tried, found
    return _best_to_the_earliest(seater, seats)


def _best_to_the_earliest(seater: Seater, seats: Numbers) -> Numbers:
    """Among people whom nothing else tells apart, deal the timetables in the order of the queue."""
    wishes, seats, is_free = seater.wishes, seats.copy(), seater.movable.copy()
    is_free[[*wishes.apart.flat, *chain(*wishes.together)]] = False
    traits = np.column_stack([wishes.ranks_so_far, wishes.remote, wishes.had_a_place])
    tables = (traits, wishes.ranks, wishes.unlisted, wishes.allowed, wishes.due, wishes.before)
    twins = defaultdict(list)
    for row in (row for row in np.argsort(-wishes.seniority) if is_free[row]):
        twins[tuple(table[row].tobytes() for table in tables)].append(row)
    loss = (ranks_in(wishes, seats) + unlisted_in(wishes, seats)).sum(axis=1)
    for rows in (rows for rows in twins.values() if len(rows) > 1):
        seats[rows] = seats[sorted(rows, key=lambda row: (NOWHERE in seats[row], loss[row]))]
    return seats


def is_one_flow(wishes: Wishes) -> bool:
    """Whether a single flow finds the best seats in given runs, by every goal."""
    alone = len(wishes.rounds) == 1 and not len(wishes.apart) and not wishes.together
    return alone and wishes.allowed.size <= MAX_ARCS


def _all_windows(wishes: Wishes, limits: Limits) -> list[slice]:
    windows, whole = _windows(wishes, np.flatnonzero(limits.most)), slice(0, len(wishes.rounds))
    return windows if whole in windows else [*windows, whole]


def _windows(wishes: Wishes, runs: Sequence[int] | Numbers) -> list[slice]:
    """Return the rounds of each long run together, then each round of any run alone."""
    first, length = wishes.fills[runs].argmax(axis=1).tolist(), wishes.length[runs].tolist()
    long = {(start, start + n) for start, n in zip(first, length, strict=True) if n > 1}
    alone = np.flatnonzero(wishes.fills[runs].any(axis=0)).tolist()
    return [*(slice(*each) for each in sorted(long)), *(slice(n, n + 1) for n in alone)]


def _within(wishes: Wishes, limits: Limits, seats: Numbers) -> Numbers:
    """Unseat whoever may not be where they are, or is one too many."""
    rows = np.arange(len(seats))[:, None]
    seats = np.where(wishes.allowed[rows, seats] & (limits.most[seats] > 0), seats, NOWHERE)
    for one, other in wishes.apart:
        seats[other, seats[one] == seats[other]] = NOWHERE
    for most, counted in ((limits.on_site, ~wishes.remote), (limits.most, rows[:, 0] >= 0)):
        for run in np.flatnonzero(wishes.sizes(seats[counted]) > most):
            inside = np.flatnonzero(counted & (seats == run).any(axis=1))
            seats[np.ix_(inside[most[run] :], wishes.fills[run])] = NOWHERE
    return seats
