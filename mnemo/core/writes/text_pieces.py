"""A text as the small pieces by which it is recognised after an edit."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mnemo.common.content import as_object
from mnemo.common.secrets.redaction import MARKER
from mnemo.core.rules.operators import comparable_text
from mnemo.model.event.schemas import OWN_SCHEMAS
from mnemo.store.search.stopwords import STOPWORDS

Piece = tuple[str, object]
"""A field's path and its value; or, with no path, two neighbouring words."""
Pieces = frozenset[Piece]

# Every patch keeps this one: the fields are the first writer's, whatever becomes of their values.
_SHAPE: Piece = ("{}", None)
# In Mnemo's schemas, two texts that owe each other nothing still agree on these.
_INCIDENTAL = ("/schema", "/kind", "/timezone", "/id")
_CLAUSE = re.compile(r"\n|[.;!?](?=\s|$)|[。；！？]")
_WORD = re.compile(r"\d+(?:[.,:/h-]\d+)*|\w+")
_ONE_WORD = re.compile(r"[a-z]+")
_INITIALS = 2


def pieces_of(content: str) -> Pieces:
    fields = as_object(content)
    if fields is None:
        return frozenset(_of_prose(content))
    return frozenset([_SHAPE, *_of_value(fields, "", fields.get("schema") not in OWN_SCHEMAS)])


def says_something(pieces: Pieces) -> bool:
    """Whether two texts that share these owe them to each other, and not to chance."""
    if len(pieces) == 1 and all(not path and _ONE_WORD.fullmatch(str(v)) for path, v in pieces):
        return False
    is_ours = any(("/schema", schema) in pieces for schema in OWN_SCHEMAS)
    return any(not (is_ours and path.endswith(_INCIDENTAL)) for path, _ in pieces - {_SHAPE})


def edit_survives(before: Pieces, after: Pieces, kept: Pieces) -> bool:
    """Whether an edit still shows in a later text, which has `kept` these of its pieces.

    What it took out stays out, and an edit that added nothing vouched for all that it left.
    """
    added = after - before
    if not added or not added.isdisjoint(kept):
        return True
    return bool(Counter(path for path, _ in before) - Counter(path for path, _ in after))


def _of_value(value: Any, path: str, has_prose: bool) -> Iterator[Piece]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _of_value(item, f"{path}/{name}", has_prose)
    elif isinstance(value, list):
        for item in value:
            id_ = item.get("id", "") if isinstance(item, dict) else ""
            yield from _of_value(item, f"{path}/{id_}", has_prose)
    else:
        yield path, value
        if has_prose and isinstance(value, str) and value.count(" ") > 1:
            yield from _of_prose(value)


def _of_prose(text: str) -> Iterator[Piece]:
    """Split prose into pairs of a word and its neighbour's first letters.

    Mending a typo then makes no new text.
    """
    for clause in _CLAUSE.split(MARKER.sub(".", text)):
        every = _WORD.findall(comparable_text(clause, is_label=False))
        words = [word for word in every if word not in STOPWORDS]
        if len(words) < 2 and clause.strip():
            yield "", " ".join(every) or clause.strip()
        for first, second in pairwise(words):
            yield "", f"{first} {_shortened(second)}"
            yield "", f"{_shortened(first)} {second}"


def _shortened(word: str) -> str:
    return word[:_INITIALS] if word.isalpha() else word
