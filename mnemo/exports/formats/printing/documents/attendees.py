"""Who gets an invitation or a certificate, and what each of them attends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mnemo.common.grouping import grouped
from mnemo.common.text import alphabetical
from mnemo.describe.audiences import PUBLIC
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.errors import InvalidInput

_MAX_LEADERS = 6


class Attendee(NamedTuple):
    """A participant, or with a head count a group, whose `name` is left to be written in.

    `view` is the plan as they see it, and is shared by those who would read the same.
    `sessions` are their own, and those that are open to anyone.
    """

    name: str
    audience: str | None
    view: PlanDocument
    sessions: Sequence[Session]


def attendees(document: PlanDocument) -> list[Attendee]:
    found = [each for each in _attendees(document) if any(not s.is_break for s in each.sessions)]
    if not found:
        who = f"{document.audience_name} has no" if document.audience else "nobody has a"
        raise InvalidInput(f"{who} place in this plan, so there is no {document.kind} to write.")
    return found


def _attendees(document: PlanDocument) -> Iterator[Attendee]:
    plan, facts = document.plan, document.programme.facts
    if not document.has_names:
        groups = [f"group:{name}" for name in plan.groups] if len(plan.groups) > 1 else [None]
        for audience in [document.audience] if document.audience else groups:
            yield _attendee(document, audience)
        return
    seats = grouped(plan.sessions, lambda slot: slot.people)
    people = map(document.named, document.visible(plan.placed))
    alike: dict[object, Attendee] = {}
    for person in sorted(
        people, key=lambda p: (alphabetical(document.groups.get(p.id, "")), alphabetical(p.name))
    ):
        audience, own = f"person:{person.id}", facts.people[person.id]
        key = (own.timezone, own.remote, *(slot.id for slot in seats.get(person.id, ())))
        alike[key] = alike.get(key) or _attendee(document, audience)
        yield alike[key]._replace(name=person.name, audience=audience)


def _attendee(document: PlanDocument, audience: str | None) -> Attendee:
    view = replace(document, audience=audience)
    return Attendee("", audience, view, with_open_sessions(view))


def is_open(document: PlanDocument, session: Session) -> bool:
    """Whether anyone may go to it, so that the plan seats nobody there."""
    activity = document.programme.activity(session.activity)
    return activity is not None and activity.audience == "open"


def with_open_sessions(view: PlanDocument) -> list[Session]:
    """A participant's or a group's sessions, with those that are open to anyone."""
    has_open = any(each.audience == "open" for each in view.programme.facts.brief.activities)
    if view.audience is None or not has_open:
        return view.sessions
    anyone = replace(view, audience=PUBLIC, reader_zone=view.timezone)
    free = [each for each in anyone.sessions if is_open(view, each)]
    return sorted((*view.sessions, *free), key=lambda each: each.minutes.start)


def letterhead(document: PlanDocument) -> list[str]:
    who = document.programme.facts.brief.organiser
    return [line for line in (who.name, who.address, who.contact) if line] if who else []


def places(document: PlanDocument, sessions: Sequence[Session]) -> str:
    """Name the rooms, each address once after those that are at it. A remote reader is in none."""
    if document.participant in document.programme.facts.remote:
        return document.say("fact_online")
    rooms = {each.room.name: each.address for each in sessions if each.room and not each.is_break}
    return "; ".join(
        ", ".join(filter(None, (document.programme.listed(names, 6), address)))
        for address, names in grouped(
            sorted(rooms, key=alphabetical), lambda name: [rooms[name]]
        ).items()
    )


def leaders(document: PlanDocument, sessions: Sequence[Session]) -> str:
    names = dict.fromkeys(each.name for session in sessions for each in session.trainers)
    return ", ".join(names) if len(names) <= _MAX_LEADERS else ""


def stated(document: PlanDocument, **values: str) -> list[tuple[str, str]]:
    """Label the values that are not empty. Each name is its phrase's key, less `fact_`."""
    return [(document.say(f"fact_{name}"), value) for name, value in values.items() if value]
