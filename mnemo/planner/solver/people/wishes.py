"""Who may take which run of a choice activity, and how they rank it, as arrays."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mnemo.model.event.facts import Occurrence
from mnemo.model.event.ranks import rank_of, refused_activities
from mnemo.planner.situation import Situation
from mnemo.planner.solver.people.network import Marks, Numbers

NOWHERE = -1


class Limits(NamedTuple):
    """How many each run must and may have, and how many of them on site. A closed run has 0."""

    fewest: Numbers
    most: Numbers
    on_site: Numbers


class Wishes:
    """People, the runs on offer, and the rounds to fill.

    A person is a row, in an order that does not depend on the roster's; `seniority` is highest for
    the first in line. Seats are an array of people by rounds that holds runs. What is indexed by
    run or by activity has one more entry at its end, which `NOWHERE` reads.
    """

    def __init__(
        self,
        situation: Situation,
        queue: Sequence[str],
        runs: Sequence[Occurrence],
        rounds: Sequence[int],
        *,
        afresh: bool,
    ) -> None:
        self._situation, self._facts, self._afresh = situation, situation.facts, afresh
        self._chosen = self._facts.ranks
        self._queue = queue
        self.people = sorted(queue, key=lambda id_: (sorted(self._chosen[id_].items()), id_))
        self.runs, self.rounds = list(runs), list(rounds)
        self.row = {person: index for index, person in enumerate(self.people)}
        self.index = {run.id: index for index, run in enumerate(runs)}
        offered = (a for a in self._facts.brief.activities if a.audience == "choice")
        self._column = {activity.id: index for index, activity in enumerate(offered)}
        self.activity: Numbers = np.array([*(self._column[r.activity.id] for r in runs), NOWHERE])

    @cached_property
    def seniority(self) -> Numbers:
        seniority = np.zeros(len(self.people), dtype=np.int64)
        seniority[self._rows(self._queue)] = np.arange(len(self.people), 0, -1)
        return seniority

    @cached_property
    def fills(self) -> Marks:
        """Runs by rounds: the rounds that each run fills."""
        return np.array([*map(self._filled_by, self.runs), [False] * len(self.rounds)], dtype=bool)

    @cached_property
    def length(self) -> Numbers:
        return np.asarray(np.maximum(1, self.fills.sum(axis=1)))

    @cached_property
    def ranks(self) -> Numbers:
        """People by activities."""
        ranks = np.zeros((len(self.people), len(self._column) + 1), dtype=np.int64)
        for own, person in zip(ranks, self.people, strict=True):
            chosen = self._chosen[person]
            own[:NOWHERE] = rank_of("", chosen)
            own[[self._column[id_] for id_ in chosen]] = list(chosen.values())
        return ranks

    @cached_property
    def listed(self) -> Marks:
        """People by activities."""
        listed = np.zeros(self.ranks.shape, dtype=bool)
        for own, person in zip(listed, self.people, strict=True):
            own[[self._column[id_] for id_ in self._chosen[person]]] = True
        return listed

    @cached_property
    def unlisted(self) -> Marks:
        """People by activities: what someone who listed enough is to be spared."""
        protected = self.listed.sum(axis=1) >= max(1, self._facts.brief.min_choices)
        return np.asarray(protected[:, None] & ~self.listed & (self.ranks > 0))

    @cached_property
    def ranks_so_far(self) -> Numbers:
        """The sum of each person's ranks in the runs that have begun."""
        total = np.zeros(len(self.people), dtype=np.int64)
        for run, rows in self._begun():
            rounds = len(self._facts.rounds_taken(run.activity, run.round or 0))
            total[rows] += rounds * self.ranks[rows, self._column[run.activity.id]]
        return total

    @cached_property
    def due(self) -> Marks:
        """People by rounds: whether they need a place, which is unless a long run holds them."""
        due = np.ones((len(self.people), len(self.rounds)), dtype=bool)
        for run, rows in self._begun():
            due[rows] &= ~np.array(self._filled_by(run), dtype=bool)
        return due

    @cached_property
    def allowed(self) -> Marks:
        """People by runs. Someone who is pinned to a run is allowed none that would exclude it."""
        may_take = np.ones(self.ranks.shape, dtype=bool)
        for person, refused in refused_activities(self._facts, self.people).items():
            may_take[self.row[person], [self._column[id_] for id_ in refused]] = False
        for run, rows in self._begun():
            may_take[rows, self._column[run.activity.id]] = False
        allowed = may_take[:, self.activity]
        for index, rows in self.pinned.items():
            allowed[rows, index] = True
        for index, rows in self.pinned.items():
            rivals = (self.fills @ self.fills[index]) | (self.activity == self.activity[index])
            rivals[index] = False
            allowed[rows] &= ~rivals
        busy = ~self.due.all(axis=1)
        allowed[busy] &= ~(~self.due[busy] @ self.fills.T)
        return allowed

    @cached_property
    def pinned(self) -> dict[int, list[int]]:
        pins = (pin for pin in self._facts.brief.pins if pin.session in self.index)
        return {self.index[pin.session]: self._rows(pin.people) for pin in pins}

    @cached_property
    def remote(self) -> Marks:
        return np.array([person in self._facts.remote for person in self.people], dtype=bool)

    @cached_property
    def apart(self) -> Numbers:
        pairs = [rows for pair in self._facts.apart if len(rows := self._rows(pair)) == 2]
        return np.array(sorted(map(sorted, pairs)), dtype=np.int64).reshape(-1, 2)

    @cached_property
    def together(self) -> list[list[int]]:
        wishes = (sorted(self._rows(friends)) for friends in self._facts.together)
        return sorted(rows for rows in wishes if len(rows) > 1)

    @cached_property
    def before(self) -> Numbers:
        """The released seats, in the runs that are still on offer."""
        released = {} if self._afresh else self._situation.released
        return self.seats_of({id_: slot.people for id_, slot in released.items()})

    @cached_property
    def had_a_place(self) -> Marks:
        had = np.zeros(len(self.people), dtype=bool)
        for slot in () if self._afresh else self._situation.released.values():
            had[self._rows(slot.people if slot.round else ())] = True
        return had

    def no_seats(self) -> Numbers:
        return np.full((len(self.people), len(self.rounds)), NOWHERE, dtype=np.int64)

    def seats_of(self, chosen: Mapping[str, Sequence[str]]) -> Numbers:
        """Return the seats, given each run's people. A run that has grown longer takes them all."""
        seats = self.no_seats()
        runs = (run for run, each in enumerate(self.runs) if each.id in chosen)
        for run in sorted(runs, key=self.length.__getitem__):
            rows = self._rows(chosen[self.runs[run].id])
            for row in (row for row in rows if self.length[run] > 1):
                seats[row, np.isin(seats[row], seats[row, self.fills[run]])] = NOWHERE
            seats[np.ix_(rows, self.fills[run])] = run
        return seats

    def no_runs(self) -> Limits:
        return Limits(*np.zeros((3, len(self.runs) + 1), dtype=np.int64))

    def sizes(self, seats: Numbers) -> Numbers:
        """Count the people in each run."""
        taken = np.bincount(seats[seats != NOWHERE], minlength=len(self.length))
        return taken // self.length

    def by_session(self, seats: Numbers) -> dict[str, list[str]]:
        """Return the people of each run that has any, first in line first."""
        chosen: dict[str, list[str]] = {}
        for person in self._queue:
            for index in sorted(set(seats[self.row[person]].tolist()) - {NOWHERE}):
                chosen.setdefault(self.runs[index].id, []).append(person)
        return chosen

    def _rows(self, people: Sequence[str]) -> list[int]:
        return [self.row[person] for person in people if person in self.row]

    def _filled_by(self, run: Occurrence) -> list[bool]:
        taken = self._facts.rounds_taken(run.activity, run.round or 0)
        return [number in taken for number in self.rounds]

    def _begun(self) -> Iterator[tuple[Occurrence, list[int]]]:
        for slot in self._situation.settled.values():
            if (run := self._facts.named_sessions.get(slot.id)) and run.round:
                yield run, self._rows(slot.people)
