"""The programme: what happens, when and where. It names no participant, and has no staff note."""

from dataclasses import replace

from mnemo.describe import details
from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing import pack
from mnemo.exports.formats.printing.sheets import Sheet, joined
from mnemo.exports.formats.printing.tables import course_tables, days_of, period

# Beyond a week, a page for each day is no longer a programme that anyone reads.
_MAX_DAYS_AS_GRIDS = 7


def sheets(document: PlanDocument) -> list[Sheet]:
    say, sessions = document.say, document.listed_sessions
    about = details.for_participants(document)
    if len(days_of(sessions)) <= _MAX_DAYS_AS_GRIDS:
        days = list(pack.timetables(document))
        if any(each.grids for each in days):
            more = [Sheet("details", say("details"), details=about)] if about else []
            return [*(replace(each, kind="programme") for each in days), *more]
    is_one_day = len(days_of(sessions)) == 1
    tables = course_tables(document, sessions, document.mark)
    return [
        Sheet(
            "programme",
            document.title,
            joined(document.audience_name, period(say, sessions) if sessions else None),
            notes=[*document.remarks, *pack.under_the_title(document)],
            tables=[each._replace(caption="") for each in tables] if is_one_day else tables,
            details=about,
        )
    ]
