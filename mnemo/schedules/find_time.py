"""`find_time`: the stretches of time in which some rooms and people are all free."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import reduce
from itertools import pairwise
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from mnemo import clock
from mnemo.common.content import as_object
from mnemo.common.times import (
    DAY_MINUTES,
    Clock,
    ClosingTime,
    EventDate,
    Zone,
    instant_on,
    local_time,
    minutes_of,
)
from mnemo.common.validation import FAIL_FAST, Input, Record, input_error, problem, sized
from mnemo.core.arguments import Handle, ReplyLanguage, as_list
from mnemo.core.caller import Caller
from mnemo.core.tool import tool
from mnemo.describe.spoken import Sentence, Speaker, Stretch
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.facts import Span
from mnemo.model.event.resource import WEEKDAYS, Minutes, Weekday
from mnemo.planner.solver.availability import overlap, union
from mnemo.schedules.directory import PEOPLE, ROOMS, Directory, Named
from mnemo.schedules.events import Event, events_in, usual_zone
from mnemo.schedules.free_time import free_spans
from mnemo.schedules.period import AboutAPeriod, Moment, Period

MAX_RESOURCES, MAX_DAYS_SEARCHED, MAX_SLOTS = 20, 366, 100
DAYS_BY_DEFAULT = 14
_STEP_MINUTES = 5


class Hours(Input):
    """The part of each day to search. An `end` not after the `start` is on the next day."""

    start: Clock = "00:00"
    end: ClosingTime = "24:00"
    weekdays: Annotated[list[Weekday], FAIL_FAST, sized(0, 7)] = []
    date: EventDate | None = None

    def on(self, day: str, zone: str) -> Iterator[Span]:
        weekday = WEEKDAYS[date.fromisoformat(day).weekday()]
        if weekday in (self.weekdays or WEEKDAYS) and self.date in (None, day):
            opens, closes = minutes_of(self.start), minutes_of(self.end)
            closes += DAY_MINUTES if closes <= opens else 0
            yield Span(instant_on(day, opens, zone), instant_on(day, closes, zone))


_DAYTIME = {"start": "08:00", "end": "18:00"}
# Written out, since some hosts reject a schema that has a `$ref`.
_HOURS = {
    "type": "object",
    "properties": {
        "start": {"type": "string"},
        "end": {"type": "string"},
        "weekdays": {"type": "array", "items": {"type": "string", "enum": list(WEEKDAYS)}},
        "date": {"type": "string"},
    },
    "additionalProperties": False,
}


def _as_hours(value: object) -> object:
    return as_object(value) or value if isinstance(value, str) else value


class FindTime(AboutAPeriod):
    resources: Annotated[list[Handle], sized(1, MAX_RESOURCES), BeforeValidator(as_list)] = Field(
        description="The rooms, people, groups or equipment that must all be free, by name or id."
    )
    minutes: Minutes = Field(description="The shortest stretch that will do.")
    start: Moment | None = Field(
        default=None, description="A date, YYYY-MM-DD, or a local time. Default: now."
    )
    end: Moment | None = Field(
        default=None,
        description=f"The last date, included, or a local time. Default: {DAYS_BY_DEFAULT} days.",
    )
    within: Annotated[Hours, BeforeValidator(_as_hours), WithJsonSchema(_HOURS)] | None = Field(
        default=None,
        description='The hours of each day, such as {"start": "09:00", "end": "17:00", '
        '"weekdays": ["tue"]}. Default: their opening hours, or else 08:00 to 18:00.',
    )
    timezone: Zone | None = Field(
        default=None, description="The IANA zone of all times. Default: that of the resources."
    )
    language: ReplyLanguage = "en"


class FreeSlot(Record):
    date: str
    start: str
    end: str


class FreeTime(Record):
    slots: list[FreeSlot] = Field(description="Whole free stretches, the earliest first.")
    timezone: str
    resources: list[str] = Field(description="Their names in full.")
    note: str
    spoken: Sentence


@tool(
    "Find free time",
    role="reader",
    judges_plans=True,
    description="When rooms and people are all free, given released plans and their changeovers, "
    "absences, opening hours and imported calendars. Pass names as they were said; an ambiguous "
    "one is refused with its candidates. Each slot is a whole free stretch. It books nothing.",
)
def find_time(caller: Caller, request: FindTime) -> FreeTime:
    now, say = clock.this_minute(), Phrasebook(request.language)
    with caller.tenant.read() as log:
        events = events_in(log, _period(request, now, "UTC").in_any_zone())
        directory = Directory(log, events, request.resources, say)
        found = (
            directory.find("resources", name, (*ROOMS, *PEOPLE), "unknown_resource")
            for name in request.resources
        )
        asked = list({each.id: each for each in found}.values())
        homes = [_zone_of(each, events) for each in asked]
        usual = None if all(homes) else usual_zone(log)
        zone = next(filter(None, (request.timezone, *homes, usual)), "UTC")
        span = _still_to_come(_period(request, now, zone).in_zone(zone), now)
        # Hours and absences that name no zone are not in the one that the question is asked in.
        zones = [home or usual or zone for home in homes]
        free = [
            free_spans(log, named, events, _days_of(span, own), own)
            for named, own in zip(asked, zones, strict=True)
        ]

    (hours, is_assumed), days = _hours(request, asked, span), _days_of(span, zone)
    searched = overlap(union(each for day in days for each in hours.on(day, zone)), [span])
    slots = _long_enough(reduce(overlap, free, searched), request.minutes, zone)

    asking = Phrasebook(request.language, "asking")
    notes = [asking("usual_hours", **_DAYTIME)] if is_assumed else []
    if len(slots) > MAX_SLOTS:
        notes.append(asking("more_slots", count=len(slots) - MAX_SLOTS))
    if not slots:
        notes += [
            asking("never_free", name=named.label, minutes=request.minutes)
            for named, spans in zip(asked, free, strict=True)
            if not _long_enough(overlap(searched, spans), request.minutes, zone)
        ] or [asking("never_together", minutes=request.minutes)]
    listed, names = [_slot(each, zone) for each in slots[:MAX_SLOTS]], [r.label for r in asked]
    return FreeTime(
        slots=listed,
        timezone=zone,
        resources=names,
        note=" ".join(notes),
        spoken=Speaker(request.language).free_time(names, [Stretch(**dict(s)) for s in listed]),
    )


def _period(request: FindTime, now: int, zone: str) -> Period:
    one_day = request.within and request.within.date
    start = request.start or one_day or local_time(now, zone)[:10]
    first = date.fromisoformat(start[:10])
    end = request.end or one_day or str(first + timedelta(days=DAYS_BY_DEFAULT - 1))
    if (date.fromisoformat(end[:10]) - first).days >= MAX_DAYS_SEARCHED:
        expected = f"at most {MAX_DAYS_SEARCHED} days from the start, {start}"
        raise input_error([problem("end", end, "too_large", expected) | {"max": MAX_DAYS_SEARCHED}])
    return Period(start, end)


def _zone_of(named: Named, events: Sequence[Event]) -> str | None:
    """Its own zone, or its brief's, or that of an event that it is in."""
    zones = [named.listing.resource.timezone, named.listing.zone] if named.listing else []
    zones += [each.plan.timezone for each in events if each.memory_id in named.parts]
    return next(filter(None, zones), None)


def _still_to_come(span: Span, now: int) -> Span:
    """Leave out the part that is over. A period that is all over is answered as it was asked."""
    next_step = -(-now // _STEP_MINUTES) * _STEP_MINUTES
    return Span(min(next_step, span.end), span.end) if span.start < now < span.end else span


def _days_of(span: Span, zone: str) -> list[str]:
    """The dates of a span, after the day before it, whose hours may run past midnight."""
    first, last = (date.fromisoformat(local_time(each, zone)[:10]) for each in span)
    return [str(first + timedelta(days=n)) for n in range(-1, max((last - first).days, 0) + 1)]


def _hours(request: FindTime, asked: Sequence[Named], span: Span) -> tuple[Hours, bool]:
    """The hours to search, and whether they are the daytime that nobody asked for."""
    hours = request.within or Hours()
    has_times = "T" in f"{request.start}{request.end}" and span.end - span.start <= DAY_MINUTES
    are_bounded = (
        has_times
        or not hours.model_fields_set.isdisjoint(_DAYTIME)
        or any(each.listing and each.listing.resource.open for each in asked)
        or request.minutes > minutes_of(_DAYTIME["end"]) - minutes_of(_DAYTIME["start"])
    )
    return (hours, False) if are_bounded else (hours.model_copy(update=_DAYTIME), True)


def _long_enough(spans: Sequence[Span], minutes: int, zone: str) -> list[Span]:
    pieces = (piece for span in union(spans) for piece in _day_by_day(span, zone))
    return [each for each in pieces if each.end - each.start >= minutes]


def _day_by_day(span: Span, zone: str) -> list[Span]:
    """Cut a stretch of more than a day at each midnight. A night stays whole."""
    if span.end - span.start <= DAY_MINUTES:
        return [span]
    midnights = (instant_on(day, 0, zone) for day in _days_of(span, zone))
    edges = [span.start, *(each for each in midnights if span.start < each < span.end), span.end]
    return [Span(*pair) for pair in pairwise(edges)]


def _slot(span: Span, zone: str) -> FreeSlot:
    (day, start), (_, end) = (local_time(each, zone).split("T") for each in span)
    return FreeSlot(date=day, start=start, end="24:00" if end == "00:00" else end)
