"""Sessions and their changes as a tool's reply, or a JSON file, gives them."""

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.describe.programme import Programme
from mnemo.model.event.changes import Change
from mnemo.model.event.plan import Slot


class FullSession(Record):
    id: str
    activity: str
    title: str
    date: str = Field(description="The date on which it starts.")
    day: str = Field(description="The day of the event, which differs after midnight.")
    start: str
    end: str
    group: int | None
    group_name: str | None
    round: int | None
    room: str | None
    staff: list[str]
    participants: int
    is_break: bool
    track: str | None = None


class NamedSession(FullSession):
    people: list[str]
    names: list[str]


class WordedSession(FullSession):
    """It has names where a key has another name on the other side, or is not there."""

    room_name: str | None = Field(default=None, exclude_if=lambda name: name is None)
    staff_names: list[str] | None = Field(default=None, exclude_if=lambda names: names is None)


class SessionChange(Record):
    """Each side is in the words of its own release."""

    session: str
    before: WordedSession | None
    after: WordedSession | None


def full_session(programme: Programme, slot: Slot) -> FullSession:
    date, start = programme.local(slot.starts)
    groups, activity = programme.facts.group_names, programme.activity(slot.activity)
    return FullSession(
        id=slot.id,
        activity=slot.activity,
        title=programme.title(slot.activity),
        date=date,
        day=slot.day,
        start=start,
        end=programme.local(slot.ends)[1],
        group=groups.index(slot.group) + 1 if slot.group in groups else None,
        group_name=slot.group,
        round=slot.round,
        room=slot.room,
        staff=list(slot.staff),
        participants=slot.size,
        is_break=slot.is_break,
        track=activity.track if activity else None,
    )


def cancelled_session(programme: Programme, slot: Slot) -> FullSession:
    return full_session(programme, slot).model_copy(update={"participants": 0})


def named_session(programme: Programme, slot: Slot) -> NamedSession:
    people = programme.roster_ids(slot.people)
    names = [programme.person(id_) for id_ in people]
    return NamedSession(**dict(full_session(programme, slot)), people=people, names=names)


def worded_session(programme: Programme, slot: Slot) -> WordedSession:
    renamed = {
        key
        for key in slot.resources
        if programme.name(key) != programme.then.name(key)
        or key not in programme.then.facts.resources
    }
    return WordedSession(
        **dict(full_session(programme, slot)),
        room_name=programme.name(slot.room) if slot.room in renamed else None,
        staff_names=list(map(programme.name, slot.staff)) if renamed & {*slot.staff} else None,
    )


def session_change(programme: Programme, change: Change) -> SessionChange:
    session, before, after = change
    return SessionChange(
        session=session,
        before=before and worded_session(programme.then, before),
        after=after and worded_session(programme, after),
    )
