"""What a task is certain to ask for, whatever the search decides."""

from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task


def due(problem: Problem) -> list[Task]:
    """Return the tasks that must take place, and could alone."""
    return [task for task in problem.tasks if not task.optional and task.is_possible]


def certain(task: Task) -> list[str]:
    """Return the resources that a task uses in every plan."""
    choices = ({each.key for each in own} for own in (task.rooms, task.leaders))
    sole = [key for keys in choices if len(keys) == 1 for key in keys if key]
    return list(dict.fromkeys((*sole, *task.needs)))


def pinned_start(problem: Problem, task: Task) -> int | None:
    """Return when a pin starts a task, if it gives a time and the day is known."""
    facts, pin = problem.situation.facts, problem.situation.facts.pins.get(task.id)
    if pin is None or pin.start is None:
        return None
    only_day = min(facts.days) if len(facts.days) == 1 else None
    date = pin.date or task.wanted.date or task.activity.within.date or only_day
    return facts.moment(date, pin.start) + problem.grants.minutes_past(pin) if date else None
