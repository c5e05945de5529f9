from datetime import time
from unittest.mock import ANY

import pytest

from mnemo import InvalidInput
from tests.imports.files import as_xlsx, send, stored
from tests.support import SOURCES

DAYS = [{"date": f"2999-04-0{n}", "start": "09:00", "end": "17:00"} for n in (1, 2)]


def brief(mnemo, **fields):
    content = {
        "schema": "workshop-brief-v2",
        "title": "Course",
        "timezone": "Europe/Paris",
        "days": DAYS[:1],
        "participants": 12,
        "activities": [{"id": "old", "title": "Placeholder", "minutes": 10}],
    }
    return mnemo.remember("Course", content | fields, SOURCES)


def timetable(mnemo, reply):
    plan = mnemo.prepare_workshop(reply.memory_id, reply.version)
    assert plan.status == "ready", plan.reasons
    return [(session.title, session.date[-2:], session.start) for session in plan.sessions]


def test_a_course_runs_in_the_order_of_its_table(mnemo, shared_data):
    text = (shared_data / "agendas" / "carpentries-python-gapminder.csv").read_text("utf-8")
    reply = send(mnemo, text, over=brief(mnemo))
    assert (reply.status, reply.agenda.minutes) == ("corrected", 450)
    assert sum(a["minutes"] for a in reply.agenda.activities if a.get("break")) == 75
    titles = [line.split(",")[2] for line in text.splitlines()[1:]]
    assert [title for title, *_ in timetable(mnemo, reply)] == titles
    assert send(mnemo, text, over=reply).status == "unchanged"


def test_a_conference_is_stored_ready_for_a_brief(mnemo, shared_data):
    data = (shared_data / "agendas" / "pyconuk-2016-talks.csv").read_bytes()
    reply = send(mnemo, data, "talks.csv")
    activities, resources = reply.agenda.activities, reply.agenda.resources
    assert (len(activities), {each["audience"] for each in activities}) == (69, {"open"})
    pair = activities[43]["led_by"] + activities[43]["needs"]
    assert [resources[key]["name"] for key in pair] == ["Speaker 43", "Speaker 44"]
    assert stored(mnemo, brief(mnemo, activities=activities, resources=resources))["activities"]
    assert send(mnemo, data, over=reply).status == "unchanged"


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        *(("Durée", cell) for cell in ("90", "90 min", "1h30", "1 h 30", "1:30", "1,5 h", "90'")),
        ("Length", "1 hour 30 minutes"),
        ("Durée (h)", "1,5"),
        ("Horaire", "9h – 10h30"),
        ("Time", "1:30–3:00 pm"),
        ("Time", "23:00-00:30"),
        ("Duration", time(1, 30)),
    ],
)
def test_a_length_however_it_is_written(mnemo, header, cell):
    assert send(mnemo, as_xlsx(One=[["Titre", header], ["Yoga", cell]])).agenda.minutes == 90


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Title;Minutes\nYoga;1,5", r'row 2, column B \(Minutes\) is "1,5"'),
        ("Title;Minutes\nYoga;a while", "such as 45"),
        ("Title;Minutes;Date\nYoga;30;03/04/2027", "can be read two ways"),
        ("Title;Speaker\nYoga;Ann Lee", "lengths"),
    ],
)
def test_what_is_unclear_is_not_guessed(mnemo, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        send(mnemo, text)


@pytest.mark.parametrize(
    "days", [("Lundi", "Mardi"), ("Jour 1", "Jour 2"), ("01/04/2999", "02/04/2999")]
)
def test_a_timetable_keeps_its_days_and_times(mnemo, days):
    text = "Jour;Début;Fin;Intitulé\n{};9h;;Accueil\n;9h45;11h;Sécurité\n{};14h;15h;Bilan\n;;;Notes"
    reply = send(mnemo, text.format(*days), over=brief(mnemo, days=DAYS))
    assert timetable(mnemo, reply) == [
        ("Accueil", "01", "09:00"),
        ("Sécurité", "01", "09:45"),
        ("Bilan", "02", "14:00"),
    ]
    assert (reply.agenda.minutes, [each.row for each in reply.left_out]) == (180, [5])


def test_what_the_brief_knows_of_an_activity_or_a_speaker_is_kept(mnemo):
    lea = mnemo.remember(
        "Léa", {"schema": "resource-v1", "kind": "person", "name": "Léa Roux"}, SOURCES
    )
    old = brief(
        mnemo,
        resources={"lea": lea.memory_id},
        activities=[
            {"id": "old", "title": "Placeholder", "minutes": 10},
            {"id": "lab", "title": "Lab", "minutes": 30, "optional": True, "after": ["old"]},
        ],
        pins=[{"session": "old", "start": "09:00"}],
    )
    reply = send(
        mnemo, "Session,Min,Trainer\nLab,45,LEA ROUX\nQuiz,5,\nQuiz,5,", "v2.csv", over=old
    )
    fields = stored(mnemo, reply)
    assert fields["activities"][0] == {
        "imported": ANY,
        "id": "lab",
        "title": "Lab",
        "minutes": 45,
        "optional": True,
        "led_by": ["lea"],
    }
    assert (fields["resources"], fields["pins"]) == ({"lea": lea.memory_id}, [])
    changes = reply.changes
    ids = [[each.id for each in listed] for listed in (changes.came, changes.left, changes.changed)]
    assert ids == [["quiz", "quiz-2"], ["old"], ["lab"]]
    assert mnemo.get_memory(old.memory_id).source_refs == ["file:v2.csv", *SOURCES]


@pytest.mark.parametrize("cell", ["-", "–", "—", "?", "N/A", "TBD"])
def test_a_cell_that_names_nothing_is_no_speaker_and_no_room(mnemo, cell):
    reply = send(mnemo, f"Title;Minutes;Speaker;Room\nYoga;30;{cell};{cell}\nJudo;30;Ada;Gym")
    assert [each["name"] for each in reply.agenda.resources.values()] == ["Ada", "Gym"]


def test_a_short_french_tuesday_is_not_march(mnemo):
    reply = send(mnemo, "Titre;Durée;Date\nYoga;30;mar. 6 avr. 2027\nJudo;30;mar. 2 mars 2027")
    assert [pin["date"] for pin in reply.agenda.pins] == ["2027-04-06", "2027-03-02"]
