"""Recognising someone who was erased, from the marks that their erasure left."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

from mnemo.core.erased.marks import Clue, Marks, sought_by_erasures
from mnemo.core.erased.plain_text import (
    ADDRESS,
    JOINED_FROM,
    Words,
    addresses_in,
    orders_of,
    words_of,
)
from mnemo.store.files import keys
from mnemo.store.log import Log

_TITLES = {"m", "mr", "mrs", "ms", "mx", "miss", "dr", "prof", "mme", "mlle", "monsieur", "madame"}
_UMLAUT_IN_TWO_LETTERS = re.compile(r"(?<=[aou])e")
_SUBADDRESS = re.compile(r"\+[^@]*")


class Named(Protocol):
    @property
    def name(self) -> str | None: ...
    @property
    def email(self) -> str | None: ...


Someone = TypeVar("Someone", bound=Named)


def erased_among(log: Log, people: Iterable[Someone]) -> list[Someone]:
    """Those who have the name or the address of someone who was erased from this tenant."""
    by_scope: dict[tuple[bytes, str], set[str]] = defaultdict(set)
    for marks in filter(None, _marks_of_people(log)):
        by_scope[marks.secret, marks.scope] |= marks.known
    pooled = [Marks(*scope, frozenset(known)) for scope, known in by_scope.items()]
    return [each for each in people if any(_recognises(marks, each) for marks in pooled)]


def cannot_recognise(log: Log) -> bool:
    """Whether someone was erased under a signing key that is not at hand."""
    return None in _marks_of_people(log)


def clues_to(name: str, email: str) -> Iterator[Clue]:
    """What to mark, so that `erased_among` knows this person again."""
    yield from (("spelling", each) for each in _spellings(name))
    yield from (("short", each) for each in _without_middle(name))
    yield from (("address", each) for each in _mailboxes(name, email))


def _marks_of_people(log: Log) -> list[Marks | None]:
    people = [each for each in sought_by_erasures(log).values() if each and each.is_person]
    secrets = keys.secrets_of(log.sql) if people else []
    return [Marks.of(each, secrets) for each in people]


def _recognises(marks: Marks, person: Named) -> bool:
    """Whether a person's name or address is among the marks.

    A middle name may be added or left out, but two different ones are two people.
    """
    name = person.name or ""
    spellings = _spellings(name)
    return (
        any(marks.has("address", each) for each in _mailboxes(name, person.email or ""))
        or any(marks.has("spelling", each) for each in spellings | _without_middle(name))
        or any(marks.has("short", each) for each in spellings)
    )


def _mailboxes(name: str, email: str) -> set[str]:
    written = addresses_in(f"{email} {name}")
    return written | {_SUBADDRESS.sub("", each) for each in written}


def _spellings(name: str) -> set[str]:
    """The forms of a name: in any order, with its parts hyphenated, spaced or joined."""
    parts = _parts(name)
    words = tuple(word for part in parts for word in part)
    joined = {each for each in map("".join, orders_of(words)) if len(each) >= JOINED_FROM}
    return {_sorted(words), _sorted(map("".join, parts)), *joined} - {""}


def _without_middle(name: str) -> set[str]:
    surname, _, given = name.partition(",")
    parts = _parts(f"{given} {surname}")
    return {_sorted(map("".join, (parts[0], parts[-1])))} if len(parts) > 2 else set()


def _parts(name: str) -> list[Words]:
    """Split a name at spaces and commas into groups of words, without its title."""
    written = filter(None, map(words_of, re.split(r"[\s,]+", ADDRESS.sub(" ", name))))
    parts = list(written)
    if len(parts) > 2 and "".join(parts[0]) in _TITLES:
        del parts[0]
    return [tuple(_UMLAUT_IN_TWO_LETTERS.sub("", word) for word in part) for part in parts]


def _sorted(words: Iterable[str]) -> str:
    return " ".join(sorted(words))
