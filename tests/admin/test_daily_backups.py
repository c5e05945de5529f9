"""A store's daily backups, and what it says when only they are left."""

import os
from datetime import timedelta
from pathlib import Path

import pytest

from mnemo import ChainBroken, InvalidInput, Mnemo, StoreUnavailable, clock
from mnemo.admin.backups.backups import back_up, restore
from mnemo.admin.backups.daily import take_if_due
from mnemo.store.files import keys
from mnemo.store.files.own_files import daily_backups
from tests.support import SOURCES, holding_the_write_lock, query, run, serving, tamper, verified

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def next_day(monkeypatch):
    moments = [clock.now().replace(hour=12)]
    monkeypatch.setattr(clock, "now", lambda: moments[-1])
    return lambda: moments.append(moments[-1] + timedelta(days=1))


def write(db):
    with Mnemo(db) as mnemo:
        mnemo.remember("Keys", "At reception.", SOURCES)


def sizes(db):
    return [verified(copy).checked for copy in daily_backups(db)]


def test_one_a_day_and_the_last_five(db, next_day):
    for _ in range(8):
        write(db)
        write(db)
        next_day()
    assert sizes(db) == [7, 9, 11, 13, 15]
    assert len(list(daily_backups(db)[0].parent.iterdir())) == 10
    assert restore(daily_backups(db)[-1], db.with_name("other.db")).checksum_found


def test_days_without_a_write_push_none_out(db, next_day):
    write(db)
    for _ in range(3):
        next_day()
        Mnemo(db).close()
    assert sizes(db) == [1]


def test_a_server_takes_one(db):
    write(db)
    with serving("--db", db):
        pass
    assert sizes(db) == [1]


def test_it_does_not_wait_for_a_writer(db):
    write(db)
    with holding_the_write_lock(db):
        assert take_if_due(db, 5)


def test_a_damaged_store_pushes_none_out(db, next_day):
    write(db)
    take_if_due(db, 1)
    write(db)
    next_day()
    [(page,)] = query(db, "SELECT rootpage FROM sqlite_master WHERE name = 'heads'")
    with db.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"ruin" * 100)
    with pytest.raises(ChainBroken):
        take_if_due(db, 1)
    assert sizes(db) == [1]


def test_the_operator_says_how_many(db, next_day, monkeypatch):
    monkeypatch.setenv("MNEMO_DAILY_BACKUPS", "0")
    write(db)
    next_day()
    write(db)
    assert sizes(db) == []
    monkeypatch.setenv("MNEMO_DAILY_BACKUPS", "some")
    with pytest.raises(InvalidInput, match="MNEMO_DAILY_BACKUPS"):
        Mnemo(db)


def _revoke(db):
    with Mnemo(db) as mnemo:
        mnemo.revoke_source("rumour", "Untrue")


def _drop_the_tables(db):
    db.unlink()
    tamper(db, "CREATE TABLE gone (x); DROP TABLE gone;")


@pytest.mark.parametrize("loss", [Path.unlink, lambda db: db.write_bytes(b""), _drop_the_tables])
@pytest.mark.parametrize(
    "leave", [keys.signer_for, lambda db: back_up(db, None), lambda db: take_if_due(db, 5), _revoke]
)
def test_a_lost_store_is_not_served_as_new(loss, leave, db):
    write(db)
    leave(db)
    loss(db)
    before = {path: path.stat().st_size for path in db.parent.iterdir()}
    with pytest.raises(StoreUnavailable, match="there was a store here"):
        Mnemo(db)
    assert {path: path.stat().st_size for path in db.parent.iterdir()} == before
    write(db.with_name("another.db"))


def test_the_refusal_names_the_backup_to_restore(db):
    write(db)
    daily = take_if_due(db, 5)
    db.write_bytes(b"")
    refused = run("serve", "--port", 0, "--db", db)
    assert (refused.returncode, f"mnemo store restore {daily} " in refused.stderr) == (2, True)
    assert run("store", "restore", daily, "--db", db).returncode == 0
    assert verified(db).checked == 1


def test_a_backup_of_any_name_counts_beside_an_emptied_file(db):
    write(db)
    back_up(db, db.with_name("monday.db"))
    write(db.with_name("another.db"))
    db.write_bytes(b"")
    with pytest.raises(StoreUnavailable, match=r"restore \S+monday\.db"):
        Mnemo(db)


@pytest.mark.parametrize("seconds", [-60, 60])
def test_it_names_the_newest_backup_whatever_it_is_called(db, seconds):
    write(db)
    daily, own = take_if_due(db, 5), back_up(db, db.with_name("mine.db")).path
    os.utime(own, (0, daily.stat().st_mtime + seconds))
    db.write_bytes(b"")
    with pytest.raises(StoreUnavailable) as refused:
        Mnemo(db)
    assert f"restore {own if seconds > 0 else daily} " in refused.value.message
