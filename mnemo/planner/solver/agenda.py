"""What a brief says without a rule: the order of its list, each day's share, and its blocks.

The goals count departures from these, and the draft avoids them.
"""

from collections.abc import Iterable
from functools import cached_property

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Span
from mnemo.planner.solver.availability import overlap, union, without
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task

# Nobody should lead for longer without a pause.
LONG_STRETCH = 4 * 60


class Agenda:
    def __init__(self, problem: Problem) -> None:
        self._problem, self._facts = problem, problem.situation.facts
        activities = self._facts.brief.activities
        self.position = {activity.id: index for index, activity in enumerate(activities)}
        self._choices = [self.position[a.id] for a in activities if a.audience == "choice"]
        # A daily break has no place in a list of sessions that are spread over several days.
        has_routine = len(self._facts.days) == 1 or any(
            each.daily and not each.is_break for each in activities
        )
        breaks = [each for each in activities if each.is_break]
        self._spread = [a.id for a in breaks if a.daily and not (has_routine or _has_window(a))]
        self._unlisted = {*self._spread, *(each.id for each in breaks if _has_window(each))}
        for_all = (each for each in activities if each.audience == "all" or each.simultaneous)
        self._for_everyone = {each.id for each in for_all} - self._unlisted
        self._beside_another_group = {id_ for ids in problem.meetings for id_ in ids[1:]}

    def is_for_everyone(self, task: Task) -> bool:
        """Whether it is one of the sessions that give the agenda its order."""
        return task.activity.id in self._for_everyone

    def precedes(self, one: Task, other: Task) -> bool:
        """Whether the list puts one task before another. See also `binds_within_a_day`."""
        first, second = one.activity.id, other.activity.id
        if self.position[first] >= self.position[second]:
            return False
        if first in self._for_everyone:
            return second in self._for_everyone or self._orders(one, other)
        return second in self._for_everyone and self._orders(other, one)

    def binds_within_a_day(self, one: Task, other: Task) -> bool:
        """Whether the order of two tasks only matters if they are on the same day."""
        if one.wanted.date or other.wanted.date:
            return True
        for_everyone = [task for task in (one, other) if self.is_for_everyone(task)]
        return len(for_everyone) == 1 and self._has_date(for_everyone[0])

    def usual_start(self, task: Task) -> int | None:
        """Return the time for a daily break that neither a window nor the list places."""
        if task.activity.id not in self._spread:
            return None
        start, end = self._facts.hours[task.wanted.date or ""]
        number = self._spread.index(task.activity.id) + 1
        return start + (end - start - task.minutes) * number // (len(self._spread) + 1)

    def load(self, task: Task) -> int:
        """Return the minutes that a task adds to its day. Groups that meet at once count once."""
        wanted = task.wanted
        if task.id in self._beside_another_group:
            return 0
        is_shared_out = not (wanted.date or wanted.round or task.activity.is_break)
        return task.minutes if is_shared_out and task.id == wanted.id else 0

    @cached_property
    def shares(self) -> dict[str, range]:
        """The loads at which each usable day is even: less than a session from its share."""
        tasks = [task for task in self._problem.tasks if self.load(task) and task.is_possible]
        usable = self._rooms_free(tasks)
        lengths = {
            date: length
            for date, hours in self._problem.hours.items()
            if (length := sum(end - start for start, end in overlap([hours], usable)))
        }
        total, whole = sum(map(self.load, tasks)), sum(lengths.values())
        margin = min(map(self.load, tasks), default=0)
        return {
            date: range(total * n // whole - margin + 1, -(-total * n // whole) + margin)
            for date, n in lengths.items()
        }

    def blocks(self, breaks: Iterable[Span]) -> list[Span]:
        """Return the times between two `breaks`, or between times when tracks have no room."""
        return without(self._open_to_tracks, breaks)

    @cached_property
    def _open_to_tracks(self) -> list[Span]:
        rooms = {r.key for t in self._problem.tasks if t.activity.track for r in t.rooms if r.key}
        free = union(span for key in rooms for span in self._problem.availability.free(key))
        return overlap(self._problem.longest_hours.values(), free)

    @staticmethod
    def _rooms_free(tasks: list[Task]) -> list[Span]:
        windows = {id(room.windows): room.windows for task in tasks for room in task.rooms}
        return union({span for spans in windows.values() for span in spans})

    def _orders(self, for_everyone: Task, other: Task) -> bool:
        """Whether a session for everyone has an order with one that is not.

        If it has a time of its own, as a pinned keynote, its place among the talks means nothing.
        """
        activity, pin = for_everyone.activity, self._facts.pins.get(for_everyone.wanted.id)
        if other.activity.id in self._unlisted or _has_window(activity) or (pin and pin.start):
            return False
        choices = self._choices if other.wanted.round else [0]
        return not choices[0] < self.position[activity.id] < choices[-1]

    def _has_date(self, task: Task) -> bool:
        pin = self._facts.pins.get(task.wanted.id)
        return bool(task.activity.within.date or (pin and pin.date))


def is_staggered(running: int, starting: int, gap: int) -> bool:
    """Whether a session of `starting` minutes should not start during one of `running` minutes.

    Several short talks may well run beside one long workshop.
    """
    return running < 2 * starting + gap


def is_a_break_for_all(task: Task) -> bool:
    return task.activity.is_break and task.activity.audience == "all"


def _has_window(activity: Activity) -> bool:
    return bool(activity.within.start or activity.within.end)
