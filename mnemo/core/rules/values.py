"""What rules see of a text and of a correction: values by path, and the values that change."""

import json
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from mnemo.common.content import as_object
from mnemo.core.queries.links import parsed_if_valid
from mnemo.model.entries.memory import TRAITS, Version
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA, FullBrief
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.event.simple_brief import BRIEF_SCHEMA


class Changed(NamedTuple):
    """One value that a correction changes.

    `field` is the last name in `path`. What is added has no `before`.
    """

    path: str
    field: str
    before: Any
    after: Any


def fields_of(content: str) -> dict[str, Any] | None:
    """A text's fields. A day that repeats has a row for each meeting, as if they were listed."""
    fields = as_object(content)
    is_brief = fields and fields.get("schema") == FULL_BRIEF_SCHEMA
    if not (fields and is_brief and isinstance(brief := parsed_if_valid(content), FullBrief)):
        return fields
    days = [
        meeting.model_dump(exclude={"repeat"}) if number else row | {"date": meeting.date}
        for row, day in zip(fields["days"], brief.days, strict=True)
        for number, meeting in enumerate(day.meetings())
    ]
    return fields | {"days": days}


def values_at(value: Any, path: list[str]) -> list[Any]:
    """The values at a path in JSON.

    `*` is every value of an object. A list is entered by an item's id, or else as a whole.
    """
    if not path:
        return value if isinstance(value, list) else [value]
    step, *rest = path
    if isinstance(value, list):
        named = [item for item in value if isinstance(item, dict) and item.get("id") == step]
        inside, rest = (named, rest) if named else (value, rest if step == "*" else path)
    elif isinstance(value, dict):
        inside = list(value.values()) if step == "*" else [value.get(step)]
    else:
        return []
    return [found for item in inside for found in values_at(item, rest)]


def resource_kinds(fields: dict[str, Any]) -> list[Any]:
    """The kinds of resource that a text describes.

    A brief states the facts of its inline resources, and a simple one those of its room.
    """
    schema = fields.get("schema")
    if schema == RESOURCE_SCHEMA:
        return [fields.get("kind")]
    if schema == FULL_BRIEF_SCHEMA:
        return values_at(fields, ["resources", "*", "kind"])
    return ["room"] if schema == BRIEF_SCHEMA else []


def changes(old: Version, new: Version) -> Iterator[Changed]:
    """Every value that differs, however deep, and even inside something added or removed whole."""
    before, after = fields_of(old.content), fields_of(new.content)
    yield from _differences(before, after, ())
    if (before is None or after is None) and old.content != new.content:
        yield Changed("content", "content", old.content, new.content)
    was, now = (each.model_dump(include={"title", *TRAITS}) for each in (old, new))
    yield from (Changed(name, name, was[name], now[name]) for name in was if was[name] != now[name])


def _differences(
    before: Any, after: Any, path: tuple[str, ...], field: str = ""
) -> Iterator[Changed]:
    if before == after:
        return
    if isinstance(before, dict) or isinstance(after, dict):
        old, new = (each if isinstance(each, dict) else {} for each in (before, after))
        for name in old | new:
            yield from _differences(old.get(name), new.get(name), (*path, name), name)
        before, after = (None if isinstance(each, dict) else each for each in (before, after))
    if _is_nested(before) or _is_nested(after):
        lists = (each if isinstance(each, list) else [] for each in (before, after))
        for key, old, new in _paired(*lists):
            yield from _differences(old, new, (*path, key), field)
        before, after = (None if isinstance(each, list) else each for each in (before, after))
    if before != after:
        yield Changed(".".join(path), field, before, after)


def _is_nested(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict | list) for item in value)


def _paired(old: list[Any], new: list[Any]) -> Iterator[tuple[str, Any, Any]]:
    """Pair the items of two lists by id; or else by order, once those in both are set aside."""
    before, after = _by_id(old), _by_id(new)
    if before is not None and after is not None:
        yield from ((key, before.get(key), after.get(key)) for key in before | after)
        return
    was, now = ([json.dumps(item, sort_keys=True) for item in items] for items in (old, new))
    kept = set(was) & set(now)
    gone = (place for place, text in enumerate(was) if text not in kept)
    come = (place for place, text in enumerate(now) if text not in kept)
    for left, right in zip_longest(gone, come):
        pair = (None if left is None else old[left], None if right is None else new[right])
        yield str(left if right is None else right), *pair


def _by_id(items: list[Any]) -> dict[str, Any] | None:
    found = {i["id"]: i for i in items if isinstance(i, dict) and isinstance(i.get("id"), str)}
    return found if len(found) == len(items) else None
