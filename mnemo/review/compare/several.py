"""Things that there are several of, so that a second time or place contradicts nothing."""

import re
from itertools import product
from typing import cast

from mnemo.review.compare.lexicon import MOVES
from mnemo.review.compare.text import plain
from mnemo.review.compare.values import Value

_IN_A_DAY = "break breaks pause pauses recess recre recreation shuttle shuttles navette navettes"
_IN_A_WEEK = """
    class classes lesson lessons practice cours lecon lecons entrainement permanence yoga pilates
"""
_IN_A_BUILDING = """
    toilet toilets restroom restrooms washroom washrooms loo loos wc toilettes sanitaires shower
    showers douche douches exit exits extinguisher extinguishers extincteur extincteurs fountain
    fountains fontaine fontaines bin bins poubelle poubelles socket sockets
"""
# With one of these there is a single one after all, or the second value replaces the first.
_ONLY_ONE = """
    lunch dejeuner repas first last premier premiere dernier derniere only seul seule seuls seules
    seulement uniquement now instead actually desormais dorenavant maintenant finalement plutot
"""
# A break that moves does so by less than this. Further off, it is the day's other break.
_MINUTES_BETWEEN_TWO = 90


def may_be_two(one: str, a: Value, other: str, b: Value) -> bool:
    """Whether two texts that give different values may each be about one of several."""
    if a.kind == "place":
        several = _IN_A_BUILDING
    elif a.unit == "weekday":
        several = _IN_A_WEEK
    elif a.kind == "time" and _minutes_between(a, b) >= _MINUTES_BETWEEN_TWO:
        several = _IN_A_DAY + _IN_A_WEEK
    else:
        return False
    ours, theirs = (set(re.findall(r"\w+", plain(text))) for text in (one, other))
    # "First floor" is a value, and says nothing of how many there are.
    said = (ours | theirs) - set(re.findall(r"\w+", plain(f"{a.quote} {b.quote}")))
    is_one = not said.isdisjoint([*_ONLY_ONE.split(), *MOVES])
    return not (is_one or ours.isdisjoint(several.split()) or theirs.isdisjoint(several.split()))


def _minutes_between(a: Value, b: Value) -> float:
    return min(abs(cast(float, x) - cast(float, y)) for x, y in product(a.readings, b.readings))
