"""Speakers who are named at the end of a typed line, as in "Bees, with Ann Lee"."""

import re
from collections.abc import Collection
from typing import Literal

from mnemo.imports.readers.agenda import names
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.contents import is_person
from mnemo.imports.readers.tables.remarks import Remarks, listed

_BY = r"(?:(?:led|presented|animée?|présentée?) )?(?:with|by|avec|par) "
_BEFORE_NAMES = re.compile(rf"(?: [-–—|/] |,? ?\(|, )(?:{_BY})?| {_BY}")
_LONGEST_LINE = 300


def take_speakers(items: list[Item], known: Collection[str], remarks: Remarks) -> None:
    """Move names from titles to `speakers`. `known` are the event's people, folded.

    Others are asked about, since "Machine Learning" is written like a name.
    """
    found = {i: cut for i in items if not i.is_break and (cut := _byline(i.title, known))}
    strangers = [name for _, said in found.values() for name in said if fold(name) not in known]
    answers: list[Literal["speakers", "titles"]] = ["speakers", "titles"]
    are_people = (
        strangers and remarks.choose("are_speakers", answers, names=listed(strangers)) == "speakers"
    )
    for item, (title, speakers) in found.items():
        if are_people or all(fold(name) in known for name in speakers):
            item.title, item.speakers = title, speakers


def _byline(line: str, known: Collection[str]) -> tuple[str, list[str]] | None:
    """A line's title, and the people that are all that follows it."""
    for mark in _BEFORE_NAMES.finditer(line) if len(line) <= _LONGEST_LINE else ():
        title, rest = line[: mark.start()], line[mark.end() :]
        rest = rest.removesuffix(")") if "(" in mark[0] else rest
        read = names.speakers_in(rest, known)
        is_whole = not (read.dropped or read.substitutes or re.search(r"[()]| [-–—] ", rest))
        if title and read.names and is_whole and all(_is_someone(n, known) for n in read.names):
            return title, read.names
    return None


def _is_someone(name: str, known: Collection[str]) -> bool:
    return fold(name) in known or (is_person(name) and not names.is_a_place(name))
