"""What changed for a link's reader. Only their own sessions are compared, so no name can leak."""

from itertools import islice
from typing import Literal, NamedTuple

from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.sharing.addresses import print_mark

_RELEASES_SEARCHED = 20

Paper = Literal["right", "in_doubt", "wrong", "unknown"]


class Change(NamedTuple):
    kind: Literal["new", "changed", "cancelled", "removed"]
    session: Session
    before: Session | None = None


class News(NamedTuple):
    """The changes since an earlier release. `paper` judges a printed sheet, if one was named."""

    since: int | None = None
    changes: list[Change] = []
    paper: Paper | None = None


def news_for(document: PlanDocument, printed: str | None) -> News:
    """Compare with the printed release, or else with the last that differed for this reader."""
    if printed is None:
        return _latest_news(document)
    sheet = next((each for each in document.history() if print_mark(each) == printed), None)
    if sheet is None:
        return _latest_news(document)._replace(paper="unknown")
    changes = _changes(sheet, document)
    if changes or sheet.remarks != document.remarks:
        return News(sheet.number, changes, "wrong")
    is_in_doubt = any(session.id in document.in_doubt for session in document.sessions)
    return News(sheet.number, [], "in_doubt" if is_in_doubt else "right")


def _latest_news(document: PlanDocument) -> News:
    for earlier in islice(document.history(), 1, _RELEASES_SEARCHED + 1):
        if changes := _changes(earlier, document):
            return News(earlier.number, changes)
    return News()


def _changes(earlier: PlanDocument, document: PlanDocument) -> list[Change]:
    before = {session.lasting_id: session for session in earlier.sessions}
    cancelled = {slot.lasting_id for slot in document.plan.cancelled_sessions}
    found = []
    for session in document.sessions:
        was = before.pop(session.lasting_id, None)
        if was is None or _setting(was) != _setting(session):
            found.append(Change("changed" if was else "new", session, was))
    for id_, session in before.items():
        is_cancelled = document.plan.cancelled or id_ in cancelled
        found.append(Change("cancelled" if is_cancelled else "removed", session))
    return sorted(found, key=lambda change: change.session.minutes.start)


def _setting(session: Session) -> tuple[object, ...]:
    place = (session.room and session.room.name, session.address, session.meeting_link)
    return session.minutes, session.name, place, {each.name for each in session.trainers}
