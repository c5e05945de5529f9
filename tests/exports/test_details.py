"""Descriptions, places, staff's notes, cancellations and a reader's own zone, in every format."""

import json

import pytest
from icalendar import Calendar

from tests.events import Event
from tests.exports.files import NAMES, READABLE, Files, open_day

FORMATS = (*READABLE, "json", "ics", "frab")
PUBLIC = ("Throw a bowl", "https://example.org/clay", "Crafts", "Town museum", "Kiln Lane")
INTERNAL = ("Mind the wheel", "Aprons")


@pytest.fixture
def day(mnemo):
    brief = open_day(organiser={"name": "Town museum"})
    brief["activities"][1] |= {
        "description": "Throw a bowl\n<b>by hand</b>",
        "url": "https://example.org/clay",
        "track": "Crafts",
        "notes": "Mind the wheel",
        "materials": ["Aprons", "Sponges"],
    }
    brief["resources"]["studio"]["address"] = "3 Kiln Lane"
    call = {"kind": "room", "name": "Call", "online": True, "url": "https://example.org/join"}
    brief["resources"]["call"] = call
    brief["roster"]["people"][3] |= {"remote": True, "timezone": "Pacific/Honolulu"}
    return Event(mnemo, brief)


def read(files, format, audience=None):
    """What a file shows. A calendar folds its long lines."""
    if format == "ics":
        return files.data(format, audience).decode().replace("\r\n ", "")
    return files.shown(format, audience)


def test_participants_get_the_details_and_only_staff_the_notes(day):
    files = Files(day)
    for format in FORMATS:
        own = read(files, format, "person:p1")
        assert [text for text in PUBLIC if text not in own] == [], format
        for audience in ("person:p1", "group:Reds", "room:studio", "session:pottery/Reds"):
            shown = read(files, format, audience)
            assert [text for text in INTERNAL if text in shown] == [], (format, audience)
        has_notes = {"person:ada": format != "frab", None: format not in ("ics", "frab")}
        for audience, expected in has_notes.items():
            shown = read(files, format, audience)
            assert [text in shown for text in INTERNAL] == [expected] * 2, (format, audience)


def test_a_description_stays_text_and_a_link_is_one(day):
    page = Files(day).export("html", "person:p1").export_text
    assert "<b>" not in page
    assert '<a href="https://example.org/clay"' in page


def test_a_remote_participant_has_their_own_zone_and_the_link(day):
    files = Files(day)
    for format in FORMATS:
        shown = read(files, format, "person:p4")
        assert "Pacific/Honolulu" in shown, format
        assert "https://example.org/join" in shown, format
        assert "example.org/join" not in read(files, format, "person:p1"), format
    assert "14 March 2027 (2027-03-14) 22:00–22:15 Welcome" in files.shown("text", "person:p4")
    first = json.loads(files.data("json", "person:p4"))["sessions"][0]
    assert (first["date"], first["start"]) == ("2027-03-14", "22:00")
    day.patch({"activities": {"welcome": {"minutes": 10}}})
    assert "22:10 instead of 22:00–22:15" in Files(day).shown("text", "person:p4")


@pytest.mark.parametrize("document", [None, "schedules"])
def test_a_slip_is_in_its_holders_zone_and_only_a_remote_one_has_the_link(day, document):
    day.release()
    day.patch({"activities": {"welcome": {"minutes": 10}}})
    files = Files(day)
    for format in ("pdf", "html"):
        shown = files.shown(format, "group:" + group_of(files, "p4"), document=document)
        assert shown.count("Online: https://example.org/join") == 1, format
        assert "Time zone: Pacific/Honolulu Online: https://example.org/join" in shown, format
        assert shown.count("Pacific/Honolulu") == 2, format  # at her slip's head and foot
        assert shown.count("22:00–22:10 instead of 22:00–22:15") == 1, format
    asked = files.shown("html", document=document, timezone="Asia/Tokyo")
    assert ("Honolulu" in asked, "22:00" in asked) == (False, False)


def group_of(files, person):
    sessions = json.loads(files.data("json", f"person:{person}"))["sessions"]
    return next(each["group_name"] for each in sessions if each["group_name"])


def test_whoever_leads_a_remote_participant_has_the_link(day):
    files = Files(day)
    for format in FORMATS:
        assert "https://example.org/join" in read(files, format, "person:ada"), format
    assert files.shown("text", document="run_sheet").count("example.org/join") == 1
    for document in ("programme", "door_signs", "attendance"):
        assert "example.org/join" not in files.shown("html", document=document)
    day.patch({"roster": {"people": {"p4": {"remote": False}}}})
    assert "example.org/join" not in read(Files(day), "ics", "person:ada")


def test_no_paper_puts_a_remote_participant_in_the_room(day):
    files = Files(day)
    for document in (None, "attendance", "class_list"):
        shown = files.shown("html", document=document)
        assert shown.count("(remote)") == shown.count(f"{NAMES[3]} (remote)") > 0, document
    for document in ("invitation", "certificate"):
        assert "Kiln Lane" in files.shown("html", "person:p1", document=document)
        shown = files.shown("html", "person:p4", document=document)
        assert ("Kiln Lane" in shown, "Online" in shown) == (False, True)


def test_the_public_schedule_has_no_meeting_link(day):
    day.change("studio", {"url": "https://example.org/studio"})
    files = Files(day)
    assert "example.org/studio" in read(files, "frab", "person:p1")
    assert "example.org/studio" not in read(files, "frab")


def test_a_new_address_or_link_is_told_to_those_who_need_it(day):
    day.release()
    day.change("call", {"url": "https://example.org/new"})
    assert [(n.audience, n.text) for n in day.release()["preview"].notices] == [
        (who, "Where to find Call: https://example.org/new") for who in ("person:p4", "person:ada")
    ]
    day.change("studio", {"address": "9 Clay Street"})
    told = {notice.audience: notice.text for notice in day.prepare().notices}
    assert told["group:Reds"] == told["person:ada"] == "Where to find Studio: 9 Clay Street"
    assert "everyone" not in told


@pytest.mark.parametrize("was_released", [True, False])
def test_a_cancelled_activity_stays_on_every_programme(day, was_released):
    if was_released:
        day.release()
    day.patch({"activities": {"chess": {"cancelled": True}}})
    day.release()
    # Once something else has changed, the list of changes no longer mentions it.
    day.patch({"title": "Fair"})
    files = Files(day)
    for audience in (None, "person:p1"):
        for format in (*READABLE, "frab"):
            shown = read(files, format, audience)
            assert "Chess" in shown, format
            assert "cancelled" in shown.lower(), format
        data = json.loads(files.data("json", audience))
        assert data["activities"]["chess"]["cancelled"]
        assert bool(data["cancelled_sessions"]) == was_released
        assert "chess" not in {session["activity"] for session in data["sessions"]}


def test_a_cancelled_activity_with_a_pin_has_its_time_and_no_sheet_to_sign(day):
    pins = [{"session": "welcome", "start": "09:00", "room": "hall"}]
    day.patch({"activities": {"welcome": {"cancelled": True}}, "pins": pins})
    files = Files(day)
    assert "09:00–09:15 CANCELLED · Welcome · Great hall" in files.shown("text", "person:p1")
    page = files.export("html").export_text
    assert "Welcome" not in page[page.index('id="sign_in"') : page.index('id="schedule"')]
    events = Calendar.from_ical(files.data("ics")).walk("VEVENT")
    assert [str(e["SUMMARY"]) for e in events if e["STATUS"] == "CANCELLED"] == [
        "Cancelled: Welcome"
    ]
