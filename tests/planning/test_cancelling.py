"""The strategy `cancel`, and a fresh plan that is offered without being worked out."""

import pytest

from tests.events import DAY, Event, away, room, roster, small_brief
from tests.planning.test_edits import changed, person, settings


def conference(rooms, **fields):
    """Three hours of talks in each room, with no gap. Later talks expect more people."""
    count = 3 * rooms
    talks = (
        {"id": f"t{n}", "audience": "open", "led_by": [f"s{n}"], "expected": 1 + n % 20}
        for n in range(count)
    )
    resources = {f"r{n}": room(f"Room {n}") for n in range(rooms)}
    resources |= {f"s{n}": person(f"Speaker {n}") for n in range(count)}
    return small_brief(*talks, resources=resources, step_minutes=60, **fields)


@pytest.fixture
def talks(mnemo):
    event = Event(mnemo, conference(2))
    event.before = settings(event.release()["preview"])
    return event


def test_a_speaker_who_drops_out_costs_one_talk(talks):
    talks.change("s1", away())
    options = talks.options()
    assert [name for name, option in options.items() if option.feasible] == ["cancel"]
    assert list(options)[-1] == "cancel"
    assert (options["cancel"].cancelled, options["cancel"].sessions_changed) == (("t1",), 1)
    assert options["cancel"].reasons == ["This cancels T1."]

    preview = talks.release("cancel")["preview"]
    assert [session.id for session in preview.cancelled_sessions] == ["t1"]
    assert "Cancelled: T1" in preview.notices[0].text
    assert talks.standing().standing == "current"
    again = talks.prepare()
    assert not changed(again)
    assert again.last_release.is_this_plan


@pytest.mark.parametrize(
    "patch",
    [
        {"resources": {"s1": {"busy": None}}},
        {"resources": {"new": person("New")}, "pins": [{"session": "t1", "staff": ["new"]}]},
    ],
)
def test_a_cancelled_session_comes_back_once_it_can_be_held(talks, patch):
    talks.change("s1", away())
    talks.release("cancel")
    talks.patch(patch)
    preview = talks.release()["preview"]
    assert changed(preview) == {"t1"}
    assert settings(preview)["t1"][:3] == talks.before["t1"][:3]
    assert preview.cancelled_sessions == []


def test_a_session_that_was_missed_is_made_up_by_a_pin(talks, set_time):
    talks.change("s1", away())
    talks.release("cancel")
    days = [{"date": day, "start": "09:00", "end": "12:00"} for day in (DAY, "2027-03-22")]
    talks.patch({"days": days})
    set_time("2027-03-17T10:00+01:00")
    assert not changed(talks.prepare())
    talks.patch({"pins": [{"session": "t1", "date": "2027-03-22"}]})
    assert changed(talks.release()["preview"]) == {"t1"}


def test_a_room_lost_for_an_hour_costs_the_fewest_sessions(talks):
    talks.change("r0", away("09:00", "10:00"))
    preview = talks.prepare()
    assert any("360 minutes with changeovers, in 300 available" in r for r in preview.reasons)
    cancel = talks.options()["cancel"]
    assert (len(cancel.cancelled), cancel.sessions_changed, cancel.proven) == (1, 1, True)


def test_the_whole_event_is_not_cancelled_by_a_strategy(mnemo):
    brief = small_brief({"id": "talk", "led_by": ["ana"]}, resources={"ana": person("Ana")})
    day = Event(mnemo, brief)
    day.release()
    day.change("ana", away())
    assert day.prepare().status == "blocked"
    assert "cancel the event itself" in day.prepare("cancel").reasons[0]


def test_a_cancelled_activity_is_ready_and_frees_its_room(talks, mnemo):
    talks.patch({"activities": {"t1": {"cancelled": True}}})
    assert changed(talks.release()["preview"]) == {"t1"}
    start, end, key, _ = talks.before["t1"]
    resources = {key: room(f"Room {key[1:]}")}
    other = small_brief({"id": "club"}, start=start, end=end, resources=resources)
    assert Event(mnemo, other | {"title": "Club"}).prepare().status == "ready"


def test_a_large_fresh_plan_is_listed_and_worked_out_only_when_asked_for(mnemo):
    brief = conference(9, end="13:00")
    event = Event(mnemo, brief)
    start, end, *_ = settings(event.release()["preview"])["t1"]
    event.change("s1", away(start, end))
    preview = event.prepare()
    replan = event.options()["replan"]
    assert (replan.feasible, replan.worked_out, replan.sessions_changed) == (True, False, None)
    assert preview.proven
    assert event.prepare("replan").status == "ready"


@pytest.mark.parametrize("pin", [{"people": ["p1"]}, {"room": "gym"}])
def test_a_round_that_loses_a_pinned_run_and_lacks_places_is_offered_a_waiting_list(mnemo, pin):
    sizes = {"gym": 4, "lab": 4, "hall": 4}
    choices = (
        {"id": k, "audience": "choice", "rooms": [k], "max_size": n} for k, n in sizes.items()
    )
    brief = small_brief(
        *choices,
        rounds=[{"date": DAY, "start": start} for start in ("09:00", "10:30")],
        resources={key: room(key) for key in sizes},
        roster=roster(10),
        pins=[{"session": "gym/1"} | pin],
    )
    school = Event(mnemo, brief)
    school.release()
    school.change("gym", away("09:00", "10:00"))
    way_on = school.options()["limit+cancel"]
    assert (way_on.cancelled, way_on.waiting_list) == (("gym/1",), ["p9", "p10"])
    school.release("limit+cancel")
    assert school.standing().standing == "current"
