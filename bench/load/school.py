"""One released event that the whole crowd asks about, and follows on its live links."""

import random
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from urllib.parse import urlsplit

from bench.events import Fields, brief
from bench.load.clients import Client
from bench.sessionless import Refused

LIVE_PAGE = "A live page"
_DAY = "2099-06-10"
_CLASSES, _PUPILS = 4, 100


@dataclass
class School:
    memory_id: str
    decision_id: str
    port: int
    paths: list[str] = field(default_factory=list)

    def use(self, step: str, client: Client, chance: random.Random) -> None:
        pupil, number = f"person:p{chance.randrange(_PUPILS)}", chance.randrange(_CLASSES)
        match step:
            case "schedule":
                client.call(step, start=_DAY, end=_DAY, who=f"Teacher {number}")
            case "find_time":
                asked = [f"Room {number}", f"Teacher {number}"]
                client.call(step, resources=asked, minutes=60, start=_DAY)
            case "share_workshop":
                link = client.call(step, memory_id=self.memory_id, audience=pupil)
                self.paths.append(urlsplit(link["url"]).path)
            case "send_notices":
                client.call(step, decision_id=self.decision_id, audiences=[pupil])
            case _:
                self._open(chance.choice(self.paths) + chance.choice(["", "", ".ics"]))

    def _open(self, path: str) -> None:
        with closing(HTTPConnection("127.0.0.1", self.port)) as phone:
            phone.request("GET", path)
            page = phone.getresponse()
            text = page.read().decode()
        if page.status != 200:
            raise Refused(page.status, text)


def school_day() -> Fields:
    numbers = range(_CLASSES)
    rooms = {f"r{n}": {"kind": "room", "name": f"Room {n}"} for n in numbers}
    teachers = {f"t{n}": {"kind": "person", "name": f"Teacher {n}"} for n in numbers}
    lesson = {"minutes": 60, "audience": "each_group", "led_by": list(teachers)}
    activities = [lesson | {"id": f"a{n}", "title": f"Lesson {n}"} for n in range(3)]
    people = [
        {"id": f"p{n}", "name": f"Pupil {n}", "group": f"C{n % _CLASSES}"} for n in range(_PUPILS)
    ]
    days = [{"date": _DAY, "start": "09:00", "end": "17:00"}]
    return brief(days, activities, resources=rooms | teachers, roster={"people": people})
