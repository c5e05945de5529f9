"""Work out the content and SEQUENCE of each calendar event that an audience has, or ever had.

They come from the releases in the ledger, so no counter is kept that a restart could lose.
"""

from collections.abc import Hashable
from datetime import UTC, datetime
from itertools import islice
from typing import NamedTuple

from mnemo.common.cache import Bounded
from mnemo.describe import details
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session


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


# The revisions as of an earlier release, so that the next export need not read all those before.
_as_of = Bounded[Hashable, dict[str, Revision]](size=2000)


def revisions(document: PlanDocument) -> dict[str, Revision]:
    """Give each session's latest revision, by lasting id and earliest first.

    A sequence counts the releases that changed what is shown.
    """
    known = _after(document, _before(document))
    return dict(sorted(known.items(), key=lambda item: item[1].shown.start))


def _before(document: PlanDocument) -> dict[str, Revision]:
    unread, known = [], None
    for release in islice(document.history(), 1, None):
        if (known := _as_of.get(_key(release))) is not None:
            break
        unread.append(release)
    known = known or {}
    for release in reversed(unread):
        known = _after(release, known)
    if unread and all(release.erased_so_far is not None for release in unread):
        _as_of[_key(unread[0])] = known
    return known


def _key(release: PlanDocument) -> Hashable:
    """All that decides what a release and those before it show."""
    reader = release.audience, release.reader_zone, release.is_live, release.say.language
    return release.stamp and release.stamp.decision_id, release.erased_so_far, reader


def _after(release: PlanDocument, earlier: dict[str, Revision]) -> dict[str, Revision]:
    known, hidden = dict(earlier), _hidden_changes(release)
    gone = {id_: each.shown._replace(cancelled=True) for id_, each in known.items()}
    cancelled, running = (
        {session.lasting_id: _shown(release, session) for session in sessions}
        for sessions in (release.cancelled_sessions, release.sessions)
    )
    for id_, shown in (cancelled | gone | running).items():
        sequence, before = known.get(id_, (0, shown))
        known[id_] = Revision(sequence + max(shown != before, hidden), shown)
    return known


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
