"""Fold and split text while keeping its offsets, so that matches can be quoted."""

import re
from collections.abc import Iterator
from functools import lru_cache

from mnemo.store.search.terms import fold

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_PUNCTUATION = {"’": "'", "–": "-", "‑": "-", "—": ",", "€": "€"}
_ABBREVIATED = "M|MM|Mme|Mr|Mrs|Ms|Dr|Prof|St|No|approx|env|cf|tel|tél|e\\.g|i\\.e"
_BEFORE_A_DIGIT = "jan|janv|feb|févr|mar|apr|avr|jun|jul|juil|aug|sep|sept|oct|nov|dec|déc|max|min"
_SENTENCE = re.compile(
    rf"""(?=\S)(?: \b(?:{_ABBREVIATED})\.
                 | \b(?i:{_BEFORE_A_DIGIT})\.(?=\ \d)
                 | \b[ap]\.m\.(?=\ [a-z])
                 | [.!?]++(?![»"”)]?(?:\s|$))
                 | \w++ | [^\n.!?] )*+
         [.!?]*(?:\ ?[»”]|[")])?""",
    re.VERBOSE,
)


def plain(text: str) -> str:
    """Remove case and accents, keeping the text's length."""
    return _NOT_ASCII.sub(lambda letter: _plain_letter(letter[0]), text).lower()


def sentences(text: str) -> Iterator[str]:
    """Split text into sentences, each a slice of it. A line break also ends one."""
    return filter(None, (found[0].strip() for found in _SENTENCE.finditer(text)))


@lru_cache(maxsize=1024)
def _plain_letter(letter: str) -> str:
    folded = _PUNCTUATION.get(letter) or fold(letter)
    if len(folded) == 1:
        return folded
    return letter if len(letter.lower()) == 1 else "_"
