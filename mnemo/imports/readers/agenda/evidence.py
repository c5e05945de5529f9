"""What the cells of a whole column show, in any language."""

import re
from collections.abc import Callable
from itertools import pairwise

from mnemo.imports.readers.agenda.names import is_a_break, is_a_place, is_unsaid, speakers_in
from mnemo.imports.readers.tables import contents
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.contents import is_date, is_length, is_number, is_time
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.imports.readers.tables.times import read_when

MOST = 0.6
_LONGEST_SESSION = 5 * 60
_SENTENCE_WORDS = 6

Test = Callable[[str], object]


def share(column: Column, test: Test) -> float:
    """The fraction of cells that pass a test, of those that say something."""
    said = column.share(lambda cell: not is_unsaid(cell))
    return column.share(lambda cell: not is_unsaid(cell) and test(cell)) / (said or 1)


def is_text(cell: str) -> bool:
    tests = (is_number, is_time, is_date, is_length, contents.is_link, contents.is_email)
    return len(cell) > 1 and not any(
        test(cell) for test in tests if len(cell) < 80 or " " not in cell
    )


def is_a_sentence(cell: str) -> bool:
    return cell.count(" ") >= _SENTENCE_WORDS


def is_a_link(cell: str) -> bool:
    """Whether it is an address on the web, with at most a few words."""
    return contents.LINK.search(cell) is not None and not is_a_sentence(cell)


def are_people(cell: str) -> bool:
    names = speakers_in(cell).names
    return bool(names) and all(contents.is_person(n) and not is_a_place(n) for n in names)


def likeness_to_titles(column: Column) -> float:
    """Titles fill their column and differ by more than a number, unlike "Block 1" and "Block 2".

    They are not people, rooms or paragraphs.
    """
    others = (are_people, is_a_place, contents.is_prose)
    has_breaks = any(map(is_a_break, column.values))
    worded = {cell.rstrip("0123456789") for cell in column.values}
    variety = (len(column.values) + len(worded)) / 2 / len(column.cells)
    return variety + has_breaks - 0.7 * max(share(column, test) for test in others)


def _starts(column: Column) -> list[int | None]:
    clocks = (read_when(cell).clocks if is_time(cell) else () for cell in column.cells)
    return [each[0].minutes if each else None for each in clocks]


def has_times(table: Table, besides: Column) -> bool:
    others = (column for column in table.columns if column is not besides)
    return any(share(c, is_time) >= MOST and not are_lengths(c) for c in others)


def only_clock(column: Column) -> int | None:
    """The time of day that every date has, as when a program saves plain dates."""
    minutes = set(_starts(column)) - {None}
    return minutes.pop() if len(minutes) == 1 and share(column, is_date) >= MOST else None


def follows(column: Column, start: Column) -> bool:
    """Whether its times come soon after the starts, on a clock of twelve hours."""
    pairs = zip(_starts(start), _starts(column), strict=True)
    gaps = [(end - begin) % 720 for begin, end in pairs if begin is not None and end is not None]
    is_soon = sum(0 < gap <= _LONGEST_SESSION for gap in gaps) > MOST * len(gaps)
    return is_soon and not (are_lengths(column) and not are_lengths(start))


def are_lengths(column: Column) -> bool:
    """Whether cells such as 1:30 are lengths. Times of day are later, or rise from row to row."""
    minutes = [each for each in _starts(column) if each is not None]
    are_short = share(column, is_length) >= MOST and max(minutes, default=0) <= _LONGEST_SESSION
    rise = len(minutes) > 2 and all(one < other for one, other in pairwise(minutes))
    return are_short and not rise


def are_bare_times(column: Column) -> bool:
    """Whether numbers are times: 0930, a spreadsheet's 0.375, or hours that mostly rise."""
    if (
        share(
            column, re.compile(r"([01]?\d|2[0-3])[0-5]\d( ?[-–] ?\d{3,4})?|0[.,]\d{3,}").fullmatch
        )
        >= MOST
    ):
        return any(len(cell) > 3 for cell in column.values)
    hours = [
        int(found[1])
        for cell in column.cells
        if (found := re.fullmatch(r"(\d\d?)( ?[-–] ?\d\d?)?", cell))
    ]
    is_named = fold(column.header) != "time" and len(hours) >= MOST * column.values.total()
    return (
        bool(hours)
        and hours[0] >= 6
        and max(hours) <= 24
        and (is_named or not column.share(is_number))
    )


def are_prices(column: Column) -> bool:
    minutes = [each for each in _starts(column) if each is not None]
    falls = sum(one > other for one, other in pairwise(minutes))
    return share(column, is_number) == 1 and (falls * 4 > len(minutes) or len(set(minutes)) < 2)


def counts_rows(column: Column) -> bool:
    numbers = [contents.read_count(cell) or 0 for cell in column.cells if cell]
    return len(numbers) > 1 and all(b - a == 1 for a, b in pairwise(numbers))


def are_ordinals(column: Column) -> bool:
    """Whether the cells are 1, 2, 3 and so on, in any order and however often."""
    return column.values.keys() == {str(n) for n in range(1, len(column.values) + 1)}


def may_number_days(column: Column, days: int) -> bool:
    numbers = {str(each) for each in range(1, days + 1)}
    return days > 1 and column.values.keys() <= numbers and not counts_rows(column)


def are_counts(column: Column) -> bool:
    is_count = share(column, lambda c: is_number(c) and 1 < (contents.read_count(c) or 0) <= 600)
    return is_count >= 0.9 and not counts_rows(column)


def are_amounts(column: Column) -> bool:
    """Whether the cells are figures, however small, that do not number the rows."""
    return share(column, is_number) == 1 and not counts_rows(column)


def are_codes(column: Column) -> bool:
    return (
        len(column.cells) > 1
        and share(column, re.compile(r"[A-Z]{0,3}[-.\d]+[a-z]?").fullmatch) == 1
    )


def are_labels(column: Column) -> bool:
    is_short = share(column, lambda cell: cell.count(" ") < 4 and not is_number(cell)) >= 0.9
    return is_short and 1 < len(column.values) < column.values.total()


def are_full_names(column: Column) -> bool:
    """Surnames differ, where types such as "Invited Talk" and "Short Talk" end alike."""
    ends = {cell.split()[-1] for cell in column.values}
    return share(column, are_people) >= 0.75 and len(ends) >= 0.7 * len(column.values)


def are_speakers(column: Column, table: Table) -> bool:
    """Whether full names are surely speakers: they vary, and most sessions have one.

    A remark such as "Bring Boots" is written like a name, but on a few rows or again and again.
    """
    if any(each.index == column.index - 1 for each in table.having("speakers")):
        return are_full_names(column) and _is_varied(column)  # few sessions have a second
    sessions = sum(not any(map(is_a_break, row.cells)) for row in table.rows)
    people = sum(map(are_people, column.values))
    is_filled = column.values.total() * 2 > sessions and people >= min(sessions, 2)
    return are_full_names(column) and _is_varied(column) and is_filled


def _is_varied(column: Column) -> bool:
    return len(column.values) * 3 > column.values.total()


def tells_apart(column: Column, table: Table) -> bool:
    """Whether rows that start together all differ in this column, as they do in their room."""
    if not table.having("start"):
        return False
    times = list(zip(*(each.cells for each in table.having("start", "date")), strict=True))
    rows = [
        (time, cell) for time, cell in zip(times, column.cells, strict=True) if cell and all(time)
    ]
    return len(set(rows)) == len(rows) > len({time for time, _ in rows})
