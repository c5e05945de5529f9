"""Seating people by minimum-cost flows: the best for some rounds, given all the others."""

from typing import NamedTuple

import numpy as np

from mnemo.planner.solver.people import bundles
from mnemo.planner.solver.people.bundles import Bundles
from mnemo.planner.solver.people.network import Marks, Network, Numbers
from mnemo.planner.solver.people.score import (
    Score,
    changes_in,
    cost_of_ranks,
    faults_in,
    ranks_in,
    unlisted_in,
)
from mnemo.planner.solver.people.wishes import NOWHERE, Limits, Wishes

RANKS, TIDINESS, TIES = (Score._fields.index(g) + 1 for g in ("ranks", "unevenness", "ties"))

# Work is counted in arcs. A flow costs this many before its first arc, and each goal as much again.
_WORK_FOR_A_FLOW = 700
MAX_ARCS = 300_000
_MAX_TO_BUNDLE = 400
_UNLISTED_TRIED = 2


class Offers(NamedTuple):
    """Pairs of a person and a bundle, and the activities by which each pair is judged."""

    people: Numbers
    bundles: Numbers
    activities: Numbers


class Seater:
    """Reseats people, and counts the work. Its random choices are the same on every run."""

    def __init__(self, wishes: Wishes, movable: Marks | None = None) -> None:
        self.movable = np.ones(len(wishes.people), dtype=bool) if movable is None else movable
        self.wishes, self.random, self.work = wishes, np.random.RandomState(0), 0
        dearest = wishes.ranks.max(initial=1, axis=1, keepdims=True).repeat(len(wishes.rounds), 1)
        self.price_of_unlisted = 2 * int(cost_of_ranks(dearest, wishes.ranks_so_far).max(initial=1))

    def reseat(
        self, limits: Limits, seats: Numbers, window: slice, goals: int | None = None
    ) -> Numbers:
        """Return the best seats for the rounds of `window`, by that many of the goals.

        With no `goals` it is a quick estimate of the best ranks. Someone may then take an activity
        that they have in another round, which is filled again afterwards.
        """
        wishes, seats = self.wishes, seats.copy()
        movers = self.movable & wishes.due[:, window].all(axis=1)
        for edge in {window.start, window.stop} - {0, len(wishes.rounds)}:
            movers &= (seats[:, edge - 1] != seats[:, edge]) | (seats[:, edge] == NOWHERE)
        if window.stop - window.start > 1:
            for kind in (movers & ~wishes.remote, movers & wishes.remote):
                rows = self.random.permutation(np.flatnonzero(kind))
                for start in range(0, len(rows), _MAX_TO_BUNDLE):
                    self._deal(limits, seats, window, rows[start : start + _MAX_TO_BUNDLE], goals)
            return seats
        self._deal(limits, seats, window, np.flatnonzero(movers), goals, may_repeat=not goals)
        taken = wishes.activity[seats]
        twice = (taken == taken[:, window]) & (seats != seats[:, window])
        seats[twice] = NOWHERE
        for index in np.flatnonzero(twice.any(axis=0)).tolist():
            is_short = wishes.length[seats[:, index]] == 1
            rows = np.flatnonzero(self.movable & wishes.due[:, index] & is_short)
            self._deal(limits, seats, slice(index, index + 1), rows, goals)
        return seats

    def meeting_places(self, seats: Numbers) -> tuple[Numbers, Numbers]:
        """Return each person who has a wish, and the seats of one friend for them all to join."""
        wishes = self.wishes.together
        hosts = [rows[self.random.randint(len(rows))] for rows in wishes]
        guests = np.array([row for rows in wishes for row in rows], dtype=np.int64)
        return guests, seats[np.repeat(hosts, [len(rows) for rows in wishes]).astype(np.int64)]

    def solve(self, network: Network, goals: int) -> Numbers:
        self.work += (network.size + _WORK_FOR_A_FLOW) * (1 if goals == 1 else 3)
        return network.cheapest_flow()

    def _deal(
        self,
        limits: Limits,
        seats: Numbers,
        window: slice,
        rows: Numbers,
        goals: int | None,
        may_repeat: bool = False,
    ) -> None:
        """Change the seats of `rows` in `window`."""
        if not len(rows):
            return
        wishes, rest = self.wishes, seats.copy()
        rest[rows, window] = NOWHERE
        sizes, on_site = wishes.sizes(rest), wishes.sizes(rest[~wishes.remote])
        left = Limits(limits.fewest - sizes, limits.most - sizes, limits.on_site - on_site)
        if window.stop - window.start == 1:
            dealt = bundles.of_one_round(wishes, left, sizes, window.start)
        else:
            if not wishes.remote[rows[0]]:
                left = left._replace(most=np.minimum(left.most, left.on_site))
            dealt = bundles.of_several_rounds(
                wishes, left, seats[rows, window], window, self.random
            )
        tried = self._worth_trying(seats[rows, window], rows, dealt, is_quick=not goals)
        if goals and self._are_content(limits, seats, window, rows):
            tried &= ~wishes.unlisted[rows][:, wishes.activity[dealt.runs]].any(axis=2)
        offers = self._offers(rest, window, rows, dealt, tried)
        if may_repeat:
            offers = self._with_repeats(limits, seats, window.start, dealt, offers)
        else:
            offers = _only(offers, ~np.any(self._repeats(rest, offers), axis=1))
        costs = self._costs(seats, rest, window, dealt, offers, goals)
        is_open = np.ones(len(offers.people), dtype=bool)
        was = seats[:, window].copy()
        while True:
            taken = self._flow(rows, dealt, _only(offers, is_open), [c[is_open] for c in costs])
            seats[rows, window] = NOWHERE
            people, chosen = offers.people[is_open][taken], offers.bundles[is_open][taken]
            seats[people, window] = dealt.runs[chosen]
            if not (barred := self._to_part(seats[:, window], was, dealt, offers)).any():
                return
            is_open &= ~barred

    def _are_content(self, limits: Limits, seats: Numbers, window: slice, rows: Numbers) -> bool:
        """Whether no unlisted place could help: a first plan holds, and they have none."""
        wishes = self.wishes
        if wishes.had_a_place.any() or faults_in(wishes, limits, seats):
            return False
        return not unlisted_in(wishes, seats)[rows, window].any()

    def _worth_trying(self, held: Numbers, rows: Numbers, dealt: Bundles, is_quick: bool) -> Marks:
        """People by bundles. Unlisted places are many and alike, so a few of them may do."""
        wishes, shape = self.wishes, (len(rows), len(dealt.runs))
        if not is_quick and shape[0] * shape[1] <= MAX_ARCS:
            return np.ones(shape, dtype=bool)
        chance = _UNLISTED_TRIED * (1 if is_quick else 5) / max(1, len(dealt.runs))
        tried = self.random.random_sample(shape) < chance
        tried |= wishes.listed[rows[:, None, None], wishes.activity[dealt.runs]].all(axis=2)
        tried |= (held[:, None, :] == dealt.runs).all(axis=2)
        tried[(held == NOWHERE).any(axis=1)] = True
        return tried

    def _offers(
        self, rest: Numbers, window: slice, rows: Numbers, dealt: Bundles, tried: Marks
    ) -> Offers:
        wishes, activities = self.wishes, self.wishes.activity[dealt.runs]
        for index in range(1, dealt.runs.shape[1]):
            same = activities[:, :index] == activities[:, [index]]
            other_run = dealt.runs[:, :index] != dealt.runs[:, [index]]
            tried = tried & ~(same & other_run).any(axis=1)
        some, offered = np.nonzero(tried)
        allowed = wishes.allowed[rows[some, None], dealt.runs[offered]].all(axis=1)
        some, offered = some[allowed], offered[allowed]
        offers = Offers(rows[some], offered, activities[offered])
        if len(wishes.apart):
            beside = np.zeros(wishes.allowed.shape, dtype=bool)
            for one, other in (wishes.apart.T, wishes.apart.T[::-1]):
                beside[one[:, None], rest[other, window]] = True
            beside[:, NOWHERE] = False
            meets = np.any(beside[offers.people[:, None], dealt.runs[offered]], axis=1)
            offers = _only(offers, ~meets)
        return offers

    def _repeats(self, rest: Numbers, offers: Offers) -> Marks:
        """Offers by rounds: where the person already has one of its activities."""
        taken = self.wishes.activity[rest][offers.people]
        same = (taken[:, :, None] == offers.activities[:, None, :]).any(axis=2)
        return np.asarray(same & (taken != NOWHERE))

    def _with_repeats(
        self, limits: Limits, seats: Numbers, index: int, dealt: Bundles, offers: Offers
    ) -> Offers:
        """Judge an activity that someone has in another round by what they could get there."""
        wishes, rest = self.wishes, seats.copy()
        rest[:, index] = NOWHERE
        repeats = self._repeats(rest, offers)
        keep, activities = ~np.any(repeats, axis=1), offers.activities.copy()
        free = limits.most - wishes.sizes(seats)
        for other in np.flatnonzero(repeats.any(axis=0)):
            runs = np.flatnonzero(wishes.fills[:, other] & (wishes.length == 1) & (free > 0))
            some = np.flatnonzero(repeats[:, other])
            people, instead = offers.people[some], wishes.activity[runs]
            is_stuck = seats[people, index] == NOWHERE
            keep[some[is_stuck]] = True
            if not len(runs):
                continue
            cells = people[:, None], instead
            is_new = (wishes.activity[rest[people]][:, :, None] != instead).all(axis=1)
            is_open = wishes.allowed[people[:, None], runs] & is_new
            best = np.where(is_open, wishes.ranks[cells], np.iinfo(np.int64).max).argmin(axis=1)
            activities[some, 0] = instead[best]
            keep[some] |= is_open.any(axis=1)
        keep &= ~(repeats & (wishes.length[rest[offers.people]] > 1)).any(axis=1)
        return _only(offers._replace(activities=activities), keep)

    def _costs(
        self,
        seats: Numbers,
        rest: Numbers,
        window: slice,
        dealt: Bundles,
        offers: Offers,
        goals: int | None,
    ) -> list[Numbers]:
        """Return what each offer costs by each goal, in the order of `Score`."""
        wishes, people, runs = self.wishes, offers.people, dealt.runs[offers.bundles]
        ranks = wishes.ranks[people[:, None], offers.activities]
        others = wishes.ranks_so_far + ranks_in(wishes, rest).sum(axis=1)
        unlisted = wishes.unlisted[people[:, None], offers.activities].sum(axis=1)
        cost, lacking = cost_of_ranks(ranks, others[people]), (runs == NOWHERE).sum(axis=1)
        if not goals:
            # Staying breaks a tie, so that nobody upsets another round for nothing.
            cost += (runs != seats[people, window]).any(axis=1)
            return [cost + self.price_of_unlisted * (unlisted + 4 * (lacking - runs.shape[1]))]
        elsewhere = changes_in(wishes, seats)
        elsewhere[:, window] = False
        changed = (runs != wishes.before[people, window]) | (runs == NOWHERE)
        changes = changed.sum(axis=1) * wishes.had_a_place[people]
        moves = (changes > 0) & ~np.any(elsewhere, axis=1)[people]
        friends = np.zeros_like(cost)
        if wishes.together and goals > RANKS:
            guests, places = self.meeting_places(seats)
            there = np.zeros(wishes.allowed.shape, dtype=np.int8)
            np.add.at(there, (guests[:, None], places[:, window]), 1)
            friends -= there[people[:, None], runs].sum(axis=1)
        ties = wishes.seniority[people] * (ranks.sum(axis=1) + unlisted)
        filled = lacking - runs.shape[1]
        return [filled, moves * 1, changes, unlisted, cost, friends, 0 * cost, ties][:goals]

    def _flow(self, rows: Numbers, dealt: Bundles, offers: Offers, costs: list[Numbers]) -> Marks:
        """Return the offers that are taken. People on site pass through a node for the seats."""
        wishes, count, (fewest, most, on_site) = self.wishes, len(dealt.runs), dealt.limits
        everyone = len(wishes.people)
        runs, sink = everyone + np.arange(count), everyone + 2 * count
        supplies = np.zeros(sink + 1, dtype=np.int64)
        supplies[rows], supplies[sink] = 1, -len(rows)
        network, heads = Network(supplies, len(costs)), runs[offers.bundles]
        if wishes.remote.any():
            network.add(runs + count, runs, np.maximum(0, on_site))
            heads = heads + count * ~wishes.remote[offers.people]
        else:
            most = np.minimum(most, on_site)
        arcs = network.add(offers.people, heads, 1, costs)
        network.add(rows, sink, 1)
        most = np.clip(most, 0, np.bincount(offers.bundles, minlength=count))
        fewest = np.clip(fewest, 0, most)
        needed = -1 if len(costs) > 1 else -4 * self.price_of_unlisted
        if len(costs) < TIDINESS or dealt.runs.shape[1] > 1:
            network.add(runs, sink, fewest, [needed])
            network.add(runs, sink, most - fewest)
        else:
            own = np.repeat(np.arange(count), most)
            ahead = np.arange(len(own)) - (np.cumsum(most) - most)[own]
            growth = 2 * (dealt.sizes[own] + ahead) + 1
            network.add(runs[own], sink, 1, [needed * (ahead < fewest[own]), *[0] * 5, growth])
        return self.solve(network, len(costs))[arcs] > 0

    def _to_part(self, held: Numbers, was: Numbers, dealt: Bundles, offers: Offers) -> Marks:
        """Return the offers to withdraw, from one of each pair that must be apart and is not."""
        barred, pairs = np.zeros(len(offers.people), dtype=bool), self.wishes.apart
        together = (held[pairs[:, 0]] == held[pairs[:, 1]]) & (held[pairs[:, 0]] != NOWHERE)
        for pair, index in zip(*np.nonzero(together), strict=True):
            run = held[pairs[pair, 0], index]
            is_in = dealt.runs[offers.bundles, index] == run
            either = [is_in & (offers.people == person) for person in pairs[pair]]
            movable = [own for own in either if own.any()]
            if movable:
                barred |= movable[self.random.randint(len(movable))]
        return barred


def _only(offers: Offers, kept: Marks) -> Offers:
    return Offers(*(each[kept] for each in offers))
