import json

import pytest

from mnemo import InvalidInput, LimitExceeded, NotFound, VersionConflict
from mnemo.ledger.entry import GENESIS
from tests.support import SOURCES, brief, query, ready_plan, verified


def test_a_correction_adds_a_version_and_keeps_the_old_one(mnemo):
    first = mnemo.remember("Keys", "At reception.", ["call:caretaker"])
    second = mnemo.correct(first.memory_id, 1, "Under the mat.", ["note:door"])
    assert first.memory_id.startswith("mem_")
    assert (second.version, second.superseded_version, second.status) == (2, 1, "corrected")
    chain = mnemo.history(first.memory_id).chain
    assert [(v.status, v.title, v.content, v.source_refs, v.recorded_at) for v in chain] == [
        ("superseded", "Keys", "At reception.", ["call:caretaker"], first.recorded_at),
        ("current", "Keys", "Under the mat.", ["note:door"], second.corrected_at),
    ]


def test_a_version_links_to_its_own_predecessor_whatever_lies_between(mnemo):
    first = mnemo.remember("Keys", "At reception.", SOURCES)
    mnemo.remember("Lunch", "At noon.", SOURCES)
    second = mnemo.correct(first.memory_id, 1, "Under the mat.", SOURCES, title="Spare keys")
    history = mnemo.history(first.memory_id)
    assert history.title == "Spare keys"
    assert [(v.prev_hash, v.entry_hash) for v in history.chain] == [
        (GENESIS, first.entry_hash),
        (first.entry_hash, second.entry_hash),
    ]


@pytest.mark.parametrize("expected", [1, 3])
def test_a_write_on_another_version_changes_nothing(mnemo, expected):
    memory_id = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    mnemo.correct(memory_id, 1, "Under the mat.", SOURCES)
    with pytest.raises(VersionConflict, match=f"at version 2, not the expected version {expected}"):
        mnemo.correct(memory_id, expected, "Lost.", SOURCES)
    with pytest.raises(VersionConflict):
        mnemo.forget(memory_id, expected, "Lost.")
    assert mnemo.stats().entries == 2


def test_a_forgotten_memory_stays_in_history_and_can_come_back(mnemo, db):
    memory_id = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    assert mnemo.forget(memory_id, 1, "New locks.").status == "retired"
    assert mnemo.recall("keys", include_superseded=True).count == 0
    assert mnemo.list_memories().results == []
    assert [hit.reason for hit in mnemo.list_memories(include_retired=True).results] == [
        "New locks."
    ]
    assert mnemo.get_memory(memory_id, 1).content == "At reception."
    with pytest.raises(InvalidInput, match="already forgotten"):
        mnemo.forget(memory_id, 2, "Again.")

    mnemo.correct(memory_id, 2, "With the caretaker.", SOURCES)
    assert [(hit.title, hit.version) for hit in mnemo.recall("keys").results] == [("Keys", 3)]
    assert [v.status for v in mnemo.history(memory_id).chain] == [
        "superseded",
        "retired",
        "current",
    ]
    assert verified(db).ok


def test_a_decision_is_not_a_memory(mnemo):
    decision_id = mnemo.export_workshop(ready_plan(mnemo)[1]).decision_id
    with pytest.raises(NotFound):
        mnemo.correct(decision_id, 1, "Rewritten.", SOURCES)


@pytest.mark.parametrize(
    "content",
    ["  indented\r\n\ttext \n", "e\u0301 ≠ é 🥞 \u2028", "'); DROP TABLE entries; --", "{"],
)
def test_content_comes_back_as_written(mnemo, content):
    assert mnemo.get_memory(mnemo.remember("Note", content, SOURCES).memory_id).content == content


def test_an_object_is_stored_as_text(mnemo):
    stored = mnemo.remember("Room", {"nom": "Préau", "seats": 6}, SOURCES)
    assert mnemo.get_memory(stored.memory_id).content == '{"nom": "Préau", "seats": 6}'


@pytest.mark.parametrize(
    ("sent", "stored"),
    [
        ('["email:a", "call:b"]', ["email:a", "call:b"]),
        ("email:a, b", ["email:a, b"]),
        ("[draft] minutes", ["[draft] minutes"]),
        (("email:a", "email:a"), ["email:a", "email:a"]),
    ],
)
def test_a_list_may_arrive_as_json_text_or_as_one_string(mnemo, db, sent, stored):
    assert mnemo.get_memory(mnemo.remember("Note", "Text.", sent).memory_id).source_refs == stored
    assert verified(db).ok


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"title": " "}, 'title is " "; expected text that is not blank'),
        ({"title": None}, "title is missing"),
        ({"content": 12}, "content is 12"),
        ({"content": "\ud83d"}, "lone surrogates"),
        ({"content": "a\x00"}, "NUL"),
        ({"content": {"seats": float("nan")}}, "plain JSON values"),
        ({"content": brief(capacity=0)}, "capacity is 0; expected a whole number from 1 to 500"),
        ({"content": json.dumps(brief())[:-1]}, "not valid JSON"),
        ({"source_refs": []}, "at least one source"),
        ({"source_refs": "[]"}, "at least one source"),
        ({"source_refs": ["a", " "]}, r"source_refs\[1\]"),
        ({"source_refs": '["a", 1]'}, r"source_refs\[1\] is 1"),
        ({"source_refs": '["\ud800"]'}, "lone surrogates"),
    ],
)
def test_bad_input_is_named_and_stores_nothing(mnemo, changes, named):
    with pytest.raises(InvalidInput, match=named):
        mnemo.remember(**{"title": "Note", "content": "Text.", "source_refs": SOURCES} | changes)
    assert mnemo.stats().entries == 0


@pytest.mark.parametrize(
    "changes",
    [{"title": "x" * 501}, {"content": "x" * 2_000_001}, {"source_refs": ["x"] * 51}],
    ids=["title", "content", "sources"],
)
def test_past_a_limit_the_refusal_is_short(mnemo, changes):
    with pytest.raises(LimitExceeded, match="at most") as refused:
        mnemo.remember(**{"title": "Note", "content": "Text.", "source_refs": SOURCES} | changes)
    assert len(json.dumps(refused.value.as_data())) < 500


def test_a_brief_is_validated_when_corrected_and_its_loss_is_pointed_out(mnemo):
    memory_id, _ = ready_plan(mnemo)
    with pytest.raises(InvalidInput, match="timezone"):
        mnemo.correct(memory_id, 1, brief(timezone="Paris"), SOURCES)
    assert "now a plain note" in mnemo.correct(memory_id, 1, "Six seats now.", SOURCES).note


def test_a_retry_with_its_key_gets_the_first_reply_and_writes_nothing(mnemo):
    def write_all():
        first = mnemo.remember("Brief", brief(), SOURCES, idempotency_key="a")
        second = mnemo.correct(first.memory_id, 1, brief(capacity=6), SOURCES, idempotency_key="b")
        return first, second, mnemo.forget(first.memory_id, 2, "Cancelled.", idempotency_key="c")

    assert write_all() == write_all()
    assert mnemo.stats().entries == 3


def test_a_retried_export_does_not_undo_a_later_release(mnemo):
    memory_id = mnemo.remember("Brief", brief(capacity=6), SOURCES).memory_id
    split, limit = (mnemo.prepare_workshop(memory_id, 1, s).plan_id for s in ("split", "limit"))
    first = mnemo.export_workshop(split, idempotency_key="k")
    mnemo.export_workshop(limit)
    assert mnemo.export_workshop(split, idempotency_key="k").decision_id == first.decision_id
    assert mnemo.stats().releases == 2


def test_a_key_is_for_one_request_and_keeps_no_text(mnemo, db):
    stored = mnemo.remember("Keys", "At reception.", SOURCES, idempotency_key="for Inès")
    with pytest.raises(InvalidInput, match="idempotency_key"):
        mnemo.remember("Keys", "Under the mat.", SOURCES, idempotency_key="for Inès")
    with pytest.raises(InvalidInput, match="idempotency_key"):
        mnemo.forget(stored.memory_id, 1, "Gone.", idempotency_key="for Inès")
    assert "Inès" not in str(query(db, "SELECT * FROM idempotency_keys"))


def test_a_refused_write_does_not_use_up_its_key(mnemo):
    memory_id = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    with pytest.raises(VersionConflict):
        mnemo.correct(memory_id, 5, "Under the mat.", SOURCES, idempotency_key="k")
    assert mnemo.correct(memory_id, 1, "Under the mat.", SOURCES, idempotency_key="k").version == 2


def test_part_of_a_brief_does_not_replace_the_whole(mnemo):
    memory_id, _ = ready_plan(mnemo)
    with pytest.raises(InvalidInput, match="participants is missing"):
        mnemo.correct(memory_id, 1, {"capacity": 6}, SOURCES)


@pytest.mark.parametrize(
    "content",
    [f"Last year:\n{json.dumps(brief())}", json.dumps(json.dumps(brief())), brief(schema=None)],
    ids=["quoted", "encoded twice", "no schema"],
)
def test_text_that_only_resembles_a_brief_is_stored_with_a_warning(mnemo, content):
    assert "cannot be planned" in mnemo.remember("Brief", content, SOURCES).note
    assert mnemo.remember("Brief", brief(), SOURCES).note is None
