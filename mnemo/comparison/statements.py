"""A note as statements: each has the words of its subject, and the values that it claims."""

import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from mnemo.comparison import lexicon
from mnemo.comparison.roles import at, governor, read_tokens
from mnemo.comparison.text import sentences
from mnemo.comparison.tokens import Token
from mnemo.comparison.values import Value

_CHARACTERS_READ = 2000
_TITLE_CHARACTERS_READ = 200
_MOST_STATEMENTS = 24
_NUMBERED_ONLY = ("note", "memo", "copy", "copie")
_VERBS = (lexicon.COPULAS - {":"}) | lexicon.LOCATIVES
_NO_TENSE = lexicon.IMPLIED | set(lexicon.OPPOSITES.values())
_FIXES_A_DATE = {"date", "by", "before", "start", "end", "deadline"}


class Statement(NamedTuple):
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


class Note(NamedTuple):
    title: frozenset[str]
    title_dates: tuple[Value, ...]
    statements: tuple[Statement, ...]
    words: frozenset[str]
    """Those of its statements."""
    marks: frozenset[str]
    """Labels and qualifiers, which tell one thing from another of its kind."""
    proper_names: frozenset[str]
    capitals: tuple[str, ...]
    """The words that have a capital, in order: a name may also open a sentence."""
    unread: str


def read_note(title: str, content: str) -> Note:
    heading = read_tokens(unicodedata.normalize("NFC", title[:_TITLE_CHARACTERS_READ]))
    text = unicodedata.normalize("NFC", content[:_CHARACTERS_READ])
    read = [(sentence, read_tokens(sentence)) for sentence in sentences(text)]
    statements = tuple(islice(_statements(read), _MOST_STATEMENTS + 1))
    body = [token for _, found in read for token in found]
    heading = list(_title_tokens(heading, body))
    unread = content if len(statements) > _MOST_STATEMENTS else content[_CHARACTERS_READ:]
    return Note(
        title=frozenset(token.meaning for token in heading if token.meaning),
        title_dates=tuple(t.value for t in heading if t.value and t.value.kind == "date"),
        statements=statements,
        words=frozenset().union(*(statement.words for statement in statements)),
        marks=frozenset(token.meaning for token in heading + body if _is_a_mark(token)),
        proper_names=frozenset(token.meaning for token in body if token.role == "name"),
        capitals=tuple(
            dict.fromkeys(
                token.meaning
                for sentence, found in read
                for token in found
                if token.meaning and sentence[token.start].isupper()
            )
        ),
        unread=unread,
    )


def _title_tokens(heading: list[Token], body: list[Token]) -> Iterator[Token]:
    """A number in a title says which one is meant, unless it only repeats the text."""
    for index, token in enumerate(heading):
        value = token.value
        if value is None or value.kind == "date":
            yield token
        elif at(heading, index - 1).word not in _NUMBERED_ONLY and not any(
            each.value and each.value.agrees(value) for each in body
        ):
            yield token._replace(role="label", meaning=min(map(str, value.readings)), value=None)


def _is_a_mark(token: Token) -> bool:
    return token.role == "label" or token.meaning in lexicon.QUALIFIERS


def _statements(read: list[tuple[str, list[Token]]]) -> Iterator[Statement]:
    subject: frozenset[str] = frozenset()
    for sentence, found in read:
        for number, clause in enumerate(_clauses(found)):
            statement = _statement(sentence, clause)
            own = statement.words - lexicon.WEAK - lexicon.QUALIFIERS
            # "It starts at 10" and "… and needs 3 tables" are about what came before.
            if number or not own or any(token.word in lexicon.PRONOUNS for token in clause[:2]):
                statement = statement._replace(words=statement.words | subject)
            else:
                subject = own
            yield statement


def _clauses(found: list[Token]) -> list[list[Token]]:
    """Cut where one claim ends and another begins, and not at every comma or "and"."""
    clauses: list[list[Token]] = []
    for part in _parts(found):
        if clauses and _continues(clauses[-1], part):
            clauses[-1] += part
        elif any(token.meaning or token.value for token in part):
            clauses.append(part)
    return clauses


def _continues(clause: list[Token], part: list[Token]) -> bool:
    joint, opening = part[0].word, at(part, 1)
    if joint in lexicon.HARD_BREAKS or opening.word in lexicon.ASIDES:
        return False
    if joint in ("and", "et") and opening.denies:
        return False
    if not (_says_something(clause) and _has_words(clause) and _has_words(part)):
        return True
    if opening.word in lexicon.CONDITIONS:
        return True
    # A denial reaches along a list: "no food, drink or dogs in the hall".
    if joint != "(" and any(token.denies for token in clause):
        return joint in ("or", "ou") or not _says_something(part)
    return not _says_something(part) and (joint == "(" or any(map(_is_a_mark, part)))


def _has_words(part: list[Token]) -> bool:
    return any(token.meaning for token in part)


def _parts(found: list[Token]) -> Iterator[list[Token]]:
    part: list[Token] = []
    for token in found:
        if token.word in lexicon.REPORTING and not _says_something(part):
            part = []
        elif part and token.word in lexicon.ASIDES:
            yield part
            part = [token._replace(word=";")]
        elif part and (token.word in lexicon.BREAKS or token.word in lexicon.HARD_BREAKS):
            yield part
            part = [token]
        else:
            part.append(token)
    if part:
        yield part


def _says_something(part: list[Token]) -> bool:
    return any(token.value or token.denies or token.word in lexicon.COPULAS for token in part)


def _statement(sentence: str, clause: list[Token]) -> Statement:
    denied = sum(token.denies for token in clause) % 2 == 1
    past = _is_past(sentence, clause)
    words = frozenset(token.meaning for token in clause if token.meaning)
    claims: list[Value] = []
    scope: list[Value] = []
    for index, token in enumerate(clause):
        if value := token.value:
            is_claim = not (denied or past) and (
                value.kind == "number" or _is_the_point(clause, index, value, words)
            )
            (claims if is_claim else scope).append(value)
    said = [token for token in clause if token.word.strip(",;:()")]
    return Statement(
        sentence=sentence,
        quote=sentence[said[0].start : said[-1].end],
        words=words,
        needed=frozenset(_needed(clause)) - lexicon.WEAK,
        claims=tuple(claims),
        scope=tuple(scope),
        denied=denied,
        past=past,
    )


def _needed(clause: list[Token]) -> Iterator[str]:
    """All but a participle ("is prepared at noon") and the period of a rate."""
    for index, token in enumerate(clause):
        is_participle = at(clause, index - 1).word in ("is", "are", "be") and _is_in_ed(token)
        if token.meaning and not is_participle and token.meaning not in lexicon.RATES:
            yield token.meaning


def _is_in_ed(token: Token) -> bool:
    is_plain = token.role == "word" and not token.denies and not _is_a_mark(token)
    return is_plain and token.word.endswith("ed") and not token.word.endswith("eed")


def _is_past(sentence: str, clause: list[Token]) -> bool:
    """What happened twice is two events, and not a disagreement."""
    return any(
        token.word in lexicon.PAST
        or (before.word in lexicon.AUXILIARIES and sentence[token.end - 1] == "é")
        or (_is_in_ed(token) and token.meaning not in _NO_TENSE and _may_be_a_subject(before))
        for before, token in pairwise([at([], 0), *clause])
    )


def _may_be_a_subject(token: Token) -> bool:
    return bool(token.meaning) or token.word in lexicon.PRONOUNS or token.word in ("we", "i")


def _is_the_point(clause: list[Token], index: int, value: Value, words: frozenset[str]) -> bool:
    """Whether the clause is there to give this date, time or place, or only to say which event."""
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
