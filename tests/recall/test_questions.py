"""A question that is worded unlike its answer, and one that a note on its subject cannot answer."""

import pytest

from mnemo import Mnemo
from tests.support import SOURCES

NOTES = {
    "Lease renewal": "It is due in August.",
    "Easels": "We own fourteen, stacked in the attic.",
    "Electrician": "Nadia Brun, 01 99 00 12 34, also works on Saturdays.",
    "Taxe foncière": "Elle est de 1 180 €.",
    "Barnum": "Il faut quatre adultes pour le monter.",
}


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    with Mnemo(tmp_path_factory.mktemp("questions") / "notes.db") as mnemo:
        for title, content in NOTES.items():
            mnemo.remember(title, content, SOURCES)
        yield mnemo


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("Where can I grab an easel?", "Easels"),
        ("How many easels could we lend?", "Easels"),
        ("What is the electrician's phone number?", "Electrician"),
        ("Who is our usual electrician?", "Electrician"),
        ("Peut-on installer le barnum seul ?", "Barnum"),
        ("Quel est le montant de la taxe foncière ?", "Taxe foncière"),
    ],
)
def test_the_subject_is_enough_whatever_the_verb(notes, query, title):
    assert [(hit.title, hit.lacks) for hit in notes.recall(query).results] == [(title, None)]


@pytest.mark.parametrize(
    "query", ["passport renewal", "When is my passport renewal?", "Et la taxe de séjour ?"]
)
def test_half_of_a_compound_is_another_subject(notes, query):
    reply = notes.recall(query)
    assert (reply.results, [hit.lacks for hit in reply.related]) == ([], [None])


@pytest.mark.parametrize(
    ("query", "title", "lacks"),
    [
        ("What is the electrician's email?", "Electrician", "email"),
        ("How much did the easels cost?", "Easels", "price"),
        ("Who made the easels?", "Easels", "person"),
        ("What is the height of the easels?", "Easels", "height"),
        ("Quand monte-t-on le barnum ?", "Barnum", "when"),
        ("De quelle couleur est le barnum ?", "Barnum", "couleur"),
    ],
)
def test_a_hit_says_which_detail_it_lacks(notes, query, title, lacks):
    reply = notes.recall(query)
    assert (reply.results, reply.related[0].title, reply.related[0].lacks) == ([], title, lacks)
    assert f"({lacks})" in reply.note
    report = notes.report(query)
    assert report.findings[0].quote == NOTES[title]
    assert {gap.kind for gap in report.gaps} & {"detail", "number", "when"}


def test_a_word_that_many_notes_have_is_no_subject(mnemo):
    for name in ("Red", "Blue", "Green", "Gold"):
        mnemo.remember(f"{name} team", "It meets on Mondays.", SOURCES)
    assert mnemo.recall("Has the team qualified?").results == []


def test_the_current_version_comes_first_though_the_replaced_one_matches_better(mnemo):
    memory_id = mnemo.remember("Lunch", "In the walled garden.", SOURCES).memory_id
    mnemo.correct(memory_id, 1, "On the terrace.", SOURCES)
    reply = mnemo.recall("lunch walled garden", include_superseded=True)
    assert ([hit.version for hit in reply.results], reply.related) == ([2, 1], [])
