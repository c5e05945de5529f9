"""Turning what a writer sends (whole content, a patch, a copy) into content that may be stored."""

import json
from functools import partial
from typing import Any

from mnemo import clock
from mnemo.common.content import as_object, parse_object, schema_of
from mnemo.common.validation import Input, input_error, problem, quote, suggest
from mnemo.core.arguments import Content
from mnemo.core.queries.links import (
    find_calendars,
    link,
    link_calendars,
    parsed_if_valid,
    require_handouts,
)
from mnemo.core.writes.edits.move_dates import moved_by_content, moved_by_patch
from mnemo.core.writes.edits.series import with_meetings_detached
from mnemo.core.writes.edits.whole_days import with_whole_days
from mnemo.errors import InvalidInput
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA, FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.references import strangers_pinned
from mnemo.model.event.resource import RESOURCE_SCHEMA, Resource
from mnemo.model.event.schemas import BRIEF_SCHEMAS, is_part_of, names_a_schema, parse_structured
from mnemo.model.event.years import require_full_years
from mnemo.model.patch import apply_patch
from mnemo.store.log import Log
from mnemo.verify.chain import latest_version

_OF_ONE_RUN = ("delays", "cancelled")
_NAMED_BY = dict.fromkeys(BRIEF_SCHEMAS, "title") | {RESOURCE_SCHEMA: "name"}


class _Patched(Input):
    content: Content


def copy(old: str, content: str | None, patch: dict[str, Any] | None) -> str:
    """The content of a copy. An event's copy is another run: it has no delays or cancellation."""
    if content is None:
        return _for_its_roster(old, patched(_for_another_run(old), patch))
    return _for_its_roster(old, _for_another_run(rewritten(old, content)))


def patched(old: str, patch: dict[str, Any] | None) -> str:
    fields = as_object(old)
    if fields is None:
        if patch is not None:
            raise InvalidInput(
                "patch applies to a JSON object, and this memory is text; send content."
            )
        return old
    patch = with_whole_days(fields.get("schema"), patch)
    is_full_brief = fields.get("schema") == FULL_BRIEF_SCHEMA
    if is_full_brief and patch:
        _require_known_keys(fields.get("resources"), patch.get("resources"))
        fields = with_meetings_detached(fields, patch)
    result = (moved_by_patch if is_full_brief else apply_patch)(fields, patch or {})
    return _Patched.parse({"content": result}).content


def written(content: str) -> str:
    """New content, as it was sent unless a resource in it has a bare date for a time."""
    fields = as_object(content) or {}
    if with_whole_days(schema := fields.get("schema"), fields) == fields:
        return content
    timed = with_whole_days(schema, parse_object(content, "the content"))
    return _Patched.parse({"content": timed}).content


def rewritten(old: str, new: str) -> str:
    """Whole content, as `written` has it unless it moves the days of an event."""
    new = written(new)
    if not schema_of(old) == FULL_BRIEF_SCHEMA == schema_of(new):
        return new
    fields = parse_object(new, "the content")
    moved = moved_by_content(as_object(old) or {}, fields)
    return new if moved == fields else _Patched.parse({"content": moved}).content


def title_after(title: str, old: str, new: str) -> str:
    """A memory's title once its content changes. If it was the content's own name, it follows."""
    return (_own_name(new) or title) if _own_name(old) == title else title


def check_content(log: Log, content: str, replacing: str | None = None) -> None:
    """Validate content that names one of Mnemo's schemas, with its links and keys."""
    old_schema = schema_of(replacing or "")
    if is_part_of(old_schema, content):
        parse_structured(content, old_schema)  # refuses it, naming the fields that it would lose
        raise InvalidInput(
            f'schema is missing; expected "{old_schema}". To change a few fields, send a patch.'
        )
    parsed = parse_structured(content) if names_a_schema(content) else None
    require_full_years(parsed)
    find = partial(latest_version, log)
    if isinstance(parsed, Resource):
        find_calendars(parsed, find)
    if isinstance(parsed, FullBrief):
        facts = link_calendars(link(parsed, find), find).facts
        _refuse_pinning_strangers(facts, replacing)
        # One that has gone since it was added must not stand in the way of another change.
        require_handouts(
            parsed, find, [id_ for id_ in parsed.handouts() if id_ in (replacing or "")]
        )
        if replacing and old_schema == FULL_BRIEF_SCHEMA:
            _refuse_moving_an_ended_event(replacing, parsed)


def _refuse_pinning_strangers(facts: Facts, replacing: str | None) -> None:
    if any(pin.people for pin in facts.brief.pins):
        earlier = parsed_if_valid(replacing or "")
        if problems := strangers_pinned(facts, earlier if isinstance(earlier, FullBrief) else None):
            raise input_error(problems, "the brief is not valid: ")


def _own_name(content: str) -> str | None:
    """The title of a brief, or the name of a resource."""
    field = _NAMED_BY.get(schema_of(content) or "")
    name = (as_object(content) or {}).get(field) if field else None
    return name.strip() if isinstance(name, str) else None


def _for_another_run(content: str) -> str:
    fields = as_object(content) or {}
    if fields.get("schema") != FULL_BRIEF_SCHEMA:
        return content
    kept = _without(fields, *_OF_ONE_RUN)
    for name in ("activities", "pins"):
        if isinstance(items := kept.get(name), list):
            kept[name] = [_without(each, "cancelled") for each in items]
    return content if kept == fields else json.dumps(kept, ensure_ascii=False)


def _for_its_roster(old: str, new: str) -> str:
    """Take the old roster's people out of a copy's pins: in another, their ids are others'."""
    before, after = as_object(old) or {}, as_object(new) or {}
    pins, old_pins = after.get("pins"), before.get("pins")
    is_other = isinstance(after.get("roster"), str) and after["roster"] != before.get("roster")
    if not (is_other and isinstance(pins, list) and isinstance(old_pins, list)):
        return new
    inherited = [pin.get("people") for pin in old_pins if isinstance(pin, dict)]
    kept = [
        _without(pin, "people") if isinstance(pin, dict) and pin.get("people") in inherited else pin
        for pin in pins
    ]
    return new if kept == pins else json.dumps(after | {"pins": kept}, ensure_ascii=False)


def _without(fields: Any, *names: str) -> Any:
    if not isinstance(fields, dict):
        return fields
    return {name: value for name, value in fields.items() if name not in names}


def _require_known_keys(resources: object, edits: object) -> None:
    """Refuse part of a resource under a new key: that is a mistyped key, or a name."""
    if not (isinstance(resources, dict) and isinstance(edits, dict)):
        return
    for key, edit in edits.items():
        if key in resources or not isinstance(edit, dict) or edit.keys() & {"kind", "name"}:
            continue
        named = (k for k, r in resources.items() if isinstance(r, dict) and r.get("name") == key)
        hint = suggest(next(named, key), resources)
        expected = f"the key of a resource{hint}, or a new one with its kind and name"
        field = "patch.resources." + quote(key).strip('"')
        raise input_error([problem(field, edit, "unknown_key", expected)])


def _refuse_moving_an_ended_event(old: str, new: FullBrief) -> None:
    try:
        earlier = parse_structured(old)
    except InvalidInput:
        return
    hours = Facts(earlier, {}, None).hours if isinstance(earlier, FullBrief) else {}
    has_ended = hours and max(span.end for span in hours.values()) <= clock.this_minute()
    if has_ended and hours.keys() != {day.date for day in new.meetings()}:
        message = (
            f"this event has ended ({max(hours)}), so its dates cannot be moved. For another run, "
            "remember a copy_of it with the new days."
        )
        raise input_error([{"field": "days", "rule": "event_ended", "message": message}])
