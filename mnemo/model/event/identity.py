"""When two entries name the same room, person or piece of equipment."""

import re
import unicodedata
from hashlib import sha256

from mnemo.common.normal_forms import normalize

# These digests are stored, so a change here needs a new store format.
_SPELLED_OUT = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
# A hyphen between two digits tells Room 1-1 from Room 11.
_SEPARATORS = re.compile(r"[\s'’ʼ`]|(?<!\d)[-‐‑–]|[-‐‑–](?!\d)")


def identity_of(kind: str, name: str, site: str) -> str:
    """Digest a kind, name and site, without case, accents, spaces, hyphens or apostrophes."""
    return sha256("\n".join(map(_plain, (kind, name, site))).encode()).hexdigest()[:20]


def _plain(text: str) -> str:
    letters = (c for c in normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return _SEPARATORS.sub("", "".join(letters).translate(_SPELLED_OUT))
