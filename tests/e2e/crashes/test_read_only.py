"""The store's file or its folder cannot be written."""

import os
import signal

import pytest

from mnemo.admin.backups.backups import back_up
from mnemo.store import schema
from tests.e2e.crashes import stores
from tests.e2e.crashes.disks import obey_file_modes, read_only
from tests.e2e.crashes.processes import run, serving, succeed
from tests.server.clients import A_BRIEF, MODERN, Wire

CAUSES = {"file": "mnemo.db is read-only", "folder": "folder is read-only"}
BOUND = {"setup": obey_file_modes}


@pytest.fixture
def db(tmp_path):
    stores.fill(db := tmp_path / "store" / "mnemo.db", notes=2)
    return db


@pytest.fixture(params=CAUSES)
def part(request):
    return request.param


def locked(db, part):
    return read_only(db if part == "file" else db.parent)


def test_it_is_verified_exported_and_backed_up(db, part, tmp_path):
    entries = stores.ledger(db)
    with locked(db, part):
        succeed("verify", "--db", db, **BOUND)
        lines = succeed("store", "export", "--db", db, **BOUND).stdout.splitlines()
        succeed("store", "backup", tmp_path / "copy.db", "--db", db, **BOUND)
    assert (len(lines) - 1, stores.ledger(tmp_path / "copy.db")) == (len(entries), entries)
    assert stores.ledger(db) == entries


def test_a_server_answers_reads_and_takes_writes_once_it_may(db, part):
    with locked(db, part), serving("--db", db, **BOUND) as server:
        wire = Wire(server.url(), MODERN)
        assert wire.call("recall", query="visitor")["count"] == 1
        refusal = wire.call("remember", **A_BRIEF)
        assert (refusal["code"], CAUSES[part] in refusal["message"]) == ("StoreUnavailable", True)
        assert str(db.parent) not in refusal["message"]
        entries = wire.call("stats")["entries"]
        db.chmod(0o600)
        db.parent.chmod(0o700)
        assert wire.call("remember", **A_BRIEF)["version"] == 1
        assert wire.call("stats")["entries"] == entries + 1
    stores.assert_verifies(db)


@pytest.mark.parametrize("mode", [0o400, 0o000])
def test_a_restore_does_not_take_it_for_a_damaged_one(db, tmp_path, mode):
    saved = back_up(db, tmp_path / "saved.db").path
    db.chmod(mode)
    done = run("store", "restore", saved, "--yes", "--db", db, **BOUND)
    assert (done.code, "mnemo.db" in done.stderr) == (2, True)
    assert list(db.parent.glob("*.db")) == [db]


def test_an_upgrade_says_why_not_and_leaves_no_copy(tmp_path, part):
    stores.earlier_format(db := tmp_path / "mnemo.db", 2)
    with locked(db, part):
        done = run("serve", "--stdio", "--db", db, **BOUND)
    assert (done.code, CAUSES[part] in done.stderr) == (2, True)
    assert list(tmp_path.glob("*.db")) == [db]
    succeed("serve", "--stdio", "--db", db, **BOUND)


def spill_before_the_commit():
    """As a transaction does that outgrows SQLite's cache."""
    add_format_4 = schema.add_format_4

    def and_spill(sql):
        sql.execute("PRAGMA cache_size = 1")
        add_format_4(sql)
        sql.execute("CREATE TABLE ballast AS SELECT zeroblob(100000)")
        os.kill(os.getpid(), signal.SIGKILL)

    schema.add_format_4 = and_spill


def test_a_half_written_file_is_put_back_before_it_is_read_or_not_read_at_all(tmp_path):
    stores.earlier_format(db := tmp_path / "mnemo.db", 1, wal=False)
    entries = stores.ledger(db)
    assert run("serve", "--stdio", "--db", db, setup=spill_before_the_commit).was_killed
    with read_only(db, tmp_path):
        done = run("verify", "--db", db, **BOUND)
    assert (done.code, CAUSES["file"] in done.stderr) == (2, True)
    assert (stores.assert_verifies(db).format, stores.ledger(db)) == ("format 1", entries)
