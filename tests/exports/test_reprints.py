"""A release handed out again by its decision id."""

from dataclasses import replace

import pytest

from mnemo import (
    ChainBroken,
    Forbidden,
    InvalidInput,
    Mnemo,
    Revoked,
    RuleDenied,
    VersionConflict,
)
from mnemo.exports.export_workshop import Export, export_workshop
from mnemo.exports.formats.registry import FORMATS
from tests.events import Event
from tests.exports.files import NAMES, Files, data_of, open_day, shown
from tests.support import SOURCES, brief, dump, tamper
from tests.teams.rules.conftest import obey  # noqa: F401
from tests.teams.rules.writing import rule
from tests.warden.conftest import erase, store  # noqa: F401

AFTERWARDS = "2027-06-01T12:00Z"


@pytest.fixture
def day(mnemo):
    event = Event(mnemo, open_day(), linked=True)
    event.first = event.release()["decision_id"]
    return event


@pytest.mark.parametrize("format", FORMATS)
def test_a_reprint_is_the_same_file_and_writes_nothing(mnemo, db, set_time, format):
    first = Files(Event(mnemo, open_day())).export(format, "group:Reds")
    set_time("2027-01-05T08:00Z")
    before = dump(db)
    with Mnemo(db) as other:
        again = other.export_workshop(
            decision_id=first.decision_id, format=format, audience="group:Reds", idempotency_key="k"
        )
    assert shown(data_of(again), format) == shown(data_of(first), format)
    assert (again.release, again.filename, again.brief) == (1, first.filename, first.brief)
    assert dump(db) == before


def test_a_finished_event_is_reprinted_with_the_names_of_its_day(day, mnemo, set_time):
    set_time(AFTERWARDS)
    day.change("studio", {"name": "Kiln room"})
    day.change("roster", {"people": {"p2": None}})
    file = mnemo.export_workshop(decision_id=day.first, format="html")
    text = shown(data_of(file), "html")
    assert ("Studio" in text, NAMES[1] in text) == (True, True)
    assert ("Kiln room" in text, "p2" in text, "still holds" in text) == (False, False, False)
    assert (file.release, mnemo.stats().releases) == (1, 1)


def test_a_finished_simple_plan_is_reprinted_as_it_was(mnemo, set_time):
    event = Event(mnemo, brief(capacity=6, event_date="2027-03-15"))
    first = Files(event, "split").export("text")
    set_time(AFTERWARDS)
    event.patch({"capacity": 2, "title": "Another"})
    assert mnemo.export_workshop(decision_id=first.decision_id).export_text == first.export_text


@pytest.mark.parametrize("patch", [{"name": "Kiln room"}, {"capacity": 1}])
def test_an_outdated_or_broken_release_is_not_reprinted(day, mnemo, patch):
    day.change("studio", patch)
    with pytest.raises(VersionConflict, match="no longer stands") as refused:
        mnemo.export_workshop(decision_id=day.first)
    assert [c["memory_id"] for c in refused.value.details["conflicts"]] == [day.links["studio"]]


@pytest.mark.parametrize("moment", ["2027-01-05T08:00Z", AFTERWARDS])
def test_a_replaced_forgotten_or_revoked_release_is_never_reprinted(day, mnemo, set_time, moment):
    day.patch({"title": "Fair"})
    second = day.release()["decision_id"]
    set_time(moment)
    with pytest.raises(VersionConflict) as refused:
        mnemo.export_workshop(decision_id=day.first)
    assert refused.value.details["released"] == second
    mnemo.forget(day.id, 2, "Not ours")
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(decision_id=second)
    mnemo.revoke_source(SOURCES[0], "Forged")
    with pytest.raises(Revoked):
        mnemo.export_workshop(decision_id=second)


@pytest.mark.parametrize("moment", ["2027-01-05T08:00Z", AFTERWARDS])
def test_a_reprint_checks_the_chain_beside_its_facts(mnemo, db, set_time, moment):
    mnemo.remember("Note", "The entry before the brief", SOURCES)
    released = Event(mnemo, open_day()).release()["decision_id"]
    set_time(moment)
    tamper(db, "UPDATE entries SET header = replace(header, 'local', 'other') WHERE seq = 1")
    with pytest.raises(ChainBroken):
        mnemo.export_workshop(decision_id=released)


def test_bad_arguments_are_named(day, mnemo):
    decision = mnemo.record_decision("Order clay", [mnemo.get_memory(day.id)]).decision_id
    for arguments, words in [
        ({}, "plan_id is missing"),
        ({"plan_id": day.prepare().plan_id, "decision_id": day.first}, "both"),
        ({"decision_id": decision}, "not the release"),
        ({"decision_id": day.first, "audience": "room:studoi"}, "room:studio"),
    ]:
        with pytest.raises(InvalidInput, match=words):
            mnemo.export_workshop(**arguments)


def test_a_reprint_needs_the_role_that_an_export_does(day, mnemo):
    request = Export.parse({"decision_id": day.first})
    with pytest.raises(Forbidden):
        export_workshop(replace(mnemo._caller, role="contributor"), request)
    assert export_workshop(replace(mnemo._caller, role="editor"), request).release == 1


def test_a_reprint_meets_the_rules(day, mnemo, obey):  # noqa: F811
    obey(rule("deny", "export_workshop", ("format", "==", "csv")), rule("warn", "export_workshop"))
    assert mnemo.export_workshop(decision_id=day.first).warnings == ['Rule "warn": Mind this.']
    arguments = {"decision_id": day.first, "format": "csv"}
    assert mnemo.check_rules("export_workshop", arguments).outcome == "deny"
    with pytest.raises(RuleDenied):
        mnemo.export_workshop(**arguments)


def test_a_reprint_is_no_way_round_a_review(day, mnemo, db, obey, store):  # noqa: F811
    obey(rule("require_review", "export_workshop"))
    before = dump(db)
    with pytest.raises(RuleDenied, match="prepare and export it"):
        mnemo.export_workshop(decision_id=day.first)
    assert dump(db) == before
    store("review", mnemo.export_workshop(day.prepare().plan_id).proposal_id, "--approve")
    assert mnemo.export_workshop(decision_id=day.first).release == 1


@pytest.mark.parametrize("linked", [False, True])
def test_an_erased_name_is_in_no_reprint_and_no_notice(mnemo, set_time, erase, linked):  # noqa: F811
    event = Event(mnemo, open_day(), linked=linked)
    event.release()
    event.change("roster", {"people": {"p1": {"name": "Wim Oduya", "email": "wim@example.org"}}})
    released = event.release()["decision_id"]
    set_time(AFTERWARDS)
    erase(event.links.get("roster", event.id), "Wim Oduya")
    text = mnemo.export_workshop(decision_id=released, format="html").export_text
    assert ("Oduya" in text, NAMES[1] in text) == (False, True)
    assert "Oduya" not in mnemo.explain(released).model_dump_json()


def test_exporting_a_finished_event_again_gives_its_reprint(day, mnemo, set_time):
    set_time(AFTERWARDS)
    day.change("studio", {"name": "Kiln room"})
    day.change("roster", {"people": {"p2": None}})
    file = Files(day).export("html")
    reprint = mnemo.export_workshop(decision_id=day.first, format="html")
    assert (file.decision_id, file.export_text) == (day.first, reprint.export_text)
