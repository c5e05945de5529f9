"""Parse times of day, durations, quantities and telephone numbers."""

import re

from mnemo.review.compare.numbers import IN_DIGITS, IN_WORDS, NUMBER_WORDS, read_number
from mnemo.review.compare.values import Reader, Value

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
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_HALF_DAY = r"(?:[ap]\.m\.?|[ap]m\b|in the (?:morning|afternoon|evening)|du matin|du soir)"
_LASTING = re.compile(
    r"\b(?:dur\w+|lasts?|takes?|length|for|pendant|prend|faut|en)\b(?:(?! a | at )\D){0,25}$"
)
_O_CLOCK = re.compile(r"(?:\b(?:a|de|des|vers|avant|apres|entre|et|at|from|to|until)|-) ?$")
_AT = re.compile(r"\b(?:at|until|till) $")

_OTHER_WORDS = "€ $ £ + noon midday midnight midi minuit half quarter demi quart an"

OPENING_WORDS = {*NUMBER_WORDS, *_OTHER_WORDS.split()}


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
    """Parse "2 h 30" as a time of day or a duration, according to the words before it."""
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


PATTERNS: dict[str, tuple[str, Reader]] = {
    "phone": (r"(?:\+\d{1,3} ?\d|0\d)(?:[ .]?\d){8,10}\b", _phone),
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
