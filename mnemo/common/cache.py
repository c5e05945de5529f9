"""Cache recent parses, since one call or the next few often parse the same text again."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, cast

_Parser = TypeVar("_Parser", bound=Callable[..., object])
_Result = TypeVar("_Result")

_WORDS_KEPT, _LONGEST_WORD = 25_000, 64
_CHARACTERS_KEPT = 2_000_000
# What a result weighs whatever its text, so that short texts are not kept by the thousand.
_OVERHEAD = 2_000


def recent(parse: _Parser) -> _Parser:
    """Keep the latest results of a pure parser whose first argument is the text.

    The whole text is the key, so a result is never stale. Results are shared: never change one.
    """
    kept: dict[Hashable, object] = {}
    weight = 0

    @wraps(parse)
    def parse_once(text: str | bytes, *others: Hashable, **named: Hashable) -> object:
        nonlocal weight
        if len(text) > _CHARACTERS_KEPT // 4:
            return parse(text, *others, **named)
        key = text, others, *named.items()
        if (result := kept.get(key)) is None:
            result = parse(text, *others, **named)
            if weight > _CHARACTERS_KEPT:
                kept.clear()
                weight = 0
            kept[key] = result
            weight += len(text) + _OVERHEAD
        return result

    return cast(_Parser, parse_once)


class ByWord(dict[str, _Result]):
    """A function of a word, as a table that fills itself. `map` reads it at the speed of C."""

    def __init__(self, compute: Callable[[str], _Result]) -> None:
        self._compute = compute

    def __missing__(self, word: str) -> _Result:
        result = self._compute(word)
        if len(word) <= _LONGEST_WORD:
            if len(self) >= _WORDS_KEPT:
                self.clear()
            self[word] = result
        return result
