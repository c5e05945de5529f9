"""The `json` format. An audience's copy says nothing of anyone outside their sessions."""

import json
from typing import Any

from mnemo.describe import advice
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.notices import notices_for


def render(document: PlanDocument) -> str:
    stamp = document.stamp
    head = {
        "schema": "workshop-plan-v1",
        "title": document.title,
        **({} if stamp else {"draft": True}),
        "release": stamp and stamp.release,
        "decision_id": stamp and stamp.decision_id,
        "checked_at": stamp and stamp.checked_at,
        "as_of": stamp and stamp.as_of,
        "strategy": document.strategy,
        "basis": [item.model_dump() for item in document.basis],
        "due_a_check": document.due_checks,
        "limits": advice.limits(document.say),
    }
    body = _simple(document) if document.simple else full_data(document)
    return json.dumps(head | body, ensure_ascii=False, indent=1) + "\n"


def _simple(document: PlanDocument) -> dict[str, Any]:
    assert document.simple is not None
    _, plan = document.simple
    groups = {session.group for session in document.sessions}
    sessions = [each.model_dump() for each in plan.sessions if str(each.group) in groups]
    own = {"sessions": sessions, "waiting_list": []}
    return plan.model_dump(mode="json") | own | _what_changed(document)


def full_data(document: PlanDocument) -> dict[str, Any]:
    programme, plan = document.differences.programme, document.plan
    facts, audience = programme.facts, document.audience
    slots = programme.sessions_of(plan, audience)
    sessions = [programme.session(slot).model_dump() for slot in slots]
    kind, key = split_audience(audience)
    for session, slot in zip(sessions, slots, strict=True):
        session["people"] = document.visible(slot.people)
    waiting = programme.roster_ids(plan.waiting_list) if audience in (None, "waiting_list") else []
    waiting += [key] if kind == "person" and key in plan.waiting_list else []
    shown = {id_ for session in sessions for id_ in session["people"]}.union(waiting)
    used = facts.resources if audience is None else {key for s in slots for key in s.resources}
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
        "resources": {
            key: resource.model_dump(include={"kind", "name", "site"}, exclude_none=True)
            for key, resource in facts.resources.items()
            if key in used
        },
        **_what_changed(document),
    }


def _what_changed(document: PlanDocument) -> dict[str, Any]:
    differences, audience = document.differences, document.audience
    told = notices_for(differences.programme, differences.old, differences.new, audience)
    return {
        "since": document.baseline and document.baseline.number,
        "changes": [change.model_dump() for change in differences.session_changes(audience)],
        "notices": [each.model_dump() for each in told],
    }
