import os
import threading
from hashlib import sha256
from pathlib import Path

import pytest

from mnemo import ChainBroken, InvalidInput, Mnemo, StoreUnavailable
from mnemo.admin.backups.backups import back_up, restore
from tests.support import SOURCES, headers, holding_the_write_lock, ready_plan, tamper, verified


@pytest.fixture
def backup(mnemo, db, tmp_path):
    mnemo.remember("Keys", "At reception.", SOURCES)
    return back_up(db, tmp_path / "safe" / "copy.db").path


def test_a_backup_is_one_file_and_its_checksum(backup):
    assert sorted(file.name for file in backup.parent.iterdir()) == ["copy.db", "copy.db.sha256"]
    digest = sha256(backup.read_bytes()).hexdigest()
    assert Path(f"{backup}.sha256").read_text() == f"{digest}  copy.db\n"


def test_backups_are_whole_while_others_write(mnemo, db, tmp_path):
    stop = threading.Event()

    def keep_writing():
        while not stop.is_set():
            mnemo.remember("Note", "Text.", SOURCES)

    writer = threading.Thread(target=keep_writing)
    writer.start()
    try:
        taken = [(mnemo.stats().entries, back_up(db, tmp_path).report) for _ in range(5)]
    finally:
        stop.set()
        writer.join()
    assert all(report.ok and report.checked >= acknowledged for acknowledged, report in taken)


def test_a_backup_does_not_wait_for_the_write_lock(backup, db):
    with holding_the_write_lock(db):
        assert back_up(db, None).report.checked == 1


def test_a_backup_overwrites_nothing(backup, db):
    for taken in filter(os.path.exists, (backup, db)):
        with pytest.raises(InvalidInput, match="already exists"):
            back_up(db, taken)


def test_a_restored_store_has_the_same_ledger_and_takes_writes(backup, db, new_db):
    restored = new_db("restored")
    assert restore(backup, restored).checksum_found
    assert headers(restored) == headers(db)
    with Mnemo(restored) as mnemo:
        mnemo.remember("Lunch", "At noon.", SOURCES)
    assert verified(restored).checked == 2


@pytest.mark.sqlite_only
def test_replacing_a_live_store_needs_consent_and_keeps_a_copy(backup, mnemo, db):
    _, plan_id = ready_plan(mnemo)
    with pytest.raises(InvalidInput, match="--yes"):
        restore(backup, db)
    previous = restore(backup, db, replace=True).previous_store
    assert (verified(previous).checked, mnemo.stats().entries) == (2, 1)
    with pytest.raises(ChainBroken, match="prepare the plan again"):
        mnemo.export_workshop(plan_id)
    mnemo.remember("Lunch", "At noon.", SOURCES)
    assert verified(db).ok


def test_an_unreadable_store_is_set_aside(backup, tmp_path):
    ruined = tmp_path / "ruined.db"
    ruined.write_bytes(b"ruin" * 2000)
    assert restore(backup, ruined, replace=True).previous_store.read_bytes() == b"ruin" * 2000
    assert verified(ruined).ok


def test_a_changed_backup_is_refused_with_or_without_its_checksum(backup, tmp_path):
    restored = tmp_path / "restored.db"
    tamper(backup, "UPDATE bodies SET body = replace(body, 'reception', 'home')")
    with pytest.raises(ChainBroken, match=r"does not match copy\.db\.sha256"):
        restore(backup, restored)
    Path(f"{backup}.sha256").unlink()
    with pytest.raises(ChainBroken, match="entry 1"):
        restore(backup, restored)
    assert not restored.exists()


def test_one_tenant_can_be_saved_and_restored_alone(backup, db, tmp_path):
    with Mnemo(db, tenant="school") as school:
        school.remember("Bell", "Rings at eight.", SOURCES)
    alone = back_up(db, tmp_path / "school.db", "school").path
    assert b"reception" not in alone.read_bytes()
    restore(alone, backup, "school")
    with Mnemo(backup, tenant="school") as school:
        assert school.recall("bell").count == 1
    assert verified(backup).checked == 2


@pytest.mark.sqlite_only
def test_no_acknowledged_write_falls_between_the_saved_copy_and_the_restore(backup, mnemo, db):
    acknowledged, stop = [], threading.Event()

    def keep_writing():
        while not stop.is_set():
            acknowledged.append(mnemo.remember("Note", "Text.", SOURCES).memory_id)
            stop.wait(0.001)

    writer = threading.Thread(target=keep_writing)
    writer.start()
    try:
        saved = [restore(backup, db, replace=True).previous_store for _ in range(5)]
    finally:
        stop.set()
        writer.join()
    kept = {header["subject"] for file in (db, *saved) for header in headers(file)}
    assert acknowledged
    assert set(acknowledged) <= kept


@pytest.mark.sqlite_only
def test_a_process_never_writes_into_a_file_that_was_set_aside(backup, mnemo, db):
    db.rename(db.with_name("elsewhere.db"))
    with pytest.raises(StoreUnavailable, match="moved or replaced"):
        mnemo.remember("Lunch", "At noon.", SOURCES)


@pytest.mark.parametrize("drift", ["DELETE FROM sources", "DROP TABLE search_config"])
@pytest.mark.sqlite_only
def test_a_whole_ledger_is_restored_whatever_the_state_of_its_index(db, drift):
    with Mnemo(db) as mnemo:
        mnemo.remember("Keys", "At reception.", SOURCES)
    tamper(db, drift)
    taken = back_up(db, None)
    assert (taken.report.ok, taken.report.chain_ok) == (False, True)
    restore(taken.path, db, replace=True)
    assert (verified(db).ok, verified(db).checked) == (True, 1)


def test_a_tenant_that_is_ahead_of_its_backup_is_not_said_to_be_restored(backup, mnemo, db):
    mnemo.remember("Lunch", "At noon.", SOURCES)
    with pytest.raises(InvalidInput, match="later entries too"):
        restore(backup, db, "default")
