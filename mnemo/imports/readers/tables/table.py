"""A table: its header, wherever that is, and its columns."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import get_args

from mnemo.common.text import without_extra_spaces
from mnemo.common.validation import input_error, problem, suggest
from mnemo.imports.readers.results import ColumnRead
from mnemo.imports.readers.tables.cells import Row, fold, letter_of
from mnemo.imports.readers.tables.header import Meaning, find_header
from mnemo.model.event.columns import Role

ROLES: tuple[Role, ...] = get_args(Role)
_SAMPLED_CELLS = 200
_MAX_HEADER = 400
_ABOVE_ANY_GUESS = 9
_LETTERS = re.compile(r"([A-Z]{1,2})(?:[:-]([A-Z]{1,2}))?")
_OTHER_NAMES = {
    "given_name": "first_name",
    "family_name": "last_name",
    "surname": "last_name",
    "full_name": "name",
    "e_mail": "email",
    "choice": "choices",
    "timestamp": "registered",
    "duration": "minutes",
    "speaker": "speakers",
}


@dataclass(eq=False)
class Column:
    """A column and its role. Of several with one role, the highest `priority` is read first."""

    index: int
    header: str
    cells: list[str]
    role: Role | None = None
    activity: str | None = None
    priority: int = 0
    answered: bool = False

    @property
    def letter(self) -> str:
        return letter_of(self.index)

    @property
    def label(self) -> str:
        return f"{self.letter} ({self.header[:60]})" if self.header else self.letter

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(filter(None, self.cells))

    def share(self, test: Callable[[str], object]) -> float:
        """The fraction of non-empty cells that pass `test`. A long column is sampled evenly."""
        passed = sum(times for value, times in self._sample.items() if test(value))
        return passed / (self._sample.total() or 1)

    @cached_property
    def _sample(self) -> Counter[str]:
        filled = list(filter(None, self.cells))
        return Counter(filled[:: len(filled) // _SAMPLED_CELLS + 1])

    def as_read(self, *, with_sample: bool) -> ColumnRead:
        role = self.role or "ignore"
        sample = next(iter(self.values), "") if with_sample or role != "ignore" else ""
        return ColumnRead(
            column=self.letter,
            header=self.header,
            sample=without_extra_spaces(sample[:60]),
            role=role,
            activity=self.activity if role != "ignore" else None,
        )


@dataclass
class Table:
    header_row: int | None
    rows: list[Row]
    columns: list[Column]
    above: list[Row] = field(default_factory=list)
    """The titles over the header."""
    sheet: str = ""

    def having(self, *roles: Role | None) -> list[Column]:
        found = (column for column in self.columns if column.role in roles)
        return sorted(found, key=lambda column: -column.priority)

    def unread(self) -> list[Column]:
        return [column for column in self.having(None) if column.values]

    def keep_rows(self, indexes: Sequence[int]) -> None:
        self.rows = [self.rows[index] for index in indexes]
        self.columns = [replace(c, cells=[c.cells[n] for n in indexes]) for c in self.columns]

    def named(self, name: str) -> list[Column]:
        """Find columns by header, by letter, or by a range of letters such as `D:K`."""
        by_header = [c for c in self.columns if c.header == name] or [
            c for c in self.columns if fold(c.header) == fold(name)
        ]
        places = {column.letter: n for n, column in enumerate(self.columns)}
        span = _LETTERS.fullmatch(name)
        if by_header or not span or not {span[1], span[2] or span[1]} <= places.keys():
            return by_header
        return self.columns[places[span[1]] : places[span[2] or span[1]] + 1]


def first_value(columns: Sequence[Column], row: int) -> str:
    for column in columns:
        if cell := column.cells[row]:
            return without_extra_spaces(cell)
    return ""


def table_of(rows: list[Row], meaning: Meaning) -> Table:
    header = find_header(rows, meaning)
    names, taken = (header.names, header.rows) if header else ([], range(0))
    # A printed list repeats its header on each page.
    repeats = [rows[index].cells for index in taken]
    body = [row for row in rows[taken.stop :] if row.cells not in repeats]
    width = max([len(names), *(len(row.cells) for row in body)])
    padded = (cells + [""] * (width - len(cells)) for cells in [names, *(r.cells for r in body)])
    columns = [
        Column(index, without_extra_spaces(name)[:_MAX_HEADER], cells)
        for index, (name, *cells) in enumerate(zip(*padded, strict=True))
        if name or any(cells)
    ]
    if header is None:
        return Table(None, body, columns)
    return Table(rows[header.main].number, body, columns, above=rows[: header.main])


def pairs_in(answers: Mapping[str, object]) -> list[tuple[str, Role]]:
    """Each column's name with its role. Answers may also go the other way, from role to columns."""
    pairs = []
    for key, value in answers.items():
        if (
            value is None
            or value in ROLES
            or (key not in ROLES and _role(value) and not _role(key))
        ):
            pairs.append((key, _role(value) or "ignore"))
        elif role := _role(key):
            names = value if isinstance(value, list) else [value]
            ordered = role == "choices" and len(names) > 1
            pairs += [(str(name), "ranking" if ordered else role) for name in names]
        else:
            expected = f"a role{suggest(str(value), ROLES)}: {', '.join(ROLES)}"
            raise input_error([problem(f"columns.{key[:60]}", value, "literal_error", expected)])
    return pairs


def answer(table: Table, pairs: Sequence[tuple[str, Role]]) -> None:
    for name, role in pairs:
        columns = table.named(name)
        if not columns:
            headers = [column.header for column in table.columns]
            listed = ", ".join(column.label for column in table.columns[:30])
            expected = f"the header or letter of a column{suggest(name, headers)}: {listed}"
            raise input_error([problem("columns", name, "unknown_key", expected)])
        for column in columns:
            column.role, column.answered, column.priority = role, True, _ABOVE_ANY_GUESS


def _role(value: object) -> Role | None:
    name = fold(value).replace(" ", "_") if isinstance(value, str) else ""
    name = _OTHER_NAMES.get(name, name)
    return name if name in ROLES else None
