"""The rows of an agenda."""

import re
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from mnemo.common.text import without_extra_spaces
from mnemo.common.times import DAY_MINUTES
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.imports.readers.tables.cells import fold, phrases, words
from mnemo.imports.readers.tables.dates import read_clocks, read_moment
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table, first_value

MAX_ROWS = 1000

_WEEKDAYS = ["mon|lun", "tue|mar", "wed|mer", "thu|jeu", "fri|ven", "sat|sam", "sun|dim"]
_NUMBER = r"(\d{1,4}(?:[.,]\d+)?)"
_LENGTH = re.compile(
    rf"(?:pt)?(?:{_NUMBER} ?(?:hours?|heures?|hrs?|h) ?)?"
    rf"(?:{_NUMBER} ?(?:minutes?|mins?|mn|m|['’′])?\.?)?"
)
_AS_A_CLOCK = re.compile(r"(\d{1,2}):(\d\d)(?::00)?")
_BETWEEN_SPEAKERS = re.compile(r"[;|\n]| [/&+] | and | et ")
_UNSAID = phrases("tbd, tba, tbc, none, n/a, -, –, —, ?")
_NOBODY = _UNSAID | words("all tous")
_BREAK = words("break lunch coffee tea dinner pause dejeuner cafe repas diner gouter recreation")
_AROUND_A_BREAK = words(
    "morning afternoon short and comfort buffet provided free own on your networking "
    "du de et matin midi l apres meridienne libre offert sur place"
)
_NOT_RUNNING = re.compile("reject|declin|withdr|cancel|delet|refus|rejet|retir|annul|supprim")
_QUARTERS = str.maketrans({"¼": " 1/4", "½": " 1/2", "¾": " 3/4"})
_FRACTION = re.compile(
    r"(?:(\d) ?(?:h +|heures? +| ))?([13])/([24])(?: ?(?:hours?|heures?|hrs?|h))?"
)


@dataclass
class Item:
    row: int
    title: str
    minutes: int | None
    is_break: bool
    speakers: list[str]
    room: str
    date: str | None
    start: int | None
    sizes: dict[str, int]


def read_items(table: Table, dates: list[str], remarks: Remarks) -> list[Item]:
    """Read an agenda's rows, in running order.

    `dates` are the event's, which settle "Day 2" and 03/04.
    """
    if len(table.rows) > MAX_ROWS:
        raise LimitExceeded(f"the agenda has {len(table.rows):,} rows; at most {MAX_ROWS:,} fit.")
    items, places = [], {}
    days = _days(table, dates)
    for index, row in enumerate(table.rows):
        title = first_value(table.having("title"), index)
        if not title or re.fullmatch(r"(duree )?total(e|s)?( duration)?", fold(title)):
            remarks.leave_out(row.number, "total" if title else "no_title")
            continue
        if any(_NOT_RUNNING.match(fold(c.cells[index])) for c in table.having("status")):
            remarks.leave_out(row.number, "not_running")
            continue
        items.append(_item(table, index, title, days[index]))
        places[row.number] = first_value(table.having("order"), index)
    if all(place.isdecimal() for place in places.values()):
        items.sort(key=lambda item: int(places[item.row][:9]))
    _infer_lengths(items)
    return items


def _item(table: Table, index: int, title: str, date: str | None) -> Item:
    number = table.rows[index].number
    work, rest = (
        sum(_minutes(column, index, number) for column in table.having(role))
        for role in ("minutes", "break_minutes")
    )
    clocks = [
        each for role in ("start", "end") for each in _clocks(table.having(role), index, number)
    ]
    if not work + rest and len(clocks) > 1 and first_value(table.having("start"), index):
        work = (clocks[-1] - clocks[0]) % DAY_MINUTES
    said, room = words(title), first_value(table.having("room"), index)
    is_named_a_break = bool(said & _BREAK) and said <= _BREAK | _AROUND_A_BREAK
    speakers = (name for column in table.having("speakers") for name in _speakers(column, index))
    sizes = {role: first_value(table.having(role), index) for role in ("min_size", "max_size")}
    return Item(
        row=number,
        title=title,
        minutes=work + rest or None,
        is_break=is_named_a_break or bool(rest and not work),
        speakers=list(dict.fromkeys(speakers)),
        room="" if fold(room) in _UNSAID else room,
        date=date,
        start=clocks[0] if first_value(table.having("start"), index) else None,
        sizes={role: int(size[:9]) for role, size in sizes.items() if size.isdecimal()},
    )


def _minutes(column: Column, index: int, row: int) -> int:
    cell = column.cells[index].lower().translate(_QUARTERS).strip()
    if cell in ("", "-", "–"):
        return 0
    if clock := _AS_A_CLOCK.fullmatch(cell):
        minutes = float(int(clock[1]) * 60 + int(clock[2]))
    elif (part := _FRACTION.fullmatch(cell)) and "h" in cell:
        minutes = 60 * (int(part[1] or 0) + int(part[2]) / int(part[3]))
    elif length := _LENGTH.fullmatch(cell):
        hours, minutes = (float((part or "0").replace(",", ".")) for part in length.groups())
        if cell == length[2] and words(column.header) & words("h hours hrs heures"):
            hours, minutes = minutes, 0.0
        minutes += round(hours * 60)
    else:
        minutes = -1.0
    if not minutes.is_integer() or not 0 <= minutes <= DAY_MINUTES:
        raise _unreadable_error(
            column, index, row, "a length of up to a day, such as 45, 1h30 or 1:30"
        )
    return int(minutes)


def _clocks(columns: list[Column], index: int, row: int) -> list[int]:
    for column in columns:
        if column.cells[index]:
            if clocks := read_clocks(column.cells[index]):
                return clocks
            raise _unreadable_error(column, index, row, "a time, such as 09:30")
    return []


def _speakers(column: Column, index: int) -> list[str]:
    names = []
    for part in _BETWEEN_SPEAKERS.split(column.cells[index]):
        pieces = [without_extra_spaces(piece) for piece in part.split(",")]
        # "Ada Byron, Mary Shelley" is two people, and "Byron, Ada" one.
        names += (
            pieces
            if len(pieces) > 2 or all(" " in p for p in pieces)
            else [without_extra_spaces(part)]
        )
    return [name for name in names if name and fold(name) not in _NOBODY]


def _days(table: Table, dates: list[str]) -> list[str | None]:
    """Each row's date. In a column of dates, one written once holds for the rows under it."""
    dated = [c for c in table.having("start") if c.share(lambda v: _readings(v, []))]
    column = next(iter(table.having("date") + dated), None)
    if column is None:
        return [None] * len(table.rows)
    readings = {value: _readings(value, dates) for value in column.values}

    def fit(day_first: bool) -> tuple[int, int]:
        found = [each[day_first] for each in readings.values() if day_first in each]
        return sum(date in dates for date in found), len(found)

    # The whole column is read one way: that which gives the event's days, or else real dates.
    orders = [day_first for day_first in (True, False) if fit(day_first) >= fit(not day_first)]
    days: list[str | None] = []
    for index, cell in enumerate(column.cells):
        above = days[-1] if days and column.role == "date" else None
        found = {readings[cell].get(day_first) for day_first in orders} if cell else {above}
        if cell and (len(found) > 1 or None in found) and first_value(table.having("title"), index):
            expected = (
                "a date that can be read only one way, such as 2027-04-03; a weekday or a day's "
                "number needs the memory_id of the brief"
            )
            raise _unreadable_error(column, index, table.rows[index].number, expected)
        days.append(found.pop())
    return days


def _readings(cell: str, dates: list[str]) -> dict[bool, str]:
    """The date with the day first, and with the month first, where there is one."""
    numbered = re.fullmatch(r"(?:day|jour|j)? ?(\d\d?)", fold(cell))
    if numbered and 0 < int(numbered[1]) <= len(dates):
        return dict.fromkeys((True, False), dates[int(numbered[1]) - 1])
    named = [
        d for d in dates if re.match(_WEEKDAYS[datetime.fromisoformat(d).weekday()], fold(cell))
    ]
    if cell.isalpha() and len(named) == 1:
        return dict.fromkeys((True, False), named[0])
    moments = {
        day_first: read_moment(re.sub(r"(?<=:\d\d) ?[+–-].*", "", cell), day_first=day_first)
        for day_first in (True, False)
    }
    return {day_first: moment.date().isoformat() for day_first, moment in moments.items() if moment}


def _infer_lengths(items: list[Item]) -> None:
    """Make each item with no length last until the next: a timetable may give starts alone."""
    for date, room in {(item.date, item.room) for item in items if item.minutes is None}:
        # A row with no room, such as lunch, ends what runs in every room.
        here = [i for i in items if i.date == date and (not room or i.room in (room, ""))]
        timed = [(item.start, item) for item in here if item.start is not None]
        for (start, item), (next_start, _) in pairwise(timed):
            if item.minutes is None and item.room == room and next_start > start:
                item.minutes = next_start - start


def _unreadable_error(column: Column, index: int, row: int, expected: str) -> InvalidInput:
    return InvalidInput(
        f"row {row}, column {column.label} is {quote(column.cells[index])}; expected {expected}. "
        f'Mend it, or leave the column out with columns {{"{column.letter}": "ignore"}}.'
    )
