"""How a running session that no longer holds can go on: another leader, room or end."""

from collections.abc import Collection, Iterable

from mnemo.model.event.plan import Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.domains import allowed_rooms
from mnemo.planner.solver.people.groups import Crowd
from mnemo.planner.solver.problem import Problem

Amendments = dict[str, Slot | None]


def handover_options(situation: Situation, faulty: Collection[str]) -> list[Amendments]:
    """List the ways to amend the `faulty` running sessions, best first.

    Either those that can be handed over go on, or all are stopped and held again.
    A session that is said to be running late is under way for certain, so it is never stopped.
    """
    if not faulty:
        return [{}]
    late = {slot.id for slot in situation.newly_late}
    stopped: Amendments = {id_: None for id_ in faulty if id_ not in late}
    problem = Problem(situation, Crowd({}, ()), frozenset(), Availability(situation.facts))
    going_on = {id_: slot for id_, slot in situation.running.items() if id_ not in stopped}
    handed_over: Amendments = {}
    for id_ in faulty:
        if slot := _handed_over(problem, situation.running[id_], going_on):
            handed_over[id_] = going_on[id_] = slot
    return [stopped | handed_over, stopped] if handed_over else [stopped]


def _handed_over(problem: Problem, slot: Slot, going_on: dict[str, Slot]) -> Slot | None:
    situation, facts = problem.situation, problem.situation.facts
    if slot.occurrence not in facts.occurrences:
        return None
    activity = facts.activities[slot.activity]
    ends = slot.starts + activity.minutes - situation.grants.trimmed.get(slot.id, 0) + slot.delay
    on_site = (id_ for id_ in slot.people if id_ in facts.people and id_ not in facts.remote)
    size = len(list(on_site)) or slot.expected
    others = [each for each in going_on.values() if each.id != slot.id]
    in_use = {facts.same_as(key) for each in others for key in each.resources}
    soon = [s for s in situation.released.values() if situation.as_of <= s.starts < ends]
    wanted_soon = {key for each in soon for key in each.resources}

    def is_free(key: str | None, seats: int = 0) -> bool:
        if key is None or ends <= situation.as_of:
            return True
        spans = problem.availability.free(key, seats)
        is_open = any(start <= situation.as_of and ends <= end for start, end in spans)
        return is_open and facts.same_as(key) not in in_use

    def best_first(keys: Iterable[str | None], seats: int = 0) -> list[str | None]:
        free = (key for key in keys if is_free(key, seats))
        return sorted(free, key=lambda key: (key not in slot.resources, key in wanted_soon))

    rooms = best_first(allowed_rooms(facts, slot.id, activity), size)
    pinned = pin.staff if (pin := facts.pins.get(slot.id)) else []
    leaders = best_first(activity.led_by) if activity.led_by and not pinned else [None]
    if not (rooms and leaders and all(map(is_free, (*pinned, *activity.needs)))):
        return None
    staff = tuple(dict.fromkeys(filter(None, (leaders[0], *pinned, *activity.needs))))
    amended = slot.model_copy(update={"ends": ends, "room": rooms[0], "staff": staff})
    return None if amended.setting == slot.setting else amended
