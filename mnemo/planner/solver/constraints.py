"""The hard constraints of a timetable, one function each. `build_timetable` lists them.

Those that only narrow one task's times, rooms or leaders are applied earlier, in `domains`. The
order in which constraints are added decides which of several best plans is found.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from ortools.sat.python.cp_model import Domain, IntVar, LiteralT

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Span
from mnemo.planner.solver.no_overlap import never_side_by_side, no_overlap
from mnemo.planner.solver.people.groups import EVERYONE
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.room_time import RoomTime, by_rooms, is_skippable
from mnemo.planner.solver.tasks import Task
from mnemo.planner.solver.variables import Choice, Sum, TaskVars, Timetable, by_activity
from mnemo.planner.solver.workload import daily_limit, limit_in_a_row


class Session(NamedTuple):
    """A session outside the rounds: its first task, its parts, and whether it takes place."""

    task: Task
    parts: list[TaskVars]
    held: IntVar


def build_timetable(problem: Problem, tasks: list[Task]) -> Timetable:
    """Create the variables for `tasks`, and add every hard constraint."""
    timetable = Timetable(problem, tasks)
    someone_admitted(timetable)
    for each in timetable.placed:
        duration(timetable, each)
        for choices in (each.rooms, each.leaders):
            one_alternative(timetable, each, choices)
            alternative_available(timetable, each, choices)
        room_capacity(timetable, each)
    makespan(timetable)
    day_extensions(timetable)

    for session in _sessions(timetable):
        held_unless_excused(timetable, session)
        parts_in_sequence(timetable, session)
        parts_seat_everyone(timetable, session)

    # Runs of a given size were chosen together with their people, and need no counting.
    runs = [each for each in timetable.placed if each.task.wanted.round and each.task.flexible]
    min_size(timetable, runs)
    if not any(task.wanted.round and not task.flexible for task in tasks):
        one_place_per_round(timetable, runs)
    for own in by_activity(runs).values():
        activity = own[0].task.activity
        max_runs(timetable, activity, own)
        activity_taken_once(timetable, own)
        required_tags(timetable, activity, own)

    precedence(timetable)
    groups_start_together(timetable)
    no_overlap(timetable)
    never_side_by_side(timetable)
    daily_limit(timetable)
    limit_in_a_row(timetable)
    rooms_have_time(timetable)
    return timetable


def someone_admitted(timetable: Timetable) -> None:
    """A waiting list never takes everyone."""
    if "limit" in timetable.problem.relaxations:
        fewest = min(1, len(timetable.problem.crowd.of(EVERYONE)))
        timetable.model.add(timetable.admitted[EVERYONE] >= fewest)


def duration(timetable: Timetable, each: TaskVars) -> None:
    if each.task.may_be_shortened:
        timetable.model.add(each.end == each.start + each.minutes)


def one_alternative(timetable: Timetable, each: TaskVars, choices: list[Choice]) -> None:
    """A task that takes place has exactly one of its rooms, and one of its leaders."""
    if len(choices) > 1:
        timetable.model.add_exactly_one([*(choice.chosen for choice in choices), ~each.present])


def alternative_available(timetable: Timetable, each: TaskVars, choices: list[Choice]) -> None:
    """A task lies within one window of the room or leader that it uses."""
    model, origin, shortest = timetable.model, timetable.origin, each.task.shortest
    for alternative, chosen, starts_in in choices:
        fitting = each.task.fitting(alternative.windows)
        starts = Domain.from_intervals([[a - origin, b - shortest - origin] for a, b in fitting])
        model.add_linear_expression_in_domain(each.start, starts).only_enforce_if(chosen)
        for span, there in starts_in.items():
            _true_if_starts_in(timetable, there, each, span)
            model.add(each.end <= span.end - origin).only_enforce_if([chosen, there])


def room_capacity(timetable: Timetable, each: TaskVars) -> None:
    """A task of variable size fits its room. Any other has only rooms that are large enough."""
    if each.task.flexible:
        seats = sum(room.alternative.seats * room.chosen for room in each.rooms)
        timetable.model.add(each.size <= seats)


def makespan(timetable: Timetable) -> None:
    """No task ends after `finish`."""
    for each in timetable.placed:
        timetable.model.add(timetable.finish >= each.end).only_enforce_if(each.present)


def day_extensions(timetable: Timetable) -> None:
    """A task ends by the end of its day, plus that day's overtime."""
    model, problem = timetable.model, timetable.problem
    for date, overtime in timetable.overtime.items():
        closes = problem.hours[date].end - timetable.origin + overtime.minutes
        for each in (each for each in timetable.placed if date in each.task.starts):
            when = [each.present]
            if (there := overtime.starts_that_day.get(each)) is not None:
                _true_if_starts_in(timetable, there, each, problem.longest_hours[date])
                when.append(there)
            model.add(each.end <= closes).only_enforce_if(when)
        if len(timetable.overtime) == 1:
            model.add(timetable.finish <= closes)


def held_unless_excused(timetable: Timetable, session: Session) -> None:
    """A session takes place, unless dropped, cancelled, or a daily break after the day's work."""
    activity, excuses = session.task.activity, []
    if (dropped := timetable.dropped.get(activity.id)) is not None:
        timetable.model.add_implication(dropped, ~session.held)
        excuses.append(dropped)
    if (cancelled := timetable.cancelled.get(session.task.id)) is not None:
        excuses.append(cancelled)
    if activity.daily and activity.is_break:
        excuses.append(_work_is_over_before(timetable, session.task))
    timetable.model.add_bool_or([session.held, *excuses])


def parts_in_sequence(timetable: Timetable, session: Session) -> None:
    for one, other in pairwise(session.parts):
        timetable.model.add_implication(other.present, one.present)
        timetable.model.add(other.start >= one.end).only_enforce_if(other.present)


def parts_seat_everyone(timetable: Timetable, session: Session) -> None:
    task, parts, held = session
    if task.flexible and parts:
        due: Sum = task.size
        if task.activity.audience != "open":
            served = len(timetable.problem.crowd.of(task.wanted.group)) - task.size
            due = timetable.admitted[task.wanted.group] - served
        timetable.model.add(sum(each.size for each in parts) >= due).only_enforce_if(held)


def min_size(timetable: Timetable, runs: list[TaskVars]) -> None:
    for each in runs:
        timetable.model.add(each.size >= max(1, each.task.activity.min_size) * each.present)


def one_place_per_round(timetable: Timetable, runs: list[TaskVars]) -> None:
    """Each round seats everyone admitted. This only counts: `seating` decides who goes where."""
    problem = timetable.problem
    facts, everyone = problem.situation.facts, set(problem.crowd.of(EVERYONE))
    filled = {e: facts.rounds_taken(e.task.activity, e.task.wanted.round or 0) for e in runs}
    for number in problem.open_rounds:
        going_on = (slot for slot in problem.unfinished if number in problem.rounds_filled_by(slot))
        seated: Sum = sum(each.size for each in runs if number in filled[each])
        seated += sum(len(everyone.intersection(slot.people)) for slot in going_on)
        timetable.model.add(timetable.true * 0 + seated == timetable.admitted[EVERYONE])


def max_runs(timetable: Timetable, activity: Activity, runs: list[TaskVars]) -> None:
    if activity.max_runs:
        settled = timetable.problem.situation.settled.values()
        left = max(0, activity.max_runs - sum(slot.activity == activity.id for slot in settled))
        timetable.model.add(sum(each.present for each in runs) <= left)


def activity_taken_once(timetable: Timetable, runs: list[TaskVars]) -> None:
    """An activity's runs together seat no more people than are admitted."""
    timetable.model.add(sum(each.size for each in runs) <= timetable.admitted[EVERYONE])


def required_tags(timetable: Timetable, activity: Activity, runs: list[TaskVars]) -> None:
    """An activity's runs together seat no more than have one of its tags, or are pinned there."""
    if tags := set(activity.only_tags):
        people, crowd = timetable.problem.situation.facts.people, timetable.problem.crowd
        pins = timetable.problem.situation.facts.pins
        pinned = {id_ for each in runs if each.task.id in pins for id_ in pins[each.task.id].people}
        eligible = sum(p in pinned or not tags.isdisjoint(people[p].tags) for p in crowd.of(None))
        timetable.model.add(sum(each.size for each in runs) <= eligible)


def precedence(timetable: Timetable) -> None:
    """A task starts once the activities in its `after` have ended, for its group and its day."""
    problem, of_activity = timetable.problem, by_activity(timetable.placed)
    for each in timetable.placed:
        group = each.task.wanted.group
        for id_ in problem.predecessors(each.task.activity):
            for first in of_activity.get(id_, ()):
                date = first.task.wanted.date
                other_group = group and first.task.wanted.group not in (None, group)
                if other_group or (date and date not in each.task.starts):
                    continue
                when = [each.present, first.present]
                when += [timetable.is_on(each, date)] if date else []
                timetable.model.add(each.start >= first.end).only_enforce_if(when)


def groups_start_together(timetable: Timetable) -> None:
    """The groups of a `simultaneous` activity have one start."""
    by_id = {each.task.id: each for each in timetable.placed}
    for ids in timetable.problem.meetings:
        for one, other in pairwise(by_id[id_] for id_ in ids if id_ in by_id):
            same = timetable.model.add(one.tick == other.tick)
            same.only_enforce_if([one.present, other.present])


def rooms_have_time(timetable: Timetable) -> None:
    """The sessions held fit their rooms' hours. This is implied, but proves how much must give."""
    model, problem = timetable.model, timetable.problem
    if problem.relaxations.isdisjoint(("cancel", "drop", "extend")):
        return
    present = {each.task: each.present for each in timetable.placed}
    for_everyone = [t for t in present if t.activity.audience == "all" and t.id == t.wanted.id]
    all_held: list[LiteralT] = [present[task] for task in for_everyone if not is_skippable(task)]
    ids = {task.activity.id for task in for_everyone}
    all_held += [~dropped for id_, dropped in timetable.dropped.items() if id_ in ids]
    for _, tasks in by_rooms(task for task in present if not task.wanted.round):
        time = RoomTime(problem, tasks, for_everyone)
        most = sum(map(time.taken_by, tasks))
        if lacking := max(
            0, most - sum(time.held(d, end) for d, (_, end) in problem.hours.items())
        ):
            has = sum(_room_minutes(timetable, time, date, lacking) for date in problem.hours)
            taken = sum(time.taken_by(task) * present[task] for task in tasks)
            model.add(timetable.true * 0 + taken <= has).only_enforce_if(all_held)


def _room_minutes(timetable: Timetable, time: RoomTime, date: str, lacking: int) -> Sum:
    """Return what some rooms hold on a day. Its overtime adds to that, up to what is `lacking`."""
    model, problem = timetable.model, timetable.problem
    opens, closes = problem.hours[date]
    usual = so_far = time.held(date, closes)
    lengths = (each.task.shortest for each in timetable.placed)
    step = gcd(timetable.unit, closes - opens, opens - timetable.origin, *lengths)
    total: Sum = usual
    for end in range(closes + step, problem.longest_hours[date].end + 1, step):
        if (gain := time.held(date, end) - so_far) > 0:
            reached = model.new_bool_var("")
            model.add(timetable.overtime[date].minutes >= end - closes).only_enforce_if(reached)
            total, so_far = total + gain * reached, so_far + gain
        if so_far - usual >= lacking:
            break
    return total


def _sessions(timetable: Timetable) -> Iterator[Session]:
    parts: dict[str, list[TaskVars]] = defaultdict(list)
    for each in timetable.placed:
        parts[each.task.wanted.id].append(each)
    firsts = {task.wanted.id: task for task in reversed(timetable.tasks)}
    for id_, task in firsts.items():
        if not task.wanted.round:
            own = parts[id_]
            has_a_place = own and own[0].task is task
            held = own[0].present if has_a_place else timetable.model.new_constant(0)
            yield Session(task, own, held)


def _true_if_starts_in(timetable: Timetable, flag: IntVar, each: TaskVars, span: Span) -> None:
    elsewhere = Domain(span.start - timetable.origin, span.end - 1 - timetable.origin).complement()
    timetable.model.add_linear_expression_in_domain(each.start, elsewhere).only_enforce_if(~flag)


def _work_is_over_before(timetable: Timetable, task: Task) -> IntVar:
    """Return a flag that can be true only if the day's work ends before the break's window."""
    model, problem, date = timetable.model, timetable.problem, task.wanted.date or ""
    situation, opens = problem.situation, problem.due_at(task.activity, date)
    over = model.new_bool_var("")
    if any(s.day == date and not s.is_break and s.ends > opens for s in situation.settled.values()):
        model.add(over == 0)
    late = Span(opens + 1 - timetable.origin, problem.longest_hours[date].end - timetable.origin)
    for each in timetable.placed if late.start <= late.end else ():
        if date in each.task.starts and not each.task.activity.is_break:
            early = model.add_linear_expression_in_domain(each.end, Domain(*late).complement())
            early.only_enforce_if([over, each.present])
    return over
