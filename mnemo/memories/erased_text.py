"""Refusing a correction that was begun before an erasure and would put the text back."""

import re
from collections.abc import Iterator
from typing import Any

from mnemo.common.content import as_object
from mnemo.common.validation import input_error
from mnemo.core.erased.marks import Clue, Marks, sought_by_erasures
from mnemo.core.erased.plain_text import addresses_in, words_of
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.model.event.schemas import names_a_schema
from mnemo.store.files import keys
from mnemo.store.log import Log, read_version

# Two people can write a shorter text without either having copied it.
DISTINCTIVE_FROM = 20
_END_OF_A_SENTENCE = re.compile(r"[.!?]\s|\n")
_WAS_ERASED = (
    "this has text that was erased from {id}, so nothing was saved. Start again from the current "
    "version. Someone else of the same name needs their own e-mail address; someone who has asked "
    "to come back is imported with include_erased; other text can go in a new memory."
)


def require_nothing_erased(log: Log, old: Entry, new: Version) -> None:
    """Refuse a correction that brings back what an erasure took out of the same memory."""
    erasures = filter(None, map(log.erasure_of, log.erased_versions(old.header.subject)))
    if not (ids := {header.subject for header in erasures}):
        return
    secrets, before = keys.secrets_of(log.sql), read_version(old)
    for id_, sought in sought_by_erasures(log).items():
        if not (id_ in ids and sought and (marks := Marks.of(sought, secrets))):
            continue
        is_back = old.erased and any(marks.has("piece", each) for each in pieces_of(new))
        if is_back or _marked(marks, new) - _marked(marks, before):
            message = _WAS_ERASED.format(id=old.header.subject)
            raise input_error([{"field": "content", "rule": "erased", "message": message}])


def pieces_of(version: Version) -> Iterator[str]:
    """What would tell a draft of this version from a fresh start, in plain form."""
    if title := " ".join(words_of(version.title)):
        yield f"title: {title}"
    fields = as_object(version.content) or {}
    yield from (f"person: {' '.join(words_of(name))}" for name, _ in _people(fields) if name)
    # Mnemo's own schemas are full of words that any two events share.
    for text in () if names_a_schema(version.content) else strings_in(fields or version.content):
        sentences = (" ".join(words_of(each)) for each in _END_OF_A_SENTENCE.split(text))
        yield from (each for each in sentences if len(each) >= DISTINCTIVE_FROM)


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)
    elif isinstance(value, str):
        yield value


def _marked(marks: Marks, version: Version) -> set[Clue]:
    """The erased names and details that a version has.

    In a list of people a name counts whole. Elsewhere, a name of one word does not count.
    """
    fields = as_object(version.content) or {}
    people = list(_people(fields))
    texts = {version.title, *version.source_refs, *version.tags, *version.relations}
    texts.update(strings_in(fields or version.content))
    found = marks.found_in(texts - {name for name, _ in people})
    found = {(kind, text) for kind, text in found if kind != "name" or " " in text}
    for name, email in people:
        if marks.has_name(words_of(name)) and all(
            marks.has("address", each) for each in addresses_in(email)
        ):
            found.add(("row", " ".join(sorted(words_of(name)))))
    return found


def _people(fields: dict[str, Any]) -> Iterator[tuple[str, str]]:
    roster = fields.get("roster", fields)
    people = roster.get("people") if isinstance(roster, dict) else None
    for person in people if isinstance(people, list) else ():
        if isinstance(person, dict):
            yield str(person.get("name") or ""), str(person.get("email") or "")
