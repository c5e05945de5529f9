"""A fictional event with something private in every field, and a way to open its links."""

import html
import re
from contextlib import contextmanager
from urllib.parse import urlsplit

from icalendar import Calendar

from mnemo.server.connections import DurableConnections
from tests.events import DAY, Event, room, small_brief
from tests.server.clients import HTTP, in_this_process

PUPILS = {"p1": "Quenneville", "p2": "Wojtek", "p3": "Ysolde", "p4": "Zabrowski"}


def leader(name, **fields):
    return {"schema": "resource-v1", "kind": "person", "name": name, **fields}


def craft_day():
    people = [
        {
            "id": id_,
            "name": f"{name} Fictive",
            "email": f"zqmail{id_}@postbox.example",
            "tags": ["nutfree"],
            "group": "Reds" if id_ < "p3" else "Blues",
        }
        for id_, name in PUPILS.items()
    ]
    staffs = {"notes": "Mind the klaxon", "materials": ["gimlets"]}
    return small_brief(
        {"id": "welcome", "minutes": 30, "rooms": ["hall"], "description": "Coffee first."},
        {
            "id": "pottery",
            "audience": "each_group",
            "rooms": ["kiln"],
            "led_by": ["omar"],
            **staffs,
        },
        title="Craft day",
        end="17:00",
        roster={"schema": "roster-v1", "people": people},
        resources={
            "hall": room("Main hall", url="https://meet.example/secretcall"),
            "kiln": room("Kiln room"),
            "omar": leader("Omar Fictive", tags=["lipreader"]),
        },
        pins=[
            {"session": "welcome", "start": "09:00"},
            {"session": "pottery/Reds", "start": "10:00"},
            {"session": "pottery/Blues", "start": "11:00"},
        ],
    )


def released(mnemo, linked=True):
    event = Event(mnemo, craft_day(), linked)
    event.release()
    return event


def move(event, session, start):
    pins = [pin for pin in craft_day()["pins"] if pin["session"] != session]
    event.patch({"pins": [*pins, {"session": session, "start": start}]})


def fall_ill(event, start="10:00", end="11:00"):
    absence = {"start": f"{DAY}T{start}", "end": f"{DAY}T{end}", "reason": "At the tribunal"}
    event.change("omar", {"busy": {"add": [absence]}})


def text_of(page):
    main = re.search(r"<main.*</main>", page, re.DOTALL)[0]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", main)).split())


class Site:
    def __init__(self, mnemo, origin):
        self.mnemo, self.origin = mnemo, origin

    @classmethod
    @contextmanager
    def serving(cls, mnemo):
        connections = DurableConnections(mnemo._caller.tenant)
        connections.close = lambda: None  # the store is the test's
        with in_this_process(connections) as origin:
            yield cls(mnemo, origin)

    def link(self, event, audience=None):
        return self.origin + urlsplit(self.mnemo.share_workshop(event.id, audience).url).path

    def status(self, url):
        return HTTP.get(url).status_code

    def text(self, url, **headers):
        return text_of(HTTP.get(url, headers=headers).raise_for_status().text)

    def events(self, url):
        """A feed's events: each one's title, start and status."""
        calendar = Calendar.from_ical(HTTP.get(f"{url}.ics").raise_for_status().text)
        return [(e["SUMMARY"], f"{e.start:%H:%M}", e["STATUS"]) for e in calendar.events]
