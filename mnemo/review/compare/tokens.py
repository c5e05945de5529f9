"""Tokenise a sentence into words, values and punctuation."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from mnemo.review.compare import dates, lexicon, measures
from mnemo.review.compare.numbers import NUMBER_WORDS, ORDINALS
from mnemo.review.compare.text import plain
from mnemo.review.compare.values import Value
from mnemo.store.search.stopwords import STOPWORDS
from mnemo.store.search.terms import index_terms

Role = Literal["word", "name", "label", "filler", "value"]

_ENDINGS = ("", "s", "e", "es", "d", "ed", "ing", "nt", "ent", "r", "ra", "ront", "era", "ee")
_SHORTEST_ROOT = 4
_WORD = re.compile(r"[a-z]{1,4}-\d\w*|\w++(?:(?<=n)'t\b|[.\w-]{0,64}@[\w.-]+\w)?|[,;:()€$£+]")
_PHRASE = re.compile(rf"(?:{'|'.join(sorted(lexicon.PHRASES, reverse=True))})\b")
_OPENS_A_PHRASE = frozenset(re.split(r"\W", phrase)[0] for phrase in lexicon.PHRASES)
_GRAMMAR = (
    (STOPWORDS | lexicon.FILLER | lexicon.PAST | lexicon.NEGATIONS | lexicon.CONDITIONS)
    | (lexicon.BREAKS | lexicon.HARD_BREAKS | lexicon.ASIDES | lexicon.BEFORE_A_PLACE)
    | {"instead_of", "plus", *"€$£+"}
) - {*lexicon.QUALIFIERS, *lexicon.SYNONYMS}
# Compared as they are, since other rules look for them.
_KNOWN = (
    lexicon.GENERIC | lexicon.RECURRENT | lexicon.QUALIFIERS | lexicon.PLACES | lexicon.LABELLED
) | lexicon.CODES
# The first pattern that matches wins. Most words open none, and need not be tried against them.
_PATTERNS = dates.PATTERNS | measures.PATTERNS
_OPENING_WORDS = dates.OPENING_WORDS | measures.OPENING_WORDS
_RANK = re.compile(r"(\d{1,4})(?:st|nd|rd|th|er|re|ere|e|eme)")


class TextToken(NamedTuple):
    role: Role
    word: str
    """As written, without case or accents."""
    start: int
    end: int
    meaning: str = ""
    """The same for a word's forms, and for its synonyms in both languages."""
    denies: bool = False
    value: Value | None = None

    @property
    def is_a_mark(self) -> bool:
        """Whether it tells one thing from another of its kind."""
        return self.role == "label" or self.meaning in lexicon.QUALIFIERS


def tokens(sentence: str) -> Iterator[TextToken]:
    text, end = plain(sentence), 0
    while found := _WORD.search(text, end):
        word, (start, end) = found[0], found.span()
        is_capital = start > 0 and sentence[start].isupper()
        # "Les Trois Marmites" counts nothing.
        if not (is_capital and word in NUMBER_WORDS) and (read := _value_at(text, start, word)):
            value, end = read
            value = value._replace(quote=sentence[start:end])
            yield TextToken("value", text[start:end], start, end, value=value)
            continue
        if phrase := word in _OPENS_A_PHRASE and _PHRASE.match(text, start):
            word, end = lexicon.PHRASES[phrase[0]], phrase.end()
        role, meaning, denies = _look_up("not" if word.endswith("n't") else word)
        if role == "word" and is_capital and not phrase and word not in lexicon.LANGUAGES:
            role = "name"
        yield TextToken(role, word, start, end, meaning, denies)


def meaning_of(word: str) -> str:
    """Return a word's canonical form, or an empty string for a filler word."""
    return _look_up(plain(word))[1]


def _value_at(text: str, start: int, word: str) -> tuple[Value, int] | None:
    """Parse the value that begins with `word` at `start`, and return it with its end offset."""
    may_open = word in _OPENING_WORDS or word[0].isdigit()
    found = _any_value().match(text, start) if may_open else None
    value = _PATTERNS[found.lastgroup or ""][1](found) if found else None
    return (value, found.end()) if found and value else None


@cache
def _any_value() -> re.Pattern[str]:
    """Compile the pattern for all values, on first use so as not to slow the server's start."""
    return re.compile("|".join(f"(?P<{name}>{each[0]})" for name, each in _PATTERNS.items()))


@lru_cache(maxsize=16384)
def _look_up(word: str) -> tuple[Role, str, bool]:
    if word in _GRAMMAR:
        return "filler", "", word in lexicon.NEGATIONS
    if word in ORDINALS:
        return "label", f"#{ORDINALS[word]}", False
    if rank := _RANK.fullmatch(word):
        return "label", f"#{rank[1]}", False
    if word in lexicon.OPPOSITES:
        return "word", lexicon.OPPOSITES[word], lexicon.OPPOSITES[word] != word
    if not word.isalpha():
        return "label", word, False
    for ending in _ENDINGS:
        root = word.removesuffix(ending)
        if len(root) >= _SHORTEST_ROOT or ending in ("", "s"):
            if root in lexicon.OPPOSITES:
                return "word", lexicon.OPPOSITES[root], lexicon.OPPOSITES[root] != root
            if root in lexicon.SYNONYMS:
                return "word", lexicon.SYNONYMS[root], False
            if root in _KNOWN:
                return "word", root, False
    return "word", min(index_terms(word).split(), key=len, default=word), False
