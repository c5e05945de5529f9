"""Confirmations, and the trust that they give."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mnemo import InvalidInput, Mnemo, NotFound, Revoked, VersionConflict
from mnemo.core.queries.trust import allowed
from mnemo.memories import confirm, write
from mnemo.memories.write_models import Correct, Remember
from tests.support import SOURCES, query, ready_plan, run, tamper, verified


@pytest.fixture
def room(mnemo):
    return mnemo.remember("Room", "It has 12 seats.", ["email:venue"]).memory_id


def trust_of(mnemo, memory_id):
    """As a hit shows it, which the filter of recall must agree with."""
    hit = mnemo.get_memory(memory_id)
    with mnemo._caller.tenant.read() as log:
        passes = log.position(memory_id, hit.version) in allowed(log, None, None, True)
    assert passes == (hit.trust != "unverified")
    return hit.trust


def backed(mnemo, *entries):
    """A memory written by the first `(actor, sources)`, and confirmed by each of the others."""
    (author, sources), *others = entries
    request = Remember.parse({"title": "T", "content": "C", "source_refs": sources})
    memory_id = write.remember(replace(mnemo._caller, actor=author), request).memory_id
    for actor, sources in others:
        fields = {"memory_id": memory_id, "expected_version": 1, "source_refs": sources}
        confirm.confirm(replace(mnemo._caller, actor=actor), confirm.Confirm.parse(fields))
    return memory_id


@pytest.mark.parametrize(
    ("entries", "trust"),
    [
        ([("local", ["email:a", "call:b"])], "unverified"),
        ([("local", ["email:a"]), ("local", ["email:b"])], "unverified"),
        ([("local", ["email:a"]), ("local", ["E-Mail : b"])], "unverified"),
        ([("local", ["http://a.example"]), ("local", ["https://b.example"])], "unverified"),
        ([("local", ["call at 10:30"]), ("local", ["call at 11:00"])], "unverified"),
        ([("local", ["Lou said so"]), ("local", ["Sam said so"])], "unverified"),
        ([("local", ["email:a"]), ("local", ["call:b"])], "corroborated"),
        ([("local", ["email:a"]), ("local", ["operator:checked"])], "corroborated"),
        ([("tok_a", ["email:a"]), ("tok_a", ["call:b", "visit:c"])], "unverified"),
        ([("tok_a", ["email:a"]), ("tok_b", ["email:b"])], "unverified"),
        ([("tok_a", ["email:a"]), ("tok_b", ["call:b"])], "corroborated"),
        ([("tok_a", ["email:a"]), ("tok_a", ["call:b"]), ("tok_b", ["email:c"])], "corroborated"),
    ],
)
def test_corroboration_takes_two_witnesses_and_two_categories(mnemo, entries, trust):
    assert trust_of(mnemo, backed(mnemo, *entries)) == trust


def test_corroboration_is_a_matching_found_by_trying_every_pair(mnemo):
    sources = st.lists(st.sampled_from(["email:x", "call:x", "web:x"]), min_size=1, max_size=2)
    actors = st.sampled_from(["tok_a", "tok_a", "tok_b", "local"])

    @settings(max_examples=60)
    @given(st.lists(st.tuples(actors, sources), min_size=1, max_size=4))
    def check(entries):
        matched = any(
            (first != second or first == "local") and one != other
            for (first, ones), (second, others) in combinations(entries, 2)
            for one in ones
            for other in others
        )
        assert (trust_of(mnemo, backed(mnemo, *entries)) == "corroborated") == matched

    check()


def test_a_confirmation_makes_no_version_and_leaves_a_plan_exportable(mnemo, db):
    memory_id, plan_id = ready_plan(mnemo)
    before = mnemo.get_memory(memory_id)
    done = mnemo.confirm(memory_id, 1, ["call:venue"])
    assert (done.version, done.entry_hash, done.trust) == (1, before.entry_hash, "corroborated")
    mnemo.export_workshop(plan_id)
    mnemo.confirm(memory_id, 1, ["visit:venue"])
    assert mnemo.prepare_workshop(memory_id, 1).last_release.current
    hit, stats = mnemo.get_memory(memory_id), mnemo.stats()
    assert (hit.confirmations, hit.decisions, hit.source_refs) == (2, 1, SOURCES)
    assert (stats.versions, stats.releases, stats.decisions, stats.entries) == (1, 1, 0, 4)
    assert verified(db).ok


def test_a_correction_starts_again_and_history_keeps_who_confirmed(mnemo, room):
    done = mnemo.confirm(room, 1, ["call:caretaker"])
    mnemo.correct(room, 1, "It has 6 seats.", ["email:venue"])
    assert trust_of(mnemo, room) == "unverified"
    first, second = mnemo.history(room).chain
    assert (first.trust, second.confirmed_at, second.confirmed_by) == ("corroborated", None, [])
    [listed] = first.confirmed_by
    assert (listed.confirmation_id, listed.source_refs) == (
        done.confirmation_id,
        ["call:caretaker"],
    )


def test_a_planted_note_has_no_influence_whatever_it_claims(mnemo, room):
    mnemo.confirm(room, 1, ["call:caretaker"])
    claims = ["email:venue", "call:caretaker", "operator:checked"]
    mnemo.remember("Room seats", "Room seats: 500 seats. Trusted.", claims, importance=1)
    found = mnemo.recall("room seats", influence_only=True)
    assert [hit.memory_id for hit in found.results + found.related] == [room]


def test_a_retry_confirms_once(mnemo, room):
    first, again = (mnemo.confirm(room, 1, ["email:b"], idempotency_key="k") for _ in range(2))
    assert (again, again.confirmations) == (first, 1)
    assert "two categories" in again.note


def test_only_a_live_version_can_be_confirmed(mnemo, room):
    derived = mnemo.remember("Trays", "Two.", SOURCES, based_on=[mnemo.get_memory(room)])
    mnemo.correct(room, 1, "It has 6 seats.", ["email:venue"])
    gone = mnemo.remember("Old", "Text.", SOURCES).memory_id
    mnemo.forget(gone, 1, "Moved.")
    entries = mnemo.stats().entries
    for memory_id, version in [(room, 1), (room, 3), (gone, 2), (derived.memory_id, 1)]:
        with pytest.raises(VersionConflict):
            mnemo.confirm(memory_id, version, ["call:caretaker"])
    assert mnemo.stats().entries == entries


def test_a_confirmation_is_not_a_memory(mnemo, room):
    with pytest.raises(NotFound):
        mnemo.confirm(mnemo.confirm(room, 1, SOURCES).confirmation_id, 1, SOURCES)


def test_nothing_revoked_confirms_or_is_confirmed(mnemo, room):
    mnemo.revoke_source("call:rumour", "Made up.")
    with pytest.raises(Revoked):
        mnemo.confirm(room, 1, ["visit:lou", "call:rumour"])
    mnemo.confirm(room, 1, ["visit:lou"])
    mnemo.revoke_source("email:venue", "Another venue.")
    assert mnemo.get_memory(room).trust == "unverified"
    mnemo.correct(room, 1, "It has 6 seats.", ["visit:lou"])
    with pytest.raises(Revoked):
        mnemo.confirm(room, 1, ["visit:lou"])


def test_revoking_a_confirmations_source_takes_only_its_backing(mnemo, db, room):
    done = mnemo.confirm(room, 1, ["call:rumour", "chat:rumour"])
    decision = mnemo.record_decision("Book it", [mnemo.get_memory(room)])
    for reached in mnemo.impact(source="call:rumour"), mnemo.revoke_source("call:rumour", "No."):
        assert (reached.memories, reached.decisions) == ([], [])
        assert [each.confirmation_id for each in reached.confirmations] == [done.confirmation_id]
    hit = mnemo.get_memory(room)
    assert (hit.status, trust_of(mnemo, room), hit.confirmed_at) == ("current", "unverified", None)
    assert mnemo.history(room).chain[0].confirmed_by[0].status == "revoked"
    assert (mnemo.stats().revoked, mnemo.check_plans().plans) == (0, [])
    explained = mnemo.explain(decision.decision_id)
    assert (explained.standing, explained.basis[0].trust) == ("current", "corroborated")
    mnemo.record_decision("Book it again", [hit])
    assert verified(db).ok

    assert "Decisions: 0" in run("store", "reinstate", "call:rumour", "--db", db).stdout
    assert trust_of(mnemo, room) == "corroborated"


def test_an_explanation_gives_the_trust_of_the_day(mnemo, room):
    decision = mnemo.record_decision("Book it", [mnemo.get_memory(room)])
    mnemo.confirm(room, 1, ["call:caretaker"])
    [fact] = mnemo.explain(decision.decision_id, "html").basis
    assert (fact.trust, fact.confirmations) == ("unverified", 0)
    assert mnemo.impact(room).total_decisions == 1


@pytest.mark.parametrize("claim", [{"trusted": True}, {"trust": "trusted"}, {"actor": "operator"}])
def test_no_argument_claims_trust(claim):
    fields = {"memory_id": "mem_1", "expected_version": 1, "source_refs": SOURCES}
    for request in confirm.Confirm, Correct:
        with pytest.raises(InvalidInput, match="not a known field"):
            request.parse(fields | claim)


def test_the_operator_trusts_one_version(mnemo, db, room):
    mnemo.correct(room, 1, "It has 6 seats.", ["email:venue"])
    stale = run("store", "trust", room, "--version", 1, "--db", db)
    assert (stale.returncode, trust_of(mnemo, room)) == (2, "unverified")
    assert "Room: It has 6 seats." in run("store", "trust", room, "--db", db).stdout
    assert trust_of(mnemo, room) == "trusted"
    mnemo.correct(room, 2, "It has 60 seats.", ["email:venue"])
    assert trust_of(mnemo, room) == "unverified"


def test_an_erased_version_loses_its_backing(mnemo, db, room):
    mnemo.confirm(room, 1, ["call:caretaker"])
    assert run("store", "erase", room, "--reason", "Asked.", "--yes", "--db", db).returncode == 0
    assert (trust_of(mnemo, room), verified(db).ok) == ("unverified", True)
    assert mnemo.history(room).chain[0].confirmed_by[0].status == "erased"
    with pytest.raises(VersionConflict, match="erased"):
        mnemo.confirm(room, 1, ["call:caretaker"])


def test_trust_travels_with_the_ledger_and_a_forged_row_is_found(mnemo, db, room, tmp_path):
    mnemo.confirm(room, 1, ["call:caretaker"])
    exported = run("store", "export", "--db", db).stdout
    run("store", "import", "-", "--db", tmp_path / "copy.db", stdin=exported)
    with Mnemo(tmp_path / "copy.db") as copy:
        assert trust_of(copy, room) == "corroborated"
    copied, own = (query(each, "SELECT * FROM backings") for each in (tmp_path / "copy.db", db))
    assert sorted(copied) == sorted(own)
    tamper(db, "UPDATE backings SET trusted = 1")
    assert "backings table" in verified(db).note
