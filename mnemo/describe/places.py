"""What changed in who has a place: on the waiting list, in a group or in a session."""

from collections.abc import Iterable, Iterator

from mnemo.describe.audiences import EVERYONE, former
from mnemo.describe.programme import Programme
from mnemo.model.event.changes import reseated, sessions_by_person
from mnemo.model.event.plan import FullPlan, Slot

AudienceLines = Iterator[tuple[str, str]]


def about_places(programme: Programme, old: FullPlan, new: FullPlan) -> AudienceLines:
    """Yield each change of place as an audience and a sentence."""
    if programme.facts.roster is None:
        yield from _head_count(programme, old, new)
        return
    yield from _renamed(programme, old, new)
    yield from _waiting(programme, old, new)
    yield from _seated(programme, old, new)


def is_joined_one_by_one(slot: Slot) -> bool:
    """Whether a new session is a run or a later part, whose people are each told of their place."""
    return bool(slot.round) or slot.id != slot.occurrence


def _head_count(programme: Programme, old: FullPlan, new: FullPlan) -> AudienceLines:
    say = programme.say
    if old.groups and len(new.groups) != len(old.groups):
        yield EVERYONE, say("regrouped", after=len(new.groups), before=len(old.groups))
    if (more := len(new.waiting_list) - len(old.waiting_list)) > 0:
        yield EVERYONE, say("some_wait", count=more)
    elif promoted := len(set(old.waiting_list).intersection(new.placed)):
        yield EVERYONE, say("some_placed", count=promoted)


def _renamed(programme: Programme, old: FullPlan, new: FullPlan) -> AudienceLines:
    """Report changed names. It may be another person, so neither is told the other's name."""
    say, known = programme.say, {*old.placed, *old.waiting_list}
    slots, theirs = {slot.id: slot for slot in new.sessions}, sessions_by_person(new)
    for person in (id_ for id_ in (*new.placed, *new.waiting_list) if id_ in known):
        audience = f"person:{person}"
        was, now = programme.then.person(person), programme.person(person)
        if was != now:
            yield audience, say("now_named", name=now)
        if programme.is_replaced(audience):
            yield former(audience), say("no_longer_named", name=was)
            if own := [slots[id_] for id_ in theirs[person]]:
                yield audience, say("now_placed", sessions=_describe_sessions(programme, own))


def _waiting(programme: Programme, old: FullPlan, new: FullPlan) -> AudienceLines:
    earlier = {person: place for place, person in enumerate(old.waiting_list, start=1)}
    for place, person in enumerate(new.waiting_list, start=1):
        audience = f"person:{person}"
        if person not in earlier or programme.is_replaced(audience):
            yield audience, programme.say("now_waiting", place=place)
        elif earlier[person] != place:
            yield audience, programme.say("waiting_moved", place=place, before=earlier[person])


def _seated(programme: Programme, old: FullPlan, new: FullPlan) -> AudienceLines:
    say, was_placed, waiting = programme.say, set(old.placed), set(new.waiting_list)
    before, slots = ({slot.id: slot for slot in plan.sessions} for plan in (old, new))
    old_group, new_group = old.group_by_person(), new.group_by_person()

    def describe_ids(ids: list[str]) -> str:
        return _describe_sessions(programme, (slots[id_] for id_ in ids))

    for person, (left, joined) in reseated(old, new).items():
        audience = f"person:{person}"
        if person in waiting or programme.is_replaced(audience):
            continue
        if person not in was_placed:
            yield audience, say("now_placed", sessions=describe_ids(joined))
            continue
        # A whole group hears of its added and dropped sessions together.
        left = [id_ for id_ in left if id_ in slots or before[id_].round]
        joined = [id_ for id_ in joined if id_ in before or is_joined_one_by_one(slots[id_])]
        if left and new_group[person] != old_group.get(person):
            yield audience, say("new_group", group=new_group[person])
        if left:
            yield audience, say("you_leave", sessions=", ".join(map(programme.session_name, left)))
        if joined:
            yield audience, say("you_join", sessions=describe_ids(joined))


def _describe_sessions(programme: Programme, slots: Iterable[Slot]) -> str:
    def describe(slot: Slot) -> str:
        room = slot.room and programme.name(slot.room)
        name = programme.session_name(slot.id, dated=False)
        return ", ".join(filter(None, (name, programme.hours(slot), room)))

    return "; ".join(map(describe, slots))
