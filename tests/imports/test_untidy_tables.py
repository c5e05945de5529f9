"""Tables written for people to read: markup, outlines, remarks and closing lines."""

import json

import pytest

from mnemo import InvalidInput
from tests.imports.agendas import answered, brief, lines
from tests.imports.files import read_table, send, stored


@pytest.mark.parametrize(("head", "body"), [("| ", ""), ("", "| "), ("| ", "| "), ("", "")])
def test_the_bar_that_opens_a_markdown_row_is_optional(head, body):
    text = (
        f"{head}Time | Activity\n{head}--- | ---\n{body}9:00-9:30 | Bees\n{body}9:30-10:00 | Ants"
    )
    assert lines(read_table(text).agenda) == ["09:00 30 Bees", "09:30 30 Ants"]


def test_emphasis_is_not_part_of_a_title_but_other_stars_are():
    text = "Title,Minutes\n*Bees*,10\n***Ants*** again,10\nA* and B* search,10\n2 * 3 * 4,10"
    titles = [each["title"] for each in read_table(text).agenda.activities]
    assert titles == ["Bees", "Ants again", "A* and B* search", "2 * 3 * 4"]


def test_points_under_a_time_are_its_notes_unless_they_have_a_time():
    text = (
        "- 9h : Abeilles\n  - la ruche, le miel\n  - exercice (10 min)\n"
        "- 10h : Fourmis\n  - 10h30 : Termites\n- 11h : Fin"
    )
    agenda = read_table(text).agenda
    assert lines(agenda) == ["09:00 60 Abeilles", "10:00 30 Fourmis", "10:30 30 Termites"]
    assert agenda.activities[0]["notes"] == "la ruche, le miel\nexercice (10 min)"


@pytest.mark.parametrize("last", ["Kursende", "Fin de la formation", "End of life care"])
@pytest.mark.parametrize(("label", "count"), [("The end of the day", 2), ("A session", 3)])
def test_a_last_row_that_may_only_end_the_day_is_asked_about(mnemo, last, label, count):
    text = f"Time,Title\n09:00,Bees\n10:00,Ants\n11:30,{last}"
    read = lines(answered(mnemo, text, label).agenda)
    assert (read[1], len(read)) == ("10:00 90 Ants", count)


def test_a_session_that_others_follow_does_not_end_the_day():
    text = "Time,Title\n12:30,End of life care\n1:00,Ants\n2:00,End of day 1"
    assert lines(read_table(text).agenda) == ["12:30 30 End of life care", "13:00 60 Ants"]


def test_a_remark_on_a_few_rows_is_not_taken_for_a_speaker(mnemo):
    text = "Title,Minutes,Hinweis\nBees,30,Bring Boots\nAnts,30,\nMoths,30,\nWasps,30,Wear Gloves"
    agenda = answered(mnemo, text, "Notes for staff").agenda
    assert (agenda.resources, agenda.activities[0]["notes"]) == ({}, "Bring Boots")


def test_a_remark_in_brackets_is_no_room():
    read = read_table("Title,Minutes,Room\nBees,30,Oak\nAnts,30,(ask at the desk)")
    assert lines(read.agenda) == ["30 Bees @Oak", "30 Ants"]
    assert any("(ask at the desk)" in warning for warning in read.warnings)


def test_small_figures_with_no_header_may_be_lengths(mnemo):
    text = "hello, 1\nthe problem, 2\nideas, 2\nvote, 1"
    answers = {"kind": "agenda", "answers": {"which_unit:B": "minutes"}}
    question = send(mnemo, text, dry_run=True, **answers).questions[0]
    reply = send(mnemo, text, **answers, **question.options[0].arguments)
    assert lines(reply.agenda) == ["1 hello", "2 the problem", "2 ideas", "1 vote"]


def test_a_column_that_numbers_the_rows_is_not_taken_for_ranks():
    rows = [f"{n * 2},Ann Lee{'e' * n},{n % 2 + 1},{2 - n % 2}" for n in range(1, 8)]
    read = read_table("\n".join(["lfdNr,Name,Judo,Chess", *rows]))
    assert [person[2] for person in read.people[:2]] == [["Chess", "Judo"], ["Judo", "Chess"]]


def schedule(zone, *rooms):
    events = "".join(
        f'<room name="{room}"><event><title>{title}</title><date>2999-04-01T09:00:00Z</date>'
        f"<start>09:00</start><duration>00:30</duration>{more}</event></room>"
        for room, title, more in rooms
    )
    named = f"<conference><time_zone_name>{zone}</time_zone_name></conference>" * bool(zone)
    return f'<schedule>{named}<day date="2999-04-01">{events}</day></schedule>'


@pytest.mark.parametrize(("zone", "start"), [("", "09:00"), ("UTC", "11:00")])
def test_a_schedule_written_by_a_script_keeps_its_speakers_and_local_times(mnemo, zone, start):
    text = schedule(zone, ("Oak", "Bees", "<person>Ann Lee, Bo Dahl</person>"))
    reply = send(mnemo, text, over=brief(mnemo))
    assert lines(reply.agenda) == [f"01 {start} 30 Bees @Oak by Ann Lee+Bo Dahl"]


def test_a_track_of_breaks_makes_breaks():
    rooms = [(room, "Posters and cake", "<track>Pause</track>") for room in ("Oak", "Elm")]
    [activity] = read_table(schedule("", *rooms)).agenda.activities
    assert activity["break"]


def test_a_newer_file_removes_the_bare_rooms_that_only_the_earlier_one_named(mnemo):
    own = {
        "spare": {"kind": "room", "name": "Spare"},
        "hall": {"kind": "room", "name": "Hall", "capacity": 40},
    }
    text = "Title,Minutes,Room\nBees,30,{}\nAnts,30,{}"
    first = send(mnemo, text.format("Oak", "Hall"), over=brief(mnemo, resources=own))
    second = send(mnemo, text.format("Elm", "Elm"), over=first)
    assert set(stored(mnemo, second)["resources"]) == {"spare", "hall", "elm"}
    assert any('no longer names them: "Oak"' in warning for warning in second.warnings)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Titre,Durée\nAbeilles,longtemps", "ligne 2, la colonne B .* une durée"),
        ("Titre,Début,Fin\nAbeilles,15:45,15:15", "la ligne 2 finit avant de commencer"),
        ("Nom,Prénom", "aucune ligne"),
        (json.dumps({"a": 1}), "contient du JSON"),
    ],
)
def test_a_tables_fault_is_told_in_the_language_asked_for(mnemo, text, reason):
    with pytest.raises(InvalidInput, match=reason) as caught:
        send(mnemo, text, language="fr")
    assert (caught.value.code, caught.value.details) == ("InvalidInput", {"language": "fr"})
