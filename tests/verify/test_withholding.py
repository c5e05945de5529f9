"""A proof gives people's details by their hashes, unless it is asked for them."""

import gzip
import json

import pytest

from mnemo.verify.proof import verify_proof
from tests.calendars import ics, meeting
from tests.events import Event, small_brief
from tests.private import PARTICIPANTS, SOURCE, details_in, private_event
from tests.proofs import edited, proof_in, rests_on
from tests.support import CASES, SOURCES


def proved(mnemo, decision_id, **options):
    page = mnemo.explain(decision_id, "html", **options).export_text
    report = verify_proof(page.encode())
    assert report.ok, report.note
    return page, report


def on_a_note(mnemo, title="Hall", content="It is free.", sources=SOURCES, action="Book it"):
    note = mnemo.remember(title, content, sources)
    return proved(mnemo, mnemo.record_decision(action, rests_on(note)).decision_id)


@pytest.mark.parametrize(("linked", "withheld"), [(False, 1), (True, 2)])
def test_a_plan_is_proved_without_its_people_unless_they_are_asked_for(mnemo, linked, withheld):
    decision_id = private_event(mnemo, linked=linked).release()["decision_id"]
    page, report = proved(mnemo, decision_id)
    held = json.dumps(proof_in(page))
    assert details_in(held, "apart", *PARTICIPANTS) == []
    assert all(name in held for name in ("Craft day", "Pottery", "Kiln room", "Omar Fictive"))
    assert report.withheld == withheld
    assert "What they say is not proven" in report.note
    assert proof_in(page)["entries"][0]["body"] is not None

    page, report = proved(mnemo, decision_id, include_personal=True)
    assert report.withheld == 0
    assert all(each in page for each in ("zqmail1@postbox.example", "tribunal", "nutfree"))


def test_a_calendar_is_withheld(mnemo):
    text = ics(meeting("20270406T094700")).decode()
    diary = mnemo.import_file("lea.ics", text, source_refs=SOURCES, title="Léa’s diary")
    page, report = proved(mnemo, mnemo.record_decision("Wait", rests_on(diary)).decision_id)
    assert (report.withheld, "2027-04-06" in page, "diary" in page) == (1, False, False)


@pytest.mark.parametrize(
    "note",
    [
        {"content": "Write to zqmail@postbox.example."},
        {"content": "Sam a la grippe, dit zqmail."},
        {"content": "FICTIVE, Wojtek must sit far from zqmail."},
        {"content": '{"contact": "zqmail\\u0040postbox.example"}'},
        {"title": "zqmail on 06 12 34 56 78"},
        {"sources": [SOURCE]},
        {"sources": ["email:zqmail@postbox.example"]},
        {"action": "Tell zqmail@postbox.example"},
        {"action": "Move Wojtek Fictive"},
    ],
)
def test_prose_that_gives_details_is_withheld(mnemo, note):
    private_event(mnemo, linked=True)
    page, report = on_a_note(mnemo, **note)
    assert (report.withheld, details_in(page, *PARTICIPANTS)) == (1, [])
    assert ("It is free." in page) == note.keys().isdisjoint({"title", "content"})


def test_other_prose_is_proved_whole(mnemo):
    private_event(mnemo, linked=True)
    assert on_a_note(mnemo, action="Ask Omar Fictive to book it")[1].withheld == 0


def test_a_first_name_in_a_source_is_enough_for_someone_in_the_plan(mnemo):
    event = private_event(mnemo, linked=True)
    mnemo.correct(event.id, 1, source_refs=["call: wojtek is in court"], patch={"step_minutes": 10})
    assert "court" not in proved(mnemo, event.release()["decision_id"])[0]


def test_ids_that_spell_names_are_not_given_out(mnemo):
    people = [{"id": name.lower(), "name": f"{name} Fictive"} for name in PARTICIPANTS]
    event = Event(mnemo, small_brief({"id": "talk"}, roster={"people": people}))
    page, report = proved(mnemo, event.release()["decision_id"])
    assert (report.withheld, details_in(page, *PARTICIPANTS)) == (2, [])


def test_only_the_server_can_withhold_or_say_what_is_withheld(mnemo):
    decision_id = private_event(mnemo, linked=True).release()["decision_id"]
    page, whole = (proved(mnemo, decision_id, include_personal=x)[0] for x in (False, True))
    edits = [
        lambda p: p["entries"][1].update(body=None),
        lambda p: p.update(entries=proof_in(whole)["entries"]),
        lambda p: p.update(statement=proof_in(whole)["statement"]),
        lambda p: p.update(statement=p["statement"].replace("Omar", "Olga")),
        lambda p: p.update(entries=[each for each in p["entries"] if each["body"]]),
    ]
    assert [verify_proof(edited(page, edit).encode()).ok for edit in edits] == [False] * len(edits)


def test_a_proof_from_a_release_that_withheld_nothing_is_accepted():
    report = verify_proof(gzip.decompress((CASES / "proof-2.html.gz").read_bytes()))
    assert (report.ok, report.checked, report.withheld) == (True, 4, 0)
