"""Line-ups to start from: runs are opened by demand, each in the round that needs it most."""

import numpy as np
from numpy.typing import NDArray

from mnemo.planner.solver.people.line_up import LineUp, Stage
from mnemo.planner.solver.people.wishes import Wishes

Shares = NDArray[np.float64]


def first_line_ups(stage: Stage, wishes: Wishes, start: LineUp) -> tuple[LineUp, LineUp]:
    """Return one that evens out the rounds' seats, and one that evens out those that each wants."""
    rounds = len(wishes.rounds)
    keen = wishes.listed / np.maximum(1, wishes.ranks - rounds + 1) ** 2
    demand = (keen * rounds / np.maximum(1, keen.sum(axis=1, keepdims=True))).sum(axis=0)
    turns = sorted(
        (-demand[wishes.activity[run]] / (own.index(run) + 1), run)
        for run, own in enumerate(stage.siblings)
    )
    order, tastes = [run for _, run in turns], wishes.listed / np.sqrt(np.maximum(1, wishes.ranks))
    shares = tastes / np.maximum(1e-9, tastes.sum(axis=0))
    alike = np.ones((1, shares.shape[1]))
    return _opened(stage, wishes, start, order, alike), _opened(stage, wishes, start, order, shares)


def _opened(
    stage: Stage, wishes: Wishes, start: LineUp, order: list[int], shares: Shares
) -> LineUp:
    """Open each activity where those who share its seats have the fewest others so far."""
    line_up, everyone = dict(start), len(wishes.people)
    seats, needed = np.zeros((len(shares), len(wishes.rounds))), np.zeros(len(wishes.rounds))
    for turn in order:
        if not (closed := [run for run in stage.siblings[turn] if run not in line_up]):
            continue
        share = shares[:, wishes.activity[turn]]
        plenty = (share[:, None] * seats).sum(axis=0)
        for run in sorted(closed, key=lambda run: plenty[wishes.fills[run]].mean()):
            setting, own = stage.free_setting(line_up, run), wishes.fills[run]
            if setting and needed[own].max() + stage.fewest(run) <= everyone:
                line_up[run] = setting
                seats[:, own] += share[:, None] * min(everyone, setting.places.most)
                needed[own] += stage.fewest(run)
                break
    return line_up
