"""Remote people whose group meets online."""

import pytest

from tests.events import Event, room, roster, small_brief


@pytest.fixture
def course(mnemo):
    learners = roster(6)
    for learner in learners["people"][:3]:
        learner["remote"] = True
    rooms = {"lab": room("Lab", capacity=4), "video": room("Video", online=True)}
    practice = {"id": "practice", "audience": "each_group", "simultaneous": True}
    event = Event(mnemo, small_brief(practice, roster=learners, groups=2, resources=rooms))
    event.release()
    return event


def test_someone_who_comes_on_site_joins_a_group_that_meets_there(course):
    course.change("roster", {"people": {"p1": {"remote": False}}})
    plan = course.release()
    people = {each["room"]: set(each["people"]) for each in plan["sessions"]}
    assert people == {"lab": {"p1", "p4", "p5", "p6"}, "video": {"p2", "p3"}}
    assert [notice.audience for notice in plan["preview"].notices] == ["person:p1"]


def test_a_room_too_small_for_those_who_come_needs_a_decision(course):
    course.change("roster", {"people": {id_: {"remote": False} for id_ in ("p1", "p2")}})
    preview = course.prepare()
    assert preview.status == "needs_decision"
    assert "Lab has 4 seats; 5 are due" in preview.reasons[0]
