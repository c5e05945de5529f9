"""JSON Merge Patch (RFC 7386), with two additions so that no edit drops a neighbour.

`activities` and `people` are addressed by id, a brief's `pins` by session and its `days` by date.
Any other list takes `{add, remove}`, as pins and days also do. In JSON that is not of Mnemo's
schemas, a value that is neither of these edits replaces the old one.
"""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any

from mnemo.common.content import as_object
from mnemo.common.validation import Record, input_error, problem, suggest
from mnemo.model import roster_edits
from mnemo.model.event.schemas import OWN_SCHEMAS
from mnemo.model.removals import without_loose_ends

MAX_EDITS = 50
_MAX_VALUE = 500
_MAX_BRACKETS = 32
_BY_ID = ("activities", "people")
_OWN_BY_ID = (("activities",), ("people",), ("roster", "people"))
# The lists of a brief that may be addressed by one field of their items.
_BY_FIELD: dict[tuple[str, ...], str] = {("pins",): "session", ("days",): "date"}
_HOURS = {"start", "end"}
_MAX_DEPTH = 32
_MAX_LIST_EDITS = 1000


class Edit(Record):
    path: str
    before: Any
    after: Any


def apply_patch(target: Any, patch: Any) -> Any:
    """A patched copy of `target`."""
    own = isinstance(target, dict) and target.get("schema") in OWN_SCHEMAS
    return _patched(target, patch, (), own)


def adds_or_removes(edit: object) -> bool:
    return isinstance(edit, dict) and bool(edit) and edit.keys() <= {"add", "remove"}


def edits_between(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    if path and path[-1] in _BY_ID and _has_ids(before) and _has_ids(after):
        before, after = ({item["id"]: item for item in items} for items in (before, after))
    if isinstance(before, dict) and isinstance(after, dict):
        for name in before | after:
            yield from edits_between(before.get(name), after.get(name), (*path, name))
    elif before != after:
        yield Edit(path=".".join(path), before=before, after=after)


def _patched(target: Any, patch: Any, path: tuple[str, ...], own: bool) -> Any:
    if len(path) > _MAX_DEPTH:
        raise _patch_error(path[:3], "…", f"at most {_MAX_DEPTH} levels of nesting")
    if _goes_by_id(target, patch, path, own):
        return _patch_by_id(target or [], patch, path, own)
    if not isinstance(patch, dict):
        return patch
    if own and path in _BY_FIELD and _has_keys(target or [], _BY_FIELD[path]):
        return _patch_by_field(target or [], patch, path)
    if _edits_a_list(target, patch, own):
        return _patch_list(target or [], patch, path, own)
    if own and isinstance(target, list):
        raise _patch_error(path, patch, "a whole list, or {add, remove}")
    if own and isinstance(target, str) and target.startswith("mem_") and "schema" not in patch:
        raise _patch_error(
            path, patch, f"a patch of the linked memory {target} itself, with correct"
        )
    merged = dict(target) if isinstance(target, dict) else {}
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = _patched(merged.get(name), value, (*path, name), own)
    return without_loose_ends(target, merged) if own and not path else merged


def _goes_by_id(target: Any, patch: Any, path: tuple[str, ...], own: bool) -> bool:
    if not path or path[-1] not in _BY_ID:
        return False
    if own:
        return path in _OWN_BY_ID and _has_ids(target or [])
    if not (target and _has_ids(target) and isinstance(patch, dict)):
        return False
    return all(edit is None or isinstance(edit, dict) for edit in patch.values())


def _edits_a_list(target: Any, patch: dict[str, Any], own: bool) -> bool:
    if not adds_or_removes(patch):
        return False
    starts_one = own or (isinstance(patch.get("add"), list) and not patch.get("remove"))
    return isinstance(target, list) or (target is None and starts_one)


def _has_ids(items: Any) -> bool:
    return _has_keys(items, "id")


def _has_keys(items: Any, field: str) -> bool:
    return isinstance(items, list) and all(
        isinstance(item, dict) and isinstance(item.get(field), str) for item in items
    )


def _patch_by_id(
    items: list[Any], patch: Any, path: tuple[str, ...], own: bool, field: str = "id"
) -> list[Any]:
    if _has_keys(patch, field):
        patch = {item[field]: item for item in patch}
    if not isinstance(patch, dict):
        raise _patch_error(path, patch, "an object of edits by id, with null to remove one")
    by_id = {item[field]: item for item in items}
    for key, edit in patch.items():
        # Removing or cancelling someone who is not there is a mistyped id, not a newcomer.
        # So is a new day without its hours.
        is_part_of_a_day = field == "date" and isinstance(edit, dict) and not edit.keys() >= _HOURS
        if key not in by_id and (is_part_of_a_day or edit in (None, {"status": "cancelled"})):
            expected = "an id that exists" if field == "id" else f"a {field} that is in the list"
            raise _patch_error((*path, key), edit, expected + suggest(key, by_id))
        if edit is None:
            del by_id[key]
        elif isinstance(edit, dict):
            by_id[key] = _patched(by_id.get(key, {field: key}), edit, (*path, key), own)
        else:
            raise _patch_error((*path, key), edit, "an object of fields, or null, under an id")
    return list(by_id.values())


def _patch_by_field(items: list[Any], patch: dict[str, Any], path: tuple[str, ...]) -> list[Any]:
    """Edit pins or days. A pin that is added for a session which has one is merged into it."""
    field = _BY_FIELD[path]
    if not adds_or_removes(patch):
        return _patch_by_id(items, patch, path, True, field)
    edited = _patch_list(items, patch, path, True)
    if field == "date" or not _has_keys(edited, field):
        return edited
    pins: dict[str, Any] = {}
    for pin in edited:
        pins[pin[field]] = pins.get(pin[field], {}) | pin
    return list(pins.values())


def _patch_list(
    items: list[Any], patch: dict[str, Any], path: tuple[str, ...], own: bool
) -> list[Any]:
    added, removed = (_listed(patch.get(verb)) for verb in ("add", "remove"))
    if len(added) + len(removed) > _MAX_LIST_EDITS:
        expected = f"at most {_MAX_LIST_EDITS:,} items to add or remove; send the whole list"
        raise _patch_error(path, "…", expected)
    if own and path[-1] in ("apart", "together"):
        added, removed = (roster_edits.as_listed(each, items) for each in (added, removed))
    elif own and path[-1] == "choices":
        items, added, removed = roster_edits.inside_tiers(items, added, removed)
    kept = _without(items, removed, (*path, "remove"))
    # Two equal delays are two delays; anything else is said once.
    said = set() if path[-1:] == ("delays",) else set(map(_hashable, kept))
    return kept + [item for item in added if _hashable(item) not in said]


def _without(items: list[Any], patterns: list[Any], path: tuple[str, ...]) -> list[Any]:
    """Remove the items that match `patterns`.

    An object can be named by some of its fields. Those named by the same go in one pass.
    """
    by_fields = defaultdict(list)
    for pattern in patterns:
        by_fields[tuple(pattern) if isinstance(pattern, dict) else ()].append(pattern)
    gone = set()
    for fields, alike in by_fields.items():
        places = defaultdict(list)
        for place, item in enumerate(items):
            places[_match_key(fields, item)].append(place)
        for key, pattern in {_match_key(fields, each): each for each in alike}.items():
            if key not in places:
                raise _patch_error(path, pattern, "an item that is in the list")
            gone.update(places[key])
    return [item for place, item in enumerate(items) if place not in gone]


def _match_key(fields: tuple[str, ...], item: Any) -> Hashable:
    is_part = fields and isinstance(item, dict)
    return _hashable({name: item.get(name) for name in fields} if is_part else item)


def _hashable(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((name, _hashable(item)) for name, item in value.items())
    return tuple(map(_hashable, value)) if isinstance(value, list) else value


def _listed(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _patch_error(path: tuple[str, ...], value: Any, expected: str) -> Exception:
    field = ".".join(("patch", *path)).encode("utf-8", "backslashreplace").decode()[:200]
    return input_error([problem(field, value, "patch", expected)])


def edits(old: str, new: str, most: int = MAX_EDITS) -> list[Edit]:
    """What a correction changed, if both versions are JSON objects."""
    before, after = as_object(old), as_object(new)
    if before is None or after is None:
        return []
    found = islice(edits_between(before, after), most)
    return [
        Edit(path=e.path[:200], before=_for_display(e.before), after=_for_display(e.after))
        for e in found
    ]


def _for_display(value: object) -> object:
    """Return a value for display: as text if long, or nested too deep for a client's parser."""
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _MAX_VALUE:
        return f"{text[:_MAX_VALUE]}…"
    return text if text.count("[") + text.count("{") > _MAX_BRACKETS else value
