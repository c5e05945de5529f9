"""JSON Merge Patch (RFC 7386), with two additions so that no edit drops a neighbour.

`activities` and `people` are addressed by id, and any other list takes `{add, remove}`.
"""

from collections.abc import Iterator
from typing import Any

from mnemo.records.validation import Record, problem, refusal, suggest

_BY_ID = ("activities", "people")
_DEEPEST = 32


class Edit(Record):
    path: str
    before: Any
    after: Any


def apply_patch(target: Any, patch: Any, path: tuple[str, ...] = ()) -> Any:
    """A patched copy of `target`."""
    if len(path) > _DEEPEST:
        raise _refused(path[:3], "…", f"at most {_DEEPEST} levels of nesting")
    if path and path[-1] in _BY_ID and path[-2:-1] != ("resources",) and _has_ids(target or []):
        return _patch_by_id(target or [], patch, path)
    if not isinstance(patch, dict):
        return patch
    is_list_edit = bool(patch) and patch.keys() <= {"add", "remove"}
    if isinstance(target, list) or (target is None and is_list_edit):
        if not is_list_edit:
            raise _refused(path, patch, "a whole list, or {add, remove}")
        return _patch_list(target or [], patch, path)
    if isinstance(target, str) and target.startswith("mem_") and "schema" not in patch:
        raise _refused(path, patch, f"a patch of the linked memory {target} itself, with correct")
    merged = dict(target) if isinstance(target, dict) else {}
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = apply_patch(merged.get(name), value, (*path, name))
    return merged


def edits_between(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    if path and path[-1] in _BY_ID and _has_ids(before) and _has_ids(after):
        before, after = ({item["id"]: item for item in items} for items in (before, after))
    if isinstance(before, dict) and isinstance(after, dict):
        for name in before | after:
            yield from edits_between(before.get(name), after.get(name), (*path, name))
    elif before != after:
        yield Edit(path=".".join(path), before=before, after=after)


def _has_ids(items: Any) -> bool:
    return isinstance(items, list) and all(
        isinstance(item, dict) and isinstance(item.get("id"), str) for item in items
    )


def _patch_by_id(items: list[Any], patch: Any, path: tuple[str, ...]) -> list[Any]:
    if _has_ids(patch):
        patch = {item["id"]: item for item in patch}
    if not isinstance(patch, dict):
        raise _refused(path, patch, "an object of edits by id, with null to remove one")
    by_id = {item["id"]: item for item in items}
    for key, edit in patch.items():
        # Removing or cancelling someone who is not there is a mistyped id, not a newcomer.
        if edit in (None, {"status": "cancelled"}) and key not in by_id:
            raise _refused((*path, key), edit, f"an id that exists{suggest(key, by_id)}")
        if edit is None:
            del by_id[key]
        elif isinstance(edit, dict):
            by_id[key] = apply_patch(by_id.get(key, {"id": key}), edit, (*path, key))
        else:
            raise _refused((*path, key), edit, "an object of fields, or null, under an id")
    return list(by_id.values())


def _patch_list(items: list[Any], patch: dict[str, Any], path: tuple[str, ...]) -> list[Any]:
    added, removed = (_listed(patch.get(verb)) for verb in ("add", "remove"))
    if len(added) + len(removed) > 1000:
        raise _refused(path, "…", "at most 1,000 items to add or remove; send the whole list")
    kept = list(items)
    for unwanted in removed:
        if not any(_matches(item, unwanted) for item in items):
            raise _refused((*path, "remove"), unwanted, "an item that is in the list")
        kept = [item for item in kept if not _matches(item, unwanted)]
    # Two equal delays are two delays; anything else is said once.
    return kept + [item for item in added if item not in kept or path[-1:] == ("delays",)]


def _listed(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _matches(item: Any, pattern: Any) -> bool:
    """An object can be named by some of its fields."""
    if isinstance(item, dict) and isinstance(pattern, dict) and pattern:
        return all(item.get(name) == value for name, value in pattern.items())
    return bool(item == pattern)


def _refused(path: tuple[str, ...], value: Any, expected: str) -> Exception:
    field = ".".join(("patch", *path)).encode("utf-8", "backslashreplace").decode()[:200]
    return refusal([problem(field, value, "patch", expected)])
