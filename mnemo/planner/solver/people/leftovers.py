"""Giving out the places that are left once a timetable has everyone who is owed one."""

from collections.abc import Mapping, Sequence

from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.people.grouping import partners_of
from mnemo.planner.solver.people.groups import (
    EVERYONE,
    Crowd,
    bound_groups,
    in_queue_order,
    released_groups,
)
from mnemo.planner.solver.people.places import Places, places_in

Chosen = Mapping[str, Sequence[str]]


def give_out_leftovers(
    situation: Situation,
    availability: Availability,
    slots: Sequence[Slot],
    crowd: Crowd,
    chosen: Chosen,
    *,
    afresh: bool = False,
) -> tuple[Crowd, Chosen]:
    """Follow changed choices, then admit those who wait, in order, wherever they fit."""
    facts, free = situation.facts, None
    placed = set(crowd.of(EVERYONE))
    rechosen = [id_ for id_ in facts.people if id_ in situation.new_wishes and not afresh]
    if not crowd.waiting and not rechosen:
        return crowd, chosen
    if any(slot.round for slot in slots):
        from mnemo.planner.solver.people.free_places import FreePlaces  # loads NumPy

        chosen = {id_: [p for p in people if p in placed] for id_, people in chosen.items()}
        free = FreePlaces(situation, availability, slots, chosen, afresh=afresh)
        free.follow_new_wishes(rechosen)

    places, partners = places_in(situation, availability, slots), partners_of(facts)
    bound_to, was_in = bound_groups(situation), {} if afresh else released_groups(situation)
    groups = {name: set(members) for name, members in crowd.groups.items()}
    for person in in_queue_order(situation, crowd.waiting, afresh=afresh):
        homes = [
            name
            for name, members in groups.items()
            if bound_to.get(person, name) == name
            and places.get(name, Places()).takes(facts, members, person)
            and members.isdisjoint(partners.get(person, ()))
            and not _is_booked(facts, person, name, slots)
        ]
        fits = homes and places.get(EVERYONE, Places()).takes(facts, placed, person)
        if fits and (free is None or free.offer(person)):
            home = was_in.get(person) if was_in.get(person) in homes else None
            groups[home or _best_home(facts, person, homes, groups)].add(person)
            placed.add(person)
    if free:
        free.follow_new_wishes(rechosen)
    return Crowd.in_order(facts, groups, crowd.is_best), free.chosen() if free else chosen


def _best_home(facts: Facts, person: str, homes: list[str], groups: dict[str, set[str]]) -> str:
    """Prefer a group that is remote if they are, then one with friends, then the smallest."""
    friends = {other for wish in facts.together if person in wish for other in wish}

    def drawbacks(name: str) -> tuple[bool, int, int]:
        members = groups[name]
        is_remote = bool(members) and members <= facts.remote
        return is_remote != (person in facts.remote), -len(members & friends), len(members)

    return min(homes, key=drawbacks)


def _is_booked(facts: Facts, person: str, group: str, slots: Sequence[Slot]) -> bool:
    """Whether another event has someone during a session that they could be in."""
    return any(
        start < slot.ends and slot.starts < end
        for start, end in (each.with_gaps for each in facts.people_taken if person in each.people)
        for slot in slots
        if slot.group in (EVERYONE, group) and slot.occurrence in facts.occurrences
        if facts.activities[slot.activity].audience != "open"
    )
