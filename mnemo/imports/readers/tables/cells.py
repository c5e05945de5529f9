"""The text of a cell, and the grid that holds it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mnemo.common.normal_forms import normalize
from mnemo.common.text import LATIN_ACCENTS, without_extra_spaces
from mnemo.errors import LimitExceeded

MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_CELLS = 1_000_000

EMAIL = re.compile(r"(?<![\w.+'%-])[\w.+'%-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Exporters put an apostrophe before what a spreadsheet would take for a formula.
_FORMULA_ESCAPE = re.compile(r"^'(?=[=+@-])")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?E[+-]0\d")
_WORD = re.compile(r"[^\W_]+[+#]*")


class Row(NamedTuple):
    """A row's cells, with the number that a spreadsheet shows for it."""

    number: int
    cells: list[str]
    merged: frozenset[int] = frozenset()
    """The columns whose cell is the one above, merged down."""


Merge = tuple[tuple[int, int], tuple[int, int]]
"""The row and the column, from 0, of a merged range's first cell and of its last."""


def rows_of(grid: Iterable[Iterable[str]], first: int = 1) -> list[Row]:
    """The rows that hold something, cleaned, each without the empty cells at its end."""
    rows, size = list[Row](), 0
    for number, raw in enumerate(grid, start=first):
        cells = list(raw)
        while cells and not (cells[-1] and clean(cells[-1])):
            cells.pop()
        if cells:
            size = max(size, len(cells))
            check_size(len(rows) + 1, size)
            rows.append(Row(number, [cell and clean(cell) for cell in cells]))
    return rows


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise too_large_error(f"the table reaches row {rows:,} and column {columns:,}")


def too_large_error(what: str) -> LimitExceeded:
    return LimitExceeded(
        f"{what}; at most {MAX_ROWS:,} rows, {MAX_COLUMNS} columns and {MAX_CELLS:,} cells are "
        "read. Copy the columns that matter to a new file."
    )


def clean(cell: str) -> str:
    """Remove extra spaces and invisible characters. Line breaks stay: they may separate choices."""
    if not (cell.isascii() and cell.isprintable()):
        cell = _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", _undo_double_encoding(cell)))
        lines = normalize("NFC", cell).splitlines()
        cell = "\n".join(filter(None, map(without_extra_spaces, lines)))
    else:
        cell = without_extra_spaces(cell)
    if cell[-4:-2] in ("E+", "E-") and _SCIENTIFIC.fullmatch(cell):
        return f"{float(cell.replace(',', '.')):.15g}"
    return _FORMULA_ESCAPE.sub("", cell) if cell.startswith("'") else cell


def _undo_double_encoding(cell: str) -> str:
    """Undo "Ã©": UTF-8 that Excel opened as Windows-1252, and that was then saved."""
    try:
        return cell.encode("cp1252").decode() if "Ã" in cell or "â€" in cell else cell
    except UnicodeError:
        return cell


def fold(text: str) -> str:
    """Reduce text to its words, without case or accents. Text with no word stays as it is."""
    plain = normalize("NFKD", text).casefold().replace("&", " and ")
    if not plain.isascii():
        plain = LATIN_ACCENTS.sub("", plain).replace("œ", "oe").replace("æ", "ae")
    return " ".join(_WORD.findall(plain)) or text


def words(text: str) -> frozenset[str]:
    """A vocabulary, or a header, as a set of folded words. Symbols among words are lost."""
    return frozenset(fold(text).split())


def phrases(text: str) -> frozenset[str]:
    """A vocabulary of folded phrases, from a list with commas."""
    return frozenset(fold(phrase.strip()) for phrase in text.split(","))


def letter_of(index: int) -> str:
    before, last = divmod(index, 26)
    return (letter_of(before - 1) if before else "") + chr(ord("A") + last)
