"""Finding a table's header: by the words that it has, or by how it differs from the rows below."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mnemo.imports.readers.tables.cells import MAX_COLUMNS, Row
from mnemo.imports.readers.tables.contents import (
    is_date,
    is_email,
    is_length,
    is_link,
    is_number,
    is_person,
    is_time,
)

HEADER_WITHIN_ROWS = 30
_LONGEST_NAME = 200
_KEY_MEANINGS = ("name", "first_name", "last_name", "email", "title", "named")

Meaning = Callable[[str], str | None]
"""What a cell would say of its column, as a header."""


class Header(NamedTuple):
    """The columns' names, and the places of the rows that they come from."""

    names: list[str]
    main: int
    rows: range


def header_score(cells: Sequence[str], meaning: Meaning) -> int:
    """Count the different things that a row would name, as a header. 0 if it cannot be one."""
    if any(map(is_email, cells)):
        return 0
    short = (cell for cell in cells[:MAX_COLUMNS] if 0 < len(cell) <= _LONGEST_NAME)
    found = set(filter(None, map(meaning, short)))
    has_key = any(each.startswith(_KEY_MEANINGS) for each in found)
    return len(found) if has_key or len(found) > 1 else 0


def find_header(rows: list[Row], meaning: Meaning) -> Header | None:
    rows = rows[:HEADER_WITHIN_ROWS]
    main = _main_row(rows, meaning)
    if main is None:
        return None
    # Qualtrics writes codes, then the questions, then a row of JSON.
    for n in (main + 1, main + 2):
        if n < len(rows) and all(cell.startswith('{"') for cell in rows[n].cells):
            return Header(rows[n - 1].cells, n - 1, range(main, n + 1))
    names = rows[main].cells
    if main + 1 < len(rows) and _is_a_subheader(rows[main + 1], names):
        return Header(_joined(names, rows[main + 1].cells, meaning), main, range(main, main + 2))
    if main and rows[main - 1].number == rows[main].number - 1 and any(rows[main - 1].cells[1:]):
        # The first cell is as likely to be the table's title.
        captions = ["", *rows[main - 1].cells[1:]]
        return Header(_joined(captions, names, meaning), main, range(main - 1, main + 1))
    return Header(names, main, range(main, main + 1))


def _main_row(rows: list[Row], meaning: Meaning) -> int | None:
    """The row with the most known names, or else the first full one if it is not like the rest."""
    filled = [sum(map(bool, row.cells)) for row in rows]
    usual = sorted(filled)[len(filled) // 2]
    # Whatever follows a row with a time is part of the table, as a session named "Workshop" is.
    timed = (n for n, row in enumerate(rows) if filled[n] > 1 and _starts_with_a_time(row))
    above = rows[: next(timed, len(rows))]
    scores = [
        header_score(_once_in_their_column(row, rows), meaning)
        if (filled[n] * 2 > usual or _has_captions(row))
        and not (n and _are_alike(row, rows[n - 1]))
        else 0
        for n, row in enumerate(above)
    ]
    if any(scores):
        return scores.index(max(scores))
    if above and len(above) < len(rows) and filled[len(above) - 1] >= max(usual, 2):
        first = next(n for n, count in enumerate(filled) if count >= filled[len(above) - 1])
    else:
        # A grid's corner is often empty.
        first = next(n for n, row in enumerate(rows) if filled[n] + _is_a_corner(row) >= usual)
    return None if filled[first] == 1 or _is_data(rows[first], rows[first + 1 :]) else first


def _once_in_their_column(row: Row, rows: list[Row]) -> list[str]:
    """A row's cells, but for those that come again and again: "Student" may be an answer."""
    others = [each.cells for each in rows if each.cells != row.cells]
    return [c for n, c in enumerate(row.cells) if sum(o[n : n + 1] == [c] for o in others) < 2]


def _are_alike(row: Row, other: Row) -> bool:
    """Whether two rows have figures in the same places, as "Welcome, 5" and "Agenda, 10" do."""
    mine, theirs = ([is_number(cell) for cell in each.cells] for each in (row, other))
    return any(mine) and mine == theirs


def _starts_with_a_time(row: Row) -> bool:
    return is_time(first := next(filter(None, row.cells))) and not is_date(first)


def _has_captions(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and bool(row.cells[0])


def _is_a_corner(row: Row) -> bool:
    return len(row.cells) > 2 and not row.cells[0] and all(row.cells[1:])


def _is_data(row: Row, below: list[Row]) -> bool:
    """Whether a row of unknown words is like those below it. Each column has a vote."""
    votes = 0
    below = [each for each in below if each.cells != row.cells]  # a header on each printed page
    for index, cell in enumerate(row.cells):
        under = [each.cells[index] for each in below if any(each.cells[index : index + 1])]
        if not cell:
            continue
        if is_email(cell) or is_time(cell) or is_length(cell):
            return True
        if not under:
            votes += _form(cell) == "figures"
            continue
        usual, count = Counter(map(_form, under)).most_common(1)[0]
        if cell in under:
            votes += 2
        elif usual != "words" and count * 2 > len(under):
            # A header may be in capitals too, but then all of it is.
            is_telling = usual != "capitals" or not "".join(row.cells).isupper()
            votes += (1 if usual == _form(cell) else -1) * is_telling
    return votes > 0


def _form(cell: str) -> str:
    if is_email(cell) or is_link(cell):
        return "address"
    if is_time(cell) or is_date(cell):
        return "time"
    if cell[0].isdecimal() or is_length(cell):
        return "figures"
    return "full name" if is_person(cell) else "capitals" if cell.isupper() else "words"


def _is_a_subheader(row: Row, names: list[str]) -> bool:
    """Whether a row divides a caption of the header, and leaves its first column alone."""
    names = names + [""] * (len(row.cells) - len(names))
    own = [n for n, cell in enumerate(row.cells) if cell and cell != names[n]]
    first = next(n for n, name in enumerate(names) if name)
    return (
        any(names[n] and not names[n + 1] for n in own if n + 1 in own)
        and own[0] > first
        and not any(is_email(row.cells[n]) or is_time(row.cells[n]) for n in own)
    )


def _joined(upper: list[str], lower: list[str], meaning: Meaning) -> list[str]:
    """Name a column `Caption [Name]` where a caption spans several that need it."""
    width = max(len(upper), len(lower)) + 1
    upper, lower = (cells + [""] * (width - len(cells)) for cells in (upper, lower))
    uses, names, caption = Counter(lower), [], ""
    for n, name in enumerate(lower[:-1]):
        if upper[n]:
            caption = upper[n] if lower[n + 1] and not upper[n + 1] else ""
        if not name or (meaning(name) and uses[name] == 1):
            caption = ""
        names.append(f"{caption} [{name}]" if caption else name or upper[n])
    return names
