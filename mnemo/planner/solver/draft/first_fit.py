"""A timetable made without search: keep what can stay, and give each other task its best gap."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import reduce
from graphlib import TopologicalSorter
from heapq import heappop, heappush
from operator import or_

from mnemo.planner.solver.agenda import Agenda
from mnemo.planner.solver.draft.diary import ANY_TIME, Diary, Minutes
from mnemo.planner.solver.draft.preferences import Option, Preferences
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Placement, Placements, Task

# Whether each try minds the goals. Each starts with the tasks that the earlier ones left out.
_TRIES = (True, True, False, False, False)


def first_fits(problem: Problem, agenda: Agenda, tasks: list[Task]) -> Iterator[Placements]:
    """Yield tries at placing the tasks. Those of variable size are left to the search."""
    tasks = [task for task in tasks if task.is_possible and not task.flexible]
    hard: set[str] = set()
    for minds_goals in _TRIES:
        draft = _Draft(problem, agenda, tasks, minds_goals)
        for task in tasks:
            draft.keep(task)
        for task in _in_turn(problem, agenda, tasks, hard):
            draft.place(task)
        yield draft.diary.placements
        if len(draft.diary.placements) == len(tasks):
            break
        hard.update(task.id for task in tasks if task.id not in draft.diary.placements)


def _in_turn(
    problem: Problem, agenda: Agenda, tasks: list[Task], hard: Collection[str]
) -> Iterator[Task]:
    """Yield the tasks that have their time, then the others down the agenda, tightest first."""
    yield from sorted((task for task in tasks if task.has_one_start), key=lambda t: len(t.rooms))
    waiting, priority = defaultdict(list), {}
    section, tracks = 0, dict[str | None, int]()
    for task in (task for task in tasks if not task.has_one_start):
        activity, divides = task.activity, agenda.is_for_everyone(task)
        is_new = activity.id not in waiting
        section += divides and is_new
        waiting[activity.id].append(task)
        if is_new:
            freedom = sum(end - start for start, end in task.windows)
            priority[activity.id] = (
                0 if activity.is_break and not divides else section + 1,
                not divides,
                task.id not in hard,
                len(task.rooms),
                freedom,
                tracks.setdefault(activity.track, len(tracks)),
                -task.minutes,
                agenda.position[activity.id],
            )

    order = TopologicalSorter({a.id: a.after for a in problem.situation.facts.brief.activities})
    order.prepare()
    ready: list[tuple[tuple[int, ...], str]] = []
    while order.is_active():
        for id_ in order.get_ready():
            heappush(ready, (priority.get(id_, ()), id_))
        _, id_ = heappop(ready)
        yield from sorted(waiting[id_], key=lambda task: (task.id not in hard, len(task.rooms)))
        order.done(id_)


class _Draft:
    def __init__(
        self, problem: Problem, agenda: Agenda, tasks: list[Task], minds_goals: bool
    ) -> None:
        self.diary = Diary(problem)
        self._problem, self._minds_goals = problem, minds_goals
        self._preferences = Preferences(problem, agenda, self.diary, tasks)
        by_id = {task.id: task for task in tasks}
        meetings = ([by_id[id_] for id_ in ids if id_ in by_id] for ids in problem.meetings)
        self._meeting = {task: meeting for meeting in meetings for task in meeting}

    def keep(self, task: Task) -> None:
        """Place a task where it was released, if it can stay there."""
        was = task.before
        if was is None or was.day not in task.starts or was.ends - was.starts < task.minutes:
            return
        at = self.diary.between(was.day, was.starts, was.starts + 1)
        openings = self.diary.openings(task, was.day, at & self._with_its_meeting(task, was.day))
        leaders = [
            each.leader and each.leader.key for each in openings if each.room.key == was.room
        ]
        if leaders:
            leader = min(leaders, key=lambda key: key not in was.staff)
            self._add(task, was.day, Placement(was.starts, task.minutes, was.room, leader))

    def place(self, task: Task) -> None:
        if task.id in self.diary.placements:
            return
        best: Option | None = None
        earliest = self.diary.earliest(task)
        dates = [date for date, grid in task.starts.items() if grid.stop > earliest]
        for date, is_in_order in self._preferences.days_in_turn(task, dates, self._minds_goals):
            if openings := list(
                self.diary.openings(task, date, self._with_its_meeting(task, date))
            ):
                option = (
                    self._preferences.best(task, date, is_in_order, openings)
                    if self._minds_goals
                    else self._preferences.earliest(task, date, openings)
                )
                best = option if best is None or option.cost < best.cost else best
                if not any(best.cost):
                    break
        if best:
            self._add(task, best.date, best.placement)

    def _add(self, task: Task, date: str, placement: Placement) -> None:
        self.diary.add(task, date, placement)
        self._preferences.note(self.diary.days[date][-1], placement.leader)

    def _with_its_meeting(self, task: Task, date: str) -> Minutes:
        """Return the starts that the other groups of a `simultaneous` activity leave to it."""
        others = [other for other in self._meeting.get(task, ()) if other is not task]
        if placed := next(filter(None, (self.diary.placements.get(t.id) for t in others)), None):
            return self.diary.between(date, placed.start, placed.start + 1)
        starts = ANY_TIME
        for other in others:
            openings = self.diary.openings(other, date) if date in other.starts else ()
            starts &= reduce(or_, (each.starts for each in openings), 0)
        return starts
