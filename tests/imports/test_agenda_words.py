"""What an agenda says in words, or leaves unsaid: half days, chairs, bylines, the usual trainer."""

import pytest

from mnemo import InvalidInput
from tests.imports.agendas import DAYS, answered, brief, lines, plan_of, timetable
from tests.imports.files import send

RESOURCES = {
    "ann": {"kind": "person", "name": "Ann Lee"},
    "bo": {"kind": "person", "name": "Bo Dahl"},
    "hall": {"kind": "room", "name": "Hall"},
    "lab": {"kind": "room", "name": "Lab"},
}
LESSON = {"id": "lesson", "title": "Lesson", "minutes": 60, "led_by": ["ann"], "rooms": ["lab"]}


def leaders(mnemo, reply):
    return [(each.staff, each.room) for each in plan_of(mnemo, reply).sessions]


def test_a_course_keeps_its_trainer_and_room_under_a_list_of_lessons(mnemo):
    course = brief(mnemo, days=DAYS, resources=RESOURCES, activities=[LESSON | {"daily": True}])
    first = send(mnemo, "Bees (90 min)\nCoffee (10 min)\nWasps (90 min)", over=course)
    assert leaders(mnemo, first) == [(["ann"], "lab"), ([], None), (["ann"], "lab")]
    assert '"Ann Lee", "Lab"' in " ".join(first.warnings)
    longer = send(mnemo, "Bees (90 min)\nWasps (90 min)\nAnts (90 min)", over=first)
    assert leaders(mnemo, longer) == [(["ann"], "lab")] * 3


def test_a_file_that_names_trainers_says_who_leads(mnemo):
    course = brief(mnemo, resources=RESOURCES, activities=[LESSON | {"daily": True}])
    reply = send(mnemo, "Title,Minutes,Trainer\nBees,60,Bo Dahl\nReading,60,", over=course)
    assert leaders(mnemo, reply) == [(["bo"], "lab"), ([], "lab")]


@pytest.mark.parametrize("others", [[], [LESSON | {"id": "other", "led_by": ["bo"]}]])
def test_one_session_or_two_trainers_make_no_usual_trainer(mnemo, others):
    course = brief(mnemo, resources=RESOURCES, activities=[LESSON, *others])
    reply = send(mnemo, "Bees (90 min)\nWasps (90 min)", over=course)
    assert [staff for staff, _ in leaders(mnemo, reply)] == [[], []]


@pytest.mark.parametrize("header", ["Moderator", "Session chair", "Modératrice"])
def test_a_chair_is_needed_after_the_speakers(mnemo, header):
    text = f"Title,Minutes,{header},Speakers\nBees,30,Cy Young,Ann Lee\nAnts,30,Cy Young,"
    assert lines(send(mnemo, text).agenda) == ["30 Bees by Ann Lee+Cy Young", "30 Ants by Cy Young"]


@pytest.mark.parametrize(
    ("half", "whole"),
    [("half day", "1 day"), ("Half a day", "Full day"), ("½ journée", "1 jour"), ("0,5 j", "1j")],
)
def test_half_a_day_is_as_long_as_the_organiser_says(mnemo, half, whole):
    text = f"Module;Duration\nBees;{half}\nWasps;{whole}\nAnts;2h"
    assert lines(answered(mnemo, text, "3 h 30").agenda) == ["210 Bees", "420 Wasps", "120 Ants"]


@pytest.mark.parametrize("length", ["2 days", "1,5 j", "12 j"])
def test_several_days_are_no_length_of_one_session(mnemo, length):
    with pytest.raises(InvalidInput, match="up to a day"):
        send(mnemo, f"Module;Duration\nBees;2h\nWasps;{length}")


@pytest.mark.parametrize(
    "text",
    [
        ";Lundi;Mardi\nMatin;Bees;\nAprès-midi;Wasps;Ants",
        "Day,AM,PM\nMonday,Bees,Wasps\nTuesday,,Ants",
        "Day,Time,Title\nMonday,Morning,Bees\nMonday,Afternoon,Wasps\nTuesday,Afternoon,Ants",
        "Jour;Demi-journée;Module\nLundi;matin;Bees\nLundi;après-midi;Wasps\nMardi;après-midi;Ants",
        "Day,Title\nMonday morning,Bees\nMonday afternoon,Wasps\nTuesday afternoon,Ants",
    ],
)
def test_an_afternoon_is_not_planned_in_the_morning(mnemo, text):
    reply = answered(mnemo, text, "90 min", over=brief(mnemo, days=DAYS))
    assert timetable(mnemo, reply) == [
        ("Bees", "01", "09:00"),
        ("Wasps", "01", "13:00"),
        ("Ants", "02", "13:00"),
    ]


def test_a_newer_file_moves_a_session_to_the_morning_or_frees_it(mnemo):
    reply = brief(mnemo)
    for part, start in (("PM", "13:00"), ("AM", "09:00"), ("PM", "13:00"), ("", "09:00")):
        reply = send(mnemo, f"Title,Minutes,Time\nBees,60,{part}\nAnts,60,PM", over=reply)
        assert timetable(mnemo, reply)[0] == ("Bees", "01", start), part


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Bees - Ann Lee", "Bees by Ann Lee"),
        ("Bees (Ann Lee)", "Bees by Ann Lee"),
        ("Bees, with Ann Lee and Bo Dahl", "Bees by Ann Lee+Bo Dahl"),
        ("Bees (part 2) by Dr. Ann Lee", "Bees (part 2) by Dr. Ann Lee"),
        ("Living with bees – animé par Léa Roux", "Living with bees by Léa Roux"),
    ],
)
def test_a_typed_line_may_end_with_its_speakers(mnemo, line, read):
    agenda = answered(mnemo, f"9:00-10:00 {line}\n10:00-11:00 Ants", "Speakers").agenda
    assert lines(agenda) == [f"09:00 60 {read}", "10:00 60 Ants"]
    assert agenda.activities[0]["led_by"]


def test_words_like_a_name_stay_in_the_title_and_the_events_people_need_no_question(mnemo):
    text = "9:00-10:00 Bees - Ann Lee\n10:00-11:00 Ants (Main Hall)"
    reply = send(mnemo, text, over=brief(mnemo, resources=RESOURCES))
    assert [each["title"] for each in reply.agenda.activities] == ["Bees", "Ants (Main Hall)"]
    text = "9:00-10:00 Intro - Machine Learning\n10:00-11:00 Ants"
    agenda = answered(mnemo, text, "Parts of the titles").agenda
    assert (agenda.activities[0]["title"], agenda.resources) == ("Intro - Machine Learning", {})


@pytest.mark.parametrize("form", ["{} (45 min)", "45 min: {}", "{}: 45 min"])
def test_a_typed_title_keeps_the_colon_after_its_number(mnemo, form):
    titles = ["Week 1: Bees", "Part 2: Ants"]
    agenda = send(mnemo, "\n".join(map(form.format, titles))).agenda
    assert lines(agenda) == [f"45 {title}" for title in titles]


@pytest.mark.parametrize(
    ("answer", "rooms"), [("Room", ["Hall A", "Hall B"]), ("Track", ["Web"] * 2)]
)
def test_tracks_that_are_named_like_rooms_are_asked_about(mnemo, answer, rooms):
    text = "Track,Time,Title,Room\nHall A,9:00-10:00,Bees,Web\nHall B,9:00-10:00,Ants,Web"
    assert lines(answered(mnemo, text, answer).agenda) == [
        f"09:00 60 Bees @{rooms[0]}",
        f"09:00 60 Ants @{rooms[1]}",
    ]
