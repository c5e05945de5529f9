"""Read a candidate's text against a question: is it on the subject, and does it give the detail?"""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import pairwise, starmap

from mnemo.common.content import as_object
from mnemo.recall.question import Detail, Kind, Part, Question
from mnemo.review.compare import lexicon
from mnemo.review.compare.questions import gives
from mnemo.review.compare.tokens import TextToken, meaning_of, tokens
from mnemo.store.search.terms import Word, query_words

# People ask with verbs of their own, but keep a thing's name.
_WEIGHTS: dict[Part, float] = {"name": 2, "noun": 1, "after_noun": 0.6, "other": 0.35}
_LIGHT, _ASKING = 0.1, 0.2
_IN_TITLE, _AS_A_SYNONYM = 2.5, 0.5
# Counted as missing from every text, so that a verb alone is never the subject.
_UNSAID = 0.15
# How close in meaning a word that the text does not have is to it.
_SAID_OTHERWISE, _FOREIGN_TO_IT = 0.38, 0.18
# A longer text is taken to give any detail: it has a value of every kind somewhere.
_CHARACTERS_READ = 1500
_PHONE = re.compile(r"\d(?:[ .()-]{0,2}\d){5}|\b(?i:ext|extension|poste|tel|tél)\b\D{0,4}\d")
_MONEY = re.compile(
    r"[€$£]|\b(?i:eur|euros?|pounds?|pence|dollars?|francs?|chf|cents?|free|gratuit)"
)
_MOMENT = re.compile(
    r"(?i)\b(?:(?:19|20)\d\d|today|tomorrow|tonight|beforehand|once|during|while|when|as soon"
    r"|noon|term|spring|summer|autumn|winter|christmas|easter|holidays?|demain|veille|lendemain"
    r"|midi|d[eè]s que|quand|lors|pendant|rentr[ée]e|printemps|été|automne|hiver|noël|vacances)\b"
)
_PEOPLE = """
    trainer participant caterer child adult student team group office reception staff parent
    everyone anyone nobody volunteer member manager caretaker treasurer secretary director
    pupil kid visitor driver chacun benevole membre gardien concierge tresorier secretaire directeur
    directrice enseignant eleve visiteur chauffeur inscrit
"""


class Reading:
    """One text beside one question. `held` are the question's words that the index found in it."""

    def __init__(self, question: Question, title: str, content: str, held: Sequence[str]) -> None:
        self._question, self._title, self._content = question, title, content
        self._held = set(held)
        detail = question.detail or Detail(None, [], [])
        # What is counted may be the subject too: "How many easels?"
        self._asking = [w for w in detail.asking if not (w in detail.nouns and w.text in held)]

    def share_of_subject(self, rarities: Sequence[float]) -> float:
        """Return how much of what the question is about the text has, from 0 to 1."""
        if not self._held:
            return 0
        question, in_title = self._question, self._in_title()
        if not in_title and self._misses_half_the_nouns():
            return 0
        held = missing = 0.0
        for word, rarity in zip(question.words, rarities, strict=True):
            weight = _LIGHT if word.light else _WEIGHTS[question.parts.get(word.text, "name")]
            if word in self._asking:
                if self._has(word):
                    held += rarity * min(weight, _WEIGHTS["after_noun"])
                else:
                    missing += rarity * min(weight, _ASKING)
            elif word.text in in_title:
                held += rarity * max(weight, _WEIGHTS["after_noun"]) * _IN_TITLE
            elif word.text in self._held:
                held += rarity * weight
            elif self._has(word):
                held += rarity * weight * _AS_A_SYNONYM
            else:
                missing += rarity * weight
        return held / (held + missing + _UNSAID * max(rarities))

    def lacks(self, closeness_to: Callable[[str], float | None]) -> str | None:
        """Name the detail asked for, if the text does not seem to give it."""
        detail = self._question.detail
        if not detail or len(self._content) > _CHARACTERS_READ or as_object(self._content):
            return None
        if detail.kind == "name":
            if self._gives("name"):
                return None
        elif detail.kind and not self._gives(detail.kind):
            return detail.kind
        if detail.kind == "person":
            # It names someone, who may not be the one who signed, or who pays.
            unsaid = [w.text for w in self._question.words if not (w.light or self._has(w))]
            closeness = closeness_to(unsaid[0]) if len(unsaid) == 1 else None
            return "person" if closeness is not None and closeness < _FOREIGN_TO_IT else None
        nouns = " ".join(word.text for word in detail.nouns)
        are_people = detail.kind == "number" and meaning_of(nouns) in _people()
        if not nouns or are_people or any(map(self._has, detail.nouns)):
            return None
        return None if (closeness_to(nouns) or 0) >= _SAID_OTHERWISE else nouns

    def _misses_half_the_nouns(self) -> bool:
        words = [w for w in self._question.words if not (w.light or w in self._asking)]
        missing = sum(self._is_a_noun(word) and not self._has(word) for word in words)
        return missing >= sum(map(self._has, words))

    def _is_a_noun(self, word: Word) -> bool:
        return self._question.parts.get(word.text) in ("name", "noun")

    def _in_title(self) -> set[str]:
        """The question's words that the title has, unless it is about another such thing."""
        words, title = self._question.words, [w for w in query_words(self._title) if not w.light]
        shared = {word.text for word in words if _among(word, title)}
        has_more = not all(_among(word, words) for word in title)
        is_another = any(self._names_another(*pair, shared) for pair in self._question.compounds)
        return set() if has_more and is_another else shared

    def _names_another(self, one: str, other: str, in_title: set[str]) -> bool:
        """Whether the title has half a compound, as "Lease renewal" has of "passport renewal"."""
        return any(
            word.text in (one, other)
            and not in_title.isdisjoint((one, other))
            and self._is_a_noun(word)
            and not (word.light or self._has(word) or word in self._asking)
            for word in self._question.words
        )

    def _has(self, word: Word) -> bool:
        return word.text in self._held or meaning_of(word.text) in self._meanings

    def _gives(self, kind: Kind) -> bool:
        match kind:
            case "phone":
                return bool(_PHONE.search(self._text))
            case "email":
                return "@" in self._text
            case "price":
                is_priced = "price" in self._meanings or "budget" in self._meanings
                return bool(_MONEY.search(self._text)) or (is_priced and self._gives("number"))
            case "number":
                return any(
                    t.value.kind != "date" if t.value else gives(t, kind) for t in self._tokens
                )
            case "hour":
                values = (token.value for token in self._tokens if token.value)
                return any(v.kind == "time" or (v.kind == "number" and not v.unit) for v in values)
            case "when" if _MOMENT.search(self._text):
                return True
            case "person":
                return self._gives("name") or not _people().isdisjoint(self._meanings)
            case "name":
                return any(starmap(self._is_a_name, pairwise(self._tokens + self._tokens[:1])))
            case _:
                return any(gives(token, kind) for token in self._tokens)

    def _is_a_name(self, token: TextToken, following: TextToken) -> bool:
        """Whether a word has a name's capital, and is not one that the question already gave."""
        if token.role not in ("word", "name") or not self._text[token.start].isupper():
            return False
        if any(meaning_of(word.text) == token.meaning for word in self._question.words):
            return False
        if self._text[: token.start].rstrip(" ")[-1:] not in ("", "\n", "."):
            return True
        # Any word has a capital at the start of a title or a sentence.
        if following.role == "name" and "\n" not in self._text[token.end : following.start]:
            return True
        is_common = token.word in lexicon.SYNONYMS or token.word.endswith(("ing", "ers", "ts"))
        in_lower_case = self._text[token.start : token.end].lower() in self._text
        return token.start > 0 and not (is_common or in_lower_case)

    @cached_property
    def _text(self) -> str:
        return f"{self._title[:_CHARACTERS_READ]}\n{self._content[:_CHARACTERS_READ]}"

    @cached_property
    def _tokens(self) -> list[TextToken]:
        return list(tokens(self._text))

    @cached_property
    def _meanings(self) -> set[str]:
        return {token.meaning for token in self._tokens} - {""}


@cache
def _people() -> frozenset[str]:
    return frozenset(map(meaning_of, _PEOPLE.split())) - {""}


def _among(word: Word, others: Sequence[Word]) -> bool:
    return any(not {*word.term}.isdisjoint(other.term) for other in others)
