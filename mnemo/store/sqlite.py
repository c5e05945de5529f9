"""Connections and transactions. SQLite's errors become Mnemo's here and nowhere else."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from mnemo.errors import Busy, ChainBroken, LimitExceeded, MnemoError, StoreUnavailable
from mnemo.store import database
from mnemo.store.database import BUSY_TIMEOUT_SECONDS, Access, held_by_another_writer

Sql = sqlite3.Connection

_IDLE_READERS = 4
_PAGE_BYTES = 4096


class SqliteDatabase(database.Database):
    """One SQLite file, which several threads and several processes may share.

    Writers take turns on one connection. Readers have their own, so they never wait for a writer.
    """

    def __init__(
        self, path: Path | None, access: Access, busy_timeout: float = BUSY_TIMEOUT_SECONDS
    ) -> None:
        self.address = self.path = path and path.absolute()
        self._read_only = access == "read"
        self._busy_timeout = busy_timeout
        self._turn = threading.Lock()
        self._pool = threading.Lock()
        self._writer: Sql | None = None
        self._readers: list[Sql] = []
        self._closed = False
        self._uses_wal = path is None
        if path is not None:
            _require_file(path, create=access == "create")
            self._file = _identity(path)

    @classmethod
    def in_memory(cls, max_bytes: int) -> "SqliteDatabase":
        """A database that leaves nothing behind, and refuses to grow past `max_bytes`."""
        temporary = cls(None, "create")
        with temporary._writing_connection() as sql:
            sql.execute(f"PRAGMA max_page_count = {max_bytes // _PAGE_BYTES}")
        return temporary

    @contextmanager
    def read(self, tenant: str | None = None) -> Iterator[Sql]:
        with self._reading_connection() as sql, _transaction(sql, "BEGIN"):
            yield sql

    @contextmanager
    def write(self, tenant: str | None = None) -> Iterator[Sql]:
        """All tenants share the file's one lock."""
        if tenant is not None:
            self.use_wal()
        with self._writing_connection() as sql, _transaction(sql, "BEGIN IMMEDIATE"):
            yield sql

    def write_aside(self, tenant: str | None = None) -> AbstractContextManager[Sql]:
        return self.write()

    def use_wal(self) -> None:
        """Switch the file to write-ahead logging, which a backup or an old file may lack."""
        deadline = time.monotonic() + self._busy_timeout
        while not self._uses_wal:
            try:
                with self._writing_connection() as sql:
                    sql.execute("PRAGMA journal_mode = WAL")
                self._uses_wal = True
            except Busy:
                # SQLite does not always wait for this lock as it does for the others.
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def copy_to(self, destination: Path) -> None:
        with self._reading_connection() as sql, closing(sqlite3.connect(destination)) as copy:
            _copy(sql, copy)
            copy.execute("PRAGMA journal_mode = DELETE")

    def replace_with(self, source: "SqliteDatabase", once_locked: Callable[[], object]) -> None:
        """Overwrite every page under the write lock, so other processes see one clean change.

        `once_locked` runs when no one else can write any more, and the old pages can still be read.
        What it writes to `source` is part of the copy.
        """
        with source._reading_connection() as pages, self._writing_connection() as sql:
            _copy(pages, sql, once_locked)

    def rewrite(self) -> bool:
        """Leave only live rows in the file, and nothing in its write-ahead log.

        False if another connection still needs the old pages, or holds the lock.
        """
        self.use_wal()
        with self._writing_connection() as sql:
            # The first checkpoint meets a stubborn reader before the log has grown for nothing.
            if _empty_wal(sql):
                sql.execute("VACUUM")
                return _empty_wal(sql)
        return False

    def close(self) -> None:
        with self._turn, self._pool:
            self._closed = True
            for sql in filter(None, [*self._readers, self._writer]):
                sql.close()
            self._readers, self._writer = [], None

    @contextmanager
    def _writing_connection(self) -> Iterator[Sql]:
        started = time.monotonic()
        if not self._turn.acquire(timeout=self._busy_timeout):
            raise held_by_another_writer()
        try:
            with self._guarded():
                sql = self._writer = self._writer or self._connect()
                # Waiting for this process and waiting for others share one timeout.
                left = max(0.0, self._busy_timeout - (time.monotonic() - started))
                sql.execute(f"PRAGMA busy_timeout = {round(left, 1) * 1000:.0f}")
                yield sql
        finally:
            self._turn.release()

    @contextmanager
    def _reading_connection(self) -> Iterator[Sql]:
        if self.path is None:
            with self._writing_connection() as only:
                yield only
            return
        with self._pool:
            idle = self._readers.pop() if self._readers else None
        with self._guarded():
            sql = idle or self._connect()
            try:
                yield sql
            finally:
                with self._pool:
                    if self._closed or len(self._readers) >= _IDLE_READERS:
                        sql.close()
                    else:
                        self._readers.append(sql)

    def _connect(self) -> Sql:
        if self._closed:
            raise StoreUnavailable("the store has been closed; open it again.")
        sql = sqlite3.connect(
            self._address(),
            uri=True,
            timeout=self._busy_timeout,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            sql.execute("PRAGMA synchronous = FULL")
        except sqlite3.Error:
            sql.close()
            raise
        return sql

    def _address(self) -> str:
        if self.path is None:
            return ":memory:"
        path = self.path.resolve()
        if not self._read_only:
            return f"{path.as_uri()}?mode=rw"
        # On read-only media SQLite cannot create the side files that it shares a database through.
        frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
        return f"{path.as_uri()}?mode=ro" + ("&immutable=1" if frozen else "")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        # An open connection follows a file that was renamed or deleted, and would write into it.
        if self.path is not None and _identity(self.path) != self._file:
            raise StoreUnavailable("the store's file was moved or replaced; restart Mnemo.")
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from error

    def _explain(self, error: sqlite3.DatabaseError) -> MnemoError:
        match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                return held_by_another_writer()
            case sqlite3.SQLITE_FULL if self.path is None:
                return LimitExceeded("this temporary store is full; start again with a new one.")
            case sqlite3.SQLITE_FULL:
                return StoreUnavailable("the disk is full; free some space and try again.")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return StoreUnavailable(
                    "the store is read-only or cannot be opened; check the permissions of the "
                    "file and of its folder."
                )
            case sqlite3.SQLITE_NOTADB:
                return StoreUnavailable("the file is not an SQLite database; check the path.")
            case sqlite3.SQLITE_IOERR:
                return StoreUnavailable(
                    "the disk reported an error; check it, then `mnemo verify`."
                )
            case sqlite3.SQLITE_CORRUPT:
                return ChainBroken("the file is damaged; use a backup that passes `mnemo verify`.")
        return ChainBroken(
            "the store's tables are not as Mnemo left them; run `mnemo store reindex`. If that is "
            "refused, `store backup` then `store restore --yes` rebuilds the file from its ledger."
        )


Database = SqliteDatabase  # its released name


@contextmanager
def _transaction(sql: Sql, begin: str) -> Iterator[None]:
    sql.execute(begin)
    try:
        yield
        sql.commit()
    except BaseException:
        sql.rollback()
        raise


def _empty_wal(sql: Sql) -> bool:
    is_blocked, *_ = sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_blocked


def _copy(source: Sql, target: Sql, after_first_page: Callable[[], object] | None = None) -> None:
    pending = [after_first_page] if after_first_page else []

    def after_step(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise held_by_another_writer()
        if pending:
            pending.pop()()

    # In a single step, a copy is one snapshot; page by page, it restarts when the source changes.
    source.backup(target, pages=1 if pending else -1, progress=after_step)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _require_file(path: Path, *, create: bool) -> None:
    if path.name == ":memory:":
        raise StoreUnavailable("a store is a file; for a throwaway one, use a temporary folder.")
    try:
        if create and not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # SQLite gives its side files the permissions of this one.
            path.touch(mode=0o600)
        if not path.is_file():
            raise StoreUnavailable(f"there is no store at {path}; check the path.")
    except OSError as error:
        raise StoreUnavailable(f"cannot open {path}: {error.strerror}.") from error
