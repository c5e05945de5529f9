"""Small ICS files, and the busy times that Mnemo finds in one."""

from datetime import datetime
from zoneinfo import ZoneInfo

from mnemo.imports.readers.ics import read_calendar
from mnemo.model.calendar.busy import busy_times
from mnemo.model.event.schemas import parse_structured

PARIS = "Europe/Paris"


def vevent(*lines):
    return "\r\n".join(["BEGIN:VEVENT", *lines, "END:VEVENT"])


def meeting(start="20270406T090000", *lines, zone=PARIS, length="PT1H"):
    return vevent(f"DTSTART;TZID={zone}:{start}", f"DURATION:{length}", *lines)


def ics(*components):
    return "\r\n".join(
        ["BEGIN:VCALENDAR", "VERSION:2.0", *components, "END:VCALENDAR", ""]
    ).encode()


def busy_between(data, since, until, zone=PARIS):
    """Through the stored text, and cut to the days asked."""
    start, end = (datetime.fromisoformat(d).replace(tzinfo=ZoneInfo(zone)) for d in (since, until))
    found = busy_times(parse_structured(read_calendar(data).content), zone, start, end)
    return [(max(a, start), min(b, end)) for a, b in found]


def busy(data, since="2027-01-01", until="2028-01-01", zone=PARIS):
    """In UTC, as "04-06 07:00 04-06 08:00"."""
    return [
        " ".join(f"{each.astimezone(ZoneInfo('UTC')):%m-%d %H:%M}" for each in interval)
        for interval in busy_between(data, since, until, zone)
    ]
