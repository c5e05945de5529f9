"""Derived memories, and any decision through the gate."""

import json

import pytest

from mnemo import ChainBroken, InvalidInput, NotFound, VersionConflict
from tests.support import SOURCES, brief, tamper, verified


@pytest.fixture
def chain(mnemo):
    """Three memories, each derived from the one before."""
    count = mnemo.remember("Head count", "24 people.", SOURCES)
    trays = mnemo.remember("Trays", "Three trays.", SOURCES, based_on=[count])
    return count, trays, mnemo.remember("Budget", "Ninety euros.", SOURCES, based_on=[trays])


def test_a_decision_records_its_basis(mnemo, chain, db):
    budget = chain[2]
    decision = mnemo.record_decision("Pay the caterer", [budget, budget])
    assert [item.entry_hash for item in decision.basis] == [budget.entry_hash]
    assert (mnemo.stats().decisions, mnemo.stats().releases) == (1, 0)
    assert verified(db).ok


@pytest.mark.parametrize("change", ["correct", "forget"])
def test_a_change_at_any_depth_flags_and_stops_what_was_derived(mnemo, chain, change):
    count, trays, budget = chain
    assert not mnemo.recall("budget").results[0].basis_changed
    if change == "correct":
        mnemo.correct(count.memory_id, 1, "24 people.", SOURCES)
    else:
        mnemo.forget(count.memory_id, 1, "Unsure.")

    recalled = mnemo.recall("budget")
    assert recalled.results[0].basis_changed
    assert "basis_changed" in recalled.note
    with pytest.raises(VersionConflict, match=f"based_on: {trays.memory_id}") as refusal:
        mnemo.record_decision("Pay", [budget])
    assert [each["memory_id"] for each in refusal.value.details["conflicts"]] == [count.memory_id]
    assert mnemo.stats().decisions == 0


def test_only_a_correction_on_a_current_basis_clears_the_flag(mnemo, chain):
    count, trays, _ = chain
    count = mnemo.correct(count.memory_id, 1, "32 people.", SOURCES)
    kept = mnemo.correct(trays.memory_id, 1, "Four trays.", SOURCES)
    assert "current based_on" in kept.note
    assert mnemo.get_memory(trays.memory_id).based_on[0].version == 1
    with pytest.raises(VersionConflict):
        mnemo.record_decision("Order", [kept])

    renewed = mnemo.correct(trays.memory_id, 2, "Four trays.", SOURCES, based_on=[count])
    assert (renewed.note, mnemo.get_memory(trays.memory_id).basis_changed) == (None, False)
    assert mnemo.record_decision("Order", [renewed]).status == "recorded"


def test_a_basis_outlives_a_forget_and_an_empty_list_clears_it(mnemo, chain):
    count, trays, _ = chain
    mnemo.forget(trays.memory_id, 1, "Unsure.")
    mnemo.correct(trays.memory_id, 2, "Three trays.", SOURCES)
    assert [each.memory_id for each in mnemo.get_memory(trays.memory_id).based_on] == [
        count.memory_id
    ]
    mnemo.correct(trays.memory_id, 3, "Three trays.", SOURCES, based_on=[])
    assert mnemo.get_memory(trays.memory_id).based_on == []


def test_nothing_rests_on_a_version_that_is_not_in_use(mnemo, chain):
    count, trays, _ = chain
    forgotten = mnemo.forget(trays.memory_id, 1, "Unsure.")
    mnemo.correct(count.memory_id, 1, "32 people.", SOURCES)
    for version in (count, forgotten):
        with pytest.raises(VersionConflict):
            mnemo.remember("Chairs", "24 chairs.", SOURCES, based_on=[version])
        with pytest.raises(VersionConflict):
            mnemo.record_decision("Order", [version])


def test_a_basis_is_read_as_clients_send_it(mnemo, chain):
    cited = {"memory_id": chain[0].memory_id, "version": 1}
    for form in ([cited], cited, json.dumps([cited]), json.dumps(cited)):
        assert mnemo.record_decision("Order", form).basis[0].entry_hash == chain[0].entry_hash


def test_a_wrong_basis_is_named(mnemo, chain):
    memory_id = chain[0].memory_id
    for based_on, error, words in [
        ([], InvalidInput, "at least one"),
        ([memory_id], InvalidInput, "a list such as"),
        ([{"memory_id": memory_id}], InvalidInput, r"based_on\[0\].version is missing"),
        ([{"memory_id": memory_id, "version": 9}], NotFound, "no version 9"),
        ([{"memory_id": "mem_0", "version": 1}], NotFound, "no memory"),
        ([{"memory_id": memory_id, "version": 1, "entry_hash": "ab"}], InvalidInput, "entry_hash"),
    ]:
        with pytest.raises(error, match=words):
            mnemo.record_decision("Order", based_on)
    with pytest.raises(InvalidInput, match="itself"):
        mnemo.correct(memory_id, 1, "25 people.", SOURCES, based_on=[chain[0]])


def test_a_retried_decision_is_recorded_once_and_meets_the_gate_again(mnemo, chain):
    first, again = (mnemo.record_decision("Pay", [chain[2]], idempotency_key="k") for _ in "12")
    assert (first, mnemo.stats().decisions) == (again, 1)
    mnemo.correct(chain[0].memory_id, 1, "32 people.", SOURCES)
    with pytest.raises(VersionConflict):
        mnemo.record_decision("Pay", [chain[2]], idempotency_key="k")


def test_damage_deep_in_a_basis_stops_a_decision(mnemo, chain, db):
    tamper(db, "UPDATE bodies SET body = replace(body, '24', '42') WHERE seq = 1")
    with pytest.raises(ChainBroken):
        mnemo.record_decision("Pay", [chain[2]])


def test_a_plan_follows_what_its_brief_was_derived_from(mnemo, chain):
    count = chain[0]
    made = mnemo.remember("Brief", brief(event_date="2999-05-11"), SOURCES, based_on=[count])
    plan_id = mnemo.prepare_workshop(made.memory_id, 1).plan_id
    mnemo.export_workshop(plan_id)
    [plan] = mnemo.correct(count.memory_id, 1, "32 people.", SOURCES).affected_plans
    assert (plan.standing, plan.reasons) == (
        "outdated",
        ["Head count went from version 1 to version 2."],
    )
    with pytest.raises(VersionConflict, match=made.memory_id):
        mnemo.export_workshop(plan_id)
