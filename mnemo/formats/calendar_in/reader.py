"""Reading a whole file. The same busy times give the same content, whatever else differs."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.formats.calendar_in.components import Component, read_components
from mnemo.formats.calendar_in.series import Busy, Pattern, is_free, read_event
from mnemo.formats.calendar_in.values import Unreadable
from mnemo.formats.calendar_in.wording import Wording
from mnemo.formats.calendar_in.zones import Zones
from mnemo.formats.phrases import Language
from mnemo.records.calendar import CALENDAR_SCHEMA
from mnemo.records.validation import Record, quote

MAX_CALENDAR_BYTES = 20_000_000
_MOST_TIMES = 500_000
_CAUSES_SHOWN = 8
_ZONES_SHOWN = 20


class CalendarSummary(Record):
    events: int = Field(description="In the file. A series counts once, and each edited repeat.")
    busy: int
    repeating: int = Field(description="Of the busy ones.")
    free: int = Field(description="Cancelled, marked as free, or of no length.")
    unread: int = Field(description="Left out; `warnings` says why.")
    first: str | None = Field(description="The date of the first busy event.")
    last: str | None = Field(description="That of the last to begin; a series may go on after it.")
    zones: dict[str, str] = Field(description="The file's names for zones, and how each was read.")


@dataclass(frozen=True)
class ReadCalendar:
    content: str
    summary: CalendarSummary
    warnings: list[str]


def read_calendar(data: bytes, language: Language = "en") -> ReadCalendar:
    """An event that cannot be read is left out with a warning, unless no busy one then remains."""
    if len(data) > MAX_CALENDAR_BYTES:
        raise LimitExceeded(
            f"the calendar is over {MAX_CALENDAR_BYTES // 10**6} MB; export a shorter period."
        )
    calendars = read_components(data)
    if any(calendar.text("VERSION") == "1.0" for calendar in calendars):
        raise InvalidInput("this is a vCalendar 1.0 file; export it as iCalendar (.ics).")
    parts = [part for calendar in calendars for part in _parts(calendar)]
    reading = _Reading(Zones(part for part in parts if part.name == "VTIMEZONE"))
    for event, edits in _with_edits([p for p in parts if p.name in ("VEVENT", "VFREEBUSY")]):
        reading.add(event, edits)
    if reading.faults and not reading.starts:
        raise InvalidInput(" ".join(reading.left_out(Wording("en"))))
    say = Wording(language)
    return ReadCalendar(reading.content(), reading.summary(say), list(reading.warnings(say)))


class _Reading:
    def __init__(self, zones: Zones) -> None:
        self.zones = zones
        self.starts: dict[Pattern, set[str]] = defaultdict(set)
        self.faults: Counter[tuple[str, str]] = Counter()
        self.counts: Counter[str] = Counter()
        self._times = 0

    def add(self, event: Component, edits: list[Component]) -> None:
        try:
            found = self._busy(event, edits)
        except Unreadable as fault:
            self.faults[fault.cause, fault.value] += 1
            return
        for pattern, start in found:
            self.starts[pattern].add(start)
        self.counts["busy" if found else "free"] += 1
        if found and event.lines.keys() & {"RRULE", "RDATE"}:
            self.counts["repeating"] += 1
            self.counts["exrule"] += "EXRULE" in event.lines
        elif is_free(event) and event.text("STATUS").upper() != "CANCELLED":
            self.counts["free_days"] += len(event.text("DTSTART")) == len("YYYYMMDD")

    def content(self) -> str:
        used = sorted({pattern.zone for pattern in self.starts} & self.zones.defined.keys())
        zones = {
            name: [change.model_dump(exclude_none=True) for change in self.zones.defined[name]]
            for name in used
        }
        events = [_stored(pattern, self.starts[pattern]) for pattern in sorted(self.starts)]
        extras = {"zones": zones, "unread": self.faults.total()}
        fields: dict[str, object] = {"schema": CALENDAR_SCHEMA, "events": events}
        fields |= {name: value for name, value in extras.items() if value}
        return json.dumps(fields, separators=(",", ":"))

    def summary(self, say: Wording) -> CalendarSummary:
        dates = {start[:10] for starts in self.starts.values() for start in starts}
        known = [(name, zone) for name, zone in self.zones.read_as.items() if zone]
        return CalendarSummary(
            events=self.counts["busy"] + self.counts["free"] + self.faults.total(),
            busy=self.counts["busy"],
            repeating=self.counts["repeating"],
            free=self.counts["free"],
            unread=self.faults.total(),
            first=min(dates, default=None),
            last=max(dates, default=None),
            zones={
                name[:100]: say("defined") if zone in self.zones.defined else zone
                for name, zone in known[:_ZONES_SHOWN]
            },
        )

    def warnings(self, say: Wording) -> Iterator[str]:
        yield from self.left_out(say)
        if self.counts["exrule"]:
            yield say("exrule")
        if not self.starts:
            yield say("nothing")
        elif self.counts["free_days"]:
            yield say("free_days", count=self.counts["free_days"])

    def left_out(self, say: Wording) -> Iterator[str]:
        shown = self.faults.most_common(_CAUSES_SHOWN)
        for (cause, value), count in shown:
            yield say("left_out", count=count, cause=say(cause, value=quote(value)))
        if others := self.faults.total() - sum(count for _, count in shown):
            yield say("left_out", count=others, cause=say("other"))

    def _busy(self, event: Component, edits: list[Component]) -> list[Busy]:
        self._spend(len(edits))
        found = []
        for pattern, start in read_event(self.zones, event, edits):
            self._spend(1 + len(pattern.skipped))
            found.append((pattern, start))
        return found

    def _spend(self, times: int) -> None:
        self._times += times
        if self._times > _MOST_TIMES:
            raise LimitExceeded(
                f"the calendar lists more than {_MOST_TIMES:,} times; export a shorter period."
            )


def _parts(calendar: Component) -> list[Component]:
    if calendar.text("METHOD").upper() == "CANCEL":
        for part in calendar.parts:
            part.lines["STATUS"] = ":CANCELLED"
    return calendar.parts


def _with_edits(events: list[Component]) -> Iterator[tuple[Component, list[Component]]]:
    """Each event in its latest revision, with those that replace one of its repeats."""
    latest: dict[tuple[str, str], int] = defaultdict(int)
    for event in events:
        if (sequence := _sequence(event)) and event.text("UID"):
            latest[_identity(event)] = max(latest[_identity(event)], sequence)
    current = [event for event in events if _sequence(event) >= latest.get(_identity(event), 0)]
    edits = defaultdict(list)
    for event in current:
        if "RECURRENCE-ID" in event.lines and event.text("UID"):
            edits[event.text("UID")].append(event)
    for event in current:
        yield event, [] if "RECURRENCE-ID" in event.lines else edits.get(event.text("UID"), [])


def _identity(event: Component) -> tuple[str, str]:
    return event.text("UID"), event.lines.get("RECURRENCE-ID", "")


def _sequence(event: Component) -> int:
    text = event.text("SEQUENCE")[:18]
    return int(text) if text.isdecimal() else 0


def _stored(pattern: Pattern, starts: set[str]) -> dict[str, Any]:
    fields = pattern._asdict() | {"length": str(pattern.length), "starts": sorted(starts)}
    return {name: value for name, value in fields.items() if value}
