"""Dates, times and quantities, read so that two ways of writing one compare equal."""

import re
from collections.abc import Callable, Hashable
from functools import cache
from typing import Literal, NamedTuple

from mnemo.comparison.numbers import IN_DIGITS, IN_WORDS, NUMBER_WORDS, read_number

Kind = Literal["number", "date", "time", "place"]


class Value(NamedTuple):
    kind: Kind
    readings: frozenset[Hashable]
    """What it may mean: 2:30 is two times of day, and 03/04 two dates. A place has its words."""
    unit: str = ""
    year: int | None = None
    quote: str = ""

    def agrees(self, other: "Value") -> bool:
        if (self.kind, self.unit) != (other.kind, other.unit):
            return False
        if self.kind == "place":
            return self.readings <= other.readings or other.readings <= self.readings
        same_year = self.year == other.year or None in (self.year, other.year)
        return same_year and not self.readings.isdisjoint(other.readings)


def _numbered(names: str) -> dict[str, int]:
    return {name: n for n, group in enumerate(names.split(";"), 1) for name in group.split()}


_MONTHS = _numbered("""
    january janvier janv jan; february fevrier fevr fev feb; march mars mar; april avril apr avr;
    may mai; june juin jun; july juillet juil jul; august aout aug; september septembre sept sep;
    october octobre oct; november novembre nov; december decembre dec""")
_WEEKDAYS = _numbered("""
    monday lundi; tuesday mardi; wednesday mercredi; thursday jeudi; friday vendredi;
    saturday samedi; sunday dimanche""")
# Each spelling, with its unit and how many of that unit it is.
_UNITS = {
    spelling: (unit, size)
    for unit, size, spellings in (
        ("€", 1, "€ eur euro euros"),
        ("€", 1000, "k€"),
        ("$", 1, "$ usd dollar dollars"),
        ("£", 1, "£ gbp pound pounds"),
        ("CHF", 1, "chf francs"),
        ("%", 1, "% percent"),
        ("minutes", 1, "min mins mn minute minutes"),
        ("minutes", 60, "hr hrs hour hours"),
        ("days", 1, "day days jour jours"),
        ("days", 7, "week weeks semaine semaines"),
        ("months", 1, "month months mois"),
        ("months", 12, "year years an ans"),
        ("grams", 1, "g grams grammes"),
        ("grams", 1000, "kg kilo kilos"),
        ("metres", 1, "m metre metres meter meters"),
        ("metres", 1000, "km"),
        ("m2", 1, "m2"),
        ("degrees", 1, "°c ° degrees degres"),
        ("", 1000, "k"),
    )
    for spelling in spellings.split()
}
_SPANS = {"half an hour": 30, "demi-heure": 30, "quart d'heure": 15, "an hour and a half": 90}
_SPANS |= {"an hour": 60, "quarter of an hour": 15}
_PAST_THE_HOUR = {"half past": 30, "quarter past": 15, "quarter to": -15}
_AFTER_THE_HOUR = {"et demie": 30, "et demi": 30, "et quart": 15, "moins le quart": -15}

_NUMBER = f"(?:{IN_DIGITS}|{IN_WORDS})"
_MONTH = rf"(?:{'|'.join(_MONTHS)})\b"
# Alone, an abbreviation or "may" is more often another word.
_WHOLE_MONTH = "|".join(
    m for m in _MONTHS if len(m) > 4 or m in ["mars", "mai", "june", "juin", "july", "aout"]
)
_WEEKDAY = rf"(?:{'|'.join(_WEEKDAYS)})"
_DAY = r"(?:[0-3]?\d(?:st|nd|rd|th|er)?|premier|first)"
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_HALF_DAY = r"(?:[ap]\.m\.?|[ap]m\b|in the (?:morning|afternoon|evening)|du matin|du soir)"
_LASTING = re.compile(
    r"\b(?:dur\w+|lasts?|takes?|length|for|pendant|prend|faut|en)\b(?:(?! a | at )\D){0,25}$"
)
_O_CLOCK = re.compile(r"(?:\b(?:a|de|des|vers|avant|apres|entre|et|at|from|to|until)|-) ?$")
_AT = re.compile(r"\b(?:at|until|till) $")

Reader = Callable[[re.Match[str]], Value | None]


def _date(days: list[tuple[int, int]], year: str | None) -> Value | None:
    real = frozenset((month, day) for month, day in days if 1 <= month <= 12 and 1 <= day <= 31)
    return Value("date", real, year=int(year) % 100 if year else None) if real else None


def _iso_date(found: re.Match[str]) -> Value | None:
    return _date([(int(found["iso_month"]), int(found["iso_day"]))], found["iso_year"])


def _date_in_digits(found: re.Match[str]) -> Value | None:
    one, two, *year = re.split("[/.-]", found["digits"])
    return _date([(int(one), int(two)), (int(two), int(one))], year[0] if year else None)


def _date_in_words(found: re.Match[str]) -> Value | None:
    digits = re.match(r"\d+", found["day"] or found["day_after"])
    month = _MONTHS[found["month"] or found["month_before"]]
    return _date([(month, int(digits[0]) if digits else 1)], found["year"])


def _first_of_two_days(found: re.Match[str]) -> Value | None:
    return _date([(_MONTHS[found["their_month"]], int(found["first_day"]))], None)


def _month(found: re.Match[str]) -> Value | None:
    return _date([(_MONTHS[found["whole"]], day) for day in range(1, 32)], found["its_year"])


def _time(hours: float, minutes: float, half_day: str | None, *, exact: bool) -> Value | None:
    if hours > 24 or minutes > 59:
        return None
    if half_day:
        is_morning = half_day.startswith("a") or half_day.endswith(("morning", "matin"))
        readings = [hours % 12 + (0 if is_morning else 12)]
    else:
        readings = [hours] if exact or hours >= 12 else [hours, hours + 12]
    return Value("time", frozenset((hour * 60 + minutes) % 1440 for hour in readings))


def _clock(found: re.Match[str]) -> Value | None:
    hours, minutes = found["hh"], int(found["mm"] or 0)
    return _time(int(hours), minutes, found["half"], exact=hours.startswith("0"))


def _spoken_time(found: re.Match[str]) -> Value | None:
    minutes = _PAST_THE_HOUR.get(found["past"], 0)
    return _time(read_number(found["hour"]), minutes, found["half_day"], exact=False)


def _noon(found: re.Match[str]) -> Value | None:
    hours = 0 if found[0].startswith(("minuit", "midnight")) else 12
    return _time(hours, _AFTER_THE_HOUR.get(found["and_a_bit"], 0), None, exact=True)


def _french_hours(found: re.Match[str]) -> Value | None:
    """ "2 h 30" is a time of day or a length of time, and the words before it say which."""
    hours = 1 if found["h"] == "une" else read_number(found["h"])
    minutes = _AFTER_THE_HOUR.get(found["mn"]) or read_number(found["mn"] or "0")
    before = found.string[max(0, found.start() - 40) : found.start()]
    is_time = _O_CLOCK.search(before) if "heure" in found[0] else True
    time = _time(hours, minutes, found["moment"], exact=hours > 6)
    if time and is_time and not _LASTING.search(before):
        return time
    return Value("number", frozenset([hours * 60 + minutes]), "minutes")


def _quantity(found: re.Match[str]) -> Value | None:
    unit, size = _UNITS.get(found["currency"] or found["unit"], ("", 1))
    amount = read_number(found["amount"])
    if not unit and _AT.search(found.string, max(0, found.start() - 7), found.start()):
        hours, minutes = divmod(round(amount * 100), 100)
        if time := _time(hours, minutes, None, exact=False):
            return time
    amount += 0.5 if found["and_a_half"] else 0
    extra = int(found["more_minutes"] or 0) if unit == "minutes" else 0
    return Value("number", frozenset([round(amount * size + extra, 6)]), unit)


def _phone(found: re.Match[str]) -> Value | None:
    # The last nine digits are the same with and without a country's prefix.
    return Value("number", frozenset([re.sub(r"\D", "", found[0])[-9:]]), "phone")


_ON = rf"(?:{_WEEKDAY},? (?:the )?)?"
# The first pattern that matches wins.
_PATTERNS: dict[str, tuple[str, Reader]] = {
    "iso": (rf"{_ON}(?P<iso_year>\d{{4}})-(?P<iso_month>\d\d)-(?P<iso_day>\d\d)t?", _iso_date),
    "phone": (r"(?:\+\d{1,3} ?\d|0\d)(?:[ .]?\d){8,10}\b", _phone),
    "slashed": (
        rf"{_ON}(?P<digits>\d\d?[/.-]\d\d?[/.-](?:20)?\d\d|\d\d?/\d\d)\b",
        _date_in_digits,
    ),
    "dated": (
        rf"{_ON}(?:(?P<day>{_DAY}) (?:of )?(?P<month>{_MONTH})"
        rf"|(?P<month_before>{_MONTH})\.? (?:the )?(?P<day_after>{_DAY})\b(?!:\d))"
        r"(?:\.?,? (?P<year>20\d\d)\b)?",
        _date_in_words,
    ),
    "days": (
        rf"{_ON}(?P<first_day>\d\d?)(?:st|nd|rd|th|er)?"
        rf"(?=(?: (?:au|et|to|and) | ?- ?){_ON}{_DAY} (?P<their_month>{_MONTH}))",
        _first_of_two_days,
    ),
    "monthly": (rf"(?P<whole>{_WHOLE_MONTH}|(?<=in )may)\b(?: (?P<its_year>20\d\d)\b)?", _month),
    "weekday": (
        rf"(?P<name>{_WEEKDAY})s?\b",
        lambda found: Value("date", frozenset([_WEEKDAYS[found["name"]]]), "weekday"),
    ),
    "clock": (
        rf"(?P<hh>\d\d?)(?=:\d\d|(?:\.\d\d)? ?{_HALF_DAY}| ?- ?\d\d? ?[ap]m)"
        rf"(?:[:.](?P<mm>\d\d)(?::\d\d)?)?(?: ?(?P<half>{_HALF_DAY}))?",
        _clock,
    ),
    "spoken": (
        rf"(?:(?P<past>{'|'.join(_PAST_THE_HOUR)}) |(?=\w+ (?:o'clock|{_HALF_DAY})))"
        rf"(?P<hour>{_NUMBER})(?: o'clock)?(?: (?P<half_day>{_HALF_DAY}))?",
        _spoken_time,
    ),
    "noon": (
        rf"(?:noon|midday|midnight|midi|minuit)\b(?: (?P<and_a_bit>{'|'.join(_AFTER_THE_HOUR)}))?",
        _noon,
    ),
    "span": (
        "|".join(_SPANS),
        lambda found: Value("number", frozenset([_SPANS[found[0]]]), "minutes"),
    ),
    "hours": (
        rf"(?P<h>{_NUMBER}|une) ?(?:heures?|h)(?![a-z])"
        rf"(?: ?(?P<mn>[0-5]\d\b|{'|'.join(_AFTER_THE_HOUR)}|{IN_WORDS}))?"
        rf"(?: (?P<moment>{_HALF_DAY}))?",
        _french_hours,
    ),
    "quantity": (
        rf"(?:(?P<currency>[€$£]) ?)?(?P<amount>{_NUMBER})(?P<and_a_half> and a half)?"
        rf"(?:[- ]?(?P<unit>{_UNIT})(?: (?P<more_minutes>\d\d?) min(?:utes)?)?)?(?![\w'])",
        _quantity,
    ),
}
_OTHER_WORDS = "€ $ £ + noon midday midnight midi minuit half quarter demi quart an premier first"
# Most words are none of these, and need not be tried against the patterns.
_OPENING_WORDS = frozenset(
    [*NUMBER_WORDS, *_MONTHS, *_WEEKDAYS, *(f"{day}s" for day in _WEEKDAYS), *_OTHER_WORDS.split()]
)


def value_at(text: str, start: int, word: str) -> tuple[Value, int] | None:
    """The value that begins with `word`, at `start` in plain text, and where it ends."""
    may_open = word in _OPENING_WORDS or word[0].isdigit()
    found = _any_value().match(text, start) if may_open else None
    value = _PATTERNS[found.lastgroup or ""][1](found) if found else None
    return (value, found.end()) if found and value else None


@cache
def _any_value() -> re.Pattern[str]:
    """Compiled on first use, so that the server starts without it."""
    return re.compile("|".join(f"(?P<{name}>{each[0]})" for name, each in _PATTERNS.items()))
