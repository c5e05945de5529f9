"""Turn clauses into statements: the words of a subject, and the values claimed for it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mnemo.review.compare import lexicon
from mnemo.review.compare.clauses import clauses_of
from mnemo.review.compare.roles import at, governor
from mnemo.review.compare.tokens import TextToken
from mnemo.review.compare.values import Value

_VERBS = (lexicon.COPULAS - {":"}) | lexicon.LOCATIVES
_NO_TENSE = lexicon.IMPLIED | set(lexicon.OPPOSITES.values())
_NEEDS_ITS_NAME = lexicon.WEAK | lexicon.PLACES | lexicon.LABELLED
_FIXES_A_DATE = {"date", "by", "before", "start", "end", "deadline"}


class ClauseStatement(NamedTuple):
    sentence: str
    quote: str
    words: frozenset[str]
    needed: frozenset[str]
    """The words that another statement must have too, to be about the same thing."""
    claims: tuple[Value, ...]
    scope: tuple[Value, ...]
    """The values that say which occasion is meant."""
    denied: bool
    past: bool


def statements_of(read: list[tuple[str, list[TextToken]]]) -> Iterator[ClauseStatement]:
    subject: frozenset[str] = frozenset()
    for sentence, found in read:
        for number, clause in enumerate(clauses_of(found)):
            statement = _statement(sentence, clause)
            own = statement.words - lexicon.WEAK - lexicon.QUALIFIERS
            # "It starts at 10" and "… and needs 3 tables" are about what came before.
            if number or not own or any(token.word in lexicon.PRONOUNS for token in clause[:2]):
                statement = statement._replace(words=statement.words | subject)
            else:
                subject = own
            yield statement


def _statement(sentence: str, clause: list[TextToken]) -> ClauseStatement:
    denied = sum(token.denies for token in clause) % 2 == 1
    past = _is_past(sentence, clause)
    words = frozenset(token.meaning for token in clause if token.meaning)
    claims: list[Value] = []
    scope: list[Value] = []
    for index, token in enumerate(clause):
        if value := token.value:
            is_claim = not (denied or past) and (
                value.kind == "number" or _is_claimed(clause, index, value, words)
            )
            (claims if is_claim else scope).append(value)
    said = [token for token in clause if token.word.strip(",;:()")]
    return ClauseStatement(
        sentence=sentence,
        quote=sentence[said[0].start : said[-1].end],
        words=words,
        needed=frozenset(_needed(sentence, clause)) - lexicon.WEAK,
        claims=tuple(claims),
        scope=tuple(scope),
        denied=denied,
        past=past,
    )


def _needed(sentence: str, clause: list[TextToken]) -> Iterator[str]:
    """Yield the words that another statement must have to be about the same thing.

    Some are optional, as in "the caterer (Nadia)", "is (cooked) at 9" and "9 € (a day)".
    """
    in_apposition = False
    for before, token in pairwise([at([], 0), *clause]):
        if sentence[token.start].isupper():
            in_apposition |= before.role == "word" and before.meaning not in _NEEDS_ITS_NAME
        elif token.word not in ("de", "du", "des"):
            in_apposition = False
        may_go_unsaid = (
            (in_apposition and token.role == "name")
            or (before.word in ("is", "are", "be") and _is_in_ed(token))
            or token.meaning in lexicon.RATES
        )
        if token.meaning and not may_go_unsaid:
            yield token.meaning


def _is_in_ed(token: TextToken) -> bool:
    is_plain = token.role == "word" and not token.denies and not token.is_a_mark
    return is_plain and token.word.endswith("ed") and not token.word.endswith("eed")


def _is_past(sentence: str, clause: list[TextToken]) -> bool:
    """Whether a clause is in the past tense. Two past events do not contradict each other."""
    return any(
        token.word in lexicon.PAST
        or (before.word in lexicon.AUXILIARIES and sentence[token.end - 1] == "é")
        or (_is_in_ed(token) and token.meaning not in _NO_TENSE and _may_be_a_subject(before))
        for before, token in pairwise([at([], 0), *clause])
    )


def _may_be_a_subject(token: TextToken) -> bool:
    return bool(token.meaning) or token.word in lexicon.PRONOUNS or token.word in ("we", "i")


def _is_claimed(clause: list[TextToken], index: int, value: Value, words: frozenset[str]) -> bool:
    """Whether a date, time or place is the clause's claim, or only says which event is meant."""
    earlier, later = clause[:index], clause[index + 1 :]
    opening = next((token.word for token in earlier if token.word not in lexicon.BREAKS), "")
    there_is = opening == "il" and at(earlier, 1).word == "y"
    is_one_of_many = there_is or (opening in lexicon.INDEFINITE and len(earlier) > 1)
    is_leading = bool(words) and not any(token.meaning for token in earlier)
    if is_one_of_many or any(token.word in _VERBS for token in later):
        return False
    if value.kind == "time":
        return not is_leading and words.isdisjoint(lexicon.RECURRENT - {"teach"})
    if any(token.value and token.value.kind == "number" for token in clause):
        return False
    if value.kind == "place":
        return True
    before = governor(clause, index)
    if is_leading or before.meaning == "open" or words & lexicon.RECURRENT:
        return False
    if before.value and before.value.kind == "place":
        return any(token.word in lexicon.LOCATIVES for token in earlier)
    # With no verb, "Fire drill on 3 March" is the name of an event.
    has_a_verb = any(t.word in _VERBS or {t.word, t.meaning} & _FIXES_A_DATE for t in earlier)
    may_be_a_verb = before.word.isalpha() and before.meaning not in lexicon.MEALS_AND_MEETINGS
    return has_a_verb or (opening in lexicon.ARTICLES and may_be_a_verb)
