"""Which of a task's openings suits the goals best, given what has been placed before it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from mnemo.model.event.facts import Span
from mnemo.planner.solver.agenda import LONG_STRETCH, Agenda, is_a_break_for_all, is_staggered
from mnemo.planner.solver.availability import overlap
from mnemo.planner.solver.draft.diary import ANY_TIME, Diary, Entry, Minutes, Opening
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Placement, Task


class Option(NamedTuple):
    """A placement, and what it costs the goals that a better day could spare."""

    cost: tuple[int, ...]
    date: str
    placement: Placement


class Preferences:
    def __init__(self, problem: Problem, agenda: Agenda, diary: Diary, tasks: list[Task]) -> None:
        self._problem, self._agenda, self._diary = problem, agenda, diary
        self._facts = problem.situation.facts
        self._once: list[Entry] = []
        self._for_everyone: list[Entry] = []
        self._rooms_of: dict[Hashable, set[str | None]] = defaultdict(set)
        self._loads = dict.fromkeys(problem.hours, 0)
        self._to_share_out = sum(bool(agenda.load(task)) for task in tasks)

    def note(self, entry: Entry, leader: str | None) -> None:
        task = entry.task
        if not task.wanted.date:
            self._once.append(entry)
            self._for_everyone += [entry] if self._agenda.is_for_everyone(task) else []
        for visitor in (("track", task.activity.track), *_visitors(task, leader)):
            self._rooms_of[visitor].add(entry.room)
        self._loads[entry.date] += self._agenda.load(task)
        self._to_share_out -= bool(self._agenda.load(task))

    def days_in_turn(
        self, task: Task, dates: list[str], in_order: bool
    ) -> Iterator[tuple[str, bool]]:
        """Yield the days that keep the agenda's order, then the others, and which is which."""
        agenda, first, last = self._agenda, "", "9999"
        others = self._once if agenda.is_for_everyone(task) else self._for_everyone
        for other in others if in_order and len(dates) > 1 else ():
            if other.date > first and agenda.precedes(other.task, task):
                first = first if agenda.binds_within_a_day(task, other.task) else other.date
            elif other.date < last and agenda.precedes(task, other.task):
                last = last if agenda.binds_within_a_day(task, other.task) else other.date
        yield from ((date, True) for date in dates if first <= date <= last)
        yield from ((date, False) for date in dates if not first <= date <= last)

    def earliest(self, task: Task, date: str, openings: list[Opening]) -> Option:
        """Choose the opening that leaves the most to other tasks: the first, in a small room."""

        def waste(each: Opening) -> tuple[int, int, bool]:
            room = self._facts.resources.get(each.room.key or "")
            seats = (room and room.capacity) or 0
            return self._diary.first(date, each.starts), seats, each.room.second_choice

        return Option((), date, self._placement(task, date, min(openings, key=waste)))

    def best(self, task: Task, date: str, is_in_order: bool, openings: list[Opening]) -> Option:
        diary, track = self._diary, task.activity.track
        in_hours = diary.fitting(diary.between(date, *self._problem.hours[date]), task.minutes)
        in_order, together = self._in_order(task, date), self._together(task, date)
        shared = self._blocks_of_other_tracks(task, date)
        leaders = dict.fromkeys(each.leader and each.leader.key for each in openings)
        rested = {key: self._rested(task, key, date) for key in leaders}
        overload, rooms_of_track = self._overload(task, date), self._rooms_of["track", track]
        staff = task.before.staff if task.before else ()

        ranked = []
        for room, leader, starts in openings:
            key, missed = leader and leader.key, []
            for wish in (in_hours, ~shared[room.key], in_order, together, rested[key]):
                missed.append(not starts & wish)
                starts = starts & wish or starts
            overtime, mixes, out_of_order, staggered, tires = missed
            cost = (
                overtime,
                room.second_choice + bool(leader and leader.second_choice),
                mixes + bool(track and rooms_of_track and room.key not in rooms_of_track),
                out_of_order or not is_in_order,
                overload,
            )
            placement = self._placement(task, date, Opening(room, leader, starts))
            changes = sum(room.key not in self._rooms_of[each] for each in _visitors(task, key))
            rank = (cost, staggered, tires, placement.start, key not in staff, changes)
            ranked.append((rank, Option(cost, date, placement)))
        return min(ranked, key=lambda each: each[0])[1]

    def _placement(self, task: Task, date: str, opening: Opening) -> Placement:
        room, leader, starts = opening
        start = self._diary.first(date, starts)
        return Placement(start, task.minutes, room.key, leader and leader.key)

    def _in_order(self, task: Task, date: str) -> Minutes:
        agenda, (first, last) = self._agenda, self._problem.longest_hours[date]
        if (usual := agenda.usual_start(task)) is not None:
            return self._diary.between(date, usual, last)
        for other in self._diary.days[date]:
            if other.end > first and agenda.precedes(other.task, task):
                first = other.end
            elif other.start < last and agenda.precedes(task, other.task):
                last = other.start
        return self._diary.between(date, first, last)

    def _together(self, task: Task, date: str) -> Minutes:
        """Return the starts that are not during another session, and put none during this one."""
        between, gap = self._diary.between, self._facts.brief.transition_minutes
        staggered = 0
        for start, end in {(other.start, other.end) for other in self._diary.days[date]}:
            if is_staggered(end - start, task.minutes, gap):
                staggered |= between(date, start + 1, end)
            if is_staggered(task.minutes, end - start, gap):
                staggered |= between(date, start - task.minutes + 1, start)
        return ~staggered

    def _rested(self, task: Task, leader: str | None, date: str) -> Minutes:
        allowed, most = ANY_TIME, max(LONG_STRETCH, task.minutes)
        for key in () if task.activity.is_break else filter(None, (leader, *task.needs)):
            if self._facts.resources[key].kind == "person":
                allowed &= self._diary.rested(task, self._facts.same_as(key), date, most)
        return allowed

    def _blocks_of_other_tracks(self, task: Task, date: str) -> dict[str | None, Minutes]:
        shared: dict[str | None, Minutes] = defaultdict(int)
        if (track := task.activity.track) and task.activity.audience != "all":
            day = self._diary.days[date]
            breaks = (Span(e.start, e.end) for e in day if is_a_break_for_all(e.task))
            blocks = overlap([self._problem.longest_hours[date]], self._agenda.blocks(breaks))
            for other in (e for e in day if e.room and e.task.activity.track not in (None, track)):
                for start, end in () if other.task.activity.audience == "all" else blocks:
                    if start <= other.start < end:
                        shared[other.room] |= self._diary.between(date, start, end)
        return shared

    def _overload(self, task: Task, date: str) -> int:
        """Return 0 if a day should take the task, and otherwise more the fuller it is.

        Shares are summed from the first day, so that no excess is left over for the last.
        """
        load, shares = self._agenda.load(task), self._agenda.shares
        if not (load and self._loads[date] and len(task.starts) > 1 and date in shares):
            return 0
        excess = {day: self._loads[day] - (s.start + s[-1]) // 2 for day, s in shares.items()}
        is_ahead = sum(minutes for day, minutes in excess.items() if day <= date) + load // 2 > 0
        idle = sum(day > date and not self._loads[day] for day in shares)
        if is_ahead or idle >= self._to_share_out:
            return max(1, excess[date] + load)
        return 0


def _visitors(task: Task, leader: str | None) -> Iterator[Hashable]:
    yield from filter(None, (leader, *task.needs))
    if task.wanted.group or task.activity.audience == "all":
        yield ("group", task.wanted.group)
