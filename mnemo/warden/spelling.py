"""Finding a name or an address in text, however it is spelt. Text is compared in plain form."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from mnemo.core.erased.plain_text import ESCAPE, JOINED_FROM, decoded, folded, plain

# Scripts that put no space between words have no edges to look for.
_LETTER = r"[^\W_\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f]"
_PUNCTUATION = r"(?:(?![{}\[\]/:])[\W_])"


class Span(NamedTuple):
    start: int
    end: int

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


def name_pattern(words: tuple[str, ...]) -> str:
    """A pattern that matches a name's words.

    Any punctuation between the words, or none if that cannot make another word (Li Na).
    """
    joined = "".join(words)
    may_join = len(joined) >= JOINED_FROM or not re.match(_LETTER, joined)
    between = f"{_PUNCTUATION}{{{0 if may_join else 1},6}}"
    return _whole(between.join(map(re.escape, words)), joined[0], joined[-1])


def phrase_pattern(phrase: str) -> str:
    bare = plain(phrase).strip()
    return _whole(r"\s+".join(map(re.escape, bare.split())), bare[0], bare[-1])


def address_pattern(address: str) -> str:
    """A pattern that matches an address, but not as the end or the start of a longer one."""
    first, rest = re.escape(address[0]), re.escape(address[1:])
    return rf"{first}(?<![^\W_].)(?<!\w[._+-].){rest}(?![^\W_]|[.-]\w)"


def _whole(pattern: str, first: str, last: str) -> str:
    if re.match(_LETTER, first):
        # Looking behind only after the first letter lets the search skip to that letter.
        pattern = f"{first}(?<!{_LETTER}.){pattern[1:]}"
    # "lee2" still names Lee, and "guest 12" does not name "guest 1".
    edge = _LETTER if last.isdigit() else rf"(?!\d){_LETTER}"
    return f"(?:{pattern})" + (f"(?!{edge})" if re.match(_LETTER, last) else "")


class Finder:
    """Where any of some patterns, written in plain form, occur in a text as it is written."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = [re.compile(pattern) for pattern in sorted(set(patterns))]

    def occurs_in(self, text: str) -> bool:
        return any(each.search(view) for view in _views(text) for each in self._patterns)

    def spans(self, text: str) -> list[Span]:
        found = set[Span]()
        for decoding, view in zip((True, False), _views(text), strict=False):
            matches = [match for each in self._patterns for match in each.finditer(view)]
            origins = _origins(text, decoding) if matches else []
            found.update(Span(origins[m.start()].start, origins[m.end() - 1].end) for m in matches)
        return sorted(found)


def replaced(text: str, spans: Iterable[Span], marker: str) -> str:
    """Replace each span with the marker. Spans that overlap become one marker."""
    parts, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [text[done:start], marker]
        done = max(done, end)
    return "".join([*parts, text[done:]])


@lru_cache(maxsize=4)
def _views(text: str) -> tuple[str, ...]:
    r"""The folded forms to search: with escapes decoded, and as it is.

    Both are needed, since the `\n` of `C:\nadia` is not an escape.
    """
    return (plain(text), folded(text)) if ESCAPE.search(text) else (folded(text),)


def _origins(text: str, decoding: bool) -> list[Span]:
    """For each character of a view, the part of the text that it comes from."""
    origins: list[Span] = []
    for span, written in _units(text, decoding):
        if size := len(folded(written)):
            origins += [span] * size
        elif origins:  # an accent belongs to the letter before it
            origins[-1] = Span(origins[-1].start, span.end)
    return origins


def _units(text: str, decoding: bool) -> Iterator[tuple[Span, str]]:
    done = 0
    for escape in ESCAPE.finditer(text) if decoding else ():
        yield from ((Span(at, at + 1), text[at]) for at in range(done, escape.start()))
        yield Span(*escape.span()), decoded(escape[0])
        done = escape.end()
    yield from ((Span(at, at + 1), text[at]) for at in range(done, len(text)))
