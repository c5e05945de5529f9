"""A linked calendar is a fact like any other: plans respect it, and rest on its version."""

import io
import json

import pytest

from mnemo import InvalidInput, LimitExceeded, VersionConflict
from mnemo.exports.from_file import draft_workshop
from mnemo.model.calendar import recurrence
from tests.calendars import ics, meeting, vevent
from tests.events import room, small_brief
from tests.support import SOURCES, verified

MONDAYS_AT_NINE = meeting("20200106T090000", "RRULE:FREQ=WEEKLY")
ALL_DAY = vevent("DTSTART;VALUE=DATE:20270315")


def store(mnemo, *events):
    text = ics(*events).decode()
    return mnemo.import_file("lea.ics", text, source_refs=SOURCES, title="Léa’s diary").memory_id


def replace(mnemo, diary, *events):
    version = mnemo.get_memory(diary).version
    return mnemo.import_file("lea.ics", ics(*events).decode(), None, SOURCES, diary, version)


def class_of(diary, role="led_by", **lea):
    return small_brief(
        {"id": "class", role: ["lea"]},
        resources={
            "lea": {"schema": "resource-v1", "kind": "person", "name": "Léa", "calendars": [diary]}
            | lea
        },
    )


def test_a_plan_keeps_clear_of_the_calendar_and_rests_on_it(mnemo, event, db):
    diary = store(mnemo, MONDAYS_AT_NINE)
    preview = event(class_of(diary)).release()["preview"]
    assert preview.sessions[0].start == "10:00"
    assert diary in [item.memory_id for item in preview.basis]
    assert [(c.memory_id, c.title) for c in preview.resources["lea"].calendars] == [
        (diary, "Léa’s diary")
    ]
    assert verified(db).ok


def test_a_new_import_stops_the_old_plan_and_says_which_release_it_breaks(mnemo, event):
    diary = store(mnemo, MONDAYS_AT_NINE)
    course = event(class_of(diary))
    plan_id = course.release()["preview"].plan_id

    restamped = MONDAYS_AT_NINE.replace("RRULE", "DTSTAMP:20270104T080000Z\r\nRRULE")
    assert replace(mnemo, diary, restamped).status == "unchanged"
    assert mnemo.export_workshop(plan_id).release == 1

    [elsewhere] = replace(mnemo, diary, MONDAYS_AT_NINE, meeting()).affected_plans
    assert elsewhere.standing == "outdated"
    with pytest.raises(VersionConflict, match=diary):
        mnemo.export_workshop(plan_id)

    [broken] = replace(mnemo, diary, meeting("20270315T093000")).affected_plans
    assert broken == course.standing()
    assert broken.reasons == [
        "Léa is busy from 09:30 to 10:30 in the calendar Léa’s diary, which affects Class."
    ]
    assert mnemo.check_plans(language="fr").plans[0].reasons == [
        "Léa est indisponible de 09:30 à 10:30 d’après le calendrier Léa’s diary, ce qui touche "
        "Class."
    ]
    assert course.release("repair")["by_id"]["class"]["start"] == "10:30"


@pytest.mark.parametrize("role", ["led_by", "needs"])
def test_a_first_plan_that_cannot_be_made_names_the_calendar(mnemo, event, role):
    course = event(class_of(store(mnemo, ALL_DAY), role))
    assert course.prepare().status == "blocked"
    assert (
        "Léa is busy all day on Monday 15 March 2027 in the calendar Léa’s diary."
        in course.prepare().reasons
    )
    assert "d’après le calendrier Léa’s diary" in " ".join(course.prepare(language="fr").reasons)


def test_an_extension_does_not_run_into_the_calendar(mnemo, event):
    course = event(class_of(store(mnemo, meeting("20270315T090000", length="PT4H0M30S"))))
    assert course.release("extend")["by_id"]["class"]["start"] == "13:05"


def test_times_without_a_zone_are_in_that_of_the_resource(mnemo, event):
    diary = store(mnemo, vevent("DTSTART:20270315T080000", "DURATION:PT90M"))
    zones = ("Europe/Paris", "Europe/London")
    previews = (event(class_of(diary, timezone=zone)).prepare() for zone in zones)
    assert [preview.sessions[0].start for preview in previews] == ["09:30", "10:30"]


def test_a_calendar_that_two_resources_share_is_in_the_basis_once(mnemo, event):
    closed = store(mnemo, MONDAYS_AT_NINE)
    rooms = {key: room(key, calendars=[closed, closed]) for key in ("a", "b")}
    preview = event(small_brief({"id": "class"}, resources=rooms)).prepare()
    assert preview.sessions[0].start == "10:00"
    assert [item.memory_id for item in preview.basis].count(closed) == 1


@pytest.mark.parametrize(
    "absence",
    [
        vevent("DTSTART;VALUE=DATE:20270315", "TRANSP:TRANSPARENT", "SUMMARY:Congé"),
        meeting("20270315T120000", zone="Atlantis"),
        meeting("20270301T000000", "RRULE:FREQ=FORTNIGHTLY", length="PT20H"),
    ],
)
def test_no_plan_is_ready_during_what_may_be_an_absence(mnemo, event, absence):
    assert event(class_of(store(mnemo, absence))).prepare().plan_id is None


def test_a_calendar_stored_without_some_events_is_busy_until_it_is_imported_again(mnemo, event):
    partial = {"schema": "calendar-v1", "events": [], "unread": 1}
    diary = mnemo.remember("Léa’s diary", partial, SOURCES).memory_id
    course = event(class_of(diary))
    assert course.prepare().plan_id is None
    replace(mnemo, diary, meeting(zone="Atlantis"))
    assert course.prepare().status == "ready"


def test_a_forgotten_calendar_breaks_its_plans_until_it_is_unlinked(mnemo, event):
    diary = store(mnemo, MONDAYS_AT_NINE)
    course = event(class_of(diary))
    course.release()
    [plan] = mnemo.forget(diary, 1, "She left.").affected_plans
    assert plan.standing == "broken"
    with pytest.raises(InvalidInput, match=r"resources\.lea\.calendars .* was forgotten"):
        course.prepare()
    course.change("lea", {"calendars": {"remove": [diary]}})
    assert course.prepare().status == "ready"


def test_only_a_stored_calendar_can_be_linked(mnemo, event):
    note = mnemo.remember("Note", "Léa is away on Mondays.", SOURCES).memory_id
    for id_, cause in ((note, "something else"), ("lea.ics", "no such memory")):
        with pytest.raises(InvalidInput, match=f"calendars is .*calendar-v1.*{cause}"):
            event(class_of(id_))
    with pytest.raises(InvalidInput, match=r"lea\.calendars .* a draft has no store"):
        draft_workshop(io.BytesIO(json.dumps(class_of(note)).encode()), None, "en")


def test_rules_that_would_take_long_stop_planning_with_the_calendars_name(
    mnemo, event, monkeypatch
):
    monkeypatch.setattr(recurrence, "MAX_STEPS", 20_000)
    diary = store(mnemo, meeting("19000101T090000", "RRULE:FREQ=HOURLY;COUNT=9999999"))
    with pytest.raises(LimitExceeded, match=f"Léa’s diary .{diary}.: .*steps"):
        event(class_of(diary)).prepare()
