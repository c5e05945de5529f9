"""The goals about rooms and leaders."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from ortools.sat.python.cp_model import CpSolver, IntVar

from mnemo.model.event.facts import Span
from mnemo.planner.solver.agenda import Agenda, is_a_break_for_all
from mnemo.planner.solver.availability import overlap
from mnemo.planner.solver.variables import Sum, TaskVars, Timetable


class _Tally:
    """Counts, for each owner, the different things that it has beyond its first."""

    def __init__(self, timetable: Timetable) -> None:
        self._model = timetable.model
        self._had: dict[Hashable, dict[Hashable, list[list[IntVar]]]] = defaultdict(dict)

    def add(self, owner: Hashable, thing: Hashable, *when: IntVar) -> None:
        self._had[owner].setdefault(thing, []).append(list(when))

    def beyond_the_first(self) -> Sum:
        total: Sum = 0
        for things in (things for things in self._had.values() if len(things) > 1):
            flags = [self._model.new_bool_var("") for _ in things]
            for has, occasions in zip(flags, things.values(), strict=True):
                for when in occasions:
                    self._model.add_bool_or([has, *(~flag for flag in when)])
            beyond = self._model.new_int_var(0, len(things) - 1, "")
            self._model.add(beyond >= sum(flags) - 1)
            total += beyond
        return total


def second_choices(timetable: Timetable) -> Sum:
    """Count the substitutes and the second-choice rooms."""
    choices = (choice for each in timetable.placed for choice in (*each.rooms, *each.leaders))
    return sum(choice.chosen for choice in choices if choice.alternative.second_choice)


def tracks_scattered(timetable: Timetable, agenda: Agenda) -> Sum:
    """Count a track's further rooms, in all and in a block, and a room's further tracks there."""
    tracked = [each for each in timetable.placed if each.task.activity.track]
    if all(each.task.is_decided for each in tracked):
        return 0
    breaks = [each for each in timetable.placed if is_a_break_for_all(each.task)]
    fixed = [each.task for each in breaks if each.task.has_one_start]
    blocks = agenda.blocks(Span(task.earliest, task.earliest + task.shortest) for task in fixed)
    movable = [each for each in breaks if not each.task.has_one_start]
    tally = _Tally(timetable)
    for each in tracked:
        track, rooms = each.task.activity.track, [room for room in each.rooms if room.key]
        for room in rooms:
            tally.add(("rooms of", track), room.key, room.chosen)
        for block, there in _blocks_of(timetable, each, blocks, movable):
            for room in rooms:
                tally.add(("rooms of", track, block), room.key, room.chosen, there)
                if each.task.activity.audience != "all":  # a keynote belongs to every track
                    tally.add(("tracks in", room.key, block), track, room.chosen, there)
    return tally.beyond_the_first()


def settle_tracks(timetable: Timetable, best: CpSolver) -> None:
    """Leave the sessions of each track in the rooms that the `best` solution gives them."""
    rooms = (room for each in timetable.placed if each.task.activity.track for room in each.rooms)
    timetable.model.add_bool_and([room.chosen for room in rooms if best.value(room.chosen)])


def room_changes(timetable: Timetable) -> Sum:
    """Count the rooms beyond the first that a group or a leader uses."""
    sessions: dict[Hashable, list[TaskVars]] = defaultdict(list)
    facts, everyone = timetable.problem.situation.facts, timetable.problem.crowd.groups
    for each in (each for each in timetable.placed if each.task.rooms[0].key):
        task = each.task
        groups = everyone if task.activity.audience == "all" else filter(None, [task.wanted.group])
        for key in (*task.needs, *(one.key for one in each.leaders)):
            sessions[facts.same_as(key or "")].append(each)
        for group in groups:
            sessions["group", group].append(each)

    tally = _Tally(timetable)
    for visitor, own in sessions.items():
        if len(own) > 1 and not all(each.task.is_decided for each in own):
            for each in own:
                leads = [one.chosen for one in each.leaders if one.key == visitor]
                for room in each.rooms:
                    when = [] if visitor in each.task.needs else leads
                    tally.add(visitor, room.key, room.chosen, *when)
    return tally.beyond_the_first()


def _blocks_of(
    timetable: Timetable, each: TaskVars, blocks: list[Span], movable: list[TaskVars]
) -> Iterator[tuple[Hashable, IntVar]]:
    """Yield the blocks that a task may be in, each with a flag that is true if it is.

    Breaks that can move cut a block further, and the number of them that are over tells the part.
    """
    model, task = timetable.model, each.task
    for block in blocks:
        if block.end <= task.earliest or task.latest < block.start:
            continue
        there = timetable.starts_in(each, block)
        cuts = [one for one in movable if overlap([block], one.task.windows)]
        if not cuts:
            yield block, there
            continue
        over = [model.new_bool_var("") for _ in cuts]
        for is_over, cut in zip(over, cuts, strict=True):
            model.add(cut.tick < each.tick).only_enforce_if(is_over)
            model.add(cut.tick >= each.tick).only_enforce_if(~is_over)
        for count in range(len(cuts) + 1):
            in_part = model.new_bool_var("")
            model.add(sum(over) != count).only_enforce_if([there, ~in_part])
            yield (block, count), in_part
