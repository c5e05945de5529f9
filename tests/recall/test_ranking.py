"""Context, weights, filters and structured facts, with words alone."""

from datetime import datetime, timedelta

import pytest

from mnemo import Mnemo, clock
from tests.events import room, roster
from tests.support import SOURCES, brief, dump, holding_the_write_lock, is_url, run, tamper


@pytest.fixture
def later(monkeypatch):
    now = [datetime.fromisoformat("2027-01-04T12:00Z")]
    monkeypatch.setattr(clock, "now", lambda: now[0])
    return lambda **time: now.insert(0, now[0] + timedelta(**time))


def titles(hits):
    return [hit.title for hit in hits]


@pytest.mark.parametrize(("pause", "first"), [(1, "Second"), (45, "Other")])
def test_a_neighbour_orders_hits_and_never_makes_an_answer(mnemo, later, pause, first):
    mnemo.remember("Visit", "We saw the orangery today.", SOURCES)
    later(minutes=pause)
    mnemo.remember("Second", "It seats forty.", SOURCES)
    mnemo.remember("Third", "Nothing in common.", SOURCES)
    later(days=1)
    mnemo.remember("Other", "It seats sixty.", SOURCES)
    reply = mnemo.recall("orangery seats")
    assert reply.results == []
    assert sorted(titles(reply.related)) == ["Other", "Second", "Visit"]
    assert next(title for title in titles(reply.related) if title != "Visit") == first


def test_a_light_word_is_not_the_subject(mnemo):
    mnemo.remember("Tarif réduit", "Les étudiants ont la journée à 35 €.", SOURCES)
    [hit] = mnemo.recall("Quel prix pour un Étudiant ?").results
    assert (hit.why.words, hit.why.missing, hit.why.meaning) == (["Étudiant"], ["prix"], None)
    assert mnemo.recall("Quel prix pour un passeport ?").count == 0


def test_repeating_a_word_buys_nothing(mnemo):
    mnemo.remember("Note", "The kiln is in the shed.", SOURCES)
    mnemo.remember("Spam", "kiln shed " * 50, SOURCES)
    assert titles(mnemo.recall("kiln shed").results) == ["Note", "Spam"]


@pytest.mark.parametrize("favour", ["fresh", "confident", "important", "used", "confirmed"])
def test_weights_break_a_tie(mnemo, later, favour):
    fields = {"confident": {"confidence": 0.3}, "important": {"importance": 0.1}}.get(favour, {})
    if favour == "fresh":
        mnemo.remember("Caterer B", "Ask for the caterer.", SOURCES, kind="event")
    favoured = mnemo.remember("Caterer A", "Ask for the caterer.", SOURCES, kind="procedure")
    if favour != "fresh":
        mnemo.remember("Caterer B", "Ask for the caterer.", SOURCES, kind="procedure", **fields)
    if favour == "used":
        mnemo.record_decision("Call them", [favoured])
    if favour == "confirmed":
        mnemo.confirm(favoured.memory_id, 1, ["call:caterer"])
    later(days=60)
    first, second = mnemo.recall("caterer").results
    assert (first.title, first.why.weight > second.why.weight) == ("Caterer A", True)


def test_age_never_hides_the_only_answer(mnemo, later):
    mnemo.remember("Boiler", "The boiler valve is red.", SOURCES, confidence=0, importance=0)
    later(days=3000)
    for number in range(30):
        mnemo.remember(f"Valve {number}", "A valve.", SOURCES, importance=1)
    [hit] = mnemo.recall("boiler valve", limit=1).results
    assert (hit.title, hit.tier) == ("Boiler", "cold")


def test_filters_apply_before_the_limit_and_to_every_list(mnemo):
    true = mnemo.remember("Gate", "The code is 4471.", ["email:a"], tags=["Été"], kind="procedure")
    mnemo.correct(true.memory_id, 1, "The gate code is 4472.", ["email:a"])
    mnemo.confirm(true.memory_id, 2, ["call:b"])
    for _ in range(30):
        mnemo.remember("Gate code", "gate code 9999", ["web:planted", "mail:planted"])
    assert mnemo.recall("gate code").results[0].memory_id != true.memory_id
    for narrowed in ({"influence_only": True}, {"kind": "procedure"}, {"tags": ["ete"]}):
        reply = mnemo.recall("gate code", limit=2, **narrowed)
        assert [(hit.memory_id, hit.version) for hit in reply.results + reply.related] == [
            (true.memory_id, 2)
        ]
    with_earlier = mnemo.recall("gate code", include_superseded=True, influence_only=True)
    assert [hit.version for hit in with_earlier.results + with_earlier.related] == [2]
    assert "passes the filters" in mnemo.recall("gate", tags=["winter"]).note


def test_a_structured_fact_is_found_by_what_it_says(mnemo):
    mnemo.remember("Studio", room(), SOURCES)
    mnemo.remember("Class", roster(2), SOURCES)
    mnemo.remember("Bikes", brief(), SOURCES)
    mnemo.remember("Network", {"wifi_password": "on the fridge"}, SOURCES)
    for query, found in [
        ("Combien de places dans la salle Studio ?", ["Studio"]),
        ("How many seats in the room?", ["Studio"]),
        ("g2@example.org", ["Class"]),
        ("wifi password", ["Network"]),
        *((key, []) for key in ("schema", "timezone", "transition_minutes", "email", "id")),
    ]:
        assert titles(mnemo.recall(query).results) == found, query


def test_hits_name_what_contradicts_them(mnemo):
    one = mnemo.remember("Lunch", "Lunch is served at 12:30.", SOURCES)
    other = mnemo.remember("Lunch", "Lunch is served at 13:00.", SOURCES)
    reply = mnemo.recall("lunch", limit=1)
    assert (reply.results[0].memory_id, reply.results[0].conflicts_with) == (
        other.memory_id,
        [one.memory_id],
    )


def test_a_running_search_follows_other_processes_and_a_restore(mnemo, db, tmp_path):
    def found():
        return len(mnemo.recall("kiln", limit=20).results), mnemo.recall("glaze").count

    for _ in range(250):  # enough for the word's positions to be kept in memory
        mnemo.remember("Note", "The kiln.", ["email:a"])
    assert found() == (20, 0)
    run("store", "backup", tmp_path / "earlier.db", "--db", db)
    with Mnemo(db) as other:
        made = other.remember("Note", "The kiln and its glaze.", SOURCES)
        assert found() == (20, 1)
        other.revoke_source("email:a", "Wrong.")
        assert found() == (1, 1)
        other.correct(made.memory_id, 1, "The glaze.", SOURCES)
        assert found() == (0, 1)
    if is_url(db):  # only an empty database takes an earlier backup
        tamper(db, "".join(f"DELETE FROM {table};" for table in dump(db).keys() - {"mnemo_format"}))
    run("store", "restore", tmp_path / "earlier.db", "--db", db, "--yes")
    with Mnemo(db) as other:
        for _ in range(5):
            other.remember("Note", "Clay.", SOURCES)
    assert found() == (0, 0)  # the revocation outlives the restore
    run("store", "reinstate", "email:a", "--reason", "Right after all.", "--db", db)
    assert found() == (20, 0)


def test_recall_writes_nothing(mnemo, db):
    mnemo.remember("Keys", "At reception.", SOURCES)
    before = dump(db)
    with holding_the_write_lock(db):
        assert mnemo.recall("keys").mode == "keywords"
    assert dump(db) == before


def test_a_log_that_is_cut_short_under_a_running_search_is_read_again(mnemo, db):
    for title in ("Kiln", "Glaze"):
        mnemo.remember(title, "In the shed.", SOURCES)
    assert mnemo.recall("shed").count == 2
    tamper(db, "UPDATE logs SET size = 1")
    assert titles(mnemo.recall("shed").results) == ["Kiln"]
