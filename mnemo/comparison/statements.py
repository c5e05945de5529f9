"""A note as statements: each has the words of its subject, and the values that it claims."""

import unicodedata
from collections.abc import Iterator
from itertools import islice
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
_FIXES_A_DATE = {"date", "by", "before", "start", "end", "deadline"}


class Statement(NamedTuple):
    sentence: str
    quote: str
    words: frozenset[str]
    needed: frozenset[str]
    """The words that another statement must have too, to be about the same thing."""
    claims: tuple[Value, ...]
    scope: tuple[Value, ...]
    """The dates and times that say which occasion is meant."""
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
    names: tuple[str, ...]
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
        names=tuple(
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
        if sentence.endswith("?"):
            continue
        for clause in _clauses(found):
            statement = _statement(sentence, clause)
            own = statement.words - lexicon.WEAK - lexicon.QUALIFIERS
            if not own or any(token.word in lexicon.PRONOUNS for token in clause[:2]):
                statement = statement._replace(words=statement.words | subject)
            else:
                subject = own
            yield statement


def _clauses(found: list[Token]) -> list[list[Token]]:
    """Cut where one claim ends and another begins, and not at every comma or "and"."""
    clauses: list[list[Token]] = []
    for part in _parts(found):
        last = clauses[-1] if clauses and part[0].word not in lexicon.HARD_BREAKS else None
        opening = at(part, 1).word
        if last is not None and opening in lexicon.ASIDES:
            last = None
        if last and (
            not (_says_something(last) and any(token.meaning for token in last))
            or not any(token.meaning for token in part)
            or opening in lexicon.CONDITIONS
            or (part[0].word == "(" and not _says_something(part))
        ):
            last += part
        elif any(token.meaning or token.value for token in part):
            clauses.append(part)
    return clauses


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
    said = [token for token in clause if token.meaning or token.value or token.denies]
    denied = sum(token.denies for token in clause) % 2 == 1
    past = any(token.word in lexicon.PAST for token in clause)
    words = frozenset(token.meaning for token in clause if token.meaning)
    claims: list[Value] = []
    scope: list[Value] = []
    for index, token in enumerate(clause):
        if value := token.value:
            is_claim = value.kind == "number" or (
                not (denied or past) and _is_the_point(clause, index, words)
            )
            (claims if is_claim else scope).append(value)
    first = next(token for token in clause if token.word.strip(",;:()") or token is said[0])
    return Statement(
        sentence=sentence,
        quote=sentence[first.start : said[-1].end],
        words=words,
        needed=frozenset(_needed(clause)) - lexicon.WEAK,
        claims=tuple(claims),
        scope=tuple(scope),
        denied=denied,
        past=past,
    )


def _needed(clause: list[Token]) -> Iterator[str]:
    """All but a verb after "is", and what trails after the values without restricting them."""
    trailing = restricted = False
    for index, token in enumerate(clause):
        before = at(clause, index - 1)
        trailing = trailing or token.value is not None
        restricted = restricted or (trailing and token.word in lexicon.CONDITIONS)
        if not token.meaning:
            continue
        is_counted = before.value is not None and before.value.kind == "number"
        is_spare = (trailing and not restricted and not is_counted) or (
            before.word in ("is", "are", "be") and token.word.endswith("ed") and not token.denies
        )
        if not is_spare or token.role != "word" or _is_a_mark(token):
            yield token.meaning


def _is_the_point(clause: list[Token], index: int, words: frozenset[str]) -> bool:
    """Whether the clause is there to give this date, time or place, or only to date an event."""
    value, earlier, later = clause[index].value, clause[:index], clause[index + 1 :]
    assert value is not None
    if any(token.word in _VERBS for token in later):
        return False
    opening = next((token for token in earlier if token.word not in lexicon.BREAKS), None)
    if opening is None or (opening.word in lexicon.INDEFINITE and len(earlier) > 1):
        return value.kind == "time" and not any(token.meaning for token in later)
    counts = any(t.value and t.value.kind == "number" and not t.value.unit for t in clause)
    if value.kind == "time":
        return any(token.meaning for token in earlier) or not words
    if value.kind == "place":
        return not counts
    before = governor(clause, index)
    if counts or before.meaning == "open" or words & lexicon.RECURRENT:
        return False
    if not any(token.meaning for token in earlier) and words:
        return False
    has_a_verb = any(t.word in _VERBS or {t.word, t.meaning} & _FIXES_A_DATE for t in earlier)
    is_a_verb = before.word.isalpha() and before.meaning not in lexicon.MEALS_AND_MEETINGS
    is_past = before.word.endswith("ed")
    return has_a_verb or (opening.word in lexicon.ARTICLES and is_a_verb and not is_past)
