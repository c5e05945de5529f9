"""The `json` format. An audience's copy says nothing of anyone outside their sessions."""

import json
from typing import Any

from mnemo.describe import advice
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.notices import notices_for
from mnemo.describe.replies import cancelled_session, full_session
from mnemo.model.event.resource import Resource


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
    organiser = facts.brief.organiser
    slots = programme.sessions_of(plan, audience)
    sessions = [full_session(programme, slot).model_dump() for slot in slots]
    kind, key = split_audience(audience)
    for session, slot in zip(sessions, slots, strict=True):
        session["people"] = document.visible(slot.people)
    cancelled = programme.cancelled_sessions_of(plan, audience)
    waiting = programme.roster_ids(plan.waiting_list) if audience in (None, "waiting_list") else []
    waiting += [key] if kind == "person" and key in plan.waiting_list else []
    shown = {id_ for session in sessions for id_ in session["people"]}.union(waiting)
    used = (
        facts.resources if audience is None else {k for s in slots + cancelled for k in s.resources}
    )
    links = {each.meeting_link for each in document.sessions if each.meeting_link}
    return {
        "timezone": document.timezone,
        "organiser": organiser.model_dump(exclude_none=True) if organiser else None,
        "cancelled": plan.cancelled,
        "audience": audience,
        "sessions": sessions,
        "cancelled_sessions": [
            cancelled_session(programme, slot).model_dump() for slot in cancelled
        ],
        "activities": _activities(document),
        "scheduled_participants": len(plan.placed),
        "waitlisted_participants": len(plan.waiting_list),
        "waiting_list": waiting,
        "groups": {name: [i for i in ids if i in shown] for name, ids in plan.groups.items()},
        "names": {id_: programme.person(id_) for id_ in facts.people if id_ in shown},
        "resources": {
            key: _resource(resource, document.is_public)
            for key, resource in facts.resources.items()
            if key in used or resource.url in links
        },
        **_what_changed(document),
    }


def _activities(document: PlanDocument) -> dict[str, Any]:
    """Describe the audience's activities. Cancelled ones are there for whoever has a programme."""
    fields = {"title", "track", "description", "url", "cancelled"}
    fields |= {"notes", "materials"} if document.is_for_staff else set()
    theirs = {session.activity for session in document.listed_sessions}
    return {
        id_: activity.model_dump(include=fields, exclude_defaults=True)
        for id_, activity in document.programme.facts.activities.items()
        if id_ in theirs or (activity.cancelled and document.reads_the_programme)
    }


def _resource(resource: Resource, is_public: bool) -> dict[str, Any]:
    """Name a resource, and say where it is unless it is a person."""
    place = set() if resource.kind == "person" else {"address", "url"}
    place -= {"url"} if is_public else set()
    return resource.model_dump(include={"kind", "name", "site", *place}, exclude_none=True)


def _what_changed(document: PlanDocument) -> dict[str, Any]:
    differences, audience = document.differences, document.audience
    told = notices_for(differences, audience, with_names=True)
    return {
        "since": document.baseline and document.baseline.number,
        "changes": [change.model_dump() for change in differences.session_changes(audience)],
        "notices": [each.model_dump() for each in told],
    }
