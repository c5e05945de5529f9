"""The rows of an agenda, as they are written."""

import html
import re
from collections.abc import Iterator

from mnemo.common.text import without_extra_spaces
from mnemo.common.times import DAY_MINUTES, clock_of
from mnemo.common.validation import quote
from mnemo.errors import LimitExceeded
from mnemo.imports.readers.agenda import bylines, day_parts, names
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.headers import said_by
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.names import is_unsaid
from mnemo.imports.readers.tables.calendar_words import calendar_words
from mnemo.imports.readers.tables.cells import fold, phrases, words
from mnemo.imports.readers.tables.contents import (
    LINK,
    is_date,
    is_number,
    is_time,
    read_count,
    read_length,
)
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table, first_value
from mnemo.imports.readers.tables.times import NOON, Clock, Day, When, read_when, zone_in
from mnemo.imports.readers.tables.unreadable import Unreadable
from mnemo.model.event.columns import Role

MAX_ROWS = 1000

_LONGEST_TEXT = 4000
_LENGTHS: tuple[Role, ...] = ("minutes", "break_minutes")
_LONGEST_DAY_HOURS = 8
_LONGEST_WAIT = 150
_END = phrases(
    "end, the end, ends, finish, end of day, end of the day, fin, fin de la journee, ende"
)
_MAY_END = re.compile(r"^(end|fin|fim|einde?|close|adjourn\w*)\b|(ende|\bends?)$")
_NOT_RUNNING = re.compile("reject|declin|withdr|cancel|delet|refus|rejet|retir|annul|supprim")
_TOTAL = re.compile(r"(grand |sub ?|sous |duree )?(total(e|s)?|sum|somme)( duration| time)?")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]+)\]\(([^()\s]+)\)")
_EMPHASIS = re.compile(
    r"<(b|i|em|strong)>([^<]+)</\1>|"
    r"(?<![\w*])(\*{1,3})(?!\s)([^*]+?)(?<!\s)\3(?!\*)"
)
_AFTER_A_HEADING = re.compile(r": | [-–—|] | ?\(")
_IN_BRACKETS = re.compile(r"[(\[<][^()\[\]<>]*[)\]>]")
_NO_TIME = When(None, (), None, ())


def check_length(rows: int) -> None:
    if rows > MAX_ROWS:
        raise LimitExceeded(f"the agenda has over {MAX_ROWS:,} rows; import a part of it.")


def read_items(table: Table, event: Event, remarks: Remarks) -> list[Item]:
    """Read an agenda's rows, in running order."""
    check_length(len(table.rows))
    reader = _Reader(table, event, remarks)
    found = list(reader.items())
    if all(order.isdecimal() for order, _ in found):
        days = list(dict.fromkeys(item.day for _, item in found))
        is_daily = len({order for order, _ in found}) < len(found)
        found.sort(key=lambda each: (is_daily and days.index(each[1].day), int(each[0][:9])))
    remarks.warn_of("not_speakers", names=reader.not_speakers)
    remarks.warn_of("unread_cells", values=reader.unread)
    remarks.warn_of("cut_texts", rows=reader.cut)
    items = [item for _, item in found]
    if table.header_row is None and not table.having("speakers"):
        bylines.take_speakers(items, event.people, remarks)
    return items


def day_of(table: Table) -> Day | None:
    """The day that a table's first header, a title above it or its sheet's name gives."""
    titles = (next(filter(None, row.cells)) for row in reversed(table.above))
    corner = table.columns[0].header if table.columns[0].role != "date" else ""
    return next(filter(None, map(_heading, (corner, *titles))), read_when(table.sheet).day)


class _Reader:
    def __init__(self, table: Table, event: Event, remarks: Remarks) -> None:
        self.not_speakers: list[str] = []
        self.unread: list[str] = []
        self.cut: list[int] = []
        self._table, self._remarks = table, remarks
        self._people = event.people | self._lone_names("speakers")
        self._rooms = event.rooms | self._lone_names("room")
        rooms = (cell for column in table.having("room") for cell in column.values)
        plain = {fold(r) for r in rooms if not (is_unsaid(r) or _IN_BRACKETS.fullmatch(r))}
        self._plain_rooms = plain and plain | event.rooms
        self._types = [
            c for c in table.columns if (said := said_by(c.header)) and said.meaning == "type"
        ]
        timed = [column.header for column in table.having("start")]
        self._has_dated_starts = any(
            column.share(lambda cell: is_date(cell) and is_time(cell)) > 0.5
            for column in table.having("start")
        )
        self._in_hours = [c for c in table.having(*_LENGTHS) if _counts_hours(c, remarks)]
        self._day = day_of(table)
        self._zone = next(filter(None, map(zone_in, timed)), None)

    def items(self) -> Iterator[tuple[str, Item]]:
        """Yield each session with its cell of the running order."""
        slot: list[Item] = []
        for index, row in enumerate(self._table.rows):
            if self._starts_a_day(index):
                slot = []
                continue
            title = self._title(index)
            if reason := self._why_no_session(title, index):
                self._remarks.leave_out(row.number, reason)
                if slot and len(slot[-1].clocks) == 1:  # a bare time ends the session above
                    slot[-1].clocks += self._when("start", index).clocks[:1]
            elif any(_NOT_RUNNING.match(fold(cell)) for cell in self._cells("status", index)):
                self._remarks.leave_out(row.number, "not_running")
            else:
                item = self._item(index, title)
                if slot and self._continues(slot[-1], index):
                    slot[-1].clocks = (slot[-1].clocks[0], *item.clocks[1:])
                    continue
                if slot and _is_beside(item, slot):
                    item.day, item.clocks, item.zone = slot[0].day, slot[0].clocks, slot[0].zone
                is_same_time = slot and slot[0].clocks == item.clocks
                slot = [*slot, item] if is_same_time and item.clocks else [item] * bool(item.clocks)
                yield self._cell("order", index), item

    def _why_no_session(self, title: str, index: int) -> str | None:
        if not title:
            return "no_title"
        if _TOTAL.fullmatch(fold(title)):
            return "total"
        is_an_instant = len(self._when("start", index, strict=False).clocks) == 1 and not (
            self._cell("end", index) or self._cell("minutes", index)
        )
        return "end_of_day" if is_an_instant and self._ends_the_day(title, index) else None

    def _ends_the_day(self, title: str, index: int) -> bool:
        """Whether a row only says when the day ends. "End of life care" may come last too."""
        if (said := fold(title).rstrip("0123456789 ")) in _END:
            return True
        if not _MAY_END.search(said) or self._cells("speakers", index):
            return False
        rows = range(index, len(self._table.rows))
        starts = (c for n in rows for c in self._when("start", n, strict=False).clocks[:1])
        own, following = next(starts), next(starts, None)
        # On a clock of twelve hours, 1:00 follows 12:30.
        if following and 0 <= (following.minutes - own.minutes) % NOON <= _LONGEST_WAIT:
            return False
        answer = self._remarks.choose("is_the_end", ["end", "session"], said[:60], title=title[:80])
        return answer == "end"

    def _starts_a_day(self, index: int) -> bool:
        """Follow the day, which holds for the rows under it. True if the row is only a heading."""
        if dated := [c for c in self._table.having("date") if c.cells[index]]:
            self._day = self._read_day(dated, index)
        own = {
            c: c.cells[index] for c in self._table.columns if c.cells[index] not in ("", c.header)
        }
        if all(column.role == "date" for column in own):
            return True
        (column, first), start = next(iter(own.items())), self._when("start", index, strict=False)
        is_alone = len(set(own.values())) == 1
        if is_alone and column.role != "title" and not (when := read_when(first)).clocks:
            day = when.day
        elif is_alone or (is_date(title := self._cell("title", index)) and " " in title):
            day = _heading(first if is_alone else title)
        else:
            is_bare = not start.clocks and not self._cell("minutes", index) and len(own) == 2
            day = start.day if is_bare and column.role == "start" else None
        is_heading = day is not None and not start.clocks
        self._day = day if is_heading else self._day
        return is_heading

    def _read_day(self, columns: list[Column], index: int) -> Day | None:
        day = Day()
        for column in columns:
            cell = column.cells[index]
            unit = "week" if words(column.header) & words("week semaine") else "day"
            read = read_when(f"{unit} {cell}" if len(cell) < 3 and cell.isdecimal() else cell).day
            if read and (not day.month or not read.month):
                # A weekday and a date may each have a column.
                said = read._asdict().items()
                day = day._replace(**{k: v for k, v in said if v is not None and v is not False})
            elif not read and not is_unsaid(cell) and self._cell("title", index):
                raise self._error(column, index, "not_a_day")
        return None if day == Day() else day

    def _title(self, index: int) -> str:
        # "Lunch" is often written in whichever column was nearest.
        breaks = (c.cells[index] for c in self._table.columns if names.is_a_break(c.cells[index]))
        return without_extra_spaces(_plain(self._cell("title", index) or next(breaks, "")))

    def _item(self, index: int, title: str) -> Item:
        work, rest = (
            sum(self._minutes(column, index) for column in self._table.having(role))
            for role in _LENGTHS
        )
        start, end = self._when("start", index), self._when("end", index)
        if start.day and start.clocks:
            self._day = start.day
        link = _MARKDOWN_LINK.fullmatch(title)
        item = Item(
            row=self._table.rows[index].number,
            title=link[1] if link else title,
            minutes=work + rest or None,
            details=self._details(index, link[2] if link else ""),
            type=first_value(self._types, index),
            day=start.day or self._day,
            clocks=start.clocks[:1] + (start.clocks[1:] + _in_zone(end, start))[-1:]
            if start.clocks
            else (),
            zone=start.zone or self._zone,
            is_unscheduled=not start.clocks and bool(self._cell("start", index)),
        )
        if not start.clocks:
            cells = self._cells("start", index) + self._cells("date", index)
            item.window = next(filter(None, map(day_parts.window_of, cells)), {})
        if not (start.clocks or start.day) and self._has_dated_starts:
            item.day = None
        self._add_names(item, index)
        # "Lunch (provided)" is a break, and "Coffee: a history" has a speaker.
        said = [item.title, item.type]
        if not item.speakers:
            said += [_AFTER_A_HEADING.split(title)[0], self._cell("track", index)]
        item.is_break = any(map(names.is_a_break, said)) or bool(rest and not work)
        return item

    def _add_names(self, item: Item, index: int) -> None:
        for cell in self._cells("speakers", index):
            read = names.speakers_in("" if cell == item.title else cell, self._people)
            item.speakers = list(dict.fromkeys(item.speakers + read.names))
            item.substitutes += read.substitutes
            self.not_speakers += read.dropped
        for cell in self._cells("room", index)[:1]:
            if self._is_a_remark(cell):
                self.unread.append(cell)
            elif cell != item.title:
                in_groups = names.is_in_groups(f"{item.title} {item.type}")
                item.rooms = names.rooms_in(cell, self._rooms, may_be_several=in_groups)

    def _is_a_remark(self, room: str) -> bool:
        """Whether it is in brackets, as "(ask at the desk)" is, among rooms that are not."""
        is_known = fold(room) in self._plain_rooms or names.is_a_place(room)
        return bool(self._plain_rooms and _IN_BRACKETS.fullmatch(room)) and not is_known

    def _details(self, index: int, link: str) -> dict[str, object]:
        found: dict[str, object] = {}
        sizes: tuple[Role, ...] = ("min_size", "max_size")
        for role in sizes:
            for cell in self._cells(role, index):
                found[role] = read_count(cell)
                self.unread += [cell] * (not found[role] and (role, cell) != ("min_size", "0"))
        texts: tuple[Role, ...] = ("description", "notes")
        for role in texts:
            text = _plain("\n".join(self._cells(role, index)))
            found[role] = text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"
            self.cut += [self._table.rows[index].number] * (found[role] != text)
        if address := LINK.search(cell := self._cell("url", index) or link):
            found["url"] = re.sub(r"(?i)^www\.", r"https://\g<0>", address[0])
        self.unread += [cell] * (not address and not is_unsaid(cell) and not link)
        things = "\n".join(self._cells("materials", index))
        parts = re.split(r"[;\n•]" if re.search(r"[;\n•]", things) else r", (?![^(]*\))", things)
        found["materials"] = [thing[:200] for part in parts if (thing := part.strip(" -*"))][:100]
        found["track"] = " ".join("".join(self._cells("track", index)[:1]).split())[:200].strip()
        return {name: value for name, value in found.items() if value}

    def _minutes(self, column: Column, index: int) -> int:
        if is_unsaid(cell := column.cells[index]):
            return 0
        if halves := day_parts.half_days_in(cell):
            return halves * day_parts.minutes_of_half_a_day(self._remarks)
        minutes = read_length(cell, in_hours=column in self._in_hours)
        # A spreadsheet's 0:45, saved without its format.
        if minutes and minutes < 1 and len(cell) > 5:
            minutes = round(minutes * DAY_MINUTES)
        if minutes is None or minutes % 1 or minutes > DAY_MINUTES:
            raise self._error(column, index, "not_a_length")
        return int(minutes)

    def _when(self, role: Role, index: int, *, strict: bool = True) -> When:
        for column in self._table.having(role):
            if not is_unsaid(cell := column.cells[index]):
                when = read_when(_spelt_out(cell))
                if strict and not (when.clocks or when.day or day_parts.window_of(cell)):
                    if any(map(str.isdecimal, cell)) and self._cell("title", index):
                        raise self._error(column, index, "not_a_time")
                    self.unread.append(cell)
                return when
        return _NO_TIME

    def _continues(self, above: Item, index: int) -> bool:
        """Whether a row is more of the session above, whose title is merged down into it."""
        merged = self._table.rows[index].merged
        is_merged = {
            role: self._table.having(role)[0].index in merged for role in ("title", "start")
        }
        return is_merged["title"] and not is_merged["start"] and not above.minutes

    def _lone_names(self, role: Role) -> set[str]:
        """The names that fill a cell alone, and so are one person or one room."""
        cells = (cell for column in self._table.having(role) for cell in column.values)
        if role == "room":
            return {fold(cell) for cell in cells}
        return {fold(cell) for cell in cells if names.speakers_in(cell).names == [cell]}

    def _cell(self, role: Role, index: int) -> str:
        return first_value(self._table.having(role), index)

    def _cells(self, role: Role, index: int) -> list[str]:
        return [c.cells[index] for c in self._table.having(role) if not is_unsaid(c.cells[index])]

    def _error(self, column: Column, index: int, phrase: str) -> Unreadable:
        row, cell = self._table.rows[index].number, quote(column.cells[index])
        return Unreadable(phrase, row=row, column=column.label, letter=column.letter, cell=cell)


def _counts_hours(column: Column, remarks: Remarks) -> bool:
    """Whether a column's bare figures are hours. Where a few minutes would do as well, it asks."""
    units = {calendar_words().units.get(word) for word in words(column.header)}
    if units & {"hour", "minute"} or column.role == "break_minutes":
        return "hour" in units and "minute" not in units
    figures = [read_length(cell) or 0 for cell in column.values if is_number(cell)]
    is_bare = len(figures) == sum(not is_unsaid(cell) for cell in column.values)
    if not is_bare or not 1 <= max(figures, default=0) <= _LONGEST_DAY_HOURS or figures == [5]:
        return False
    if any(each % 1 for each in figures):
        return True
    said = {"about": column.letter, "columns": column.label}
    return remarks.choose("which_unit", ["hours", "minutes"], **said) == "hours"


def _plain(text: str) -> str:
    """Text without the markup of a cell that was written for a web page."""
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    return _EMPHASIS.sub(r"\2\4", re.sub(r"(?i) ?<br ?/?> ?", "\n", text)).strip()


def _heading(text: str) -> Day | None:
    """The day that a text such as "Day 2: Practice" begins with."""
    return read_when(text).day if is_date(_AFTER_A_HEADING.split(text)[0]) else None


def _is_beside(item: Item, slot: list[Item]) -> bool:
    """Whether a row with no time shares that of the rows above: it is in another room."""
    is_elsewhere = item.place and slot[0].place and all(item.place != each.place for each in slot)
    is_same_day = item.day in (None, slot[0].day)
    return bool(is_elsewhere and is_same_day and not (item.clocks or item.is_unscheduled))


def _in_zone(end: When, start: When) -> tuple[Clock, ...]:
    """An end's time, on the clock of its start."""
    if not (end.clocks and end.zone and start.zone):
        return end.clocks[-1:]
    ahead = [each.utcoffset(None) for each in (start.zone, end.zone)]
    if ahead[0] is None or ahead[1] is None:
        return end.clocks[-1:]
    shift = int((ahead[0] - ahead[1]).total_seconds()) // 60
    return (Clock((end.clocks[-1].minutes + shift) % DAY_MINUTES, end.clocks[-1].is_sure),)


def _spelt_out(cell: str) -> str:
    """Spell out the times that only their column shows to be times: 9, 0930, 0.375, 08:00:10:00."""
    if re.fullmatch(r"0[.,]\d{3,}|0[.,](5|75)", cell):
        return clock_of(round(float(cell.replace(",", ".")) * DAY_MINUTES))
    if (span := re.fullmatch(r"(\d\d:\d\d):(\d\d:\d\d)", cell)) and span[1] < span[2]:
        return f"{span[1]}-{span[2]}"
    if re.fullmatch(r"\d{1,4}( ?[-–] ?\d{1,4})?", cell):
        return re.sub(
            r"\d+", lambda n: f"{n[0][:-2]}:{n[0][-2:]}" if n[0][2:] else f"{n[0]}:00", cell
        )
    return cell
