"""Giving each track a room and whole blocks, as a programme committee does before it orders talks.

The model only counts minutes, so it is far smaller than the timetable's, and may be too hopeful.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar

from mnemo.common.progress import Control
from mnemo.model.event.facts import Span
from mnemo.planner.solver.agenda import Agenda, is_a_break_for_all
from mnemo.planner.solver.availability import overlap, union, without
from mnemo.planner.solver.goals.times import minutes_outside
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.search import Goal, Method, Search
from mnemo.planner.solver.tasks import Placement, Task
from mnemo.planner.solver.variables import Sum

_TO_FIND_ONE = 1.0
_FOR_A_GOAL = 0.3
_FEW_CELLS = 30
_MAX_CELLS = 30_000


class Cell(NamedTuple):
    """A room during a block, which is given by its number."""

    room: str
    block: int


class Kind(NamedTuple):
    """What talks have in common that can take each other's place. Lengths are in grid steps."""

    track: str
    minutes: int
    steps: int
    cells: tuple[Cell, ...]
    shares: tuple[Hashable, ...]


class Allotment(NamedTuple):
    """The tasks with each talk confined to `one_block`, or more loosely to those of `its_track`."""

    one_block: list[Task]
    its_track: list[Task]


def allot_blocks(
    problem: Problem,
    agenda: Agenda,
    tasks: list[Task],
    draft: Mapping[str, Placement],
    control: Control,
) -> Allotment | None:
    """Share out rooms and blocks, around the sessions for everyone as `draft` has them."""
    talks = [task for task in tasks if _is_a_talk(task)]
    if not talks:
        return None
    grid = _Grid(problem, agenda, tasks, talks, draft)
    if len({talk.activity.track for talk in talks}) * len(grid.steps) > _MAX_CELLS:
        return None
    kinds = grid.kinds(talks)
    method = Method.LINEAR if len(grid.steps) <= _FEW_CELLS else Method.LOCAL
    tries = ((method, _TO_FIND_ONE), (Method.CLAUSES, _TO_FIND_ONE / 2))
    for one_room in (True, False):
        blocks = _Blocks(problem, agenda, grid, kinds, one_room)
        search = Search(blocks.model, control, improves_by=method)
        if solver := search.minimise(blocks.goals(), tries).solver:
            own, of_track = blocks.read(solver)
            return Allotment(
                *([grid.confined(t, cells) for t in tasks] for cells in (own, of_track))
            )
    return None


def _is_a_talk(task: Task) -> bool:
    is_parallel = task.activity.audience == "open" and task.is_possible and not task.flexible
    return bool(task.activity.track and is_parallel and task.rooms[0].key)


class _Grid:
    """The blocks, and how many grid steps each room has in each."""

    def __init__(
        self,
        problem: Problem,
        agenda: Agenda,
        tasks: list[Task],
        talks: list[Task],
        draft: Mapping[str, Placement],
    ) -> None:
        self._problem, self._agenda, brief = problem, agenda, problem.situation.facts.brief
        self._gap, self._step = brief.transition_minutes, brief.step_minutes
        # A block's last talk needs no changeover, and need not end on the grid.
        self._spare = min(self._steps_of(talk) * self._step - talk.minutes for talk in talks)
        self._frame = dict(self._around(tasks, talks, draft))
        self._breaks = {t: span for t, span in self._frame.items() if is_a_break_for_all(t)}
        self.blocks = agenda.blocks(self._breaks.values())
        days = problem.longest_hours.items()
        self.dates = [next(d for d, h in days if block.start < h.end) for block in self.blocks]
        plenaries = [
            Span(start - self._gap, end + self._gap)
            for task, (start, end) in self._frame.items()
            if task not in self._breaks
        ]
        self._left = without(self.blocks, plenaries)
        rooms = dict.fromkeys(room.key for talk in talks for room in talk.rooms if room.key)
        self.steps = {
            Cell(key, number): self._steps_in(number, problem.availability.free(key))
            for key in rooms
            for number in range(len(self.blocks))
        }

    def kinds(self, talks: list[Task]) -> dict[Kind, list[Task]]:
        tracks_of = defaultdict(set)
        for talk in talks:
            for key in talk.holds.difference(room.key for room in talk.rooms):
                tracks_of[key].add(talk.activity.track)
        named = {id_ for talk in talks for id_ in talk.activity.after}
        kinds = defaultdict(list)
        for talk in talks:
            shares = sorted(key for key in talk.holds if len(tracks_of[key]) > 1)
            is_ordered = talk.activity.after or talk.activity.id in named
            kind = Kind(
                talk.activity.track or "",
                self._agenda.load(talk),
                self._steps_of(talk),
                tuple(self._cells(talk)),
                (*shares, *([("only", talk.id)] if is_ordered else [])),
            )
            kinds[kind].append(talk)
        return kinds

    def confined(self, task: Task, cells: Mapping[Task, list[Cell]]) -> Task:
        if task in self._breaks:
            return task.confined({room.key: [self._breaks[task]] for room in task.rooms})
        if task not in cells:
            return task
        spans = defaultdict(list)
        for room, number in cells[task]:
            spans[room].append(self.blocks[number])
        return task.confined({key: union(own) for key, own in spans.items()})

    def _around(
        self, tasks: list[Task], talks: list[Task], draft: Mapping[str, Placement]
    ) -> Iterator[tuple[Task, Span]]:
        """Yield the sessions for everyone. Those that close the programme are put last."""
        ends = {date: hours.end for date, hours in self._problem.hours.items()}
        for task in reversed(tasks):
            if task.activity.audience != "all" or not task.is_possible:
                continue
            if self._agenda.precedes(talks[-1], task):
                date = max(task.starts)
                grid = task.starts[date]
                start = ends[date] - task.minutes
                start -= (start - grid.start) % grid.step
                ends[date] = start - self._gap
                yield task, Span(start, start + task.minutes)
            elif placed := draft.get(task.id):
                yield task, Span(placed.start, placed.start + placed.minutes)

    def _cells(self, talk: Task) -> Iterator[Cell]:
        wrong_side = []
        for other, (start, end) in self._frame.items():
            day = next(hours for hours in self._problem.longest_hours.values() if start < hours.end)
            whole = Span(self.blocks[0].start, self.blocks[-1].end)
            reach = day if self._agenda.binds_within_a_day(other, talk) else whole
            wrong_side += [Span(reach.start, end)] if self._agenda.precedes(other, talk) else []
            wrong_side += [Span(start, reach.end)] if self._agenda.precedes(talk, other) else []
        left = without(self._left, wrong_side)
        if talk.first_start(overlap(talk.windows, left)) is None:
            left = self._left  # a rule forbids the agenda's order
        starts = [block.start for block in self.blocks]
        for room in talk.rooms:
            spans = (s for s in overlap(room.windows, left) if talk.first_start([s]) is not None)
            numbers = dict.fromkeys(bisect_right(starts, span.start) - 1 for span in spans)
            yield from (Cell(room.key or "", number) for number in numbers)

    def _steps_of(self, talk: Task) -> int:
        return -(-(talk.minutes + self._gap) // self._step)

    def _steps_in(self, number: int, free: list[Span]) -> int:
        origin = self._problem.hours[self.dates[number]].start
        return sum(
            max(0, (end + self._spare - origin) // self._step + (origin - start) // self._step)
            for start, end in overlap(overlap([self.blocks[number]], self._left), free)
        )


class _Blocks:
    """Which track has each cell, and how many talks of each kind are in each block."""

    def __init__(
        self,
        problem: Problem,
        agenda: Agenda,
        grid: _Grid,
        kinds: dict[Kind, list[Task]],
        one_room: bool,
    ) -> None:
        self.model = model = CpModel()
        self._problem, self._agenda, self._grid, self._kinds = problem, agenda, grid, kinds
        self._has: dict[str, dict[Cell, IntVar]] = defaultdict(dict)
        self._count: dict[Kind, dict[int, IntVar]] = {}
        for kind, talks in kinds.items():
            has = self._has[kind.track]
            has |= {cell: model.new_bool_var("") for cell in kind.cells if cell not in has}
            numbers = sorted({cell.block for cell in kind.cells})
            self._count[kind] = {n: model.new_int_var(0, len(talks), "") for n in numbers}
            model.add(sum(self._count[kind].values()) == len(talks))
        self._uses = {
            track: {room: model.new_bool_var("") for room in dict.fromkeys(c.room for c in has)}
            for track, has in self._has.items()
        }
        self._one_track_in_a_cell_and_one_cell_at_a_time()
        self._talks_fit_their_cells()
        self._shared_speakers_have_time()
        self._precedence()
        self._tracks_fit_their_rooms(one_room)

    def goals(self) -> list[Goal]:
        costs = (self._second_choices, self._further_rooms, self._uneven, self._lateness)
        return [Goal(cost, work=_FOR_A_GOAL) for cost in costs]

    def read(self, solver: CpSolver) -> tuple[dict[Task, list[Cell]], dict[Task, list[Cell]]]:
        """Return each talk's own cell, in the order of the list, and all those of its track."""
        own, of_track = {}, {}
        for kind, talks in self._kinds.items():
            cells = [cell for cell, has in self._has[kind.track].items() if solver.value(has)]
            counts = Counter({n: solver.value(count) for n, count in self._count[kind].items()})
            for talk, number in zip(talks, counts.elements(), strict=True):
                own[talk], of_track[talk] = [c for c in cells if c.block == number], cells
        return own, of_track

    def _one_track_in_a_cell_and_one_cell_at_a_time(self) -> None:
        rivals: dict[Hashable, list[IntVar]] = defaultdict(list)
        for track, cells in self._has.items():
            for cell, has in cells.items():
                rivals["in", cell].append(has)
                rivals["of", track, cell.block].append(has)
                self.model.add_implication(has, self._uses[track][cell.room])
        for flags in rivals.values():
            self.model.add_at_most_one(flags)

    def _talks_fit_their_cells(self) -> None:
        needed: dict[tuple[str, int], Sum] = defaultdict(int)
        for kind, counts in self._count.items():
            has = self._has[kind.track]
            for number, count in counts.items():
                needed[kind.track, number] += kind.steps * count
                suitable = [has[cell] for cell in kind.cells if cell.block == number]
                self.model.add(count == 0).only_enforce_if([~flag for flag in suitable])
        for (track, number), steps in needed.items():
            cells = ((cell, has) for cell, has in self._has[track].items() if cell.block == number)
            self.model.add(steps <= sum(self._grid.steps[cell] * has for cell, has in cells))

    def _tracks_fit_their_rooms(self, one_room: bool) -> None:
        """A track has cells enough for all its talks. This is implied, but guides the search."""
        needed = Counter[str]()
        for kind, talks in self._kinds.items():
            needed[kind.track] += kind.steps * len(talks)
        for track, cells in self._has.items():
            steps: dict[str, Sum] = defaultdict(int)
            for cell, has in cells.items():
                steps[cell.room] += self._grid.steps[cell] * has
            self.model.add(sum(steps.values()) >= needed[track])
            if one_room:
                self.model.add_exactly_one(self._uses[track].values())
                for room, uses in self._uses[track].items():
                    self.model.add(steps[room] >= needed[track] * uses)

    def _shared_speakers_have_time(self) -> None:
        needed: dict[tuple[Hashable, int], Sum] = defaultdict(int)
        for kind, counts in self._count.items():
            for key, (number, count) in product(kind.shares, counts.items()):
                needed[key, number] += kind.steps * count
        longest: dict[int, int] = defaultdict(int)
        for cell, steps in self._grid.steps.items():
            longest[cell.block] = max(longest[cell.block], steps)
        for (_, number), spoken in needed.items():
            self.model.add(spoken <= longest[number])

    def _precedence(self) -> None:
        once = {t[0].id: kind for kind, t in self._kinds.items() if len(t) == 1}
        for kind in once.values():
            for first in filter(None, map(once.get, self._kinds[kind][0].activity.after)):
                earlier, later = (
                    sum(n * count for n, count in self._count[each].items())
                    for each in (first, kind)
                )
                self.model.add(earlier + (first.track != kind.track) <= later)

    def _second_choices(self) -> Sum:
        return sum(
            self._uses[kind.track].get(room.key or "", 0)
            for kind, talks in self._kinds.items()
            for talk in talks
            for room in talk.rooms
            if room.second_choice
        )

    def _further_rooms(self) -> Sum:
        return sum(sum(rooms.values()) - 1 for rooms in self._uses.values())

    def _uneven(self) -> Sum:
        shares = self._agenda.shares
        loads: dict[str, Sum] = dict.fromkeys(shares, 0)
        for kind, counts in self._count.items():
            for number, count in counts.items():
                if (date := self._grid.dates[number]) in loads:
                    loads[date] += kind.minutes * count
        return minutes_outside(self.model, loads, shares) if len(shares) > 1 else 0

    def _lateness(self) -> Sum:
        """Weigh the cells taken, the later in their day the more, so that days end early."""
        dates = self._grid.dates
        weights = [1 + number - dates.index(date) for number, date in enumerate(dates)]
        return sum(weights[c.block] * has for own in self._has.values() for c, has in own.items())
