"""How many people a session holds. Remote people count towards `max_size`, but take no seat."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.plan import Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import UNLIMITED, Availability


class Places(NamedTuple):
    """How many people fit, and how many of them on site."""

    most: int = UNLIMITED
    on_site: int = UNLIMITED

    def takes(self, facts: Facts, inside: Collection[str], person: str) -> bool:
        """Whether one more person fits."""
        if len(inside) >= self.most:
            return False
        if len(inside) < self.on_site or person in facts.remote:
            return True
        return len(inside) - len(facts.remote.intersection(inside)) < self.on_site


def places_of(
    facts: Facts, availability: Availability, activity: Activity, room: str | None, span: Span
) -> Places:
    most = activity.max_size or UNLIMITED
    seats = min(most, availability.seats(room, *span))
    if activity.audience == "open":
        return Places(seats, seats)
    if room and room in facts.resources and facts.resources[room].online:
        return Places(seats, 0)
    return Places(min(most, seats + len(facts.remote)), seats)


def places_of_slot(facts: Facts, availability: Availability, slot: Slot) -> Places:
    span = Span(slot.starts, slot.ends)
    return places_of(facts, availability, facts.activities[slot.activity], slot.room, span)


def places_in(
    situation: Situation, availability: Availability, slots: Iterable[Slot]
) -> dict[str | None, Places]:
    """How many each group, and everyone together, can be, given the tightest of their sessions."""
    facts = situation.facts
    shared: dict[tuple[str | None, object], list[Places]] = {}
    for slot in slots:
        activity = facts.activities.get(slot.activity)
        if activity and activity.audience != "open":
            for key in _filled_by(facts, slot):
                shared.setdefault(key, []).append(places_of_slot(facts, availability, slot))
    for begun in situation.settled.values():
        people = facts.people.keys() & begun.people
        for key in shared.keys() & _filled_by(facts, begun):
            shared[key].append(Places(len(people), len(people - facts.remote)))
    places: dict[str | None, Places] = {}
    for (group, _), own in shared.items():
        totals = map(sum, zip(*own, strict=True))
        places[group] = Places(*map(min, totals, places.get(group, Places())))
    return places


def _filled_by(facts: Facts, slot: Slot) -> list[tuple[str | None, object]]:
    """Return what a session shares its people with: its other parts, or each of its rounds."""
    if slot.round and slot.occurrence in facts.named_sessions:
        return [(None, n) for n in facts.rounds_taken(facts.activities[slot.activity], slot.round)]
    return [(slot.group, slot.round or slot.occurrence)]
