"""Rows that are not yet a table: lines of text, and a timetable on its side."""

import re
from itertools import zip_longest

from mnemo.imports.readers.tables.cells import Row, check_size
from mnemo.imports.readers.tables.contents import is_date, is_length, is_person, is_time
from mnemo.imports.readers.tables.header import HEADER_WITHIN_ROWS

_BULLET = re.compile(r"^(?:[-*•–·#]+|\d{1,2}[.)]) ")
_END_OF_A_TIME = re.compile(r"(?i)(\d|\d ?h|\bm|[\d ][ap]\.?m\.?|uhr|noon|midi|(?-i:[A-Z]T))$")
_AFTER_A_NAME = re.compile(r" ?: | [-–—] ")
_SEPARATORS = " \t-–—:|,;*"
_LONGEST_TIME = 9
_LONGEST_LINE = 500


def with_lines_split(rows: list[Row], delimiter: str = "") -> list[Row]:
    """Cut lines such as `09:00-10:30 Python basics` or `Python basics (45 min)` into cells."""
    firsts = [_BULLET.sub("", row.cells[0]) for row in rows[:HEADER_WITHIN_ROWS]]
    timed = sum(_cut(first) is not None for first in firsts if not is_time(first))
    # A comma is part of a line, unless the rows are even, or most are plainly cut in cells.
    is_even = len(rows) > 1 and len({len(row.cells) for row in rows}) == 1
    top = [row.cells for row in rows[:HEADER_WITHIN_ROWS]]
    is_wide = sum(len(cells) > 2 or is_date(cells[-1]) for cells in top) * 2 > max(len(top), 2)
    if delimiter in (",", ";") and not (is_wide or (is_even and len(rows[0].cells) > 1)):
        lines = [Row(row.number, [f"{delimiter} ".join(row.cells)]) for row in rows]
        cells = [cell for row in rows[:HEADER_WITHIN_ROWS] for cell in row.cells]
        is_a_table = any(map(is_time, firsts)) or any(is_time(c) or is_length(c) for c in cells)
        if any(len(row.cells) > 1 for row in rows) and not is_a_table:
            split = with_lines_split(lines)
            return rows if split is lines else split
    others = sum(not is_date(first.strip(_SEPARATORS)) for first in firsts)
    if timed * 2 <= others or (len(rows[0].cells) > 1 and not _cut(firsts[0])):
        return rows
    return [Row(row.number, _cells_of(row.cells[0]) + row.cells[1:]) for row in rows]


def starts_with_a_time(line: str) -> bool:
    """Whether it is a typed line such as `- 9:30 Welcome`."""
    bare = _BULLET.sub("", line.strip()).lstrip("*")
    cut = _cut(bare) if bare[:1].isdecimal() else None
    return cut is not None and is_time(cut[0]) and bare.startswith(cut[0])


def _cells_of(line: str) -> list[str]:
    line = _BULLET.sub("", line)
    return _cut(line) or ["", line.strip(_SEPARATORS)]


def _cut(line: str) -> list[str] | None:
    """A line's time or length, which comes first or last, and the rest of it."""
    if len(line) > _LONGEST_LINE or not re.search(r"\d", line):
        return None
    written = re.sub(r"(?<=\d)\*\*", " ", line).split(" ")
    said = [re.sub(r"(?<=\d):$", "", word) for word in written]
    for size in range(min(len(said) - 1, _LONGEST_TIME), 0, -1):
        for part, rest in ((said[:size], written[size:]), (said[-size:], written[:-size])):
            when, title = " ".join(part).strip(_SEPARATORS + "()[]"), " ".join(rest)
            # "9:00 The basics" keeps its "The", and "Part 2 - 10:00" its number.
            ends_well = _END_OF_A_TIME.search(when)
            starts_well = part[0] == said[0] or re.match(r"\d+ ?[:.hapm]", when)
            if (is_length(when) or (is_time(when) and ends_well and starts_well)) and title:
                return [when, title.strip(_SEPARATORS)]
    return None


def with_names_split(rows: list[Row], delimiter: str = "") -> list[Row]:
    """Cut lines such as `Ann Lee: Pottery, Judo` into a name and what is said of it."""

    def cut(line: str) -> list[str]:
        return _AFTER_A_NAME.split(_BULLET.sub("", line), maxsplit=1)

    firsts = [cut(row.cells[0]) for row in rows[:HEADER_WITHIN_ROWS]]
    named = sum(len(cells) == 2 and is_person(cells[0]) for cells in firsts)
    is_a_list = delimiter in (",", ";") or all(len(row.cells) == 1 for row in rows)
    if not is_a_list or named < max(2, 0.75 * len(firsts)):
        return rows
    return [Row(row.number, cut(f"{delimiter} ".join(row.cells))) for row in rows]


def with_times_down(rows: list[Row]) -> list[Row]:
    """Turn a grid that has its times along the top, and a room or a day on each row."""
    for index, row in enumerate(rows[: HEADER_WITHIN_ROWS // 3]):
        if len(row.cells) > 2 and all(map(is_time, row.cells[1:])) and not is_time(row.cells[0]):
            cells = [cell for each in rows[index + 1 :] for cell in each.cells[1:] if cell]
            # People's ticks or choices under each time repeat, and sessions do not.
            if len(set(cells)) * 3 > len(cells) * 2 and not any(map(is_time, cells)):
                check_size(len(row.cells), len(rows) - index)
                turned = zip_longest(*(each.cells for each in rows[index:]), fillvalue="")
                return rows[:index] + [Row(row.number, list(each)) for each in turned]
            break
    return rows
