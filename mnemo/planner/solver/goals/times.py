"""The goals about days and hours."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ortools.sat.python.cp_model import CpModel, Domain

from mnemo.planner.solver.agenda import LONG_STRETCH, Agenda, is_staggered
from mnemo.planner.solver.packing import fills_a_room
from mnemo.planner.solver.tasks import Task
from mnemo.planner.solver.variables import Sum, TaskVars, Timetable
from mnemo.planner.solver.workload import duties_by_person, minutes_in_a_row


def out_of_order(timetable: Timetable, agenda: Agenda) -> Sum:
    """Count the pairs of sessions that take place in the opposite order to the list's."""
    model, total = timetable.model, list[Sum]()
    # A round counts once, whichever of its runs take place.
    sessions = list({e.task.wanted.round or e.task.id: e for e in timetable.placed}.values())
    for first, second in _open_pairs(sessions):
        one, other = first.task, second.task
        if one.latest < other.earliest or not agenda.precedes(one, other):
            continue
        when = [each.present for each in (first, second) if not each.task.wanted.round]
        conditions = [when]
        if agenda.binds_within_a_day(one, other):
            days = (date for date in one.starts if date in other.starts)
            conditions = [
                [*when, timetable.is_on(first, date), timetable.is_on(second, date)]
                for date in days
            ]
        if conditions:
            total.append(swapped := model.new_bool_var(""))
            for condition in conditions:
                model.add(first.end <= second.start).only_enforce_if([~swapped, *condition])
    return sum(total)


def idle_days(timetable: Timetable, agenda: Agenda) -> Sum:
    """Count the days with nothing of their own, beyond those for which there is nothing."""
    if not (loads := _loads(timetable, agenda)):
        return 0
    model = timetable.model
    idle = [model.new_bool_var("") for _ in loads]
    for is_idle, load in zip(idle, loads.values(), strict=True):
        model.add(load >= 1).only_enforce_if(~is_idle)
    unavoidable = max(0, len(loads) - sum(bool(agenda.load(e.task)) for e in timetable.placed))
    beyond = model.new_int_var(0, len(loads), "")
    model.add(beyond >= sum(idle) - unavoidable)
    return beyond


def uneven_minutes(timetable: Timetable, agenda: Agenda) -> Sum:
    return minutes_outside(timetable.model, _loads(timetable, agenda), agenda.shares)


def minutes_outside(model: CpModel, loads: dict[str, Sum], shares: dict[str, range]) -> Sum:
    """Sum the minutes by which each day's load is above or below an even one."""
    total: Sum = 0
    for date, load in loads.items():
        off = model.new_int_var(0, sum(even.stop for even in shares.values()), "")
        model.add(off >= shares[date].start - load)
        model.add(off >= load - shares[date][-1])
        total += off
    return total


def staggered_starts(timetable: Timetable) -> Sum:
    """Count the sessions that start while another of a like length is under way."""
    model, unit = timetable.model, timetable.unit
    parallel = [
        each
        for each in timetable.placed
        if each.task.activity.audience in ("open", "each_group") and not each.task.activity.is_break
    ]
    during = defaultdict(list)
    for running, starting in _open_pairs(parallel):
        one, other = running.task, starting.task
        is_possible = one.minutes > unit and _may_start_during(one, other)
        if is_possible and is_staggered(one.minutes, other.minutes, timetable.gap):
            during[starting].append(running)
    total: Sum = 0
    for starting, others in during.items():
        staggered = model.new_bool_var("")
        for running in others:
            clear = Domain(1, (running.task.minutes - 1) // unit).complement()
            apart = model.add_linear_expression_in_domain(starting.tick - running.tick, clear)
            apart.only_enforce_if([~staggered, starting.present, running.present])
        total += staggered
    return total


def long_stretches(timetable: Timetable) -> Sum:
    """Count the sessions that keep someone leading for over four hours without a pause."""
    model, total = timetable.model, list[Sum]()
    for key, duties in duties_by_person(timetable).items():
        if all(duty.placed.task.is_decided for duty in duties):
            continue
        for duty, worked in minutes_in_a_row(timetable, key, duties, LONG_STRETCH).items():
            total.append(too_long := model.new_bool_var(""))
            most = max(LONG_STRETCH, duty.placed.task.minutes)
            model.add(worked <= most).only_enforce_if([duty.when, ~too_long])
    return sum(total)


def finish(timetable: Timetable) -> Sum:
    """Return when the last session ends, and tell the solver how much the last day can hold."""
    model, unit, gap = timetable.model, timetable.unit, timetable.gap
    date, hours = max(timetable.problem.hours.items())
    last = [each for each in timetable.placed if date in each.task.starts]
    last = [each for each in last if fills_a_room(each.task)]
    if any(len(each.task.starts) > 1 for each in last):
        steps = {each: -(-(each.task.minutes + gap) // unit) for each in last}
        spare = max(n * unit - each.task.minutes for each, n in steps.items())
        rooms = {room.key for each in last for room in each.rooms}
        used, is_used = model.new_int_var(0, sum(steps.values()), ""), model.new_bool_var("")
        model.add(len(rooms) * used >= sum(n * timetable.is_on(e, date) for e, n in steps.items()))
        model.add(used == 0).only_enforce_if(~is_used)
        ends = hours.start - timetable.origin + used * unit - spare
        model.add(timetable.finish >= ends).only_enforce_if(is_used)
    return timetable.finish


def talks_out_of_order(timetable: Timetable) -> Sum:
    """Count the talks that come before the one listed just above them in their track."""
    tracks, total = defaultdict(list), list[Sum]()
    for each in timetable.placed:
        if each.task.activity.track and each.task.activity.audience == "open":
            tracks[each.task.activity.track, each.task.wanted.date].append(each)
    for first, second in (pair for talks in tracks.values() for pair in pairwise(talks)):
        if not (first.task.has_one_start and second.task.has_one_start):
            total.append(swapped := timetable.model.new_bool_var(""))
            timetable.model.add(first.tick <= second.tick).only_enforce_if(~swapped)
    return sum(total)


def lateness(timetable: Timetable, agenda: Agenda) -> Sum:
    """Sum how long sessions wait, or how far from its usual time a break is that has one."""
    model, unit, total = timetable.model, timetable.unit, list[Sum]()
    for each in (each for each in timetable.placed if not each.task.has_one_start):
        if (usual := agenda.usual_start(each.task)) is not None:
            off = model.new_int_var(0, timetable.horizon, "")
            model.add_abs_equality(off, each.tick - (usual - timetable.origin) // unit)
            total.append(len(timetable.placed) * off)
        else:
            total.append(each.tick - (each.task.earliest - timetable.origin) // unit)
    return sum(total)


def _open_pairs(placed: list[TaskVars]) -> Iterator[tuple[TaskVars, TaskVars]]:
    """Yield the ordered pairs of tasks of which at least one can move."""
    movable = [each for each in placed if not each.task.has_one_start]
    for one in placed:
        others = movable if one.task.has_one_start else placed
        yield from ((one, other) for other in others if other is not one)


def _may_start_during(one: Task, other: Task) -> bool:
    if other.latest <= one.earliest or other.earliest >= one.latest + one.minutes:
        return False
    same_group = one.wanted.group and one.wanted.group == other.wanted.group
    return not (same_group or one.excludes(other.activity) or one.holds & other.holds)


def _loads(timetable: Timetable, agenda: Agenda) -> dict[str, Sum]:
    """Return the minutes of each day's own sessions, or nothing if no session has a choice."""
    shared_out = [each for each in timetable.placed if agenda.load(each.task)]
    if all(len(each.task.starts) == 1 for each in shared_out):
        return {}
    loads: dict[str, Sum] = dict.fromkeys(agenda.shares, timetable.true * 0)
    for each in shared_out:
        for date in filter(loads.__contains__, each.task.starts):
            loads[date] += each.task.minutes * timetable.is_on(each, date)
    return loads
