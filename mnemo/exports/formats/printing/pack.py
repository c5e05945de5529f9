"""Which sheets an audience gets, and what is written on each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from mnemo.common.grouping import grouped
from mnemo.common.text import alphabetical
from mnemo.describe import details
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Named, Session
from mnemo.exports.formats.printing.grid import grids_of
from mnemo.exports.formats.printing.sheets import Row, Sheet, Table, hours, joined
from mnemo.exports.formats.printing.tables import by_day, days_of, session_table

# Lines of sign-in sheets and personal schedules. A file with more would not get printed.
MAX_SEATS = 15_000
_BLANK_LINES, _MAX_BLANK_LINES = 20, 500


def sheets_for(document: PlanDocument) -> list[Sheet]:
    kind = split_audience(document.audience).kind
    if kind == "waiting_list":
        return [_waiting_list(document)]
    if kind == "room" and document.listed_sessions:
        return list(door_signs(document))
    if kind == "session" and document.sessions:
        return [replace(sheet, changes=document.changes) for sheet in _sign_in_sheets(document)]
    if kind in ("", "group") and document.sessions:
        return _whole_pack(document)
    signed = () if document.participant or document.is_public else _sign_in_sheets(document)
    return [own_schedule(document), *_details(document), *signed]


def own_schedule(document: PlanDocument) -> Sheet:
    return Sheet(
        "timetable",
        document.audience_name or document.title,
        document.title if document.audience_name else "",
        notes=[*document.remarks, *under_the_title(document)],
        tables=by_day(document, document.listed_sessions),
        changes=document.changes,
    )


def _whole_pack(document: PlanDocument) -> list[Sheet]:
    sheets = [*timetables(document), *_details(document)]
    if document.baseline:
        sheets.append(changes(document))
    if document.due_checks:
        sheets.append(Sheet("due", document.say("due"), notes=document.due_checks))
    if document.waiting:
        sheets.append(_waiting_list(document))
    if document.audience is None:
        sheets += door_signs(document)
    if sum(len(session.people) for session in document.sessions) <= MAX_SEATS:
        sign_in = list(_sign_in_sheets(document))
        if sum(len(sheet.tables[0].rows) for sheet in sign_in) <= MAX_SEATS:
            return [*sheets, *sign_in, *slips(document, by_day)]
    first = replace(sheets[0], notes=[*sheets[0].notes, document.say("too_many_sheets")])
    return [first, *sheets[1:]]


def timetables(document: PlanDocument) -> Iterator[Sheet]:
    for day, sessions in days_of(document.listed_sessions).items():
        yield Sheet(
            "timetable",
            document.title,
            joined(document.audience_name, document.say.date(day)),
            notes=[*(() if document.has_names else document.remarks), *under_the_title(document)],
            tables=[session_table(document, sessions, with_size=document.audience is None)],
            grids=grids_of(document, sessions),
        )


def under_the_title(document: PlanDocument) -> list[str]:
    return [
        *details.organiser_lines(document),
        *details.zone_lines(document),
        *details.cancelled_without_a_time(document),
    ]


def _details(document: PlanDocument) -> Iterator[Sheet]:
    """What is for staff has a sheet of its own, so that every other can be handed out."""
    if public := details.for_participants(document):
        yield Sheet("details", document.say("details"), details=public)
    if internal := details.for_staff(document):
        yield Sheet("for_staff", document.say("for_staff"), details=internal)


def changes(document: PlanDocument) -> Sheet:
    say, baseline = document.say, document.baseline
    assert baseline is not None
    told = [Row((who, line)) for who, line in document.personal_notices]
    return Sheet(
        "changes",
        say("changes"),
        say("since_release", release=baseline.number),
        notes=document.changes or [say("nothing_changed")],
        tables=[Table(("who", "what"), told)] if told else [],
    )


def _waiting_list(document: PlanDocument) -> Sheet:
    rows = [Row((str(place), person.name)) for place, person in document.waiting]
    tables = [Table(("number", "name"), rows)] if rows else []
    return Sheet("waiting", document.say("waiting"), notes=document.remarks, tables=tables)


def door_signs(document: PlanDocument) -> Iterator[Sheet]:
    rooms = grouped(document.listed_sessions, lambda each: [each.room] if each.room else [])
    for room, own in sorted(rooms.items(), key=lambda item: alphabetical(item[0].name)):
        for day, sessions in days_of(own).items():
            yield Sheet(
                "door",
                room.name,
                document.say.date(day),
                tables=[session_table(document, sessions, with_room=False)],
                changes=document.changes if document.audience else (),
                reader=f"room:{room.id}",
            )


def _sign_in_sheets(document: PlanDocument) -> Iterator[Sheet]:
    """Make the sign-in sheets. People who stay together in a room sign once each half-day."""
    kind, key = split_audience(document.audience)
    seated = {slot.id: slot.people for slot in document.plan.sessions}
    wanted = [
        each
        for each in document.sessions
        if kind == "session"
        or (seated[each.id] and not each.is_break and (kind != "group" or each.group == key))
    ]
    together = grouped(wanted, lambda each: [(each.day, each.room, seated[each.id])])
    for sessions in together.values():
        yield _sign_in_sheet(document, sessions)


def _sign_in_sheet(document: PlanDocument, sessions: Sequence[Session]) -> Sheet:
    say, first = document.say, sessions[0]
    is_all_day = len({each.start.isoformat() < f"{each.day}T12" for each in sessions}) == 2
    signatures = ("morning", "afternoon") if is_all_day else ("signature",)
    rows = lines_to_sign(list(map(document.on_a_roll, first.people)), first.size, len(signatures))
    group = next((each.group for each in sessions if each.group), None)
    event = joined(document.title, group and say("group_named", group=group))
    led_by = dict.fromkeys(each.name for session in sessions for each in session.trainers)
    return Sheet(
        "sign_in",
        ", ".join(each.name for each in sessions) if len(sessions) <= 3 else event,
        joined(
            say.date(first.day),
            hours(document, replace(first, end=sessions[-1].end)),
            first.room and first.room.name,
            document.programme.listed(list(led_by), 8),
        ),
        notes=details.organiser_lines(document),
        tables=[Table(("number", "name", *signatures), rows)],
    )


def lines_to_sign(names: Sequence[str], size: int, signatures: int) -> list[Row]:
    """A numbered line for each name or, with a head count, for each of `size` people."""
    names = sorted(names, key=alphabetical) or [""] * min(size or _BLANK_LINES, _MAX_BLANK_LINES)
    return [Row((str(n), name, *[""] * signatures)) for n, name in enumerate(names, start=1)]


def slips(
    document: PlanDocument, tables: Callable[[PlanDocument, Sequence[Session]], list[Table]]
) -> Iterator[Sheet]:
    """A slip for each trainer, and for each participant, or each group if they have no names."""
    say, plan, facts = document.say, document.plan, document.programme.facts

    @cache
    def in_zone(zone: str | None) -> tuple[PlanDocument, dict[Named, list[Session]]]:
        view = document if zone == document.reader_zone else replace(document, reader_zone=zone)
        return view, grouped(view.listed_sessions, lambda each: each.people)

    if document.audience is None and not document.simple:
        leads = grouped(document.listed_sessions, lambda each: each.trainers)
        for trainer in sorted(leads, key=lambda each: alphabetical(each.name)):
            leader, own = document.programme.audience_of(trainer.id), leads[trainer]
            yield Sheet(
                "schedule",
                trainer.name,
                notes=online_lines(document, own),
                tables=tables(document, own),
                changes=document.differences.for_audience(leader, with_names=False),
                reader=leader,
            )
        for group in plan.groups if len(plan.groups) > 1 and not document.has_names else ():
            theirs = replace(document, audience=f"group:{group}")
            yield Sheet(
                "schedule",
                say("group_named", group=group),
                tables=tables(theirs, theirs.listed_sessions),
                changes=theirs.changes,
                reader=theirs.audience,
            )
    people = grouped(in_zone(document.reader_zone)[1], lambda p: [document.groups.get(p.id, "")])
    for group in sorted(people, key=alphabetical):
        for person in sorted(people[group], key=lambda each: alphabetical(each.name)):
            known = facts.people.get(person.id)
            view, seats = in_zone(document.reader_zone or (known.timezone if known else None))
            online = online_lines(view, seats[person]) if person.id in facts.remote else ()
            yield Sheet(
                "schedule",
                person.name,
                say("group_named", group=group) if group else "",
                notes=[*details.zone_lines(view), *online],
                tables=tables(view, seats[person]),
                changes=view.differences.for_audience(f"person:{person.id}"),
                reader=f"person:{person.id}",
                timezone=view.timezone,
            )


def online_lines(document: PlanDocument, sessions: Sequence[Session]) -> list[str]:
    """Give the links through which remote people join these sessions."""
    say, facts = document.say, document.programme.facts
    call = next((facts.resources[key].url for key in document.programme.call), None)
    links = dict.fromkeys(
        each.meeting_link or call
        for each in sessions
        if not (each.is_break or each.cancelled) and any(p.id in facts.remote for p in each.people)
    )
    return [say("field", name=say("fact_online"), value=link) for link in links if link]
