"""Attendance sheets, which participants and trainers sign for each half-day."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import pairwise
from zoneinfo import ZoneInfo

from mnemo.common.grouping import grouped
from mnemo.common.text import alphabetical
from mnemo.describe import details
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.errors import InvalidInput
from mnemo.exports.formats.printing.documents.attendees import (
    is_open,
    places,
    stated,
    with_open_sessions,
)
from mnemo.exports.formats.printing.pack import lines_to_sign
from mnemo.exports.formats.printing.sheets import Row, Sheet, Table, joined
from mnemo.exports.formats.printing.tables import days_of, duration, length

Seats = tuple[str, ...]


def sheets(document: PlanDocument) -> list[Sheet]:
    is_a_group = split_audience(document.audience).kind == "group"
    theirs = with_open_sessions(document) if is_a_group else document.sessions
    found = [
        _sheet(document, day, group, seats, own)
        for day, sessions in days_of(s for s in theirs if not s.is_break).items()
        for (group, seats, _), own in _cohorts(document, sessions).items()
    ]
    if not found:
        raise InvalidInput(
            "no session of this audience has people to sign; for one that is open to anyone, give "
            "session:ID as the audience."
        )
    return found


def _cohorts(
    document: PlanDocument, sessions: Sequence[Session]
) -> dict[tuple[str | None, Seats, str | None], list[Session]]:
    """Gather a day's sessions by who sits in them.

    On a day when groups part, each has one sheet, which also covers what they do together. A chosen
    activity has its own, which its leader holds.
    """
    kind, key = split_audience(document.audience)
    seated = {slot.id: slot.people for slot in document.plan.sessions}
    groups = {name: set(ids) for name, ids in document.plan.groups.items()}
    parted = {each.group for each in sessions if each.group}

    def cohorts(session: Session) -> Iterator[tuple[str | None, Seats, str | None]]:
        own, people = session.id if session.round else None, seated[session.id]
        if kind in ("", "group") and is_open(document, session):
            people = tuple(document.plan.placed)
        names: Sequence[str | None] = [session.group]
        if kind == "group":
            names = [key]
        elif not (session.group or own) and len(parted) == len(groups):
            names = list(groups)
        for name in names:
            seats = tuple(
                sorted(id_ for id_ in people if name is None or id_ in groups.get(name, ()))
            )
            if seats or kind == "session":
                yield name if len(groups) > 1 else None, seats, own

    return grouped(sessions, cohorts)


def _sheet(
    document: PlanDocument, day: str, group: str | None, seats: Seats, sessions: Sequence[Session]
) -> Sheet:
    say, halves = document.say, _half_days(document, sessions)
    headings = {
        half: joined(say(f"column_{half}"), _hours(document, minutes))
        for half, minutes in halves.items()
    }
    names = [document.on_a_roll(document.named(id_)) for id_ in document.visible(seats)]
    rows = lines_to_sign(names, len(seats) or sessions[0].size, len(halves))
    leads = grouped(sessions, lambda each: each.trainers)
    leaders = [
        Row(("", who.name, *("" if _meets(leads[who], each) else "–" for each in halves.values())))
        for who in sorted(leads, key=lambda who: alphabetical(who.name))
    ]
    columns = ("number", "name", *halves)
    titles = dict.fromkeys(each.title for each in sessions if each.title != document.title)
    return Sheet(
        "attendance",
        say("attendance"),
        joined(document.title, group and say("group_named", group=group)),
        facts=stated(
            document,
            organiser=details.organiser(document) or "",
            date=say.date(day),
            duration=duration(say, sessions),
            place=places(document, sessions),
            content=document.programme.listed(list(titles), 12),
        ),
        tables=[
            Table(columns, rows, headings={**headings, "name": say("column_who")}),
            Table(
                columns,
                leaders or [Row(("",) * len(columns))],
                headings={**headings, "number": "", "name": say("column_trainer")},
            ),
        ],
        label=joined(say.date(day), group, sessions[0].name if sessions[0].round else None),
        reader=f"group:{group}" if group else None,
    )


def _half_days(document: PlanDocument, sessions: Sequence[Session]) -> dict[str, list[int]]:
    """Split the minutes taught at the longest pause around midday, or at 13:00 if there is none."""
    minutes = sorted({minute for each in sessions for minute in each.minutes})
    day, zone = sessions[0].start.date(), ZoneInfo(document.timezone)
    early, noon, one, late = (
        int(datetime.combine(day, time.fromisoformat(clock), zone).timestamp()) // 60
        for clock in ("11:30", "12:00", "13:00", "14:00")
    )
    pauses = [(b - a, b) for a, b in pairwise(minutes) if b - a > 1 and early <= b and a < late]
    if minutes[0] >= noon:
        cut = minutes[0]
    elif minutes[-1] < late and max(pauses, default=(0, 0))[0] <= 30:
        cut = late
    else:
        cut = max(pauses, default=(0, one))[1]
    halves = {
        "morning": [each for each in minutes if each < cut],
        "afternoon": [each for each in minutes if each >= cut],
    }
    return {half: own for half, own in halves.items() if own}


def _hours(document: PlanDocument, minutes: Sequence[int]) -> str:
    start, end = document.zoned(minutes[0]), document.zoned(minutes[-1] + 1)
    return f"{start:%H:%M}–{end:%H:%M} ({length(document.say, len(minutes))})"


def _meets(sessions: Sequence[Session], minutes: Sequence[int]) -> bool:
    return any(s.minutes.start <= minutes[-1] and minutes[0] < s.minutes.stop for s in sessions)
