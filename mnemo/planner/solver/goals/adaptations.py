"""What each strategy takes beyond the brief."""

from mnemo.planner.solver.people.groups import EVERYONE
from mnemo.planner.solver.variables import Sum, Timetable


def cancelled(timetable: Timetable) -> Sum:
    return sum(timetable.cancelled.values())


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
