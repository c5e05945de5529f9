"""Seating some people in the places that are free in given runs. Nobody else moves."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from mnemo.common.progress import Control
from mnemo.model.event.plan import Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.people.groups import in_queue_order
from mnemo.planner.solver.people.network import Marks, Network, Numbers
from mnemo.planner.solver.people.places import places_of_slot
from mnemo.planner.solver.people.polishing import polish
from mnemo.planner.solver.people.score import cost_of_ranks
from mnemo.planner.solver.people.seating import Seater
from mnemo.planner.solver.people.wishes import NOWHERE, Limits, Wishes

_LONG_RUNS_TRIED = 8


class FreePlaces:
    """The runs among `slots`, with the people that `chosen` gives them."""

    def __init__(
        self,
        situation: Situation,
        availability: Availability,
        slots: Sequence[Slot],
        chosen: Mapping[str, Sequence[str]],
        *,
        afresh: bool,
    ) -> None:
        facts, begun = situation.facts, {slot.round for slot in situation.settled.values()}
        slots = [slot for slot in slots if slot.round and slot.id in facts.occurrences]
        rounds = [n for n in range(1, len(facts.round_starts) + 1) if n not in begun]
        queue = in_queue_order(situation, facts.people, afresh=afresh)
        runs = [facts.occurrences[slot.id] for slot in slots]
        self._wishes = wishes = Wishes(situation, queue, runs, rounds, afresh=afresh)
        self._seats, self._limits = wishes.seats_of(chosen), wishes.no_runs()
        for run, slot in enumerate(slots):
            self._limits.fewest[run] = max(1, runs[run].activity.min_size)
            places = places_of_slot(facts, availability, slot)
            self._limits.most[run], self._limits.on_site[run] = places
        self._count()

    def chosen(self) -> dict[str, list[str]]:
        empty: dict[str, list[str]] = {run.id: [] for run in self._wishes.runs}
        return empty | self._wishes.by_session(self._seats)

    def seat(self, people: Collection[str]) -> None:
        """Apply the pins, and share the free places among those of `people` who lack one.

        Someone for whom none is free stays as they were, so that the checker names the cause.
        """
        wishes, was = self._wishes, self._seats
        rows = np.arange(len(was))[:, None]
        seats = np.where(wishes.allowed[rows, was], was, NOWHERE)
        is_pinned = np.zeros(len(was), dtype=bool)
        for run, pinned in wishes.pinned.items():
            seats[np.ix_(pinned, wishes.fills[run])], is_pinned[pinned] = run, True
        lacking = (wishes.due & (seats == NOWHERE)).any(axis=1)
        lacking &= np.array([person in people for person in wishes.people], dtype=bool)
        if lacking.any():
            most = np.maximum(self._limits.most, wishes.sizes(seats))
            on_site = np.maximum(self._limits.on_site, wishes.sizes(seats[~wishes.remote]))
            limits = Limits(0 * most, most, on_site)
            seats = polish(Seater(wishes, lacking), limits, seats, Control())
        stuck = (wishes.due & (seats == NOWHERE)).any(axis=1) & ~is_pinned
        self._seats = np.where(stuck[:, None], was, seats)
        self._count()

    def offer(self, person: str) -> bool:
        """Seat someone who waits, as near to their released seats as can be, if they fit."""
        return self._move(self._wishes.row[person], ranks_first=False)

    def follow_new_wishes(self, people: Sequence[str]) -> None:
        """Move each of `people` in turn to better places, until nobody gains."""
        wishes = self._wishes
        rows = [wishes.row[person] for person in people]
        rows = [row for row in rows if (self._seats[row] != NOWHERE)[wishes.due[row]].all()]
        # A seat that one person leaves may be what an earlier one asked for.
        while sum(self._move(row, ranks_first=True) for row in rows):
            pass

    def _count(self) -> None:
        self._sizes = self._wishes.sizes(self._seats)
        self._on_site = self._wishes.sizes(self._seats[~self._wishes.remote])

    def _move(self, row: int, *, ranks_first: bool) -> bool:
        wishes, held = self._wishes, self._seats[row]
        was = held if ranks_first else wishes.before[row]
        is_open, activities = self._open_to(row), wishes.activity
        if not np.any(wishes.fills[is_open], axis=0)[wishes.due[row]].all():
            return False
        wanted = (self._seats[friends] for friends in wishes.together if row in friends)
        company = sum((wishes.sizes(seats) for seats in wanted), start=0 * self._sizes)
        changes = np.ones_like(self._sizes)
        changes[was] = 0
        ranked = [wishes.unlisted[row, activities] * 1, wishes.ranks[row, activities]]
        goals = [*ranked, changes] if ranks_first else [changes, *ranked]
        goals += [-company, self._sizes]

        def cost(seats: Numbers) -> list[int]:
            costs = [int(goal[seats[seats != NOWHERE]].sum()) for goal in goals]
            ranks = wishes.ranks[[row]][:, activities[seats]]
            costs[2 - ranks_first] = int(cost_of_ranks(ranks, wishes.ranks_so_far[[row]])[0])
            return costs

        best = min(self._timetables(row, is_open, goals), key=cost, default=None)
        if best is None or (ranks_first and cost(best)[:2] >= cost(held)[:2]):
            return False
        self._seats[row] = best
        self._count()
        return True

    def _open_to(self, row: int) -> Marks:
        """Return the runs that someone could be in. They stay in one that needs them."""
        wishes, (fewest, most, on_site), held = self._wishes, self._limits, self._seats[row]
        is_open = (self._sizes < most) & (wishes.remote[row] | (self._on_site < on_site))
        is_open &= wishes.allowed[row]
        is_open[self._seats[wishes.apart[(wishes.apart == row).any(axis=1)]]] = False
        needed = (held != NOWHERE) & (self._sizes[held] <= fewest[held])
        is_open &= ~wishes.fills[:, needed].any(axis=1)
        is_open[held], is_open[NOWHERE] = True, False
        return np.asarray(is_open)

    def _timetables(self, row: int, is_open: Marks, goals: list[Numbers]) -> Iterator[Numbers]:
        """Yield the best seats that go with each set of long runs."""
        wishes = self._wishes
        long = np.flatnonzero(is_open & (wishes.length > 1)).tolist()
        long.sort(key=lambda run: (run not in self._seats[row], [goal[run] for goal in goals]))
        starts = [np.full(len(wishes.rounds), NOWHERE)]
        for run in long[:_LONG_RUNS_TRIED]:
            starts += [
                np.where(wishes.fills[run], run, seats)
                for seats in starts
                if (seats[wishes.fills[run]] == NOWHERE).all()
                and wishes.activity[run] not in wishes.activity[seats]
            ]
        for seats in starts:
            empty = wishes.due[row] & (seats == NOWHERE)
            fits = is_open & (wishes.length == 1) & wishes.fills[:, empty].any(axis=1)
            runs = np.flatnonzero(fits & ~np.isin(wishes.activity, wishes.activity[seats]))
            taken = runs[self._one_for_each_round(runs, empty, goals)]
            seats[wishes.fills[taken].argmax(axis=1)] = taken
            if len(taken) == empty.sum():
                yield seats

    def _one_for_each_round(self, runs: Numbers, empty: Marks, goals: list[Numbers]) -> Marks:
        """Match rounds to activities, and return which of `runs` that takes."""
        wishes, sink = self._wishes, len(empty) + self._wishes.ranks.shape[1]
        supplies = np.zeros(sink + 1, dtype=np.int64)
        supplies[: len(empty)], supplies[sink] = empty, -empty.sum()
        network = Network(supplies, 1 + len(goals))
        rounds, activities = wishes.fills[runs].argmax(axis=1), len(empty) + wishes.activity[runs]
        arcs = network.add(rounds, activities, 1, [0, *(goal[runs] for goal in goals)])
        network.add(np.arange(len(empty), sink), sink, 1)
        network.add(np.arange(len(empty)), sink, 1, [1])
        return network.cheapest_flow()[arcs] > 0
