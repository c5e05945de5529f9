# ruff: noqa: E501  (a row of a file is one line)
"""The rosters of `tests/cases/imports`, each with another of its kind, and two whole events' lists."""

import json

import pytest

from tests.imports.files import read_table, send, stored
from tests.support import CASES

IMPORTS, EVENTS = CASES / "imports", CASES / "events"
EXPECTED = json.loads((IMPORTS / "expected.json").read_text("utf-8"))
ROSTERS = {name: case for name, case in EXPECTED.items() if case["right"].get("kind") == "roster"}
OFFER = ["Poterie", "Judo", "Échecs"]
LEA, TOM = "Léa Roux", "Tom Blanc"
CHOSEN = {LEA: {"choices": ["Judo", "Échecs"]}, TOM: {"choices": ["Poterie", "Judo"]}}

# The file, the titles on offer, and those who attend.
IN_OTHER_WORDS = {
    "one-row-per-choice.csv": (
        "Deelnemer;Onderdeel;Plek\nLéa Roux;Échecs;2\nTom Blanc;Poterie;1\nLéa Roux;Judo;1\nTom Blanc;Judo;2",
        OFFER,
        CHOSEN,
    ),
    "priority-list.csv": (
        'Matricule,Élève,Ordre de priorité\n40,Léa Roux,"12;7;1"\n41,Tom Blanc,"7;1;12"',
        None,
        {LEA: {"choices": ["12", "7", "1"]}, TOM: {"choices": ["7", "1", "12"]}},
    ),
    "priority-list-with-titles.csv": (
        "participant\tranked_list\nLéa Roux\tJudo | Échecs\nTom Blanc\tPoterie | Judo",
        OFFER,
        CHOSEN,
    ),
    "german-wishes.csv": (
        "Uczeń;Oddział;Życzenie 1;Życzenie 2\nLéa Roux;7a;Judo;Échecs\nTom Blanc;7b;Poterie;Judo",
        OFFER,
        {LEA: CHOSEN[LEA] | {"group": "7a"}, TOM: CHOSEN[TOM] | {"group": "7b"}},
    ),
    "canvas.csv": (
        "Élève;Identifiant;Devoir 1\nBarème;;20\nLéa Roux;11;14\nTom Blanc;12;9\nMoyenne;;11,5",
        None,
        {LEA: {}, TOM: {}},
    ),
    "qualtrics.csv": (
        "RecordedDate,ResponseId,Q4,Q7_1,Q7_2,Q7_3\n"
        "Recorded Date,Response ID,Full name,Rank the workshops - Poterie,Rank the workshops - Judo,Rank the workshops - Échecs\n"
        '"{""ImportId"":""recordedDate""}","{""ImportId"":""_recordId""}","{""ImportId"":""QID4""}","{""ImportId"":""QID7_1""}","{""ImportId"":""QID7_2""}","{""ImportId"":""QID7_3""}"\n'
        "2027-01-02 10:00:00,R_1,Léa Roux,,1,2\n2027-01-03 10:00:00,R_2,Tom Blanc,1,2,",
        OFFER,
        CHOSEN,
    ),
    "siecle.csv": (
        "INE;Nom de famille;Premier prénom;Autres prénoms;Né(e) le;Régime;Structure\n0101AB;Roux;Léa;Anne;03/04/2012;DP;4ème A\n0202CD;Blanc;Tom;;14/05/2012;EXT;4ème B",
        None,
        {LEA: {"group": "4ème A"}, TOM: {"group": "4ème B"}},
    ),
    "title-given-surname.csv": (
        "Civilité;Prénom;Nom;Présent;Courriel\nMme;Léa;Roux;FAUX;\nM.;Tom;Blanc;FAUX;",
        None,
        {LEA: {}, TOM: {}},
    ),
    "luma-statuses.csv": (
        "Nom;Situation\nLéa Roux;Confirmée\nMax Noir;Liste d'attente\nEva Gris;Désistée\nTom Blanc;Inscrit",
        None,
        {LEA: {}, TOM: {}},
    ),
    "no-header.csv": (
        "Léa\tROUX\t5a\nTom\tBLANC\t5b",
        None,
        {"Léa ROUX": {"group": "5a"}, "Tom BLANC": {"group": "5b"}},
    ),
    "pretix-no-attendee.csv": (
        "Commande;Prénom acheteur;Nom acheteur;Prénom participant;Nom participant\n1;Léa;Roux;;\n2;Eva;Blanc;Tom;Blanc\n2;Eva;Blanc;;",
        None,
        {LEA: {}, TOM: {}},
    ),
    "long-choice-headers.csv": (
        "Nom;Ton 1er vœu pour jeudi (pas celui de l'an dernier);Ton 2e vœu pour jeudi (pas celui de l'an dernier)\nLéa Roux;Judo;Échecs\nTom Blanc;Poterie;Judo",
        None,
        CHOSEN,
    ),
    "name-with-hint.csv": (
        "Comment vous appelez-vous ? Ce nom figurera sur le badge,Ville\nLéa Roux,Saint Malo\nTom Blanc,Le Mans",
        None,
        {LEA: {}, TOM: {}},
    ),
}


@pytest.mark.parametrize("name", ROSTERS)
def test_each_case(name):
    call, right = ROSTERS[name]["call"], ROSTERS[name]["right"]
    roster = read_table((IMPORTS / name).read_text("utf-8"), **call).roster
    attending = [person for person in roster.people if person.status == "attending"]
    read = {
        "kind": "roster",
        "attending": [person.name for person in attending],
        "ranked": roster.ranked,
        "choices": {person.name: person.choices for person in attending},
        "groups": {person.name: person.group for person in attending},
        "note": right.get("note"),
    }
    assert {key: read[key] for key in right} == right
    assert roster.ranked


@pytest.mark.parametrize("name", ROSTERS)
def test_each_case_in_other_words(name):
    text, offer, right = IN_OTHER_WORDS[name]
    roster = read_table(text, activities=offer).roster
    assert roster.ranked
    assert {
        person.name: person.model_dump(include={"choices", "group"}, exclude_none=True)
        for person in roster.people
        if person.status == "attending"
    } == {name: {"choices": []} | fields for name, fields in right.items()}


def test_a_schools_choices_come_in_whole(mnemo):
    reply = send(mnemo, (EVENTS / "school-choices.csv").read_bytes())
    roster = stored(mnemo, reply)
    names = {person["id"]: person["name"] for person in roster["people"]}
    assert (len(names), len(roster["together"]), reply.warnings) == (150, 15, [])
    assert [names[id_] for id_ in roster["together"][0]] == ["Ana Adler", "Ben Adler"]
    assert sum("choices" not in person for person in roster["people"]) == 3
    first = reply.roster.people[0]
    assert (first.group, first.tags, first.choices[:2]) == (
        "5a",
        ["Year 5"],
        ["Cooking", "Pottery"],
    )


def test_a_facilitators_people_come_in_whole(mnemo):
    reply = send(mnemo, (EVENTS / "facilitator-people.csv").read_bytes())
    assert (reply.roster.attending, reply.roster.remote, reply.warnings) == (24, 6, [])
    assert {(p.group == "Online", p.remote, p.timezone) for p in reply.roster.people} == {
        (False, False, "Europe/London"),
        (True, True, "America/New_York"),
    }
    assert "vegetarian" not in mnemo.get_memory(reply.memory_id).content
