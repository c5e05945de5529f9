"""Turning what a writer sends (whole content, a patch, a copy) into content that may be stored."""

import json
from functools import partial
from itertools import islice
from typing import Any

from mnemo.errors import InvalidInput
from mnemo.records.content import as_object, schema_of
from mnemo.records.facts import Facts
from mnemo.records.full_brief import FULL_BRIEF_SCHEMA, FullBrief
from mnemo.records.patch import Edit, apply_patch, edits_between
from mnemo.records.resource import Resource
from mnemo.records.schemas import is_part_of, names_a_schema, parse_structured
from mnemo.records.validation import Input, problem, quote, refusal, suggest
from mnemo.service.arguments import Content
from mnemo.service.linking import find_calendars, link, link_calendars
from mnemo.store import clock
from mnemo.store.log import Log
from mnemo.verify.chain import latest_version

MOST_EDITS = 50
_LONGEST_VALUE = 500
_MOST_BRACKETS = 32
_OF_ONE_RUN = ("delays", "cancelled")


class _Patched(Input):
    content: Content


def patched(old: str, patch: dict[str, Any] | None, *, as_copy: bool = False) -> str:
    fields = as_object(old)
    if fields is None:
        if patch is not None:
            raise InvalidInput(
                "patch applies to a JSON object, and this memory is text; send content."
            )
        return old
    is_full_brief = fields.get("schema") == FULL_BRIEF_SCHEMA
    if as_copy and is_full_brief:
        fields = {name: value for name, value in fields.items() if name not in _OF_ONE_RUN}
    if is_full_brief and patch:
        _require_known_keys(fields.get("resources"), patch.get("resources"))
    result = apply_patch(fields, patch or {})
    if is_full_brief:
        _follow_the_days(fields, result)
    return _Patched.parse({"content": result}).content


def check_content(log: Log, content: str, replacing: str | None = None) -> None:
    """Content that names one of Mnemo's schemas must be valid by it, links and keys included."""
    old_schema = schema_of(replacing or "")
    if is_part_of(old_schema, content):
        parse_structured(content, old_schema)  # refuses it, naming the fields that it would lose
        raise InvalidInput(
            f'schema is missing; expected "{old_schema}". To change a few fields, send a patch.'
        )
    parsed = parse_structured(content) if names_a_schema(content) else None
    find = partial(latest_version, log)
    if isinstance(parsed, Resource):
        find_calendars(parsed, find)
    if isinstance(parsed, FullBrief):
        link_calendars(link(parsed, find), find)
        if replacing and old_schema == FULL_BRIEF_SCHEMA:
            _keep_the_past(replacing, parsed)


def edits(old: str, new: str, most: int = MOST_EDITS) -> list[Edit]:
    """What a correction changed, if both versions are JSON objects."""
    before, after = as_object(old), as_object(new)
    if before is None or after is None:
        return []
    found = islice(edits_between(before, after), most)
    return [
        Edit(path=e.path[:200], before=_brief_form(e.before), after=_brief_form(e.after))
        for e in found
    ]


def _brief_form(value: object) -> object:
    """As text if it is long, or if it may be nested deeper than a client's parser goes."""
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _LONGEST_VALUE:
        return f"{text[:_LONGEST_VALUE]}…"
    return text if text.count("[") + text.count("{") > _MOST_BRACKETS else value


def _require_known_keys(resources: object, edits: object) -> None:
    """Part of a resource under a new key is a mistyped key, or a name, and not a newcomer."""
    if not (isinstance(resources, dict) and isinstance(edits, dict)):
        return
    for key, edit in edits.items():
        if key in resources or not isinstance(edit, dict) or edit.keys() & {"kind", "name"}:
            continue
        named = (k for k, r in resources.items() if isinstance(r, dict) and r.get("name") == key)
        hint = suggest(next(named, key), resources)
        expected = f"the key of a resource{hint}, or a new one with its kind and name"
        field = "patch.resources." + quote(key).strip('"')
        raise refusal([problem(field, edit, "unknown_key", expected)])


def _follow_the_days(old: dict[str, Any], new: dict[str, Any]) -> None:
    """When the days move, the rounds, pins and windows that were dated on them move too."""
    try:
        before, after = (sorted(day["date"] for day in each["days"]) for each in (old, new))
        windows = [activity.get("within") or {} for activity in new["activities"]]
        dated = [*(new.get("rounds") or []), *(new.get("pins") or []), *windows]
        in_ids = {part for pin in new.get("pins") or [] for part in pin["session"].split("/")}
        named = {each.get("date") for each in dated} | in_ids
        if len(before) != len(after) or named.isdisjoint(set(before) - set(after)):
            return
        moved = dict(zip(before, after, strict=True))
        for pin in new.get("pins") or []:
            pin["session"] = "/".join(moved.get(part, part) for part in pin["session"].split("/"))
        for each in dated:
            if each.get("date") in moved:
                each["date"] = moved[each["date"]]
    except (KeyError, TypeError, AttributeError):
        return  # validation will say what is wrong with it


def _keep_the_past(old: str, new: FullBrief) -> None:
    try:
        earlier = parse_structured(old)
    except InvalidInput:
        return
    dates = {day.date for day in new.days}
    if isinstance(earlier, FullBrief) and {day.date for day in earlier.days} != dates:
        ended = max(span.end for span in Facts(earlier, {}, None).hours.values())
        if ended <= clock.this_minute():
            message = (
                f"this event has ended ({max(day.date for day in earlier.days)}), so its dates "
                "cannot be moved. For another run, remember a copy_of it with the new days."
            )
            raise refusal([{"field": "days", "rule": "event_ended", "message": message}])
