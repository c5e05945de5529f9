"""From a timetable to a plan: who is in each session, and who waits."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan, Grants, Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.people.groups import Crowd
from mnemo.planner.solver.people.places import Places, places_of_slot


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
        room = [places_of_slot(facts, availability, slot) for slot in own]
        if wanted.activity.audience == "open":
            left = max(0, wanted.activity.expected - sum(slot.expected for slot in begun))
            shares = _share(facts, [f" {n}" for n in range(left)], own, room, [()] * len(own))
            updates = [{"expected": len(share), "people": ()} for share in shares]
        else:
            served = {person for slot in begun for person in slot.people}
            due = chosen.get(id_, ()) if wanted.round else crowd.of(wanted.group)
            were = [s.people if (s := situation.released.get(slot.id)) else () for slot in own]
            shares = _share(facts, [p for p in due if p not in served], own, room, were)
            updates = [{"expected": 0, "people": share} for share in shares]
        is_break = {"is_break": wanted.activity.is_break}
        held = (s.model_copy(update=u | is_break) for s, u in zip(own, updates, strict=True))
        filled += [slot for slot in held if not (slot.round and _is_deserted(situation, slot))]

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


def _is_deserted(situation: Situation, run: Slot) -> bool:
    """Whether nobody is in a run, and nothing else asks for it."""
    may_be_empty = (
        run.id in situation.released and not situation.facts.activities[run.activity].min_size
    )
    return not (run.people or may_be_empty or run.id in situation.facts.pins)


def _share(
    facts: Facts,
    people: list[str],
    parts: list[Slot],
    room: list[Places],
    were: Sequence[Sequence[str]],
) -> list[tuple[str, ...]]:
    """Share people among a session's parts.

    People stay in their part while it holds them. Remote people join the first, and the others
    go to the emptiest.
    """
    if len(room) == 1:
        return [tuple(people)]
    due, shares = set(people), [list[str]() for _ in room]
    pinned = [facts.pins[part.id].people if part.id in facts.pins else () for part in parts]
    for wanted in (pinned, *([were] if all(were) else [])):
        for share, places, own in zip(shares, room, wanted, strict=True):
            for person in own:
                if person in due and places.takes(facts, share, person):
                    due.remove(person)
                    share.append(person)
    for person in sorted((p for p in people if p in due), key=lambda p: p not in facts.remote):
        is_full = [
            not places.takes(facts, own, person) for places, own in zip(room, shares, strict=True)
        ]
        sizes = [0 if person in facts.remote else len(share) for share in shares]
        shares[min(range(len(room)), key=lambda i: (is_full[i], sizes[i]))].append(person)
    return [tuple(share) for share in shares]
