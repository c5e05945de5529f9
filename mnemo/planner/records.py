"""What a plan keeps from the release before it: identities, cancellations and former places."""

from collections.abc import Iterator

from mnemo.model.event.brief import Pin
from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan, Slot
from mnemo.planner.edits import pinned
from mnemo.planner.situation import Situation

_MAX_PINNED = 1000


def with_records(situation: Situation, plan: FullPlan) -> FullPlan:
    sessions = tuple(_with_first_ids(situation, plan))
    return plan.model_copy(
        update={
            "sessions": sessions,
            "cancelled_sessions": tuple(_cancelled_sessions(situation, plan)),
            "before_pins": (*_former_settings(situation, plan), *_former_seats(situation, plan)),
        }
    )


def _with_first_ids(situation: Situation, plan: FullPlan) -> Iterator[Slot]:
    known = _last_seen(situation)
    taken = {known[slot.id].lasting_id for slot in plan.sessions if slot.id in known}
    for slot in plan.sessions:
        lasting = known[slot.id].lasting_id if slot.id in known else slot.id
        # A day that was replaced and is added again has new sessions, beside the postponed ones.
        while slot.id not in known and lasting in taken:
            lasting += "+"
        first_id = None if lasting == slot.id else lasting
        yield slot if slot.first_id == first_id else slot.model_copy(update={"first_id": first_id})


def _last_seen(situation: Situation) -> dict[str, Slot]:
    cancelled = situation.previous.cancelled_sessions if situation.previous else ()
    return {slot.id: slot for slot in cancelled} | situation.released


def _cancelled_sessions(situation: Situation, plan: FullPlan) -> Iterator[Slot]:
    """Yield each cancelled session where it last stood, or else where its pin puts it."""
    facts, held = situation.facts, {slot.id for slot in plan.sessions}
    announced = {slot.id: slot for slot in _pinned_and_cancelled(facts)}
    for slot in (announced | _last_seen(situation)).values():
        wanted = facts.named_sessions.get(slot.occurrence)
        is_cancelled = wanted and (
            wanted.id not in facts.occurrences or wanted.id in plan.grants.cancelled
        )
        if is_cancelled and slot.id not in held and slot.day in facts.days:
            still_known = {
                "room": slot.room if slot.room in facts.resources else None,
                "staff": tuple(key for key in slot.staff if key in facts.resources),
                "people": tuple(id_ for id_ in slot.people if id_ in facts.people),
            }
            yield slot.model_copy(update=still_known)


def _pinned_and_cancelled(facts: Facts) -> Iterator[Slot]:
    for id_, pin in facts.pins.items():
        wanted = facts.named_sessions.get(id_)
        if not (wanted and id_ not in facts.occurrences and pin.start):
            continue
        activity, only_day = wanted.activity, min(facts.days) if len(facts.days) == 1 else None
        if day := pin.date or wanted.date or activity.within.date or only_day:
            slot = Slot(
                id=id_,
                occurrence=id_,
                activity=activity.id,
                day=day,
                starts=0,
                ends=activity.minutes,
                group=wanted.group,
                round=wanted.round,
                staff=(*activity.led_by[:1], *activity.needs),
                is_break=activity.is_break,
            )
            yield pinned(facts, slot, pin)


def _former_settings(situation: Situation, plan: FullPlan) -> Iterator[Pin]:
    """Yield what each pinned session had before its pin changed it."""
    facts, previous = situation.facts, situation.previous
    kept = {pin.session: pin for pin in previous.before_pins if not pin.people} if previous else {}
    for slot in plan.sessions:
        was = situation.released.get(slot.id)
        if was is None or slot.id in situation.settled or not situation.is_fixed(slot.id):
            continue
        pin, before = facts.pins[slot.id], dict[str, object]()
        if pinned(facts, was, pin, situation.grants.minutes_past(pin)).setting != was.setting:
            if was.starts != slot.starts:
                before |= {"date": was.day, "start": facts.clock(was.starts)}
            if was.room and was.room != slot.room:
                before["room"] = was.room
            if {*was.staff} != {*slot.staff}:
                needs = facts.activities[slot.activity].needs
                before["staff"] = [key for key in was.staff if key not in needs]
        if slot.id in kept:
            before |= kept[slot.id].model_dump(exclude_defaults=True)
        if any(before.values()):
            yield Pin.model_validate({**before, "session": slot.id})


def _former_seats(situation: Situation, plan: FullPlan) -> Iterator[Pin]:
    """Yield the sessions that pinned people left, each with those people."""
    if situation.previous is None or not any(pin.people for pin in situation.facts.brief.pins):
        return
    now = {slot.id: set(slot.people) for slot in plan.sessions}
    left = [(id_, pin.session) for pin in situation.previous.before_pins for id_ in pin.people]
    left += [
        (id_, slot.id)
        for slot in situation.released.values()
        for id_ in slot.people
        if slot.id in now and id_ not in now[slot.id]
    ]
    first: dict[tuple[str, int | None], str] = {}
    for person, session in left:
        if session in now and situation.is_pinned(person, session):
            first.setdefault((person, situation.released[session].round), session)
    for session in dict.fromkeys(first.values()):
        people = [person for (person, _), former in first.items() if former == session]
        yield Pin(session=session, people=people[:_MAX_PINNED])
