import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnemo import InvalidInput, Mnemo
from tests.support import CASES, SOURCES, brief

NOTES = {
    "Lieu": "L’atelier se tient au réfectoire.",
    "Tarif": "Le formateur demande 480 €/jour.",
    "Mairie": "Rendez-vous le 2027-05-11 à la mairie.",
    "Assemblée": "Assemblée générale le 2027-11-05.",
    "课程": "书法课在二楼教室",
    "Group A lunch": "14 meals",
    "Group B lunch": "41 meals",
    "Lease": "The lease renewal date is in August.",
    "Goûter": "Crêpes 🥞 et thé",
    "Brief": json.dumps(brief(title="Sérigraphie")),
}


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    with Mnemo(tmp_path_factory.mktemp("recall") / "notes.db") as mnemo:
        for title, content in NOTES.items():
            mnemo.remember(title, content, SOURCES)
        yield mnemo


def titles(hits):
    return [hit.title for hit in hits]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("l'atelier", "Lieu"),
        ("l’atelier", "Lieu"),
        ('"atelier', "Lieu"),
        ("atelier AND (", "Lieu"),
        ("atelier*", "Lieu"),
        ("-atelier OR NOT", "Lieu"),
        ("ATELIERS", "Lieu"),
        ("réfectoire", "Lieu"),
        (unicodedata.normalize("NFD", "réfectoire"), "Lieu"),
        ("refectoire", "Lieu"),
        ("€/jour", "Tarif"),
        ("Combien demande le formateur ?", "Tarif"),
        ("rendez-vous", "Mairie"),
        ("2027-05-11", "Mairie"),
        ("书法", "课程"),
        ("楼", "课程"),
        ("group a lunch", "Group A lunch"),
        ("Group B lunch", "Group B lunch"),
        ("When is the lease renewed?", "Lease"),
        ("🥞", "Goûter"),
        ("serigraphie", "Brief"),
    ],
)
def test_a_query_finds_its_memory_and_no_other(notes, query, title):
    assert titles(notes.recall(query).results) == [title]


@pytest.mark.parametrize("query", ["*", '"', "()", "^", "passport", "NEAR(x z)", "%", "\\"])
def test_a_query_with_nothing_to_match_finds_nothing(notes, query):
    reply = notes.recall(query)
    assert (reply.results, reply.related, reply.count) == ([], [], 0)


@given(st.text("ab \"*():^{}+-'ANDORé书", min_size=1).filter(str.strip))
def test_no_query_is_an_sql_error(notes, query):
    assert notes.recall(query).query == query.strip()


@pytest.mark.parametrize("query", ["passport renewal", "What is my passport's renewal date?"])
def test_the_wrong_subject_is_only_related(notes, query):
    reply = notes.recall(query)
    assert (reply.count, reply.results, reply.related[0].title) == (0, [], "Lease")


def test_similar_memories_stay_two(notes):
    assert sorted(hit.content for hit in notes.recall("lunch").results) == ["14 meals", "41 meals"]


def test_the_limit_holds_for_both_lists_together_and_says_what_it_cut(notes):
    reply = notes.recall("Group A lunch", limit=1)
    assert (titles(reply.results), reply.related) == (["Group A lunch"], [])
    assert "more matched" in reply.note
    with pytest.raises(InvalidInput, match="from 1 to 20"):
        notes.recall("lunch", limit=21)


def test_a_decomposed_note_is_found_by_a_composed_query(mnemo):
    mnemo.remember("Lieu", unicodedata.normalize("NFD", "Au réfectoire."), SOURCES)
    assert mnemo.recall("réfectoire").count == 1


def test_a_corrected_memory_is_found_once_at_its_current_version(mnemo):
    memory_id = mnemo.remember("Lunch", "In the hall.", SOURCES).memory_id
    mnemo.correct(memory_id, 1, "In the garden.", SOURCES)
    mnemo.correct(memory_id, 2, "On the terrace.", SOURCES)
    reply = mnemo.recall("lunch")
    assert ([(hit.version, hit.status) for hit in reply.results], reply.related) == (
        [(3, "current")],
        [],
    )
    assert mnemo.recall("garden").count == 0


def test_an_old_version_comes_with_the_one_that_replaced_it(mnemo):
    memory_id = mnemo.remember("Lunch", "In the garden.", SOURCES).memory_id
    mnemo.correct(memory_id, 1, "On the terrace.", SOURCES)
    for query in ("garden", "terrace"):
        assert [hit.version for hit in mnemo.recall(query, 5, True).results] == [2, 1]
        assert mnemo.recall(query, 1, True).count == 1


def test_a_long_note_with_every_word_beats_many_short_ones_with_some(mnemo):
    mnemo.remember("Minutes", "kiln " + "filler " * 2000 + "glaze", SOURCES)
    for number in range(30):
        mnemo.remember(f"Kiln {number}", "kiln kiln", SOURCES)
    assert titles(mnemo.recall("kiln glaze").results) == ["Minutes"]


def test_unrelated_questions_get_no_answer_and_an_answer_is_the_right_one(mnemo):
    probes = json.loads((CASES / "recall-probes.json").read_text("utf-8"))
    for fact in probes["facts"]:
        mnemo.remember(fact["title"], fact["content"], [fact["key"]])
    assert [question for question in probes["unrelated"] if mnemo.recall(question).count] == []
    answers = [(mnemo.recall(p["query"]).results, p["key"]) for p in probes["same_language"]]
    answered = [(results[0].source_refs[0], key) for results, key in answers if results]
    assert len(answered) >= 0.8 * len(answers)
    assert all(found == key for found, key in answered)


@pytest.mark.parametrize(
    ("query", "title", "other"),
    [
        ("Will phone", "Will's phone", "Anna's phone"),
        ("IT contact", "IT contact", "Press contact"),
        ("may budget", "May budget", "June budget"),
        ("thé servi", "Thé servi", "Café servi"),
        ("May I park?", "Parking", "May budget"),
        ("Will the bus wait?", "The bus waits", "Will's phone"),
    ],
)
def test_a_name_spelt_like_a_stopword_is_still_the_subject(mnemo, query, title, other):
    for each in (title, other):
        mnemo.remember(each, "Noted.", SOURCES)
    assert titles(mnemo.recall(query).results) == [title]
