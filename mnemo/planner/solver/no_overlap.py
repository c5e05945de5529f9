"""The constraint that nothing and nobody is in two sessions at once."""

from collections import defaultdict

from ortools.sat.python.cp_model import IntervalVar, IntVar

from mnemo.planner.solver.variables import TaskVars, Timetable

Lane = list[tuple[TaskVars, IntVar]]


def no_overlap(timetable: Timetable) -> None:
    """Each room, person and group has one session at a time, with a changeover between two.

    Each has a lane: the tasks that may occupy it. A session for everyone is in every lane.
    """
    plenary: Lane = []
    lanes: dict[object, Lane] = defaultdict(list)
    runs: Lane = []
    same_as = timetable.problem.situation.facts.same_as
    for each in timetable.placed:
        task, whole = each.task, (each, each.present)
        if task.activity.audience == "all":
            plenary.append(whole)
            continue
        if task.wanted.group:
            lanes["group", task.wanted.group].append(whole)
        if task.wanted.round:
            runs.append(whole)
        # With no room and no group, nothing else would keep it clear of those sessions.
        in_parts = task.flexible and not task.wanted.round
        if not task.wanted.group and (in_parts or task.rooms[0].key is None):
            lanes["alone", task.wanted.id].append(whole)
        needed = dict.fromkeys(map(same_as, task.activity.needs))
        for key in needed:
            lanes[key].append(whole)
        for used in (*each.rooms, *each.leaders):
            if used.key and same_as(used.key) not in needed:
                lanes[same_as(used.key)].append((each, used.chosen))

    resources = timetable.problem.situation.facts.resources
    for name, lane in (lanes or {"": []}).items():
        is_staff = isinstance(name, str) and name in resources and resources[name].kind != "room"
        if len(lane) > 1 or not is_staff:
            _one_at_a_time(timetable, lane + plenary)
        for run in runs if isinstance(name, tuple) and name[0] == "group" else ():
            _one_at_a_time(timetable, [*lane, run])


def _one_at_a_time(timetable: Timetable, lane: Lane) -> None:
    # A session is padded with its changeover. A break gives up as much at its start, so that
    # it may follow a session at once; only a break too short for that needs a second look.
    work = [(each, when) for each, when in lane if not each.task.activity.is_break]
    breaks = [(each, when) for each, when in lane if each.task.activity.is_break]
    long = [(each, when) for each, when in breaks if each.task.shortest > timetable.gap]
    closing = timetable.model.new_fixed_size_interval_var(
        timetable.finish + timetable.gap, timetable.horizon, ""
    )
    timetable.model.add_no_overlap(
        [
            *(_interval(timetable, each, when, 0, timetable.gap) for each, when in work),
            *(_interval(timetable, each, when, timetable.gap, 0) for each, when in long),
            closing,
        ]
    )
    exact = lane if len(long) < len(breaks) else breaks
    if timetable.gap and len(exact) > 1:
        timetable.model.add_no_overlap(
            [_interval(timetable, each, when, 0, 0) for each, when in exact]
        )


def _interval(
    timetable: Timetable, placed: TaskVars, when: IntVar, skip: int, pad: int
) -> IntervalVar:
    size = placed.minutes - skip + pad
    return timetable.model.new_optional_interval_var(
        placed.start + skip, size, placed.end + pad, when, ""
    )
