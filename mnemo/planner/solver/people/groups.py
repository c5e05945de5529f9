"""Who has a place, and in which group."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import UNLIMITED

EVERYONE = None


class Crowd(NamedTuple):
    groups: dict[str, tuple[str, ...]]
    waiting: tuple[str, ...]

    def of(self, group: str | None) -> list[str]:
        if group is EVERYONE:
            return [person for members in self.groups.values() for person in members]
        return list(self.groups.get(group, ()))


def admit(
    situation: Situation,
    places: Mapping[str | None, int] | None = None,
    *,
    keep_out: Collection[str] = (),
    afresh: bool = False,
    regroup: bool = False,
) -> Crowd:
    """Fill `places` (by group, and for `EVERYONE`): first who had one, then by registration.

    People stay in their group; the others go to the smallest one that has room. With `regroup`, so
    does someone whose group has become too small, unless they are bound to it.
    """
    facts, places = situation.facts, places or {}
    previous = None if afresh else situation.previous
    had_a_place = set(previous.placed) if previous else set()
    partners = defaultdict(list)
    for one, other in facts.apart if len(facts.group_names) > 1 else ():
        partners[one].append(other)
        partners[other].append(one)

    # Changing group once it has begun would mean doing one activity twice and missing another.
    begun = [slot for slot in situation.settled.values() if slot.group in facts.group_names]
    bound_to = {person: slot.group for slot in begun for person in slot.people if slot.group}
    bound_to |= {id_: person.group for id_, person in facts.people.items() if person.group}
    group_of = dict(bound_to)
    if previous and set(previous.groups) == set(facts.group_names):
        for name, members in previous.groups.items():
            for person in members:
                if all(group_of.get(partner) != name for partner in partners.get(person, ())):
                    group_of.setdefault(person, name)

    room = {name: places.get(name, UNLIMITED) for name in facts.group_names}
    left = min(sum(room.values()), places.get(EVERYONE, UNLIMITED))
    groups: dict[str, set[str]] = {name: set() for name in room}
    to_place = []
    parts = (s for s in situation.settled.values() if s.occurrence in situation.grants.split)
    served = {person for slot in parts for person in slot.people}
    for person in sorted(facts.people, key=lambda p: (p not in served, p not in had_a_place)):
        group = group_of.get(person)
        if regroup and group and len(groups[group]) >= room[group]:
            group = bound_to.get(person)
        if left and person not in keep_out and (group is None or len(groups[group]) < room[group]):
            left -= 1
            groups[group].add(person) if group else to_place.append(person)

    for person in _partners_first(to_place, partners):
        spacious = [name for name in groups if len(groups[name]) < room[name]]
        clash = {name: not groups[name].isdisjoint(partners.get(person, ())) for name in spacious}
        groups[min(spacious, key=lambda name: (clash[name], len(groups[name])))].add(person)

    rank = {person: index for index, person in enumerate(facts.people)}
    placed = set().union(*groups.values())
    return Crowd(
        {name: tuple(sorted(members, key=rank.__getitem__)) for name, members in groups.items()},
        tuple(person for person in facts.people if person not in placed),
    )


def owed_a_place(situation: Situation, *, afresh: bool = False) -> Crowd:
    """Admit everyone, or only those already placed if the organiser chose a waiting list."""
    if afresh or situation.previous is None or not situation.grants.limited:
        return admit(situation, afresh=afresh)
    return admit(situation, keep_out=situation.facts.people.keys() - set(situation.previous.placed))


def _partners_first(people: list[str], partners: Mapping[str, list[str]]) -> list[str]:
    """Those who must be kept apart, each next to their partners, then everyone else."""
    unseen, order = dict.fromkeys(people), list[str]()
    for first in sorted(people, key=lambda person: -len(partners.get(person, ()))):
        reached = [first]
        for person in reached:
            if person in unseen:
                del unseen[person]
                order.append(person)
                reached += partners.get(person, ())
    return order
