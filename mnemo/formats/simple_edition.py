"""A simple brief's plan in the form of a full one, so that each file format is written once."""

from itertools import count, islice

from mnemo.formats.edition import Edition
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import Programme
from mnemo.records.brief import Brief
from mnemo.records.facts import Facts
from mnemo.records.full_brief import Activity, EventDay, FullBrief
from mnemo.records.full_plan import FullPlan, Slot
from mnemo.records.plan import Plan

_ACTIVITY = "session"


def simple_edition(say: Phrasebook, brief: Brief, plan: Plan) -> Edition:
    """One activity, run once for each group: `session/1`, `session/2` and so on."""
    day = EventDay.model_construct(date=plan.date, start=brief.start, end=brief.end)
    activity = Activity.model_construct(
        id=_ACTIVITY, title=brief.title, minutes=brief.session_minutes, audience="each_group"
    )
    # Not validated: a simple brief has its own bounds, and may have more groups than a full one.
    as_full = FullBrief.model_construct(
        schema_name="workshop-brief-v2",
        title=brief.title,
        timezone=plan.timezone,
        days=[day],
        participants=brief.participants,
        groups=len(plan.sessions),
        activities=[activity],
    )
    heads = (f"#{number}" for number in count(1))
    groups = {str(each.group): tuple(islice(heads, each.participants)) for each in plan.sessions}
    slots = (
        Slot(
            id=f"{_ACTIVITY}/{each.group}",
            occurrence=f"{_ACTIVITY}/{each.group}",
            activity=_ACTIVITY,
            day=plan.date,
            starts=day.at(each.start, plan.timezone),
            ends=day.at(each.end, plan.timezone),
            group=str(each.group),
            people=groups[str(each.group)],
        )
        for each in plan.sessions
    )
    full_plan = FullPlan(
        timezone=plan.timezone,
        sessions=tuple(slots),
        groups=groups,
        waiting_list=tuple(islice(heads, plan.waitlisted_participants)),
    )
    programme = Programme(say, Facts(as_full, {}, None))
    return Edition(programme, full_plan, plan.strategy, simple=(brief, plan))
