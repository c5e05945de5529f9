"""Connections to PostgreSQL, and transactions on them."""

import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from mnemo.errors import StoreUnavailable
from mnemo.store.db.address import ServerUrl, unreadable_url_error
from mnemo.store.db.database import Access, Database, Sql, busy_error
from mnemo.store.db.postgres import errors, snapshot, vacuum
from mnemo.store.db.postgres.queues import TenantQueues
from mnemo.store.db.postgres.session import ADAPTERS, BatchingConnection, Connection

CONNECTIONS = 12
_TOO_MANY_CALLS = "too many calls are in progress; try again."

# The URL may say otherwise. Without these, a host that vanishes hangs a call for minutes.
_DEFAULTS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 25_000,
    "fallback_application_name": "mnemo",
}
# Every statement is written to look rows up by index, as SQLite does. Left a choice, PostgreSQL
# plans while a log is short, and goes on reading the whole of it once it is long.
_SETTINGS = """
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SET TimeZone = 'UTC'; SET jit = off; SET max_parallel_workers_per_gather = 0;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET enable_material = off; SET lock_timeout = {}"""

_LOCK_LOG = """SELECT 1 FROM logs WHERE log = (SELECT log FROM tenants WHERE name = ?) FOR UPDATE"""
_LOCK_NAME = "SELECT pg_advisory_xact_lock(hashtextextended(concat(current_schema(), '/', ?), 0))"


class PostgresDatabase(Database):
    """One schema of one database, which any number of processes may share."""

    def __init__(self, url: ServerUrl, access: Access, busy_timeout: float) -> None:
        self.address = url
        self._busy_timeout = busy_timeout
        mode = "READ ONLY" if access == "read" else ""
        self._begin_writing = f"BEGIN ISOLATION LEVEL READ COMMITTED {mode}"
        self._writers = TenantQueues(1, busy_error().message)
        self._readers = TenantQueues(CONNECTIONS // 2, _TOO_MANY_CALLS)
        self._aside = TenantQueues(2, _TOO_MANY_CALLS)
        options = _checked_options(url)
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            kwargs=options,
            min_size=0,  # or the first call would open a second connection while it waits for one
            max_size=CONNECTIONS,
            configure=partial(_configure, busy_timeout),
            # Giving up early keeps the pauses between attempts short: the next call starts anew.
            reconnect_timeout=1,
            num_workers=1,
            open=True,
        )
        self._close = weakref.finalize(self, self._pool.close)

    @contextmanager
    def read(self, tenant: str | None = None) -> Iterator[Sql]:
        deadline = time.monotonic() + self._busy_timeout
        with (
            self._readers.take(tenant, self._busy_timeout),
            self._session("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", deadline) as sql,
        ):
            yield sql

    @contextmanager
    def write(self, tenant: str | None = None) -> Iterator[Sql]:
        deadline = time.monotonic() + self._busy_timeout
        with (
            self._writers.take(tenant, self._busy_timeout),
            self._session(self._begin_writing, deadline, commit=True) as sql,
        ):
            if tenant is None:
                _lock_every_log(sql)
            elif not sql.execute(_LOCK_LOG, (tenant,)).fetchone():
                # There is no row before the first entry. Whoever held the name may have made it.
                sql.execute(_LOCK_NAME, (tenant,))
                sql.execute(_LOCK_LOG, (tenant,))
            yield sql

    @contextmanager
    def write_aside(self, tenant: str | None = None) -> Iterator[Sql]:
        deadline = time.monotonic() + self._busy_timeout
        with (
            self._aside.take(tenant, self._busy_timeout),
            self._session(self._begin_writing, deadline, commit=True) as sql,
        ):
            yield sql

    def copy_to(self, destination: Path) -> None:
        with self.read() as sql:
            snapshot.write_file(sql, destination)

    def rewrite(self) -> bool:
        deadline = time.monotonic() + self._busy_timeout
        with self._session("SELECT", deadline) as outside_any_transaction:
            return vacuum.rewrite_tables(outside_any_transaction, deadline)

    def close(self) -> None:
        self._close()

    @contextmanager
    def _session(
        self, begin: str, deadline: float, *, commit: bool = False
    ) -> Iterator[BatchingConnection]:
        connection, committing = self._begin_transaction(begin, deadline), False
        try:
            yield (session := BatchingConnection(connection))
            committing = commit
            # Also after a read, since a rollback makes psycopg forget its prepared statements.
            if connection.info.transaction_status != TransactionStatus.IDLE:
                session.execute("SELECT 1" if _has_failed(connection) else "COMMIT")
        except psycopg.Error as error:
            if connection.broken:
                lost = errors.unknown_outcome_error if committing else errors.unreachable_error
                raise lost() from error
            if error.sqlstate is None:
                raise
            raise errors.translated_error(error.sqlstate) from error
        finally:
            self._release(connection)

    def _begin_transaction(self, begin: str, deadline: float) -> Connection:
        """Take a connection from the pool and begin a transaction on it.

        Skips connections that died while idle, as after a server restart.
        """
        while True:
            try:
                connection = self._pool.getconn(max(deadline - time.monotonic(), 1))
            except PoolClosed:
                raise StoreUnavailable("the store has been closed; open it again.") from None
            except PoolTimeout:
                raise errors.unreachable_error() from None
            try:
                connection.execute(begin.encode(), prepare=False)
            except BaseException as error:
                connection.close()
                self._pool.putconn(connection)
                if not isinstance(error, psycopg.Error):
                    raise
                if time.monotonic() > deadline:
                    raise errors.unreachable_error() from error
            else:
                return connection

    def _release(self, connection: Connection) -> None:
        status = connection.info.transaction_status
        with suppress(psycopg.Error):
            if status != TransactionStatus.IDLE:
                connection.rollback()
        self._pool.putconn(connection)


def _has_failed(connection: Connection) -> bool:
    """Whether the transaction has been aborted.

    A COMMIT would then roll back silently, whereas any other statement reports the error.
    """
    return connection.info.transaction_status == TransactionStatus.INERROR


def _lock_every_log(sql: Sql) -> None:
    sql.execute(_LOCK_NAME, ("",))  # an empty database has nothing else to lock
    if sql.execute("SELECT to_regclass('logs')").fetchone()[0]:
        sql.execute("LOCK TABLE logs IN EXCLUSIVE MODE")


def _configure(busy_timeout: float, connection: Connection) -> None:
    connection.prepared_max = 256
    connection.execute(_SETTINGS.format(max(1, round(busy_timeout * 1000))).encode())


def _checked_options(url: ServerUrl) -> dict[str, Any]:
    """Build the connection options, and test them by connecting once.

    The pool would only time out, without saying why.
    """
    try:
        given = conninfo_to_dict(url.with_password)
    except (psycopg.Error, UnicodeError):
        raise unreadable_url_error() from None  # libpq's message would quote the password
    options: dict[str, Any] = _DEFAULTS | given
    options |= {"client_encoding": "UTF8", "autocommit": True, "context": ADAPTERS}
    options |= {"prepare_threshold": 1}
    try:
        with psycopg.connect(**options) as connection:
            encoding = connection.info.parameter_status("server_encoding")
            if _shares_its_session(connection, options):
                raise errors.shared_session_error()
    except psycopg.Error as error:
        cause = " ".join(str(error).partition("\n")[0].rpartition("failed:")[2].split())
        raise StoreUnavailable(f"cannot connect to {url}: {cause.rstrip('.')}.") from None
    if encoding != "UTF8":
        raise StoreUnavailable(
            f"the database's encoding is {encoding}, which would not keep text as it was hashed; "
            "make one with `createdb --encoding UTF8 --template template0`."
        )
    return options


def _shares_its_session(connection: Connection, options: dict[str, Any]) -> bool:
    """Whether a pooler lends this connection's session to others between its transactions.

    They would get Mnemo's settings and prepared statements, so this asks without leaving either.
    """

    def backend_of(client: Connection) -> object:
        return client.execute("SELECT pg_backend_pid()", prepare=False).fetchall()[0][0]

    own = backend_of(connection)
    if own == connection.info.backend_pid:
        return False  # a pooler greets its clients with a number of its own
    with psycopg.connect(**options) as other, other.transaction():
        return backend_of(other) == own or backend_of(connection) != own
