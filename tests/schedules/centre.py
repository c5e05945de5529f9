"""A fictional training centre, whose courses share rooms and trainers."""

from tests.events import DAY, room, small_brief

NEXT_DAY = "2027-03-16"


def person(name, **fields):
    return {"schema": "resource-v1", "kind": "person", "name": name, **fields}


def course(title, start, leader="Claire Dubois", where="Salle Curie", day=DAY, **fields):
    """One lesson of an hour, at a fixed time."""
    return small_brief(
        {
            "id": "lesson",
            "title": f"{title} lesson",
            "led_by": ["lead"],
            "within": {"start": start},
        },
        **{
            "title": title,
            "days": [{"date": day, "start": start, "end": "23:00"}],
            "resources": {
                "room": room(where) if isinstance(where, str) else where,
                "lead": person(leader) if isinstance(leader, str) else leader,
            },
        }
        | fields,
    )


def enrolled(*people):
    listed = [each if isinstance(each, dict) else {"name": each} for each in people]
    return {
        "schema": "roster-v1",
        "people": [{"id": f"p{n}"} | each for n, each in enumerate(listed, start=1)],
    }


def released(event, *briefs):
    events = [event(brief) for brief in briefs]
    for each in events:
        each.release()
    return events
