"""Classes, school years and tags, as the brief spells them."""

import re
from collections.abc import Sequence

from mnemo.imports.readers.roster.answers import is_nothing
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.table import Column, Table

_LAST_YEAR = 13
_MAX_TAG = 64
_YEAR = re.compile(
    r"(?:year|yr|y|grade|jahrgang|jg|stufe|klasse|curso|annee) ?(\d\d?)"
    r"|(\d\d?) ?(?:e|eme|ere|nde|(?:st|nd|rd|th) (?:grade|year)|(?:e|eme|ere|re) annee)"
    r"|cp|c[em][12]|seconde|premiere|terminale"
)
_CLASS = re.compile(r"(1[0-3]|0?[1-9]) ?(?:(?:e|eme|ere|nde) ?[a-z\d]|[a-z]\d?)")
_GROUP = re.compile(
    r"(?:group|groupe|gruppe|grupo|groep|team|equipe|class|classe|klasse) (\w{1,3}|\d+ \w)"
)


def is_a_year(cell: str) -> bool:
    """Whether a cell names a school year by itself: "Year 7", "5ème", "CM1"."""
    return _YEAR.fullmatch(fold(cell)) is not None


def could_be_a_year(cell: str) -> bool:
    """Whether a cell may be a year or a level, unlike a year of birth or a mark."""
    numbers = re.findall(r"\d+", cell)
    is_a_mark = re.fullmatch(r"[A-F][+-]?|\d+[.,]\d*[1-9]\d*", cell)
    return len(cell) <= 30 and not is_a_mark and all(int(n) <= _LAST_YEAR for n in numbers)


def is_a_group(cell: str) -> bool:
    """Whether a cell names a class or a group by itself: "7b", "4e B", "Team 2"."""
    said = fold(cell)
    return bool(_CLASS.fullmatch(said) or _GROUP.fullmatch(said))


def read_tags(table: Table, groups: Sequence[str], wanted: Sequence[str]) -> list[list[str]]:
    """Each row's tags and year. `wanted` are the tags that the brief's activities ask for."""
    spelt = {fold(tag): tag for tag in wanted}
    years = {year: tag for tag in wanted if (year := _year_in(tag))}
    rows: list[list[str]] = [[] for _ in table.rows]
    for column in table.having("tags", "year"):
        tags = {
            cell: [spelt.get(fold(tag), tag) for tag in _tags_in(cell, column, years)]
            for cell in column.values
        }
        for row, cell in zip(rows, column.cells, strict=True):
            row += tags.get(cell, [])
    if years and not table.having("year"):
        of_class = {group: years.get(_year_of_class(group)) for group in set(groups)}
        for row, group in zip(rows, groups, strict=True):
            row += filter(None, [of_class[group]])
    return [list(dict.fromkeys(row)) for row in rows]


def _tags_in(cell: str, column: Column, years: dict[int, str]) -> list[str]:
    if column.role == "tags":
        return list(filter(None, map(str.strip, re.split(r"[,;|\n]", cell))))
    if is_nothing(cell):
        return []
    year = _year_in(cell)
    if year in years:
        return [years[year]]
    # A bare 7 says little among other tags.
    if year and not any(map(str.isalpha, cell)):
        is_a_word = column.header.isalpha()
        return [f"{column.header} {year}"[-_MAX_TAG:] if is_a_word else str(year)]
    return [" ".join(cell.split())]


def _year_in(text: str) -> int:
    """The number of a school year, or 0."""
    if number := re.fullmatch(r"(\d\d?)([.,]0+)?", text):
        return int(number[1])
    found = _YEAR.fullmatch(fold(text))
    return int(found[1] or found[2] or 0) if found else 0


def _year_of_class(group: str) -> int:
    found = _CLASS.fullmatch(fold(group))
    return int(found[1]) if found else _year_in(group) if is_a_year(group) else 0
