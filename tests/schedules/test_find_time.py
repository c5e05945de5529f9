import pytest

from mnemo import InvalidInput, LimitExceeded
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event, away, room
from tests.schedules.centre import NEXT_DAY, course, enrolled, person, released
from tests.support import SOURCES

OFFICE = {"start": "09:00", "end": "17:00"}
DENTIST = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:1
DTSTART:20270301T120000Z
DTEND:20270301T130000Z
RRULE:FREQ=WEEKLY
END:VEVENT
END:VCALENDAR
"""


def free(mnemo, *names, minutes=30, within=OFFICE, **more):
    found = mnemo.find_time(names, minutes, DAY, DAY, within, **more)
    return [f"{each.start}-{each.end}" for each in found.slots]


def test_it_gives_the_stretches_that_all_share_with_changeovers(mnemo, event):
    released(
        event,
        course("Accounts", "10:00", transition_minutes=15),
        course("Excel", "14:00", "Karim Benali", "Monet"),
    )
    event(course("Never exported", "12:00"))
    assert free(mnemo, "curie") == ["09:00-09:45", "11:15-17:00"]
    assert free(mnemo, "Claire", "karim") == ["09:00-09:45", "11:15-14:00", "15:00-17:00"]
    assert free(mnemo, "Claire", "Monet", minutes=165) == ["11:15-14:00"]
    none = mnemo.find_time(["Claire", "Monet"], 166, DAY, DAY, OFFICE)
    assert (none.slots, none.resources) == ([], ["Claire Dubois", "Monet"])
    assert none.note == "They are never all free for 166 minutes in that period."


def test_a_slot_is_one_that_a_new_event_can_have(mnemo, event):
    released(event, course("Accounts", "10:00", transition_minutes=15))
    [_, later] = mnemo.find_time(["Claire"], 30, DAY, DAY, OFFICE).slots
    assert event(course("Excel", "10:00")).prepare().sessions[0].start == later.start


def test_absences_count_wherever_they_are_given(mnemo, event):
    [accounts] = released(event, course("Accounts", "09:00", day="2027-06-01"))
    accounts.change("lead", away("09:00", "11:00"))
    event(course("Draft", "09:00", day="2027-07-01")).change("lead", away("16:00", "18:00"))
    assert free(mnemo, "Claire Dubois") == ["11:00-16:00"]
    accounts.change("lead", away())
    found = mnemo.find_time(["Curie", "Claire"], 30, DAY, DAY, OFFICE, language="fr")
    assert found.note == "Claire Dubois n’est pas libre pendant 30 minutes sur cette période."


def test_opening_hours_calendars_and_closures(mnemo):
    calendar = mnemo.import_file("claire.ics", DENTIST).memory_id
    claire = person("Claire", timezone="Europe/Paris", calendars=[calendar])
    hall = room(
        "Hall",
        open=[{"weekdays": ["mon"], "start": "07:00", "end": "22:00"}],
        exceptions=[{"start": f"{DAY}T20:00", "end": f"{DAY}T21:00", "capacity": 0}],
    )
    ids = [mnemo.remember(each["name"], each, SOURCES).memory_id for each in (hall, claire)]
    found = mnemo.find_time(ids, 60, DAY, "2027-03-21")
    assert [(each.date, each.start, each.end) for each in found.slots] == [
        (DAY, "07:00", "13:00"),
        (DAY, "14:00", "20:00"),
        (DAY, "21:00", "22:00"),
    ]
    assert (found.timezone, found.note) == ("Europe/Paris", "")


def test_events_in_other_zones_take_the_same_instants(mnemo, event):
    released(event, course("Boston", "08:00", timezone="America/New_York"))
    assert free(mnemo, "Claire", timezone="Europe/Paris") == ["09:00-13:00", "14:00-17:00"]
    assert mnemo.find_time(["Claire"], 30, DAY, DAY).timezone == "America/New_York"


def test_asking_in_another_zone_does_not_move_opening_hours(mnemo, event):
    curie = room("Curie", open=[OFFICE])
    released(event, course("Accounts", "09:00", where=curie, day="2027-06-01"))
    assert free(mnemo, "Curie", within=None, timezone="America/New_York") == ["04:00-12:00"]


def test_cancelled_and_forgotten_events_free_their_time(mnemo, event):
    cancelled, forgotten = released(event, course("A", "09:00"), course("B", "11:00"))
    event(course("Keeps Claire known", "09:00", day=NEXT_DAY))
    cancelled.patch({"cancelled": True})
    assert free(mnemo, "Claire") == ["10:00-11:00", "12:00-17:00"]  # until that is released
    cancelled.release()
    mnemo.forget(forgotten.id, 1, "A duplicate.")
    assert free(mnemo, "Claire") == ["09:00-17:00"]


def test_participants_and_groups_are_busy_in_their_sessions(mnemo, event):
    roster = enrolled({"name": "Ugo Fictive", "group": "Blue"})
    released(event, course("Accounts", "10:00", roster=roster))
    assert free(mnemo, "Ugo") == free(mnemo, "blue") == ["09:00-10:00", "11:00-17:00"]


def test_an_examples_rooms_are_busy_only_in_the_example(mnemo):
    brief = mnemo.workshop_template().brief
    example = Event(mnemo, brief)
    first = next(each for each in example.release()["preview"].sessions if each.room)
    name, times = brief["resources"][first.room]["name"], (first.start, first.end)
    period = [f"{first.date}T{each}" for each in times]
    assert mnemo.find_time([name], 5, *period).slots == []
    mnemo.remember(name, room(name, timezone=brief["timezone"]), SOURCES)
    assert [(each.start, each.end) for each in mnemo.find_time([name], 5, *period).slots] == [times]


def test_the_hours_and_days_that_are_searched(mnemo, set_time):  # noqa: F811
    mnemo.remember("Hall", room("Hall", timezone="Europe/Paris"), SOURCES)
    usual = mnemo.find_time("Hall", 60)
    assert (len(usual.slots), usual.slots[1].start, usual.slots[1].end) == (14, "08:00", "18:00")
    assert usual.note == "No hours were given, so this is from 08:00 to 18:00 each day."
    set_time(f"{DAY}T10:02Z")
    assert free(mnemo, "Hall") == ["11:05-17:00"]

    def found(*period, **within):
        slots = mnemo.find_time(["Hall"], 120, *period, within=within or None).slots
        return [f"{each.date[-2:]} {each.start}-{each.end}" for each in slots]

    assert found(f"{NEXT_DAY}T19:00", f"{NEXT_DAY}T23:00") == ["16 19:00-23:00"]
    assert found(NEXT_DAY, "2027-03-17", start="00:00") == ["16 00:00-24:00", "17 00:00-24:00"]
    assert found(start="23:00", end="01:00", weekdays=["sat"]) == [
        "20 23:00-01:00",
        "27 23:00-01:00",
    ]
    assert found(date="2027-05-04") == ["04 08:00-18:00"]
    # The clocks go forward at 02:00, so these two hours are one.
    assert found("2027-03-28T01:00", "2027-03-28T03:00") == []


def test_its_limits_and_refusals(mnemo):
    mnemo.remember("Hall", room("Hall"), SOURCES)
    year = mnemo.find_time(["Hall"], 60, "2028-01-01", "2028-12-31", OFFICE)
    assert (len(year.slots), year.note) == (100, "266 later slots are not shown.")
    with pytest.raises(LimitExceeded, match="366 days"):
        mnemo.find_time(["Hall"], 60, "2028-01-01", "2029-01-01")
    with pytest.raises(LimitExceeded, match="at most 20"):
        mnemo.find_time(["Hall"] * 21, 60)
    with pytest.raises(InvalidInput, match=r"“Gym”.* Known names: Hall\."):
        mnemo.find_time(["Hall", "Gym"], 60)
    with pytest.raises(InvalidInput, match=r"within\.start"):
        mnemo.find_time(["Hall"], 60, within={"start": "9"})
