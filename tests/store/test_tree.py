from contextlib import closing

from mnemo.admin.opening import open_store
from mnemo.ledger.merkle import root_of
from mnemo.store.derived.tree import subtree
from mnemo.store.tenant import Tenant
from tests.support import SOURCES, query, run, tamper, verified


def test_stored_subtrees_are_those_of_the_entries(mnemo, db):
    leaves = [bytes.fromhex(mnemo.remember("N", "Text.", SOURCES).entry_hash) for _ in range(70)]
    with closing(open_store(db, "read")) as database, Tenant(database).read() as log:
        for level in range(7):
            for index in range(len(leaves) >> level):
                assert subtree(log, level, index) == root_of(leaves[index << level :][: 1 << level])

    nodes = query(db, "SELECT * FROM nodes ORDER BY seq, level")
    tamper(db, "UPDATE nodes SET hash = substr(hash, 2) WHERE seq = 32 AND level = 5")
    assert "the nodes table disagrees with entry 32" in verified(db).note
    assert run("store", "reindex", "--db", db).returncode == 0
    assert query(db, "SELECT * FROM nodes ORDER BY seq, level") == nodes
