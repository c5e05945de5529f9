import pytest

from tests.events import DAY, away, room, small_brief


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


@pytest.mark.parametrize("until", ["24:00", "23:59"])
@pytest.mark.parametrize("absent", ["ann", "studio"])
def test_an_evening_class_is_not_put_off_to_midnight_by_a_day_of_absence(event, absent, until):
    ann = {"schema": "resource-v1", "kind": "person", "name": "Ann"}
    resources = {"ann": ann, "studio": room()}
    lesson = {"id": "lesson", "led_by": ["ann"]}
    chat = {"id": "chat", "rooms": []}
    course = event(small_brief(lesson, chat, start="18:00", end="21:30", resources=resources))
    course.release()
    course.change(absent, away(end=until))
    assert [name for name, option in course.options().items() if option.feasible] == ["cancel"]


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
        {"id": "c", "after": ["b"], "minutes": 30},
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


@pytest.fixture
def lessons(event):
    """A runs 09:00 to 09:30, and B 10:00 to 11:00."""
    day = event(small_brief({"id": "a", "minutes": 30}, {"id": "b", "within": {"start": "10:00"}}))
    day.release()
    return day


@pytest.mark.parametrize(
    ("minutes", "now", "starts"),
    [
        (5, f"{DAY}T10:20", "10:00"),
        (40, f"{DAY}T10:05", "10:10"),
        (40, "2027-03-16T08:00", "10:00"),
    ],
)
def test_a_delay_holds_back_only_what_it_reaches_on_a_day_that_is_not_over(
    lessons, set_time, minutes, now, starts
):
    set_time(f"{now}+01:00")
    lessons.patch({"delays": [{"session": "a", "minutes": minutes}]})
    assert lessons.release("shift")["by_id"]["b"]["start"] == starts


def test_a_delay_can_be_taken_back_while_the_session_runs(lessons):
    for minutes, ends in [(50, "10:20"), (5, "09:35")]:
        lessons.patch({"delays": [{"session": "a", "minutes": minutes}]})
        assert lessons.release("shift", as_of=f"{DAY}T09:20")["by_id"]["a"]["end"] == ends


def test_taking_back_a_cancellation_leaves_the_past_alone(lessons, set_time):
    set_time(f"{DAY}T09:45+01:00")
    lessons.patch({"cancelled": True})
    lessons.release()
    lessons.patch({"cancelled": None, "activities": {"b": {"within": None}}})
    assert lessons.standing().standing == "broken"
    assert hours(lessons.prepare()) == [(DAY, "09:00", "09:30"), (DAY, "09:45", "10:45")]


def test_a_notice_of_another_date_gives_both(lessons):
    lessons.patch({"days": [{"date": "2027-03-22", "start": "09:00", "end": "12:00"}]})
    [notice] = lessons.prepare("repair").notices
    assert "15 March 2027 to Monday 22 March 2027, 09:00–09:30." in notice.text


def test_a_delay_into_a_round_says_that_the_round_is_fixed(event):
    activities = (
        {"id": "hello", "minutes": 30},
        {"id": "clay", "audience": "choice", "after": ["hello"]},
    )
    day = event(small_brief(*activities, rounds=[{"date": DAY, "start": "09:30"}]))
    day.release()
    day.patch({"delays": [{"session": "hello", "minutes": 5}]})
    assert "Round 1 is fixed at 09:30" in day.prepare(as_of=f"{DAY}T09:20").reasons[1]


def test_a_day_is_not_stretched_into_the_night_to_wait_for_someone(event):
    leader = {"schema": "resource-v1", "kind": "person", "name": "Ana"}
    leader["busy"] = [{"start": f"{DAY}T00:00", "end": f"{DAY}T24:00"}]
    day = event(small_brief({"id": "a", "led_by": ["ana"]}, end="17:00", resources={"ana": leader}))
    assert day.prepare().status == "blocked"
