"""The sessions placed so far, and the starts that the hard rules leave to another.

A set of minutes of one day is an integer, whose lowest bit is the day's first minute.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from mnemo.model.event.facts import Span
from mnemo.model.event.resource import PAUSE_MINUTES
from mnemo.planner.solver.availability import overlap
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Alternative, Placement, Task

Minutes = int

ANY_TIME: Minutes = -1


class Entry(NamedTuple):
    task: Task
    date: str
    start: int
    end: int
    room: str | None


class Opening(NamedTuple):
    """The starts at which a task can have a room and a leader."""

    room: Alternative
    leader: Alternative | None
    starts: Minutes


class Diary:
    def __init__(self, problem: Problem) -> None:
        self.placements: dict[str, Placement] = {}
        self.days: dict[str, list[Entry]] = defaultdict(list)
        self._problem, self._facts = problem, problem.situation.facts
        self._hours, self._gap = problem.longest_hours, self._facts.brief.transition_minutes
        dates = list(self._hours)
        self._near = {date: dates[max(0, n - 1) : n + 2] for n, date in enumerate(dates)}
        self._has_rivals = any(each.track or each.not_with for each in self._facts.brief.activities)
        # By lane and day: what a break must avoid, and with changeovers what a session must.
        self._taken: dict[tuple[Hashable, str], Minutes] = defaultdict(int)
        self._padded: dict[tuple[Hashable, str], Minutes] = defaultdict(int)
        self._work: dict[tuple[str, str], list[tuple[Span, int]]] = defaultdict(list)
        # By activity, and by day if it is daily: its sessions, and those that must follow it.
        self._sessions: dict[tuple[str, str | None], list[Entry]] = defaultdict(list)
        self._followers: dict[tuple[str, str | None], list[Entry]] = defaultdict(list)
        self._limits = defaultdict(list)
        for key, person in self._facts.resources.items():
            if person.max_minutes_per_day or person.max_minutes_in_a_row:
                self._limits[self._facts.same_as(key)].append(person)

    def add(self, task: Task, date: str, placement: Placement) -> None:
        start, minutes, room, leader = self.placements[task.id] = placement
        entry = Entry(task, date, start, start + minutes, room)
        self.days[date].append(entry)
        self._sessions[task.activity.id, task.wanted.date].append(entry)
        for id_ in self._problem.predecessors(task.activity):
            self._followers[id_, date if self._facts.activities[id_].daily else None].append(entry)

        staff = dict.fromkeys(map(self._facts.same_as, filter(None, (leader, *task.needs))))
        lanes = [*_lanes(task)[0], *staff, *([self._facts.same_as(room)] if room else [])]
        gap = 0 if task.activity.is_break else self._gap
        for day in self._near[date]:
            if padded := self.between(day, start - gap, entry.end + gap):
                taken = self.between(day, start, entry.end)
                for lane in lanes:
                    self._padded[lane, day] |= padded
                    self._taken[lane, day] |= taken
        for key in () if task.activity.is_break else staff:
            insort(self._work[key, date], (Span(start, entry.end), self._minutes_of_work(task)))

    def openings(self, task: Task, date: str, starts: Minutes = ANY_TIME) -> Iterator[Opening]:
        """Yield each room and leader with which a task can have some of these `starts`."""
        same_as, busy = self._facts.same_as, self._taken if task.activity.is_break else self._padded
        free = self.of(date, task.windows) & self._after_and_before(task, date)
        for lane in (*_lanes(task)[1], *map(same_as, task.needs)):
            free &= ~busy[lane, date]
        for other in self.days[date] if self._has_rivals and free else ():
            if task.excludes(other.task.activity):
                free &= ~self.between(date, other.start, other.end)
        starts &= self.fitting(free, task.minutes)
        if not starts:
            return
        starts &= self._grid(task, date)
        for key in task.needs:
            starts &= self._within_limits(task, same_as(key), date)

        def left_by(alternative: Alternative) -> Minutes:
            taken = busy[same_as(alternative.key), date] if alternative.key else 0
            return self.fitting(self.of(date, alternative.windows) & ~taken, task.minutes)

        leaders: list[tuple[Alternative | None, Minutes]] = [
            (one, left_by(one) & self._within_limits(task, same_as(one.key or ""), date))
            for one in task.leaders
        ]
        for room in task.rooms if starts else ():
            there = starts & left_by(room)
            for leader, led in leaders or [(None, ANY_TIME)]:
                if there & led:
                    yield Opening(room, leader, there & led)

    def rested(self, task: Task, key: str, date: str, most: int) -> Minutes:
        """Return the starts at which a task leaves someone at most `most` minutes in a row."""
        own, stretches = self._minutes_of_work(task), self._stretches(key, date)
        if own + sum(minutes for _, minutes in stretches) <= most:
            return ANY_TIME
        allowed = 0
        for start in task.starts[date]:
            since, until = start - PAUSE_MINUTES, start + task.minutes + PAUSE_MINUTES
            joined = (n for span, n in stretches if since < span.end and span.start < until)
            allowed |= (own + sum(joined) <= most) << (start - self._hours[date].start)
        return allowed

    def earliest(self, task: Task, date: str | None = None) -> int:
        """Return when the sessions that it must follow end; the daily ones only on a `date`."""
        firsts = (
            entry
            for id_ in self._problem.predecessors(task.activity)
            for day in {None, date}
            for entry in self._sessions.get((id_, day), ())
        )
        return max((entry.end for entry in firsts if _same_group(task, entry.task)), default=0)

    def between(self, date: str, start: int, end: int) -> Minutes:
        opens, closes = self._hours[date]
        first, after = max(start, opens) - opens, min(end, closes) - opens
        return (1 << after) - (1 << first) if first < after else 0

    def of(self, date: str, spans: list[Span]) -> Minutes:
        return sum(self.between(date, *span) for span in overlap([self._hours[date]], spans))

    def first(self, date: str, minutes: Minutes) -> int:
        return self._hours[date].start + (minutes & -minutes).bit_length() - 1

    @staticmethod
    def fitting(free: Minutes, length: int) -> Minutes:
        """Return the minutes from which `length` of them in a row are free."""
        covered = 1
        while covered < length:
            step = min(covered, length - covered)
            free &= free >> step
            covered += step
        return free

    def _grid(self, task: Task, date: str) -> Minutes:
        grid = task.starts[date]
        every_step = ((1 << len(grid) * grid.step) - 1) // ((1 << grid.step) - 1)
        return every_step << (grid.start - self._hours[date].start)

    def _after_and_before(self, task: Task, date: str) -> Minutes:
        followers = self._followers.get((task.activity.id, task.wanted.date), ())
        starts = (entry.start for entry in followers if _same_group(task, entry.task))
        latest = min(starts, default=self._hours[date].end)
        return self.between(date, self.earliest(task, date), latest)

    def _within_limits(self, task: Task, key: str, date: str) -> Minutes:
        allowed = ANY_TIME
        for person in () if task.activity.is_break else self._limits.get(key, ()):
            worked = self._problem.worked(key, date) + sum(n for _, n in self._work[key, date])
            if (most := person.max_minutes_per_day) and worked + self._minutes_of_work(task) > most:
                return 0
            if most := person.max_minutes_in_a_row:
                allowed &= self.rested(task, key, date, most)
        return allowed

    def _stretches(self, key: str, date: str) -> list[tuple[Span, int]]:
        """Return a person's periods without a pause, each with its minutes of work."""
        so_far, until = self._problem.worked_in_a_row(key, date)
        stretches = [(Span(until - so_far, until), so_far)] if so_far else []
        for span, minutes in self._work[key, date]:
            if stretches and span.start - stretches[-1][0].end < PAUSE_MINUTES:
                before, worked = stretches.pop()
                stretches.append((Span(before.start, span.end), worked + minutes))
            else:
                stretches.append((span, minutes))
        return stretches

    def _minutes_of_work(self, task: Task) -> int:
        return task.minutes - self._facts.delays.get(task.id, 0)


def _lanes(task: Task) -> tuple[Iterable[Hashable], Iterable[Hashable]]:
    """Return the lanes of people that a task occupies, and those that must be free for it."""
    anyone, everyone, groups, runs = ("anyone",), ("everyone",), ("groups",), ("runs",)
    if task.activity.audience == "all":
        return (anyone, everyone), (anyone,)
    if task.wanted.round:
        return (anyone, runs), (everyone, groups)
    if task.wanted.group:
        group = ("group", task.wanted.group)
        return (anyone, groups, group), (everyone, runs, group)
    return (anyone,), (everyone,)


def _same_group(one: Task, other: Task) -> bool:
    return len({one.wanted.group, other.wanted.group} - {None}) < 2
