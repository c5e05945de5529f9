"""Work out the content and SEQUENCE of each calendar event that an audience has, or ever had.

They come from the releases in the ledger, so no counter is kept that a restart could lose.
"""

from datetime import UTC, datetime
from typing import NamedTuple

from mnemo.describe import details
from mnemo.describe.document import PlanDocument, Session


class Shown(NamedTuple):
    """All that an event shows. Who else attends is left out, so a newcomer changes nothing."""

    start: datetime
    end: datetime
    summary: str
    location: str | None
    description: str
    url: str | None
    track: str | None
    cancelled: bool = False


class Revision(NamedTuple):
    sequence: int
    shown: Shown


def revisions(document: PlanDocument) -> dict[str, Revision]:
    """Give each session's latest revision, by lasting id and earliest first.

    A sequence counts the releases that changed what is shown.
    """
    known: dict[str, Revision] = {}
    for release in reversed(list(document.history())):
        hidden = _hidden_changes(release)
        gone = {id_: each.shown._replace(cancelled=True) for id_, each in known.items()}
        cancelled, running = (
            {session.lasting_id: _shown(release, session) for session in sessions}
            for sessions in (release.cancelled_sessions, release.sessions)
        )
        for id_, shown in (cancelled | gone | running).items():
            sequence, before = known.get(id_, (0, shown))
            known[id_] = Revision(sequence + max(shown != before, hidden), shown)
    return dict(sorted(known.items(), key=lambda item: item[1].shown.start))


def _hidden_changes(document: PlanDocument) -> int:
    """Count the most changes that an erasure can have hidden.

    Calendars ignore an event whose sequence falls.
    """
    earlier = document.previous
    number, before = (
        each.stamp.release if each and each.stamp else 0 for each in (document, earlier)
    )
    erased = max(0, number - before - 1)
    return erased + bool(earlier and (erased or earlier.has_erased_changes))


def _shown(document: PlanDocument, session: Session) -> Shown:
    trainers = ", ".join(sorted(trainer.name for trainer in session.trainers))
    lines: list[str | None] = [document.title, trainers and document.say("led_by", names=trainers)]
    lines += [session.description, session.url, session.meeting_link]
    # The calendar of the whole event gets passed on, so only a leader's own has their notes.
    lines += details.staff_lines(document, session) if document.audience else []
    lines += details.organiser_lines(document)
    place = (session.room and session.room.name, session.address or session.meeting_link)
    return Shown(
        start=session.start.astimezone(UTC),
        end=session.end.astimezone(UTC),
        summary=session.name,
        location=", ".join(filter(None, place)) or None,
        description="\n".join(filter(None, lines)),
        url=session.meeting_link or session.url,
        track=session.track,
        cancelled=session.cancelled,
    )
