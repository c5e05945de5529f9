"""The constraints on one task alone, one function each. `with_domains` lists them.

They narrow a task's times, rooms and leaders before any search.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.plan import Slot
from mnemo.planner.solver.availability import UNLIMITED, overlap, without
from mnemo.planner.solver.tasks import Alternative, Task

if TYPE_CHECKING:
    from mnemo.planner.solver.problem import Problem

Windows = dict[str, list[Span]]

_FOREVER = 2**50


def with_domains(problem: Problem, task: Task) -> Task:
    """Return the task with the times, rooms and leaders that it can have."""
    windows = day_hours(problem, task)
    for constraint in (
        activity_window,
        not_in_the_past,
        after_unfinished_sessions,
        before_next_round,
        people_not_booked,
        needed_resources_free,
    ):
        windows = constraint(problem, task, windows)
    grids = {date: start_grid(problem, task, date) for date, spans in windows.items() if spans}
    starts = {date: grid for date, grid in grids.items() if grid}
    task = replace(task, starts=starts, windows=[span for date in starts for span in windows[date]])
    return replace(
        task,
        rooms=_usable(task, rooms_large_enough(problem, task)),
        leaders=_usable(task, allowed_leaders(problem, task)),
    )


def day_hours(problem: Problem, task: Task) -> Windows:
    """Return the hours of each day on which the task may take place."""
    required = {task.wanted.date, task.activity.within.date} - {None}
    return {date: [hours] for date, hours in problem.longest_hours.items() if required <= {date}}


def activity_window(problem: Problem, task: Task, windows: Windows) -> Windows:
    """A task lies in its activity's `within`. A break may overrun by the day's delays."""
    facts, within = problem.situation.facts, task.activity.within
    if not (within.start or within.end):
        return windows

    def allowed(date: str) -> Span:
        day, zone = facts.days[date], facts.brief.timezone
        grace = problem.situation.lateness(date) if task.activity.is_break else 0
        return Span(
            day.at(within.start, zone) if within.start else -_FOREVER,
            day.at(within.end, zone) + grace if within.end else _FOREVER,
        )

    return {date: overlap(spans, [allowed(date)]) for date, spans in windows.items()}


def not_in_the_past(problem: Problem, task: Task, windows: Windows) -> Windows:
    earliest = problem.situation.earliest_start(task.id, task.wanted)
    is_ahead = earliest <= next(iter(problem.hours.values())).start
    return windows if is_ahead else _within(windows, [Span(earliest, _FOREVER)])


def after_unfinished_sessions(problem: Problem, task: Task, windows: Windows) -> Windows:
    """A task waits for the sessions that have begun, if it follows them or shares their people."""
    facts, wanted, activity = problem.situation.facts, task.wanted, task.activity
    for slot in problem.unfinished:
        other = facts.activities.get(slot.activity)
        if wanted.round in problem.rounds_filled_by(slot) and other and not task.excludes(other):
            continue  # its people are in no other run of that round
        other_group = wanted.group and slot.group and wanted.group != slot.group
        same_people = activity.audience != "open" and slot.people and not other_group
        for_all = "all" in (activity.audience, other and other.audience)
        if for_all or same_people or slot.occurrence == wanted.id:
            windows = _within(windows, [Span(_after_changeover(facts, slot, activity), _FOREVER)])
        elif (other and task.excludes(other)) or (
            slot.activity in problem.predecessors(activity) and not other_group
        ):
            windows = _within(windows, [Span(slot.ends, _FOREVER)])
    return windows


def before_next_round(problem: Problem, task: Task, windows: Windows) -> Windows:
    """A run ends a changeover before the first round that it does not fill."""
    facts, number = problem.situation.facts, task.wanted.round
    last = number and facts.rounds_taken(task.activity, number)[-1]
    if not last or last >= len(facts.round_starts):
        return windows
    latest = facts.round_starts[last] - facts.brief.transition_minutes
    return _within(windows, [Span(-_FOREVER, latest)])


def people_not_booked(problem: Problem, task: Task, windows: Windows) -> Windows:
    """A task avoids the times at which another event has someone who may be in it."""
    taken = problem.situation.facts.people_taken
    if not taken or task.activity.audience == "open":
        return windows
    people = problem.crowd.of(task.wanted.group)
    booked = [each.with_gaps for each in taken if not each.people.isdisjoint(people)]
    return {date: without(spans, booked) for date, spans in windows.items()}


def needed_resources_free(problem: Problem, task: Task, windows: Windows) -> Windows:
    for key in task.needs:
        windows = _within(windows, _free(problem, key, task.activity))
    return windows


def start_grid(problem: Problem, task: Task, date: str) -> range:
    """Return the starts allowed on a day: its grid, or the time of a round or a pin."""
    facts, pin = problem.situation.facts, problem.situation.facts.pins.get(task.id)
    start, end = problem.longest_hours[date]
    grid = range(start, end, facts.brief.step_minutes)
    fixed = {facts.round_starts[task.wanted.round - 1]} if task.wanted.round else set()
    if pin and pin.start:
        pinned = facts.moment(pin.date or date, pin.start) + problem.grants.minutes_past(pin)
        late = problem.situation.may_be_pushed(task.id) if "shift" in problem.relaxations else 0
        if late and not fixed and start <= pinned < end:
            return range(pinned, min(end, pinned + late + grid.step), grid.step)
        fixed.add(pinned)
    if fixed:
        only = min(fixed)
        return range(only, only + (len(fixed) == 1 and start <= only < end))
    if pin and pin.date and pin.date != date:
        after_midnight = [m for m in grid if facts.local(m).startswith(pin.date)]
        is_own_day = pin.date in facts.days
        return grid[len(grid) - len(after_midnight) :] if not is_own_day else range(0)
    return grid


def allowed_rooms(facts: Facts, id_: str, activity: Activity) -> list[str | None]:
    """Return the rooms that a pin, `rooms` and `room_tags` allow. None stands for no room."""
    if (pin := facts.pins.get(id_)) and pin.room:
        return [pin.room]
    rooms = [key for key, each in facts.resources.items() if each.kind == "room"]
    unspecified = activity.rooms is None and not activity.room_tags
    if activity.rooms == [] or (unspecified and (activity.is_break or not rooms)):
        return [None]
    tags = set(activity.room_tags)
    named = dict.fromkeys(activity.rooms or rooms)
    return [key for key in named if tags <= set(facts.resources[key].tags)]


def rooms_large_enough(problem: Problem, task: Task) -> Iterator[Alternative]:
    """Yield each allowed room at each of its sizes that can hold the task."""
    facts, activity = problem.situation.facts, task.activity
    most = min(task.size, activity.max_size or UNLIMITED)
    fewest = min(1, most) if task.flexible else task.size
    if task.wanted.round:
        fewest = max(1, activity.min_size)
    for key, second_choice in rooms_on_site_or_online(facts, task):
        sizes = [size for _, size in problem.availability.sizes(key)] if key else [UNLIMITED]
        unseated = task.remote
        if _is_online(facts, key) and activity.audience != "open":
            sizes, unseated = [min(size, task.remote) for size in sizes], 0
        for seats in sorted({min(size + unseated, most) for size in sizes}, reverse=True):
            if seats >= fewest:
                chairs = max(0, seats - unseated)
                windows = _free(problem, key, activity, chairs) if key else task.windows
                yield Alternative(key, seats, second_choice, windows)


def rooms_on_site_or_online(facts: Facts, task: Task) -> list[tuple[str | None, bool]]:
    """Return the allowed rooms that suit the task's people, and whether each is a second choice."""
    activity, pin = task.activity, facts.pins.get(task.id)
    rooms = allowed_rooms(facts, task.id, activity)
    online = [key for key in rooms if _is_online(facts, key)]
    on_site = [key for key in rooms if key not in online]
    if activity.audience == "open":
        suited, fallback = rooms if activity.rooms or (pin and pin.room) else on_site, []
    elif online and (0 < task.size <= task.remote or not on_site):
        suited, fallback = online, on_site
    else:
        # Who is in a run is not known yet, and they may all be remote.
        suited, fallback = on_site, online if task.wanted.round and task.remote else []
    preferred = suited[:1] if activity.rooms else suited
    return [(key, key not in preferred) for key in (*suited, *fallback)]


def allowed_leaders(problem: Problem, task: Task) -> Iterator[Alternative]:
    for index, key in enumerate(task.led_by):
        yield Alternative(key, UNLIMITED, index > 0, _free(problem, key, task.activity))


def _is_online(facts: Facts, key: str | None) -> bool:
    return key is not None and facts.resources[key].online


def _usable(task: Task, alternatives: Iterator[Alternative]) -> list[Alternative]:
    narrowed = (each._replace(windows=overlap(task.windows, each.windows)) for each in alternatives)
    return [each for each in narrowed if task.first_start(each.windows) is not None]


def _within(windows: Windows, allowed: list[Span]) -> Windows:
    return {date: overlap(spans, allowed) for date, spans in windows.items()}


def _free(problem: Problem, key: str, activity: Activity, seats: int = 0) -> list[Span]:
    """Return when a resource is available and no longer held by a session that has begun."""
    facts, free = problem.situation.facts, problem.availability.free(key, seats)
    same_as = facts.same_as
    holding = (slot for slot in problem.unfinished if same_as(key) in map(same_as, slot.resources))
    held = [_after_changeover(facts, slot, activity) for slot in holding]
    return overlap(free, [Span(max(held), _FOREVER)]) if held else free


def _after_changeover(facts: Facts, slot: Slot, activity: Activity) -> int:
    beside_a_break = slot.is_break or activity.is_break
    return slot.ends + (0 if beside_a_break else facts.brief.transition_minutes)
