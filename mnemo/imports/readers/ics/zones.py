"""The zones of one file: by name where the name is certain, or else from the file's definition."""

import hashlib
import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.imports.readers.ics.components import Component
from mnemo.imports.readers.ics.values import Stamp, Unreadable, plain_name, read_stamp, split_line
from mnemo.imports.readers.ics.zone_names import (
    exact_zone,
    fixed_offset,
    possible_offsets,
    shown_zone,
)
from mnemo.model.calendar.calendar import MAX_CHANGES, MAX_ZONES, ClockChange
from mnemo.model.calendar.recurrence import Expander
from mnemo.model.calendar.rrule import FIRST_YEAR, tidy_rule
from mnemo.model.calendar.zones import DefinedZone


class Zones:
    """Resolves a file's TZIDs. `read_as` maps each known one to the zone it is stored under."""

    def __init__(self, definitions: Iterable[Component]) -> None:
        self._definitions = {plain_name(each.text("TZID")).lower(): each for each in definitions}
        self._expander = Expander()
        self._places: dict[str, tzinfo] = {}
        self.defined: dict[str, list[ClockChange]] = {}
        self.read_as: dict[str, str] = {}
        self._known: dict[str, tuple[str, int]] = {}

    def stamp(self, value: str, tzid: str | None) -> Stamp:
        stamp = read_stamp(value, tzid)
        if stamp.zone is None:
            return stamp
        if stamp.zone not in self._known:
            if len(self._known) == MAX_ZONES:
                raise LimitExceeded(f"the calendar names more than {MAX_ZONES:,} time zones.")
            self._known[stamp.zone] = self._zone_and_slack(stamp.zone)
        zone, slack = self._known[stamp.zone]
        return Stamp(stamp.local, zone, slack=slack)

    def utc(self, local: datetime, zone: str) -> datetime:
        return local - (self._place(zone).utcoffset(local) or timedelta(0))

    def on_the_clock_of(self, zone: str | None, stamp: Stamp) -> datetime:
        if zone is None or stamp.zone is None or stamp.zone == zone:
            return stamp.local
        utc = self.utc(stamp.local, stamp.zone).replace(tzinfo=UTC)
        return utc.astimezone(self._place(zone)).replace(tzinfo=None)

    def _place(self, zone: str) -> tzinfo:
        return self._places.get(zone) or ZoneInfo(zone)

    def _zone_and_slack(self, name: str) -> tuple[str, int]:
        """Resolve a zone's name. An unknown one stands for the zone that is furthest ahead."""
        if zone := self._resolve(name):
            self.read_as[name] = zone
            return zone, 0
        least, most = possible_offsets(name)
        return self._fixed(most), int((most - least).total_seconds())

    def _resolve(self, name: str) -> str | None:
        # Outlook defines only this year's rules for a Windows name; the IANA zone has every year's.
        if zone := exact_zone(name):
            return zone
        if changes := _changes_in(self._definitions.get(name.lower())):
            return self._define(changes)
        if (offset := fixed_offset(name)) is not None:
            return self._fixed(offset)
        return shown_zone(name)

    def _fixed(self, offset: timedelta) -> str:
        seconds, always = int(offset.total_seconds()), [f"{FIRST_YEAR}-01-01"]
        return self._define([ClockChange(starts=always, offset_from=seconds, offset_to=seconds)])

    def _define(self, changes: list[ClockChange]) -> str:
        """Register a zone, named after its rules so that nothing else in the file matters."""
        rules = "".join(change.model_dump_json() for change in changes)
        name = f"zone-{hashlib.sha256(rules.encode()).hexdigest()[:12]}"
        self.defined[name] = changes
        self._places[name] = DefinedZone(changes, self._expander)
        return name


def _changes_in(definition: Component | None) -> list[ClockChange]:
    """Read a zone's clock changes. Empty if one is unreadable: half would be an hour out."""
    parts = definition.parts if definition else []
    try:
        changes = [_change(part) for part in parts if part.name in ("STANDARD", "DAYLIGHT")]
    except (Unreadable, InvalidInput):
        return []
    return sorted(changes, key=ClockChange.model_dump_json) if len(changes) <= MAX_CHANGES else []


def _change(part: Component) -> ClockChange:
    lines = [part.lines.get("DTSTART", ""), *part.every("RDATE")]
    starts = [str(read_stamp(value, None)) for line in lines for value in split_line(line)[1]]
    return ClockChange.parse(
        {
            "starts": list(dict.fromkeys(starts)),
            "rule": tidy_rule(part.text("RRULE")) or None,
            "offset_from": _offset(part.text("TZOFFSETFROM")),
            "offset_to": _offset(part.text("TZOFFSETTO")),
        }
    )


def _offset(text: str) -> int:
    if not (found := re.fullmatch(r"([+-]?)(\d\d):?(\d\d):?(\d\d)?", text)):
        raise Unreadable("zone", text)
    hours, minutes, seconds = (int(each or 0) for each in found.groups()[1:])
    if hours > 23 and not found[4]:  # Apple drops the hours of an offset that is under one
        hours, minutes, seconds = 0, hours, minutes
    return (3600 * hours + 60 * minutes + seconds) * (-1 if found[1] == "-" else 1)
