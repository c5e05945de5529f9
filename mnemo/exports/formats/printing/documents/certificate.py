"""Certificates of attendance. Mnemo knows the plan and not who came, so each is to be signed."""

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.documents.attendees import (
    Attendee,
    attendees,
    is_open,
    letterhead,
    places,
    stated,
)
from mnemo.exports.formats.printing.sheets import Sheet
from mnemo.exports.formats.printing.tables import duration, period

_TO_WRITE_ON = "." * 40


def sheets(document: PlanDocument) -> list[Sheet]:
    return [_certificate(document, each) for each in attendees(document)]


def _certificate(document: PlanDocument, attendee: Attendee) -> Sheet:
    say, sessions = document.say, [each for each in attendee.sessions if not each.is_break]
    # Which of the sessions open to anyone they went to is not known.
    is_known = not any(is_open(document, each) for each in sessions)
    titles = dict.fromkeys(s.title for s in sessions if is_known and s.title != document.title)
    return Sheet(
        "certificate",
        say("certificate"),
        attendee.name or _TO_WRITE_ON,
        letterhead=letterhead(document),
        notes=[say("certifies"), say("took_part"), document.title],
        facts=stated(
            document,
            dates=period(say, sessions),
            place=places(attendee.view, sessions),
            content=document.programme.listed(list(titles), 8),
            planned=duration(say, sessions),
            attended=_TO_WRITE_ON,
        ),
        signatures=[say("signed_at"), say("signed_by")],
        timezone=attendee.view.timezone,
    )
