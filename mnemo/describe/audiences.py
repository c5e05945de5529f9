"""Whom a plan, a file or a notice is for.

An audience is `person:ID`, `group:NAME`, `room:KEY`, `session:ID` or `waiting_list`. None is the
organiser, who sees everything. A trainer or a piece of equipment is a `person`, by its key,
unless that key is also a roster id: it is then `staff:KEY`.
`former:` before a person or a room is the one whose name was typed over.
`public` is anyone at all: it has every session, and no participant, note or meeting link.
"""

from collections.abc import Container
from typing import NamedTuple

from mnemo.model.event.plan import FullPlan, Slot

EVERYONE = "everyone"
PUBLIC = "public"


class AudienceParts(NamedTuple):
    """An audience's kind and key. Both are empty for the organiser."""

    kind: str
    key: str


def split_audience(audience: str | None) -> AudienceParts:
    kind, _, key = (audience or "").partition(":")
    return AudienceParts(kind, key)


def former(audience: str) -> str:
    return f"former:{audience}"


def can_have_a_link(audience: str) -> bool:
    return split_audience(audience).kind in (PUBLIC, "person", "staff", "group", "room")


def sessions_of(plan: FullPlan, audience: str | None, enrolled: Container[str] = ()) -> list[Slot]:
    """List an audience's sessions.

    `enrolled` are the roster's ids, which `person:` never takes for a trainer's key.
    """
    if audience in (None, PUBLIC):
        return list(plan.sessions)
    kind, key = split_audience(audience)
    people = {"group": set(plan.groups.get(key, ())), "person": {key}}.get(kind, set())
    is_staff = kind == "staff" or (kind == "person" and key not in enrolled)
    return [
        slot
        for slot in plan.sessions
        if not people.isdisjoint(slot.people)
        or (is_staff and key in slot.staff)
        or (kind == "room" and key == slot.room)
        or (kind == "session" and key in (slot.id, slot.occurrence))
    ]
