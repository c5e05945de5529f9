"""Reading a whole file. The same busy times give the same content, whatever else differs."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from mnemo.common.validation import Record, quote
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.imports.readers.ics.availability import free_busy, unavailable
from mnemo.imports.readers.ics.components import TIMED, Component, decode_calendar, read_components
from mnemo.imports.readers.ics.marks import is_absence, is_declined_by, is_marked_free
from mnemo.imports.readers.ics.series import Busy, read_event
from mnemo.imports.readers.ics.times import Times
from mnemo.imports.readers.ics.values import Unreadable
from mnemo.imports.readers.ics.zones import Zones
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA

MAX_CALENDAR_BYTES = 20_000_000
_MAX_TIMES = 500_000
_CAUSES_SHOWN = 8
_DATES_SHOWN = 8
_ZONES_SHOWN = 20


class CalendarSummary(Record):
    events: int = Field(description="In the file. A series counts once, and each edited repeat.")
    busy: int
    repeating: int = Field(description="Of the busy ones.")
    free: int = Field(description="Cancelled, declined, marked as free, or of no length.")
    unread: int = Field(description="In doubt, so busy whenever they may be; `warnings` says why.")
    first: str | None = Field(description="The date of the first busy event.")
    last: str | None = Field(description="That of the last to begin; a series may go on after it.")
    zones: dict[str, str] = Field(description="The file's names for zones, and how each was read.")


@dataclass(frozen=True)
class ReadCalendar:
    content: str
    summary: CalendarSummary
    warnings: list[str]
    encoding: str


def read_calendar(
    data: bytes, language: Language = "en", encoding: str | None = None
) -> ReadCalendar:
    """Read an ICS file's busy times.

    An event in doubt is busy whenever it may be. With no hint of its time, it is refused.
    """
    if len(data) > MAX_CALENDAR_BYTES:
        raise LimitExceeded(
            f"the calendar is over {MAX_CALENDAR_BYTES // 10**6} MB; export a shorter period."
        )
    text, encoding = decode_calendar(data, encoding)
    calendars = read_components(text)
    if any(calendar.text("VERSION") == "1.0" for calendar in calendars):
        raise InvalidInput("this is a vCalendar 1.0 file; export it as iCalendar (.ics).")
    parts = [part for calendar in calendars for part in _parts(calendar)]
    events = [part for part in parts if part.name in TIMED]
    say = Phrasebook(language, "calendar_import")
    reading = _Reading(Zones(part for part in parts if part.name == "VTIMEZONE"))
    for event, edits in _with_edits(events):
        try:
            reading.add(event, edits)
        except Unreadable as fault:
            title = quote(event.text("SUMMARY")) if event.text("SUMMARY") else say("untitled")
            cause = say(fault.cause, value=quote(fault.value))
            number = events.index(event) + 1
            raise InvalidInput(say("refused", number=number, title=title, cause=cause)) from None
    return ReadCalendar(
        reading.content(), reading.summary(say), list(reading.warnings(say)), encoding
    )


def added_to(stored: dict[str, Any], content: str) -> str:
    """A stored calendar with the busy times of another as well."""
    new = json.loads(content)
    known = {json.dumps(each, sort_keys=True) for each in stored["events"]}
    more = [each for each in new["events"] if json.dumps(each, sort_keys=True) not in known]
    fields = stored | {"events": stored["events"] + more}
    if zones := stored.get("zones", {}) | new.get("zones", {}):
        fields["zones"] = zones
    return _as_text(fields)


class _Reading:
    def __init__(self, zones: Zones) -> None:
        self.zones = zones
        self.found: list[Busy] = []
        self.counts: Counter[str] = Counter()
        # The first date of each event that is in doubt, by cause; and of each absence marked free.
        self.doubts: dict[tuple[str, str], list[str]] = defaultdict(list)
        self.absences: list[str] = []
        self._times = 0

    def add(self, event: Component, edits: list[Component]) -> None:
        times = Times(self.zones)
        found = self._busy(times, event, edits)
        self.found += found
        if not found:
            self.counts["free"] += 1
            if is_marked_free(event) and event.text("STATUS").upper() != "CANCELLED":
                self.counts["free_days"] += len(event.text("DTSTART")) == len("YYYYMMDD")
        elif times.doubts:
            self.counts["unread"] += 1
            self.doubts[times.doubts[0]].append(found[0][1][:10])
        else:
            self.counts["busy"] += 1
            self.counts["repeating"] += bool(event.lines.keys() & {"RRULE", "RDATE"})
        if found and is_marked_free(event) and is_absence(event):
            self.absences.append(found[0][1][:10])

    def content(self) -> str:
        patterns = {pattern for pattern, _ in self.found}
        patterns |= {inner for pattern in patterns for inner, _ in pattern.available}
        used = sorted({pattern.zone for pattern in patterns} & self.zones.defined.keys())
        fields: dict[str, object] = {"schema": CALENDAR_SCHEMA, "events": _stored(self.found)}
        if used:
            fields["zones"] = {
                name: [change.model_dump(exclude_none=True) for change in self.zones.defined[name]]
                for name in used
            }
        return _as_text(fields)

    def summary(self, say: Phrasebook) -> CalendarSummary:
        dates = {start[:10] for _, start in self.found}
        return CalendarSummary(
            events=self.counts["busy"] + self.counts["free"] + self.counts["unread"],
            busy=self.counts["busy"],
            repeating=self.counts["repeating"],
            free=self.counts["free"],
            unread=self.counts["unread"],
            first=min(dates, default=None),
            last=max(dates, default=None),
            zones={
                name[:100]: say("defined") if zone in self.zones.defined else zone
                for name, zone in list(self.zones.read_as.items())[:_ZONES_SHOWN]
            },
        )

    def warnings(self, say: Phrasebook) -> Iterator[str]:
        causes = sorted(self.doubts.items(), key=lambda item: -len(item[1]))
        shown = causes[:_CAUSES_SHOWN]
        if others := [date for _, dates in causes[_CAUSES_SHOWN:] for date in dates]:
            shown.append((("other", ""), others))
        for (cause, value), dates in shown:
            said = say(cause, value=quote(value))
            yield say("in_doubt", count=len(dates), first=say.date(min(dates)), cause=said)
        if self.absences:
            latest = sorted(set(self.absences))[-_DATES_SHOWN:]
            earlier = "…; " if len(latest) < len(set(self.absences)) else ""
            listed = earlier + "; ".join(map(say.date, latest))
            yield say("absences", count=len(self.absences), dates=listed)
        if not self.found:
            yield say("nothing")
        elif self.counts["free_days"]:
            yield say("free_days", count=self.counts["free_days"])

    def _busy(self, times: Times, event: Component, edits: list[Component]) -> list[Busy]:
        self._count_times(len(edits))
        if event.name == "VFREEBUSY":
            return self._counted(free_busy(times, event))
        if event.name == "VAVAILABILITY":
            return self._counted(unavailable(times, event, self._available(times, event)))
        return self._counted(read_event(times, event, edits))

    def _available(self, times: Times, availability: Component) -> list[Busy]:
        """Read the AVAILABLE parts. Only one that is not in doubt makes a time free."""
        found = []
        parts = [part for part in availability.parts if part.name == "AVAILABLE"]
        for part, edits in _with_edits(parts):
            own = Times(self.zones)
            free = self._busy(own, part, edits)
            times.doubts += own.doubts
            found += [] if own.doubts else free
        return found

    def _counted(self, times: Iterable[Busy]) -> list[Busy]:
        found = []
        for pattern, start in times:
            self._count_times(1 + len(pattern.skipped))
            found.append((pattern, start))
        return found

    def _count_times(self, times: int) -> None:
        self._times += times
        if self._times > _MAX_TIMES:
            raise LimitExceeded(
                f"the calendar lists more than {_MAX_TIMES:,} times; export a shorter period."
            )


def _parts(calendar: Component) -> list[Component]:
    """A calendar's components, each given the zone, cancellation or refusal that applies to it."""
    said = {name: calendar.lines[name] for name in calendar.lines.keys() & {"X-WR-TIMEZONE"}}
    if calendar.text("METHOD").upper() == "CANCEL":
        said["STATUS"] = ":CANCELLED"
    # Google names a person's own calendar by their address.
    owner = calendar.text("X-WR-CALNAME").lower()
    for part in calendar.parts:
        for each in (part, *part.parts):
            each.lines |= said
        if "@" in owner and is_declined_by(part, owner):
            part.lines["DECLINED"] = ":TRUE"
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


def _stored(found: Iterable[Busy]) -> list[dict[str, Any]]:
    starts = defaultdict(set)
    for pattern, start in found:
        starts[pattern].add(start)
    items = []
    for pattern in sorted(starts):
        fields = pattern._asdict() | {
            "length": str(pattern.length),
            "available": _stored(pattern.available),
            "starts": sorted(starts[pattern]),
        }
        items.append({name: value for name, value in fields.items() if value})
    return items


def _as_text(fields: dict[str, Any]) -> str:
    return json.dumps(fields, separators=(",", ":"))
