"""CSV, TSV and pasted text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from mnemo.errors import InvalidInput
from mnemo.imports.readers.tables.cells import Row, rows_of, too_large_error
from mnemo.imports.readers.tables.header import Meaning, header_score
from mnemo.imports.readers.tables.markdown import with_even_bars
from mnemo.imports.readers.tables.unreadable import Unreadable

# A tab comes first, so a list of one column is never cut at a comma.
_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
_NOT_A_TABLE = re.compile(
    r'\s*(//.*\n)?(\{\s*"|\[\s*\{|<(!doctype|html|\?xml|table))', re.IGNORECASE
)
_SAMPLE_CHARACTERS = 1 << 16
_SAMPLE_ROWS = 60
_MAX_LINES = 1_100_000


def read_delimited(text: str, meaning: Meaning) -> tuple[list[Row], str]:
    """The rows and their delimiter."""
    if _NOT_A_TABLE.match(text):
        raise Unreadable("not_a_table")
    if not text.strip(_DELIMITERS + ' "\r\n'):
        return [], ","
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise too_large_error(f"the file has over {_MAX_LINES:,} lines")
    if declared := _DECLARED.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        text = with_even_bars(text)
        sample = text[:_SAMPLE_CHARACTERS]
        delimiter = max(_DELIMITERS, key=lambda each: _fit(sample, each, meaning))
    return rows_of(_records(text, delimiter)), delimiter


def _reader(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(sample: str, delimiter: str, meaning: Meaning) -> tuple[int, bool, int]:
    """Score a delimiter: first by showing a known header, then by giving even rows."""
    rows = list(islice(filter(any, _reader(sample, delimiter)), _SAMPLE_ROWS))
    if not rows:
        return 0, False, 0
    header = max(rows, key=lambda row: header_score(row, meaning))
    known = header_score(header, meaning)
    width = len(header) if known else Counter(map(len, rows)).most_common(1)[0][0]
    even = sum(len(row) == width for row in rows)
    return known, width > 1 and even * 2 > len(rows), even


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    """Yield the rows. A stray quote is forgiven, unless it swallows the rows that follow."""
    is_strict = _is_strict_csv(text, delimiter)
    number = 0
    try:
        for number, row in enumerate(_reader(text, delimiter), start=1):
            if not is_strict and any(_holds_a_row(cell, delimiter, len(row)) for cell in row):
                raise _open_quote_error(number)
            yield row
    except csv.Error:
        raise _open_quote_error(number + 1) from None
    except ValueError:
        raise Unreadable("bad_separator") from None


def _is_strict_csv(text: str, delimiter: str) -> bool:
    """Whether a strict reader gets to the end."""
    try:
        for _ in _reader(text, delimiter, strict=True):
            pass
    except (csv.Error, ValueError):
        return False
    return True


def _holds_a_row(cell: str, delimiter: str, width: int) -> bool:
    return any(line.count(delimiter) >= width - 1 for line in cell.splitlines()[1:])


def _open_quote_error(row: int) -> InvalidInput:
    return Unreadable("open_quote", row=row)
