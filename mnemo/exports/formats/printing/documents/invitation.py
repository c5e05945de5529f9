"""Invitations: a page for each participant, with the organiser, place, dates, hours and total."""

from collections.abc import Sequence
from dataclasses import replace

from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.exports.formats.printing.documents.attendees import (
    Attendee,
    attendees,
    leaders,
    letterhead,
    places,
    stated,
)
from mnemo.exports.formats.printing.sheets import Sheet, Table, hours
from mnemo.exports.formats.printing.tables import (
    course_tables,
    days_of,
    duration,
    period,
    table_of,
)

_MAX_ROWS = 14
_SHORT_PAUSE = 30


def sheets(document: PlanDocument) -> list[Sheet]:
    return [_invitation(document, each) for each in attendees(document)]


def _invitation(document: PlanDocument, attendee: Attendee) -> Sheet:
    say, (name, audience, view, sessions) = document.say, attendee
    links = dict.fromkeys(each.meeting_link for each in sessions if each.meeting_link)
    is_remote = view.participant in document.programme.facts.remote
    who = document.programme.facts.brief.organiser
    return Sheet(
        "invitation",
        say("invitation"),
        document.title,
        letterhead=letterhead(document),
        notes=[say("dear", name=name) if name else say("dear_all"), say("invited")],
        facts=stated(
            document,
            group="" if name else view.audience_name or "",
            dates=period(say, sessions),
            duration=duration(say, sessions),
            place="" if links and is_remote else places(view, sessions),
            online=" ".join(links),
            leaders=leaders(document, sessions),
            zone=view.timezone if links or view.timezone != document.plan.timezone else "",
        ),
        tables=_timetable(view, sessions),
        closing=[
            say("if_absent_tell", contact=who.contact) if who and who.contact else say("if_absent")
        ],
        label=name,
        reader=audience,
        timezone=view.timezone,
    )


def _timetable(view: PlanDocument, sessions: Sequence[Session]) -> list[Table]:
    """List the sessions or, where they are too many for a letter, each day's hours."""
    days, tables = days_of(sessions), course_tables(view, sessions, lambda _: "")
    if sum(len(each.rows) for each in tables) <= _MAX_ROWS:
        return [each._replace(caption="") for each in tables] if len(days) == 1 else tables
    lines = [
        {
            "date": view.say.short_date(day),
            "time": ", ".join(hours(view, each) for each in _stretches(own)),
            "duration": duration(view.say, own),
            "room": view.programme.listed(sorted({s.room.name for s in own if s.room})),
        }
        for day, own in days.items()
    ]
    return [table_of(lines)]


def _stretches(sessions: Sequence[Session]) -> list[Session]:
    """Join a day's sessions across its short pauses, which leaves a morning and an afternoon."""
    joined: list[Session] = []
    for each in [s for s in sessions if not s.is_break] or sessions:
        if not joined or each.minutes.start > joined[-1].minutes.stop + _SHORT_PAUSE:
            joined.append(each)
        elif each.minutes.stop > joined[-1].minutes.stop:
            joined[-1] = replace(joined[-1], end=each.end)
    return joined
