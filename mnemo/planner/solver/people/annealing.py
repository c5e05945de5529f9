"""Choosing which activity runs in which round, by simulated annealing with flows for the seats."""

from math import log
from typing import NamedTuple

import numpy as np

from mnemo.common.progress import Control
from mnemo.planner.solver.people.first_line_ups import first_line_ups
from mnemo.planner.solver.people.line_up import LineUp, Stage
from mnemo.planner.solver.people.network import Numbers
from mnemo.planner.solver.people.polishing import first_seats, refill
from mnemo.planner.solver.people.score import cost_of_ranks, faults_in, ranks_in, unlisted_in
from mnemo.planner.solver.people.seating import Seater

_WORK = 2_500_000
_MOVES_FOR_A_RUN = 40
_HOT, _COLD = 0.5, 0.005
_RIVALS = 3
_PATIENCE, _HASTE, _WORTH_HAVING = 25, 10, 0.001


class State(NamedTuple):
    """A line-up with its seats. `cost` has the faults, the unlisted places and the ranks."""

    line_up: LineUp
    seats: Numbers
    cost: tuple[int, int, int]


class Annealing:
    """Opens, closes and moves runs, and reseats the rounds that each move touches."""

    def __init__(self, stage: Stage, seater: Seater, control: Control) -> None:
        self._stage, self._seater, self._control = stage, seater, control
        self._wishes, self._random = seater.wishes, seater.random
        self._possible = np.array([bool(own) for own in stage.settings] + [False])

    def best(self, start: LineUp) -> State:
        """Return the best that is found from `start`, which has at least the pinned runs."""
        seater, stage = self._seater, self._stage
        best = now = self._first(start)
        if self._has_everything(now.line_up):
            return best
        progress, idle, least_step = 0.0, 0, 1 / (_MOVES_FOR_A_RUN * len(stage.tasks))
        while progress < 1 and not self._control.stopped:
            began = seater.work
            if (line_up := self._changed(now)) is not None:
                tried, idle = self._state(line_up, now), idle + 1
                scale = seater.price_of_unlisted if best.cost[1] else best.cost[2] / len(now.seats)
                heat = scale * _HOT * (_COLD / _HOT) ** progress
                if self._energy(tried) - self._energy(now) <= -heat * log(1 - self._random.rand()):
                    now = tried
                if self._energy(tried) < self._energy(best) * (1 - _WORTH_HAVING):
                    idle = 0
                best = min(best, tried, key=lambda state: state.cost)
            # Where everyone has what they listed and little is being gained, cool faster.
            pace = _HASTE if idle > _PATIENCE and not any(best.cost[:2]) else 1
            progress += pace * max(least_step, (seater.work - began) / _WORK)
        return best

    def _has_everything(self, line_up: LineUp) -> bool:
        """Whether each run has its largest room, and none could be better left out."""
        return all(
            run in line_up and line_up[run].places == own[0].places and not self._stage.fewest(run)
            for run, own in enumerate(self._stage.settings)
            if own
        )

    def _first(self, start: LineUp) -> State:
        """Return the better of the first line-ups, with its seats."""
        stage, (by_seats, by_tastes) = self._stage, first_line_ups(self._stage, self._wishes, start)
        states = (
            self._judged(line_up, first_seats(self._seater, stage.limits(line_up)))
            for line_up in ([by_seats] if by_seats == by_tastes else [by_seats, by_tastes])
        )
        return min(states, key=lambda state: state.cost)

    def _changed(self, now: State) -> LineUp | None:
        """Return a line-up with one run closed or opened, and what follows from that."""
        stage, line_up = self._stage, dict(now.line_up)
        sizes = self._wishes.sizes(now.seats)
        thin = [r for r in line_up if stage.tasks[r].optional and 0 < stage.fewest(r) >= sizes[r]]
        if thin and self._random.rand() < 0.2:
            del line_up[self._any(thin)]
            return line_up
        if not len(possible := np.flatnonzero(self._possible)):
            return None
        run = self._wanted(now, possible)
        left = self._open(line_up, run, sizes)
        is_valid = all(stage.tasks[r].optional for r in now.line_up.keys() - line_up.keys())
        return line_up if left and is_valid and line_up != now.line_up else None

    def _wanted(self, now: State, runs: Numbers) -> int:
        """Draw a run: the more people it would serve better, the likelier."""
        wishes = self._wishes
        runs = runs[self._random.randint(len(runs), size=30)]
        held = ranks_in(wishes, now.seats)[:, wishes.fills[runs].argmax(axis=1)]
        activities = wishes.activity[runs]
        is_new = (wishes.activity[now.seats][:, :, None] != activities).all(axis=1)
        gain = (wishes.ranks[:, activities] < held) * (0.3 + 0.7 * is_new)
        weights = np.cumsum(gain.sum(axis=0) + 1)
        return int(runs[np.searchsorted(weights, self._random.rand() * weights[-1])])

    def _open(self, line_up: LineUp, run: int, sizes: Numbers) -> bool:
        stage, random = self._stage, self._random
        was = line_up.pop(run, None)
        siblings = [other for other in stage.siblings[run] if other in line_up]
        vacated = None
        if siblings and (len(siblings) >= stage.runs_left(run) or random.rand() < 0.4):
            del line_up[vacated := self._any(siblings)]
        elif stage.runs_left(run) <= 0:
            return False
        ousted = []
        if was or (setting := stage.free_setting(line_up, run)) is None:
            own = stage.settings[run]
            drawn = (own[index] for index in random.randint(len(own), size=_RIVALS))
            setting = min(drawn, key=lambda s: sizes[stage.in_the_way(line_up, run, s)].sum())
            ousted = stage.in_the_way(line_up, run, setting)
        elif (beside := stage.beside(line_up, run)) and random.rand() < 0.5:
            ousted = [self._any(beside)] if vacated is not None or stage.fewest(run) else []
            line_up[run] = setting
            return self._send_away(line_up, ousted, vacated)
        for other in ousted:
            del line_up[other]
        while stage.overworks(line_up, run, setting):
            if not (shared := [o for o, its in line_up.items() if its.holds & setting.holds]):
                return False
            del line_up[self._any(shared)]
        line_up[run] = setting
        for other in ousted:
            if elsewhere := stage.free_setting(line_up, other):
                line_up[other] = elsewhere
        return self._send_away(line_up, [o for o in ousted if o not in line_up], vacated)

    def _send_away(self, line_up: LineUp, runs: list[int], vacated: int | None) -> bool:
        """Close runs, and hold them in the round of `vacated` if they can be."""
        stage = self._stage
        there = None if vacated is None else stage.tasks[vacated].wanted.round
        for run in runs:
            line_up.pop(run, None)
            for other in stage.siblings[run]:
                is_there = stage.tasks[other].wanted.round == there
                if is_there and other not in line_up and (s := stage.free_setting(line_up, other)):
                    line_up[other] = s
        return True

    def _state(self, line_up: LineUp, now: State) -> State:
        old = now.line_up
        changed = [r for r in {*line_up, *old} if r not in line_up or old.get(r) != line_up[r]]
        seats = refill(self._seater, self._stage.limits(line_up), now.seats, changed)
        return self._judged(line_up, seats)

    def _judged(self, line_up: LineUp, seats: Numbers) -> State:
        wishes = self._wishes
        faults = faults_in(wishes, self._stage.limits(line_up), seats)
        ranks = cost_of_ranks(ranks_in(wishes, seats), wishes.ranks_so_far)
        unlisted = unlisted_in(wishes, seats)
        return State(line_up, seats, (faults, int(unlisted.sum()), int(ranks.sum())))

    def _energy(self, state: State) -> int:
        faults, unlisted, ranks = state.cost
        return ranks + self._seater.price_of_unlisted * (unlisted + 4 * faults)

    def _any(self, runs: list[int]) -> int:
        return runs[self._random.randint(len(runs))]
