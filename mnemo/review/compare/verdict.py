"""The result of comparing two facts."""

from typing import Literal, NamedTuple

Differs = Literal["number", "date", "time", "place", "negation", "field"]


class Said(NamedTuple):
    quote: str
    part: str
    """The part of the quote that the other fact disputes."""


class Clash(NamedTuple):
    differs: Differs
    first: Said
    second: Said


Verdict = Clash | Literal["duplicate"] | None
