"""From a timetable to a plan: who is in each session, and who waits."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from mnemo.model.event.plan import FullPlan, Grants, Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import UNLIMITED, Availability
from mnemo.planner.solver.people.groups import EVERYONE, Crowd


def seats_in(situation: Situation, availability: Availability, slot: Slot) -> int:
    activity = situation.facts.activities.get(slot.activity)
    most = activity and activity.max_size
    return min(most or UNLIMITED, availability.seats(slot.room, slot.starts, slot.ends))


def places_in(
    situation: Situation, availability: Availability, slots: Iterable[Slot]
) -> dict[str | None, int]:
    """How many each group, and everyone together, can be, given the tightest of their sessions."""
    seats: dict[tuple[str | None, object], int] = defaultdict(int)
    for slot in slots:
        activity = situation.facts.activities.get(slot.activity)
        if activity and activity.audience != "open":
            seats[slot.group, slot.round or slot.occurrence] += seats_in(
                situation, availability, slot
            )
    for part in situation.settled.values():
        if (part.group, part.occurrence) in seats:
            seats[part.group, part.occurrence] += sum(
                p in situation.facts.people for p in part.people
            )
    places: dict[str | None, int] = {}
    for (group, _), total in seats.items():
        places[group] = min(total, places.get(group, UNLIMITED))
    return places


def in_queue_order(situation: Situation, people: Collection[str]) -> list[str]:
    had_a_place = set(situation.previous.placed) if situation.previous else set()
    present = set(people)
    return sorted(
        (p for p in situation.facts.people if p in present), key=lambda p: p not in had_a_place
    )


def fill(
    situation: Situation,
    availability: Availability,
    slots: Sequence[Slot],
    crowd: Crowd,
    chosen: Mapping[str, Sequence[str]],
    grants: Grants,
) -> FullPlan:
    """Put people in the sessions, and return the plan.

    `slots` are the sessions to come; `chosen` has the people of those in the rounds.
    """
    facts = situation.facts
    if situation.new_wishes and chosen:
        from mnemo.planner.solver.people.new_wishes import follow_new_wishes  # loads NumPy

        seats = {slot.id: seats_in(situation, availability, slot) for slot in slots}
        chosen = follow_new_wishes(situation, slots, seats, chosen)
    parts: dict[str, list[Slot]] = defaultdict(list)
    for slot in slots:
        parts[slot.occurrence].append(slot)
    filled = list(situation.settled.values())
    for id_, own in parts.items():
        if id_ not in facts.occurrences:
            filled += own
            continue
        wanted = facts.occurrences[id_]
        begun = [slot for slot in situation.settled.values() if slot.occurrence == id_]
        room = [seats_in(situation, availability, slot) for slot in own]
        if wanted.activity.audience == "open":
            left = max(0, wanted.activity.expected - sum(slot.expected for slot in begun))
            shares = _share([str(n) for n in range(left)], room, [()] * len(own))
            updates = [{"expected": len(share), "people": ()} for share in shares]
        else:
            served = {person for slot in begun for person in slot.people}
            due = chosen.get(id_, ()) if wanted.round else crowd.of(wanted.group)
            were = [s.people if (s := situation.released.get(slot.id)) else () for slot in own]
            shares = _share([person for person in due if person not in served], room, were)
            updates = [{"expected": 0, "people": share} for share in shares]
        is_break = {"is_break": wanted.activity.is_break}
        filled += [s.model_copy(update=u | is_break) for s, u in zip(own, updates, strict=True)]

    position = {id_: index for index, id_ in enumerate(facts.occurrences)}
    return FullPlan(
        timezone=facts.brief.timezone,
        sessions=tuple(
            sorted(filled, key=lambda s: (s.starts, position.get(s.occurrence, -1), s.id))
        ),
        groups=crowd.groups,
        waiting_list=crowd.waiting,
        grants=grants,
    )


def everyone_in(situation: Situation, crowd: Crowd) -> list[str]:
    return in_queue_order(situation, crowd.of(EVERYONE))


def _share(
    people: list[str], room: list[int], were: Sequence[Sequence[str]]
) -> list[tuple[str, ...]]:
    """Share people among a session's parts.

    People stay in their part while it holds them; the others go to the emptiest.
    """
    if len(room) == 1:
        return [tuple(people)]
    due = set(people)
    is_new_split = not all(were)
    shares = [
        [] if is_new_split else [person for person in old if person in due][:seats]
        for old, seats in zip(were, room, strict=True)
    ]
    kept = {person for share in shares for person in share}
    for person in (person for person in people if person not in kept):
        emptiest = min(range(len(room)), key=lambda i: (len(shares[i]) >= room[i], len(shares[i])))
        shares[emptiest].append(person)
    return [tuple(share) for share in shares]
