"""Parse a question, and find the passages of a fact that are relevant to it."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple

from mnemo.review.compare import lexicon
from mnemo.review.compare.facts import ComparableFact
from mnemo.review.compare.fields import objects_in, scalars_in
from mnemo.review.compare.text import plain, sentences
from mnemo.review.compare.tokens import TextToken, tokens
from mnemo.store.search.terms import index_terms

Wanted = Literal["number", "when", "place"]

MAX_QUOTE = 400

_MAX_WEIGHED = 60
_PIECE = re.compile(rf"\S.{{0,{MAX_QUOTE - 1}}}(?!\S)|\S{{{MAX_QUOTE}}}", re.DOTALL)
_ASKS: dict[Wanted, re.Pattern[str]] = {
    "number": re.compile(r"\b(?:how (?:many|much|long)|combien)\b"),
    "when": re.compile(
        r"\b(?:when|quand|(?:what|which|quel|quelle) (?:time|day|date|heure|jour))\b"
    ),
    "place": re.compile(r"\bwhere\b|^ou\b|\bou (?:est|sont|se|a lieu)\b"),
}
_SAYS_WHERE = lexicon.BEFORE_A_PLACE | {"by", "to", "sur"}


class ParsedQuestion(NamedTuple):
    words: list[tuple[str, frozenset[str]]]
    """Each as it was typed, with the keys that it goes by."""
    wanted: list[Wanted]

    def weight(self, passage: str) -> int:
        """Count the question's words that a passage has."""
        keys = _keys(passage)
        return sum(not keys.isdisjoint(word) for _, word in self.words)

    def shortlist(self, passages: list[str]) -> list[str]:
        """Narrow a long text to its opening, and a few passages that may have each word."""
        if len(passages) <= _MAX_WEIGHED:
            return passages
        folded = list(map(plain, passages))
        kept = set(range(_MAX_WEIGHED // 4))
        for typed, keys in self.words[:_MAX_WEIGHED]:
            opening = re.compile(rf"\b(?:{'|'.join(map(re.escape, [plain(typed), *keys]))})")
            having = (index for index, text in enumerate(folded) if opening.search(text))
            kept.update(islice(having, 1 + _MAX_WEIGHED // len(self.words)))
        return [passages[index] for index in sorted(kept)]

    def words_missing_from(self, passages: Iterable[str]) -> list[str]:
        keys = frozenset[str]().union(*map(_keys, passages))
        # "Cost" and "start" are often answered without being said.
        keys |= lexicon.WEAK
        return [typed for typed, word in self.words if keys.isdisjoint(word)]

    def values_missing_from(self, passages: Iterable[str]) -> list[Wanted]:
        found = [token for passage in passages for token in tokens(passage)]
        return [kind for kind in self.wanted if not any(gives(token, kind) for token in found)]


def read_question(query: str) -> ParsedQuestion:
    asking = plain(query)
    words = {
        token.meaning or token.word: (query[token.start : token.end], _keys_of(token))
        for token in tokens(query)
        if token.meaning or token.value
    }
    wanted = [kind for kind, asks in _ASKS.items() if asks.search(asking)]
    return ParsedQuestion(list(words.values()), wanted)


def passages(fact: ComparableFact) -> list[str]:
    """Split a fact into verbatim passages: sentences, or JSON fields and nested objects."""
    if fact.fields is None:
        found = list(sentences(fact.content))
    else:
        found = [text for key, text in scalars_in(fact.content).items() if key != "schema"]
        found += objects_in(fact.content, MAX_QUOTE)
    return [piece[0].strip() for passage in found for piece in _PIECE.finditer(passage)]


def _keys(passage: str) -> frozenset[str]:
    return frozenset[str]().union(*map(_keys_of, tokens(passage.replace("_", " "))))


def _keys_of(token: TextToken) -> frozenset[str]:
    if token.value:
        return frozenset(f"{token.value.kind} {reading}" for reading in token.value.readings)
    return frozenset(filter(None, [token.meaning, *index_terms(token.word).split()]))


def gives(token: TextToken, kind: Wanted) -> bool:
    """Whether a token may give the wanted kind of value.

    It errs towards yes: calling something missing when it is there is the worse mistake.
    """
    if kind == "place":
        return token.word in _SAYS_WHERE or token.meaning in lexicon.PLACES
    if token.value is None:
        return token.meaning in (lexicon.MOMENTS if kind == "when" else ("free", "gratuit"))
    return kind == "number" or token.value.kind != "number" or token.value.unit in lexicon.PERIODS
