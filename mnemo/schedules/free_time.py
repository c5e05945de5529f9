"""When a room, a person or a group is free, by the same rules as a plan would have to keep."""

from collections.abc import Iterator, Sequence

from mnemo.common.times import DAY_MINUTES, moment_of
from mnemo.core.queries.absences import Absences
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.days import EventDay
from mnemo.model.event.facts import Facts, Span, Taken
from mnemo.model.event.resource import Resource
from mnemo.model.event.templates import is_sample
from mnemo.planner.solver.availability import Availability
from mnemo.schedules.directory import Named
from mnemo.schedules.events import Event
from mnemo.store.log import Log

_KEY = "asked"
_ANYONE = Resource.model_construct(kind="person", name="")


def free_spans(
    log: Log, named: Named, events: Sequence[Event], days: Sequence[str], zone: str
) -> list[Span]:
    """Return the times on those days when it is open, not away, and in no released session.

    `zone` is that of its times, unless they name another.
    """
    whole_days = [EventDay.model_construct(date=day, start="00:00", end="24:00") for day in days]
    # The planner's own reading of hours and absences needs an event: this one has only days.
    brief = FullBrief.model_construct(
        schema_name="workshop-brief-v2", title="", timezone=zone, days=whole_days, activities=[]
    )
    blank, resource, away = Facts(brief, {}, None), _ANYONE, []
    if listing := named.listing:
        absences = Absences(log)
        since = moment_of(blank.hours[days[0]].start - DAY_MINUTES).date().isoformat()
        listings = absences.of([listing.resource.identity], since, own=())
        listings += [listing] if _is_made_up(named, events) else []
        away = [taken for each in listings for taken in absences.times(each, blank, ())]
        resource = listing.resource.model_copy(update={"busy": []})
    taken = list(_bookings(named, events))
    facts = Facts(brief, {_KEY: resource}, None, taken={_KEY: taken}, away={_KEY: away})
    # A room that is down to no seat for a while is closed.
    return Availability(facts).free(_KEY, seats=0 if resource.capacity == 0 else 1)


def _bookings(named: Named, events: Sequence[Event]) -> Iterator[Taken]:
    is_real = not _is_made_up(named, events)
    for event in events:
        if event.memory_id not in named.parts or not (event.facts and event.holds_its_bookings):
            continue
        if is_real and _is_sample_in(named, event):
            continue  # an example's Studio is not theirs
        for slot in named.sessions_in(event):
            yield Taken(
                slot.starts, slot.ends, event.memory_id, event.facts.brief.transition_minutes
            )


def _is_made_up(named: Named, events: Sequence[Event]) -> bool:
    """Whether only an example lists it."""
    by = named.listing and named.listing.by
    return any(event.memory_id == by and _is_sample_in(named, event) for event in events)


def _is_sample_in(named: Named, event: Event) -> bool:
    facts, listing = event.facts, named.listing
    return bool(facts and listing and is_sample(facts.brief.title, listing.resource.name))
