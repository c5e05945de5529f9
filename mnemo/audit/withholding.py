"""Which entries a proof gives by their hashes alone, and what it says of each in their place."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, permutations
from typing import Any

from mnemo.common.content import as_json, as_object, readable_text, schema_of
from mnemo.common.text import without_accents
from mnemo.errors import ChainBroken
from mnemo.ledger.entry import Entry
from mnemo.ledger.proof import Withheld
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA
from mnemo.model.entries.attachment import FILE_FIELD
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.event.roster import ROSTER_SCHEMA
from mnemo.model.event.simple_brief import BRIEF_SCHEMA
from mnemo.model.personal import (
    WITHHELD,
    content_without_details,
    gives_details,
    without_contacts,
    without_details,
)
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version

Fields = dict[str, Any]

_MAX_WORDS_IN_A_NAME = 6
_ABOUT_PEOPLE = (ROSTER_SCHEMA, CALENDAR_SCHEMA)
_PRINTED = (BRIEF_SCHEMA, FULL_BRIEF_SCHEMA, RESOURCE_SCHEMA)
_LABELS = ("source_refs", "tags", "links", "reason")
_WORD = re.compile(r"[^\W\d_]{2,}")
_PARTICLES = frozenset("al and da de del der des di du el et la le les of the van von".split())  # noqa: SIM905


class People:
    """The people named in a decision's basis, and those named in the rest of the log."""

    def __init__(self, log: Log, basis: Sequence[Entry]) -> None:
        near = [_fields_of(entry) for entry in basis if entry.header.kind == "memory"]
        far = list(_stored_facts(log))
        self.participants = Names(_all(_participants, near), _all(_participants, far))
        self.staff = Names(_all(_staff, near), _all(_staff, far))
        everyone = _all(_participants, near + far)
        self.revealing_ids = {str(each.get("id")) for each in everyone if _id_reveals_name(each)}

    def are_mentioned_in(self, text: str) -> bool:
        return gives_details(text) or self.participants.are_in(text) or self.staff.are_in(text)


class Names:
    """Finds people's names in a text.

    One word of a name is enough for someone `near`. Anyone else takes two, side by side.
    """

    def __init__(self, near: list[Fields], far: list[Fields]) -> None:
        self._words = {word for person in near for word in _words(person.get("name"))}
        names = (_words(person.get("name"))[:_MAX_WORDS_IN_A_NAME] for person in far)
        self._pairs = {pair for name in names for pair in permutations(name, 2)}

    def are_in(self, text: str) -> bool:
        words = _words(text)
        return not (self._words.isdisjoint(words) and self._pairs.isdisjoint(pairwise(words)))


def withheld_among(log: Log, entries: Sequence[Entry]) -> tuple[Withheld, ...]:
    """Outline the entries that give people's details.

    `entries` are a decision and its whole basis.
    """
    people, found = People(log, entries), []
    outliners = {"release": _of_release, "decision": _of_decision}
    for entry in (each for each in entries if not each.erased):
        body = json.loads(entry.body)
        outline = outliners.get(entry.header.kind, _of_version)(body, people)
        if outline != body:
            schema = schema_of(body.get("content", ""))
            holds = schema if schema in _ABOUT_PEOPLE else None
            shown = as_json(_without_labels(outline))
            found.append(Withheld(seq=entry.header.seq, holds=holds, outline=shown))
    return tuple(found)


def _of_version(body: Fields, people: People) -> Fields:
    """Outline a version.

    What a programme would print stays, since a plan cannot be read without it.
    """
    content, title = body.get("content", ""), body["title"]
    schema = schema_of(content)
    if schema in _ABOUT_PEOPLE:
        return {}
    if schema not in _PRINTED and people.are_mentioned_in(f"{title}\n{readable_text(content)}"):
        return {}
    outline = {name: value for name, value in body.items() if name != FILE_FIELD}
    if content:
        outline["content"] = _without_roster(content_without_details(content))
    printed = as_object(outline.get("content", "")) or {}
    if title not in (printed.get("title"), printed.get("name")) and people.are_mentioned_in(title):
        outline["title"] = WITHHELD
    labels = [*body.get("source_refs", ()), *body.get("tags", ()), body.get("reason") or ""]
    labels += [link["relation"] for link in body.get("links", ())]
    return _without_labels(outline) if any(map(people.are_mentioned_in, labels)) else outline


def _of_decision(body: Fields, people: People) -> Fields:
    """Outline a decision. It may name staff, as a programme does."""

    def shared(text: str) -> str:
        masked = without_contacts(text)
        return WITHHELD if gives_details(masked) or people.participants.are_in(masked) else masked

    outline: Fields = without_details(body) | {"action": shared(body["action"])}
    if others := body.get("passed_over"):
        outline["passed_over"] = list(map(shared, others))
    return outline


def _of_release(body: Fields, people: People) -> Fields:
    """Outline a release. A release has no names, unless the organiser's own ids spell them."""
    outline: Fields = without_details(body)
    plan = outline["plan"]
    lists = [
        *plan.get("groups", {}).values(),
        *(session.get("people", []) for session in plan.get("sessions", ())),
        plan.get("waiting_list", []),
    ]
    if any(id_ in people.revealing_ids for ids in lists for id_ in ids):
        numbers: dict[str, str] = {}
        for ids in lists:
            ids[:] = [numbers.setdefault(id_, f"#{len(numbers) + 1}") for id_ in ids]
    return outline


def _id_reveals_name(person: Fields) -> bool:
    name, id_ = str(person.get("name") or ""), without_accents(str(person.get("id")))
    if any(map(str.isdigit, name)):
        return False  # "Pupil 3" is nobody's name
    mailbox = str(person.get("email") or "").partition("@")[0]
    return any(word in id_ for word in _words(f"{name} {mailbox}") if len(word) > 2)


def _without_roster(content: str) -> str:
    fields = as_object(content) or {}
    if not isinstance(fields.get("roster"), dict):
        return content
    return as_json(fields | {"roster": WITHHELD})


def _without_labels(body: Fields) -> Fields:
    return {name: v for name, v in body.items() if name not in _LABELS}


def _stored_facts(log: Log) -> Iterator[Fields]:
    for schema in (ROSTER_SCHEMA, RESOURCE_SCHEMA, FULL_BRIEF_SCHEMA):
        for head in catalog.with_schema(log, schema, log.tip.size):
            with suppress(ChainBroken):  # it is no part of this proof
                yield _fields_of(log.entry(head.seq))


def _all(people_in: Callable[[Fields], list[Fields]], facts: list[Fields]) -> list[Fields]:
    return [person for fields in facts for person in people_in(fields)]


def _fields_of(entry: Entry) -> Fields:
    return as_object(read_version(entry).content) or {}


def _participants(fields: Fields) -> list[Fields]:
    roster = fields.get("roster", fields)
    return _objects(roster.get("people")) if isinstance(roster, dict) else []


def _staff(fields: Fields) -> list[Fields]:
    resources = (fields, *_objects(fields.get("resources")))
    return [each for each in resources if each.get("kind") == "person"]


def _objects(value: object) -> list[Fields]:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [item for item in items if isinstance(item, dict)]


def _words(text: object) -> list[str]:
    return [
        word for word in _WORD.findall(without_accents(str(text or ""))) if word not in _PARTICLES
    ]
