"""A session whose day was replaced is postponed, and is still the same session."""

import json

import pytest
from icalendar import Calendar

from tests.events import Event, away, room, small_brief
from tests.exports.files import Files
from tests.planning.test_edits import person

HOURS = {"start": "09:00", "end": "12:00"}
TUESDAYS = ["2027-01-12", "2027-01-19", "2027-01-26"]


def listed(*dates):
    return [{"date": date, **HOURS} for date in dates]


def weekly(*skip):
    return [{"date": TUESDAYS[0], **HOURS, "repeat": {"count": 3, "skip": list(skip)}}]


def course(mnemo, days, *activities):
    lesson = {"id": "books", "daily": True, "led_by": ["ana", "bo"]}
    resources = {"studio": room(), "ana": person("Ana"), "bo": person("Bo")}
    return Event(mnemo, small_brief(*activities or [lesson], days=days, resources=resources))


def calendar(event, strategy=None):
    events = Calendar.from_ical(Files(event, strategy).data("ics")).walk("VEVENT")
    return {
        str(each["UID"]): (str(each["DTSTART"].dt.date()), str(each["STATUS"]), each["SEQUENCE"])
        for each in events
    }


@pytest.mark.parametrize(
    ("days", "edited"),
    [
        (listed(*TUESDAYS), listed(TUESDAYS[0], TUESDAYS[2], "2027-02-02")),
        (weekly(), weekly(TUESDAYS[1])),
    ],
)
def test_a_daily_session_is_postponed_in_one_notice_and_keeps_its_uid(mnemo, days, edited):
    event = course(mnemo, days)
    before = calendar(event)
    event.patch({"days": edited})
    assert event.standing().standing == "broken"
    preview = event.prepare()
    [change] = preview.changes
    assert (change.before.id, change.after.id) == ("books/2027-01-19", "books/2027-02-02")
    assert {notice.text for notice in preview.notices} == {
        "Postponed: Books, from Tuesday 19 January 2027 "
        "to Tuesday 2 February 2027, 09:00–10:00, Studio."
    }
    [uid] = [uid for uid, (date, *_) in before.items() if date == TUESDAYS[1]]
    assert calendar(event) == before | {uid: ("2027-02-02", "CONFIRMED", 1)}
    assert event.standing().standing == "current"
    assert event.prepare().last_release.is_this_plan


@pytest.mark.parametrize("now", ["2027-01-01T10:00", "2027-01-13T10:00"])
def test_a_skipped_week_slides_the_later_modules_and_taking_it_back_returns_them(
    mnemo, set_time, now
):
    event = course(mnemo, weekly(), *({"id": f"m{n}", "minutes": 180} for n in (1, 2, 3)))
    set_time("2027-01-01T09:00+01:00")
    event.release()
    set_time(f"{now}+01:00")
    for skip, dates in ([TUESDAYS[1]], [TUESDAYS[2], "2027-02-02"]), ([], TUESDAYS[1:]):
        event.patch({"days": weekly(*skip)})
        plan = event.release()
        assert [plan["by_id"][f"m{n}"]["date"] for n in (1, 2, 3)] == [TUESDAYS[0], *dates]
        assert (len(plan["preview"].changes), plan["preview"].unmet) == (2, [])


def test_a_postponement_that_needs_a_substitute_is_a_decision_and_still_one_session(mnemo):
    event = course(mnemo, weekly())
    before = calendar(event)
    event.patch({"days": weekly(TUESDAYS[1]), "resources": {"ana": away(day="2027-02-02")}})
    assert event.options()["repair"].sessions_changed == 1
    assert "Bo instead of Ana" in event.prepare("repair").notices[0].text
    assert calendar(event, "repair").keys() == before.keys()


def test_a_new_time_on_the_same_day_gives_the_date_once(mnemo):
    days = [{"date": "2027-03-15", "start": "09:00", "end": "12:00", "repeat": {"count": 2}}]
    course = Event(mnemo, small_brief({"id": "yoga", "daily": True}, days=days))
    course.release()
    course.patch({"pins": [{"session": "yoga/2027-03-22", "start": "11:00"}]})
    [notice] = course.prepare().notices
    assert notice.text == "Yoga, Monday 22 March 2027, 09:00: 11:00–12:00 instead of 09:00–10:00."


def test_a_day_that_is_added_again_has_a_session_of_its_own(mnemo):
    event = course(mnemo, listed(*TUESDAYS[:2]))
    event.release()
    event.patch({"days": listed(TUESDAYS[0], TUESDAYS[2])})
    postponed = calendar(event)
    event.patch({"days": listed(*TUESDAYS)})
    now = calendar(event)
    assert now.items() > postponed.items()
    assert sorted(date for date, *_ in now.values()) == TUESDAYS


def test_an_event_that_slides_keeps_its_order_and_its_ids_in_apps(mnemo):
    activities = ({"id": "one", "minutes": 180}, {"id": "two", "minutes": 180, "after": ["one"]})
    event = course(mnemo, listed("2027-01-12", "2027-01-13"), *activities)

    def talks():
        days = json.loads(Files(event).data("frab"))["schedule"]["conference"]["days"]
        return [(day["date"], talk["guid"]) for day in days for talk in day["rooms"]["Studio"]]

    (_, one), (_, two) = talks()
    event.patch({"days": listed("2027-01-11", "2027-01-12")})
    assert event.prepare(language="fr").notices[0].text.startswith("Date avancée")
    assert talks() == [("2027-01-11", one), ("2027-01-12", two)]


def test_a_meeting_that_has_taken_place_is_not_postponed(mnemo, set_time):
    event = course(mnemo, weekly())
    event.release()
    set_time("2027-01-20T10:00+01:00")
    event.patch({"days": weekly(TUESDAYS[1])})
    [change] = event.prepare().changes
    assert (change.before, change.after.date) == (None, "2027-02-02")


@pytest.mark.parametrize("ending", [{"count": 3}, {"until": TUESDAYS[2]}])
def test_a_course_whose_trainer_is_sick_is_told_which_week_to_skip(mnemo, ending):
    lessons = ({"id": id_, "minutes": 150, "led_by": ["ana"]} for id_ in ("one", "two", "three"))
    event = course(mnemo, [{"date": TUESDAYS[0], **HOURS, "repeat": ending}], *lessons)
    event.release()
    event.change("ana", away(day=TUESDAYS[1]))
    [advice] = [reason for reason in event.prepare().reasons if "repeat.skip" in reason]
    assert advice.startswith("You can also skip Tuesday 19 January 2027,")
    assert advice.endswith("Tuesday 2 February 2027.")
    later = {"until": "2027-02-02"} if "until" in ending else {}
    event.patch({"days": {TUESDAYS[0]: {"repeat": {"skip": [TUESDAYS[1]]} | later}}})
    assert [each["date"] for each in event.release()["sessions"]][1:] == [TUESDAYS[2], "2027-02-02"]


def test_reasons_write_dates_in_the_readers_words(mnemo):
    event = course(mnemo, weekly())
    event.release()
    event.change("studio", away("09:30", "11:30", TUESDAYS[1]))
    assert event.prepare(language="fr").reasons[0] == (
        "Studio est indisponible de 09:30 à 11:30 le mardi 19 janvier 2027, "
        "ce qui touche Books (mardi 19 janvier 2027)."
    )
