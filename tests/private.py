"""An event whose fictional people have details of every kind, and a search for those."""

from tests.events import DAY, Event, room, small_brief

PARTICIPANTS = ("Quenneville", "Wojtek", "Ysolde", "Zabrowski")
# Each is a word of one detail, so that a text which was cut in the middle of it is caught too.
DETAILS = ("zqmail", "postbox", "nutfree", "lipreader", "tribunal", "12 34 56", "migraine")
SOURCE = "call: Ysolde Fictive, 06 12 34 56 78, has a migraine"


def details_in(text, *more):
    return [word for word in (*DETAILS, *more) if word.lower() in text.lower()]


def private_event(mnemo, *, linked, title="Craft day", day=DAY):
    people = [
        {
            "id": f"p{n}",
            "name": f"{name} Fictive",
            "email": f"zqmail{n}@postbox.example",
            "tags": ["nutfree"],
        }
        for n, name in enumerate(PARTICIPANTS, start=1)
    ]
    omar = {
        "schema": "resource-v1",
        "kind": "person",
        "name": "Omar Fictive",
        "tags": ["lipreader"],
        "busy": [{"start": f"{day}T09:00", "end": f"{day}T10:00", "reason": "At the tribunal"}],
    }
    brief = small_brief(
        {"id": "pottery", "audience": "each_group", "rooms": ["kiln"], "led_by": ["omar"]},
        title=title,
        days=[{"date": day, "start": "09:00", "end": "12:00"}],
        groups=2,
        roster={"schema": "roster-v1", "people": people, "apart": [["p1", "p2"], ["p1", "p3"]]},
        resources={"kiln": room("Kiln room"), "omar": omar},
    )
    return Event(mnemo, brief, linked)
