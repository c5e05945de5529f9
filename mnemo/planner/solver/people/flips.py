"""Swapping the order of people's activities between two rounds, which changes nobody's ranks.

Someone with `a` then `b` is an arc from `a` to `b`. Any circulation keeps both rounds' sizes, and
the arcs through a spare node change them as far as the limits allow.
"""

import numpy as np

from mnemo.planner.solver.people.network import Network, Numbers
from mnemo.planner.solver.people.seating import Seater
from mnemo.planner.solver.people.wishes import NOWHERE, Limits, Wishes


def flip(
    seater: Seater, limits: Limits, seats: Numbers, rounds: list[int], *, tidily: bool
) -> Numbers:
    """Flip at random or, `tidily`, to bring friends together and then even out the sizes."""
    wishes, seats = seater.wishes, seats.copy()
    for kind in (seater.movable & ~wishes.remote, seater.movable & wishes.remote):
        if kind.any():
            _flip(seater, limits, seats, rounds, np.flatnonzero(kind), tidily)
    return seats


def _flip(
    seater: Seater, limits: Limits, seats: Numbers, rounds: list[int], rows: Numbers, tidily: bool
) -> None:
    wishes, spare = seater.wishes, seater.wishes.ranks.shape[1]
    one, other = (_runs_by_activity(wishes, limits, index) for index in rounds)
    first, second = wishes.activity[seats[:, rounds]].T
    flipped = np.column_stack([one[second], other[first]])
    able = wishes.allowed[np.arange(len(seats))[:, None], flipped] & (flipped != NOWHERE)
    able &= wishes.length[seats[:, rounds]] == 1
    for person, partner in (wishes.apart.T, wishes.apart.T[::-1]):
        for beside in (seats[:, rounds], flipped):
            np.logical_and.at(able, person, flipped[person] != beside[partner])
    if not len(rows := rows[able[rows].all(axis=1)]):
        return

    sizes = wishes.sizes(seats)
    may_join, may_leave = limits.most - sizes, sizes - limits.fewest
    if not wishes.remote[rows[0]]:
        may_join = np.minimum(may_join, limits.on_site - wishes.sizes(seats[~wishes.remote]))
    friends = np.zeros(len(seats), dtype=np.int64)
    if tidily:
        guests, places = seater.meeting_places(seats)
        gained = (flipped[guests] == places[:, rounds]).sum(axis=1)
        lost = (seats[guests][:, rounds] == places[:, rounds]).sum(axis=1)
        np.add.at(friends, guests, lost - gained)
    network = Network(np.zeros(spare + 1, dtype=np.int64), 3)
    luck = seater.random.randint(-100, 100, len(rows))
    arcs = network.add(first[rows], second[rows], 1, [friends[rows], 0, luck])
    for left, joined, is_inward in ((one, other, True), (other, one, False)):
        most = np.clip(np.minimum(may_leave[left], may_join[joined]), 0, len(rows))
        own = np.repeat(np.arange(spare), most)
        ahead = np.arange(len(own)) - (np.cumsum(most) - most)[own]
        growth = (sizes[joined] - sizes[left])[own] + 2 * ahead + 1
        hub = np.full_like(own, spare)
        network.add(*((hub, own) if is_inward else (own, hub)), 1, [0, growth * tidily])
    rows = rows[seater.solve(network, 3 if tidily else 1)[arcs] > 0]
    seats[np.ix_(rows, rounds)] = flipped[rows]


def _runs_by_activity(wishes: Wishes, limits: Limits, index: int) -> Numbers:
    runs = np.flatnonzero(wishes.fills[:, index] & (wishes.length == 1) & (limits.most > 0))
    by_activity = np.full(wishes.ranks.shape[1], NOWHERE, dtype=np.int64)
    by_activity[wishes.activity[runs]] = runs
    return by_activity
