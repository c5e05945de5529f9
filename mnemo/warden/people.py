"""Identify the people in every roster, and match them to the person to erase."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any, NamedTuple

from mnemo.common.content import as_object
from mnemo.common.validation import quote, suggest
from mnemo.core.erased.plain_text import ADDRESS, Words, addresses_in, plain, words_of
from mnemo.errors import InvalidInput, NotFound
from mnemo.ledger.entry import Entry
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.event.roster import ROSTER_SCHEMA
from mnemo.store.log import read_version

_TYPING_MISTAKE = 0.9


class PersonRow(NamedTuple):
    """A person as listed in one version. A trainer's `id` is their key, or empty if stored."""

    id: str
    name: str
    email: str
    is_staff: bool


@dataclass(eq=False)
class Registrant:
    """One person in one memory, through all its versions and spellings."""

    memory_id: str
    rows: list[PersonRow] = field(default_factory=list)
    positions: set[int] = field(default_factory=set)
    names: set[Words] = field(default_factory=set)
    addresses: set[str] = field(default_factory=set)

    @property
    def row(self) -> PersonRow:
        return self.rows[-1]

    def __str__(self) -> str:
        row = self.row
        return " ".join(filter(None, (row.id, row.name, row.email and f"<{row.email}>")))

    def add(self, row: PersonRow) -> None:
        self.rows.append(row)
        self.names |= set(filter(None, [name_in(row)]))
        self.addresses |= _addresses_of(row)

    def continues_as(self, row: PersonRow) -> bool:
        """Whether a later row with the same id is still this person.

        An id may pass to someone else, so it is not enough that a row has the same one.
        """
        name, addresses = name_in(row), _addresses_of(row)
        if addresses & self.addresses or any(_within(name, known) for known in self.names):
            return True
        if addresses and self.addresses:
            return False
        return not (name and self.names) or any(_corrects(name, known) for known in self.names)

    def has_name_of(self, other: "Registrant") -> bool:
        return any(sorted(one) == sorted(name) for one in self.names for name in other.names)


def roster_in(fields: dict[str, Any]) -> dict[str, Any]:
    roster = fields.get("roster") if fields.get("schema") == FULL_BRIEF_SCHEMA else fields
    is_ours = fields.get("schema") in (FULL_BRIEF_SCHEMA, ROSTER_SCHEMA)
    has_people = isinstance(roster, dict) and isinstance(roster.get("people"), list)
    return roster if is_ours and has_people and roster else {}


def resources_in(fields: dict[str, Any]) -> dict[str, Any]:
    if fields.get("schema") == RESOURCE_SCHEMA:
        return {"": fields}
    resources = fields.get("resources") if fields.get("schema") == FULL_BRIEF_SCHEMA else None
    return resources if isinstance(resources, dict) else {}


def rows_in(fields: dict[str, Any]) -> Iterator[tuple[PersonRow, dict[str, Any]]]:
    """Yield each person in a roster, a brief or a resource, with their JSON object.

    Content written by earlier programs was never validated, so no shape is assumed.
    """
    for person in roster_in(fields).get("people", []):
        if isinstance(person, dict):
            id_, name, email = (str(person.get(key) or "") for key in ("id", "name", "email"))
            yield PersonRow(id_, name, email, is_staff=False), person
    for key, resource in resources_in(fields).items():
        if isinstance(resource, dict) and resource.get("kind") == "person":
            name, email = (str(resource.get(each) or "") for each in ("name", "email"))
            yield PersonRow(key, name, email, is_staff=True), resource


def registrants_in(versions: Iterable[Entry]) -> list[Registrant]:
    by_id: dict[tuple[str, str, bool], list[Registrant]] = defaultdict(list)
    for entry in versions:
        memory_id = entry.header.subject
        for row, _ in rows_in(as_object(read_version(entry).content) or {}):
            holders = by_id[memory_id, row.id, row.is_staff]
            holder = next((each for each in holders if row in each.rows), None)
            if holder is None:
                holder = next((each for each in holders[::-1] if each.continues_as(row)), None)
                if holder is None:
                    holders.append(holder := Registrant(memory_id))
                holder.add(row)
            holder.positions.add(entry.header.seq)
    return [each for holders in by_id.values() for each in holders]


def pick(registrants: list[Registrant], wanted: str, where: str) -> Registrant:
    """Find one person by id, address or full name, or by a combination as candidates are listed."""
    asked = PersonRow("", wanted, "", is_staff=False)
    name, addresses = sorted(name_in(asked)), _addresses_of(asked)

    def answers(each: Registrant) -> bool:
        with_id = (sorted((*words_of(each.row.id), *known)) for known in (*each.names, ()))
        by_name = not name or name in (*map(sorted, each.names), *with_id)
        return bool(name or addresses) and by_name and addresses <= each.addresses

    by_id = [each for each in registrants if each.row.id == wanted.strip()]
    found = list(dict.fromkeys([*by_id, *filter(answers, registrants)]))
    if by_id and not has_identifying_id(by_id[0]):
        found = by_id
    if found and all(_is_same(found[0], other) for other in found[1:]):
        return found[0]
    if found:
        raise InvalidInput(
            f"--person is {quote(wanted)}, which fits {len(found)} people in {where}. Give one of "
            f"these, in quotes:{_listed(found)}"
        )
    partly = [r for r in registrants if name and any(set(name) <= set(n) for n in r.names)]
    near = suggest(wanted, [each.row.name for each in registrants])
    raise NotFound(
        f"no one in {where} has the id, whole name or address {quote(wanted)}"
        + (f". Give one of these, in quotes:{_listed(partly)}" if partly else f"{near}.")
    )


def same_person(chosen: Registrant, everyone: list[Registrant]) -> list[Registrant]:
    """Find every registrant who is the chosen person. An uncertain match is left out."""
    named = [each for each in everyone if each is not chosen and each.has_name_of(chosen)]
    distinct = [each for each in named if not _is_same(chosen, each)]
    unsure = bool(distinct) or all(len(name) < 2 for name in chosen.names)

    def is_them(other: Registrant) -> bool:
        if not _is_same(chosen, other):
            return False
        has_proof = other.addresses & chosen.addresses or other.row.id == chosen.row.id
        return bool(has_proof) or not (unsure or twins(other))

    def twins(other: Registrant) -> bool:
        return any(each is not other and not _is_same(each, other) for each in named)

    return [chosen, *(each for each in everyone if each is not chosen and is_them(each))]


def has_identifying_id(registrant: Registrant, key: str | None = None) -> bool:
    """Whether an id, or another key, identifies the person: `ann.lee` does, `p12` does not."""
    id_ = plain(key or registrant.row.id)
    parts = [word for name in registrant.names for word in name]
    parts += [word for each in registrant.addresses for word in words_of(each.partition("@")[0])]
    is_a_number = re.fullmatch(r"[a-z]?[-_.]?\d{1,5}(v\d+)?", id_)
    unexplained = not (registrant.names and re.search(r"\d", id_))
    return bool(id_) and not is_a_number and (unexplained or any(_is_in(w, id_) for w in parts))


def _is_in(word: str, id_: str) -> bool:
    return len(word) > 2 and word in id_


def _is_same(one: Registrant, other: Registrant) -> bool:
    side_by_side = one.positions & other.positions and one.row.is_staff == other.row.is_staff
    if one.addresses & other.addresses:  # which a family or a firm may share
        alike = any(_within(name, known) for name in one.names for known in other.names)
        unnamed = not (one.names and other.names)
        return one.has_name_of(other) or (not side_by_side and (alike or unnamed))
    if not (one.names or one.addresses or other.names or other.addresses):
        return one.row.id == other.row.id and has_identifying_id(one)
    return one.has_name_of(other) and not (one.addresses and other.addresses) and not side_by_side


def _within(one: Words, other: Words) -> bool:
    return bool(one and other) and (set(one) <= set(other) or set(other) <= set(one))


def _corrects(one: Words, other: Words) -> bool:
    """Whether two names differ only by a typo or a change of surname."""
    likeness = SequenceMatcher(None, " ".join(one), " ".join(other)).ratio()
    return one[0] == other[0] or likeness >= _TYPING_MISTAKE


@lru_cache(maxsize=8192)
def name_in(row: PersonRow) -> Words:
    """Return the words of a row's name, without any email address that a form put there."""
    return words_of(ADDRESS.sub(" ", row.name))


def _addresses_of(row: PersonRow) -> set[str]:
    return addresses_in(f"{row.email} {row.name}")


def _listed(registrants: list[Registrant]) -> str:
    return "".join(f"\n  {json.dumps(str(each), ensure_ascii=False)}" for each in registrants[:20])
