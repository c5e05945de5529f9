"""The same repair by `conference-scheduler`, which solves an integer programme with CBC."""

import time
from datetime import datetime, timedelta

import pulp
from conference_scheduler import scheduler
from conference_scheduler.lp_problem.objective_functions import number_of_changes
from conference_scheduler.resources import Event, ScheduledItem, Slot

from bench.events import DAYS, Fields
from mnemo.describe.replies import FullSession


def repair(brief: Fields, released: list[FullSession], room: str, until: str) -> tuple[float, int]:
    """Return seconds and talks moved, when `room` is lost from the start until `until`."""
    rooms = [key for key, each in brief["resources"].items() if each["kind"] == "room"]
    starts = [
        datetime.fromisoformat(f"{d}T09:00") + timedelta(hours=n) for d in DAYS for n in range(10)
    ]
    slots = {(key, at): Slot(key, at, 45, 100, f"{key} {at}") for key in rooms for at in starts}
    lost = [
        s for (key, at), s in slots.items() if key == room and at < datetime.fromisoformat(until)
    ]
    events = {
        a["id"]: Event(a["id"], a["minutes"], 0, unavailability=list(lost))
        for a in brief["activities"]
    }
    for one in brief["activities"]:
        for other in brief["activities"]:
            if one is not other and set(one["needs"]) & set(other["needs"]):
                events[one["id"]].add_unavailability(events[other["id"]])
    was = {
        s.id: slots[s.room or "", datetime.fromisoformat(f"{s.date}T{s.start}")] for s in released
    }

    started = time.perf_counter()
    schedule = scheduler.schedule(
        list(events.values()),
        list(slots.values()),
        objective_function=number_of_changes,
        solver=pulp.PULP_CBC_CMD(msg=False),
        original_schedule=[ScheduledItem(events[id_], slot) for id_, slot in was.items()],
    )
    return time.perf_counter() - started, sum(
        item.slot != was[item.event.name] for item in schedule
    )
