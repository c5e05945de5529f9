"""A plan's sessions as the rows of a spreadsheet."""

from datetime import date, time

from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session

Value = str | int | date | time | None
COLUMNS = ("date", "start", "end", "session", "group", "round", "room", "trainers", "equipment")


def session_row(document: PlanDocument, session: Session) -> list[Value]:
    """A value for each of `COLUMNS`."""
    return [
        session.start.date(),
        session.start.time(),
        session.end.time(),
        session.title,
        # In words, since a spreadsheet would read the class 3E2 as the number 300.
        session.group and document.say("group_named", group=session.group),
        session.round,
        session.room and session.room.name,
        ", ".join(each.name for each in session.trainers),
        ", ".join(each.name for each in session.equipment),
    ]


def detail_columns(document: PlanDocument) -> dict[str, list[Value]]:
    """The further columns that have something in them, with a value for each listed session."""
    sessions = document.listed_sessions
    columns: dict[str, list[Value]] = {
        "track": [each.track for each in sessions],
        "description": [each.description for each in sessions],
        "link": [each.url for each in sessions],
        "address": [", ".join(filter(None, (s.address, s.meeting_link))) for s in sessions],
        "notes": [each.notes for each in sessions],
        "materials": [", ".join(each.materials) for each in sessions],
    }
    return {name: values for name, values in columns.items() if any(values)}


def stamp_fields(document: PlanDocument) -> dict[str, Value]:
    say, stamp = document.say, document.stamp
    return {
        say("zone"): document.timezone,
        say("release"): stamp.release if stamp else say("draft_mark"),
        say("decision"): stamp.decision_id if stamp else None,
        say("checked_at"): stamp.checked_at if stamp else None,
    }
