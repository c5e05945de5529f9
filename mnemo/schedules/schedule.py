"""`schedule`: the released sessions of every event, by time and in people's words."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from mnemo import clock
from mnemo.common.times import DAY_MINUTES, Zone, local_time
from mnemo.common.validation import Between, Record
from mnemo.core.arguments import Handle, Offset, ReplyLanguage
from mnemo.core.caller import Caller
from mnemo.core.queries.links import brief_in
from mnemo.core.queries.releases import last_release, title_of
from mnemo.core.queries.versions import find_latest
from mnemo.core.tool import tool
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import Paper
from mnemo.describe.programme import Programme
from mnemo.describe.spoken import Sentence, Speaker, Stretch
from mnemo.errors import InvalidInput
from mnemo.exports.export_workshop import save
from mnemo.exports.formats.term_file import TermFormat
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.memory import Version
from mnemo.model.event.facts import Span
from mnemo.model.event.plan import Slot
from mnemo.planning.standings import PlanStanding, Standing, standings
from mnemo.schedules.directory import PEOPLE, ROOMS, Directory, Named
from mnemo.schedules.events import Event, events_in
from mnemo.schedules.period import AboutAPeriod, Moment, Period
from mnemo.schedules.term import Wanted, term_of
from mnemo.store.log import Log, read_body

SESSIONS_BY_DEFAULT, MAX_SESSIONS = 100, 1000
_MAX_WARNINGS = 5


def _is_empty(value: object) -> bool:
    return not value


class GetSchedule(AboutAPeriod):
    start: Moment | None = Field(
        default=None,
        description="A date, YYYY-MM-DD, or a local time, YYYY-MM-DDTHH:MM. Default: today, or "
        "the event's start with `memory_id`.",
    )
    end: Moment | None = Field(
        default=None, description="The last date, included, or a local time. Default: no end."
    )
    who: Handle | None = Field(
        default=None, description="The name of a leader, a participant or a group, or part of it."
    )
    room: Handle | None = Field(default=None, description="A room's name, or part of it.")
    memory_id: Handle | None = Field(default=None, description="A brief, for that event alone.")
    timezone: Zone | None = Field(
        default=None, description="The IANA zone of all times. Default: each event's own."
    )
    limit: Annotated[int, Between(1, MAX_SESSIONS)] = Field(
        default=SESSIONS_BY_DEFAULT, description="How many sessions to return at most."
    )
    offset: Offset = 0
    language: ReplyLanguage = "en"
    format: TermFormat | None = Field(
        default=None, description="Also gives all the sessions of `who`, or of `room`, as a file."
    )
    paper: Paper = Field(default="a4", description="The size of printed pages.")


class ScheduledSession(Record):
    date: str
    start: str
    end: str
    timezone: str | None = Field(
        default=None, exclude_if=_is_empty, description="Only where the sessions' zones differ."
    )
    title: str
    group: str | None = Field(default=None, exclude_if=_is_empty)
    is_break: bool = Field(default=False, exclude_if=_is_empty)
    room: str | None
    leaders: list[str]
    people: int = Field(
        default=0, exclude_if=_is_empty, description="Only for a token of another region."
    )
    event: str
    memory_id: str
    id: str = Field(description="The session's id in its event.")
    standing: Standing = Field(description="That of its release, as check_plans gives it.")


class Schedule(Record):
    sessions: list[ScheduledSession]
    timezone: str | None = Field(description="That of all these times; null if they differ.")
    who: str | None = Field(default=None, exclude_if=_is_empty, description="The name in full.")
    room: str | None = Field(default=None, exclude_if=_is_empty, description="The name in full.")
    total: int
    next_offset: int | None
    note: str
    spoken: Sentence
    filename: str | None = Field(default=None, exclude_if=_is_empty, description="With `format`.")
    content_type: str | None = Field(default=None, exclude_if=_is_empty)
    export_text: str | None = Field(default=None, exclude_if=_is_empty)
    export_base64: str | None = Field(default=None, exclude_if=_is_empty)
    path: str | None = Field(default=None, exclude_if=_is_empty)
    warnings: list[str] = Field(default=[], exclude_if=_is_empty)


@tool(
    "Show the schedule",
    role="reader",
    judges_plans=True,
    saves_files=True,
    description="What is on: the released sessions of all events, by time, for everyone or for "
    "one person, group, room or event. Pass names as they were said; an ambiguous one is refused "
    "with its candidates, so ask which is meant. Say so if a `standing` is `broken` or `revoked`. "
    "Plans that were never exported are not here.",
)
def schedule(caller: Caller, request: GetSchedule) -> Schedule:
    say, now = Phrasebook(request.language), clock.this_minute()
    if request.format:
        caller.require("editor", "schedule with a format")
        if bool(request.who) == bool(request.room):
            raise InvalidInput("a file is one person's, group's or room's; give who or room.")
    with caller.tenant.read() as log:
        if request.memory_id:
            events, why_none = _one_event(log, request.memory_id, say)
        else:
            events, why_none = events_in(log, span_to_search(request, now)), None
        who, room = _named(log, request, events, say) if not why_none else (None, None)
        found = sessions_by_time(request, events, now, who, room)
        page = found[request.offset : request.offset + request.limit]

        shown = {event.memory_id: event for event, _ in page}
        releases = (event.released.entry.header.seq for event in shown.values())
        plans = {p.memory_id: p for p in standings(log, releases, say.language, True)}
        zones = {request.timezone or event.plan.timezone for event in shown.values()}
        sessions = [
            _session(event, slot, plans[event.memory_id], request, names_zone=len(zones) > 1)
            for event, slot in page
        ]
        whose = who or room
        shares = list(_shares(request, events, whose, now)) if request.format and whose else []
    after, asking = request.offset + len(page), Phrasebook(request.language, "asking")
    reply = Schedule(
        sessions=sessions,
        timezone=next(iter(zones)) if len(zones) == 1 else request.timezone,
        who=who and who.label,
        room=room and room.label,
        total=len(found),
        next_offset=after if after < len(found) else None,
        note=" ".join(_warnings(list(plans.values()), asking))
        if found
        else why_none or asking("nothing_on"),
        spoken=spoken_agenda(sessions, len(found) - request.offset, Speaker(request.language)),
    )
    return _with_file(caller, request, reply, shares) if request.format else reply


def span_to_search(request: GetSchedule, now: int) -> Span:
    first, last = Period(request.start, request.end).in_any_zone()
    return Span(first if request.start or request.memory_id else now - 2 * DAY_MINUTES, last)


def sessions_by_time(
    request: GetSchedule, events: list[Event], now: int, *wanted: Named | None
) -> list[tuple[Event, Slot]]:
    found = (
        (event, slot)
        for event in events
        for slot in _sessions(event, _span(request, event, now), *wanted)
    )
    return sorted(found, key=lambda each: (each[1].starts, each[1].ends))


def spoken_agenda(sessions: list[ScheduledSession], total: int, speak: Speaker) -> str:
    if not sessions:
        return speak("nothing_on")
    first = sessions[0]
    holds = all(each.standing not in ("broken", "revoked") for each in sessions)
    when = Stretch(first.date, first.start, first.end)
    return speak.agenda(total, first.title, when, first.room, holds=holds)


def _shares(request: GetSchedule, events: list[Event], whose: Named, now: int) -> Iterator[Wanted]:
    for event in events:
        for audience in sorted(whose.parts.get(event.memory_id, ())):
            if (facts := event.facts) is None:
                continue
            (kind, key), span = split_audience(audience), _span(request, event, now)
            words = Programme(Phrasebook(request.language), facts)
            yield Wanted(
                facts.brief.title,
                event.released,
                words.audience_of(key) if kind == "staff" else audience,
                span,
                has_sessions=bool(_sessions(event, span, whose)),
            )


def _with_file(
    caller: Caller, request: GetSchedule, reply: Schedule, shares: list[Wanted]
) -> Schedule:
    whose, say = reply.who or reply.room, Phrasebook(request.language)
    if not (whose and request.format):
        raise InvalidInput(f"no file was made. {reply.note}")
    file = term_of(caller, whose, shares, request.format, say, request.timezone, request.paper)
    content, (path, unsaved) = file.content, save(caller, file, say)
    return reply.model_copy(
        update={
            "filename": file.filename,
            "content_type": file.content_type,
            "export_text": content if isinstance(content, str) else None,
            "export_base64": b64encode(content).decode() if isinstance(content, bytes) else None,
            "path": path,
            "warnings": [*file.warnings, *unsaved],
        }
    )


def _one_event(log: Log, memory_id: str, say: Phrasebook) -> tuple[list[Event], str | None]:
    """A brief's released event, or the reason why it has none."""
    entry, last = find_latest(log, memory_id), last_release(log, memory_id)
    body = read_body(entry, Version)
    if body.reason is not None:
        phrase = "event_forgotten"
    elif last is None:
        brief_in(memory_id, body)  # refuses a memory that is no brief
        phrase = "not_released"
    elif last.full_plan and last.full_plan.cancelled:
        phrase = "event_cancelled"
    else:
        return [Event(log, last)], None
    return [], Phrasebook(say.language, "asking")(phrase, title=title_of(log, memory_id))


def _named(
    log: Log, request: GetSchedule, events: list[Event], say: Phrasebook
) -> tuple[Named | None, Named | None]:
    who, room = request.who, request.room
    if not (who or room):
        return None, None
    directory = Directory(log, events, list(filter(None, (who, room))), say)
    return (
        directory.find("who", who, PEOPLE, "unknown_who") if who else None,
        directory.find("room", room, ROOMS, "unknown_room") if room else None,
    )


def _span(request: GetSchedule, event: Event, now: int) -> Span:
    zone = request.timezone or event.plan.timezone
    today = None if request.memory_id else local_time(now, zone)[:10]
    return Period(request.start or today, request.end).in_zone(zone)


def _sessions(event: Event, span: Span, *wanted: Named | None) -> Sequence[Slot]:
    slots = [s for s in event.plan.sessions if s.starts < span.end and span.start < s.ends]
    for named in filter(None, wanted):
        theirs = {slot.id for slot in named.sessions_in(event)}
        slots = [slot for slot in slots if slot.id in theirs]
    return slots


def _session(
    event: Event, slot: Slot, plan: PlanStanding, request: GetSchedule, *, names_zone: bool
) -> ScheduledSession:
    zone, facts = request.timezone or event.plan.timezone, event.facts
    date, start = local_time(slot.starts, zone).split("T")
    words = facts and Programme(Phrasebook(request.language), facts)
    return ScheduledSession(
        date=date,
        start=start,
        end=local_time(slot.ends, zone)[11:],
        timezone=zone if names_zone else None,
        title=words.title(slot.activity) if words else slot.activity,
        group=slot.group if len(event.plan.groups) > 1 else None,
        is_break=slot.is_break,
        room=words.name(slot.room) if words and slot.room else None,
        leaders=[words.name(k) for k in slot.staff if not words.is_equipment(k)] if words else [],
        event=facts.brief.title if facts else plan.title,
        memory_id=event.memory_id,
        id=slot.id,
        standing=plan.standing,
    )


def _warnings(plans: list[PlanStanding], say: Phrasebook) -> Iterator[str]:
    fallen = [plan for plan in plans if plan.standing in ("broken", "revoked")]
    for plan in fallen[:_MAX_WARNINGS]:
        yield say("does_not_hold", title=plan.title, reason=plan.reasons[0])
