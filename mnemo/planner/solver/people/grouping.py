"""Sharing people among groups: those to keep apart, remote people, friends, then even sizes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import permutations, product

from mnemo.model.event.facts import Facts
from mnemo.planner.solver.availability import UNLIMITED
from mnemo.planner.solver.people.places import Places

Groups = dict[str, set[str]]
Party = tuple[str, ...]

# For the sake of friends, a group may be this much larger or smaller than an even share.
_LEEWAY = 0.5


def partners_of(facts: Facts) -> dict[str, list[str]]:
    """The people with whom each may not share a group."""
    partners = defaultdict(list)
    for one, other in facts.apart if len(facts.group_names) > 1 else ():
        partners[one].append(other)
        partners[other].append(one)
    return dict(partners)


class Grouping:
    """Adds people to groups that may have members already, who stay where they are."""

    def __init__(self, facts: Facts, groups: Groups, room: Mapping[str, Places]) -> None:
        self._facts, self._fixed, self._room = facts, groups, room
        self._partners = partners_of(facts)
        self._wishes = sorted(facts.together, key=lambda own: (len(own), sorted(own)))
        self._friends: dict[str, set[str]] = defaultdict(set)
        for wish in self._wishes:
            for person in wish:
                self._friends[person].update(wish)

    def with_people(self, people: list[str]) -> tuple[Groups, bool]:
        """Return the groups with `people` in them, and whether no others could be better."""
        groups, is_best = Groups(), True
        for names, own in self._by_kind(people):
            fixed = {name: self._fixed[name] for name in names}
            groups |= (shared := self._shared(fixed, own))
            if own and self._wishes and len(self._fixed) > 1:
                sizes = [len(members) for members in shared.values()]
                touched = (wish for wish in self._wishes if not set(wish).isdisjoint(own))
                kept = all(any(each.issuperset(w) for each in shared.values()) for w in touched)
                is_best &= kept and max(sizes) - min(sizes) <= 1
        return {name: groups[name] for name in self._fixed}, is_best

    def _by_kind(self, people: list[str]) -> list[tuple[list[str], list[str]]]:
        """Set groups aside for the remote people, if there is an online room and they fit."""
        facts, groups = self._facts, self._fixed
        everyone = set(people).union(*groups.values())
        mixed = [(list(groups), people)]
        if not (everyone & facts.remote and any(r.online for r in facts.resources.values())):
            return mixed
        online = [name for name, own in groups.items() if own and own <= facts.remote]
        share = len(groups) * len(everyone & facts.remote) // len(everyone)
        empty = [name for name in reversed(groups) if not groups[name]]
        online += empty[: max(0, max(1, share) - len(online))]
        kinds = [
            ([name for name in groups if (name in online) == is_remote], own)
            for is_remote in (False, True)
            for own in [[person for person in people if (person in facts.remote) == is_remote]]
        ]
        for names, own in kinds:
            free = sum(self._room[name].most - len(groups[name]) for name in names)
            if own and (free < len(own) or self._clashes(self._dealt(groups, own, 0, names))):
                return mixed
        return kinds

    def _shared(self, fixed: Groups, people: list[str]) -> Groups:
        """Keep friends together as far as the rooms and the other groups can bear it."""
        plain = self._dealt(fixed, people, 0, list(fixed))
        if not people or not self._wishes or len(fixed) == 1:
            return plain
        sizes = [len(members) for members in plain.values()]
        even, fewest = max(sizes), max(min(1, *sizes), int(min(sizes) * (1 - _LEEWAY)))
        most = min(even + max(1, int(even * _LEEWAY)), self._seats_for(even))
        for largest in dict.fromkeys((most, (most + even) // 2, even)):
            groups = self._dealt(fixed, people, largest, list(fixed))
            is_fair = all(fewest <= len(members) <= largest for members in groups.values())
            is_whole = sum(map(len, groups.values())) == sum(sizes)
            if is_fair and is_whole and self._clashes(groups) <= self._clashes(plain):
                return groups
        return plain

    def _seats_for(self, even: int) -> int:
        """Return the largest group that fits wherever one of the even size does."""
        facts, sizes = self._facts, [UNLIMITED]
        rooms = [key for key, each in facts.resources.items() if each.kind == "room"]
        for activity in (a for a in facts.brief.activities if a.audience == "each_group"):
            sizes.append(activity.max_size or UNLIMITED)
            pinned = (pin.room for pin in facts.brief.pins if pin.room)
            for key in {*(rooms if activity.rooms is None else activity.rooms), *pinned}:
                room = facts.resources[key]
                sizes += [room.capacity or UNLIMITED, *(each.capacity for each in room.exceptions)]
        return min(size for size in sizes if size >= even)

    def _dealt(self, fixed: Groups, people: list[str], largest: int, names: list[str]) -> Groups:
        """Put each party in the smallest group that suits it. With no `largest`, ignore wishes."""
        groups = {name: set(fixed[name]) for name in names}
        parties = self._parties(people, largest)
        placed: dict[str, list[Party]] = defaultdict(list)
        for party in parties:
            for part in [party] if self._homes(groups, party, largest) else zip(party):
                if homes := self._homes(groups, part, largest):
                    groups[homes[0]].update(part)
                    placed[homes[0]].append(part)
        while largest and self._even_out(groups, placed):
            pass
        return groups

    def _homes(self, groups: Groups, party: Party, largest: int) -> list[str]:
        """Return the groups that can take a party, best first."""
        partners = [other for person in party for other in self._partners.get(person, ())]
        friends = self._friends_of(party)

        def drawbacks(name: str) -> tuple[bool, int, int]:
            members = groups[name]
            company = len(members & friends) if len(members) + len(party) <= largest else 0
            return not members.isdisjoint(partners), -company, len(members)

        return sorted((n for n in groups if self._holds(n, groups[n], party)), key=drawbacks)

    def _holds(self, name: str, members: set[str], party: Party) -> bool:
        room, everyone = self._room[name], len(members) + len(party)
        if everyone <= room.on_site:
            return True
        return (
            everyone <= room.most and len({*members, *party} - self._facts.remote) <= room.on_site
        )

    def _parties(self, people: list[str], largest: int) -> list[Party]:
        """Join friends into parties, small wishes first, and put the hardest to place first."""
        joined: dict[str, Party] = {person: (person,) for person in people}
        for wish in self._wishes if largest else ():
            party = tuple(sorted({each for person in wish for each in joined.get(person, ())}))
            if len(party) <= largest and not self._clashes({"": set(party)}):
                joined |= dict.fromkeys(party, party)
        parties = dict.fromkeys(joined[person] for person in self._partners_first(people))
        return sorted(parties, key=lambda own: (-len(own), not self._is_bound(own)))

    def _is_bound(self, party: Party) -> bool:
        return any(person in self._partners or person in self._friends for person in party)

    def _partners_first(self, people: list[str]) -> Iterator[str]:
        """Those who must be kept apart, each next to their partners, then everyone else."""
        unseen, partners = set(people), self._partners
        bound = (person for person in people if self._is_bound((person,)))
        for first in [*sorted(bound, key=lambda p: (-len(partners.get(p, ())), p)), *people]:
            reached = [first]
            for person in reached:
                if person in unseen:
                    unseen.remove(person)
                    yield person
                    reached += partners.get(person, ())

    def _even_out(self, groups: Groups, placed: dict[str, list[Party]]) -> bool:
        """Exchange one party for a smaller one, or for none, if that evens out two groups."""
        for large, small in permutations(groups, 2):
            if (gap := len(groups[large]) - len(groups[small])) < 2:
                continue
            # One party of each size will do, among those that leave no friend behind.
            free = (
                {len(p): p for p in placed[name] if self._friends_of(p) & groups[name] <= set(p)}
                for name in (large, small)
            )
            for out, back in product(next(free).values(), [(), *next(free).values()]):
                after = {large: groups[large] - {*out}, small: groups[small] - {*back}}
                fits = self._holds(small, after[small], out) and self._holds(
                    large, after[large], back
                )
                after = {large: after[large] | {*back}, small: after[small] | {*out}}
                if 0 < len(out) - len(back) < gap and fits and not self._clashes(after):
                    groups |= after
                    placed[large] = [p for p in (*placed[large], back) if p and p != out]
                    placed[small] = [p for p in (*placed[small], out) if p != back]
                    return True
        return False

    def _friends_of(self, party: Party) -> set[str]:
        return {other for person in party for other in self._friends.get(person, ())}

    def _clashes(self, groups: Groups) -> int:
        return sum(
            len(members.intersection(self._partners[person]))
            for members in groups.values()
            for person in members & self._partners.keys()
        )
