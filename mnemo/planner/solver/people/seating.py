"""Placing people in the rounds by their choices, with minimum-cost flows.

Pooling the rounds gives each person their best set of activities, and a bound that no plan can
beat. Dealing that set into the rounds usually reaches the bound, which proves it the best.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from ortools.graph.python.min_cost_flow import SimpleMinCostFlow

from mnemo.model.event.ranks import rank_of, ranked_choices
from mnemo.planner.situation import Situation

Numbers = NDArray[np.int64]
Marks = NDArray[np.bool_]

NOWHERE = -1
# Each of these outweighs any number of the ones below it that one person could trade for it.
_BELOW_MINIMUM = 10**9
_PLACE_IN_THE_QUEUE = 10**4
_MOVING_SOMEONE = 10**6
_MOVING_AGAIN = 10**3
_POOLED_WORK = 600_000


class Run(NamedTuple):
    """A choice activity in one round, and how many it must and may have."""

    activity: str
    round: int
    fewest: int
    most: int


class Pool(NamedTuple):
    taken: Marks
    bound: int


@dataclass(frozen=True)
class Wishes:
    """People by activities: their ranks, and what they may still take. Rows are in queue order."""

    people: list[str]
    activities: list[str]
    rounds: list[int]
    ranks: Numbers
    allowed: Marks
    apart: list[tuple[int, int]]
    before: Numbers
    had_a_place: Marks

    @classmethod
    def of(
        cls, situation: Situation, people: list[str], rounds: list[int], afresh: bool
    ) -> "Wishes":
        facts, row = situation.facts, {person: index for index, person in enumerate(people)}
        offered = [a for a in facts.brief.activities if a.audience == "choice"]
        column = {activity.id: index for index, activity in enumerate(offered)}
        chosen, _ = ranked_choices(facts)
        ranks = np.zeros((len(people), len(offered)), dtype=np.int64)
        allowed = np.ones(ranks.shape, dtype=bool)
        for index, person in enumerate(people):
            ranks[index] = rank_of("", chosen[person])
            for id_, rank in chosen[person].items():
                ranks[index, column[id_]] = rank
        for activity in (activity for activity in offered if activity.only_tags):
            tags = set(activity.only_tags)
            allowed[:, column[activity.id]] = [
                not tags.isdisjoint(facts.people[p].tags) for p in people
            ]
        before = np.full((len(people), len(rounds)), NOWHERE, dtype=np.int64)
        had_a_place = np.zeros(len(people), dtype=bool)
        for slot in (slot for slot in situation.released.values() if slot.round):
            rows = [row[person] for person in slot.people if person in row]
            had_a_place[rows] = not afresh
            if slot.id in situation.settled and slot.activity in column:
                allowed[rows, column[slot.activity]] = False
            elif not afresh and slot.round in rounds and slot.activity in column:
                before[rows, rounds.index(slot.round)] = column[slot.activity]
        apart = [(row[a], row[b]) for a, b in facts.apart if a in row and b in row]
        return cls(people, list(column), rounds, ranks, allowed, apart, before, had_a_place)

    def rank_sum(self, seats: Numbers) -> int:
        return int((np.take_along_axis(self.ranks, seats, axis=1) * (seats != NOWHERE)).sum())

    def moved(self, seats: Numbers) -> Marks:
        return np.asarray(self.had_a_place & (seats != self.before).any(axis=1))


def pool(wishes: Wishes, runs: Sequence[Run], max_runs: dict[str, int]) -> Pool:
    """Choose each person's best set of activities, over all the rounds together.

    Branches on any total that no number of runs could seat, such as 3 where the minimum is 8.
    """
    totals = []
    for id_ in wishes.activities:
        own = sorted((run for run in runs if run.activity == id_), key=lambda run: -run.most)
        counts = range(min(len(own), max_runs.get(id_, len(own))) + 1)
        totals.append(
            [(sum(r.fewest for r in own[:n]), sum(r.most for r in own[:n])) for n in counts]
        )
    each = len(wishes.rounds)
    waiting = [(np.zeros(len(totals), dtype=np.int64), np.array([t[-1][1] for t in totals]))]
    root = best = None
    for _ in range(max(3, _POOLED_WORK // max(1, wishes.ranks.size))):
        if not waiting:
            break
        low, high = waiting.pop()
        taken = flow(wishes.ranks, wishes.allowed, each, [(low, -_BELOW_MINIMUM), (high, 0)])
        found, count = Pool(taken, int(wishes.ranks[taken].sum())), taken.sum(axis=0)
        root = root or found
        whole = taken.sum() == each * len(wishes.people) and (count >= low).all()
        if not whole or (best and found.bound >= best.bound):
            continue
        gaps = (
            (column, below[1], above[0])
            for column, options in enumerate(totals)
            for below, above in pairwise(options)
            if below[1] < count[column] < above[0]
        )
        if (gap := next(gaps, None)) is None:
            best = found
            continue
        column, at_most, at_least = gap
        fewer, more = high.copy(), low.copy()
        fewer[column], more[column] = at_most, at_least
        branches = [(low, fewer), (more, high)]
        waiting += branches[:: 1 if 2 * count[column] > at_most + at_least else -1]
    assert root is not None
    return Pool((best or root).taken, (root if waiting or best is None else best).bound)


def seat(wishes: Wishes, runs: Sequence[Run], pooled: Marks | None) -> Numbers:
    """Each person's activity in each round, or `NOWHERE`. With no pool, people keep their seats."""
    fewest, most = (
        np.zeros((len(wishes.rounds), len(wishes.activities)), dtype=np.int64) for _ in "ab"
    )
    for run in runs:
        cell = wishes.rounds.index(run.round), wishes.activities.index(run.activity)
        fewest[cell], most[cell] = run.fewest, run.most
    rounds = range(len(wishes.rounds))
    seats = np.full_like(wishes.before, NOWHERE)
    if pooled is None:
        rows = np.arange(len(wishes.people))[:, None]
        still = (most[list(rounds), wishes.before] > 0) & wishes.allowed[rows, wishes.before]
        seats = np.where(still, wishes.before, NOWHERE)
    for index in rounds if pooled is not None else ():
        assert pooled is not None
        left = pooled & ~_elsewhere(wishes, seats, index)
        # An activity is dealt its share of who is left, so that later rounds can hold the rest.
        share = left.sum(axis=0) * most[index] / np.maximum(1, most[index:].sum(axis=0))
        last_chance = most[index + 1 :].sum(axis=0) == 0
        cost = np.where(left, -_MOVING_AGAIN * last_chance, _MOVING_SOMEONE + wishes.ranks)
        under, over = (np.clip(f(share), fewest[index], most[index]) for f in (np.floor, np.ceil))
        tiers = [(fewest[index], -_BELOW_MINIMUM), (under, -1), (over, 0), (most[index], 1)]
        seats[:, index] = _one_round(wishes, seats, index, cost, tiers)

    # Each round in turn is made the best that it can be, given the others.
    for _ in range(4):
        earlier = seats.copy()
        for index in rounds:
            cost = wishes.ranks * 2
            cost[seats[:, index] != NOWHERE, seats[seats[:, index] != NOWHERE, index]] -= 1
            if pooled is None:
                others = np.delete(seats != wishes.before, index, axis=1).any(axis=1)
                lost = (seats[:, index] == NOWHERE) | others
                penalty = np.where(lost, _MOVING_AGAIN, _MOVING_SOMEONE) * wishes.had_a_place
                leaving = np.arange(cost.shape[1]) != wishes.before[:, [index]]
                cost += penalty[:, None] * leaving
            tiers = [(fewest[index], -_BELOW_MINIMUM), (most[index], 0)]
            seats[:, index] = _one_round(wishes, seats, index, cost, tiers)
        if (seats == earlier).all():
            break
    return seats


def _elsewhere(wishes: Wishes, seats: Numbers, index: int) -> Marks:
    others = np.delete(seats, index, axis=1)
    return np.asarray((others[:, :, None] == np.arange(len(wishes.activities))).any(axis=1))


def _one_round(
    wishes: Wishes,
    seats: Numbers,
    index: int,
    cost: Numbers,
    tiers: Sequence[tuple[NDArray[np.number], int]],
) -> Numbers:
    allowed = wishes.allowed & ~_elsewhere(wishes, seats, index) & (tiers[-1][0] > 0)
    # The same for all of a person's seats, so it only decides who goes without one.
    cost = cost + np.arange(len(cost))[:, None] * _PLACE_IN_THE_QUEUE
    while True:
        taken = flow(cost, allowed, 1, tiers)
        chosen = np.where(taken.any(axis=1), taken.argmax(axis=1), NOWHERE)
        together = [pair for pair in wishes.apart if chosen[pair[0]] == chosen[pair[1]] != NOWHERE]
        if not together:
            return chosen
        for pair in together:
            # The one who loses less by going elsewhere gives way.
            column = chosen[pair[0]]
            spare = [np.delete(cost[p], column)[np.delete(allowed[p], column)] for p in pair]
            regret = [
                s.min(initial=_BELOW_MINIMUM) - cost[p, column]
                for p, s in zip(pair, spare, strict=True)
            ]
            allowed[pair[int(regret[1] <= regret[0])], column] = False


def flow(
    cost: Numbers, allowed: Marks, each: int, tiers: Sequence[tuple[NDArray[np.number], int]]
) -> Marks:
    """Give each row up to `each` columns. A column fills tier by tier: `(up to, price)`."""
    people, columns = cost.shape
    rows, cells = np.nonzero(allowed)
    sink, network = people + columns, SimpleMinCostFlow()
    arcs = network.add_arcs_with_capacity_and_unit_cost(
        rows, cells + people, np.ones(len(rows), dtype=np.int64), cost[rows, cells]
    )
    filled = np.zeros(columns, dtype=np.int64)
    for up_to, price in tiers:
        room = np.maximum(0, up_to.astype(np.int64) - filled)
        filled += room
        network.add_arcs_with_capacity_and_unit_cost(
            np.arange(people, sink), np.full(columns, sink), room, np.full(columns, price)
        )
    network.set_nodes_supplies(
        np.array([*range(people), sink]), np.array([each] * people + [-each * people])
    )
    network.solve_max_flow_with_min_cost()
    taken = np.zeros(cost.shape, dtype=bool)
    taken[rows, cells] = network.flows(arcs) > 0 if len(arcs) else False
    return taken
