"""Comparing JSON objects, field by field."""

import json
import re
from typing import Any

from mnemo.model.calendar.calendar import CALENDAR_SCHEMA
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.event.roster import ROSTER_SCHEMA
from mnemo.model.event.simple_brief import BRIEF_SCHEMA
from mnemo.review.compare.text import plain
from mnemo.review.compare.tokens import meaning_of
from mnemo.review.compare.verdict import Clash, Said, Verdict

Fields = dict[str, Any]

_NAMING = ("name", "title", "nom", "titre")
# The fields that say which thing an object describes. If one differs, it is another thing.
_IDENTITY = {RESOURCE_SCHEMA: ("kind",), BRIEF_SCHEMA: ("event_date",)}
_LISTS = (ROSTER_SCHEMA, CALENDAR_SCHEMA)
_STRING = r'"(?:[^"\\]|\\.)*+"'
_JSON_PART = re.compile(rf"({_STRING})\s*:\s*({_STRING}|[-+.\w]+)|{_STRING}|[{{}}]")


def name_of(fields: Fields) -> str | None:
    return next((fields[key] for key in _NAMING if isinstance(fields.get(key), str)), None)


def name_words(name: str) -> frozenset[str]:
    """Reduce a name to its distinguishing words, counting a lone letter as one.

    "Salle Verdier" and "Verdier room" give the same set.
    """
    words = re.findall(r"\w+", plain(name))
    meanings = (meaning_of(word) or _as_a_letter(word) for word in words)
    return frozenset(meanings) - {"", "room"}


def _as_a_letter(word: str) -> str:
    """Return a one-letter word, except the l' and d' of French, or else an empty string."""
    return word if len(word) == 1 and word not in "ld" else ""


def scalars_in(content: str) -> dict[str, str]:
    """Map each top-level scalar field of a JSON object to its text as written."""
    depth, found = 0, {}
    for part in _JSON_PART.finditer(content):
        depth += {"{": 1, "}": -1}.get(part[0], 0)
        if part[1] and depth == 1:
            found[json.loads(part[1], strict=False)] = part[0]
    return found


def objects_in(content: str, longest: int) -> list[str]:
    """Return the text of each nested object, such as a brief's activities.

    One that is too long is replaced by the objects inside it.
    """
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for part in _JSON_PART.finditer(content):
        if part[0] == "{":
            opened.append(part.start())
        elif part[0] == "}" and len(opened) > 1:
            start = opened.pop()
            while spans and spans[-1][0] > start and part.end() - start <= longest:
                spans.pop()
            if not spans or spans[-1][0] < start:
                spans.append((start, part.end()))
    return [content[start:end] for start, end in spans]


def compare_fields(one: Fields, one_text: str, other: Fields, other_text: str) -> Verdict:
    """Compare two JSON objects that have the same name."""
    schema = str(one.get("schema"))
    if schema != str(other.get("schema")):
        return None
    differing = [
        key for key in one | other if key not in _NAMING and one.get(key) != other.get(key)
    ]
    if not differing:
        return "duplicate"
    if schema in _LISTS or _are_two_things(schema, one, other, differing):
        return None
    ours, theirs = scalars_in(one_text), scalars_in(other_text)
    for key in differing:
        if key in ours and key in theirs and None not in (one[key], other[key]):
            return Clash("field", Said(ours[key], ours[key]), Said(theirs[key], theirs[key]))
    return None


def _are_two_things(schema: str, one: Fields, other: Fields, differing: list[str]) -> bool:
    if any(key in differing for key in _IDENTITY.get(schema, ())):
        return True
    if schema == BRIEF_SCHEMA:
        start, end = ([str(each.get(key)) for each in (one, other)] for key in ("start", "end"))
        return max(start) >= min(end)
    if schema == FULL_BRIEF_SCHEMA:
        return "days" in differing or "cancelled" in differing
    # Nothing says what the fields of other objects mean, and any text may be what names one.
    return schema != RESOURCE_SCHEMA and any(
        isinstance(one.get(key), str) and isinstance(other.get(key), str) for key in differing
    )
