"""The goals of a seating, as figures to make small."""

from typing import NamedTuple

import numpy as np

from mnemo.planner.solver.people.network import Marks, Numbers
from mnemo.planner.solver.people.wishes import NOWHERE, Limits, Wishes


class Score(NamedTuple):
    """The goals, most important first. A long run counts once for each of its rounds.

    `faults` are the places that people lack and the people that runs lack: a plan has none.
    `ties` weighs each person's ranks by how early they registered.
    """

    faults: int
    people_moved: int
    places_changed: int
    unlisted: int
    ranks: int
    friends_parted: int
    unevenness: int
    ties: int


def cost_of_ranks(ranks: Numbers, others: Numbers) -> Numbers:
    """Return what each row of ranks costs someone whose other ranks add up to `others`.

    The cube of the sum shares bad ranks among people, and the sum of cubes prefers 2+3 to 1+4.
    """
    total = others + ranks.sum(axis=1)
    return np.asarray(total * total * total + (ranks * ranks * ranks).sum(axis=1))


def score(wishes: Wishes, limits: Limits, seats: Numbers) -> Score:
    ranks, unlisted = ranks_in(wishes, seats), unlisted_in(wishes, seats).sum(axis=1)
    changed, sizes = changes_in(wishes, seats), wishes.sizes(seats)
    return Score(
        faults=faults_in(wishes, limits, seats),
        people_moved=int(changed.any(axis=1).sum()),
        places_changed=int(changed.sum()),
        unlisted=int(unlisted.sum()),
        ranks=sum(cost_of_ranks(ranks, wishes.ranks_so_far).tolist()),
        friends_parted=sum(
            len(set(runs)) - 1 for friends in wishes.together for runs in seats[friends].T.tolist()
        ),
        unevenness=int((sizes * sizes) @ wishes.length),
        ties=int(wishes.seniority @ (ranks.sum(axis=1) + unlisted)),
    )


def faults_in(wishes: Wishes, limits: Limits, seats: Numbers) -> int:
    lacking = np.maximum(0, limits.fewest - wishes.sizes(seats))
    return int((wishes.due & (seats == NOWHERE)).sum() + lacking.sum())


def ranks_in(wishes: Wishes, seats: Numbers) -> Numbers:
    return wishes.ranks[np.arange(len(seats))[:, None], wishes.activity[seats]]


def unlisted_in(wishes: Wishes, seats: Numbers) -> Marks:
    return wishes.unlisted[np.arange(len(seats))[:, None], wishes.activity[seats]]


def changes_in(wishes: Wishes, seats: Numbers) -> Marks:
    """People by rounds: whether someone who had a place has another, or has lost it."""
    changed = (seats != wishes.before) | (seats == NOWHERE)
    return np.asarray(changed & wishes.due & wishes.had_a_place[:, None])
