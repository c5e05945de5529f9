"""Stores on a PostgreSQL server that the tests start, and a SQL shell's access to them."""

from contextlib import ExitStack, contextmanager
from itertools import count

import pytest

from mnemo.admin.opening import open_store
from mnemo.store.schema import FORMAT

_SHAPE = """SELECT array_agg((oid, relnatts)::text ORDER BY oid),
                   array_agg(relname::text) FILTER (WHERE relkind = 'r')
            FROM pg_class WHERE relnamespace = %s::regnamespace"""
_numbers = count()


class Schemas:
    """A schema costs far less than a database, and emptying a store far less than making one."""

    def __init__(self, server, admin):
        self._server, self._admin = server, admin
        self._spare = None

    @contextmanager
    def empty(self):
        name = self._create()
        yield self._url(name)
        self._drop(name)

    @contextmanager
    def with_tables(self):
        if self._spare is None:
            open_store(self._url(name := self._create())).close()
            self._spare = name, self._shape(name)
        (name, shape), self._spare = self._spare, None
        yield self._url(name)
        if self._shape(name) != shape:
            self._drop(name)
            return
        deletes = "".join(f"DELETE FROM {name}.{table};" for table in shape[1])
        self._admin.execute(
            f"""SET LOCAL session_replication_role = replica; {deletes}
                INSERT INTO {name}.mnemo_format VALUES ({FORMAT});
                SELECT setval('{name}.logs_number_seq', 1, false)"""
        )
        self._spare = name, shape

    def _create(self):
        self._admin.execute(f"CREATE SCHEMA {(name := f'test_{next(_numbers)}')}")
        return name

    def _drop(self, name):
        self._admin.execute(f"DROP SCHEMA {name} CASCADE")

    def _shape(self, name):
        return self._admin.execute(_SHAPE, [name]).fetchone()

    def _url(self, name):
        return f"{self._server.url()}?options=-csearch_path%3D{name}"


@pytest.fixture(scope="session")
def postgres():
    launcher = pytest.importorskip("bench.postgres", reason="psycopg is not installed")
    try:
        launcher.find_programs()
    except launcher.CannotRun as error:
        pytest.skip(str(error))
    with launcher.temporary() as server, shell(server.url()) as admin:
        admin.execute("SET lock_timeout = '30s'")
        server.schemas = Schemas(server, admin)
        yield server


@pytest.fixture
def new_postgres_db(postgres, tmp_path, monkeypatch):
    """Makes the URL of an empty schema, or of an empty store."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))  # for its key, and its backups
    with ExitStack() as used:

        def new(tables=False):
            schemas = postgres.schemas
            return used.enter_context(schemas.with_tables() if tables else schemas.empty())

        yield new


@pytest.fixture
def postgres_db(new_postgres_db):
    return new_postgres_db()


@contextmanager
def shell(url):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        yield connection
