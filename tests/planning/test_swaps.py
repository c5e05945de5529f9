"""People who are moved by hand or by a cancellation, and what their leaders are told."""

import pytest

from tests.events import DAY, Event, away, roster, small_brief
from tests.planning.test_edits import person


@pytest.fixture
def school(mnemo):
    pupils = roster(4)
    for pupil, choice in zip(pupils["people"], ("clay", "clay", "chess", "chess"), strict=True):
        pupil["choices"] = [choice]
    activities = (
        {"id": id_, "audience": "choice", "led_by": [leader], "max_size": 4}
        for id_, leader in (("clay", "ana"), ("chess", "bo"))
    )
    resources = {"ana": person("Ana"), "bo": person("Bo")}
    rounds = [{"date": DAY, "start": "09:00"}]
    event = Event(
        mnemo, small_brief(*activities, roster=pupils, resources=resources, rounds=rounds)
    )
    event.release()
    return event


def people(plan):
    return {id_: sorted(session["people"]) for id_, session in plan["by_id"].items()}


def test_swapping_two_pupils_tells_them_and_both_teachers(school):
    pins = [{"session": "chess/1", "people": ["p1"]}, {"session": "clay/1", "people": ["p3"]}]
    school.patch({"pins": pins})
    told = {notice.audience: notice.text for notice in school.prepare().notices}
    assert told.keys() == {"person:p1", "person:p3", "person:ana", "person:bo"}
    assert "Guest" not in told["person:ana"]
    [own] = school.prepare(audience="person:ana").notices
    assert own.text == "Joining Clay (round 1): Guest 3.\nLeaving Clay (round 1): Guest 1."
    plan = school.release()
    assert people(plan) == {"clay/1": ["p2", "p3"], "chess/1": ["p1", "p4"]}
    assert own.model_dump() in plan["notices"]
    assert own in school.mnemo.explain(plan["decision_id"]).notices

    school.patch({"pins": None})
    assert people(school.release()) == {"clay/1": ["p1", "p2"], "chess/1": ["p3", "p4"]}


def test_the_people_of_a_cancelled_activity_are_seated_elsewhere_and_come_back(school):
    school.patch({"activities": {"clay": {"cancelled": True}}})
    plan = school.release()
    assert people(plan) == {"chess/1": ["p1", "p2", "p3", "p4"]}
    assert "2 people chose an activity that is cancelled: Clay." in plan["preview"].warnings
    school.patch({"activities": {"clay": {"cancelled": None}}})
    assert people(school.release()) == {"clay/1": ["p1", "p2"], "chess/1": ["p3", "p4"]}


def test_with_a_head_count_a_leader_is_told_the_new_size(mnemo):
    brief = small_brief({"id": "talk", "led_by": ["ana"]}, resources={"ana": person("Ana")})
    day = Event(mnemo, brief)
    day.release()
    day.patch({"participants": 12})
    told = {notice.audience: notice.text for notice in day.prepare().notices}
    assert told == {"person:ana": "Talk has 12 people instead of 10."}


def test_an_option_says_which_run_it_calls_off(school):
    school.change("ana", away())
    assert school.options()["repair"].reasons == ["This cancels Clay (round 1)."]


def test_pinning_a_pupil_into_a_new_activity_opens_it_and_is_ready(school):
    knit = {"title": "Knit", "minutes": 60, "audience": "choice"}
    school.patch({"activities": {"knit": knit}, "pins": {"knit/1": {"people": ["p1"]}}})
    assert people(school.release()) == {"clay/1": ["p2"], "chess/1": ["p3", "p4"], "knit/1": ["p1"]}


def test_an_absence_until_midnight_ends_on_its_own_day(school):
    school.patch({"resources": {"ana": away("09:30")}})
    assert "Ana is unavailable from 09:30 to 24:00, which" in school.prepare().reasons[0]
