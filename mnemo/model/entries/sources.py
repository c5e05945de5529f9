"""Compare sources: when two are the same, and when they are of one category."""

import re
from collections.abc import Iterable

from mnemo.common.normal_forms import normalize
from mnemo.common.text import without_accents

# With the invisible ones that a copy from a web page or a word processor brings.
_SPACING = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]+")
# No digit, or "call at 10:30" and "call at 11:00" would be two categories.
_CATEGORY = re.compile(r"((?:[^\W\d]|[ '’.-]){1,40}):")
_WEB = ("http", "https", "url", "www")


def source_key(source: str) -> str:
    """A source without its case or spacing: "Email: Venue" and "email:venue" have one key."""
    return normalize("NFC", _SPACING.sub("", normalize("NFD", source).casefold()))


def each_once(sources: Iterable[str]) -> dict[str, str]:
    """The first spelling of each source, by its key."""
    spellings: dict[str, str] = {}
    for source in sources:
        spellings.setdefault(source_key(source), source)
    return spellings


def category_of(source: str) -> str:
    """What comes before the colon of `category:detail`. Sources without one share a category."""
    named = _CATEGORY.match(without_accents(source))
    category = "".join(filter(str.isalpha, named[1])) if named else ""
    return "web" if category in _WEB else category
