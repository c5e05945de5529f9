"""How an SQLite file is checkpointed, synced and named."""

import fcntl
import os
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path, PureWindowsPath

import pytest

from mnemo.store.db.sqlite import SqliteDatabase, file_uri
from mnemo.store.files.backup_files import write_backup
from mnemo.store.files.write_once import write_once

MIB = 1 << 20


@pytest.fixture
def database(tmp_path):
    with closing(SqliteDatabase(tmp_path / "pages.db", "create")) as opened:
        opened.use_wal()
        yield opened


def grow(database, mebibytes):
    for _ in range(mebibytes):
        with database.write() as sql:
            sql.execute("CREATE TABLE IF NOT EXISTS pages (data)")
            sql.execute("INSERT INTO pages VALUES (zeroblob(?))", [MIB])


def before_each_checkpoint(monkeypatch, action):
    class Watched(sqlite3.Connection):
        def execute(self, statement, *values):
            if "wal_checkpoint" in statement:
                action()
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Watched))


def test_nobody_can_restart_the_log_during_a_checkpoint(database, monkeypatch):
    checkpoints = []

    def try_to_write():
        with closing(sqlite3.connect(database.path, timeout=0)) as rival:
            try:
                rival.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                checkpoints.append(error.sqlite_errorname)

    before_each_checkpoint(monkeypatch, try_to_write)
    grow(database, 13)
    assert checkpoints == ["SQLITE_BUSY"] * 3
    assert database.path.stat().st_size > 12 * MIB
    assert Path(f"{database.path}-wal").stat().st_size <= 4 * MIB


def test_a_failed_checkpoint_fails_no_write_and_sqlite_makes_none_itself(database, monkeypatch):
    def fail():
        raise sqlite3.OperationalError("disk I/O error")

    before_each_checkpoint(monkeypatch, fail)
    grow(database, 6)
    assert database.path.stat().st_size < MIB
    with database.read() as sql:
        assert sql.execute("SELECT count(*) FROM pages").fetchone() == (6,)


def test_on_a_mac_the_drive_is_flushed(database, tmp_path, monkeypatch):
    with database.write() as sql:
        assert sql.execute("PRAGMA fullfsync").fetchone() == (1,)
    flushed = set()
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda file, how: flushed.add((os.fstat(file).st_ino, how)))
    write_once(tmp_path / "key", b"secret")
    write_backup(database, tmp_path / "copy.db")
    for name in ("key", "copy.db", "copy.db.sha256", "."):
        assert ((tmp_path / name).stat().st_ino, 51) in flushed, name


def test_a_disk_that_refuses_a_full_flush_gets_a_plain_one(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", -1, raising=False)
    monkeypatch.setattr(os, "fsync", synced.append)
    assert write_once(tmp_path / "key", b"secret")
    assert len(synced) == 2


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\Users\Zoé\a #1?.db", "file:///C:/Users/Zo%C3%A9/a%20%231%3F.db"),
        (r"\\nas\share\mnemo.db", "file:////nas/share/mnemo.db"),
    ],
)
def test_a_windows_path_names_no_host(path, uri):
    assert file_uri(PureWindowsPath(path)) == uri


def test_sqlite_takes_the_uri_of_a_path_with_two_slashes(database):
    grow(database, 1)
    uri = file_uri(Path(f"/{database.path}"))
    with closing(sqlite3.connect(f"{uri}?mode=ro", uri=True)) as sql:
        assert sql.execute("SELECT count(*) FROM pages").fetchone() == (1,)
