"""When two sources are the same."""

import re
from collections.abc import Iterable

from mnemo.common.normal_forms import normalize

# With the invisible ones that a copy from a web page or a word processor brings.
_SPACING = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]+")


def source_key(source: str) -> str:
    """A source without its case or spacing: "Email: Venue" and "email:venue" have one key."""
    return normalize("NFC", _SPACING.sub("", normalize("NFD", source).casefold()))


def each_once(sources: Iterable[str]) -> dict[str, str]:
    """The first spelling of each source, by its key."""
    spellings: dict[str, str] = {}
    for source in sources:
        spellings.setdefault(source_key(source), source)
    return spellings
