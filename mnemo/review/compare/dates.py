"""Parse dates and days of the week, in digits or in words."""

import re

from mnemo.review.compare.values import Reader, Value


def _numbered(names: str) -> dict[str, int]:
    return {name: n for n, group in enumerate(names.split(";"), 1) for name in group.split()}


_MONTHS = _numbered("""
    january janvier janv jan; february fevrier fevr fev feb; march mars mar; april avril apr avr;
    may mai; june juin jun; july juillet juil jul; august aout aug; september septembre sept sep;
    october octobre oct; november novembre nov; december decembre dec""")
_WEEKDAYS = _numbered("""
    monday lundi; tuesday mardi; wednesday mercredi; thursday jeudi; friday vendredi;
    saturday samedi; sunday dimanche""")
_MONTH = rf"(?:{'|'.join(_MONTHS)})\b"
# Alone, an abbreviation or "may" is more often another word.
_WHOLE_MONTH = "|".join(
    m for m in _MONTHS if len(m) > 4 or m in ["mars", "mai", "june", "juin", "july", "aout"]
)
_WEEKDAY = rf"(?:{'|'.join(_WEEKDAYS)})"
_DAY = r"(?:[0-3]?\d(?:st|nd|rd|th|er)?|premier|first)"
_ON = rf"(?:{_WEEKDAY},? (?:the )?)?"

OPENING_WORDS = {*_MONTHS, *_WEEKDAYS, *(f"{day}s" for day in _WEEKDAYS), "premier", "first"}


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


PATTERNS: dict[str, tuple[str, Reader]] = {
    "iso": (rf"{_ON}(?P<iso_year>\d{{4}})-(?P<iso_month>\d\d)-(?P<iso_day>\d\d)t?", _iso_date),
    "slashed": (
        rf"{_ON}(?P<digits>\d\d?[/.-]\d\d?[/.-](?:20)?\d\d|\d\d?/\d\d)\b(?![./]\d)",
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
}
