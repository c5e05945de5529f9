"""What counts as a change, who is told of it, and from which release."""

import json

import pytest
from icalendar import Calendar

from mnemo import InvalidInput, NotFound
from tests.events import Event, room, roster, small_brief
from tests.exports.files import NAMES, READABLE, Files, open_day
from tests.support import SOURCES, brief


def told(holder):
    return {notice.audience: notice.text for notice in holder.notices}


def calendar(files, audience=None):
    events = Calendar.from_ical(files.data("ics", audience)).walk("VEVENT")
    return {str(each["SUMMARY"]): (each["SEQUENCE"], str(each["STATUS"])) for each in events}


@pytest.fixture(params=["inline", "linked"])
def day(request, mnemo):
    event = Event(mnemo, open_day(), linked=request.param == "linked")
    event.first = event.release()["decision_id"]
    return event


def test_a_name_typed_over_a_trainer_tells_both_people_and_the_groups(day, mnemo):
    day.change("ada", {"name": "Nora Quill"})
    preview = day.prepare()
    assert told(preview).keys() == {"person:ada", "former:person:ada", "group:Reds", "group:Blues"}
    assert all("Nora Quill instead of Ada Ngata" in text for text in told(preview).values())
    assert [notice.name for notice in preview.notices if notice.name] == ["Ada Ngata"]

    files = Files(day)
    explained = mnemo.explain(files.export("text").decision_id)
    assert (explained.notices, explained.since) == (preview.notices, day.first)
    assert [(c.before.staff_names, c.after.staff_names) for c in explained.session_changes] == [
        (["Ada Ngata"], ["Nora Quill"])
    ] * 2
    for format in (*READABLE, "json"):
        text = files.shown(format)
        assert ("Changed" if format == "csv" else "Nora Quill instead of Ada Ngata") in text
        assert "No session changed" not in text
    assert {number for number, _ in calendar(files, "person:ada").values()} == {1}
    assert calendar(files)["Welcome"] == (0, "CONFIRMED")


def test_whoever_was_typed_over_gets_a_file_that_empties_their_calendar(day):
    with pytest.raises(InvalidInput, match="audience"):
        Files(day).export("ics", "former:person:ada")
    day.change("ada", {"name": "Nora Quill"})
    files = Files(day)
    assert list(calendar(files, "former:person:ada").values()) == [(1, "CANCELLED")] * 2
    for format in ("text", "pdf", "html", "xlsx"):
        text = files.shown(format, "former:person:ada")
        assert "No session." in text
        assert "Nora Quill instead of Ada Ngata" in text
    day.patch({"title": "Fair"})
    assert list(calendar(Files(day), "former:person:ada").values()) == [(1, "CANCELLED")] * 2


def test_a_mended_accent_is_a_change_that_replaces_nobody(day):
    day.change("ada", {"name": "Adá  NGATA"})
    assert told(day.prepare()).keys() == {"person:ada", "group:Reds", "group:Blues"}


@pytest.mark.parametrize(
    ("patch", "now"), [({"name": "Kiln room"}, "Kiln room"), ({"site": "Annex"}, "Studio (Annex)")]
)
def test_a_rooms_new_name_or_site_is_a_change(day, patch, now):
    day.change("studio", patch)
    notices, files = told(day.prepare()), Files(day)
    for audience in ("person:ada", "group:Reds", "room:studio"):
        assert f"{now} instead of Studio" in notices[audience]
    assert ("former:room:studio" in notices) == ("name" in patch)
    assert "room:library" not in notices
    assert [f for f in (*READABLE, "ics", "frab") if now not in files.shown(f)] == []
    assert {number for number, _ in calendar(files, "room:studio").values()} == {1}


def test_new_titles_are_told_once_to_those_whom_they_concern(day):
    day.patch({"activities": {"pottery": {"title": "Clay"}}})
    line = "“Pottery” is now called “Clay”."
    audiences = ("person:ada", "group:Reds", "group:Blues", "room:studio")
    assert told(day.prepare()) == dict.fromkeys(audiences, line)
    changes = day.release()["changes"]
    assert {(c["before"]["title"], c["after"]["title"]) for c in changes} == {("Pottery", "Clay")}

    day.patch({"title": "Fair"})
    notices = told(day.prepare())
    assert notices["everyone"] == notices["person:ada"] == "“Open day” is now called “Fair”."
    assert notices["everyone"] in Files(day).shown("pdf", "person:p1")


def test_a_participant_typed_over_and_the_newcomer_learn_nothing_of_each_other(day):
    day.change("roster", {"people": {"p1": {"name": "Wim Oduya", "email": "wim@example.org"}}})
    notices, files = told(day.prepare()), Files(day)
    assert notices.keys() == {"person:p1", "former:person:p1", "person:ada"}
    assert "You have a place: Welcome" in notices["person:p1"]
    assert notices["former:person:p1"] == f"{NAMES[0]} is no longer on the list of participants."
    for format in (*READABLE, "json", "ics"):
        assert NAMES[0] not in files.shown(format, "person:p1")
        assert "Wim" not in files.shown(format, "former:person:p1")
    day.change("roster", {"people": {"p1": {"name": "Willem Oduya"}}})
    assert told(day.prepare()) == {"person:p1": "You are now listed as Willem Oduya."}


def test_a_trainer_who_left_the_brief_is_addressed_by_name(mnemo):
    day = Event(mnemo, open_day())
    day.release()
    day.patch({"resources": {"ada": None}, "activities": {"pottery": {"led_by": None}}})
    assert {n.audience: n.name for n in day.prepare("repair").notices}["person:ada"] == "Ada Ngata"


def test_a_new_time_zone_is_told_though_the_clock_reads_the_same(mnemo):
    event = Event(mnemo, brief())
    Files(event).export("text")
    event.patch({"timezone": "Europe/Lisbon"})
    assert "(Europe/Lisbon) instead of 10:00–10:45 (Europe/Paris)" in Files(event).shown("text")


def test_the_last_real_change_outlives_edits_that_change_nothing(day, mnemo):
    day.change("ada", {"name": "Nora Quill"})
    second = day.release()
    day.change("hall", {"capacity": 90})
    assert mnemo.explain(second["decision_id"]).notices == second["preview"].notices
    third = day.release()
    assert (third["preview"].notices, third["notices"]) == ([], second["notices"])
    explained = mnemo.explain(third["decision_id"], language="fr")
    assert (explained.since, explained.since_release) == (day.first, 1)
    assert "Nora Quill au lieu de Ada Ngata" in told(explained)["person:ada"]
    assert "WHAT CHANGED SINCE RELEASE 1" in Files(day).shown("text")
    assert "Since release 1" in Files(day).shown("pdf")
    assert "not to be sent" in mnemo.explain(second["decision_id"]).note


def test_changes_are_told_since_any_release(day, mnemo):
    day.change("ada", {"name": "Nora Quill"})
    second = day.release()["decision_id"]
    day.change("library", {"name": "Attic"})
    plan_id = day.prepare().plan_id
    text = mnemo.export_workshop(plan_id, since=day.first).export_text
    assert ("instead of Ada Ngata" in text, "instead of Library" in text) == (True, True)
    third = mnemo.export_workshop(plan_id).decision_id
    for since, changes in [(None, 2), (second, 2), (day.first, 4), (1, 4), ("1", 4), (third, 0)]:
        file = mnemo.export_workshop(decision_id=third, format="json", since=since)
        assert len(json.loads(file.export_text)["changes"]) == changes
        assert len(mnemo.explain(third, since=since).session_changes) == changes
    assert mnemo.explain(day.first).since is None


def test_a_since_that_is_no_earlier_release_is_refused_and_records_nothing(day, mnemo):
    other = Files(Event(mnemo, brief())).export("text").decision_id
    decision = mnemo.record_decision("Order clay", [mnemo.get_memory(day.id)]).decision_id
    day.change("ada", {"name": "Nora Quill"})
    plan_id, before = day.prepare().plan_id, mnemo.stats().entries
    for since, error, words in [
        (other, InvalidInput, "another workshop"),
        (decision, InvalidInput, "not the release"),
        (2, InvalidInput, "no earlier release"),
        (0, InvalidInput, "no earlier release"),
        ("dec_0000000000000000", NotFound, "no decision"),
    ]:
        with pytest.raises(error, match=words):
            mnemo.export_workshop(plan_id, since=since)
        with pytest.raises(error, match=words):
            mnemo.explain(day.first, since=since)
    assert mnemo.stats().entries == before


def test_a_revoked_release_has_no_notice_to_send(day, mnemo):
    day.change("ada", {"name": "Nora Quill"})
    second = day.release()["decision_id"]
    mnemo.revoke_source(SOURCES[0], "Forged")
    assert mnemo.explain(second).notices == []


def test_a_simple_brief_has_notices_in_every_file(mnemo):
    event = Event(mnemo, brief())
    Files(event).export("text")
    event.patch({"start": "10:30", "title": "Drawing"})
    files, moved = Files(event), "Drawing, 10:00: 10:30–11:15 instead of 10:00–10:45."
    explained = mnemo.explain(files.export("text").decision_id)
    assert told(explained) == {"everyone": f"“Planning workshop” is now called “Drawing”.\n{moved}"}
    assert [f for f in (*READABLE, "json") if moved not in files.shown(f)] == ["csv"]


def test_a_head_count_is_told_when_its_groups_change(mnemo):
    event = Event(mnemo, brief(capacity=6))
    Files(event, "split").export("text")
    event.patch({"capacity": 12})
    notices = told(mnemo.explain(Files(event).export("text").decision_id))
    assert notices["everyone"] == "The participants now form 1 group instead of 2."
    assert notices["group:2"].startswith("Cancelled: Planning workshop (group 2)")


def test_who_moves_up_the_waiting_list_reads_it_in_their_file(mnemo):
    resources = {"studio": room(capacity=2)}
    event = Event(mnemo, small_brief({"id": "talk"}, roster=roster(5), resources=resources))
    event.release("limit")
    event.change("roster", {"people": {"p4": {"status": "cancelled"}}})
    line = "You are now in place 2 on the waiting list, instead of 3."
    assert told(event.prepare()) == {"person:p5": line}
    assert line in Files(event).shown("pdf", "person:p5")


def test_a_slip_tells_a_move_to_a_new_part_once(mnemo):
    brief = small_brief({"id": "pottery"}, resources={"r": room()}, roster=roster(8))
    event = Event(mnemo, brief)
    event.release()
    event.change("r", {"capacity": 4})
    files = Files(event, "split")
    slips = files.shown("pdf", document="schedules")
    assert slips.count("You are now in Pottery (part 2), 10:00–11:00, Studio.") == 4
    assert "New: Pottery" not in slips
    assert "New: Pottery (part 2)" in files.shown("text", "room:r")
