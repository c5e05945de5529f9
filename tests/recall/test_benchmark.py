"""The recall benchmark counts what it says it counts."""

import json

import pytest

from bench.recall import locomo, probes
from bench.recall.notes import Note, notes, questions
from bench.recall.servers import Setup


def test_notes_and_questions_never_repeat():
    written = notes(2000)
    assert len({note.content for note in written}) == 2000
    assert written[:50] == notes(50)
    assert len(set(questions(600, among=2000))) == 600
    with pytest.raises(ValueError, match="10 notes give only"):
        questions(11, among=10)


@pytest.mark.parametrize("name", probes.FILES)
def test_each_fact_is_asked_for_in_both_languages(name):
    file = probes.load(name)
    keys = sorted({fact["key"] for fact in file["facts"]})
    assert len(keys) == len(file["facts"]) >= 30
    for part in ("same_language", "cross_language"):
        assert sorted({probe["key"] for probe in file[part]}) == keys


def test_evidence_recall_is_the_mean_share_of_turns_found(tmp_path):
    said = ["I bought a kayak.", *(f"Filler number {n}." for n in range(20)), "It was blue."]
    turns = [{"id": f"D1:{n}", "speaker": "Ada", "text": text} for n, text in enumerate(said)]
    asked = [
        {"question": "Which kayak?", "category": 1, "evidence": ["D1:0", "D1:21"]},
        {"question": "What is blue?", "category": 2, "evidence": ["D1:21"]},
    ]
    data = tmp_path / "conversations.json"
    data.write_text(json.dumps([{"turns": turns, "questions": asked}]))
    column = locomo.measure(Setup().start_on_stdio, data, None, None, target=0.8)["keywords"]
    assert str(column["At 10"]) == "0.750 (**missed**)"
    assert [str(column[f"At 10, category {n}"]) for n in (1, 2)] == ["0.500", "1.000"]


def test_a_fall_back_to_keywords_is_not_measured_as_hybrid(tmp_path):
    with (
        Setup(model=str(tmp_path)).start_on_stdio([Note("Rent", "Due on the 5th.")]) as (server, _),
        pytest.raises(RuntimeError, match="Recall was keywords, not hybrid"),
    ):
        server.search("rent", 5)
