"""What a cell says of a day and of times of day, before anything in it is settled."""

import re
from datetime import UTC, date, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from mnemo.common.times import DAY_MINUTES, clock_of
from mnemo.imports.readers.tables.calendar_words import calendar_words
from mnemo.imports.readers.tables.cells import fold, words

NOON = 12 * 60

# People write EST all year round, so these name a zone and not an offset.
ZONES = {
    name: zone
    for names, zone in {
        "ET EST EDT": "America/New_York",
        "CT CST CDT": "America/Chicago",
        "MT MST MDT": "America/Denver",
        "PT PST PDT": "America/Los_Angeles",
        "BST": "Europe/London",
        "CET CEST MEZ MESZ": "Europe/Paris",
        "EET EEST": "Europe/Athens",
        "JST": "Asia/Tokyo",
        "AEST AEDT": "Australia/Sydney",
    }.items()
    for name in names.split()
}
_NAMED_ZONE = re.compile(
    rf"\b(?:(?:UTC|GMT)(?: ?([+−-])(\d\d?)(?::?(\d\d))?)?|({'|'.join(ZONES)}))\b"
)
# After a plain time, "-10:00" is its end. It is an offset only where a program wrote the time.
_STAMP = re.compile(
    r"(?:(?<=\d)T\d\d:\d\d(?::\d\d)?|\d\d:\d\d:\d\d)(?:[.,]\d+)?"
    r"(?P<offset>[−-](?P<hours>\d\d):(?P<minutes>\d\d)(?![:\d]))"
)
_OFFSET = re.compile(r"(?<=\d)(?:Z\b| ?(\+)(\d\d):?(\d\d)?\b| ?([−-])(0\d|1[012])(00|30)\b)")
_NUMERIC_DATE = re.compile(
    r"(?<![\d:.])(\d{1,4})(?:([/.-]|\. )(\d\d?)\2(\d{1,4})(?![\d:h]|\.\d)T?"
    r"|/(\d\d?)(?![\d:/])|\.(\d\d?)\.(?!\d))"
)
_SERIAL = re.compile(r"([3-6]\d{4})([.,]\d+)?(?: |$)")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_TO = r" ?(?:[-–—~]|to|à|a|bis) ?"
_CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d\d?)"
    r"(?: ?(?:[:：]|[hu](?![a-z]))(?: ?(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?)?(?<!:)"
    r"|\.(?P<dotted>\d\d)|(?= ?(?:[ap]\.? ?m|uhr|uur|heures?)\b))(?!\d)"
    r"(?: ?(?P<half>[ap])(?:\.? ?m)?\b\.?(?! ?\d))?(?: ?(?P<half_before>[ap])\.?m\b)?",
    re.IGNORECASE,
)
_HOUR_BEFORE_A_CLOCK = re.compile(
    rf"(?<![\w:./-])(\d\d?)(?={_TO}\d\d?(?:[:.]\d\d| ?(?:h|uhr|[ap]\.?m)\b|h\d))", re.IGNORECASE
)
_HOUR_AFTER_A_CLOCK = re.compile(rf"(?:[:.]\d\d|h){_TO}\d\d?$")
_MIDDAY = re.compile(r"\b(?:12(?::00)? ?)?(?:noon|midday|(?<!s.)midi)\b", re.IGNORECASE)
_JOINING = words(
    "to from till until at on the of and st nd rd th er re ere e eme de du a au le des h hrs "
    "heure heures uhr uur bis von am den ab las del feira onwards"
)
_LONGEST = 120


class Clock(NamedTuple):
    minutes: int
    """Since midnight."""
    is_sure: bool
    """False for 1:30, which may be in the afternoon."""
    seconds: int = 0

    def written(self) -> str:
        is_morning = self.is_sure and 60 <= self.minutes < NOON
        return clock_of(self.minutes) + (" am" if is_morning else "")


class Day(NamedTuple):
    """A day as it is written: a date, with or without its year; a weekday; or a number."""

    day: int | None = None
    month: int | None = None
    year: int | None = None
    may_swap: bool = False
    """The day and the month are both figures, as in 03/04."""
    weekday: int | None = None
    number: int | None = None
    week: int | None = None

    def date(self, *, day_first: bool, year: int | None = None) -> date | None:
        """The date, if it exists when read this way. `year` serves where none is written."""
        day, month = (self.day, self.month)[:: -1 if self.may_swap and not day_first else 1]
        try:
            return date(self.year or year or 0, month or 0, day or 0)
        except ValueError:
            return None


class When(NamedTuple):
    day: Day | None
    clocks: tuple[Clock, ...]
    zone: tzinfo | None
    rest: tuple[str, ...]
    """The words that say nothing of time."""


@lru_cache(maxsize=4096)
def read_when(cell: str) -> When:
    """Read a cell such as `mar. 6 avr. 9h30 - 10h`, `Day 2` or `2027-04-06T08:00Z`."""
    text, zone = _without_zone(cell[:_LONGEST])
    text, day = _without_numeric_date(text)
    text, clocks = _without_clocks(text)
    said = re.findall(r"\d+|[^\W\d]+", fold(text))
    day, rest = _in_words(said, day) if said else (day, [])
    return When(day, clocks, zone, tuple(word for word in rest if word not in _JOINING))


def zone_in(text: str) -> tzinfo | None:
    """The zone that a text names, as the header `Start (UTC)` does."""
    if not (found := _NAMED_ZONE.search(text)):
        return None
    return ZoneInfo(ZONES[found[4]]) if found[4] else _fixed(found[1], found[2], found[3])


def _fixed(sign: str | None, hours: str | None, minutes: str | None) -> tzinfo:
    ahead = timedelta(minutes=(int(hours or 0) * 60 + int(minutes or 0)) % DAY_MINUTES)
    return timezone(ahead if sign == "+" else -ahead) if ahead else UTC


def _without_zone(text: str) -> tuple[str, tzinfo | None]:
    if zone := zone_in(text):
        return _NAMED_ZONE.sub(" ", text), zone
    if stamp := _STAMP.search(text):
        return text.replace(stamp["offset"], " "), _fixed("-", stamp["hours"], stamp["minutes"])
    if ":" in text and (found := _OFFSET.search(text, text.index(":"))):
        parts = found.groups()
        return text.replace(found[0], " "), _fixed(*(parts[:3] if parts[0] else parts[3:]))
    return text, None


def _without_numeric_date(text: str) -> tuple[str, Day | None]:
    if serial := _SERIAL.match(text):
        day = _SPREADSHEET_EPOCH + timedelta(days=int(serial[1]))
        seconds = min(round(float(f"0.{(serial[2] or '.0')[1:]}") * 86_400), 86_399)
        clock = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}" if seconds else ""
        return f"{clock} {text[serial.end() :]}", Day(day.day, day.month, day.year)
    if not (found := _NUMERIC_DATE.search(text)):
        return text, None
    first, second = int(found[1]), int(found[3] or found[5] or found[6])
    if len(found[1]) == 4 and found[4]:
        written = Day(int(found[4]), second, first)
    else:
        # Countries that write 03.04.2027 put the day first.
        written = Day(first, second, _full_year(found[4]), "." not in found[0] or second > 12)
    if not any(written.date(day_first=each, year=2000) for each in (True, False)):
        return text, None
    return _NUMERIC_DATE.sub(" ", text), written


def _full_year(year: str | None) -> int | None:
    return None if year is None else int(year) + (2000 if len(year) < 3 else 0)


def _without_clocks(text: str) -> tuple[str, tuple[Clock, ...]]:
    spelt = _HOUR_BEFORE_A_CLOCK.sub(r"\1:00", _MIDDAY.sub("12:00pm", text))
    if len(_CLOCK.findall(spelt)) > 2:  # the number was a day's, as in "April 6 - 9:00 - 10:00"
        spelt = text
    spelt = _HOUR_AFTER_A_CLOCK.sub(r"\g<0>:00", spelt)
    clocks = []
    for found in _CLOCK.finditer(spelt):
        hour, minute = int(found["hour"]), int(found["minute"] or found["dotted"] or 0)
        if hour > 24 or minute > 59:
            return text, ()
        if half := (found["half"] or found["half_before"] or "").lower():
            hour = hour % 12 + (12 if half == "p" or hour > 12 else 0)
        is_sure = bool(half) or not 0 < hour <= 12
        clocks.append(Clock(hour * 60 + minute, is_sure, int(found["second"] or 0)))
    # In "1:30-2:15 pm", the afternoon is said once.
    if len(clocks) == 2 and not clocks[0].is_sure and re.search(r"(?i)[ap]\.? ?m\b", spelt):
        early = clocks[0].minutes % NOON
        clocks[0] = Clock(early + NOON if early + NOON < clocks[1].minutes else early, True)
    return _CLOCK.sub(" ", spelt), tuple(clocks)


def _in_words(said: list[str], numeric: Day | None) -> tuple[Day | None, list[str]]:
    """Take the words that name a day out of a text's, and return the others."""
    if all(word.isdecimal() or word in _JOINING for word in said):
        return numeric, said
    months, weekdays, units = calendar_words()
    rest, day = [word for word in said if word not in _JOINING], numeric or Day()
    for unit, field in (("day", "number"), ("week", "week")):
        pairs = ((n, m) for n in range(len(rest)) for m in (n + 1, n - 1) if 0 <= m < len(rest))
        for n, m in pairs:
            if units.get(rest[n]) == unit and rest[m].isdecimal() and len(rest[m]) < 3:
                day = day._replace(**{field: int(rest[m])})  # type: ignore[arg-type]
                del rest[min(n, m) : max(n, m) + 1]
                break
    figures = [word for word in rest if word.isdecimal()]
    # The last, since "mar. 6 avr." is a Tuesday in April.
    month = next((word for word in reversed(rest) if word in months), None)
    if month and not numeric and (of_month := next((f for f in figures if int(f) < 32), None)):
        figures.remove(of_month)
        year = max((each for each in figures if len(each) in (2, 4)), key=len, default=None)
        day = day._replace(day=int(of_month), month=months[month], year=_full_year(year))
        for word in filter(None, (month, of_month, year)):
            rest.remove(word)
    if weekday := next((word for word in rest if word in weekdays), None):
        day = day._replace(weekday=weekdays[weekday])
        rest.remove(weekday)
        if len(rest) == 1 and rest[0].isdecimal() and not day.day and int(rest[0]) < 32:
            day = day._replace(day=int(rest.pop()))
    elif day.month and len(rest) == 1 and len(rest[0]) == 2:  # "Di", for Dienstag
        rest = []
    return (None if day == Day() else day), rest
