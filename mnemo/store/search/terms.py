"""From text to search terms, for memories and queries alike.

A note does not say which language it is in, so every word is indexed under both its French and
its English stem. Accents and case are removed first, so that they never change a stem.
"""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, islice
from typing import NamedTuple

import Stemmer

from mnemo.common.cache import ByWord
from mnemo.common.normal_forms import normalize
from mnemo.store.search.light_words import LIGHT_WORDS
from mnemo.store.search.stopwords import LABELLED_BY_LETTER, NAMES_SPELT_LIKE_STOPWORDS, STOPWORDS

Term = tuple[str, ...]
"""The spellings under which one word may have been indexed."""


class Word(NamedTuple):
    """One word of a query, as it was typed. A `light` one says little of the query's subject."""

    text: str
    term: Term
    light: bool = False


_MAX_WORD = 64
_WORDS_COUNTED = 5_000
_MAX_TERMS = 100_000
_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufe00-\ufe0f\ufeff]")
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ʼ": "'", "€": " euro "}
)
# Thai, Lao, kana, Han and Hangul: words are not reliably set apart by spaces.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003134f"
_SYMBOLS = "£¥\u2600-\u27bf\U0001f300-\U0001faff"
_TOKEN = re.compile(
    rf"(?P<date>[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})(?![0-9])|(?P<run>[{_UNSPACED}]+)"
    rf"|[^\W_{_UNSPACED}]+|[{_SYMBOLS}]"
)
_TYPED = re.compile(r"[^\W_]+")
# "Wi-Fi" and "1 200" are also written as one word.
_COMPOUND = re.compile(r"\b(?:[a-z]++(?:-[a-z]+)+|[0-9]{1,3}(?:[ ,.][0-9]{3})+)\b")
_MAY_JOIN = re.compile(r"[-0-9]")
# The French stemmer recognises these endings only with their accents.
_FRENCH_ENDING = re.compile(r"(ees?|ieres?|erent)$")
_ACCENTED = {"ee": "ée", "ees": "ées", "iere": "ière", "ieres": "ières", "erent": "èrent"}

_french, _english = Stemmer.Stemmer("french", 0), Stemmer.Stemmer("english", 0)
_stemming = threading.Lock()


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = _INVISIBLE.sub("", normalize("NFKD", text).casefold())
    return bare if bare.isascii() else normalize("NFC", bare).translate(_PLAIN_LETTERS)


def index_terms(text: str) -> str:
    """Everything that `text` can be found by, separated by spaces.

    This runs under the write lock, so its work is bounded: past the opening of a long text a
    repeated word is passed over, and past `_MAX_TERMS` the rest is not indexed.
    """
    words = fold(text).split()
    words[_WORDS_COUNTED:] = dict.fromkeys(words[_WORDS_COUNTED:])
    apart, spaced = map(_terms_of.__getitem__, words), " ".join(words)
    joined = map(_joined, _COMPOUND.findall(spaced) if _MAY_JOIN.search(spaced) else ())
    return " ".join(islice(chain.from_iterable(chain(apart, joined)), _MAX_TERMS))


def query_words(query: str) -> list[Word]:
    """The distinct words that carry a query's meaning; all of its words if none does."""
    folded = fold(query)
    as_typed = {fold(word): word for word in _TYPED.findall(normalize("NFC", query))}
    names = {fold(name) for name in NAMES_SPELT_LIKE_STOPWORDS.findall(query)}
    compounds = list(_COMPOUND.finditer(folded))
    meaningful: list[Word] = []
    filler: list[Word] = []
    previous = ""
    for token in _TOKEN.finditer(folded):
        word = token[0]
        if token.lastgroup == "date":
            meaningful.append(Word(word, (word.replace("-", ""),)))
        elif token.lastgroup == "run":
            meaningful += [Word(part, (part,)) for part in [*_pairs(word)] or [word]]
        else:
            is_name = word in names or (len(word) == 1 and previous in LABELLED_BY_LETTER)
            whole = (_joined(c[0]) for c in compounds if c.start() <= token.start() < c.end())
            stems = _stems(word[:_MAX_WORD])
            light = word in LIGHT_WORDS or _light_stems().issuperset(stems)
            # The French stem of "sea" would match every "se".
            stems = tuple(s for s in stems if len(s) > 2 or s not in STOPWORDS) or stems
            found = Word(as_typed.get(word, word)[:_MAX_WORD], stems + next(whole, ()), light)
            (filler if word in STOPWORDS and not is_name else meaningful).append(found)
        previous = word
    return list({word.term: word for word in meaningful or filler}.values())


def query_terms(query: str) -> list[Term]:
    return [word.term for word in query_words(query)]


@cache
def _light_stems() -> frozenset[str]:
    return frozenset(stem for word in LIGHT_WORDS for stem in _stems(word))


# Most words recur, and no token reaches across a space.
_terms_of = ByWord(lambda word: tuple(islice(_terms_in(word), _MAX_TERMS)))


def _terms_in(folded: str) -> Iterator[str]:
    for token in _TOKEN.finditer(folded):
        word = token[0]
        if token.lastgroup == "date":
            yield from (word.replace("-", ""), *word.split("-"))
        elif token.lastgroup == "run":
            yield from chain(_pairs(word), word)
        else:
            yield from _stems(word[:_MAX_WORD])


def _joined(compound: str) -> Term:
    return _stems(re.sub(r"\W", "", compound)[:_MAX_WORD])


def _pairs(run: str) -> Iterator[str]:
    return (run[index : index + 2] for index in range(len(run) - 1))


@lru_cache(maxsize=2048)
def _stems(word: str) -> Term:
    accented = _FRENCH_ENDING.sub(lambda ending: _ACCENTED[ending[0]], word)
    with _stemming:
        french, english = _french.stemWord(accented), _english.stemWord(word)
    return tuple(dict.fromkeys((fold(french), english)))
