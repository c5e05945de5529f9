"""Whoever or whatever is removed leaves the rules that named them, and the brief stays valid."""

import json

import pytest

from mnemo.errors import InvalidInput
from tests.events import DAY, Event, roster, small_brief

SWAP = [{"session": "chess/1", "people": ["p1"]}, {"session": "clay/1", "people": ["p3"]}]


@pytest.fixture(params=[False, True], ids=["inline", "linked"])
def school(mnemo, request):
    pupils = roster(5, apart=[["p1", "p5"]], together=[["p1", "p2", "p4"]])
    activities = ({"id": id_, "audience": "choice"} for id_ in ("clay", "chess"))
    brief = small_brief(*activities, roster=pupils, rounds=[{"date": DAY, "start": "09:00"}])
    event = Event(mnemo, brief | {"pins": SWAP}, linked=request.param)
    event.release()
    return event


def content(event, key=None):
    return json.loads(event.mnemo.get_memory(event.links.get(key, event.id)).content)


def test_a_pinned_person_who_is_removed_is_planned_without(school):
    [plan] = school.change("roster", {"people": {"p1": None}}).affected_plans
    assert plan.standing == "outdated"
    seated = {id_: session["people"] for id_, session in school.release()["by_id"].items()}
    assert sorted(person for own in seated.values() for person in own) == ["p2", "p3", "p4", "p5"]
    assert "p3" in seated["clay/1"]
    pupils = content(school, "roster") if school.links else content(school)["roster"]
    assert (pupils["apart"], pupils["together"]) == ([], [["p2", "p4"]])
    school.patch({"title": "Renamed"})
    assert school.prepare("replan").status == "ready"


def test_pinning_someone_who_is_not_in_the_roster_is_still_refused(school):
    with pytest.raises(InvalidInput, match=r'pins\[1\].people is "p33".*did you mean p3'):
        school.patch({"pins": {"clay/1": {"people": ["p33"]}}})


def test_an_activity_takes_its_pins_with_it(school):
    school.change("roster", {"apart": None})
    school.patch({"activities": {"chess": None}})
    assert content(school)["pins"] == SWAP[1:]
    assert school.release()["by_id"]["clay/1"]["participants"] == 5


def test_a_chain_keeps_its_order_when_its_middle_is_removed(mnemo):
    brief = small_brief(
        {"id": "d", "after": ["c"], "not_with": ["b", "a"]},
        {"id": "c", "after": ["b"]},
        {"id": "b", "after": ["a"]},
        {"id": "a"},
        delays=[{"session": "b", "minutes": 5}],
    )
    event = Event(mnemo, brief)
    event.patch({"activities": {"b": None, "c": None}})
    last, _ = content(event)["activities"]
    assert (last["after"], last["not_with"], content(event)["delays"]) == (["a"], ["a"], [])
    assert list(event.release()["by_id"]) == ["a", "d"]
