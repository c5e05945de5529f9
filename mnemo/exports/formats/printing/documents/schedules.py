"""Personal schedules: one person's page, or everyone's slips to cut out."""

from collections.abc import Sequence
from dataclasses import replace

from mnemo.describe import details
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.errors import LimitExceeded
from mnemo.exports.formats.printing import pack
from mnemo.exports.formats.printing.sheets import Sheet, Table
from mnemo.exports.formats.printing.tables import course_tables


def sheets(document: PlanDocument) -> list[Sheet]:
    def tables(view: PlanDocument, sessions: Sequence[Session]) -> list[Table]:
        return course_tables(view, sessions, view.mark)

    if split_audience(document.audience).kind in ("", "group"):
        if sum(len(session.people) for session in document.sessions) > pack.MAX_SEATS:
            raise LimitExceeded(
                f"the schedules would have over {pack.MAX_SEATS:,} lines; give a group or a person "
                "as the audience."
            )
        if slips := list(pack.slips(document, tables)):
            return slips
    own, about = tables(document, document.listed_sessions), details.for_participants(document)
    return [replace(pack.own_schedule(document), kind="programme", tables=own, details=about)]
