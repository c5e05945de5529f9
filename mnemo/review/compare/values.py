"""The values that statements claim, normalised so that different spellings compare equal."""

import re
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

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


Reader = Callable[[re.Match[str]], Value | None]
