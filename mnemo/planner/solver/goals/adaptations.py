"""What each strategy takes beyond the brief."""

from mnemo.planner.solver.people.groups import EVERYONE
from mnemo.planner.solver.variables import Sum, Timetable


def plenaries_cancelled(timetable: Timetable) -> Sum:
    """Count the sessions for everyone that give way in a programme of talks, as a keynote."""
    tasks = [task for task in timetable.tasks if task.id in timetable.cancelled]
    if not any(task.activity.audience == "open" for task in tasks):
        return 0
    return sum(timetable.cancelled[task.id] for task in tasks if task.activity.audience == "all")


def cancelled(timetable: Timetable) -> Sum:
    return sum(timetable.cancelled.values())


def places_cancelled(timetable: Timetable) -> Sum:
    tasks = [task for task in timetable.tasks if task.id in timetable.cancelled]
    if len({task.size for task in tasks}) < 2:
        return 0
    return sum(task.size * timetable.cancelled[task.id] for task in tasks)


def extra_minutes(timetable: Timetable) -> Sum:
    return sum(day.minutes for day in timetable.overtime.values())


def dropped(timetable: Timetable) -> Sum:
    return sum(timetable.dropped.values())


def trimmed_minutes(timetable: Timetable) -> Sum:
    return sum(each.task.minutes - each.minutes for each in timetable.placed)


def waiting(timetable: Timetable) -> Sum:
    return len(timetable.problem.crowd.of(EVERYONE)) - timetable.admitted[EVERYONE]


def extra_parts(timetable: Timetable) -> Sum:
    return sum(each.present for each in timetable.placed if each.task.id != each.task.wanted.id)
