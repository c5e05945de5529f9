"""The `ics` and `frab` files, read back by other code than wrote them."""

import io
import json
from datetime import UTC, datetime, timedelta

import pytest
from dateutil.tz import tzical
from icalendar import Calendar
from jsonschema import Draft6Validator, Draft202012Validator

from mnemo import Mnemo
from mnemo.describe.simple_document import simple_document_of
from mnemo.exports.formats.calendar import revisions
from mnemo.exports.formats.registry import render
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.simple_brief import Brief
from mnemo.planner.simple import plan_brief
from tests.calendars import busy
from tests.events import DAY, Event, case, room, roster, small_brief
from tests.support import SOURCES, brief, ready_plan

ROOMS = {key: room(key.title()) for key in ("hall", "lab", "annex")}
OPEN_DAY = small_brief(
    {"id": "welcome", "rooms": ["hall"], "led_by": ["lea"]},
    {"id": "clay", "audience": "each_group", "rooms": ["lab"], "after": ["welcome"]},
    groups=2,
    roster=roster(4),
    resources=ROOMS | {"lea": {"schema": "resource-v1", "kind": "person", "name": "Léa"}},
)


def export(event, format="ics", strategy=None, language="en", audience=None):
    preview = event.prepare(strategy)
    assert preview.status == "ready", preview.reasons
    return event.mnemo.export_workshop(preview.plan_id, format, language, audience=audience)


def events_in(exported):
    return {str(e["SUMMARY"]): e for e in Calendar.from_ical(exported.export_text).events}


def states(event, **how):
    found = events_in(export(event, **how))
    for name, each in found.items():
        assert name.startswith("Cancelled: ") == (each["STATUS"] == "CANCELLED")
    return {
        name.removeprefix("Cancelled: "): (e["UID"], e["SEQUENCE"], e["STATUS"])
        for name, e in found.items()
    }


def schedule(exported):
    return json.loads(exported.export_text)["schedule"]["conference"]


def talks(day):
    return [talk for in_room in day["rooms"].values() for talk in in_room]


def test_no_two_sessions_share_an_id_in_one_plan_or_across_plans(mnemo):
    next_day = [OPEN_DAY["days"][0] | {"date": "2027-03-16"}]
    plans = [Event(mnemo, OPEN_DAY), Event(mnemo, OPEN_DAY | {"days": next_day})]
    uids = [uid for plan in plans for uid, _, _ in states(plan).values()]
    guids = [t["guid"] for plan in plans for t in talks(schedule(export(plan, "frab"))["days"][0])]
    assert len(set(uids)) == 6
    assert sorted(guids) == sorted(uids)


def test_after_a_restart_only_the_changed_session_has_a_higher_sequence(db):
    with Mnemo(db) as first:
        day = Event(first, OPEN_DAY)
        before = states(day)
    assert {state[1:] for state in before.values()} == {(0, "CONFIRMED")}
    with Mnemo(db) as day.mnemo:
        assert states(day) == before
        day.patch({"activities": {"welcome": {"rooms": ["annex"]}}})
        after = before | {"Welcome": (before["Welcome"][0], 1, "CONFIRMED")}
        assert states(day, strategy="repair") == after
        assert sorted(states(day, language="fr").values()) == sorted(after.values())


@pytest.mark.parametrize(
    ("patch", "sequence"),
    [
        ({"activities": {"welcome": {"minutes": 55}}}, 1),
        ({"resources": {"hall": {"name": "Great hall"}}}, 1),
        ({"resources": {"lea": {"name": "Léa Roux"}}}, 1),
        ({"resources": {"hall": {"capacity": 30}}}, 0),
        ({"roster": {"people": {"p5": {"name": "Newcomer"}}}}, 0),
    ],
)
def test_a_sequence_rises_with_what_the_event_shows_in_any_formats_release(mnemo, patch, sequence):
    day = Event(mnemo, OPEN_DAY)
    day.release()
    day.patch(patch)
    day.release("repair")
    day.patch({"resources": {"annex": {"capacity": 5}}})
    assert states(day)["Welcome"][1] == sequence


def test_a_dropped_session_stays_cancelled_until_it_comes_back(mnemo):
    day = Event(mnemo, OPEN_DAY)
    before = states(day)
    uid = before["Clay (group 1)"][0]
    day.patch({"activities": {"clay": None}})
    assert states(day, strategy="repair")["Clay (group 1)"] == (uid, 1, "CANCELLED")
    assert [t["title"] for t in talks(schedule(export(day, "frab"))["days"][0])] == ["Welcome"]
    assert busy(export(day).export_text.encode()) == ["03-15 08:00 03-15 09:00"]

    day.patch({"resources": {"annex": {"capacity": 5}}})
    assert states(day, audience="room:lab")["Clay (group 1)"] == (uid, 1, "CANCELLED")
    day.patch({"activities": {"clay": {"title": "Clay", "minutes": 60, "audience": "each_group"}}})
    assert states(day, strategy="repair")["Clay (group 1)"] == (uid, 2, "CONFIRMED")
    day.patch({"cancelled": True})
    assert {status for _, _, status in states(day).values()} == {"CANCELLED"}


@pytest.mark.parametrize("leaving", [None, {"status": "cancelled"}])
def test_who_leaves_has_their_sessions_cancelled_and_nobody_else_does(mnemo, leaving):
    day = Event(mnemo, OPEN_DAY)
    everyone, theirs = states(day), states(day, audience="person:p1")
    assert len(theirs) == 2
    for patch in ({"roster": {"people": {"p1": leaving}}}, {"step_minutes": 1}):
        day.patch(patch)
        assert states(day, audience="person:p1") == {
            name: (uid, 1, "CANCELLED") for name, (uid, _, _) in theirs.items()
        }
        assert states(day) == everyone


def test_a_session_that_changes_room_leaves_one_calendar_and_enters_another(mnemo):
    day = Event(mnemo, OPEN_DAY)
    uid = states(day)["Welcome"][0]
    assert states(day, audience="room:annex") == {}
    day.patch({"activities": {"welcome": {"rooms": ["annex"]}}})
    day.release("repair")
    assert states(day, audience="room:hall") == {"Welcome": (uid, 1, "CANCELLED")}
    assert states(day, audience="room:annex") == {"Welcome": (uid, 0, "CONFIRMED")}


def test_a_simple_briefs_groups_are_updated_and_cancelled_too(mnemo):
    day = Event(mnemo, brief(capacity=6))
    first, second = states(day, strategy="split").values()
    day.patch({"capacity": 12, "event_date": "2026-11-13"})
    assert sorted(states(day).values()) == sorted(
        [(first[0], 1, "CONFIRMED"), (second[0], 1, "CANCELLED")]
    )


@pytest.mark.parametrize(
    ("zone", "date", "start", "utc"),
    [
        ("Europe/Paris", "2027-04-06", "09:00", "2027-04-06T07:00Z"),
        ("Europe/Paris", "2027-03-28", "03:00", "2027-03-28T01:00Z"),
        ("Europe/Paris", "2077-01-05", "09:00", "2077-01-05T08:00Z"),
        ("Europe/Dublin", "2027-07-06", "09:00", "2027-07-06T08:00Z"),
        ("Australia/Lord_Howe", "2027-01-05", "09:00", "2027-01-04T22:00Z"),
        ("Asia/Kathmandu", "2027-04-06", "09:00", "2027-04-06T03:15Z"),
        ("US/Eastern", "2027-04-06", "09:00", "2027-04-06T13:00Z"),
    ],
)
def test_a_time_reads_back_by_its_zones_name_and_by_its_definition(mnemo, zone, date, start, utc):
    _, plan_id = ready_plan(mnemo, timezone=zone, event_date=date, start=start)
    exported = mnemo.export_workshop(plan_id, "ics")
    [event] = events_in(exported).values()
    assert event.start.astimezone(UTC) == datetime.fromisoformat(utc)
    defined = tzical(io.StringIO(exported.export_text)).get(event["DTSTART"].params["TZID"])
    assert event.start.replace(tzinfo=defined).astimezone(UTC) == datetime.fromisoformat(utc)


def test_sessions_in_the_hour_that_comes_twice_keep_their_order(mnemo):
    days = [{"date": "2027-10-31", "start": "01:00", "end": "05:00"}]
    night = Event(mnemo, small_brief(*({"id": id_} for id_ in "abcd"), days=days))
    events = events_in(export(night)).values()
    hours = [(e.start.astimezone(UTC).hour, e.end.astimezone(UTC).hour) for e in events]
    assert hours == [(23, 0), (0, 1), (1, 2), (2, 3)]
    assert {t["duration"] for t in talks(schedule(export(night, "frab"))["days"][0])} == {"01:00"}


@pytest.mark.parametrize(
    "title",
    [
        *("x" * shift + "é" * 60 + "🎉" * 20 for shift in range(4)),
        "Salt, fat; heat: <b>=1+1</b> \\ " * 4 + ".",
        "Hello\nEND:VEVENT\nBEGIN:VEVENT",
    ],
)
def test_any_title_is_folded_to_75_bytes_and_reads_back_whole(mnemo, title):
    exported = export(Event(mnemo, small_brief({"id": "a", "title": title}, title=title)))
    lines = exported.export_text.split("\r\n")
    assert max(len(line.encode()) for line in lines) <= 75
    assert all(line.isprintable() for line in lines)
    assert [name.split() for name in events_in(exported)] == [title.split()]


def test_backslashes_and_control_characters_cannot_break_a_line(mnemo):
    exported = export(Event(mnemo, small_brief({"id": "a", "title": "C:\\New\x1b"})))
    assert "\r\nSUMMARY:C:\\\\New\r\n" in exported.export_text


@pytest.mark.parametrize("format", ["ics", "frab"])
@pytest.mark.parametrize("audience", [None, "person:p1", "person:lea", "group:1", "room:hall"])
def test_a_file_says_where_it_comes_from_and_has_no_address(mnemo, format, audience):
    day = Event(mnemo, OPEN_DAY)
    for language, word in (("en", "Release: 1"), ("fr", "Édition")):
        exported = export(day, format, language=language, audience=audience)
        text = exported.export_text.replace("\r\n ", "")
        assert all(
            each in text for each in (word, exported.decision_id, exported.checked_at, "Léa")
        )
        assert "@" not in text
        assert "Guest 2" not in text


def test_a_draft_is_tentative_and_shares_no_id_with_a_release(mnemo):
    parsed = Brief.parse(brief())
    draft = simple_document_of(Phrasebook("en"), parsed, plan_brief(parsed, None).plan)
    [event] = Calendar.from_ical(render(draft, "ics").content).events
    assert (event["STATUS"], "A draft" in event["DESCRIPTION"]) == ("TENTATIVE", True)
    assert event["UID"] != states(Event(mnemo, brief()))["Planning workshop"][0]


NIGHT = small_brief(
    {"id": "early"},
    {"id": "late", "rooms": []},
    {"id": "small_hours"},
    start="07:30",
    end="02:00",
    title="Ω",
    timezone="US/Eastern",
    resources={"a": room("Twin"), "b": room("Twin")},
    pins=[
        {"session": "early", "date": DAY, "start": "07:30", "room": "a"},
        {"session": "late", "date": DAY, "start": "23:30"},
        {"session": "small_hours", "date": DAY, "start": "01:00", "room": "b"},
    ],
)


def test_an_early_or_a_late_session_is_once_inside_its_day(mnemo):
    [day] = schedule(export(Event(mnemo, NIGHT), "frab"))["days"]
    assert {room: [t["date"][5:16] for t in its] for room, its in day["rooms"].items()} == {
        "Twin (a)": ["03-15T07:30"],
        "No set room": ["03-15T23:30"],
        "Twin (b)": ["03-16T01:00"],
    }
    assert (day["day_start"], day["day_end"]) == (
        "2027-03-15T07:30:00-04:00",
        "2027-03-16T02:00:00-04:00",
    )


def test_an_extended_day_holds_its_last_session(mnemo):
    long = Event(mnemo, small_brief({"id": "a", "minutes": 200}))
    [day] = schedule(export(long, "frab", "extend"))["days"]
    ends = datetime.fromisoformat(talks(day)[0]["date"]) + timedelta(minutes=200)
    assert datetime.fromisoformat(day["day_end"]) == ends


@pytest.mark.parametrize(
    "content", [brief(), NIGHT, OPEN_DAY, OPEN_DAY | {"cancelled": True}, case("course")]
)
def test_a_schedule_is_valid_by_the_public_schema(mnemo, shared_data, content):
    schema = json.loads((shared_data / "frab" / "schema.json").read_text("utf-8"))
    # The later draft's checker also knows the format uuid.
    validator = Draft6Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)
    memory_id = mnemo.remember("Brief", content, SOURCES).memory_id
    preview = mnemo.prepare_workshop(memory_id, 1)
    for language in ("en", "fr"):
        exported = mnemo.export_workshop(preview.plan_id, "frab", language)
        validator.validate(json.loads(exported.export_text))
        assert sum(len(talks(day)) for day in schedule(exported)["days"]) == len(preview.sessions)


def test_a_long_history_is_read_once_and_each_audience_keeps_its_own(mnemo, monkeypatch):
    event, read, after = Event(mnemo, OPEN_DAY), [], revisions._after
    monkeypatch.setattr(revisions, "_after", lambda *given: read.append(1) or after(*given))
    for minutes in (60, 30, 45, 30, 45):
        event.patch({"activities": {"welcome": {"minutes": minutes}, "clay": {"minutes": 50}}})
        read.clear()
        kept = [states(event, strategy="repair", audience=a) for a in (None, "group:1")]
        assert len(read) <= 2 * 3  # for each audience: the dry run, the last release, this one
    revisions._as_of.clear()
    assert kept == [states(event, audience=audience) for audience in (None, "group:1")]
    assert kept[0]["Welcome"][1] == 4
