"""Each row's wishes, and the tiers of choices that they make."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from mnemo.errors import LimitExceeded
from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.marks import MARK_ROLES, REFUSED, TICKED, Place, places_in
from mnemo.imports.readers.roster.titles import Offer, guess_titles, separates_with_commas
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import MAX_QUESTIONS, Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table

_MAX_CHOICES = 200
_MAX_CHARACTERS = 8_000_000
_ASKED_ONE_BY_ONE = 3
_COMPARED = 200
_ALIKE = 0.75
_NO_ACTIVITY = "-"


class Wish(NamedTuple):
    place: Place
    title: str


def read_wishes(table: Table, offer: Offer, remarks: Remarks) -> list[list[Wish]]:
    rows: list[list[Wish]] = [[] for _ in table.rows]
    marked = sorted((c for c in table.having(*MARK_ROLES, "never") if c.activity), key=_index)
    for column, places in zip(marked, places_in(marked, remarks), strict=True):
        wishes = {cell: Wish(place, column.activity or "") for cell, place in places.items()}
        for row, cell in zip(rows, column.cells, strict=True):
            if cell in wishes:
                row.append(wishes[cell])
    lists = sorted(
        (c for c in table.having("ranking", "choices", "never") if not c.activity), key=_index
    )
    if sum(len(cell) for column in lists for cell in column.values) > _MAX_CHARACTERS:
        raise LimitExceeded(
            f"the choices in {listed(lists)} are too long to store; is that what they are?"
        )
    rank = 0
    for column in lists:
        rank = headers.rank_in(column.header) or rank + 1
        in_cells = {
            cell: [Wish(_place_in_a_list(column, rank, n), title) for n, title in enumerate(titles)]
            for cell, titles in _titles_by_cell(column, offer, remarks).items()
        }
        for row, cell in zip(rows, column.cells, strict=True):
            row += in_cells.get(cell, [])
    return _with_titles_on_offer(rows, table, offer, remarks)


def is_ranked(table: Table) -> bool:
    has_ranks = table.having("ranking", "rank", "score", "choice_rank")
    return bool(has_ranks) or not table.having("tick", "choices")


def as_fields(wishes: Iterable[Wish], *, ranked: bool) -> dict[str, object]:
    """A person's `choices` and `never`. A title counts once, at its best place, unless refused."""
    never, chosen = dict[str, str](), dict[str, Wish]()
    for wish in sorted(wishes, key=lambda each: each.place):
        key = wish.title.casefold()
        if wish.place == REFUSED:
            never.setdefault(key, wish.title)
        elif key not in never and len(chosen) < _MAX_CHOICES:
            chosen.setdefault(key, wish)
    choices: list[str | list[str]] = []
    for _, tier in groupby(chosen.values(), key=lambda each: each.place):
        titles = [each.title for each in tier]
        choices += [titles] if ranked and titles[1:] else titles
    return {"choices": choices, "never": list(never.values())[:_MAX_CHOICES]}


def _index(column: Column) -> int:
    return column.index


def _place_in_a_list(column: Column, rank: int, position: int) -> Place:
    if column.role == "ranking":
        return (rank, position)
    return REFUSED if column.role == "never" else TICKED


def _titles_by_cell(column: Column, offer: Offer, remarks: Remarks) -> dict[str, list[str]]:
    holds_one = headers.rank_in(column.header) is not None
    at_commas = not holds_one and separates_with_commas(column.values, offer)
    if at_commas and not offer.titles and any("," in cell for cell in column.values):
        offer = Offer(guess_titles(column.values))
        remarks.warn_of("guessed_commas", titles=offer.titles)
    return {cell: offer.split(cell, at_commas=at_commas) for cell in column.values}


def _with_titles_on_offer(
    rows: list[list[Wish]], table: Table, offer: Offer, remarks: Remarks
) -> list[list[Wish]]:
    """Ask which activity each title that is not on offer means."""
    named = Counter(wish.title for row in rows for wish in row) if offer.titles else Counter()
    unknown = [title for title, _ in named.most_common() if not offer.find(title)]
    # A title that nobody chose is the likeliest to have another name in the file.
    titles = sorted(offer.titles, key=lambda title: title in named)
    near = {title: found for title in unknown[:_COMPARED] if (found := _alike(title, titles))}
    others = [title for title in unknown if title not in near]
    is_a_shop = any(fold(c.header) in headers.OF_A_PRODUCT for c in table.having("choices"))
    if is_a_shop or (
        len(others) > _ASKED_ONE_BY_ONE
        and remarks.choose("other_activities", ["match", "keep"], titles=listed(others)) != "match"
    ):
        others = []
    meant: dict[str, str] = {}
    for title in (*near, *others):
        if len(remarks.questions) < MAX_QUESTIONS:
            labels = {each: each for each in (*near.get(title, ()), *titles)}
            labels[_NO_ACTIVITY] = remarks.say("answer_no_activity")
            said = {"value": listed([title]), "count": named[title]}
            answer = remarks.choose("which_activity", labels, fold(title)[:200].strip(), **said)
            meant |= {title: answer} if answer and answer != _NO_ACTIVITY else {}
    if not meant:
        return rows
    return [[Wish(place, meant.get(title, title)) for place, title in row] for row in rows]


def _alike(written: str, titles: Sequence[str]) -> list[str]:
    """The titles that one which is not on offer may be a slip or a short form of, nearest first."""
    plain = fold(written)
    matcher, scores = SequenceMatcher(None, b=plain), {}
    for title in titles[:_COMPARED]:
        matcher.set_seq1(other := fold(title))
        if f" {plain} " in f" {other} " or f" {other} " in f" {plain} ":
            scores[title] = _ALIKE
        elif matcher.quick_ratio() >= _ALIKE and (ratio := matcher.ratio()) >= _ALIKE:
            scores[title] = ratio
    return sorted(scores, key=lambda title: -scores[title])
