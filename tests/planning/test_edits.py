"""After a release, an edit that moves only what it names is ready."""

import pytest

from tests.events import DAY, Event, away, room, small_brief


def person(name):
    return {"schema": "resource-v1", "kind": "person", "name": name}


def talk(id_, start, **fields):
    return {"id": id_, "audience": "open", "led_by": [id_], "within": {"start": start}, **fields}


def settings(preview):
    return {s.id: (s.start, s.end, s.room, s.staff) for s in preview.sessions}


def changed(preview):
    assert preview.status == "ready", preview.reasons
    return {change.session for change in preview.changes}


@pytest.fixture
def talks(mnemo):
    """Ana at 09:00 and Bo at 10:00, in the hall. The lab and the afternoon are free."""
    activities = (talk("ana", "09:00", rooms=["hall", "lab"]), talk("bo", "09:00", rooms=["hall"]))
    resources = {"hall": room("Hall"), "lab": room("Lab")}
    resources |= {key: person(key.title()) for key in ("ana", "bo", "cy")}
    pins = [{"session": "ana", "start": "09:00"}, {"session": "bo", "start": "10:00"}]
    event = Event(mnemo, small_brief(*activities, end="13:00", resources=resources, pins=pins))
    event.release()
    event.patch({"pins": None})
    assert not changed(event.release()["preview"])
    return event


@pytest.mark.parametrize(
    ("patch", "id_", "setting"),
    [
        ({"pins": [{"session": "bo", "start": "11:30"}]}, "bo", ("11:30", "12:30", "hall", ["bo"])),
        ({"pins": [{"session": "ana", "room": "lab"}]}, "ana", ("09:00", "10:00", "lab", ["ana"])),
        ({"pins": [{"session": "bo", "staff": ["cy"]}]}, "bo", ("10:00", "11:00", "hall", ["cy"])),
        (
            {"pins": [{"session": "ana", "start": "10:00"}]},
            "ana",
            ("10:00", "11:00", "lab", ["ana"]),
        ),
        ({"activities": {"bo": {"minutes": 90}}}, "bo", ("10:00", "11:30", "hall", ["bo"])),
        ({"delays": [{"session": "bo", "minutes": 10}]}, "bo", ("10:00", "11:10", "hall", ["bo"])),
        (
            {"activities": {"cy": talk("cy", "12:00", title="Cy", minutes=60, rooms=["hall"])}},
            "cy",
            ("12:00", "13:00", "hall", ["cy"]),
        ),
    ],
)
def test_an_edit_with_room_for_it_is_ready(talks, patch, id_, setting):
    talks.patch(patch)
    assert talks.standing().standing == "broken"
    preview = talks.release()["preview"]
    assert changed(preview) == {id_}
    assert settings(preview)[id_] == setting
    assert f"person:{id_}" in {notice.audience for notice in preview.notices}
    assert talks.standing().standing == "current"
    assert talks.prepare().last_release.is_this_plan


def test_two_sessions_are_swapped_and_swapped_back(talks):
    before = settings(talks.prepare())
    talks.patch(
        {"pins": [{"session": "ana", "start": "10:00"}, {"session": "bo", "start": "09:00"}]}
    )
    assert changed(talks.release()["preview"]) == {"ana", "bo"}
    talks.patch({"pins": None})
    back = talks.release()["preview"]
    assert changed(back) == {"ana", "bo"}
    assert settings(back) == before
    assert not changed(talks.prepare())


def test_a_pin_taken_back_leaves_the_session_if_its_old_place_is_gone(talks):
    talks.patch({"pins": [{"session": "bo", "start": "12:00"}]})
    talks.release()
    talks.patch({"pins": None, "resources": {"bo": away("10:00", "11:00")}})
    assert not changed(talks.prepare())


def test_a_pinned_substitute_for_someone_absent_is_ready(talks):
    talks.patch({"resources": {"bo": away()}, "pins": [{"session": "bo", "staff": ["cy"]}]})
    assert changed(talks.prepare()) == {"bo"}


def test_a_length_that_runs_into_the_next_session_needs_a_decision(talks):
    talks.patch({"activities": {"ana": {"minutes": 75}}})
    preview = talks.prepare()
    assert preview.status == "needs_decision"
    assert any(r.startswith("Ana runs into Bo, at 10:00, by 15 minutes") for r in preview.reasons)
    assert [option.strategy for option in preview.options] == ["repair", "replan"]


def test_a_pin_that_displaces_another_session_needs_a_decision(talks):
    talks.patch({"pins": [{"session": "bo", "start": "09:00"}]})
    assert talks.options()["repair"].sessions_changed == 2


def test_an_absence_always_needs_a_decision(talks):
    talks.change("hall", away("09:00", "10:00"))
    assert talks.options()["repair"].sessions_changed == 1


def test_a_running_session_takes_a_pinned_leader(talks, set_time):
    set_time(f"{DAY}T09:20+01:00")
    talks.patch({"pins": [{"session": "ana", "staff": ["cy"]}]})
    assert settings(talks.release()["preview"])["ana"] == ("09:00", "10:00", "hall", ["cy"])


def test_a_delay_pushes_pinned_sessions_and_says_so(mnemo, set_time):
    activities = ({"id": "demo"}, {"id": "lunch", "break": True}, {"id": "close", "minutes": 30})
    starts = {"demo": "09:00", "lunch": "10:00", "close": "11:10"}
    pins = [{"session": id_, "start": start} for id_, start in starts.items()]
    day = Event(mnemo, small_brief(*activities, pins=pins))
    day.release()
    set_time(f"{DAY}T09:50+01:00")
    day.patch({"delays": [{"session": "demo", "minutes": 20}]})
    options = day.options()
    assert not options["repair"].feasible
    assert options["shift"].moved_pins == ("lunch", "close")
    said = "Lunch is pinned at 10:00, and the delay moves it to 10:20."
    assert said in options["shift"].reasons
    preview = day.release("shift")["preview"]
    assert [session.start for session in preview.sessions] == ["09:00", "10:20", "11:20"]
    assert said in preview.warnings
    assert day.standing().standing == "current"
    assert not changed(day.prepare())

    day.patch({"pins": [*pins[:2], {"session": "close", "start": "11:30"}]})
    assert settings(day.prepare())["close"][0] == "11:30"
