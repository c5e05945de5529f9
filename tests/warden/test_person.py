"""Erasing one person: all of them goes, and nothing of anyone else."""

import json
import unicodedata

import pytest

from mnemo import InvalidInput, NotFound, Revoked, VersionConflict
from mnemo.exports.formats.registry import FORMATS
from tests.events import DAY, Event, small_brief
from tests.support import SOURCES, query
from tests.warden.people import (
    OTHERS,
    ZOE,
    ZOES_TEXT,
    found_in,
    ids_in,
    listing,
    note,
    on,
    two_groups,
    with_zoe,
)

THE_REST = [person["id"] for person in OTHERS]


def seats(release, without=None):
    return {
        session["id"]: (session["start"], session["room"], set(session["people"]) - {without})
        for session in release["sessions"]
    }


def test_the_plan_carries_on_without_them(event, mnemo, db, erase):
    day = event(two_groups(with_zoe(apart=[["p3", "p1"], ["p2", "p4"]])))
    day.release()
    day.change("roster", {"people": {"p1": {"tags": ["vegan"]}}})
    before, stale = day.release(), day.prepare().plan_id
    assert found_in(db, *ZOES_TEXT)

    said = erase(day.id, "p3")

    assert before["decision_id"] in said
    assert found_in(db, *ZOES_TEXT, "Haddad") == ["Haddad"]
    roster_id = day.links.get("roster", day.id)
    current = json.loads(mnemo.get_memory(roster_id).content)
    assert ids_in(mnemo, roster_id) == THE_REST
    assert current.get("roster", current)["apart"] == [["p2", "p4"]]
    assert [v.status for v in mnemo.history(roster_id).chain] == ["erased", "erased", "current"]
    assert day.standing().standing == "outdated"
    assert mnemo.explain(before["decision_id"], "html").standing == "outdated"
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(stale)
    after = day.release()
    assert (after["release"], seats(after)) == (3, seats(before, without="p3"))
    assert day.standing().standing == "current"
    with pytest.raises(InvalidInput, match="a new id"):
        day.change("roster", {"people": {"p3": {"name": "Hugo Weiss"}}})
    day.change("roster", {"people": {"p7": {"name": "Hugo Weiss"}}})


def test_every_format_is_exported_again(mnemo, erase):
    day = Event(mnemo, two_groups(with_zoe()))
    day.release()
    erase(day.id, "p3")
    plan_id = day.prepare().plan_id
    assert {mnemo.export_workshop(plan_id, name).release for name in FORMATS} == {2}


@pytest.mark.parametrize(
    "wanted", ["p3", "zoe quillevere", "QUILLÉVÉRÉ, Zoé", "ZQ.Private@example.org "]
)
def test_a_person_is_an_id_a_name_or_an_address(mnemo, erase, wanted):
    roster = note(mnemo, with_zoe())
    erase(roster, wanted)
    assert ids_in(mnemo, roster) == THE_REST


def test_copies_lose_them_however_they_are_spelt(mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    copy = mnemo.remember(copy_of=roster, source_refs=SOURCES).memory_id
    renumbered = note(mnemo, json.dumps(two_groups(with_zoe(ZOE | {"id": "p9"}))))
    spellings = [
        "ZOÉ QUILLÉVÉRÉ",
        unicodedata.normalize("NFD", ZOE["name"]),
        "Quillevere, Zoe",
        "zoe_quillevere",
        "Zo\\u00e9\u00a0Quill\\u00e9v\\u00e9r\\u00e9",
        "Zo%C3%A9%20Quill%C3%A9v%C3%A9r%C3%A9",
        "Zo&eacute; Quill&eacute;v&eacute;r&eacute;",
        "ZQ.PRIVATE@example.org",
        "zoe.quillevere@another.example",
    ]
    notes = [note(mnemo, f"Keys are with {each} today.") for each in spellings]
    cited = note(mnemo, "Lunch is at noon.", sources=["email:zq.private@example.org"])
    tagged = note(mnemo, "Bring a kettle.", tags=["Zoé Quillévéré", "kitchen"])
    mnemo.confirm(roster, 1, ["form:spring"])
    mnemo.confirm(note(mnemo, "The hall is free."), 1, ["call:Zoé Quillévéré"])
    gone = note(mnemo, "A second list")
    mnemo.forget(gone, 1, "Zoé Quillévéré sent a better one")
    decision = mnemo.record_decision("Call Zoé Quillévéré", on(cited)).decision_id
    mnemo.revoke_source("rumour:hall", "Zoé Quillévéré denies it")

    erase(roster, "p3", reason="Quillévéré (zq.private@example.org) asked")

    assert found_in(db, *ZOES_TEXT, "quill", "another.example") == []
    assert [ids_in(mnemo, each) for each in (copy, renumbered)] == [THE_REST] * 2
    assert {mnemo.get_memory(each).content for each in notes} == {"Keys are with [erased] today."}
    assert mnemo.get_memory(cited).content == "Lunch is at noon."
    assert mnemo.get_memory(tagged).tags == ["kitchen"]
    assert mnemo.explain(decision).action == ""
    with pytest.raises(Revoked):
        note(mnemo, "The hall is shut.", sources=["rumour:hall"])


def test_a_note_keeps_what_it_says_of_others(mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    meals = note(
        mnemo,
        "- Zoé Quillévéré: coeliac, 0611223344\n- Bea Novak: vegan\n"
        "Zoé Quillévéré and Marc share a car.",
    )
    card = note(mnemo, "Has asthma.", title="Health of Zoé Quillévéré")
    table = note(mnemo, {"rides": [{"name": ZOE["name"], "from": "Brest"}, {"name": "Bea Novak"}]})
    count = note(mnemo, "Lunch for six.", based_on=on(roster))
    hint = note(mnemo, "Mme Quillévéré may be late.")

    said = erase(roster, "p3")

    assert found_in(db, "coeliac", "0611223344", "asthma", "Brest") == []
    left = "- [erased]\n- Bea Novak: vegan\n[erased] and Marc share a car."
    assert mnemo.get_memory(meals).content == left
    assert mnemo.get_memory(card).status == "erased"
    assert json.loads(mnemo.get_memory(table).content) == {"rides": [{"name": "Bea Novak"}]}
    assert mnemo.get_memory(count).content == "Lunch for six."
    assert hint in said.partition("Will stay")[2]


def test_the_operator_can_add_a_spelling_and_spare_a_memory(mnemo, db, erase):
    roster, spared = note(mnemo, with_zoe()), note(mnemo, "Ask zq.private@example.org")
    hint = note(mnemo, "Wait for Mme Quillévéré.")
    erase(roster, "p3", "--also", "quillevere", "--keep", spared)
    assert mnemo.get_memory(hint).content == "Wait for Mme [erased]."
    assert found_in(db, *ZOES_TEXT) == ["zq.private"]


def test_namesakes_and_neighbours_are_left_alone(mnemo, erase):
    ann = {"id": "p3", "name": "Ann Lee", "email": "home@example.org"}
    son = {"id": "p4", "name": "Bob Lee", "email": "home@example.org"}
    longer = [{"id": "p5", "name": "Ann Lee-Smith"}, {"id": "p6", "name": "Ann Smith"}]
    roster = note(mnemo, listing(ann, son, *longer))
    safe = [
        note(mnemo, listing({"id": "p3", "name": "Carl Osei"})),
        note(mnemo, "The annual leeway. Joann Lee, Ann Leeds and myhome@example.org."),
        note(mnemo, "Ann Lee-Smith drives Bob Lee, Ann Smith and home@example.org."),
    ]
    erase(roster, "Ann Lee")
    assert json.loads(mnemo.get_memory(roster).content)["people"] == [son, *longer]
    assert [mnemo.get_memory(each).version for each in safe] == [1, 1, 1]


def test_one_word_is_not_enough_to_be_them_in_another_roster(mnemo, erase):
    roster = note(mnemo, listing({"id": "p1", "name": "Ann"}, OTHERS[1]), title="Annual day")
    other = note(mnemo, listing({"id": "p7", "name": "Ann"}))
    erase(roster, "ann")
    assert (ids_in(mnemo, roster), ids_in(mnemo, other)) == (["p2"], ["p7"])
    assert mnemo.get_memory(roster).title == "Annual day"


def test_an_ambiguous_person_is_refused_with_the_candidates(mnemo, erase):
    twin = ZOE | {"id": "p8", "email": "other@example.org"}
    roster = note(mnemo, listing(ZOE, twin, {"id": "p9", "name": "Yann Q", "email": ZOE["email"]}))
    either = note(mnemo, "Zoé Quillévéré is vegan.")
    with pytest.raises(InvalidInput, match=r"(?s)2 people.*p3 .*p8 "):
        erase(roster, ZOE["name"])
    with pytest.raises(InvalidInput, match=r"(?s)2 people.*p3 .*p9 "):
        erase(roster, ZOE["email"])
    with pytest.raises(NotFound, match="p8 Zoé"):
        erase(roster, "Zoé")
    said = erase(roster, "p8 Zoé Quillévéré <other@example.org>")
    assert ids_in(mnemo, roster) == ["p3", "p9"]
    assert (mnemo.get_memory(either).version, either in said) == (1, True)


def test_earlier_spellings_go_and_a_later_holder_of_the_id_stays(mnemo, db, erase):
    roster = note(mnemo, with_zoe(ZOE | {"name": "Zoé Maidenname"}))
    mnemo.correct(roster, 1, with_zoe(), SOURCES)
    mnemo.correct(roster, 2, with_zoe({"id": "p3", "name": "Hugo Weiss"}), SOURCES)
    with pytest.raises(InvalidInput, match="Hugo Weiss"):
        erase(roster, "p3")
    erase(roster, ZOE["name"])
    assert found_in(db, *ZOES_TEXT, "maidenn") == []
    assert [v.status for v in mnemo.history(roster).chain] == ["erased", "erased", "current"]
    assert "p3" in ids_in(mnemo, roster)


def test_an_id_made_of_a_name_leaves_the_releases(event, mnemo, db, erase):
    day = event(two_groups(with_zoe(ZOE | {"id": "zquillevere"})))
    first = day.release()
    day.patch({"days": [{"date": DAY, "start": "09:30", "end": "12:00"}]})
    before = day.release("repair")
    erase(day.id, ZOE["name"])
    assert found_in(db, *ZOES_TEXT) == []
    assert mnemo.explain(first["decision_id"]).standing == "superseded"
    assert mnemo.explain(before["decision_id"], "html").standing == "outdated"
    after = day.release()
    assert (after["release"], seats(after)) == (3, seats(before, without="zquillevere"))
    assert "SEQUENCE:1" in mnemo.export_workshop(day.prepare().plan_id, "ics").export_text


def test_a_later_release_stays_the_latest(mnemo, db, erase):
    day = Event(mnemo, two_groups(with_zoe(ZOE | {"id": "zquillevere"})), linked=True)
    day.release()
    day.change("roster", {"people": {"zquillevere": None}})
    latest = day.release()["decision_id"]
    erase(day.id, ZOE["name"])
    assert (day.standing().decision_id, day.standing().standing) == (latest, "current")
    assert (found_in(db, *ZOES_TEXT), mnemo.stats().releases) == ([], 2)


def test_a_trainer_leaves_a_nameless_place_in_the_timetable(event, db, erase):
    trainer = {"schema": "resource-v1", "kind": "person", "name": ZOE["name"]}
    talk = {"id": "zoe-quillevere", "title": "Talk by Zoé Quillévéré", "led_by": ["quillevere"]}
    pins = [{"session": "zoe-quillevere", "start": "10:00"}]
    day = event(small_brief(talk, resources={"quillevere": trainer}, pins=pins))
    day.release()
    erase(day.id, ZOE["name"])
    assert found_in(db, *ZOES_TEXT) == []
    assert day.standing().standing == "outdated"
    after = day.release()
    assert (after["preview"].changes, after["sessions"][0]["start"]) == ([], "10:00")


def test_the_last_of_a_group_takes_its_pins(event, mnemo, erase):
    people = [OTHERS[0] | {"group": "red"}, ZOE | {"group": "blue"}]
    pins = [{"session": f"clay/{g}", "date": DAY, "start": "09:00"} for g in ("red", "blue")]
    day = event(two_groups(listing(*people), pins=pins))
    day.release()
    erase(day.id, "p3")
    assert json.loads(mnemo.get_memory(day.id).content)["pins"] == pins[:1]
    assert day.release("repair")["by_id"].keys() == {"clay/red", "print/red"}


def test_mnemos_own_words_are_no_ones_name(mnemo, erase):
    people = [{"id": "p1", "name": "Paris"}, {"id": "p2", "name": "Max"}, OTHERS[2]]
    day = Event(mnemo, small_brief({"id": "clay", "max_size": 9}, roster=listing(*people)))
    erase(day.id, "Paris")
    erase(day.id, "Max")
    assert day.release()["sessions"][0]["people"] == ["p4"]


def test_a_forgotten_roster_stays_forgotten_and_keeps_the_others(mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    mnemo.forget(roster, 1, "The day is over")
    erase(roster, "p3")
    latest = mnemo.get_memory(roster)
    assert (latest.status, found_in(db, *ZOES_TEXT)) == ("retired", [])
    mnemo.correct(roster, latest.version, source_refs=SOURCES, patch={"ranked": False})
    assert ids_in(mnemo, roster) == THE_REST


def test_a_revoked_roster_stays_revoked_until_it_is_reinstated(mnemo, db, erase, store):
    form = note(mnemo, "The form is closed.", sources=["form:spring"])
    roster = note(mnemo, with_zoe(), sources=["form:spring"])
    derived = note(mnemo, with_zoe(), based_on=on(form))
    mnemo.revoke_source("form:spring", "It was open to anyone")
    erase(roster, "p3")
    assert found_in(db, *ZOES_TEXT) == []
    for each in (roster, derived):
        assert mnemo.get_memory(each).status == "revoked"
        with pytest.raises(Revoked):
            mnemo.record_decision("Print badges", on(each, version=2))
    store("reindex")
    store("reinstate", "form:spring")
    assert [mnemo.get_memory(each).status for each in (roster, derived)] == ["current"] * 2
    assert query(db, "SELECT count(*) FROM revoked") == [(0,)]
