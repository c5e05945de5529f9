"""Caches that cannot grow without end. Each empties itself when it is full."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, cast

_Parser = TypeVar("_Parser", bound=Callable[..., object])
_Key = TypeVar("_Key")
_Result = TypeVar("_Result")

_WORDS_KEPT, _LONGEST_WORD = 25_000, 64
_CHARACTERS_KEPT = 2_000_000
# What a result weighs whatever its text, so that short texts are not kept by the thousand.
_OVERHEAD = 2_000


class Bounded(dict[_Key, _Result]):
    """A dict of at most `size` results that can be worked out again.

    Emptying it at once needs no lock, but another thread may do so at any time: read with `get`.
    """

    def __init__(self, size: int) -> None:
        self._size = size

    def __setitem__(self, key: _Key, result: _Result) -> None:
        if len(self) >= self._size:
            self.clear()
        super().__setitem__(key, result)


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


class ByWord(Bounded[str, _Result]):
    """A function of a word, as a table that fills itself. `map` reads it at the speed of C."""

    def __init__(self, compute: Callable[[str], _Result]) -> None:
        super().__init__(_WORDS_KEPT)
        self._compute = compute

    def __missing__(self, word: str) -> _Result:
        result = self._compute(word)
        if len(word) <= _LONGEST_WORD:
            self[word] = result
        return result
