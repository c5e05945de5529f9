"""The list of the checker's constraints. Each is a function that yields its violations.

Only the first few findings are shown, so the order matters.
"""

from collections.abc import Iterable, Iterator

from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import Finding, Slot
from mnemo.planner.checker import other_events, people, resources, sessions, times, workload
from mnemo.planner.checker.context import Context


def violations(context: Context) -> Iterator[Finding]:
    facts = context.facts

    if disagreement := list(sessions.cancellation_agrees(context)):
        yield from disagreement
        return
    yield from sessions.past_unchanged(context)
    yield from sessions.unique_ids(context)
    if context.plan.cancelled:
        return
    yield from sessions.only_wanted_sessions(context)

    for slot in context.ahead:
        yield from resources.allowed_room(facts, slot)
        yield from resources.online_room(facts, slot)
        yield from resources.required_staff(facts, slot)
        yield from resources.max_size(facts, slot)
        for key in resources.in_use(facts, slot):
            yield from resources.not_absent(facts, slot, key)
            yield from resources.free_in_calendars(facts, slot, key)
            yield from resources.opening_hours(facts, slot, key)
        yield from resources.room_capacity(facts, slot)
    yield from booking_violations(facts, context.ahead)

    # A running session may overrun its day by its delay, and keeps its start if the grid moves.
    for slot in context.running:
        yield from times.duration(context, slot)
        yield from _time_violations(context, times.without_delay(slot))
    yield from times.no_overlap_after_handover(context)

    yield from sessions.split_only_if_granted(context)
    yield from sessions.every_session_planned(context)
    for slot in context.to_come:
        yield from times.duration(context, slot)
        yield from times.not_in_the_past(context, slot)
        yield from _time_violations(context, slot)
        yield from times.start_grid(context, slot)
    yield from times.precedence(context)
    yield from times.no_overlap(context)
    yield from times.never_side_by_side(context)
    yield from times.groups_start_together(context)
    yield from workload.daily_limit(context)
    yield from workload.limit_in_a_row(context)

    yield from people.everyone_accounted_for(context)
    yield from people.waiting_list_only_if_granted(context)
    yield from people.declared_groups(context)
    yield from people.apart_in_groups(context)
    yield from people.right_audience(context)
    yield from people.expected_attendance(context)
    yield from people.pinned_people(context)
    for run in context.runs_to_come:
        yield from people.min_size(context, run)
        yield from people.max_runs(context, run)
        yield from people.activity_taken_once(context, run)
        yield from people.required_tags(context, run)
        yield from people.never_given(context, run)
        yield from people.apart_in_runs(context, run)
    yield from people.one_place_per_round(context)


def booking_violations(facts: Facts, slots: Iterable[Slot]) -> Iterator[Finding]:
    for slot in slots:
        for key in slot.resources:
            yield from other_events.resource_not_booked(facts, slot, key)
            yield from other_events.resource_not_away(facts, slot, key)
        yield from other_events.people_not_booked(facts, slot)


def _time_violations(context: Context, slot: Slot) -> Iterator[Finding]:
    yield from times.event_day(context, slot)
    if slot.day in context.facts.days:
        yield from times.day_hours(context, slot)
        yield from times.activity_window(context, slot)
        yield from times.pinned_time(context, slot)
        yield from times.round_start(context, slot)
