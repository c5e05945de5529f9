"""An erasure reaches pinned people, wishes to be together, and a trainer's contact details."""

import json

import pytest

from mnemo.model.personal import content_without_details
from tests.events import Event, small_brief
from tests.warden.people import ZOE, ZOES_TEXT, found_in, two_groups, with_zoe

TRAINER = {
    "kind": "person",
    "name": "Ilse Vandermolen",
    "email": "iv.home@example.org",
    "address": "4 Weaver Lane",
    "url": "https://example.org/~trainer77",
}


def content(mnemo, memory_id):
    return json.loads(mnemo.get_memory(memory_id).content)


@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.parametrize("id_", ["p3", "zquillevere"])
def test_a_participant_leaves_pins_and_wishes(mnemo, db, erase, linked, id_):
    roster = with_zoe(ZOE | {"id": id_}, together=[[id_, "p1"], ["p2", id_, "p4"]])
    pins = [{"session": "clay/1", "people": [id_, "p1"]}, {"session": "print/1", "people": [id_]}]
    event = Event(mnemo, two_groups(roster, pins=pins), linked)
    holder = event.links.get("roster", event.id)

    erase(holder, id_)

    assert found_in(db, *ZOES_TEXT) == []
    assert content(mnemo, event.id)["pins"] == [{"session": "clay/1", "people": ["p1"]}]
    left = content(mnemo, holder)
    assert left.get("roster", left)["together"] == [["p2", "p4"]]


def test_a_trainer_loses_every_way_to_reach_them(mnemo, db, erase):
    event = Event(mnemo, small_brief({"id": "talk", "led_by": ["t1"]}, resources={"t1": TRAINER}))
    erase(event.id, TRAINER["email"])
    assert found_in(db, "Vandermolen", "iv.home", "Weaver", "trainer77") == []
    assert event.prepare().status == "ready"


def test_staff_notes_wishes_and_a_trainers_address_are_the_organisers_alone():
    roster = with_zoe(ZOE | {"never": ["Climbing"]}, together=[["p1", "p3"]])
    talk = {"id": "talk", "notes": "Keep an eye on the twins", "description": "For beginners"}
    brief = small_brief(talk, roster=roster, resources={"t1": TRAINER})
    shared = content_without_details(json.dumps(brief))
    private = ("twins", "Weaver", "trainer77", "iv.home", "Climbing", "together")
    assert [word for word in private if word in shared] == []
    assert "For beginners" in shared
