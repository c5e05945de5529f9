"""How much the rooms can hold, counted on the grid and around the sessions for everyone.

Counting shows at once that sessions do not fit, where a search would try each order of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import gcd

from mnemo.model.event.facts import Span
from mnemo.planner.solver.availability import overlap, union, without
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task


def by_rooms(tasks: Iterable[Task]) -> Iterator[tuple[frozenset[str], list[Task]]]:
    """Yield each task's rooms, the fewest first, with the parallel tasks that have no others."""
    alike = defaultdict[frozenset[str], list[Task]](list)
    for task in tasks:
        if task.rooms[0].key and task.activity.audience != "all" and not task.activity.is_break:
            alike[frozenset(room.key or "" for room in task.rooms)].append(task)
    for keys in sorted(alike, key=len):
        yield keys, [task for own, some in alike.items() if own <= keys for task in some]


def is_skippable(task: Task) -> bool:
    """Whether it is a daily break, which a day that ends before its window goes without."""
    return task.activity.daily and task.activity.is_break


class RoomTime:
    """The minutes that `tasks` take in their rooms, and the most that those rooms have for them.

    All of `for_everyone` are taken to be held, unless the day's work ends before one is due.
    """

    def __init__(self, problem: Problem, tasks: list[Task], for_everyone: list[Task]) -> None:
        brief, every = problem.situation.facts.brief, [*tasks, *for_everyone]
        self._problem, self._gap = problem, brief.transition_minutes
        grids = ((date, grid) for task in every for date, grid in task.starts.items())
        offsets = {grid.start - problem.hours[date].start for date, grid in grids}
        self._step = gcd(brief.step_minutes, *offsets)
        self._lot = gcd(*map(self.taken_by, tasks))
        # No changeover is needed before a break, or at the end of a room's free time.
        self._spare = max(self.taken_by(t) - t.shortest for t in every if not t.activity.is_break)
        self._on_day = defaultdict(list)
        for task in (task for task in for_everyone if len(task.starts) == 1):
            self._on_day[min(task.starts)].append(task)
        windows = defaultdict[str | None, set[Span]](set)
        for room in (room for task in tasks for room in task.rooms):
            windows[room.key].update(room.windows)
        self._free = [union(spans) for spans in windows.values()]

    def taken_by(self, task: Task) -> int:
        """Return the minutes from a task's start to the first start that can follow it."""
        return -(-(task.shortest + self._gap) // self._step) * self._step

    def held(self, date: str, end: int) -> int:
        """Return the most minutes that tasks can take on a day that ends at `end`."""
        day = Span(self._problem.hours[date].start, end)
        breaks = (task.activity for task in self._on_day[date] if is_skippable(task))
        cuts = [min(end, self._problem.due_at(each, date)) for each in breaks]
        return sum(
            max(self._held(free, date, day, until) for until in (end, *cuts)) for free in self._free
        )

    def _held(self, free: list[Span], date: str, day: Span, until: int) -> int:
        """Count for one room, on a day whose work is over by `until`."""
        fixed, movable = [], []
        for task in self._on_day[date]:
            gap = 0 if task.activity.is_break else self._gap
            if task.has_one_start and not is_skippable(task):
                fixed.append(Span(task.earliest - gap, task.earliest + task.shortest + gap))
            elif windows := overlap(task.windows, [day]):
                length = task.shortest - self._spare
                length = max(0, length) if task.activity.is_break else self.taken_by(task)
                movable.append((Span(windows[0].start, windows[-1].end), length))
        total = 0
        for start, end in without(overlap([Span(day.start, until)], free), fixed):
            minutes = end + self._spare - start - (day.start - start) % self._step
            minutes -= sum(n for (first, last), n in movable if start <= first and last <= end)
            total += max(0, minutes) // self._lot * self._lot
        return total
