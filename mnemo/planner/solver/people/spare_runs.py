"""Runs that nobody who attends needs, opened for those who wait."""

import numpy as np

from mnemo.planner.solver.people.line_up import Stage
from mnemo.planner.solver.people.wishes import Wishes
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Placement
from mnemo.planner.solver.timetabling import Placements, slots_of


def with_spare_runs(problem: Problem, placements: Placements) -> Placements:
    """Add to a first plan the runs that one person can fill, as far as rooms and staff are free.

    Those that stay empty are left out of the plan.
    """
    if problem.is_repair or not problem.crowd.waiting:
        return placements
    tasks = [task for task in problem.tasks if task.wanted.round and task.is_possible]
    runs, slots = [task.wanted for task in tasks], slots_of(problem, placements)
    wishes = Wishes(
        problem.situation, problem.crowd.waiting, runs, problem.open_rounds, afresh=True
    )
    stage, more = Stage(problem, wishes, tasks, slots), dict(placements)
    line_up = stage.line_up_of(slots)
    demand = wishes.seniority @ (wishes.listed / np.maximum(1, wishes.ranks))
    for run in sorted(range(len(tasks)), key=lambda run: -demand[wishes.activity[run]]):
        if run in line_up or stage.fewest(run) or not (own := stage.free_setting(line_up, run)):
            continue
        line_up[run], task = own, tasks[run]
        more[task.id] = Placement(task.earliest, task.minutes, own.room, own.leader)
    return more
