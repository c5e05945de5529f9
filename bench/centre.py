"""A fictional training centre after three years, built through the Python API."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

from bench import corpus
from bench.calendars import diary
from bench.events import Fields, brief
from bench.results import applied
from bench.speed.stores import SOURCES, clock_at
from mnemo import Mnemo

ROOMS, TRAINERS, NOTES = 15, 40, 20_000
PAST, AHEAD = 1300, 200
TODAY = date(2027, 1, 4)
ZONE = {"timezone": "Europe/Paris"}
_EVENTS_A_DAY = 2
_CALENDAR_MEGABYTES = 0.1
_PARTICIPANTS = 10
_ONE_IN_THIS_MANY_IS_SIMPLE = 10


@dataclass(frozen=True)
class Centre:
    """The ids of its memories."""

    rooms: list[str]
    trainers: list[str]
    calendars: list[str]


def build(path: Path, past: int = PAST) -> Centre:
    """Each event is planned and released a month before its day, or today if that is earlier."""
    corpus.fill(path, NOTES)
    days = [*reversed(list(islice(_working_days(-1), past))), *islice(_working_days(1), AHEAD)]
    with Mnemo(path) as mnemo:
        centre = _resources(mnemo)
        for number, day in enumerate(days, start=-past):
            with clock_at(f"{min(day - timedelta(days=30), TODAY)}T08:00", ZONE):
                _release(mnemo, centre, number, day)
    return centre


def _working_days(step: int) -> Iterator[date]:
    days = (TODAY + timedelta(days=n) for n in count(step, step))
    return (day for day in days if day.weekday() < 5 for _ in range(_EVENTS_A_DAY))


def _resources(mnemo: Mnemo) -> Centre:
    def stored(kind: str, name: str, **more: object) -> str:
        content = {"schema": "resource-v1", "kind": kind, "name": name} | more
        return str(applied(mnemo.remember(name, content, SOURCES)).memory_id)

    calendars = [
        str(applied(mnemo.import_file(f"{n}.ics", diary(_CALENDAR_MEGABYTES, n))).memory_id)
        for n in range(TRAINERS)
    ]
    return Centre(
        [stored("room", f"Room {n}", capacity=20) for n in range(ROOMS)],
        [stored("person", f"Trainer {n}", calendars=[id_]) for n, id_ in enumerate(calendars)],
        calendars,
    )


def _release(mnemo: Mnemo, centre: Centre, number: int, day: date) -> None:
    is_simple = number % _ONE_IN_THIS_MANY_IS_SIMPLE == 0
    content = _simple(day) if is_simple else _full(centre, number, day)
    event = applied(mnemo.remember(f"Course {number}", content, SOURCES))
    mnemo.export_workshop(mnemo.prepare_workshop(event.memory_id, 1).plan_id)


def _simple(day: date) -> Fields:
    hours = {"event_date": str(day), "start": "09:00", "end": "12:00", "session_minutes": 60}
    sizes = {"participants": 12, "capacity": 12, "transition_minutes": 0}
    return {"schema": "workshop-brief-v1", "title": "Open door"} | sizes | hours | ZONE


def _full(centre: Centre, number: int, day: date) -> Fields:
    chance = random.Random(number)
    trainers = [centre.trainers[(2 * number + n) % TRAINERS] for n in range(2)]
    resources = {"room": centre.rooms[number % ROOMS], "lead": trainers[0], "second": trainers[1]}
    lesson = {"minutes": 60, "led_by": ["lead", "second"]}
    activities = [lesson | {"id": f"a{n}", "title": corpus.words(chance, 2)} for n in range(4)]
    people = [{"id": f"p{n}", "name": corpus.words(chance, 2)} for n in range(_PARTICIPANTS)]
    days = [{"date": str(day), "start": "09:00", "end": "17:00"}]
    full = brief(days, activities, resources=resources, roster={"people": people})
    return full | {"title": f"Course {number}"}
