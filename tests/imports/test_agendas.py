from datetime import time
from unittest.mock import ANY

import pytest

from mnemo import InvalidInput
from tests.imports.agendas import DAYS, answered, brief, lines, sessions, timetable
from tests.imports.files import as_xlsx, send, stored
from tests.support import SOURCES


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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "09:00-10:30 Python basics\n10:30 Coffee\n10:45-12:00 Loops, lists and sets",
            ["09:00 90 Python basics", "10:30 15 Coffee", "10:45 75 Loops, lists and sets"],
        ),
        ("- Warm-up (10 min)\n- Scales (1h15)", ["10 Warm-up", "75 Scales"]),
        (
            "| Time | Talk |\n|---|---|\n| 9:00 | **Bees** &amp; wasps |\n"
            "| 9:40-10:00 | Ants<br>again |",
            ["09:00 40 Bees & wasps", "09:40 20 Ants again"],
        ),
        ("Time,Step\n00:00,Hello\n00:10,Loops\n00:45,", ["10 Hello", "35 Loops"]),
        ("9am-noon Field trip\n1pm-2:30pm Review", ["09:00 180 Field trip", "13:00 90 Review"]),
        ("Time,Title\n08:00:10:00,Bees\n12:00-13:00,Ants", ["08:00 120 Bees", "12:00 60 Ants"]),
        ("Heure;Programme\n9h;Gravure\n10h15;Fin", ["09:00 75 Gravure"]),
        ("Module,Duration\nCells,3.5\nSums,2", ["210 Cells", "120 Sums"]),
        ("Module,Duration\nCells,20-30 min\nSums,5", ["30 Cells", "5 Sums"]),
        (
            "Title,Date,Start,End\nBees,2999-04-02T12:00:00.000Z,9:00,9:30",
            ["02 09:00 30 Bees"],
        ),
        ("Wann,Was,Wie lange\n2999-04-02 00:00:00,Bienen,45 min", ["02 45 Bienen"]),
        (
            'Title,Minutes,Who\nBees,30,"Panel discussion: Ida Berg, Jon Falk - Chair : Léa Roux"\n'
            "Ants,30,Modérateur: Tom Blanc",
            ["30 Bees by Ida Berg+Jon Falk+Léa Roux", "30 Ants by Tom Blanc"],
        ),
        ("```csv\nTitle,Minutes\n<b>Bees</b>,30\n```\n", ["30 Bees"]),
        ("Title;Hours;Seats\nBees;7,5E-01;1,20E+03", ["45 Bees max 1200"]),
        ("Title,Minutes\nA1,30\nB2,45", ["30 A1", "45 B2"]),
        (
            "Title,Time\nWeek 1,9:00-9:30\nWeek 2,10:00-10:45",
            ["09:00 30 Week 1", "10:00 45 Week 2"],
        ),
        ("Start,End,Title\n0930,1015,Bees\n1300,1345,Ants", ["09:30 45 Bees", "13:00 45 Ants"]),
        (
            "Time,Title\n9:00,Bees\n9:20,Coffee\n14:00-14:20,Ants",
            ["09:00 20 Bees", "09:20 20 Coffee", "14:00 20 Ants"],
        ),
    ],
)
def test_lines_and_tables_as_people_type_them(mnemo, text, expected):
    assert lines(send(mnemo, text).agenda) == expected


@pytest.mark.parametrize(
    ("text", "labels", "expected"),
    [
        ("Module,Duration\nCells,3\nSums,1", ["Hours"], ["180 Cells", "60 Sums"]),
        ("Module,Duration\nCells,3\nSums,1", ["Minutes"], ["3 Cells", "1 Sums"]),
        (
            "Workshop,Slot\nClay,2\nJudo,1\nChess,2",
            ["Order", "45 min"],
            ["45 Judo", "45 Clay", "45 Chess"],
        ),
        (
            "Tid;Del;Rubrik\n9:00-9:30;Del 1;Om bin\n9:30-9:50;Del 2;Om myror",
            ["Each row is one session"],
            ["09:00 30 Om bin", "09:30 20 Om myror"],
        ),
        (
            "hello, 2\nagenda, 3\nnext steps, 10",
            ["Activities", "Length"],
            ["2 hello", "3 agenda", "10 next steps"],
        ),
    ],
)
def test_tables_that_can_be_read_two_ways_are_asked_about(mnemo, text, labels, expected):
    assert lines(answered(mnemo, text, *labels).agenda) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Horaire;Lundi;Mardi\nMatin;Bases;Boucles\nAprès-midi;Listes;Projet",
        "Day,AM,PM\nMonday,Bases,Listes\nTuesday,Boucles,Projet",
    ],
)
def test_a_grid_of_half_days_is_read_day_by_day(mnemo, text):
    reply = answered(mnemo, text, "180 min", over=brief(mnemo, days=DAYS))
    assert lines(reply.agenda) == [
        "01 180 Bases",
        "01 180 Listes",
        "02 180 Boucles",
        "02 180 Projet",
    ]


@pytest.mark.parametrize("cell", ["#DIV/0!", "0", "lots"])
def test_a_size_that_cannot_be_one_is_reported(mnemo, cell):
    reply = send(mnemo, f"Title,Minutes,Seats\nBees,30,{cell}\nAnts,30,12")
    assert f'These cells could not be read, and count as empty: "{cell}".' in reply.warnings


def test_with_no_event_times_go_to_the_zone_that_is_given(mnemo):
    text = "Title,Start,Minutes\nBees,2999-04-01T08:00Z,30\nAnts,2999-04-01T23:30-04:00,30"
    reply = send(mnemo, text, answers={"timezone": "Asia/Tokyo"})
    assert lines(reply.agenda) == ["01 17:00 30 Bees", "02 12:30 30 Ants"]
    with pytest.raises(InvalidInput, match=r"answers\.timezone"):
        send(mnemo, text, answers={"timezone": "Mars"})


def test_a_holiday_in_a_course_is_no_session(mnemo):
    reply = send(mnemo, "Date,Time,Topic\n2999-04-01,9:00-11:00,Cells\n2999-04-08,,Spring break")
    assert lines(reply.agenda) == ["01 09:00 120 Cells"]
    assert [(each.row, each.reason) for each in reply.left_out] == [(3, "a day off")]


def test_breaks_are_known_by_their_form_too(mnemo):
    titles = {"Stretch break": True, "Pause croissants": True, "Przerwa": True, "Ice break": False}
    reply = send(mnemo, "Title,Minutes\n" + "".join(f"{title},15\n" for title in titles))
    assert {a["title"]: a.get("break", False) for a in reply.agenda.activities} == titles


@pytest.mark.parametrize(
    ("text", "labels", "expected"),
    [
        ("Title,Minutes,Date\nYoga,30,03/04/2999", ["The month"], ["04 30 Yoga"]),
        ("Title,Minutes,Date\nYoga,30,03/04/2999", ["The day"], ["03 30 Yoga"]),
        ("Workshop,Leader\nYoga,Ann Lee", ["45 min"], ["45 Yoga by Ann Lee"]),
        ("Title,X\nYoga,25\nJudo,40", ["Length"], ["25 Yoga", "40 Judo"]),
        (
            "Wann;Was;Wo\n9:00-9:30;Bienen;Marie Curie\n9:30-10:00;Wespen;Marie Curie\n"
            "10:00-10:30;Ameisen;Marie Curie",
            ["Room"],
            [
                "09:00 30 Bienen @Marie Curie",
                "09:30 30 Wespen @Marie Curie",
                "10:00 30 Ameisen @Marie Curie",
            ],
        ),
        (
            "Time,Monet,Curie\n9:00-10:00,Bees,Ants\n10:00-11:00,Wasps,",
            ["Each column is a room"],
            ["09:00 60 Bees @Monet", "09:00 60 Ants @Curie", "10:00 60 Wasps @Monet"],
        ),
        ("Name,Time\nBees,9:00\nAnts,9:30", ["Activities"], ["09:00 30 Bees", "09:30 30 Ants"]),
    ],
)
def test_two_readings_are_a_question_whose_buttons_answer_it(mnemo, text, labels, expected):
    assert lines(answered(mnemo, text, *labels).agenda) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Period,Monday,Tuesday\n1,Maths,Art\n2,Music,Sport",
        "Day,1,2\nMonday,Maths,Music\nTuesday,Art,Sport",
    ],
)
def test_a_grid_of_periods_runs_day_by_day(mnemo, text):
    reply = answered(mnemo, text, "60 min", over=brief(mnemo, days=DAYS))
    assert timetable(mnemo, reply) == [
        ("Maths", "01", "09:00"),
        ("Music", "01", "10:00"),
        ("Art", "02", "09:00"),
        ("Sport", "02", "10:00"),
    ]


def test_figures_that_may_be_days_are_asked_about(mnemo):
    text = "Tag,Time,Title\n1,9:00-10:00,Bees\n2,10:00-11:00,Ants\n2,11:00-12:00,Wasps"
    reply = answered(mnemo, text, "Date", over=brief(mnemo, days=DAYS))
    assert [line[:2] for line in lines(reply.agenda)] == ["01", "02", "02"]


def test_the_texts_of_an_activity_are_kept_and_only_a_description_is_public(mnemo):
    text = (
        "Titre;Durée;Desc.;Matériel;Parcours;Mehr;Intern\n"
        "Yoga;30;Pour tous;Tapis, sangles;Corps;www.example.org/yoga;"
        "Bitte vorher den Schlüssel beim Hausmeister holen und lüften"
    )
    [yoga] = sessions(send(mnemo, text).agenda)
    assert {name: yoga[name] for name in ("description", "materials", "track", "url")} == {
        "description": "Pour tous",
        "materials": ["Tapis", "sangles"],
        "track": "Corps",
        "url": "https://www.example.org/yoga",
    }
    assert yoga["notes"].startswith("Bitte vorher")


def test_a_newer_file_changes_only_what_it_changed(mnemo):
    text = "Title,Minutes,Room\nBees,30,Barn\nKeeping wasps,45,Barn"
    first = send(mnemo, text, over=brief(mnemo))
    patch = {"activities": {"bees": {"minutes": 50}, "quiz": {"title": "Quiz", "minutes": 5}}}
    edited = mnemo.correct(first.memory_id, first.version, patch=patch, source_refs=SOURCES)
    newer = send(mnemo, text.replace("Keeping wasps,45", "Keeping wasp,60"), over=edited)
    assert [(each["id"], each["minutes"]) for each in newer.agenda.activities] == [
        ("bees", 50),
        ("keeping-wasps", 60),
        ("quiz", 5),
    ]
