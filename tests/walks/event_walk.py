"""A random week at a centre: events that share rooms and trainers, while the clock runs."""

import json
import random
from collections import Counter
from copy import deepcopy
from datetime import datetime, timedelta
from itertools import count

import pytest

from mnemo import BookingConflict, Mnemo, Revoked, VersionConflict
from mnemo.admin.backups import backups
from mnemo.warden import deleting, erasing, holds, replaying
from mnemo.warden.survey import Order, survey
from tests.events import room, small_brief
from tests.support import SOURCES, is_url, query
from tests.walks.diary import Absence, Diary, Event

ROOMS = {"blue": ["Salle Bleue", "salle  bleue"], "red": ["Rouge", "ROUGE"]}
TRAINERS = {"lea": ["Léa Roux", "LEA ROUX"], "omar": ["Omar", "omar"], "ines": ["Inès", "Ines"]}
WEIGHTS = {
    "create": 3,
    "copy": 2,
    "fall_ill": 3,
    "store_absence": 1,
    "import_list": 3,
    "prepare": 10,
    "export": 8,
    "wait": 5,
    "revoke": 1,
    "hold": 1,
    "erase_person": 1,
    "back_up": 1,
    "restore": 1,
}


class EventWalk:
    """Times are in UTC. Every list has Ada, so that two events on one roster share someone."""

    def __init__(self, new_db, folder, set_time, seed):
        self.new_db, self.folder, self.set_time = new_db, folder, set_time
        self.random, self.serial = random.Random(seed), count(1)
        self.db = new_db("mnemo")
        self.mnemo = Mnemo(self.db)
        self.diary, self.plans, self.backups, self.outcomes = Diary(), [], [], Counter()
        self.revoked, self.erased, self.held = set(), set(), set()
        self.now = datetime.fromisoformat("2027-03-15T07:00Z")
        set_time(self.now.isoformat())
        self.notes = [self.mnemo.remember(f"Note {n}", n, SOURCES).memory_id for n in "abc"]
        self.create()

    def step(self):
        [name] = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        getattr(self, name)()
        standings = {plan.memory_id: plan.standing for plan in self.mnemo.check_plans().plans}
        for id_, event in self.diary.events.items():
            is_ahead = any(end > self.now for _, end in event.sessions.values())
            assert (id_ in standings) == is_ahead
            assert (standings.get(id_) == "broken") == self._in_the_way(id_, event.sessions), name
        self.outcomes["broken"] += "broken" in standings.values()

    def create(self):
        place, trainer = self.random.choice(list(ROOMS)), self.random.choice(list(TRAINERS))
        stored = self.mnemo.import_file(None, self._table(people := self._new_people()))
        event = Event(
            self._day(), frozenset((place, trainer)), self._gap(), people, stored.memory_id
        )
        brief = small_brief(
            *({"id": id_, "needs": ["t"]} for id_ in "ab"),
            timezone="UTC",
            days=self._days(event.day),
            transition_minutes=event.gap,
            roster=event.roster,
            resources={
                "r": self._maybe_stored(room(self.random.choice(ROOMS[place]))),
                "t": self._person(trainer),
            },
        )
        self.diary.events[self.mnemo.remember("Event", brief, SOURCES).memory_id] = event

    def copy(self):
        id_, original = self._any()
        event = Event(self._day(), original.uses, original.gap, {*original.people}, original.roster)
        patch = {"days": self._days(event.day)}
        copied = self.mnemo.remember(None, None, SOURCES, copy_of=id_, patch=patch)
        self.diary.events[copied.memory_id] = event

    def fall_ill(self):
        id_, event = self._any()
        [trainer] = event.uses & TRAINERS.keys()
        busy = {"busy": {"add": [self._absence(trainer)]}}
        self.mnemo.correct(id_, self._version(id_), None, SOURCES, patch={"resources": {"t": busy}})

    def store_absence(self):
        trainer, source = self.random.choice(list(TRAINERS)), f"call:{next(self.serial)}"
        absent = self._person(trainer) | {"busy": [self._absence(trainer, source)]}
        self.mnemo.remember("Absence", absent, [source])

    def import_list(self):
        (id_, event), mode = self._any(), self.random.choice(["add", "replace"])
        people = self._new_people()
        self.mnemo.import_file(
            None, self._table(people), None, None, id_, self._version(id_), mode=mode
        )
        event.people = people | (event.people if mode == "add" else set())
        roster = self._content(id_)["roster"]
        event.roster = roster if isinstance(roster, str) else None
        self.assert_lists()

    def prepare(self):
        id_, event = self._any()
        hours = self.random.choice([None, None, -30, -2, 1, 3, 30]) if event.sessions else None
        as_of = hours and f"{self.now + timedelta(hours=hours):%Y-%m-%dT%H:%M}"
        strategy = self.random.choice(["repair", "repair", "replan"])
        preview = self.mnemo.prepare_workshop(id_, self._version(id_), strategy, as_of=as_of)
        if preview.plan_id:
            sessions = {
                s.id: tuple(datetime.fromisoformat(f"{s.date}T{t}Z") for t in (s.start, s.end))
                for s in preview.sessions
            }
            assert not self._in_the_way(id_, sessions)
            self.plans = [*self.plans[-3:], (id_, preview, sessions, self._state(id_))]

    def export(self):
        if not self.plans:
            return
        id_, preview, sessions, state = self.plans.pop(self.random.randrange(len(self.plans)))
        event = self.diary.events[id_]
        try:
            exported = self.mnemo.export_workshop(preview.plan_id)
        except BookingConflict:
            assert self._in_the_way(id_, sessions)
            self.outcomes["BookingConflict"] += 1
            return
        except VersionConflict:
            assert state != self._state(id_)
            self.outcomes["VersionConflict"] += 1
            return
        assert not self._in_the_way(id_, sessions), "it should have been refused"
        for key, (start, end) in event.sessions.items():
            assert end > self.now or sessions[key] == (start, end)
            assert sessions[key][0] == start or sessions[key][0] >= self.now
        if not preview.last_release or exported.decision_id != preview.last_release.decision_id:
            event.released_roster = event.roster
        event.sessions = sessions
        self.outcomes["exported"] += 1

    def wait(self):
        self.now += timedelta(minutes=self.random.choice([10, 35, 80]))
        if self.now.hour >= 16:
            self.now = self.now.replace(hour=7) + timedelta(days=1)
        self.set_time(self.now.isoformat())

    def revoke(self):
        if sources := sorted({each.source for each in self.diary.absences if each.source}):
            self.revoked.add(source := self.random.choice(sources))
            self.mnemo.revoke_source(source, "Untrue")

    def hold(self):
        tenant, note = self.mnemo._caller.tenant, self.random.choice(self.notes)
        holds.release(tenant, note) if note in self.held else holds.place(tenant, note, "Dispute")
        self.held ^= {note}

    def erase_person(self):
        id_, event = self._any()
        if names := sorted(event.people - self.erased - {"Ada Quill"}):
            tenant, name = self.mnemo._caller.tenant, self.random.choice(names)
            with tenant.read() as log:
                shown = survey(log, Order(event.roster or id_, "Asked", name))
            erasing.erase(tenant, shown)
            self.erased.add(name)

    def back_up(self):
        saved = backups.back_up(self.db, self.folder / f"saved-{next(self.serial)}.db")
        self.backups.append((saved.path, deepcopy(self.diary)))

    def restore(self):
        """The events go back; revocations, holds and erasures do not."""
        if not self.backups:
            return
        path, diary = self.random.choice(self.backups[-2:])
        self.mnemo.close()
        self.db = self.new_db("restored") if is_url(self.db) else self.db
        backups.restore(
            path, self.db, replace=True, eraser=deleting.delete_bodies, warden=replaying.WARDEN
        )
        self.mnemo, self.diary, self.plans = Mnemo(self.db), deepcopy(diary), []
        self.outcomes["restored"] += 1
        self.assert_lists()
        bodies = " ".join(body for (body,) in query(self.db, "SELECT body FROM bodies"))
        assert [name for name in self.erased if name in bodies] == []
        for source in self.revoked:
            with pytest.raises(Revoked):
                self.mnemo.remember("Again", "It is so.", [source])
        with self.mnemo._caller.tenant.read() as log:
            assert {hold.subject for hold in holds.standing(log)} == self.held

    def assert_lists(self):
        for id_, event in self.diary.events.items():
            roster = self._content(id_)["roster"]
            people = (self._content(roster) if isinstance(roster, str) else roster)["people"]
            attending = {each["name"] for each in people if each.get("status") != "cancelled"}
            assert attending == event.people - self.erased

    def _in_the_way(self, id_, sessions):
        return self.diary.in_the_way(id_, sessions, self.now, self.revoked)

    def _state(self, id_):
        """All that may make the gate refuse a plan, other than a booking."""
        event = self.diary.events[id_]
        [last] = [p.decision_id for p in self._released() if p.memory_id == id_] or [None]
        return self._version(id_), event.roster and self._version(event.roster), last, self.now

    def _released(self):
        return self.mnemo.check_plans(include_finished=True).plans

    def _any(self):
        """Mostly a recent one, whose day is still to come."""
        return self.random.choice(list(self.diary.events.items())[-5:])

    def _absence(self, trainer, source=None):
        start = datetime.fromisoformat(f"{self._day()}T{self.random.randint(9, 13):02}:00Z")
        end = start + timedelta(minutes=self.random.choice([30, 90]))
        self.diary.absences.append(Absence(trainer, start, end, source))
        return {"start": f"{start:%Y-%m-%dT%H:%M}", "end": f"{end:%Y-%m-%dT%H:%M}"}

    def _person(self, trainer):
        name = self.random.choice(TRAINERS[trainer])
        return {"schema": "resource-v1", "kind": "person", "name": name}

    def _maybe_stored(self, resource):
        is_stored = self.random.random() < 0.3
        return self.mnemo.remember("Room", resource, SOURCES).memory_id if is_stored else resource

    def _new_people(self):
        words = ("".join("aeioubdfgk"[int(d)] for d in f"{next(self.serial):04}") for _ in range(2))
        return {"Ada Quill", *(f"Q{word}z X{word[::-1]}y" for word in words)}

    def _table(self, people):
        rows = (f"{name},{name.split()[0]}@example.org\n" for name in sorted(people))
        return "Name,Email\n" + "".join(rows)

    def _day(self):
        return f"{self.now + timedelta(days=self.random.choice([0, 0, 1])):%Y-%m-%d}"

    def _days(self, day):
        return [{"date": day, "start": "09:00", "end": "16:00"}]

    def _gap(self):
        return self.random.choice([0, 15])

    def _content(self, memory_id):
        return json.loads(self.mnemo.get_memory(memory_id).content)

    def _version(self, memory_id):
        return self.mnemo.get_memory(memory_id).version
