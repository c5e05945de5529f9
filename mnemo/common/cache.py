"""Cache recent parses, since one call or the next few often parse the same text again."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar, cast

_Parser = TypeVar("_Parser", bound=Callable[..., object])

_KEPT = 4
_MAX_KEPT = 32_000


def recent(parse: _Parser) -> _Parser:
    """Keep the last few results of a pure parser whose first argument is the text.

    The whole text is the key, so a result is never stale. Results are shared: never change one.
    """
    kept = lru_cache(_KEPT)(parse)

    @wraps(parse)
    def parse_once(text: str | bytes, *others: Hashable, **named: Hashable) -> object:
        return (kept if len(text) <= _MAX_KEPT else parse)(text, *others, **named)

    return cast(_Parser, parse_once)
