"""Parse a title and a text into statements, for comparison."""

import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mnemo.review.compare.roles import at, read_tokens
from mnemo.review.compare.statements import ClauseStatement, statements_of
from mnemo.review.compare.text import sentences
from mnemo.review.compare.tokens import TextToken
from mnemo.review.compare.values import Value

_CHARACTERS_READ = 2000
_TITLE_CHARACTERS_READ = 200
_MAX_STATEMENTS = 24
_NUMBERED_ONLY = ("note", "memo", "copy", "copie")


class ParsedNote(NamedTuple):
    heading: str
    """The title as it was written."""
    title: frozenset[str]
    title_dates: tuple[Value, ...]
    statements: tuple[ClauseStatement, ...]
    words: frozenset[str]
    """Those of its statements."""
    marks: frozenset[str]
    """Labels and qualifiers, which tell one thing from another of its kind."""
    proper_names: frozenset[str]
    capitals: tuple[str, ...]
    """The words that have a capital, in order: a name may also open a sentence."""
    unread: str


def read_note(title: str, content: str) -> ParsedNote:
    heading = read_tokens(unicodedata.normalize("NFC", title[:_TITLE_CHARACTERS_READ]))
    text = unicodedata.normalize("NFC", content[:_CHARACTERS_READ])
    read = [(sentence, read_tokens(sentence)) for sentence in sentences(text)]
    statements = tuple(islice(statements_of(read), _MAX_STATEMENTS + 1))
    body = [token for _, found in read for token in found]
    heading = list(_title_tokens(heading, body))
    unread = content if len(statements) > _MAX_STATEMENTS else content[_CHARACTERS_READ:]
    return ParsedNote(
        heading=title[:_TITLE_CHARACTERS_READ],
        title=frozenset(token.meaning for token in heading if token.meaning),
        title_dates=tuple(t.value for t in heading if t.value and t.value.kind == "date"),
        statements=statements,
        words=frozenset().union(*(statement.words for statement in statements)),
        marks=frozenset(token.meaning for token in heading + body if token.is_a_mark),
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


def _title_tokens(heading: list[TextToken], body: list[TextToken]) -> Iterator[TextToken]:
    """Yield a title's tokens, turning numbers into labels unless they repeat the text.

    A number in a title usually says which thing is meant.
    """
    for index, token in enumerate(heading):
        value = token.value
        if value is None or value.kind == "date":
            yield token
        elif at(heading, index - 1).word not in _NUMBERED_ONLY and not any(
            each.value and each.value.agrees(value) for each in body
        ):
            yield token._replace(role="label", meaning=min(map(str, value.readings)), value=None)
