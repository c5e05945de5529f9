"""What no plan can beat: seatings with some of the rules left out."""

import numpy as np

from mnemo.planner.solver.people.network import Marks, Network, Numbers
from mnemo.planner.solver.people.wishes import Limits, Wishes


def left_without(wishes: Wishes, widest: Limits) -> Marks:
    """Return people who lack a place even if every run takes place, the last in line if it can.

    Each round is tried alone, then all of them pooled. No fewer than these can be left out.
    """
    for index, due in enumerate(wishes.due.T):
        runs = np.flatnonzero(wishes.fills[:, index])
        may_take = wishes.allowed[:, runs].astype(np.int64)
        for kind, most in ((due, widest.most), (due & ~wishes.remote, widest.on_site)):
            if (lacking := _lacking(wishes, kind.astype(np.int64), may_take, most[runs])).any():
                return lacking
    (may_take, places), wanted = _pooled(wishes, widest), wishes.due.sum(axis=1)
    if (hopeless := (may_take * (places > 0)).sum(axis=1) < wanted).any():
        return np.asarray(hopeless)
    # One who is left out frees a place in every round, which may be enough for the others.
    return last_in_line(wishes, _lacking(wishes, wanted, may_take, places))


def last_in_line(wishes: Wishes, among: Marks) -> Marks:
    last = wishes.seniority[among].min(initial=len(among))
    return np.asarray(among & (wishes.seniority == last))


def must_move(wishes: Wishes, limits: Limits) -> int:
    """Return a lower bound on who must move: their run is gone, shut to them, or too small."""
    before, rows = wishes.before, np.arange(len(wishes.people))[:, None]
    holds = wishes.allowed[rows, before] & (limits.most[before] > 0)
    stays = wishes.had_a_place & (holds | ~wishes.due).all(axis=1)
    excess = np.maximum(
        wishes.sizes(before[stays]) - limits.most,
        wishes.sizes(before[stays & ~wishes.remote]) - limits.on_site,
    )
    crowded = np.maximum(0, excess) @ wishes.fills
    return int((wishes.had_a_place & ~stays).sum() + crowded.max(initial=0))


def _pooled(wishes: Wishes, widest: Limits) -> tuple[Numbers, Numbers]:
    """Return the rounds that each person may spend in each activity, and its places in all."""
    may_take = np.zeros(wishes.ranks.shape, dtype=np.int64)
    np.maximum.at(may_take.T, wishes.activity, (wishes.allowed * wishes.length).T)
    places = np.zeros(wishes.ranks.shape[1], dtype=np.int64)
    np.add.at(places, wishes.activity, widest.most * wishes.length)
    return may_take, places


def _lacking(wishes: Wishes, wanted: Numbers, may_take: Numbers, places: Numbers) -> Marks:
    people, sink = len(wanted), len(wanted) + len(places)
    network = Network(np.array([*wanted, *[0] * len(places), -wanted.sum()]), 1)
    rows, columns = np.nonzero(may_take)
    network.add(rows, people + columns, may_take[rows, columns])
    network.add(np.arange(people, sink), sink, places)
    claims = wishes.seniority.copy()
    claims[[row for rows in wishes.pinned.values() for row in rows]] += people
    arcs = network.add(np.arange(people), sink, wanted, [claims])
    return network.cheapest_flow()[arcs] > 0
