"""Constraints on when a session takes place, alone and in relation to the others."""

from collections.abc import Collection, Iterable, Iterator

from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot, finding
from mnemo.planner.checker.context import Context


def duration(context: Context, slot: Slot) -> Iterator[Finding]:
    activity = context.facts.activities[slot.activity]
    own = activity.minutes - context.plan.grants.trimmed.get(slot.id, 0)
    delay = context.facts.delays.get(slot.id, 0)
    minutes = max(own, activity.min_minutes or activity.minutes) + delay
    if slot.ends - slot.starts != minutes:
        yield finding(FindingCode.LENGTH, slot.id, minutes=minutes, planned=slot.ends - slot.starts)


def not_in_the_past(context: Context, slot: Slot) -> Iterator[Finding]:
    wanted = context.facts.occurrences[slot.occurrence]
    if slot.starts < context.situation.earliest_start(slot.id, wanted):
        yield finding(FindingCode.TOO_EARLY, slot.id)


def event_day(context: Context, slot: Slot) -> Iterator[Finding]:
    if slot.day not in context.facts.days:
        yield finding(FindingCode.NO_SUCH_DAY, slot.id, date=slot.day)


def day_hours(context: Context, slot: Slot) -> Iterator[Finding]:
    """A session lies within its day's hours, with any extension that was granted."""
    day = context.facts.days[slot.day]
    opens, closes = context.facts.hours[slot.day]
    closes += sum(
        extension.minutes
        for extension in context.plan.grants.extensions
        if (extension.date, extension.declared_end) == (day.date, day.end)
    )
    if slot.starts < opens or slot.ends > closes:
        yield finding(FindingCode.OUTSIDE_DAY, slot.id, opens_at=opens, closes_at=closes)


def activity_window(context: Context, slot: Slot) -> Iterator[Finding]:
    """A session lies in its activity's `within`. A break may overrun by the day's delays."""
    facts = context.facts
    day, zone = facts.days[slot.day], facts.brief.timezone
    wanted = facts.occurrences[slot.occurrence]
    within = wanted.activity.within
    grace = context.situation.lateness(slot.day) if wanted.activity.is_break else 0
    if (
        {wanted.date, within.date} - {None, slot.day}
        or (within.start and slot.starts < day.at(within.start, zone))
        or (within.end and slot.ends > day.at(within.end, zone) + grace)
    ):
        yield finding(FindingCode.OUTSIDE_WINDOW, slot.id)


def pinned_time(context: Context, slot: Slot) -> Iterator[Finding]:
    """A session starts as its pin says, or as much later as a granted shift pushed it."""
    if pin := context.facts.pins.get(slot.id):
        unshifted = slot.starts - context.plan.grants.minutes_past(pin)
        date, clock = context.facts.local(unshifted).split("T")
        if pin.date not in (None, date, slot.day) or pin.start not in (None, clock):
            yield finding(FindingCode.PIN, slot.id)


def round_start(context: Context, slot: Slot) -> Iterator[Finding]:
    """A run starts with its round, or as much later as a granted shift pushed the round."""
    if slot.round:
        late = context.plan.grants.minutes_past_round(context.facts.brief.rounds[slot.round - 1])
        if slot.starts != (starts := context.facts.declared_round_starts[slot.round - 1] + late):
            yield finding(FindingCode.ROUND, slot.id, starts_at=starts)


def start_grid(context: Context, slot: Slot) -> Iterator[Finding]:
    """A session starts on its day's grid, unless a round or a pin gives its time."""
    facts = context.facts
    pin, hours = facts.pins.get(slot.id), facts.hours.get(slot.day)
    is_fixed = slot.round or (pin and pin.start)
    if hours and not is_fixed and (slot.starts - hours.start) % facts.brief.step_minutes:
        yield finding(FindingCode.GRID, slot.id, minutes=facts.brief.step_minutes)


def precedence(context: Context) -> Iterator[Finding]:
    """A session starts once the activities in its `after` have ended."""
    activities = context.facts.activities
    for slot in context.to_come:
        earlier = list(activities[slot.activity].after)
        for activity in earlier:
            if not context.by_activity[activity]:
                # The order runs through an activity that does not take place.
                earlier += [a for a in activities[activity].after if a not in earlier]
            for first in context.by_activity[activity]:
                other_group = slot.group and first.group and slot.group != first.group
                later_day = activities[activity].daily and first.day > slot.day
                if first.ends > slot.starts and not other_group and not later_day:
                    yield finding(FindingCode.ORDER, slot.id, other_session=first.id)


def no_overlap(context: Context) -> Iterator[Finding]:
    """Sessions that share a resource or a person are a changeover apart."""
    yield from _clashes(context.facts, context.plan.sessions, {s.id for s in context.to_come})


def no_overlap_after_handover(context: Context) -> Iterator[Finding]:
    """A running session that changes room, leader or end does not clash with another."""
    situation = context.situation
    if amended := situation.amended.keys() & {slot.id for slot in context.running}:
        rest = (slot.model_copy(update={"starts": situation.as_of}) for slot in context.running)
        yield from _clashes(context.facts, [s for s in rest if s.starts < s.ends], amended)


def never_side_by_side(context: Context) -> Iterator[Finding]:
    """Two activities do not overlap if they share a track, or one has the other in `not_with`."""
    activities = context.facts.activities
    slots = (slot for slot in context.plan.sessions if slot.activity in activities)
    for first, second in _close_pairs(slots, {slot.id for slot in context.to_come}, 0):
        one, other = activities[first.activity], activities[second.activity]
        if one is other:
            continue
        if one.track and one.track == other.track:
            yield finding(FindingCode.TRACK, second.id, other_session=first.id)
        elif one.id in other.not_with or other.id in one.not_with:
            yield finding(FindingCode.NOT_WITH, second.id, other_session=first.id)


def groups_start_together(context: Context) -> Iterator[Finding]:
    """The groups of a `simultaneous` activity have one start, until one of them has begun."""
    facts = context.facts

    def meeting(slot: Slot) -> tuple[str, str | None] | None:
        wanted = facts.occurrences.get(slot.id)
        return (slot.activity, wanted.date) if wanted and wanted.activity.simultaneous else None

    free = {None, *map(meeting, context.situation.settled.values())}
    firsts: dict[object, Slot] = {}
    for slot in context.to_come:
        if meeting(slot) not in free:
            first = firsts.setdefault(meeting(slot), slot)
            if first.starts != slot.starts:
                yield finding(FindingCode.SIMULTANEOUS, slot.id, other_session=first.id)


def without_delay(slot: Slot) -> Slot:
    return slot.model_copy(update={"ends": slot.ends - slot.delay})


def _clashes(facts: Facts, slots: Collection[Slot], judged: set[str]) -> Iterator[Finding]:
    transition = facts.brief.transition_minutes
    people = {slot.id: frozenset(slot.people) for slot in slots}
    used = {slot.id: [facts.same_as(key) for key in slot.resources] for slot in slots}
    for_all = {a.id for a in facts.brief.activities if a.audience == "all"}
    for first, second in _close_pairs(slots, judged, transition):
        if second.starts >= first.ends and (first.is_break or second.is_break):
            continue
        shared = next((key for key in used[first.id] if key in used[second.id]), None)
        if (
            shared
            or first.occurrence == second.occurrence
            or for_all & {first.activity, second.activity}
            or not people[first.id].isdisjoint(people[second.id])
        ):
            rule = FindingCode.OVERLAP if second.starts < first.ends else FindingCode.TRANSITION
            yield finding(rule, second.id, shared, other_session=first.id, minutes=transition)


def _close_pairs(slots: Iterable[Slot], judged: set[str], gap: int) -> Iterator[tuple[Slot, Slot]]:
    """Yield the pairs that are less than `gap` apart and have a judged session, earlier first."""
    in_order = sorted(slots, key=lambda slot: slot.starts)
    for index, first in enumerate(in_order):
        for second in in_order[index + 1 :]:
            if second.starts >= first.ends + gap:
                break
            if first.id in judged or second.id in judged:
                yield first, second
