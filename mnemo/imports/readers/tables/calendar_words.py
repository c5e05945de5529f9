"""The names of months, weekdays and units of time in many languages, from Babel's locale data."""

from functools import cache
from typing import Literal, NamedTuple

from mnemo.imports.readers.tables.cells import fold

Unit = Literal["minute", "hour", "day", "week"]

# Where two languages give a word different meanings, the earlier one has it.
_LANGUAGES = ("en", "fr", "de", "es", "it", "nl", "pt", "pl", "sv", "ru")
_UNITS: tuple[Unit, ...] = ("minute", "hour", "day", "week")
_SHORTEST_NAME = 3


class CalendarWords(NamedTuple):
    """Folded words. Months count from 1, and weekdays from 0 for Monday."""

    months: dict[str, int]
    weekdays: dict[str, int]
    units: dict[str, Unit]


@cache
def calendar_words() -> CalendarWords:
    from babel.dates import get_day_names, get_month_names
    from babel.units import format_unit

    # Spellings that people use, and that the locale data does not have.
    found = CalendarWords(
        months={"sept": 9, "fev": 2},
        weekdays={"tues": 1, "weds": 2, "thur": 3, "thurs": 3},
        units={"mn": "minute", "mins": "minute", "hrs": "hour", "journee": "day"},
    )
    for language in _LANGUAGES:
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for known, names in (
                    (found.months, get_month_names(width, context, language)),
                    (found.weekdays, get_day_names(width, context, language)),
                ):
                    for number, name in names.items():
                        if len(word := fold(name).split()[0]) >= _SHORTEST_NAME:
                            known.setdefault(word, number)
        for unit in _UNITS:
            for length in ("long", "short", "narrow"):
                for amount in (1, 2, 5):
                    said = format_unit(amount, f"duration-{unit}", length, locale=language)
                    found.units.setdefault(fold(said.lstrip("125")), unit)
    return found
