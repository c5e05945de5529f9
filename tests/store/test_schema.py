import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mnemo import Mnemo, NotFound, StoreUnavailable
from mnemo.store.derived.rows import COLUMNS
from tests.support import SOURCES, query, tamper, verified


def assert_append_only(mnemo, db, statement):
    mnemo.remember("Keys", "At reception.", SOURCES)
    with pytest.raises(Exception, match="the ledger is append-only"):
        query(db, statement)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET header = '{}'",
        "DELETE FROM entries",
        "UPDATE bodies SET body = '{}'",
        "DELETE FROM bodies",
    ],
)
def test_triggers_keep_the_ledger_append_only(mnemo, db, statement):
    assert_append_only(mnemo, db, statement)


@pytest.mark.postgres_only
@pytest.mark.parametrize("table", ["entries", "bodies"])
def test_the_ledger_cannot_be_truncated(mnemo, db, table):
    assert_append_only(mnemo, db, f"TRUNCATE {table}")


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "statement",
    [
        "INSERT OR REPLACE INTO entries SELECT log, seq, 'x', 1, 'x', '{}' FROM entries",
        "INSERT OR REPLACE INTO entries SELECT log, 9, subject, version, 'x', '{}' FROM entries",
        "INSERT OR REPLACE INTO bodies SELECT log, seq, salt, '{}' FROM bodies",
    ],
)
def test_the_ledger_cannot_be_replaced_row_by_row(mnemo, db, statement):
    assert_append_only(mnemo, db, statement)


def test_tables_carry_their_log(mnemo, db):
    for table in ("logs", "entries", "bodies", "idempotency_keys", *COLUMNS):
        assert query(db, f"SELECT count(log) FROM {table}") == [(0,)]


def test_tenants_share_a_store_and_nothing_else(mnemo, db):
    ours = mnemo.remember("Keys", "At reception.", SOURCES, idempotency_key="k")
    with Mnemo(db, tenant="école") as other:
        assert other.recall("keys").count == other.list_memories().total_memories == 0
        with pytest.raises(NotFound):
            other.get_memory(ours.memory_id)
        theirs = other.remember("Keys", "Under the mat.", SOURCES, idempotency_key="k")
        assert [hit.memory_id for hit in other.recall("keys").results] == [theirs.memory_id]
    assert [hit.memory_id for hit in mnemo.recall("keys").results] == [ours.memory_id]
    assert (verified(db).ok, verified(db).checked) == (True, 2)


def test_a_newer_format_is_refused_on_opening_and_on_writing(mnemo, db):
    tamper(db, "UPDATE mnemo_format SET version = 99")
    with pytest.raises(StoreUnavailable, match=r"format 99 .* newer Mnemo"):
        Mnemo(db)
    with pytest.raises(StoreUnavailable, match="format 99"):
        mnemo.remember("Keys", "At reception.", SOURCES)


@pytest.mark.sqlite_only
def test_opening_and_reading_a_current_store_writes_nothing(db):
    with Mnemo(db) as mnemo:
        mnemo.remember("Keys", "At reception.", SOURCES)
    before = db.read_bytes()
    with Mnemo(db) as mnemo:
        assert mnemo.recall("keys").count == 1
        assert db.with_name("mnemo.db-wal").stat().st_size == 0
    assert db.read_bytes() == before


@pytest.mark.parametrize("tables", ["photos (path)", "memories (a); CREATE TABLE versions (b)"])
@pytest.mark.sqlite_only
def test_another_programs_database_is_left_alone(db, tables):
    with closing(sqlite3.connect(db)) as sql:
        sql.executescript(f"CREATE TABLE {tables}")
    before = db.read_bytes()
    with pytest.raises(StoreUnavailable, match="not a Mnemo store"):
        Mnemo(db)
    assert db.read_bytes() == before


@pytest.mark.sqlite_only
def test_a_file_that_is_no_database_is_left_alone(db):
    db.write_text("Dear diary, " * 100)
    with pytest.raises(StoreUnavailable, match="not an SQLite database"):
        Mnemo(db)
    assert db.read_text() == "Dear diary, " * 100


def test_a_new_store_is_private_and_may_have_any_name(tmp_path):
    path = tmp_path / "été 2027" / "what?#%20.db"
    with Mnemo(path) as mnemo:
        mnemo.remember("Keys", "At reception.", SOURCES)
        assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}
    assert verified(path).checked == 1
    assert query(path, "PRAGMA journal_mode") == [("wal",)]


def test_several_openers_may_create_one_store_at_once(db):
    def open_and_write(number):
        with Mnemo(db) as mnemo:
            mnemo.remember(f"Note {number}", "Text.", SOURCES)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(open_and_write, range(8)))
    assert (verified(db).ok, verified(db).checked) == (True, 8)
