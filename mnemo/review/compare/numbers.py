"""Numbers as people write them: 1,200, 1 200, 12,5, twelve hundred, quatre-vingt-dix."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "vingt trente quarante cinquante soixante septante huitante nonante",
)
_ADDED = {
    **{word: value for words in _SMALL for value, word in enumerate(words.split())},
    **{word: 10 * tens for words in _TENS for tens, word in enumerate(words.split(), 2)},
    "une": 1,
    "vingts": 20,
}
_TIMES = {"dozen": 12, "hundred": 100, "cent": 100, "cents": 100, "thousand": 1000, "mille": 1000}

NUMBER_WORDS = frozenset([*_ADDED, *_TIMES])
_ANY = "|".join(sorted(NUMBER_WORDS, reverse=True))
# Alone, "un" and "une" are articles. "And" joins only where it cannot be part of a list.
IN_WORDS = (
    rf"(?!une?\b|cents\b)(?:{_ANY})\b"
    rf"(?:(?:[- ]et[- ](?=une?\b|onze)|(?<=red|and) and |[- ](?!une? ))(?:{_ANY})\b)*"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[ ,.']\d{3})+(?!\d)")
IN_DIGITS = rf"(?:{_THOUSANDS.pattern}|\d{{1,30}})(?:[.,]\d{{1,6}})?"

ORDINALS = {
    word: rank
    for rank, words in enumerate(
        (
            "ground",
            "first premier premiere",
            "second seconde deuxieme",
            "third troisieme",
            "fourth quatrieme",
            "fifth cinquieme",
            "sixth sixieme",
        )
    )
    for word in words.split()
}


def read_number(text: str) -> float:
    """Parse a number that matches `IN_DIGITS` or `IN_WORDS`."""
    if text[0].isdigit():
        if whole := _THOUSANDS.match(text):
            text = re.sub(r"\D", "", whole[0]) + text[whole.end() :]
        return float(text.replace(",", "."))
    thousands, rest = 0.0, 0.0
    for word in re.split("[- ]", re.sub("quatre[- ]vingts?", "eighty", text)):
        if _TIMES.get(word) == 1000:
            thousands, rest = (rest or 1) * 1000, 0
        elif word in _TIMES:
            rest = min(rest or 1, 1000) * _TIMES[word]
        else:
            rest += _ADDED.get(word, 0)
    return thousands + rest
