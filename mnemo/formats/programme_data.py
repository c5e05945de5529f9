"""A full plan as plain data. An audience's copy says nothing of anyone outside their sessions."""

from typing import Any

from mnemo.formats.notices import notices_for
from mnemo.formats.programme import Programme
from mnemo.records.full_plan import FullPlan


def as_data(
    programme: Programme, plan: FullPlan, previous: FullPlan | None, audience: str | None
) -> dict[str, Any]:
    facts, slots = programme.facts, programme.for_audience(plan, audience)
    sessions = [programme.named_session(slot).model_dump(exclude={"names"}) for slot in slots]
    kind, _, key = (audience or "").partition(":")
    for session in sessions if kind == "person" and key in facts.people else ():
        session["people"] = [key]
    waiting = programme.roster_ids(plan.waiting_list) if audience in (None, "waiting_list") else []
    waiting += [key] if kind == "person" and key in plan.waiting_list else []
    shown = {id_ for session in sessions for id_ in session["people"]}.union(waiting)
    changes = programme.changes(previous, plan, audience)
    told = notices_for(programme, previous, plan, audience)
    return {
        "timezone": plan.timezone,
        "cancelled": plan.cancelled,
        "audience": audience,
        "sessions": sessions,
        "scheduled_participants": len(plan.placed),
        "waitlisted_participants": len(plan.waiting_list),
        "waiting_list": waiting,
        "groups": {name: [i for i in ids if i in shown] for name, ids in plan.groups.items()},
        "names": {id_: programme.person(id_) for id_ in facts.people if id_ in shown},
        "resources": {key: {"kind": r.kind, "name": r.name} for key, r in facts.resources.items()},
        "changes": [programme.change(change).model_dump() for change in changes],
        "notices": [each.model_dump() for each in told],
    }
