"""A simple brief and its plan in the form of full ones, for the checker and the file formats."""

from functools import lru_cache
from itertools import count, islice

from mnemo.common.times import instant_on, minutes_of
from mnemo.model.entries.release import Plan
from mnemo.model.event.brief import Activity, FullBrief, Pin
from mnemo.model.event.days import EventDay
from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan, Grants, Slot
from mnemo.model.event.resource import Resource
from mnemo.model.event.simple_brief import Brief

_ACTIVITY = "session"
_ROOM = "room"


# One call converts the same brief and plan several times. The results are never changed.
@lru_cache(maxsize=8)
def as_facts(brief: Brief, groups: int, room: str | None = None, *, pinned: bool = False) -> Facts:
    """One activity, run once for each group: `session/1`, `session/2` and so on.

    With a name for the `room`, it has the brief's seats. If `pinned`, it starts as the room opens.
    """
    activity = Activity.model_construct(
        id=_ACTIVITY, title=brief.title, minutes=brief.session_minutes, audience="each_group"
    )
    # Not validated: a simple brief has its own bounds, and may have more groups than a full one.
    as_full = FullBrief.model_construct(
        schema_name="workshop-brief-v2",
        title=brief.title,
        timezone=brief.timezone,
        days=[EventDay.model_construct(date=brief.event_date, start=brief.start, end=brief.end)],
        transition_minutes=brief.transition_minutes,
        step_minutes=1,
        participants=brief.participants,
        groups=groups,
        activities=[activity],
        pins=[Pin.model_construct(session=session_id(1), start=brief.start)] if pinned else [],
    )
    seats = Resource.model_construct(kind="room", name=room or "", capacity=brief.capacity)
    return Facts(as_full, {_ROOM: seats} if room else {}, None)


@lru_cache(maxsize=8)
def as_full_plan(plan: Plan, *, in_a_room: bool = False) -> FullPlan:
    heads = (f"#{number}" for number in count(1))
    groups = {str(each.group): tuple(islice(heads, each.participants)) for each in plan.sessions}
    slots = (
        Slot(
            id=session_id(each.group),
            occurrence=session_id(each.group),
            activity=_ACTIVITY,
            day=plan.date,
            starts=instant_on(plan.date, minutes_of(each.start), plan.timezone),
            ends=instant_on(plan.date, minutes_of(each.end), plan.timezone),
            group=str(each.group),
            room=_ROOM if in_a_room else None,
            people=groups[str(each.group)],
        )
        for each in plan.sessions
    )
    return FullPlan(
        timezone=plan.timezone,
        sessions=tuple(slots),
        groups=groups,
        waiting_list=tuple(islice(heads, plan.waitlisted_participants)),
        grants=Grants(limited=plan.strategy == "limit"),
    )


def session_id(group: int) -> str:
    return f"{_ACTIVITY}/{group}"
