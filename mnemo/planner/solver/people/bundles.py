"""Seats for several rounds, tied into bundles that a flow can deal like the seats of one round."""

from typing import NamedTuple

import numpy as np

from mnemo.planner.solver.people.network import Numbers
from mnemo.planner.solver.people.wishes import NOWHERE, Limits, Wishes


class Bundles(NamedTuple):
    """Each bundle's run in each round, and how many may take it. `sizes` are those already in."""

    runs: Numbers
    limits: Limits
    sizes: Numbers


def of_one_round(wishes: Wishes, left: Limits, sizes: Numbers, index: int) -> Bundles:
    """Return each run of that round alone as a bundle."""
    runs = np.flatnonzero(wishes.fills[:, index] & (wishes.length == 1) & (left.most > 0))
    return Bundles(runs[:, None], Limits(*(each[runs] for each in left)), sizes[runs])


def of_several_rounds(
    wishes: Wishes,
    left: Limits,
    held: Numbers,
    window: slice,
    random: np.random.RandomState,
) -> Bundles:
    """Keep the bundles that people hold, and tie the free seats into more, at random."""
    fills = wishes.fills[:, window]
    inside = fills.sum(axis=1) == wishes.length
    taken = np.bincount(held[held != NOWHERE], minlength=len(inside)) // wishes.length
    free = np.clip(left.most - taken, 0, len(held)) * inside
    long = np.repeat(np.arange(len(free)), free * (wishes.length > 1))
    empty = np.full_like(held, NOWHERE)
    rows = np.concatenate(
        [random.permutation(held), np.where(fills[long], long[:, None], NOWHERE), empty]
    )
    for own, runs in zip(rows.T, fills.T, strict=True):
        seats = np.repeat(np.arange(len(free)), free * (runs & (wishes.length == 1)))
        gaps = np.flatnonzero(own == NOWHERE)[: len(seats)]
        own[gaps] = random.permutation(seats)[: len(gaps)]

    needed = np.zeros(len(rows), dtype=bool)
    for run in np.flatnonzero(inside & (left.fewest > 0)):
        needed[np.flatnonzero(rows[:, fills[run].argmax()] == run)[: left.fewest[run]]] = True
    runs, kinds, most = np.unique(rows, axis=0, return_inverse=True, return_counts=True)
    fewest = np.bincount(kinds[needed], minlength=len(runs))
    return Bundles(runs, Limits(fewest, most, most), np.zeros_like(most))
