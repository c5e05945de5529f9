"""When two tags, or the categories of two sources, are the same."""

import re
import unicodedata

from mnemo.common.normal_forms import normalize

# No digit, or "call at 10:30" and "call at 11:00" would be two categories.
_CATEGORY = re.compile(r"((?:[^\W\d]|[ '’.-]){1,40}):")
_WEB = ("http", "https", "url", "www")


def folded(label: str) -> str:
    """Without case, accents or repeated spaces."""
    letters = normalize("NFKD", label.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def category_of(source: str) -> str:
    """What comes before the colon of `category:detail`. Sources without one share a category."""
    named = _CATEGORY.match(folded(source))
    category = "".join(filter(str.isalpha, named[1])) if named else ""
    return "web" if category in _WEB else category
