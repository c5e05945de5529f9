"""Fold users' text for comparing and sorting, and clean it for display.

Tags, source categories, resource identities and a mirror's file names are stored in folded form,
so the output of these functions must not change.
"""

import re
import unicodedata

from mnemo.common.normal_forms import normalize

_LINE_BREAKS_AND_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
LATIN_ACCENTS = re.compile("[\u0300-\u036f]+")
# Unicode does not take these apart into a plain letter and an accent.
_SPECIAL_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def one_line(text: str) -> str:
    """Replace line breaks and control characters with spaces."""
    return _LINE_BREAKS_AND_CONTROLS.sub(" ", text)


def without_extra_spaces(text: str) -> str:
    """Trim the text, and leave one space between its words."""
    return " ".join(text.split())


def without_case(text: str) -> str:
    """Remove case and extra spaces. Accents stay: René and Rene are two people."""
    return without_extra_spaces(normalize("NFKC", text).casefold())


def without_accents(text: str) -> str:
    """Remove case, extra spaces and the accents of every script."""
    return without_extra_spaces(_without_marks(normalize("NFKD", text.casefold())))


def without_latin_accents(text: str) -> str:
    """Remove case, extra spaces and Latin accents only, which is fast enough for megabytes."""
    return without_extra_spaces(LATIN_ACCENTS.sub("", normalize("NFKD", text.casefold())))


def without_special_letters(text: str) -> str:
    """Remove case and accents, and spell letters such as ł and œ in ASCII. Spaces stay."""
    return _without_marks(normalize("NFKD", text).casefold().translate(_SPECIAL_LETTERS))


def alphabetical(name: str) -> str:
    """A sort key that puts Émile before Fanny, Łucja before Marta, and room 2 before room 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), without_special_letters(name))


def _without_marks(decomposed: str) -> str:
    return "".join(each for each in decomposed if not unicodedata.combining(each))
