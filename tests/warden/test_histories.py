"""Random histories: after each erasure the store is whole, and every reader still answers."""

import random
from contextlib import suppress

import pytest

from mnemo import InvalidInput, NotFound, Revoked, VersionConflict
from mnemo.admin.backups.backups import back_up
from tests.events import Event
from tests.support import verified
from tests.warden.people import ZOE, ZOES_TEXT, found_in, note, two_groups, with_zoe

STEPS = 30
REFUSALS = (InvalidInput, NotFound, Revoked, VersionConflict)


def live_through(mnemo, store, chance, day):
    memories, decisions = [day.id, *day.links.values()], []

    def text():
        return chance.choice(["Ask Zoé Quillévéré", "Bea Novak has the keys", "Nothing to say"])

    def sources():
        return [chance.choice(["form:a", "form:b", "call:zq.private@example.org", "call:c"])]

    def latest():
        memory_id = chance.choice(memories)
        return memory_id, mnemo.get_memory(memory_id).version

    def basis():
        return [dict(zip(("memory_id", "version"), latest(), strict=True))]

    steps = [
        lambda: memories.append(note(mnemo, text(), text(), sources())),
        lambda: memories.append(note(mnemo, text(), sources=sources(), based_on=basis())),
        lambda: memories.append(note(mnemo, None, sources=sources(), copy_of=latest()[0])),
        lambda: mnemo.correct(*latest(), source_refs=sources(), patch={}, title=text()),
        lambda: mnemo.confirm(*latest(), sources()),
        lambda: mnemo.forget(*latest(), text()),
        lambda: decisions.append(mnemo.record_decision(text(), basis()).decision_id),
        lambda: decisions.append(day.release()["decision_id"]),
        lambda: mnemo.revoke_source(*sources(), text()),
        lambda: store("reinstate", *sources(), "--reason", text()),
    ]
    for step in chance.choices(steps, [3, 3, 2, 4, 2, 1, 2, 3, 1, 1], k=STEPS):
        with suppress(*REFUSALS):
            step()
    return memories, decisions


def read_everything(mnemo, memories, decisions):
    mnemo.check_plans(include_finished=True)
    mnemo.list_memories(include_superseded=True)
    mnemo.recall("keys ask", include_superseded=True)
    mnemo.impact(source="form:a")
    for memory_id in memories:
        mnemo.history(memory_id)
        mnemo.impact(memory_id)
    for decision_id in decisions:
        mnemo.explain(decision_id, "html")


@pytest.mark.parametrize("seed", range(2))
def test_an_erasure_changes_no_state_but_its_own(mnemo, db, store, erase, seed, new_db, tmp_path):
    chance = random.Random(seed)
    zoe = ZOE | {"id": chance.choice(["p3", "zquillevere"])}
    day = Event(mnemo, two_groups(with_zoe(zoe)), linked=seed % 2)
    first = day.release()["decision_id"]
    memories, decisions = live_through(mnemo, store, chance, day)
    decisions.append(first)
    before = {each: mnemo.get_memory(each).status for each in memories}
    trust = {each: mnemo.get_memory(each).trust for each in memories}
    revoked = [each for each in decisions if mnemo.explain(each).standing == "revoked"]

    erase(day.id, ZOE["name"])

    assert found_in(db, *ZOES_TEXT, "Haddad") == ["Haddad"]
    assert all(mnemo.get_memory(each).status in (was, "erased") for each, was in before.items())
    assert revoked == [each for each in decisions if mnemo.explain(each).standing == "revoked"]
    assert all(mnemo.get_memory(each).trust in (was, "unverified") for each, was in trust.items())
    read_everything(mnemo, memories, decisions)
    erase(day.id, "Bea Novak")
    erase(chance.choice(memories + [d for d in decisions if not mnemo.explain(d).release]))
    read_everything(mnemo, memories, decisions)
    store("reindex")
    assert found_in(db, *ZOES_TEXT, "Novak") == []
    ledger, copy = tmp_path / "ledger.jsonl", new_db("copy")
    store("export", ledger)
    store("import", ledger, db=copy)
    assert verified(copy).ok


def state_of(mnemo, memories, decisions):
    shown = {"status", "title", "content", "source_refs", "tags", "version", "trust"}
    return (
        [mnemo.get_memory(each).model_dump(include=shown) for each in memories],
        [mnemo.explain(each).standing for each in decisions],
    )


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.sqlite_only
def test_a_restore_erases_as_the_erasures_did(mnemo, db, store, erase, seed):
    chance = random.Random(seed)
    zoe = ZOE | {"id": chance.choice(["p3", "zquillevere"])}
    day = Event(mnemo, two_groups(with_zoe(zoe)), linked=seed % 2)
    day.release()
    early, at_first = live_through(mnemo, store, chance, day), back_up(db, None).path
    late, at_last = live_through(mnemo, store, chance, day), back_up(db, None).path
    everything = [one + other for one, other in zip(early, late, strict=True)]
    erase(day.id, ZOE["name"])
    erase(day.id, "Bea Novak")
    erase(
        chance.choice([each for each in everything[0] if each not in (day.id, *day.links.values())])
    )
    erased = state_of(mnemo, *everything)

    store("restore", at_first, "--yes")
    assert (verified(db).ok, found_in(db, *ZOES_TEXT, "Novak", "Haddad")) == (True, ["Haddad"])
    read_everything(mnemo, *early)
    store("restore", at_last, "--yes")
    assert (verified(db).ok, state_of(mnemo, *everything)) == (True, erased)
