"""Read a question by its small words: which words name its subject, and what it asks for.

There is no dictionary of nouns and verbs. A word after "the" or "du" is taken for a noun.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from mnemo.review.compare.text import plain
from mnemo.store.search.stopwords import ENGLISH, FRENCH, STOPWORDS
from mnemo.store.search.terms import Word

Part = Literal["name", "noun", "after_noun", "other"]
Kind = Literal["number", "price", "when", "hour", "place", "person", "phone", "email", "name"]

_BEFORE_AN_ENGLISH_NOUN = """
    the a an my our your his her their this these those s of for at in on about from with which what
    many
"""
_BEFORE_A_FRENCH_NOUN = """
    le la les l un une du des de d au aux mon ma mes notre nos votre vos son sa ses leur leurs ce
    cet cette ces quel quelle quels quelles chaque en dans sur chez avec
"""
# After one of these a verb is still to come: "When does the bus leave?"
_AUXILIARY = re.compile(r"\b(?:do|does|did|can|could|will|would|shall|should|must|may|has|have)\b")
_JOINS_TWO_NOUNS = {"s", "of", "de", "d", "du", "des", "la", "l"}
_WORD = re.compile(r"[^\W_]+")

_WHICH = r"(?:what|which|quel(?:le)?s?)"
_IS_THE = r"(?:'s| is| are| was| est| sont| sera| etait) (?:the |l[ae] |les |l'|our |my )"
_OPENING = r"(?:^|[,;:.] )(?:(?:and|so|et|a|de|d|par|chez|pour|avec|to|at|in|jusqu'a)[ '])?"
_QUALITIES = "colou?r|size|make|brand|model|breed|couleur|taille|marque|modele|race"


def _asking(nouns: str) -> str:
    return rf"{_WHICH}(?:{_IS_THE}| | is .{{1,60}}'s )(?:\w+ )??(?:{nouns})s?\b"


# The first that matches wins. A group `noun` is what the text must name, in some way.
_ASKS: tuple[tuple[Kind | None, str], ...] = (
    ("phone", _asking("phone|telephone|mobile|numero de (?:telephone|portable)")),
    ("email", _asking("e-?mail|mail|courriel")),
    ("price", _asking("price|cost|fee|salary|prix|cout|tarif|montant|salaire")),
    (
        "price",
        r"(?:how much|combien(?! d[e']))(?=.*\b(?:cost|pay|paid|charge|cout|pa[iy]e|factur))",
    ),
    ("price", r"how much (?:is|are) (?:a|an|the)\b(?!.*\b(?:left|remaining)\b)"),
    ("hour", rf"{_WHICH} (?:time|heure)\b"),
    ("when", _asking("date|day|month|year|deadline|jour|mois|annee|echeance|delai")),
    ("when", rf"{_OPENING}(?:when|quand)\b"),
    ("number", r"(?:how many |combien d[e'] ?)(?P<noun>[\w-]+)"),
    ("number", r"how (?:much|long|old|big|tall|high|wide|far|fast|heavy)\b|combien\b"),
    ("place", rf"{_OPENING}(?:where|ou)\b"),
    ("person", rf"{_OPENING}(?:who|whom|qui)\b|comment s'appelle"),
    (None, rf"{_WHICH} (?P<noun>{_QUALITIES})\b"),
    (None, rf"{_WHICH} (?:is|are|was) [\w ]{{1,60}}'s (?P<noun>[\w -]+)"),
    (None, rf"{_WHICH}{_IS_THE}(?P<noun>[\w-]+(?: [\w-]+)?) (?:of|for|at|d[eu]|des|d(?='))\b"),
    ("name", rf"{_OPENING}{_WHICH} (?P<noun>[\w-]+)"),
)


class Detail(NamedTuple):
    """What a question asks for: a kind of value, the thing that `nouns` name, or both."""

    kind: Kind | None
    nouns: list[Word]
    asking: list[Word]
    """The words that ask for it, which say little of the subject."""


class Question(NamedTuple):
    words: Sequence[Word]
    parts: dict[str, Part]
    """The part of speech of each word, by its text."""
    compounds: list[tuple[str, str]]
    """Pairs of words that may name one thing: "passport renewal", "taxe d'habitation"."""
    detail: Detail | None


def read_question(query: str, words: Sequence[Word]) -> Question:
    text, by_spelling = plain(query), {plain(word.text): word for word in words}
    parts = {by_spelling[w].text: part for w, part in _parts(query) if w in by_spelling}
    joined = (by_spelling.get(w) for w in _WORD.findall(text) if w not in _JOINS_TWO_NOUNS)
    compounds = [(one.text, other.text) for one, other in pairwise(joined) if one and other]
    return Question(words, parts, compounds, _detail(text, by_spelling))


def _parts(query: str) -> Iterator[tuple[str, Part]]:
    text = plain(query)
    said = set(_WORD.findall(text))
    is_french, is_a_list = len(said & FRENCH) > len(said & ENGLISH), said.isdisjoint(STOPWORDS)
    before_a_noun = (_BEFORE_A_FRENCH_NOUN if is_french else _BEFORE_AN_ENGLISH_NOUN).split()
    may_be_a_verb = is_french or _AUXILIARY.search(text)
    before = ""
    part: Part = "other"
    for token in _WORD.finditer(text):
        word, initial = token[0], query[token.start()]
        if word in STOPWORDS:
            part = "other"
        elif initial.isdigit() or (before and initial.isupper() and not query.isupper()):
            part = "name"
        elif is_a_list or not before or before in before_a_noun:
            part = "noun"
        elif part == "noun":
            part = "after_noun" if may_be_a_verb or word.endswith(("ed", "ing")) else "noun"
        else:
            part = "other"
        yield word, part
        before = word


def _detail(text: str, by_spelling: dict[str, Word]) -> Detail | None:
    def words_in(span: str) -> list[Word]:
        return list(filter(None, map(by_spelling.get, _WORD.findall(span))))

    for kind, pattern in _ASKS:
        if found := re.search(rf"\b(?:{pattern})", text):
            nouns = [word for word in words_in(found.groupdict().get("noun", "")) if not word.light]
            if nouns or kind not in (None, "name"):
                return Detail(kind, nouns, nouns or words_in(found[0].split("'s ")[-1]))
    return None
