"""Each row's choices, best first."""

from mnemo.errors import LimitExceeded
from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import degree_in, is_mark, number_in, tick_in
from mnemo.imports.readers.roster.choice_columns import LIST_ROLES, MARK_ROLES
from mnemo.imports.readers.roster.titles import Offer, guess_titles, separates_with_commas
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table

_MAX_CHOICES = 200
_MAX_CHARACTERS = 8_000_000
_AFTER_THE_RANKS = 1e7


def read_choices(table: Table, offer: Offer, remarks: Remarks) -> list[list[str]]:
    chosen = _from_marks(table, remarks)
    lists = table.having(*LIST_ROLES)
    if sum(len(cell) for column in lists for cell in column.values) > _MAX_CHARACTERS:
        raise LimitExceeded(
            f"the choices in {listed(lists)} are too long to store; is that what they are?"
        )
    for column in sorted(
        lists, key=lambda c: (c.role != "ranking", headers.rank_in(c.header) or 0)
    ):
        titles = _titles_by_cell(column, offer, remarks)
        for row, cell in zip(chosen, column.cells, strict=True):
            row += titles.get(cell, [])
    return [_once_each(row)[:_MAX_CHOICES] for row in chosen]


def is_ranked(table: Table) -> bool:
    return bool(table.having("ranking", "rank", "score")) or not table.having("tick", "choices")


def _once_each(titles: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for title in titles:
        first.setdefault(title.casefold(), title)
    return list(first.values())


def _titles_by_cell(column: Column, offer: Offer, remarks: Remarks) -> dict[str, list[str]]:
    holds_one = headers.rank_in(column.header) is not None
    at_commas = not holds_one and separates_with_commas(column.values, offer)
    if at_commas and not offer.titles and any("," in cell for cell in column.values):
        offer = Offer(guess_titles(column.values))
        remarks.warn_of("guessed_commas", titles=offer.titles)
    return {cell: offer.split(cell, at_commas=at_commas) for cell in column.values}


def _from_marks(table: Table, remarks: Remarks) -> list[list[str]]:
    columns = sorted(table.having(*MARK_ROLES), key=lambda column: column.index)
    rows: list[list[tuple[float, str]]] = [[] for _ in table.rows]
    for column in columns:
        places = {value: _place(value, column) for value in column.values}
        for row, cell in zip(rows, column.cells, strict=True):
            if (place := places.get(cell)) is not None:
                row.append((place, column.activity or ""))
    unread = (value for column in columns for value in column.values if not is_mark(value))
    remarks.warn_of("unread_marks", values=unread)
    ranks = ([place for place, _ in row if place != _AFTER_THE_RANKS] for row in rows)
    if any(len(set(row)) < len(row) for row in ranks):
        remarks.warn("ties")
    return [[title for _, title in sorted(row, key=lambda each: each[0])] for row in rows]


def _place(cell: str, column: Column) -> float | None:
    """A cell's sort key among its row's choices: lower is better, and None is not chosen."""
    number = number_in(cell)
    if number and column.role != "tick":
        return number if column.role == "rank" else -number
    degree = degree_in(cell)
    return _AFTER_THE_RANKS + degree if number or degree or tick_in(cell) else None
