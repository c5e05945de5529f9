"""A repeat rule as iCalendar writes it (RFC 5545, section 3.3.10), such as FREQ=WEEKLY;BYDAY=TU."""

import re
from datetime import datetime
from functools import lru_cache
from math import ceil, prod
from typing import Any, NamedTuple

DAY_SECONDS = 86_400
FIRST_YEAR, LAST_YEAR = 1600, 2999
MAX_STARTS_A_DAY = 96
UNIT_SECONDS = {"HOURLY": 3600, "MINUTELY": 60, "SECONDLY": 1}

_LONGEST = 2000
_FREQUENCIES = ("YEARLY", "MONTHLY", "WEEKLY", "DAILY", *UNIT_SECONDS)
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_LISTS = {
    "BYMONTH": ("months", 1, 12),
    "BYWEEKNO": ("weeks", -53, 53),
    "BYYEARDAY": ("year_days", -366, 366),
    "BYMONTHDAY": ("month_days", -31, 31),
    "BYHOUR": ("hours", 0, 23),
    "BYMINUTE": ("minutes", 0, 59),
    "BYSECOND": ("seconds", 0, 59),
    "BYSETPOS": ("positions", -366, 366),
}


class Rule(NamedTuple):
    """A parsed repeat rule.

    `weekdays` has pairs of a weekday, Monday being 0, and which one of them: 0 for each.
    """

    frequency: str
    interval: int = 1
    most: int | None = None
    until: datetime | None = None
    until_is_utc: bool = False
    week_start: int = 0
    weekdays: tuple[tuple[int, int], ...] = ()
    months: tuple[int, ...] = ()
    weeks: tuple[int, ...] = ()
    year_days: tuple[int, ...] = ()
    month_days: tuple[int, ...] = ()
    hours: tuple[int, ...] = ()
    minutes: tuple[int, ...] = ()
    seconds: tuple[int, ...] = ()
    positions: tuple[int, ...] = ()

    @property
    def longest_days(self) -> int | None:
        """The days within which a usual rule with a count has surely ended."""
        narrowed = self.months or self.weeks or self.year_days or self.month_days or self.positions
        if not self.most or narrowed or self.frequency not in ("DAILY", "WEEKLY"):
            return None
        days = 7 if self.frequency == "WEEKLY" or self.weekdays else 1
        return (self.most + 1) * self.interval * days

    @property
    def starts_a_day(self) -> int:
        """The most starts that the rule can give in one day."""
        unit = UNIT_SECONDS.get(self.frequency, DAY_SECONDS)
        fields = ((3600, self.hours), (60, self.minutes), (1, self.seconds))
        in_a_period = prod(len(values) or 1 for size, values in fields if size < unit)
        return ceil(DAY_SECONDS / (unit * self.interval)) * in_a_period


def tidy_rule(text: str) -> str:
    """One spelling for a rule, without the parts that say nothing."""
    parts = set("".join(text.upper().split()).split(";"))
    parts -= {"", "INTERVAL=1", "WKST=MO", "RSCALE=GREGORIAN", "SKIP=OMIT", "COUNT=0", "COUNT=-1"}
    said = (part for part in parts if not part.startswith("X-") and not part.endswith("="))
    return ";".join(sorted(said, key=lambda part: (not part.startswith("FREQ="), part)))


@lru_cache(maxsize=4096)
def parse_rule(text: str) -> Rule:
    """Parse a repeat rule. Raise `ValueError` for anything else."""
    if len(text) > _LONGEST:
        raise ValueError(text[:_LONGEST])
    fields: dict[str, Any] = {}
    for part in text.split(";"):
        read = _read_part(*part.split("=", 1)) if "=" in part else {}
        if not read or read.keys() & fields.keys():
            raise ValueError(part)
        fields |= read
    if "frequency" not in fields:
        raise ValueError(text)
    rule = Rule(**fields)
    in_a_month = rule.frequency == "MONTHLY" or rule.months
    if in_a_month and any(abs(nth) > 5 for _, nth in rule.weekdays):
        raise ValueError(text)
    return rule


def _read_part(name: str, value: str) -> dict[str, Any]:
    match name:
        case "FREQ" if value in _FREQUENCIES:
            return {"frequency": value}
        case "INTERVAL" | "COUNT":
            return {"most" if name == "COUNT" else "interval": _number(value, 1, 2**31)}
        case "WKST":
            return {"week_start": _WEEKDAYS.index(value)}
        case "BYDAY":
            days = {(day[-2:], day[:-2]) for day in value.split(",")}
            read = ((_WEEKDAYS.index(d), _number(nth, -53, 53) if nth else 0) for d, nth in days)
            return {"weekdays": tuple(sorted(read))}
        case "UNTIL" if found := re.fullmatch(r"(\d{4})(\d{4})(?:T(\d{6})(Z?))?", value):
            year = min(max(int(found[1]), FIRST_YEAR), LAST_YEAR)
            until = datetime.fromisoformat(f"{year}{found[2]}T{found[3] or '235959'}")
            return {"until": until, "until_is_utc": bool(found[4])}
        case _ if name in _LISTS:
            field, low, high = _LISTS[name]
            return {field: tuple(sorted({_number(each, low, high) for each in value.split(",")}))}
    return {}


def _number(text: str, low: int, high: int) -> int:
    """Parse a number in a range. One that may count from the end cannot be zero."""
    number = int(text)
    if not low <= number <= high or (low < 0 and number == 0):
        raise ValueError(text)
    return number
