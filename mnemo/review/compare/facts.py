"""Comparing any two facts, written as text or as JSON."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from mnemo.common.content import as_object
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.review.compare.fields import Fields, compare_fields, name_of, name_words, scalars_in
from mnemo.review.compare.notes import ParsedNote, read_note
from mnemo.review.compare.prose import are_told_apart, compare_notes
from mnemo.review.compare.verdict import Clash, Said, Verdict


@dataclass(frozen=True)
class ComparableFact:
    """A title and content to compare. It is parsed on first use, and only once."""

    title: str
    content: str

    @cached_property
    def fields(self) -> Fields | None:
        return as_object(self.content)

    @cached_property
    def name(self) -> str:
        return name_of(self.fields or {}) or self.title

    @cached_property
    def note(self) -> ParsedNote:
        if self.fields is None:
            return read_note(self.title, self.content)
        # A stored room says in a field what a note says in a sentence.
        if self.fields.get("schema") == RESOURCE_SCHEMA and self.fields.get("capacity"):
            return read_note(self.title, f"{self.name} capacity: {self.fields['capacity']}")
        return read_note(self.title, "")


def compare(one: ComparableFact, other: ComparableFact) -> Verdict:
    """A `Clash` if they cannot both hold, "duplicate" if one adds next to nothing, else None."""
    if one.fields is not None and other.fields is not None:
        if name_words(one.name) != name_words(other.name) or are_told_apart(one.note, other.note):
            return None
        return compare_fields(one.fields, one.content, other.fields, other.content)
    if one == other:
        return "duplicate"
    verdict = compare_notes(one.note, other.note)
    with_a_room = one.fields is not None or other.fields is not None
    if not isinstance(verdict, Clash):
        return None if with_a_room else verdict
    if with_a_room and verdict.differs != "number":
        return None
    return Clash(verdict.differs, _as_stored(one, verdict.first), _as_stored(other, verdict.second))


def _as_stored(fact: ComparableFact, said: Said) -> Said:
    """Map a quote back to the stored text.

    For comparison, a room was rewritten as a sentence, and accents were composed.
    """
    if fact.fields is not None:
        field = scalars_in(fact.content).get("capacity", "")
        return Said(field, field)
    if said.quote in fact.content:
        return said
    return Said(*(unicodedata.normalize("NFD", text) for text in said))
