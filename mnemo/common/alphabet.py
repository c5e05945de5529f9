"""Names without their accents, for sorting and for file names."""

import re
import unicodedata

from mnemo.common.normal_forms import normalize

# Letters that Unicode does not take apart into a plain letter and an accent.
_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def folded(text: str) -> str:
    letters = normalize("NFKD", text).casefold().translate(_UNSPLIT)
    return "".join(each for each in letters if not unicodedata.combining(each))


def alphabetical(name: str) -> str:
    """A sort key that puts Émile before Fanny, Łucja before Marta, and room 2 before room 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), folded(name))
