"""What a cell holds, judged by its form alone. Use these with `Column.share`."""

import re

from mnemo.imports.readers.tables.calendar_words import calendar_words
from mnemo.imports.readers.tables.cells import EMAIL, fold, words
from mnemo.imports.readers.tables.times import read_when

LINK = re.compile(r"(?:https?://|www\.)[^\s<>\"\]]+[^\s<>\"\]).,;]", re.IGNORECASE)

_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d+)?")
_THOUSANDS = re.compile(r"\d{1,3}(?:[ ,.'’]\d{3})+(?:[.,]0+)?")
_AS_A_CLOCK = re.compile(r"(\d{1,2}):(\d\d)(?::00)?(?: ?(?:h|hrs?))?")
_QUARTERS = str.maketrans({"¼": " 1/4", "½": " 1/2", "¾": " 3/4", "'": "m", "’": "m", "′": "m"})
_FRACTION = re.compile(r"(?:(\d) ?(?:h +|heures? +| ))?([13])/([24])")
_AMOUNT = re.compile(r"(\d{1,4}(?:[.,]\d+)?) ?([^\W\d]*)\.?(?:,? (?:and |et )?|$|(?=\d))")
_ROUGHLY = re.compile(r"^(?:pt|~|≈|about |approx\.? |env(?:iron|\.)? |ca\.? ) ?")
_AT_LEAST = re.compile(r"^\d+ ?(?:[-–]|to|à) ?(?=\d+ ?m)")
PARTICLES = words("de du des d le la van von der den ter da di del dos el al bin ben y e")
_OF_AN_INSTITUTION = re.compile(
    r"\b(univ\w*|institut\w*|college|school|ecole|lycee|lab|labs|laborato\w+|cent(er|re)|"
    r"foundation|fondation|associat\w+|society|academ\w+|depart\w+|ministr\w+|minister\w+|"
    r"hospital|museum|library|council|agency|group|company|research|technolog\w+|software|"
    r"systems|consulting|inc|ltd|llc|corp|gmbh|sas|sarl)\b"
)
_PROSE_WORDS = 14


def is_time(cell: str) -> bool:
    """Whether it is a time of day or a range of them, with or without a date."""
    return bool(_has_a_figure(cell) and (when := read_when(cell)).clocks and not when.rest)


def is_date(cell: str) -> bool:
    """Whether it is a date, a weekday or a day's number, with or without a time."""
    return len(cell) < 60 and bool((when := read_when(cell)).day and not when.rest)


def is_length(cell: str) -> bool:
    return not is_number(cell) and read_length(cell) is not None


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_link(cell: str) -> bool:
    return LINK.match(cell) is not None


def is_email(cell: str) -> bool:
    return "@" in cell and EMAIL.search(cell) is not None


def is_person(cell: str) -> bool:
    """Whether it is written like a full name: a few words, each with a capital."""
    names = [word for word in cell.replace(",", " ").split() if word not in PARTICLES]
    return (
        2 <= len(names) <= 4
        and all(re.fullmatch(r"(?:d['’])?[^\W\d_a-z](?:[^\W\d_]|['’.-])*", n) for n in names)
        and not is_institution(cell)
    )


def is_institution(cell: str) -> bool:
    return _OF_AN_INSTITUTION.search(fold(cell)) is not None


def is_prose(cell: str) -> bool:
    return cell.count(" ") >= _PROSE_WORDS


def read_count(cell: str) -> int | None:
    """A whole number, as in `12`, `12.0`, `1,200` or `12 places`."""
    figures = re.sub(r"^[^\d-]{1,12}|\D{1,20}$", "", cell)
    if _THOUSANDS.fullmatch(figures) and len(figures) < 12:
        return int(re.sub(r"[.,]0{1,2}$|\D", "", figures))
    whole = re.fullmatch(r"(\d{1,9})(?:[.,]0+)?", figures)
    return int(whole[1]) if whole else None


def read_length(cell: str, *, in_hours: bool = False) -> float | None:
    """A length in minutes, as in `45`, `1h30`, `1:30`, `1,5 Std.` or `3/4 h`.

    Of `20-30 min`, it is the longer.
    """
    if len(cell) > 40:
        return None
    text = _AT_LEAST.sub("", _ROUGHLY.sub("", cell.lower().translate(_QUARTERS).strip()))
    if clock := _AS_A_CLOCK.fullmatch(text):
        return int(clock[1]) * 60 + int(clock[2])
    if (part := _FRACTION.match(text)) and "h" in text:
        return 60 * (int(part[1] or 0) + int(part[2]) / int(part[3]))
    if not text or _AMOUNT.sub("", text):
        return None
    minutes, is_hours, amounts = 0.0, in_hours, _AMOUNT.findall(text)
    if not all(word for _, word in amounts[:-1]):  # "1, 2" is a list
        return None
    for figures, word in amounts:
        unit = calendar_words().units.get(fold(word)) if word else ("minute", "hour")[is_hours]
        if unit not in ("minute", "hour"):
            return None
        amount = float(figures.replace(",", "."))
        minutes += round(amount * 60) if unit == "hour" else amount
        is_hours = False
    return minutes


def _has_a_figure(cell: str) -> bool:
    return len(cell) < 80 and any(map(str.isdecimal, cell))
