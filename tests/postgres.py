"""Stores on a PostgreSQL server that the tests start, and a SQL shell's access to them."""

from contextlib import contextmanager
from itertools import count

import pytest

_schemas = count()


@pytest.fixture(scope="session")
def postgres():
    launcher = pytest.importorskip("bench.postgres", reason="psycopg is not installed")
    try:
        launcher.find_programs()
    except launcher.CannotRun as error:
        pytest.skip(str(error))
    with launcher.temporary() as server, shell(server.url()) as server.admin:
        yield server


@pytest.fixture
def new_postgres_db(postgres, tmp_path, monkeypatch):
    """Makes the URL of an empty schema, which costs far less than a database."""
    monkeypatch.setenv("MNEMO_KEY", str(tmp_path / "mnemo.db.key"))

    def new():
        name = f"test_{next(_schemas)}"
        postgres.admin.execute(f"CREATE SCHEMA {name}")
        return f"{postgres.url()}?options=-csearch_path%3D{name}"

    return new


@pytest.fixture
def postgres_db(new_postgres_db):
    return new_postgres_db()


@contextmanager
def shell(url):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        yield connection
