"""What a reader is told beside the timetable: who organises, where to go, and what to expect."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session


class Detail(NamedTuple):
    """Lines about one activity or one place."""

    about: str
    lines: list[str]


def organiser(document: PlanDocument) -> str | None:
    """Name the organiser, with their address and contact."""
    who = document.programme.facts.brief.organiser
    return ", ".join(filter(None, (who.name, who.address, who.contact))) if who else None


def organiser_lines(document: PlanDocument) -> list[str]:
    say, who = document.say, organiser(document)
    return [say("field", name=say("organiser"), value=who)] if who else []


def zone_lines(document: PlanDocument) -> list[str]:
    """Name the zone of the times, if it is not the event's."""
    say, zone = document.say, document.timezone
    return [say("field", name=say("zone"), value=zone)] if zone != document.plan.timezone else []


def cancelled_without_a_time(document: PlanDocument) -> list[str]:
    """Name the activities that were cancelled before they ever had a time, in one sentence."""
    plan, facts = document.plan, document.programme.facts
    timed = {slot.activity for slot in (*plan.sessions, *plan.cancelled_sessions)}
    gone = {w.activity.id for id_, w in facts.occurrences.items() if id_ in plan.grants.cancelled}
    titles = [
        activity.title
        for activity in facts.brief.activities
        if (activity.cancelled or activity.id in gone) and activity.id not in timed
    ]
    is_wanted = titles and document.reads_the_programme and not plan.cancelled
    return [document.say("cancelled_titles", titles=", ".join(titles))] if is_wanted else []


def for_participants(document: PlanDocument) -> list[Detail]:
    """List each place's address and link, then each activity's description and link."""
    places: dict[str, list[str | None]] = {}
    for each in document.sessions:
        known = places.setdefault(each.room.name if each.room else each.title, [])
        known += [line for line in (each.address, each.meeting_link) if line not in known]
    activities = {
        each.activity: (each.title, [each.description, each.url]) for each in document.sessions
    }
    return _details([*places.items(), *activities.values()])


def for_staff(document: PlanDocument) -> list[Detail]:
    """List each activity's notes and materials. Only staff's sessions have them."""
    activities = {each.activity: each for each in document.sessions}.values()
    return _details((each.title, staff_lines(document, each)) for each in activities)


def staff_lines(document: PlanDocument, session: Session) -> list[str]:
    say, materials = document.say, ", ".join(session.materials)
    packing = materials and say("field", name=say("column_materials"), value=materials)
    return [line for line in (session.notes, packing) if line]


def _details(subjects: Iterable[tuple[str, Sequence[str | None]]]) -> list[Detail]:
    return [
        Detail(
            about, [line for text in texts if text for line in text.splitlines() if line.strip()]
        )
        for about, texts in subjects
        if any(texts)
    ]
