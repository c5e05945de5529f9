"""A file written by a release that used format 1 or 2 opens whole."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from mnemo import ChainBroken, Mnemo, StoreUnavailable, clock
from mnemo.store import migrations
from tests.support import CASES, SOURCES, query, run, tamper, verified

LEDGER = "SELECT * FROM entries JOIN bodies USING (log, seq) ORDER BY log, seq"
ENTRIES = 41

pytestmark = pytest.mark.sqlite_only


BOTH_FORMATS = pytest.mark.parametrize("old", [1, 2], indirect=True)


@pytest.fixture
def old(db, monkeypatch, request):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2027-01-05T12:00Z"))
    case = CASES / f"format-{getattr(request, 'param', 1)}.db.gz"
    db.write_bytes(gzip.decompress(case.read_bytes()))
    return db


def backups(db):
    return sorted(db.parent.glob("mnemo.before-format-6-*.db"))


def test_migrating_keeps_every_entry_and_a_backup(old):
    before = query(old, LEDGER)
    with Mnemo(old) as mnemo, Mnemo(old, tenant="école") as school:
        assert mnemo.recall("shelf empty").results[0].version == 2
        assert school.recall("cles").count == 1
        retried = mnemo.remember(
            "Note 7",
            "Shelf 7 holds the café’s spare keys.",
            ["call:caretaker"],
            idempotency_key="note-7",
        )
        assert mnemo.get_memory(retried.memory_id).title == "Note 7"
        assert [plan.standing for plan in mnemo.check_plans().plans] == ["current", "current"]
    assert query(old, LEDGER) == before
    assert query(old, "SELECT seq, level FROM nodes") == [(16, 4), (32, 4), (32, 5)]
    report, [backup] = verified(old), backups(old)
    assert (report.ok, report.format, report.checked) == (True, "format 6", ENTRIES)
    assert (verified(backup).ok, verified(backup).format) == (True, "format 1")


@pytest.mark.parametrize("old", [2], indirect=True)
def test_format_2_keeps_its_trust_revocations_erasures_and_holds(old):
    before = query(old, LEDGER)
    assert (verified(old).ok, verified(old).format) == (True, "format 2")
    with Mnemo(old) as mnemo:
        [kiln] = mnemo.recall("kiln shed").results
        assert (kiln.title, kiln.trust) == ("Kiln", "corroborated")
        assert mnemo.recall("rumour").count == mnemo.recall("555").count == 0
    assert "Dispute." in run("store", "hold", "--db", old).stdout
    report, [backup] = verified(old), backups(old)
    assert (report.ok, report.format, report.checked) == (True, "format 6", 48)
    assert query(old, LEDGER) == query(backup, LEDGER) == before


@BOTH_FORMATS
def test_a_migrated_store_has_the_tables_of_a_new_one(old, tmp_path):
    Mnemo(old).close()
    Mnemo(tmp_path / "new.db").close()
    shape = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    assert query(old, shape) == query(tmp_path / "new.db", shape)


def test_what_was_stored_before_can_be_explained_and_revoked(old):
    with Mnemo(old) as mnemo:
        plan = next(plan for plan in mnemo.check_plans().plans if plan.release == 2)
        assert mnemo.explain(plan.decision_id).total_basis == 3
        assert mnemo.revoke_source(SOURCES[0], "Wrong.").total_decisions == 3
        assert mnemo.explain(plan.decision_id).standing == "revoked"
    assert verified(old).ok


def test_reading_commands_leave_an_old_store_as_it_is(old, tmp_path):
    before = old.read_bytes()
    assert json.loads(run("verify", "--db", old, "--json").stdout)["format"] == "format 1"
    assert len(run("store", "export", "--db", old).stdout.splitlines()) == ENTRIES
    assert run("store", "backup", tmp_path / "copy.db", "--db", old).returncode == 0
    assert (old.read_bytes(), backups(old)) == (before, [])


def test_an_old_backup_restores_and_a_running_server_says_to_restart(old, tmp_path):
    live = tmp_path / "live" / "mnemo.db"
    with Mnemo(live) as running:
        assert run("store", "restore", old, "--db", live, "--yes").returncode == 0
        with pytest.raises(StoreUnavailable, match="restart Mnemo"):
            running.remember("Keys", "At reception.", SOURCES)
    with Mnemo(live) as restarted:
        assert restarted.stats().entries == ENTRIES - 1


def test_a_failed_migration_leaves_format_1(old, monkeypatch):
    def fail(_log):
        raise OSError("power cut")

    monkeypatch.setattr(migrations, "_index_by_meaning", fail)
    with pytest.raises(OSError, match="power cut"):
        Mnemo(old)
    assert (verified(old).ok, verified(old).format) == (True, "format 1")


@BOTH_FORMATS
def test_several_openers_migrate_once(old):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: Mnemo(old).close(), range(4)))
    assert (verified(old).ok, len(backups(old))) == (True, 1)


@pytest.mark.parametrize(
    "damage",
    ["UPDATE entries SET entry_hash = 'zz' WHERE seq = 5", "DELETE FROM entries WHERE seq = 5"],
)
def test_a_damaged_store_still_opens_and_takes_writes(old, damage):
    [(damaged,)] = query(old, "SELECT subject FROM entries WHERE seq = 5")
    tamper(old, damage)
    with Mnemo(old) as mnemo:
        for number in range(30):
            mnemo.remember(f"Later {number}", "Text.", SOURCES)
        assert mnemo.recall("shelf empty").count == 1
        with pytest.raises(ChainBroken):
            mnemo.get_memory(damaged)
    assert verified(old).broken_at.seq == 5


def test_a_store_that_lost_a_derived_table_migrates_and_reindexes(old):
    tamper(old, "DROP TABLE links")
    assert run("store", "reindex", "--db", old).returncode == 0
    assert verified(old).ok
