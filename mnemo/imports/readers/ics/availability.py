"""What a calendar says of its owner's time without listing events: free/busy, and availability."""

from mnemo.imports.readers.ics.components import Component
from mnemo.imports.readers.ics.series import Busy, once
from mnemo.imports.readers.ics.times import Times, calendar_zone
from mnemo.imports.readers.ics.values import Unreadable, split_line
from mnemo.model.calendar.calendar import MAX_DAYS
from mnemo.model.calendar.rrule import FIRST_YEAR

_ALWAYS = f":{FIRST_YEAR + 1}0101"


def free_busy(times: Times, component: Component) -> list[Busy]:
    """Read a VFREEBUSY, which programs publish for a calendar whose events are private."""
    found = []
    for line in component.every("FREEBUSY"):
        tzid, values = split_line(line)
        for value in () if "FBTYPE=FREE" in line.upper() else filter(None, values):
            if not value.partition("/")[2]:
                raise Unreadable("length", value)
            found += once(times.period(value, tzid or calendar_zone(component)))
    return found


def unavailable(times: Times, component: Component, available: list[Busy]) -> list[Busy]:
    """Read a VAVAILABILITY: busy but for its AVAILABLE parts. It may have no start or no end."""
    lines = {"DTSTART": _ALWAYS} | component.lines
    if not lines.keys() & {"DTEND", "DURATION"}:
        lines["DURATION"] = f":P{MAX_DAYS}D"
    whole = once(times.span(Component(component.name, lines)))
    return [(pattern._replace(available=tuple(sorted(available))), at) for pattern, at in whole]
