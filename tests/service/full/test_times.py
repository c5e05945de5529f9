import pytest

from tests.service.full.events import DAY, room, small_brief


def hours(preview):
    return [(session.date, session.start, session.end) for session in preview.sessions]


@pytest.mark.parametrize(
    "opening",
    [
        [
            {"weekdays": ["mon"], "start": "23:00", "end": "24:00"},
            {"weekdays": ["tue"], "start": "00:00", "end": "02:00"},
        ],
        [
            {"weekdays": ["mon"], "start": "23:00", "end": "00:00"},
            {"weekdays": ["tue"], "start": "00:00", "end": "02:00"},
        ],
        [{"start": "23:00", "end": "23:59"}, {"start": "00:00", "end": "02:00"}],
        [{"weekdays": ["mon"], "start": "23:00", "end": "02:00"}],
    ],
)
def test_a_room_open_on_both_sides_of_midnight_takes_a_session_across_it(event, opening):
    activities = {"id": "stars", "minutes": 90}, {"id": "dawn", "after": ["stars"]}
    night = event(
        small_brief(*activities, start="21:00", end="03:00", resources={"r": room(open=opening)})
    )
    assert hours(night.prepare()) == [(DAY, "23:00", "00:30"), ("2027-03-16", "00:30", "01:30")]


def test_a_night_across_a_clock_change_has_its_real_length(event):
    night = {"days": [{"date": "2027-03-27", "start": "23:00", "end": "04:00"}]}
    assert hours(event(small_brief({"id": "a", "minutes": 240}) | night).prepare()) == [
        ("2027-03-27", "23:00", "04:00")
    ]
    assert (
        event(small_brief({"id": "a", "minutes": 270}) | night).options()["extend"].extra_minutes
        == 30
    )


def test_a_resource_keeps_its_own_time_zone(event):
    remote = {
        "schema": "resource-v1",
        "kind": "person",
        "name": "Remote",
        "timezone": "Europe/London",
    }
    remote["open"] = [{"start": "09:30", "end": "17:00"}]
    day = event(small_brief({"id": "talk", "needs": ["r"]}, resources={"r": remote}))
    assert hours(day.prepare()) == [(DAY, "10:30", "11:30")]


@pytest.mark.parametrize("date", [DAY, "2027-03-16", None])
def test_a_pin_after_midnight_may_carry_either_date_and_leave_the_grid(event, date):
    pins = [{"session": "a", "date": date, "start": "00:07"}]
    night = event(small_brief({"id": "a"}, start="22:00", end="03:00", pins=pins))
    assert hours(night.prepare()) == [("2027-03-16", "00:07", "01:07")]


def test_a_daily_break_is_left_out_where_the_work_ends_before_it(event):
    tea = {
        "id": "tea",
        "minutes": 15,
        "break": True,
        "daily": True,
        "within": {"start": "10:30", "end": "11:30"},
    }
    days = [{"date": date, "start": "09:00", "end": "12:15"} for date in (DAY, "2027-03-16")]
    lessons = [
        {"id": "a", "minutes": 120},
        {"id": "b", "after": ["a"]},
        {"id": "c", "after": ["b"]},
    ]
    assert [
        s.id for s in event(small_brief(*lessons, tea) | {"days": days}).prepare().sessions
    ] == ["a", f"tea/{DAY}", "b", "c"]


def test_people_stay_in_one_room_when_any_would_do(event):
    rooms = {
        "one": room(busy=[{"start": f"{DAY}T10:00", "end": f"{DAY}T11:00"}]),
        "two": room("Two"),
    }
    day = event(small_brief({"id": "a"}, {"id": "b"}, resources=rooms))
    assert [session.room for session in day.prepare().sessions] == ["two", "two"]


@pytest.mark.parametrize(
    ("activity", "reason"),
    [
        ({"room_tags": ["kiln"]}, "No room allowed for A has the tags kiln."),
        ({"within": {"end": "09:30"}}, "There are not 60 minutes left in the time allowed for A."),
    ],
)
def test_what_no_strategy_can_mend_is_blocked_with_its_cause(event, activity, reason):
    preview = event(small_brief({"id": "a", **activity}, resources={"r": room()})).prepare()
    assert (preview.status, preview.reasons) == ("blocked", [reason])
