"""A list reuses a plan's standing until something under it changes, and is never behind."""

import json
import random
from collections import Counter
from contextlib import suppress
from unittest.mock import patch

import pytest

from mnemo import MnemoError
from mnemo.planning import standings
from mnemo.planning.faults import Judge
from mnemo.planning.verdicts import Verdicts
from tests.calendars import ics, vevent
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event, away, room, small_brief
from tests.support import SOURCES, ready_plan

pytestmark = pytest.mark.usefixtures("set_time")


@pytest.fixture
def judged(monkeypatch):
    """The briefs whose releases are judged from now on."""
    briefs, verdict = [], standings._verdict

    def noted(judge, released):
        briefs.append(released.release.brief)
        return verdict(judge, released)

    monkeypatch.setattr(standings, "_verdict", noted)
    return briefs


def in_room(mnemo, name, day=DAY):
    days = [{"date": day, "start": "09:00", "end": "12:00"}]
    brief = small_brief({"id": "class"}, resources={"r": room(name)}, days=days)
    event = Event(mnemo, brief, linked=True)
    event.release()
    return event


def test_only_the_plans_that_a_change_touches_are_judged_again(mnemo, judged):
    blue, red = in_room(mnemo, "Blue"), in_room(mnemo, "Red")
    mnemo.check_plans()
    judged.clear()
    mnemo.remember("Keys", "At reception.", SOURCES)
    later = in_room(mnemo, "Blue", "2027-04-15")
    mnemo.check_plans()
    assert judged == [later.id]
    blue.change("r", {"capacity": 2})
    standings = {plan.memory_id: plan.standing for plan in mnemo.check_plans().plans}
    assert standings == {blue.id: "broken", later.id: "current", red.id: "current"}
    assert (judged.count(blue.id), judged.count(red.id)) == (1, 0)


def test_a_new_calendar_has_only_its_owners_plans_checked(mnemo, monkeypatch):
    free, diaries = ics(vevent("DTSTART;VALUE=DATE:20270101")).decode(), {}
    for name in ("Ash", "Elm"):
        diaries[name] = mnemo.import_file("d.ics", free).memory_id
        mnemo.remember(name, room(name, calendars=[diaries[name]]), SOURCES)
    ash, _ = in_room(mnemo, "Ash"), in_room(mnemo, "Elm")
    checked, faults = set(), Judge.faults

    def noted(judge, released, **how):
        checked.add(released.release.brief)
        return faults(judge, released, **how)

    monkeypatch.setattr(Judge, "faults", noted)
    busy = free.replace("20270101", "20270315")
    done = mnemo.import_file("d.ics", busy, None, SOURCES, diaries["Ash"], 1)
    assert [(plan.memory_id, plan.standing) for plan in done.affected_plans] == [(ash.id, "broken")]
    assert checked == {ash.id}


def test_a_finished_event_is_not_read(mnemo, judged, set_time):  # noqa: F811
    blue = in_room(mnemo, "Blue")
    mnemo.export_workshop(ready_plan(mnemo)[1])
    set_time("2098-01-01T00:00Z")
    blue.change("r", {"capacity": 2})
    assert (mnemo.check_plans().plans, judged) == ([], [])
    assert [plan.standing for plan in mnemo.check_plans(True).plans] == ["finished"] * 2


class Term:
    """Events on two days, weeks ahead, whose rooms and trainers are shared in every way."""

    def __init__(self, mnemo, seed):
        self.mnemo, self.pick, self.events = mnemo, random.Random(seed).choice, []
        self.diaries = [mnemo.import_file("d.ics", self._diary("0101")).memory_id for _ in "ab"]
        self.stored = [self._store(self._resource(kind)) for kind in ("room", "person") * 2]

    def create(self):
        resources = {
            "r": self.pick([*self.stored[0:4:2], self._resource("room")]),
            "t": self.pick([*self.stored[1:4:2], self._resource("person")]),
        }
        days = [{"date": self._day(), "start": "09:00", "end": "12:00"}]
        brief = small_brief({"id": "class", "needs": ["t"]}, resources=resources, days=days)
        self.events.append(Event(self.mnemo, brief))
        self.renew(self.events[-1])

    def renew(self, event=None):
        event = event or self.pick(self.events)
        if plan_id := event.prepare("replan").plan_id:
            self.mnemo.export_workshop(plan_id)

    def edit_brief(self):
        absent = {"resources": {"t": away(day=self._day())}}
        moved = {"resources": {"r": self.pick(self.stored[0:4:2])}}
        self._edit(self.pick(self.events).id, self.pick([absent, moved, {"participants": 9}]))

    def edit_resource(self):
        edits = [{"name": self._name()}, away(day=self._day()), {"busy": None}, {"calendars": None}]
        self._edit(self.pick(self.stored), self.pick([*edits, self._with_a_diary()]))

    def mention(self):
        more = self.pick([away(day=self._day())["busy"]["add"], []])
        self.stored.append(self._store(self._resource("person") | {"busy": more}))

    def import_diary(self):
        diary, text = self.pick(self.diaries), self._diary(self.pick(["0101", "0315", "0316"]))
        self.mnemo.import_file("d.ics", text, None, SOURCES, diary, self._version(diary))

    def retitle(self):
        id_ = self._any()
        self.mnemo.correct(id_, self._version(id_), None, SOURCES, self._name())

    def forget_or_bring_back(self):
        id_ = self._any()
        version = self._version(id_)
        try:
            self.mnemo.forget(id_, version, "Gone")
        except MnemoError:
            self.mnemo.correct(id_, version, source_refs=SOURCES, restore_version=version - 1)

    def revoke(self):
        self.mnemo.revoke_source(f"call:{self.pick(range(4, 9))}", "Untrue")

    def _any(self):
        return self.pick([*self.stored, *self.diaries, *(each.id for each in self.events)])

    def _edit(self, id_, edit):
        self.mnemo.correct(id_, self._version(id_), None, SOURCES, patch=edit)

    def _store(self, resource):
        source = f"call:{len(getattr(self, 'stored', ()))}"
        return self.mnemo.remember(resource["name"], json.dumps(resource), [source]).memory_id

    def _resource(self, kind):
        plain = {"schema": "resource-v1", "kind": kind, "name": self._name()}
        return plain | self.pick([{}, self._with_a_diary()])

    def _with_a_diary(self):
        return {"calendars": [self.pick(self.diaries)]}

    def _diary(self, day):
        return ics(vevent(f"DTSTART;VALUE=DATE:2027{day}")).decode()

    def _name(self):
        return self.pick(["Ash", "Elm", "Oak"])

    def _day(self):
        return self.pick([DAY, "2027-03-16"])

    def _version(self, id_):
        return self.mnemo.history(id_).total_versions


ACTS = [name for name in vars(Term) if not name.startswith("_")]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("seed", range(6))
def test_kept_standings_are_those_of_a_fresh_look(mnemo, seed):
    term, seen = Term(mnemo, seed), Counter()
    for act in ["create"] * 4 + [term.pick(ACTS) for _ in range(60)]:
        with suppress(MnemoError):  # many random acts are refused
            getattr(term, act)()
        kept = mnemo.check_plans(True).plans
        with patch.object(standings, "_verdicts", Verdicts()):
            assert kept == mnemo.check_plans(True).plans, act
        seen.update(plan.standing for plan in kept)
    assert {"current", "broken"} <= seen.keys()
