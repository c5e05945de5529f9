"""Who has a place, and in which group."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from mnemo.model.event.facts import Facts
from mnemo.planner.situation import Situation
from mnemo.planner.solver.people.grouping import Grouping, partners_of
from mnemo.planner.solver.people.places import Places

EVERYONE = None


class Crowd(NamedTuple):
    """The people of each group, and those who wait. `is_best`: no other groups would be better."""

    groups: dict[str, tuple[str, ...]]
    waiting: tuple[str, ...]
    is_best: bool = True

    @classmethod
    def in_order(cls, facts: Facts, groups: Mapping[str, set[str]], is_best: bool) -> "Crowd":
        """Put each group in the roster's order. Whoever is in none waits."""
        rank = {person: index for index, person in enumerate(facts.people)}
        placed = set[str]().union(*groups.values())
        return cls(
            {name: tuple(sorted(own, key=rank.__getitem__)) for name, own in groups.items()},
            tuple(person for person in facts.people if person not in placed),
            is_best,
        )

    def of(self, group: str | None) -> list[str]:
        if group is EVERYONE:
            return [person for members in self.groups.values() for person in members]
        return list(self.groups.get(group, ()))


def admit(
    situation: Situation,
    places: Mapping[str | None, Places] | None = None,
    *,
    keep_out: Collection[str] = (),
    afresh: bool = False,
    regroup: bool = False,
) -> Crowd:
    """Fill `places` (by group, and for `EVERYONE`): first who had one, then by registration.

    People stay in their group; the others are shared out. With `regroup`, so is someone whose
    group has become too small, unless they are bound to it. Those whom the roster has as waiting
    are left out, unless they are pinned: `leftovers` gives them what remains.
    """
    facts, places = situation.facts, places or {}
    bound_to = bound_groups(situation)
    group_of = {} if afresh else released_groups(situation)
    room = {name: places.get(name, Places()) for name in facts.group_names}
    totals = map(sum, zip(*room.values(), strict=True))
    in_all = Places(*map(min, totals, places.get(EVERYONE, Places())))

    groups: dict[str, set[str]] = {name: set() for name in room}
    admitted, to_place, pinned = set[str](), list[str](), pinned_people(situation)
    parts = (s for s in situation.settled.values() if s.occurrence in situation.grants.split)
    served = {person for slot in parts for person in slot.people}
    queue = in_queue_order(situation, facts.people, afresh=afresh)
    for person in sorted(queue, key=lambda p: (p not in served, p not in pinned)):
        waits = person in keep_out or facts.people[person].status == "waiting"
        if (waits and person not in pinned) or not in_all.takes(facts, admitted, person):
            continue
        group = bound_to.get(person) or group_of.get(person)
        if regroup and group and not room[group].takes(facts, groups[group], person):
            group = bound_to.get(person)
        if group is None or room[group].takes(facts, groups[group], person):
            admitted.add(person)
            groups[group].add(person) if group else to_place.append(person)
    return Crowd.in_order(facts, *Grouping(facts, groups, room).with_people(to_place))


def owed_a_place(situation: Situation, *, afresh: bool = False) -> Crowd:
    """Admit all who attend, or only those already placed if the organiser chose a waiting list."""
    if afresh or situation.previous is None or not situation.grants.limited:
        return admit(situation, afresh=afresh)
    return admit(situation, keep_out=situation.facts.people.keys() - set(situation.previous.placed))


def in_queue_order(situation: Situation, people: Collection[str], *, afresh: bool) -> list[str]:
    """Those who attend, then those who wait; in each, who had a place, then by registration."""
    everyone, present = situation.facts.people, set(people)
    had_a_place = set(situation.previous.placed if situation.previous and not afresh else ())
    return sorted(
        (person for person in everyone if person in present),
        key=lambda person: (everyone[person].status == "waiting", person not in had_a_place),
    )


def pinned_people(situation: Situation) -> dict[str, str | None]:
    """The people pinned to a session to come, each with the group that a pin gives them."""
    facts, pinned = situation.facts, dict[str, str | None]()
    gone = {*situation.settled, *situation.grants.cancelled}
    for pin in facts.brief.pins:
        if (session := facts.occurrences.get(pin.session)) and pin.session not in gone:
            pinned |= {id_: pinned.get(id_) or session.group for id_ in pin.people}
    return pinned


def bound_groups(situation: Situation) -> dict[str, str]:
    """The group that someone must be in: the roster's, else a pin's, else one that has begun."""
    facts = situation.facts
    # Changing group once it has begun would mean doing one activity twice and missing another.
    begun = [slot for slot in situation.settled.values() if slot.group in facts.group_names]
    bound_to = {person: slot.group for slot in begun for person in slot.people if slot.group}
    bound_to |= {id_: group for id_, group in pinned_people(situation).items() if group}
    return bound_to | {id_: person.group for id_, person in facts.people.items() if person.group}


def released_groups(situation: Situation) -> dict[str, str]:
    """Each person's group in the last release.

    They leave it if a partner is now there, or if they come on site while it stays online.
    """
    facts, previous = situation.facts, situation.previous
    if previous is None or set(previous.groups) != set(facts.group_names):
        return {}
    partners, group_of = partners_of(facts), bound_groups(situation)
    online = {key for key, room in facts.resources.items() if room.online}
    meets_online = {slot.group for slot in previous.sessions if slot.room in online}
    for name, members in previous.groups.items():
        remote = [person for person in members if person in facts.remote]
        for person in remote if remote and name in meets_online else members:
            if all(group_of.get(partner) != name for partner in partners.get(person, ())):
                group_of.setdefault(person, name)
    return group_of
