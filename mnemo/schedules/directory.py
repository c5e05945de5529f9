"""The rooms, people and groups that a question may name, each with its part in some events."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import get_args

from mnemo.core.queries import names
from mnemo.core.queries.absences import Listing, listings_in
from mnemo.core.queries.names import Candidate
from mnemo.core.queries.versions import find_latest
from mnemo.describe.audiences import sessions_of
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import MEMORY_PREFIX
from mnemo.model.event.facts import Facts
from mnemo.model.event.identity import identity_of
from mnemo.model.event.plan import Slot
from mnemo.model.event.resource import Resource, ResourceKind
from mnemo.model.event.roster import Person
from mnemo.model.personal import without_contacts
from mnemo.schedules.events import Event
from mnemo.store.derived import resources
from mnemo.store.log import Log

# Beyond these and the events asked about, a resource is found by its whole name or its memory.
MAX_MEMORIES_READ = 200

ROOMS = ("room",)
PEOPLE = ("person", "equipment", "participant", "group")


@dataclass(kw_only=True)
class Named(Candidate):
    kind: str
    listing: Listing | None = None
    """What a resource's memory, or the latest brief that lists it, says of it."""
    parts: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By brief, the audiences that it is in that event."""

    def sessions_in(self, event: Event) -> list[Slot]:
        audiences = self.parts.get(event.memory_id, ())
        enrolled = event.facts.people if audiences and event.facts else ()
        theirs = {s.id for each in audiences for s in sessions_of(event.plan, each, enrolled)}
        return [slot for slot in event.plan.sessions if slot.id in theirs]


class Directory:
    """The store's resources, and the participants and groups of some events.

    Across events, one name is one person, unless a roster or an address shows that it is two.
    """

    def __init__(
        self, log: Log, events: Sequence[Event], asked: Collection[str], say: Phrasebook
    ) -> None:
        self._log, self._say = log, say
        self._known: dict[str, Named] = {}
        self._by_memory: dict[str, list[Listing]] = {}
        for listing in self._stored(asked):
            self._resource(listing)
        enrolments: dict[str, list[tuple[Event, Facts, Person]]] = defaultdict(list)
        for event in reversed(events):
            if (facts := event.facts) is None:
                continue
            self._add_resources(event, facts)
            self._add_groups(event, facts)
            for person in facts.people.values() if facts.roster else ():
                name = without_contacts(person.name or "")
                enrolments[name and identity_of("person", name, "")].append((event, facts, person))
        for identity, namesakes in enrolments.items():
            self._add_participants(identity, namesakes)

    def find(self, argument: str, asked: str, kinds: Collection[str], unknown: str) -> Named:
        """Find the one that a name means, or raise with the candidates or the phrase `unknown`."""
        of_kind = [each for each in self._known.values() if each.kind in kinds]
        found = names.matching(asked, of_kind)
        if len(found) > 1:
            raise names.ambiguous_error(argument, asked, found, self._say)
        if not found:
            known = (each.label for each in of_kind if each.kind != "participant")
            raise names.unknown_error(argument, unknown, asked, known, self._say)
        return found[0]

    def _stored(self, asked: Collection[str]) -> Iterator[Listing]:
        best = resources.current_listings(self._log)
        positions = set(islice(dict.fromkeys(best.values()), MAX_MEMORIES_READ))
        exact = (identity_of(kind, name, "") for name in asked for kind in get_args(ResourceKind))
        positions |= {best[identity] for identity in exact if identity in best}
        for memory_id in (each for each in asked if each.startswith(f"{MEMORY_PREFIX}_")):
            yield from self._in_own_memory(memory_id)
        for seq in sorted(positions, reverse=True):
            listed = listings_in(self._log.entry(seq))
            yield from (each for each in listed if best.get(each.resource.identity) == seq)

    def _in_own_memory(self, memory_id: str) -> list[Listing]:
        if memory_id not in self._by_memory:
            listed = listings_in(find_latest(self._log, memory_id))
            self._by_memory[memory_id] = [each for each in listed if each.zone is None]
        return self._by_memory[memory_id]

    def _resource(self, listing: Listing) -> Named:
        resource = listing.resource
        if (named := self._known.get(resource.identity)) is None:
            label = names.label_of(resource)
            named = Named(id=f"{resource.kind}:{label}", label=label, kind=resource.kind)
            named.listing = listing
            self._known[resource.identity] = named
            self._also_called(named, resource)
        if listing.zone is None:
            named.keys.add(listing.by)
        return named

    def _also_called(self, named: Named, resource: Resource) -> None:
        named.names |= names.names_of(resource)
        named.aliases |= names.aliases_of(resource)

    def _add_resources(self, event: Event, facts: Facts) -> None:
        for key, resource in facts.resources.items():
            link = facts.brief.resources[key]
            today = self._in_own_memory(link) if isinstance(link, str) else []
            as_released = Listing(event.memory_id, resource, facts.brief.timezone)
            named = self._resource(today[0] if today else as_released)
            if today and today[0].resource.name != resource.name:
                self._also_called(named, resource)
            is_room = resource.kind == "room"
            named.keys |= {key, f"room:{key}" if is_room else f"person:{key}"}
            named.parts[event.memory_id].add(f"room:{key}" if is_room else f"staff:{key}")

    def _add_groups(self, event: Event, facts: Facts) -> None:
        is_divided = facts.group_names != ["1"]
        for group in event.plan.groups if is_divided else ():
            label, audience = self._say("group_named", group=group), f"group:{group}"
            new = Named(id=audience, label=label, kind="group", aliases=names.group_aliases(group))
            named = self._known.setdefault(identity_of("group", group, ""), new)
            named.names.add(group)
            named.parts[event.memory_id].add(audience)

    def _add_participants(
        self, identity: str, namesakes: Iterable[tuple[Event, Facts, Person]]
    ) -> None:
        namesakes = list(namesakes)
        addresses = {person.email.casefold() for _, _, person in namesakes if person.email}
        events = {event.memory_id for event, _, _ in namesakes}
        is_one = bool(identity) and len(addresses) < 2 and len(events) == len(namesakes)
        for event, facts, person in namesakes:
            name = label = without_contacts(person.name or person.id)
            key, id_ = identity, f"person:{name}"
            if not is_one:
                roster = facts.brief.links().get("roster", event.memory_id)
                key = id_ = f"person:{person.id}/{roster}"
                label = f"{name} ({', '.join(filter(None, (person.group, facts.brief.title)))})"
            new = Named(id=id_, label=label, kind="participant", aliases={label})
            named = self._known.setdefault(key, new)
            named.names.add(name)
            named.aliases |= {f"{name} {person.group}"} if person.group else set()
            named.keys |= {person.id, f"person:{person.id}"}
            named.parts[event.memory_id].add(f"person:{person.id}")
