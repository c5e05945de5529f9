"""What only a database server can do, or get wrong."""

import traceback
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing

import pytest

from mnemo import Busy, Mnemo, MnemoError, StoreUnavailable
from mnemo.admin.opening import open_store
from mnemo.store.db.address import address_of
from mnemo.store.derived import graph
from mnemo.store.files.keys import public_key_of, signer_for
from mnemo.store.tenant import Tenant
from tests.postgres import shell
from tests.support import SOURCES, query, tamper, verified

pytestmark = pytest.mark.postgres_only

HANG_UP = """SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
             WHERE application_name = 'mnemo'"""


@pytest.fixture
def database(mnemo, db):
    mnemo.remember("Keys", "At reception.", SOURCES)
    with closing(open_store(db, busy_timeout=0.2)) as opened:
        yield opened


def take_the_lock(database, tenant="default"):
    with Tenant(database, tenant).write("local") as log:
        return log.tip.size


@pytest.mark.parametrize("held", ["default", "never written"])
def test_a_tenant_waits_for_its_own_lock_and_no_other(database, db, held):
    with closing(open_store(db)) as other_process, Tenant(other_process, held).write("local"):
        with pytest.raises(Busy, match="nothing was changed"):
            take_the_lock(database, held)
        assert take_the_lock(database, "school") == 0


def test_locking_the_whole_store_stops_even_a_first_write(database, db):
    with closing(open_store(db)) as other_process, other_process.write(), pytest.raises(Busy):
        take_the_lock(database, "school")


def test_a_busy_tenant_leaves_connections_for_the_others(mnemo, db):
    mnemo.remember("Keys", "At reception.", SOURCES)
    with closing(open_store(db)) as database, ThreadPoolExecutor(30) as threads, shell(db) as sql:
        busy = Tenant(database)

        def read():
            with busy.read() as log:
                return log.entry(1).header.seq

        with sql.transaction():
            sql.execute("SELECT FROM logs FOR UPDATE; LOCK TABLE bodies")
            stuck = [threads.submit(read) for _ in range(15)]
            stuck += [threads.submit(take_the_lock, database) for _ in range(15)]
            assert not wait(stuck, timeout=0.3).done
            assert take_the_lock(database, "school") == 0
        assert {call.result() for call in stuck} == {1}


def test_an_exhausted_pool_is_busy_and_recovers(database):
    from mnemo.store.db.postgres.database import CONNECTIONS

    with ExitStack() as reads:
        for number in range(CONNECTIONS):
            reads.enter_context(database.read(f"tenant {number}"))
        with pytest.raises(Busy):
            take_the_lock(database)
    assert take_the_lock(database) == 1


def test_connections_lost_while_idle_go_unnoticed(mnemo, db):
    assert query(db, HANG_UP)
    assert mnemo.remember("Keys", "At reception.", SOURCES).version == 1


def test_a_connection_lost_in_a_read_is_busy(database, db):
    with pytest.raises(Busy, match="try again"), Tenant(database).read() as log:  # noqa: PT012
        query(db, HANG_UP)
        log.entry(1)
    assert take_the_lock(database) == 1


def test_a_connection_lost_in_the_commit_does_not_claim_that_nothing_changed(database, db):
    with pytest.raises(Busy, match="may have been kept") as lost, database.write("default"):
        query(db, HANG_UP)
    assert lost.value.details == {"outcome": "unknown"}


def test_a_change_that_fails_on_its_way_with_the_commit_is_an_error(database, db):
    with pytest.raises(MnemoError), database.write("default") as sql:  # noqa: PT012
        sql.execute("INSERT INTO settings VALUES ('default', 'colour', 'red')")
        sql.execute("DELETE FROM entries")
    assert (query(db, "SELECT * FROM settings"), take_the_lock(database)) == ([], 1)


def test_the_servers_lax_defaults_are_overridden(mnemo, db):
    lax = f"{db}%20-csynchronous_commit%3Doff%20-cdefault_transaction_isolation%3Dserializable"
    with closing(open_store(f"{lax}&client_encoding=LATIN1")) as database, database.write() as sql:
        names = "synchronous_commit", "transaction_isolation", "client_encoding"
        found = [sql.execute(f"SHOW {name}").fetchone()[0] for name in names]
    assert found == ["on", "read committed", "UTF8"]


def test_a_database_in_another_encoding_is_refused(postgres, db):
    query(db, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(StoreUnavailable, match="LATIN1"):
        Mnemo(postgres.url("latin"))


def test_all_text_sorts_by_bytes_whatever_the_language_of_the_database(mnemo, db):
    collations = """SELECT DISTINCT collation_name FROM information_schema.columns
                    WHERE table_schema = current_schema() AND data_type = 'text'"""
    assert query(db, collations) == [("C",)]


@pytest.mark.parametrize(
    ("password", "option", "cause"),
    [
        ("sesame", "", "password authentication failed"),
        ("sesame%zz", "", "%25"),
        ("sesame", "?no_such_option=1", "libpq's options"),
    ],
)
def test_a_refusal_names_its_cause_and_not_the_password(postgres, db, password, option, cause):
    url = f"postgresql://mnemo:{password}@127.0.0.1:{postgres.port}/postgres{option}"
    with pytest.raises(MnemoError, match=cause) as refused:
        Mnemo(url)
    assert "sesame" not in "".join(traceback.format_exception(refused.value))


def test_a_read_only_connection_opens_reads_and_verifies(database, db):
    with (
        closing(open_store(db, "read")) as reader,
        pytest.raises(StoreUnavailable, match="read-only"),
    ):
        take_the_lock(reader)
    before = query(db, "SELECT xmin::text, xmax::text FROM logs")
    with Mnemo(db) as reopened:
        assert reopened.recall("keys").count == verified(db).checked == 1
    assert query(db, "SELECT xmin::text, xmax::text FROM logs") == before


def test_only_a_writer_makes_a_store_and_only_in_an_empty_schema(db):
    with pytest.raises(StoreUnavailable, match="holds no store"):
        open_store(db, "write")
    with pytest.raises(StoreUnavailable, match="no schema"):
        Mnemo(f"{db}_missing")
    tamper(db, "CREATE TABLE memories (a text); CREATE TABLE versions (b text)")
    with pytest.raises(StoreUnavailable, match="not a Mnemo store"):
        Mnemo(db)


def test_servers_sign_with_one_key_or_not_at_all(mnemo, db, tmp_path, monkeypatch):
    store = address_of(db)
    first = signer_for(store)
    assert public_key_of(store) == first.public_key
    monkeypatch.setenv("MNEMO_KEY", str(key := tmp_path / "second server.key"))
    with pytest.raises(StoreUnavailable, match="is missing"):
        signer_for(store)
    other = signer_for(tmp_path / "other.db")
    with pytest.raises(StoreUnavailable, match="not the key that this store has signed with"):
        signer_for(store)
    query(db, "DELETE FROM signing_key")
    assert signer_for(store) == other
    key.write_bytes((tmp_path / "mnemo" / "postgresql.key").read_bytes())
    query(db, "DELETE FROM signing_key")
    assert signer_for(store) == first


def test_statistics_hold_no_sample_of_users_text(mnemo, db):
    for _ in range(3):
        mnemo.remember("Zebra", "The zebra is out.", ["zebra:keeper"], tags=["zebra"])
    for (table,) in query(db, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema"):
        query(db, f"ANALYZE {table}")
    samples = str(query(db, "SELECT s::text FROM pg_stats s WHERE schemaname = current_schema"))
    assert ("mem_" in samples, "zebra" in samples.lower()) == (True, False)


ROWS_READ = """SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
               WHERE relnamespace = current_schema()::regnamespace"""


@pytest.mark.new_tables
def test_lookups_that_were_planned_on_a_short_log_do_not_read_a_long_one(mnemo, database):
    def rows_read():
        with Tenant(database).write("local") as log:
            subject = log.entry(1).header.subject
            for _ in range(10):  # PostgreSQL keeps a plan from the sixth use on
                [(before,)] = log.sql.execute(ROWS_READ)
                assert log.latest(subject) == log.version(subject, 1)
                assert graph.versions_and_decisions(log, [1]) == ([1], [])
                assert graph.directly_on(log, [1]) == []
            [(after,)] = log.sql.execute(ROWS_READ)
        return after - before

    when_short = rows_read()
    for number in range(50):
        mnemo.remember(f"Note {number}", "Something else.", SOURCES)
    assert 0 < rows_read() <= when_short
