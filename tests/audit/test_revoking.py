"""Tracing a source, revoking it, and undoing that."""

import random

import pytest

from mnemo import ChainBroken, InvalidInput, Mnemo, NotFound, Revoked, VersionConflict
from tests.support import SOURCES, brief, run, tamper, verified

BAD = "email:agency"
FAR = "2999-05-11"


@pytest.fixture
def tainted(mnemo):
    """A fact from the bad source, a brief derived from it, and the brief's released plan."""
    count = mnemo.remember("Head count", {"people": 12}, ["call:desk", BAD])
    made = mnemo.remember("Brief", brief(event_date=FAR), SOURCES, based_on=[count])
    plan_id = mnemo.prepare_workshop(made.memory_id, 1).plan_id
    return count, made, mnemo.export_workshop(plan_id)


def found(impact):
    versions = {(each.memory_id, each.version) for each in impact.memories}
    return versions | {each.decision_id for each in impact.decisions}


def test_revoked_facts_leave_recall_and_stay_in_history(mnemo, tainted, db):
    count, made, release = tainted
    kept = mnemo.remember("Head count of staff", "Two.", [f"{BAD}-2"])
    preview, done = mnemo.impact(source=BAD), mnemo.revoke_source(BAD, "Another event.")
    assert found(done) == {(count.memory_id, 1), (made.memory_id, 1), release.decision_id}
    assert (done.memories, done.decisions) == (preview.memories, preview.decisions)

    for earlier in (False, True):
        recalled = mnemo.recall("head count", include_superseded=earlier)
        assert [hit.memory_id for hit in recalled.results + recalled.related] == [kept.memory_id]
    assert mnemo.list_memories().total_memories == mnemo.stats().memories == 1
    assert mnemo.list_memories(include_retired=True).count == 1 + mnemo.stats().revoked == 3
    [link] = mnemo.history(made.memory_id).chain
    assert (link.status, link.revoked_source, link.reason) == ("revoked", BAD, "Another event.")
    [plan] = mnemo.check_plans().plans
    assert (plan.standing, BAD in plan.reasons[0]) == ("revoked", True)
    assert verified(db).ok


def test_every_way_to_use_a_revoked_fact_is_refused(mnemo, tainted):
    count, made, release = tainted
    other = mnemo.remember("Other", "Text.", SOURCES)
    revocation = mnemo.revoke_source(BAD, "Another event.").revocation_id
    size = mnemo.stats().entries
    for attempt in [
        lambda: mnemo.export_workshop(release.plan_id),
        lambda: mnemo.prepare_workshop(made.memory_id, 1),
        lambda: mnemo.record_decision("Order", [made]),
        lambda: mnemo.remember("New", "Text.", ["call:desk", f" {BAD} "]),
        lambda: mnemo.correct(other.memory_id, 1, "Text.", [BAD]),
        lambda: mnemo.remember("New", "Text.", SOURCES, based_on=[made]),
        lambda: mnemo.remember(source_refs=SOURCES, copy_of=count.memory_id),
        lambda: mnemo.correct(count.memory_id, 1, source_refs=SOURCES, patch={"people": 9}),
        lambda: mnemo.correct(made.memory_id, 1, brief(), SOURCES),
    ]:
        with pytest.raises(Revoked) as refusal:
            attempt()
        assert refusal.value.details["revocation_id"] == revocation
    assert mnemo.stats().entries == size


def test_forgetting_does_not_let_a_patch_through(mnemo, tainted):
    count = tainted[0]
    mnemo.revoke_source(BAD, "Another event.")
    mnemo.forget(count.memory_id, 1, "Revoked.")
    with pytest.raises(Revoked):
        mnemo.correct(count.memory_id, 2, source_refs=SOURCES, patch={"people": 9})


def test_a_whole_new_text_brings_a_memory_back_and_not_what_rested_on_it(mnemo, tainted):
    count, made, release = tainted
    mnemo.revoke_source(BAD, "Another event.")
    count = mnemo.correct(count.memory_id, 1, {"people": 10}, ["form:sign-up"])
    recalled = mnemo.recall("head count", include_superseded=True)
    assert [hit.version for hit in recalled.results] == [2]
    with pytest.raises(Revoked):  # and not VersionConflict, which applies too
        mnemo.export_workshop(release.plan_id)

    mnemo.correct(made.memory_id, 1, brief(event_date=FAR), SOURCES, based_on=[count])
    assert mnemo.export_workshop(mnemo.prepare_workshop(made.memory_id, 2).plan_id).release == 2
    assert [plan.standing for plan in mnemo.check_plans().plans] == ["current"]


def test_reinstating_undoes_one_revocation_with_a_new_entry(mnemo, tainted, db):
    release = tainted[2]
    first = mnemo.revoke_source(BAD, "Another event.")
    assert mnemo.revoke_source(BAD, "Again.").revocation_id == first.revocation_id
    second = mnemo.revoke_source(SOURCES[0], "Unsure.")

    said = run("store", "reinstate", BAD, "--reason", "A mix-up.", "--db", db).stdout
    assert "no longer revoked: 1. Decisions: 0." in said
    assert "another source: 2." in said
    with pytest.raises(Revoked, match=SOURCES[0]):
        mnemo.export_workshop(release.plan_id)
    assert run("store", "reinstate", second.revocation_id, "--db", db).returncode == 0
    assert mnemo.export_workshop(release.plan_id).decision_id == release.decision_id
    assert (mnemo.stats().entries, verified(db).ok) == (7, True)

    later = mnemo.remember("Later", "Text.", [BAD])
    assert (later.memory_id, 1) in found(mnemo.revoke_source(BAD, "It was wrong after all."))
    wrong = run("store", "reinstate", "email:agenci", "--db", db)
    assert (wrong.returncode, f"did you mean {BAD}" in wrong.stderr) == (2, True)


def test_the_gate_needs_neither_the_derived_table_nor_the_entry_to_refuse(mnemo, tainted, db):
    mnemo.revoke_source(BAD, "Another event.")
    mnemo.remember("Later", "Text.", ["call:desk"])
    tamper(db, "CREATE TABLE kept AS SELECT * FROM revoked; DELETE FROM revoked")
    with pytest.raises(Revoked):
        mnemo.record_decision("Order", [tainted[1]])
    assert "revoked table" in verified(db).note

    tamper(db, "INSERT INTO revoked SELECT * FROM kept; DELETE FROM entries WHERE seq = 4")
    with pytest.raises(ChainBroken, match="entry 4 is missing"):
        mnemo.record_decision("Order", [tainted[1]])


def test_a_revocation_edited_after_the_gate_has_read_it_still_refuses(mnemo, tainted, db):
    mnemo.revoke_source(BAD, "Another event.")
    mnemo.record_decision("Open up", [mnemo.remember("Later", "Text.", ["call:desk"])])
    edit = "UPDATE entries SET header = replace(header, 'revokes', 'holds')"
    tamper(db, f"DELETE FROM revoked; {edit}")
    with pytest.raises(ChainBroken, match="entry 4"):
        mnemo.record_decision("Order", [tainted[1]])


def test_a_revocation_stays_in_its_tenant(mnemo, tainted, db):
    with Mnemo(db, tenant="other") as other:
        other.remember("Head count", "Nine.", [BAD])
        assert other.revoke_source(BAD, "Wrong.").total_memories == 1
    assert mnemo.recall("head count").count == 1
    assert mnemo.remember("Later", "Text.", [BAD]).version == 1


def test_impact_pages_and_names_what_is_wrong(mnemo, tainted):
    first = mnemo.impact(source=BAD, limit=1)
    second = mnemo.impact(source=BAD, limit=1, offset=first.next_offset)
    assert (found(first) | found(second), second.has_more) == (
        found(mnemo.impact(source=BAD)),
        False,
    )
    assert f"did you mean {BAD}" in mnemo.impact(source="Email:Agenci").note
    for arguments in ({}, {"memory_id": "m", "source": BAD}, {"source": BAD, "version": 1}):
        with pytest.raises(InvalidInput):
            mnemo.impact(**arguments)
    with pytest.raises(NotFound):
        mnemo.impact(tainted[0].memory_id, version=2)


def closure(roots, rests_on):
    reached = set(roots)
    while more := {node for node, basis in rests_on.items() if basis & reached} - reached:
        reached |= more
    return reached


@pytest.mark.parametrize("seed", range(6))
def test_impact_is_the_transitive_closure(mnemo, db, tmp_path, seed):
    chance, sources = random.Random(seed), [f"source:{n}" for n in range(12)]
    latest, rests_on, cites = {}, {}, {}
    for _ in range(70):
        basis = chance.sample(sorted(latest.items()), min(len(latest), chance.choice([0, 1, 1, 3])))
        based_on = [{"memory_id": memory_id, "version": version} for memory_id, version in basis]
        cited, others = chance.sample(sources, 2), sorted(set(latest) - set(dict(basis)))
        step = chance.choice(["remember", "remember", "correct", "keep", "decide"])
        if step == "decide" and basis:
            try:
                rests_on[mnemo.record_decision("Act", based_on).decision_id] = set(basis)
            except VersionConflict:
                assert any(mnemo.get_memory(memory_id).basis_changed for memory_id, _ in basis)
            continue
        if step in ("correct", "keep") and others:
            old = (memory_id := chance.choice(others), latest[memory_id])
            basis, based_on = (rests_on[old], None) if step == "keep" else (basis, based_on)
            made = mnemo.correct(*old, "Text.", cited, based_on=based_on)
        else:
            made = mnemo.remember("Fact", "Text.", cited, based_on=based_on)
        latest[made.memory_id] = made.version
        rests_on[made.memory_id, made.version] = set(basis)
        cites[made.memory_id, made.version] = cited

    for memory_id in latest:
        on_it = {node for node, basis in rests_on.items() if memory_id in dict(basis)}
        assert found(mnemo.impact(memory_id)) == closure(on_it, rests_on)
    revoked = set()
    for number, source in enumerate(sources):
        expected = closure({node for node in cites if source in cites[node]}, rests_on)
        assert found(mnemo.impact(source=source)) == expected
        if number < 2:
            assert found(mnemo.revoke_source(source, "Wrong.")) == expected
            revoked |= expected
    assert {node for node in cites if mnemo.get_memory(*node).status == "revoked"} == revoked & {
        *cites
    }

    assert verified(db).ok
    ledger, copy = tmp_path / "ledger.jsonl", tmp_path / "copy.db"
    if seed == 0:
        run("store", "export", ledger, "--db", db)
        run("store", "import", ledger, "--db", copy)
        with Mnemo(copy) as imported:
            assert imported.stats() == mnemo.stats()
