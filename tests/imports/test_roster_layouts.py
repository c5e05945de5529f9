"""Lists that are not one row for each person, and planning data in unlikely places."""

import pytest

from tests.imports.files import read_table, send

OFFER = ["Pottery", "Judo", "Chess"]
ON_THE_WALL = "Pottery,Judo,Chess\nLéa Roux,Tom Blanc,Eva Gris\nMax Noir,Léa Roux,\nIvo Ng,,"


def fields(text, name, **more):
    return {p.name: getattr(p, name) for p in read_table(text, **more).roster.people}


def picking(mnemo, text, label, **more):
    """The people read once the only question has been answered."""
    [question] = send(mnemo, text, dry_run=True, **more).questions
    [option] = [each for each in question.options if each.label == label]
    return send(mnemo, text, **option.arguments, **more).roster.people


@pytest.mark.parametrize("text", [ON_THE_WALL, ON_THE_WALL.replace("\n", "\n1,").join(["#,", ""])])
def test_names_under_each_activity_signed_up_for_it(text):
    assert fields(text, "choices", activities=OFFER) == {
        "Léa Roux": ["Pottery", "Judo"],
        "Tom Blanc": ["Judo"],
        "Eva Gris": ["Chess"],
        "Max Noir": ["Pottery"],
        "Ivo Ng": ["Pottery"],
    }


def test_names_under_each_class_are_in_it():
    text = "5a;Groupe B\nLéa Roux;Tom Blanc\nMax Noir;"
    assert fields(text, "group") == {"Léa Roux": "5a", "Max Noir": "5a", "Tom Blanc": "Groupe B"}


def test_other_headings_over_names_are_asked_about(mnemo):
    people = picking(mnemo, "Foxes,Owls\nLéa Roux,Tom Blanc\nMax Noir,", "Their groups")
    assert [person.group for person in people] == ["Foxes", "Foxes", "Owls"]


def test_a_list_printed_in_two_blocks_is_read_down_each():
    text = "Nom,Classe,,Nom,Classe\nLéa Roux,5a,,Tom Blanc,5b\nMax Noir,5a,,,"
    assert [*fields(text, "group").items()] == [
        ("Léa Roux", "5a"),
        ("Max Noir", "5a"),
        ("Tom Blanc", "5b"),
    ]


def test_people_may_run_along_the_top():
    text = ",Léa Roux,Tom Blanc\nPottery,1,2\nJudo,2,\nChess,,1"
    assert fields(text, "choices", activities=OFFER, kind="roster") == {
        "Léa Roux": ["Pottery", "Judo"],
        "Tom Blanc": ["Chess", "Pottery"],
    }


def test_a_note_after_a_name_is_read_and_the_rest_of_a_name_is_kept():
    names = "Léa Roux 5a\nTom Blanc (cancelled)\nEva Gris - online\nMax Noir – Waiting list"
    people = read_table(f"Name\n{names}\nAda Ng (Addy)\nIvo Roux - Storni").roster.people
    assert [(p.name, p.group, p.status, p.remote) for p in people] == [
        ("Léa Roux", "5a", "attending", False),
        ("Tom Blanc", None, "cancelled", False),
        ("Eva Gris", None, "attending", True),
        ("Max Noir", None, "waiting", False),
        ("Ada Ng (Addy)", None, "attending", False),
        ("Ivo Roux - Storni", None, "attending", False),
    ]


def test_statuses_among_the_notes_are_asked_about(mnemo):
    text = "Name,Notes\nLéa Roux,\nTom Blanc,cancelled\nEva Gris,waiting list"
    [question] = send(mnemo, text, dry_run=True).questions
    statuses = fields(text, "status", **question.options[0].arguments)
    assert [*statuses.values()] == ["attending", "cancelled", "waiting"]


@pytest.mark.parametrize(
    "text",
    [
        "Trip to the museum\n\nLéa Roux,5a\nTom Blanc,5b",
        "Sign-ups\nName,Timestamp\nLéa Roux,2027-01-13 08:02\nTom Blanc,2027-01-13 09:02",
    ],
)
def test_a_title_is_nobody(text):
    assert [*fields(text, "name")] == ["Léa Roux", "Tom Blanc"]


@pytest.mark.parametrize(
    "headers",
    [
        "Pref1,Pref2,Pref3",
        "Voeux1,Voeux2,Voeux3",
        "firstChoice,secondChoice,thirdChoice",
        "Sixth choice,Seventh choice,Spare choice",
    ],
)
def test_numbered_choices_need_no_titles(headers):
    text = f"Name,{headers}\nLéa Roux,Judo,Golf,Chess\nTom Blanc,Kites,Choir,Pottery"
    assert fields(text, "choices")["Léa Roux"] == ["Judo", "Golf", "Chess"]


@pytest.mark.parametrize(
    ("headers", "offer"),
    [("Sport 1,Sport 2", None), ("Erste Wahl,Zweite Wahl", OFFER), ("Choice 1,Or else", None)],
)
def test_columns_that_may_be_ranked_choices_are_asked_about(mnemo, headers, offer):
    text = f"Name,{headers}\nLéa Roux,Judo,Chess\nTom Blanc,Chess,Judo\nEva Gris,Pottery,Judo"
    people = picking(mnemo, text, "Choices, best first", activities=offer)
    assert [person.choices for person in people[:2]] == [["Judo", "Chess"], ["Chess", "Judo"]]


def test_an_unknown_mark_is_asked_about_once_for_the_whole_grid(mnemo):
    text = "Name,Pottery,Judo,Chess\nLéa Roux,Clash,x,Clash\nTom Blanc,x,Clash,"
    people = picking(mnemo, text, "Refused", activities=OFFER)
    assert [(p.choices, p.never) for p in people] == [
        (["Judo"], ["Pottery", "Chess"]),
        (["Pottery"], ["Judo"]),
    ]


def test_answers_that_repeat_are_not_offered_as_names(mnemo):
    rows = (f"TA{n},Preferred,{'Conflict' if n % 2 else 'Preferred'}" for n in range(8))
    [question] = send(mnemo, "\n".join(["Login,Judo,Chess", *rows]), dry_run=True).questions
    assert question.candidates == ["A"]


@pytest.mark.parametrize(
    "text",
    [
        "Léa Roux: Pottery, Judo\nTom Blanc: Chess\nEva Gris: Judo",
        "- Léa Roux – Pottery; Judo\n- Tom Blanc – Chess\n- Eva Gris – Judo",
        "Pottery\nLéa Roux\n\nChess\nTom Blanc\n\nJudo\nEva Gris\nLéa Roux",
    ],
)
def test_wishes_typed_as_lines_are_read(text):
    assert fields(text, "choices", activities=OFFER) == {
        "Léa Roux": ["Pottery", "Judo"],
        "Tom Blanc": ["Chess"],
        "Eva Gris": ["Judo"],
    }


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("StudentID,Pref1,Pref2\n17,Judo,Chess\n4,Pottery,Judo", ["17", "4"]),
        ("Matricule;Pottery;Judo;Chess\nE17;;1;2\nE4;1;2;", ["E17", "E4"]),
        (
            "Name,Email,Choice 1,Choice 2,Friend\n,lea@example.org,Judo,Chess,Ivo Ng\n"
            ",tom@example.org,Pottery,Judo,",
            ["lea", "tom"],
        ),
        ("email,1,2\nlea@example.org,Judo,Chess\ntom@example.org,Pottery,Judo", ["lea", "tom"]),
    ],
)
def test_a_list_with_no_names_goes_by_its_codes_or_addresses(text, names):
    choices = [["Judo", "Chess"], ["Pottery", "Judo"]]
    assert fields(text, "choices", activities=OFFER) == dict(zip(names, choices, strict=True))


@pytest.mark.parametrize(
    ("label", "choices"),
    [
        ("New answers: only the last counts", [["Chess", "Judo"], ["Judo"]]),
        ("Choices that add up", [[["Pottery", "Chess"], "Judo"], ["Judo"]]),
        ("Different people", [["Pottery", "Judo"], ["Judo"], ["Chess", "Judo"]]),
    ],
)
def test_a_name_that_chose_twice_with_no_address_is_asked_about(mnemo, label, choices):
    text = "Nom,Classe,Choix 1,Choix 2\nLéa Roux,5a,Pottery,Judo\nLéa Roux,5b,Judo,\n"
    people = picking(mnemo, text + "Léa Roux,5a,Chess,Judo", label)
    assert [person.choices for person in people] == choices


def test_of_two_columns_of_groups_the_organiser_picks(mnemo):
    people = picking(mnemo, "Name,Class,Team\nLéa Roux,5a,Red\nTom Blanc,5a,Blue", "C (Team)")
    assert [person.group for person in people] == ["Red", "Blue"]
