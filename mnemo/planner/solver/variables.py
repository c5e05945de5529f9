"""The CP-SAT variables of a timetable. `constraints` ties them together, and `goals` ranks them.

The order in which variables are created decides which of several best plans is found.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, Domain, IntVar, LinearExpr

from mnemo.model.event.facts import Span
from mnemo.planner.solver.packing import earliest_finish
from mnemo.planner.solver.people.groups import EVERYONE
from mnemo.planner.solver.problem import MAX_EXTENSION, Problem
from mnemo.planner.solver.tasks import Alternative, Task

Sum = LinearExpr | int


class Choice(NamedTuple):
    """Whether a task uses an alternative.

    For a task of variable length, `starts_in` says in which of the alternative's windows it starts.
    """

    alternative: Alternative
    chosen: IntVar
    starts_in: dict[Span, IntVar]

    @property
    def key(self) -> str | None:
        return self.alternative.key


@dataclass(eq=False)
class TaskVars:
    """A task's variables. Times are minutes from the timetable's origin."""

    task: Task
    tick: IntVar
    start: Sum
    minutes: IntVar | int
    end: Sum
    present: IntVar
    size: IntVar | int
    rooms: list[Choice]
    leaders: list[Choice]


class Overtime(NamedTuple):
    """The minutes added to a day, and whether each task with a choice of days starts on it."""

    minutes: IntVar
    starts_that_day: dict[TaskVars, IntVar]


class Timetable:
    """A CP-SAT model and its variables. `placed` has those of each possible task."""

    def __init__(self, problem: Problem, tasks: list[Task]) -> None:
        self.problem, self.tasks, self.model = problem, tasks, CpModel()
        self.gap = problem.situation.facts.brief.transition_minutes
        self.origin = min(span.start for span in problem.hours.values())
        self.horizon = max(span.end for span in problem.longest_hours.values()) - self.origin
        possible = [task for task in tasks if task.is_possible]
        grids = [grid for task in possible for grid in task.starts.values()]
        steps = (grid.step for grid in grids if len(grid) > 1)
        self.unit = gcd(*steps, *(grid.start - self.origin for grid in grids)) or 1

        self.true = self.model.new_constant(1)
        self.dropped = self._dropped()
        self.cancelled = self._cancelled()
        self.admitted = self._admitted()
        self.placed = [self._task_vars(task) for task in possible]
        self.finish = self._finish()
        self.longest_lane = 0
        self._flags: dict[tuple[TaskVars, Span], IntVar] = {}
        extendable = problem.hours if "extend" in problem.relaxations else ()
        self.overtime = {date: self._overtime(date) for date in extendable}

    def starts_in(self, each: TaskVars, span: Span) -> IntVar:
        """Return a flag that is true exactly if a task's start lies in `span`."""
        if span.start <= each.task.earliest and each.task.latest < span.end:
            return self.true
        if (each, span) not in self._flags:
            flag = self._flags[each, span] = self.model.new_bool_var("")
            first, after = (-((self.origin - edge) // self.unit) for edge in span)
            ticks = Domain(first, after - 1)
            self.model.add_linear_expression_in_domain(each.tick, ticks).only_enforce_if(flag)
            outside = self.model.add_linear_expression_in_domain(each.tick, ticks.complement())
            outside.only_enforce_if(~flag)
        return self._flags[each, span]

    def is_on(self, each: TaskVars, date: str) -> IntVar:
        return self.starts_in(each, self.problem.longest_hours[date])

    def _dropped(self) -> dict[str, IntVar]:
        """Whether each optional activity is left out."""
        return {
            task.activity.id: self.model.new_bool_var("")
            for task in self.problem.tasks
            if task.activity.optional
            and "drop" in self.problem.relaxations
            and not task.wanted.round
        }

    def _cancelled(self) -> dict[str, IntVar]:
        """Whether each session outside the rounds is cancelled."""
        return {
            task.id: self.model.new_bool_var("")
            for task in self.tasks
            if self.problem.may_cancel(task.activity) and not task.wanted.round
        }

    def _admitted(self) -> dict[str | None, Sum]:
        """How many have a place, in each group and in all."""
        limit = "limit" in self.problem.relaxations
        sizes: dict[str | None, Sum] = {
            name: self.model.new_int_var(0, len(members), "") if limit else len(members)
            for name, members in self.problem.crowd.groups.items()
        }
        sizes[EVERYONE] = sum(sizes.values())
        return sizes

    def _task_vars(self, task: Task) -> TaskVars:
        model = self.model
        ticks = [(m - self.origin) // self.unit for grid in task.starts.values() for m in grid]
        tick = model.new_int_var_from_domain(Domain.from_values(ticks), "")
        start = tick * self.unit
        minutes: IntVar | int = task.minutes
        end = start + task.minutes
        if task.may_be_shortened:
            minutes = model.new_int_var(task.shortest, task.minutes, "")
            end = model.new_int_var(0, self.horizon + task.minutes, "")
        present = model.new_bool_var("") if task.optional else self.true
        size = model.new_int_var(0, task.size, "") if task.flexible else task.size
        rooms = self._choices(task, task.rooms, present)
        leaders = self._choices(task, task.leaders, present)
        return TaskVars(task, tick, start, minutes, end, present, size, rooms, leaders)

    def _choices(
        self, task: Task, alternatives: list[Alternative], present: IntVar
    ) -> list[Choice]:
        new_bool = self.model.new_bool_var
        flags = [present] if len(alternatives) == 1 else [new_bool("") for _ in alternatives]
        choices = []
        for alternative, chosen in zip(alternatives, flags, strict=True):
            windows = task.fitting(alternative.windows) if task.may_be_shortened else []
            choices.append(Choice(alternative, chosen, {span: new_bool("") for span in windows}))
        return choices

    def _finish(self) -> IntVar:
        """When the last session ends."""
        earliest = (earliest_finish(self.problem, self.unit) or self.origin) - self.origin
        return self.model.new_int_var(min(max(0, earliest), self.horizon), self.horizon, "")

    def _overtime(self, date: str) -> Overtime:
        minutes = self.model.new_int_var(0, MAX_EXTENSION, "")
        movable = (e for e in self.placed if date in e.task.starts and len(e.task.starts) > 1)
        return Overtime(minutes, {each: self.model.new_bool_var("") for each in movable})


def by_activity(placed: Iterable[TaskVars]) -> dict[str, list[TaskVars]]:
    grouped = defaultdict(list)
    for each in placed:
        grouped[each.task.activity.id].append(each)
    return grouped
