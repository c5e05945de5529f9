from contextlib import closing

import pytest

from mnemo import VersionConflict
from mnemo.admin.opening import open_store
from mnemo.admin.reindexing import reindex
from tests.support import SOURCES, brief, ready_plan, tamper, verified

DRIFT = {
    "head rolled back": ("UPDATE heads SET version = 1, seq = 1 WHERE seq = 3", 1),
    "head removed": ("DELETE FROM heads WHERE seq = 3", 3),
    "head hidden": ("UPDATE heads SET retired = 1 WHERE seq = 3", 3),
    "link removed": ("DELETE FROM links WHERE seq = 2", 2),
    "source edited": ("UPDATE sources SET source = 'gossip' WHERE seq = 4", 4),
    "release removed": ("DELETE FROM releases", 2),
    "terms edited": ("UPDATE search SET content = 'other' WHERE seq = 3", 3),
    "terms removed": ("DELETE FROM search WHERE seq = 1", 1),
    "row invented": ("INSERT INTO sources SELECT log, 'gossip', 99 FROM logs", None),
    "table dropped": ("DROP TABLE search", None),
}


@pytest.fixture
def plan_id(mnemo):
    memory_id, plan_id = ready_plan(mnemo)
    mnemo.export_workshop(plan_id)
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
    keys = mnemo.remember("Keys", "At reception.", SOURCES)
    mnemo.forget(keys.memory_id, 1, "The locks were changed.")
    return plan_id


@pytest.mark.parametrize(("script", "seq"), DRIFT.values(), ids=DRIFT)
def test_drift_is_found_and_reindex_mends_it(mnemo, db, plan_id, script, seq):
    before = mnemo.list_memories(include_retired=True), mnemo.recall("brief"), mnemo.stats()
    tamper(db, script)
    report = verified(db)
    assert (report.ok, report.broken_at.seq) == (False, seq)
    with closing(open_store(db)) as database:
        assert reindex(database) == 5
    assert verified(db).ok
    assert (
        mnemo.list_memories(include_retired=True),
        mnemo.recall("brief"),
        mnemo.stats(),
    ) == before


@pytest.mark.sqlite_only
def test_an_emptied_index_is_found_and_mended(mnemo, db, plan_id):
    script = "DELETE FROM search_idx; UPDATE search_data SET block = zeroblob(8) WHERE id > 10"
    test_drift_is_found_and_reindex_mends_it(mnemo, db, plan_id, script, None)


def test_the_gate_believes_the_entries_and_not_the_heads(mnemo, db, plan_id):
    tamper(db, DRIFT["head rolled back"][0])
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(plan_id)


def test_text_comes_from_the_ledger_and_not_from_the_index(mnemo, db, plan_id):
    tamper(db, "UPDATE search SET content = 'forged' WHERE seq = 3")
    assert "forged" not in mnemo.recall("forged").results[0].content


def test_a_ledger_written_over_a_drifted_table_can_still_be_reindexed(mnemo, db):
    memory_id = mnemo.remember("Brief", brief(capacity=6), SOURCES).memory_id
    for strategy in ("split", "limit"):
        tamper(db, "DELETE FROM releases")
        mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 1, strategy).plan_id)
    with closing(open_store(db)) as database:
        reindex(database)
    assert verified(db).ok
    assert mnemo.prepare_workshop(memory_id, 1).last_release.strategy == "limit"
