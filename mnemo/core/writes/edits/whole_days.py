"""Bare dates in a resource's `busy` and `exceptions`, stored as the times of those whole days."""

import re
from typing import Any

from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.patch import adds_or_removes

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_EDGES = {"start": "T00:00", "end": "T23:59"}
_LISTS = ("busy", "exceptions")


def with_whole_days(schema: object, fields: Any) -> Any:
    """Return content of that schema, or a patch of it, with a time for each bare date."""
    if not isinstance(fields, dict):
        return fields
    if schema == FULL_BRIEF_SCHEMA and isinstance(resources := fields.get("resources"), dict):
        timed = {key: with_whole_days(RESOURCE_SCHEMA, each) for key, each in resources.items()}
        return fields | {"resources": timed}
    if schema == RESOURCE_SCHEMA:
        return fields | {name: _edit(fields[name]) for name in _LISTS if name in fields}
    return fields


def _edit(edit: Any) -> Any:
    if adds_or_removes(edit):
        # What is removed may be named by its start alone.
        return {verb: _periods(items, ends=verb == "add") for verb, items in edit.items()}
    return _periods(edit, ends=True) if isinstance(edit, list) else edit


def _periods(items: Any, *, ends: bool) -> Any:
    if isinstance(items, list):
        return [_period(each, ends) for each in items]
    return _period(items, ends)


def _period(period: Any, ends: bool) -> Any:
    if _is_date(period):
        period = {"start": period, "end": period}
    if not isinstance(period, dict):
        return period
    if ends and _is_date(period.get("start")) and "end" not in period:
        period = period | {"end": period["start"]}
    bare = (edge for edge in _EDGES if _is_date(period.get(edge)))
    return period | {edge: period[edge] + _EDGES[edge] for edge in bare}


def _is_date(value: object) -> bool:
    return isinstance(value, str) and _DATE.fullmatch(value) is not None
