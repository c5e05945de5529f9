"""A class is one group, however its pupils type it."""

import pytest

from tests.imports.files import read_table, send


def groups(*classes):
    rows = (f"Ann {chr(ord('A') + n)}ee;{each}" for n, each in enumerate(classes))
    return [p.group for p in read_table("\n".join(["Nom;Classe", *rows])).roster.people]


@pytest.mark.parametrize(
    ("usual", "others"),
    [
        ("4A", ["4ème A", "4e a", "4°A", "4 A", "4eA", "Classe 4A"]),
        ("6e 2", ["6ème2", "6-2", "6E2"]),
        ("7B", ["Year 7b", "7th B"]),
        ("Équipe rouge", ["equipe Rouge"]),
    ],
)
def test_the_commonest_spelling_of_a_class_is_kept(usual, others):
    assert set(groups(*others, usual, usual)) == {usual}


def test_classes_that_only_look_alike_stay_apart():
    classes = ["4A", "4E", "41", "4e 1", "1-11", "11-1", "A+", "A-", "A", "C#", "C"]
    assert groups(*classes) == classes


def test_a_pupil_who_answers_again_with_another_spelling_has_one_place(mnemo):
    text = "Nom,Classe,Choix 1\nLéa Roux,4A,Judo\nTom Blanc,4A,Judo\nLéa Roux,4ème A,Chess"
    reply = send(mnemo, text, activities=["Judo", "Chess"], answers={"several_rows": "latest"})
    assert [(p.name, p.choices) for p in reply.roster.people] == [
        ("Léa Roux", ["Chess"]),
        ("Tom Blanc", ["Judo"]),
    ]


def test_latecomers_join_the_class_as_the_list_spells_it(mnemo):
    first = send(mnemo, "Nom,Classe\nLéa Roux,4A\nTom Blanc,4B")
    added = send(mnemo, "Nom,Classe\nEva Gris,4ème B", over=first, mode="add")
    assert [person.group for person in added.roster.people] == ["4B"]
