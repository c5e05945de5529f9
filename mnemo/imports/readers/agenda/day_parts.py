"""Mornings, afternoons and half days, which an agenda may give in place of times and lengths."""

import re

from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.times import read_when

_WINDOWS = {
    name: window
    for names, window in (
        (("morning", "am", "a m", "matin", "matinee"), {"end": "13:00"}),
        (("afternoon", "pm", "p m", "apres midi", "aprem"), {"start": "13:00"}),
        (("evening", "soir", "soiree"), {"start": "17:00"}),
    )
    for name in names
}
_AFTER_A_DAY = re.compile(rf"(.+) ({'|'.join(_WINDOWS)})")
_DAY = r" ?(?:day|d|jour|journee|j)"
_HALF_A_DAY = re.compile(rf"(?:(?:an? |one |une |1 )?(?:half|demi)(?: a)?|0 50?|1 2){_DAY}")
_A_DAY = re.compile(rf"(?:(?:a|one|une?|1) ?)?(?:full|whole|all)?{_DAY}(?: entiere| complete)?")
_HALF_DAYS = {"180": "3 h", "210": "3 h 30", "240": "4 h"}


def is_a_part_of_a_day(cell: str) -> bool:
    return fold(cell) in _WINDOWS


def is_a_window(within: object) -> bool:
    return within in _WINDOWS.values()


def window_of(cell: str) -> dict[str, str]:
    """The hours that "Morning" or "lundi après-midi" allows, as an activity's `within`."""
    found = _AFTER_A_DAY.fullmatch(said := fold(cell[:60]))
    if found and (when := read_when(cell)).day and not when.clocks:
        said = found[2]
    return _WINDOWS.get(said, {})


def half_days_in(cell: str) -> int:
    """1 for "half day" or "0,5 j", 2 for "1 day", and otherwise 0."""
    said = fold(cell[:60])
    return 1 if _HALF_A_DAY.fullmatch(said) else 2 if _A_DAY.fullmatch(said) else 0


def minutes_of_half_a_day(remarks: Remarks) -> int:
    """Ask, since it differs from one trade to the next. 0 while there is no answer."""
    return int(remarks.choose("half_a_day", _HALF_DAYS) or 0)
