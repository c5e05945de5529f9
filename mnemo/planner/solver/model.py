"""A puzzle's rules as a CP-SAT model. `goals` says which of its solutions are better."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import gcd

from ortools.sat.python.cp_model import CpModel, Domain, IntervalVar, IntVar, LinearExpr

from mnemo.model.event.facts import Span
from mnemo.planner.solver.arithmetic import earliest_finish
from mnemo.planner.solver.groups import EVERYONE
from mnemo.planner.solver.tasks import MAX_EXTENSION, Alternative, Problem, Task

Sum = LinearExpr | int
Lane = list[tuple["Placed", IntVar]]


@dataclass(eq=False)
class Placed:
    """A task's variables. Times are minutes from the model's origin."""

    task: Task
    tick: IntVar
    start: Sum
    minutes: IntVar | int
    end: Sum
    present: IntVar
    rooms: list[tuple[Alternative, IntVar]]
    leaders: list[tuple[Alternative, IntVar]]
    size: IntVar | int


class Timetable:
    def __init__(self, problem: Problem, tasks: list[Task]) -> None:
        self._tasks = tasks
        self.problem, self.model = problem, CpModel()
        self.gap = problem.situation.facts.brief.transition_minutes
        self.origin = min(span.start for span in problem.hours.values())
        self.horizon = max(span.end for span in problem.longest_hours.values()) - self.origin
        self.true = self.model.new_constant(1)
        tasks = [task for task in tasks if task.is_possible]
        grids = [grid for task in tasks for grid in task.starts.values()]
        steps = (grid.step for grid in grids if len(grid) > 1)
        self.unit = gcd(*steps, *(grid.start - self.origin for grid in grids)) or 1

        self.dropped = {
            task.activity.id: self.model.new_bool_var("")
            for task in problem.tasks
            if task.activity.optional and "drop" in problem.relaxations and not task.wanted.round
        }
        self.admitted = self._admitted()
        self.placed = [self._place(task) for task in tasks]
        earliest = (earliest_finish(problem, self.unit) or self.origin) - self.origin
        self.finish = self.model.new_int_var(min(max(0, earliest), self.horizon), self.horizon, "")
        for each in self.placed:
            self.model.add(self.finish >= each.end).only_enforce_if(each.present)
        self.extra = self._extensions() if "extend" in problem.relaxations else []
        self._cover_occurrences()
        self._fill_rounds()
        self._keep_order()
        self._keep_lanes_clear()

    def _starts_in(self, placed: Placed, span: Span) -> IntVar:
        """A condition that holds at least when the task starts in that span."""
        there = self.model.new_bool_var("")
        elsewhere = Domain(span.start - self.origin, span.end - 1 - self.origin).complement()
        self.model.add_linear_expression_in_domain(placed.start, elsewhere).only_enforce_if(~there)
        return there

    def _admitted(self) -> dict[str | None, Sum]:
        limit = "limit" in self.problem.relaxations
        sizes: dict[str | None, Sum] = {
            name: self.model.new_int_var(0, len(members), "") if limit else len(members)
            for name, members in self.problem.crowd.groups.items()
        }
        sizes[EVERYONE] = sum(sizes.values())
        if limit:
            self.model.add(sizes[EVERYONE] >= min(1, len(self.problem.crowd.of(EVERYONE))))
        return sizes

    def _place(self, task: Task) -> Placed:
        model = self.model
        ticks = [(m - self.origin) // self.unit for grid in task.starts.values() for m in grid]
        tick = model.new_int_var_from_domain(Domain.from_values(ticks), "")
        start = tick * self.unit
        minutes: IntVar | int = task.minutes
        end = start + task.minutes
        if task.shortest < task.minutes:
            minutes = model.new_int_var(task.shortest, task.minutes, "")
            end = model.new_int_var(0, self.horizon + task.minutes, "")
            model.add(end == start + minutes)
        present = model.new_bool_var("") if task.optional else self.true
        size = model.new_int_var(0, task.size, "") if task.flexible else task.size
        placed = Placed(task, tick, start, minutes, end, present, [], [], size)
        placed.rooms = self._one_of(placed, task.rooms)
        placed.leaders = self._one_of(placed, task.leaders)
        if task.flexible:
            model.add(size <= sum(way.seats * chosen for way, chosen in placed.rooms))
        return placed

    def _one_of(self, placed: Placed, ways: list[Alternative]) -> list[tuple[Alternative, IntVar]]:
        chosen = [placed.present] if len(ways) == 1 else [self.model.new_bool_var("") for _ in ways]
        if len(ways) > 1:
            self.model.add_exactly_one([*chosen, ~placed.present])
        shortest, origin = placed.task.shortest, self.origin
        for way, when in zip(ways, chosen, strict=True):
            fitting = [span for span in way.windows if span.end - span.start >= shortest]
            starts = Domain.from_intervals(
                [[a - origin, b - shortest - origin] for a, b in fitting]
            )
            self.model.add_linear_expression_in_domain(placed.start, starts).only_enforce_if(when)
            for span in fitting if isinstance(placed.minutes, IntVar) else ():
                there = self._starts_in(placed, span)
                self.model.add(placed.end <= span.end - origin).only_enforce_if([when, there])
        return list(zip(ways, chosen, strict=True))

    def _extensions(self) -> list[IntVar]:
        extra = []
        for date, (_, end) in self.problem.hours.items():
            more = self.model.new_int_var(0, MAX_EXTENSION, "")
            extra.append(more)
            for each in (each for each in self.placed if date in each.task.starts):
                when = [each.present, *self._on(each, date)]
                self.model.add(each.end <= end - self.origin + more).only_enforce_if(when)
        if len(extra) == 1:
            self.model.add(self.finish <= end - self.origin + more)
        return extra

    def _on(self, placed: Placed, date: str) -> list[IntVar]:
        has_a_choice = len(placed.task.starts) > 1
        return [self._starts_in(placed, self.problem.longest_hours[date])] if has_a_choice else []

    def _cover_occurrences(self) -> None:
        """Each session takes place with all its people, unless it is dropped or needless."""
        parts: dict[str, list[Placed]] = defaultdict(list)
        for each in self.placed:
            parts[each.task.wanted.id].append(each)
        firsts = {task.wanted.id: task for task in reversed(self._tasks)}
        for id_, task in firsts.items():
            if task.wanted.round:
                continue
            own = parts[id_]
            held = own[0].present if own and own[0].task is task else self.model.new_constant(0)
            excuses = [self.dropped[task.activity.id]] if task.activity.id in self.dropped else []
            for dropped in excuses:
                self.model.add_implication(dropped, ~held)
            if task.activity.daily and task.activity.is_break:
                excuses.append(self._work_is_over_before(task))
            self.model.add_bool_or([held, *excuses])
            for one, other in pairwise(own):
                self.model.add_implication(other.present, one.present)
                self.model.add(other.start >= one.end).only_enforce_if(other.present)
            if task.flexible and own:
                due: Sum = task.size
                if task.activity.audience != "open":
                    served = len(self.problem.crowd.of(task.wanted.group)) - task.size
                    due = self.admitted[task.wanted.group] - served
                self.model.add(sum(each.size for each in own) >= due).only_enforce_if(held)

    def _work_is_over_before(self, task: Task) -> IntVar:
        situation, date = self.problem.situation, task.wanted.date or ""
        day, zone = situation.facts.days[date], situation.facts.brief.timezone
        opens = day.at(task.activity.within.start or day.start, zone)
        over = self.model.new_bool_var("")
        if any(
            s.day == date and not s.is_break and s.ends > opens for s in situation.settled.values()
        ):
            self.model.add(over == 0)
        late = Span(opens + 1 - self.origin, self.problem.longest_hours[date].end - self.origin)
        for each in self.placed if late.start <= late.end else ():
            if date in each.task.starts and not each.task.activity.is_break:
                early = self.model.add_linear_expression_in_domain(
                    each.end, Domain(*late).complement()
                )
                early.only_enforce_if([over, each.present])
        return over

    def _fill_rounds(self) -> None:
        """Counts only. Which person goes where is `seating`'s work."""
        runs = [each for each in self.placed if each.task.wanted.round]
        for each in runs:
            self.model.add(each.size >= max(1, each.task.activity.min_size) * each.present)
        for number in self.problem.open_rounds:
            seated = sum(each.size for each in runs if each.task.wanted.round == number)
            self.model.add(self.true * 0 + seated == self.admitted[EVERYONE])
        facts, crowd = self.problem.situation.facts, self.problem.crowd.of(EVERYONE)
        for id_, own in by_activity(runs).items():
            activity, tags = facts.activities[id_], set(facts.activities[id_].only_tags)
            done = [
                slot for slot in self.problem.situation.settled.values() if slot.activity == id_
            ]
            if activity.max_runs:
                left = max(0, activity.max_runs - len(done))
                self.model.add(sum(each.present for each in own) <= left)
            seated = sum(each.size for each in own)
            self.model.add(seated <= self.admitted[EVERYONE])
            if tags:
                self.model.add(
                    seated <= sum(not tags.isdisjoint(facts.people[p].tags) for p in crowd)
                )

    def _keep_order(self) -> None:
        of_activity = by_activity(self.placed)
        for each in self.placed:
            group = each.task.wanted.group
            for id_ in self.problem.predecessors(each.task.activity):
                for first in of_activity.get(id_, ()):
                    if group and first.task.wanted.group not in (None, group):
                        continue
                    when = [each.present, first.present]
                    if date := first.task.wanted.date:
                        if date not in each.task.starts:
                            continue
                        when += self._on(each, date)
                    self.model.add(each.start >= first.end).only_enforce_if(when)

    def _keep_lanes_clear(self) -> None:
        """A lane is a room, a person or a group. A session for everyone stands in all of them."""
        plenary: Lane = []
        lanes: dict[object, Lane] = defaultdict(list)
        choices: Lane = []
        same_as = self.problem.situation.facts.same_as
        for each in self.placed:
            task, whole = each.task, (each, each.present)
            if task.activity.audience == "all":
                plenary.append(whole)
                continue
            if task.wanted.group:
                lanes["group", task.wanted.group].append(whole)
            if task.wanted.round:
                choices.append(whole)
            # With no room and no group, nothing else would keep it clear of those sessions.
            in_parts = task.flexible and not task.wanted.round
            if not task.wanted.group and (in_parts or task.rooms[0].key is None):
                lanes["alone", task.wanted.id].append(whole)
            needed = dict.fromkeys(map(same_as, task.activity.needs))
            for key in needed:
                lanes[key].append(whole)
            for way, chosen in (*each.rooms, *each.leaders):
                if way.key and same_as(way.key) not in needed:
                    lanes[same_as(way.key)].append((each, chosen))

        resources = self.problem.situation.facts.resources
        for name, lane in (lanes or {"": []}).items():
            is_staff = (
                isinstance(name, str) and name in resources and resources[name].kind != "room"
            )
            if len(lane) > 1 or not is_staff:
                self._one_at_a_time(lane + plenary)
            for choice in choices if isinstance(name, tuple) and name[0] == "group" else ():
                self._one_at_a_time([*lane, choice])

    def _one_at_a_time(self, lane: Lane) -> None:
        # A session is padded with its changeover. A break gives up as much at its start, so that
        # it may follow a session at once; only a break too short for that needs a second look.
        work = [(each, when) for each, when in lane if not each.task.activity.is_break]
        breaks = [(each, when) for each, when in lane if each.task.activity.is_break]
        long = [(each, when) for each, when in breaks if each.task.shortest > self.gap]
        closing = self.model.new_fixed_size_interval_var(self.finish + self.gap, self.horizon, "")
        self.model.add_no_overlap(
            [
                *(self._interval(each, when, 0, self.gap) for each, when in work),
                *(self._interval(each, when, self.gap, 0) for each, when in long),
                closing,
            ]
        )
        exact = lane if len(long) < len(breaks) else breaks
        if self.gap and len(exact) > 1:
            self.model.add_no_overlap([self._interval(each, when, 0, 0) for each, when in exact])

    def _interval(self, placed: Placed, when: IntVar, skip: int, pad: int) -> IntervalVar:
        size = placed.minutes - skip + pad
        return self.model.new_optional_interval_var(
            placed.start + skip, size, placed.end + pad, when, ""
        )


def by_activity(placed: Iterable[Placed]) -> dict[str, list[Placed]]:
    grouped = defaultdict(list)
    for each in placed:
        grouped[each.task.activity.id].append(each)
    return grouped
