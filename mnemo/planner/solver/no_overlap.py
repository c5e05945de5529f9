"""The constraint that nothing and nobody is in two sessions at once."""

from collections import defaultdict
from itertools import combinations, product

from ortools.sat.python.cp_model import IntervalVar, IntVar

from mnemo.planner.solver.tasks import Task
from mnemo.planner.solver.variables import TaskVars, Timetable, by_activity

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
        needed = dict.fromkeys(map(same_as, task.needs))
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


def never_side_by_side(timetable: Timetable) -> None:
    """Two activities do not overlap if they share a track, or one has the other in `not_with`."""
    of_activity = by_activity(timetable.placed)
    rivals: dict[object, list[list[TaskVars]]] = defaultdict(list)
    for id_, own in of_activity.items():
        activity = own[0].task.activity
        if activity.track:
            rivals[activity.track].append(own)
        for other in activity.not_with:
            if other != id_ and other in of_activity:
                rivals[frozenset((id_, other))] = [own, of_activity[other]]

    for activities in rivals.values():
        # The sessions of one activity may run side by side, so a lane takes only one of them.
        in_groups = [own for own in activities if _may_overlap_itself(timetable, own[0].task)]
        alone = [each for own in activities if own not in in_groups for each in own]
        lanes = [[*alone, each] for own in in_groups for each in own] or [alone]
        pairs = (pair for two in combinations(in_groups, 2) for pair in product(*two))
        for lane in (*lanes, *(pair for pair in pairs if pair[0].task.shares_a_day(pair[1].task))):
            timetable.model.add_no_overlap(
                [_interval(timetable, each, each.present, 0, 0) for each in lane]
            )


def _may_overlap_itself(timetable: Timetable, task: Task) -> bool:
    facts, (_, activity, group, number, _) = timetable.problem.situation.facts, task.wanted
    if not number:
        return group is not None
    return any(len(facts.rounds_taken(activity, n)) > 1 for n in timetable.problem.open_rounds)


def _one_at_a_time(timetable: Timetable, lane: Lane) -> None:
    movable = sum(not each.task.is_decided for each, _ in lane)
    timetable.longest_lane = max(timetable.longest_lane, movable)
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
