"""The organiser's own edits, made on the last release as they were asked for.

If the checker passes the result, nothing else must give, and there is nothing to decide.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mnemo.model.event.brief import Pin
from mnemo.model.event.changes import Change, changes_between, reseated
from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, Slot, finding
from mnemo.planner.checker import check_plan
from mnemo.planner.situation import Situation
from mnemo.planner.solver.people.carry import carry_over

# The brief asks for these sessions, or for a new time, without saying exactly when.
_TO_PLACE = {FindingCode.MISSING, FindingCode.OUTSIDE_WINDOW}
_TOO_CLOSE = {FindingCode.OVERLAP, FindingCode.TRANSITION}


def as_edited(situation: Situation) -> tuple[FullPlan, list[Finding]]:
    """Return the release with today's edits and people in it, and the rules that it breaks.

    What a pin had moved, and what had been cancelled, goes back if its place is free.
    """
    returns = list(_returns(situation))
    while True:
        plan = carry_over(_edited(situation, returns))
        findings = check_plan(situation, plan)
        if not (findings and returns):
            return plan, findings
        at_fault = {id_ for found in findings for id_ in _sessions_of(found)}
        unharmed = [pin for pin in returns if pin.session not in at_fault]
        returns = unharmed if len(unharmed) < len(returns) else []


def only_completes(
    situation: Situation, edited: FullPlan, findings: Sequence[Finding], repaired: FullPlan
) -> bool:
    """Whether a repair only chose what the edits left open, such as a new session's time."""
    unplaced = {found.session for found in findings if found.rule in _TO_PLACE}
    moved = {id_ for id_, _, _ in changes_between(situation.previous, edited)}

    def was_left_open(change: Change) -> bool:
        id_, before, after = change
        if id_ in unplaced:
            return after is not None
        pin = situation.facts.pins.get(id_)
        if not (before and after and pin and id_ in moved and {*before.staff} == {*after.staff}):
            return False
        # A new time leaves the room open, and a new date also the time.
        was = situation.released.get(id_, before)
        return was.starts != before.starts and (before.starts == after.starts or not pin.start)

    awaited = {id_ for p in situation.facts.brief.pins if p.session in unplaced for id_ in p.people}
    moves = reseated(edited, repaired)
    is_displaced = any(left for person, (left, _) in moves.items() if person not in awaited)
    return not is_displaced and all(map(was_left_open, changes_between(edited, repaired)))


def overlaps(facts: Facts, edited: FullPlan, findings: Sequence[Finding]) -> list[Finding]:
    """Say what the edits run into. Two sessions that collide are given with the minutes."""
    slots, said = {slot.id: slot for slot in edited.sessions}, []
    colliding = {_sessions_of(found) for found in findings if found.rule in _TOO_CLOSE}
    for found in findings:
        if found.rule == FindingCode.ORDER and _sessions_of(found) in colliding:
            continue
        if found.rule in _TOO_CLOSE:
            second, first = (slots[str(id_)] for id_ in _sessions_of(found))
            gap = 0 if first.is_break or second.is_break else facts.brief.transition_minutes
            figures = {"starts_at": second.starts, "minutes": first.ends + gap - second.starts}
            rule = FindingCode.COLLIDE_ON if found.resource else FindingCode.COLLIDE
            found = finding(rule, second.id, found.resource, other_session=first.id, **figures)
        said.append(found)
    return said


def pinned(facts: Facts, slot: Slot, pin: Pin, minutes_past: int = 0) -> Slot:
    """Return a session at the time, in the room and with the staff that a pin gives."""
    starts, day = slot.starts, slot.day
    if pin.start or pin.date not in (None, day, facts.local(starts)[:10]):
        starts = facts.moment(pin.date or day, pin.start or facts.clock(starts)) + minutes_past
        around = (date for date, (a, b) in facts.hours.items() if a <= starts < b)
        day = next(around, pin.date if pin.date in facts.days else day)
    staff = (*pin.staff, *facts.activities[slot.activity].needs) if pin.staff else slot.staff
    return slot.model_copy(
        update={
            "day": day,
            "starts": starts,
            "ends": starts + slot.ends - slot.starts,
            "room": pin.room or slot.room,
            "staff": slot.staff if {*staff} == {*slot.staff} else tuple(dict.fromkeys(staff)),
        }
    )


def _returns(situation: Situation) -> Iterator[Pin]:
    """Yield a pin for each session, or each session's people, that may go back to where it was."""
    facts, previous = situation.facts, situation.previous
    assert previous is not None
    for back in previous.before_pins:
        if back.session in situation.released and back.session not in situation.settled:
            if people := [id_ for id_ in back.people if not situation.is_pinned(id_, back.session)]:
                yield back.model_copy(update={"people": people})
            elif not back.people and not situation.is_fixed(back.session):
                yield back
    for slot in previous.cancelled_sessions:
        if slot.occurrence in facts.occurrences:
            yield Pin(session=slot.id).model_copy(
                update={"people": list(slot.people) if slot.round else []}
            )


def _edited(situation: Situation, returns: Sequence[Pin]) -> Situation:
    facts, previous, grants = situation.facts, situation.previous, situation.grants
    assert previous is not None
    back = {pin.session for pin in returns}
    revived = [slot for slot in previous.cancelled_sessions if slot.id in back]
    revived = [slot.model_copy(update={"people": ()}) if slot.round else slot for slot in revived]
    places = {pin.session: pin for pin in returns if not pin.people}
    sessions = []
    for slot in (*previous.sessions, *revived):
        if slot.id in situation.settled and slot.id not in situation.running:
            sessions.append(slot)
        elif slot.occurrence in facts.occurrences:
            was = pinned(facts, slot, places[slot.id]) if slot.id in places else slot
            sessions.append(_as_asked(situation, was))
    held = {slot.occurrence for slot in revived}
    cancelled = tuple(id_ for id_ in grants.cancelled if id_ not in held)
    plan = {
        "sessions": tuple(sessions),
        "grants": previous.grants.model_copy(update={"cancelled": cancelled}),
    }
    return replace(
        situation, facts=_with_people(facts, returns), previous=previous.model_copy(update=plan)
    )


def _as_asked(situation: Situation, slot: Slot) -> Slot:
    """Give a session its length, its round's start, its pin, and an allowed room and leader."""
    facts, grants = situation.facts, situation.grants
    asked, has_begun = facts.activities[slot.activity], slot.id in situation.settled
    # The situation itself adds a further delay to a session that has begun.
    delay = slot.delay if has_begun else facts.delays.get(slot.id, 0)
    minutes = asked.minutes - grants.trimmed.get(slot.id, 0) + delay
    starts = facts.round_starts[slot.round - 1] if slot.round and not has_begun else slot.starts
    room = slot.room
    if asked.rooms is not None and room not in asked.rooms:
        room = next(iter(asked.rooms), None)
    leader = next((key for key in asked.led_by if key in slot.staff), None)
    staff = tuple(dict.fromkeys([*([leader] if leader else asked.led_by[:1]), *asked.needs]))
    slot = slot.model_copy(
        update={
            "starts": starts,
            "ends": starts + minutes,
            "delay": delay,
            "room": room,
            "staff": slot.staff if {*staff} == {*slot.staff} else staff,
        }
    )
    pin = facts.pins.get(slot.id)
    return pinned(facts, slot, pin, grants.minutes_past(pin)) if pin else slot


def _with_people(facts: Facts, returns: Sequence[Pin]) -> Facts:
    """Pin the people who go back to a session, since that is how people are moved by hand."""
    pins = dict(facts.pins)
    for back in (pin for pin in returns if pin.people):
        own = pins.get(back.session, Pin(session=back.session))
        pins[back.session] = own.model_copy(update={"people": [*own.people, *back.people]})
    if pins == facts.pins:
        return facts
    return replace(facts, brief=facts.brief.model_copy(update={"pins": list(pins.values())}))


def _sessions_of(found: Finding) -> tuple[object, object]:
    return found.session, dict(found.figures).get("other_session")
