"""Reasons why no plan can exist that need no search. `impossibilities` lists them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from mnemo.model.event.facts import Span
from mnemo.model.event.plan import Finding
from mnemo.planner.solver.availability import union
from mnemo.planner.solver.causes import collisions, loads, placing, seats
from mnemo.planner.solver.causes.lost_time import behind, is_another_event_in_the_way, lost_time
from mnemo.planner.solver.problem import Problem

_TIGHT = 0.75


def impossibilities(problem: Problem) -> list[Finding]:
    """Return the first kind of cause that rules out every plan, the most precise kinds first."""
    for kind in (
        loads.too_long_to_lead,
        placing.unplaceable,
        seats.in_parts,
        seats.for_pinned_people,
        seats.in_rounds,
        seats.for_each_person,
        collisions.groups_at_once,
        collisions.fixed_sessions,
        collisions.not_side_by_side,
        collisions.before_pins,
        _overload,
        loads.in_tracks,
        loads.daily_limits,
        loads.in_rooms,
        collisions.in_chains,
    ):
        if causes := list(dict.fromkeys(kind(problem))):
            # Only the first few reasons are shown, and these are the ones that can be acted on.
            return [*causes[:4], *behind(problem, causes), *causes[4:]]
    return []


def tightest(problem: Problem) -> list[Finding]:
    """Return the likeliest causes, when only a search could tell that nothing fits.

    Every load fits by then, so the heaviest is a guess, left out if another event is in the way.
    """
    hours = list(problem.longest_hours.values())
    lost = lost_time(problem, dict.fromkeys(problem.situation.facts.resources, hours))
    _, busiest = max(loads.in_lanes(problem), key=lambda load: load[0], default=(0, None))
    if busiest is None or any(is_another_event_in_the_way(problem, cause) for cause in lost):
        return lost
    figures = dict(busiest.figures)
    return [*lost, busiest] if int(figures["needs"]) >= _TIGHT * int(figures["has"]) else lost


def earliest_finish(problem: Problem, unit: int) -> int | None:
    """Return a lower bound on the end of the last session.

    No plan ends before its sessions could, packed into their rooms' free time in `unit`s.

    The solver is slow to see this for itself when the rooms are interchangeable.
    """
    gap = problem.situation.facts.brief.transition_minutes
    tasks = [t for t in problem.tasks if not (t.optional or t.activity.is_break) and t.is_possible]
    tasks = [task for task in tasks if task.rooms[0].key and task.shortest == task.minutes]
    if not tasks:
        return None
    lengths = {task: -(-(task.minutes + gap) // unit) * unit for task in tasks}
    padding = max(length - task.minutes for task, length in lengths.items())
    windows = defaultdict[str | None, set[Span]](set)
    for room in (room for task in tasks for room in task.rooms):
        windows[room.key].update(Span(start, end + padding) for start, end in room.windows)
    free = [span for spans in windows.values() for span in union(spans)]
    origin = min(span.start for span in problem.hours.values())

    def fits_by(finish: int) -> bool:
        """Whether the sessions fit by then, in the whole grid steps of each free stretch."""
        steps = (
            (min(end, finish + padding) - origin) // unit + (origin - start) // unit
            for start, end in free
        )
        return unit * sum(max(0, each) for each in steps) >= sum(lengths.values())

    finishes = range(origin, max(end for _, end in free) + 1)
    first = bisect_left(finishes, True, key=fits_by)
    return finishes[first] if first < len(finishes) else None


def _overload(problem: Problem) -> Iterator[Finding]:
    yield from [found for excess, found in loads.in_lanes(problem) if excess > 0][:1]
