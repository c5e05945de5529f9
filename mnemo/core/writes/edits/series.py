"""Editing one meeting of a day that repeats: it leaves its series, and becomes a day of its own."""

from typing import Any

from pydantic import ValidationError

from mnemo.model.event.days import EventDay

Fields = dict[str, Any]


def with_meetings_detached(brief: Fields, patch: Fields) -> Fields:
    """Give a row of `days` to each later meeting that a patch names by its date."""
    edits, days = patch.get("days"), brief.get("days")
    if not (isinstance(edits, dict) and isinstance(days, list)):
        return brief
    rows, detached = [], []
    for row in days:
        named = [day for day in _later_meetings(row) if day in edits]
        rows.append(_without(row, named) if named else row)
        detached += [{"date": day, "start": row["start"], "end": row["end"]} for day in named]
    return brief | {"days": rows + detached}


def _later_meetings(row: object) -> list[str]:
    try:
        day = EventDay.model_validate(row)
    except ValidationError:
        return []
    return [each.date for each in day.meetings() if each.date != day.date]


def _without(row: Fields, dates: list[str]) -> Fields:
    repeat = row["repeat"] | {"skip": [*(row["repeat"].get("skip") or ()), *dates]}
    if repeat.get("count"):
        repeat["count"] -= len(dates)
    return row | {"repeat": repeat}
