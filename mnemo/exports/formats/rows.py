"""A plan's sessions as the rows of a spreadsheet."""

from datetime import date, time

from mnemo.describe.document import PlanDocument, Session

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


def stamp_fields(document: PlanDocument) -> dict[str, Value]:
    say, stamp = document.say, document.stamp
    return {
        say("zone"): document.timezone,
        say("release"): stamp.release if stamp else say("draft_mark"),
        say("decision"): stamp.decision_id if stamp else None,
        say("checked_at"): stamp.checked_at if stamp else None,
    }
