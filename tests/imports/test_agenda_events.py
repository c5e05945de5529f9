"""An agenda fits the event that it goes into."""

import pytest

from mnemo import InvalidInput
from tests.imports.agendas import DAYS, answered, brief, lines, plan_of, sessions, timetable
from tests.imports.files import send, stored
from tests.support import CASES, SOURCES

EVENTS = CASES / "events"


def template(mnemo, name):
    return mnemo.remember("Event", mnemo.workshop_template(name).brief, SOURCES)


def room(name, capacity=None, **more):
    return {"kind": "room", "name": name, "capacity": capacity, **more}


@pytest.mark.parametrize(
    "name", ["rotation", "course", "weekly-course", "facilitated-day", "project-day", "conference"]
)
def test_a_timed_agenda_with_lunch_is_planned_as_written_in_any_template(mnemo, name):
    text = "Time,Session\n8:30-10:00,Bees\n10:00-11:30,Wasps\n11:30-12:15,Lunch\n12:15-17:30,Ants"
    reply = send(mnemo, text, over=template(mnemo, name))
    assert {(title, start) for title, _, start in timetable(mnemo, reply)} == {
        ("Bees", "08:30"),
        ("Wasps", "10:00"),
        ("Lunch", "11:30"),
        ("Ants", "12:15"),
    }


@pytest.mark.parametrize(
    "text",
    [
        "Workshop\nChess\nComics\nCooking",
        "Name,Seats\nChess,9\nComics,9\nCooking,9",
        "Workshop,Round,Seats\nChess,A,9\nChess,B,9\nComics,A,9\nCooking,B,9",
    ],
)
def test_activities_pasted_into_a_project_day_are_choices(mnemo, text):
    reply = send(mnemo, text, over=template(mnemo, "project-day"))
    assert [(a["audience"], a["minutes"]) for a in reply.agenda.activities] == [("choice", 75)] * 3
    pupils = send(mnemo, "Name,Choice 1,Choice 2\nAnn Lee,Chess,Comics", over=reply)
    assert {s.title for s in plan_of(mnemo, pupils).sessions} == {"Chess", "Comics"}


def test_an_untimed_course_keeps_its_order_and_has_lunch_at_midday(mnemo):
    rows = ["Cells,150,Ann Lee", "Lunch,60,", "Sums,180,Bo Dahl"]
    rows += ["Charts,150,Ann Lee", "Lunch,60,", "Macros,150,Bo Dahl"]
    text = "\n".join(["Module,Minutes,Trainer", *rows])
    planned = timetable(mnemo, send(mnemo, text, over=template(mnemo, "course")))
    assert [title for title, *_ in planned] == [row.split(",")[0] for row in rows]
    assert [start for title, _, start in planned if title == "Lunch"] == ["11:30", "11:30"]


def test_the_examples_of_a_template_leave_and_what_was_edited_stays(mnemo):
    event = template(mnemo, "course")
    patch = {"resources": {"lab": {"name": "Room 12"}}}
    edited = mnemo.correct(event.memory_id, 1, patch=patch, source_refs=SOURCES)
    fields = stored(mnemo, send(mnemo, "Title,Minutes,Trainer\nBees,30,Ida Berg", over=edited))
    assert [each["name"] for each in fields["resources"].values()] == ["Room 12", "Ida Berg"]


@pytest.mark.parametrize(("label", "day"), [("The file’s", "20"), ("The event’s", "01")])
def test_a_file_with_other_dates_is_asked_about(mnemo, label, day):
    text = "Title,Start,Minutes\nBees,2999-05-20 10:00,30"
    reply = answered(mnemo, text, label, over=brief(mnemo))
    assert timetable(mnemo, reply) == [("Bees", day, "10:00")]


def test_a_day_that_the_event_lacks_is_named(mnemo):
    with pytest.raises(InvalidInput, match="row 2 is on a day that the event does not have"):
        send(mnemo, "Day,Title,Minutes\nFriday,Bees,30", over=brief(mnemo, days=DAYS))


def test_times_that_start_again_are_the_next_day(mnemo):
    text = "9:00-10:00 Bees\n10:00-11:00 Wasps\n9:00-9:30 Ants\n9:30-10:00 Flies"
    days = [line[:2] for line in lines(send(mnemo, text, over=brief(mnemo, days=DAYS)).agenda)]
    assert days == ["01", "01", "02", "02"]


def test_a_facilitators_day_runs_in_order_with_its_breakouts(mnemo):
    rooms = [room("Atrium", 20), room("Room 1", 8), room("Room 2", 8), room("Call", online=True)]
    event = brief(
        mnemo,
        days=[DAYS[0] | {"start": "10:00"}],
        resources={f"r{n}": each for n, each in enumerate(rooms)},
    )
    people = send(mnemo, (EVENTS / "facilitator-people.csv").read_bytes(), over=event)
    reply = send(mnemo, (EVENTS / "facilitator-agenda.csv").read_bytes(), over=people)
    planned = plan_of(mnemo, reply).sessions
    titles = [each["title"] for each in reply.agenda.activities]
    assert [title for _, title in sorted({(s.start, s.title) for s in planned})] == titles
    assert len({s.room for s in planned if s.title == "Breakout: concept maps"}) == 4
    demo = sessions(reply.agenda)[7]
    assert (demo["speakers"], demo["notes"], demo["materials"]) == (
        ["Tom Lindqvist", "Maya Okafor"],
        "Bad version first",
        ["Laptop", "clip mic"],
    )


def test_a_conferences_talks_run_side_by_side_but_for_its_keynote(mnemo):
    lunch = {"id": "lunch", "title": "Lunch", "minutes": 60, "break": True, "daily": True}
    event = brief(
        mnemo,
        days=[day | {"end": "15:30"} for day in DAYS],
        participants=200,
        transition_minutes=15,
        step_minutes=15,
        resources={"a": room("A", 220), "b": room("B", 90), "c": room("C", 60)},
        activities=[lunch | {"within": {"start": "12:00", "end": "13:30"}}],
    )
    reply = send(mnemo, (EVENTS / "conference-talks.csv").read_bytes(), over=event)
    kept, keynote, *talks = reply.agenda.activities
    assert (kept["id"], keynote["audience"]) == ("lunch", "all")
    assert {(each["audience"], each["description"]) for each in talks} == {("open", "An abstract.")}
    assert sum(not each.is_break for each in plan_of(mnemo, reply).sessions) == 25
