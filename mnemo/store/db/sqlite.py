"""SQLite connections and transactions. Only here are SQLite's errors turned into Mnemo's."""

import os
import sqlite3
import stat
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from mnemo.errors import Busy, MnemoError, StoreUnavailable
from mnemo.store.db import database
from mnemo.store.db.database import BUSY_TIMEOUT_SECONDS, Access, busy_error
from mnemo.store.db.sqlite_errors import (
    SIDE_FILES,
    code_of,
    damaged_file_error,
    is_damage,
    translated_error,
)
from mnemo.store.files.permissions import make_folder

Sql = sqlite3.Connection

_IDLE_READERS = 4
_PAGE_BYTES = 4096
# The write-ahead log is cut back to this size when it restarts, so a larger file is a full one.
_WAL_BYTES = 4 << 20
_SETTINGS = (
    "PRAGMA fullfsync = ON",  # or macOS would leave a commit in the drive's cache
    "PRAGMA synchronous = FULL",
    "PRAGMA wal_autocheckpoint = 0",  # see `_checkpoint_if_due`
    f"PRAGMA journal_size_limit = {_WAL_BYTES}",
)


class SqliteDatabase(database.Database):
    """One SQLite file, which several threads and several processes may share.

    Writers queue for one connection. Readers have their own, so they never wait for a writer.
    """

    def __init__(
        self, path: Path | None, access: Access, busy_timeout: float = BUSY_TIMEOUT_SECONDS
    ) -> None:
        self.address = self.path = path and path.absolute()
        self._read_only = access == "read"
        self._busy_timeout = busy_timeout
        self._writer_lock = threading.Lock()
        self._readers_lock = threading.Lock()
        self._writer: Sql | None = None
        self._readers: list[Sql] = []
        self._closed = False
        self._uses_wal = path is None
        self._wal = path and Path(f"{os.path.realpath(path)}-wal")
        if path is not None:
            _require_file(path, create=access == "create")
            self._file = _identity(path)

    @classmethod
    def in_memory(cls, max_bytes: int) -> "SqliteDatabase":
        """Create an in-memory database that cannot grow past `max_bytes`."""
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
        """Open a write transaction. All tenants share the file's single lock."""
        if tenant is not None:
            self.use_wal()
        with self._writing_connection() as sql:
            with _transaction(sql, "BEGIN IMMEDIATE"):
                yield sql
            # The commit stands whatever happens here, and the next one tries again.
            with suppress(OSError, sqlite3.Error, MnemoError):
                self._checkpoint_if_due(sql)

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

    def try_writing(self) -> None:
        """Raise the error that any write would raise, without changing anything."""
        with self.write() as sql:
            sql.execute("PRAGMA user_version = 0")
            sql.rollback()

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
        """Vacuum the file and empty its write-ahead log, so that neither holds deleted rows.

        False if another connection still needs the old pages, or holds the lock.
        """
        self.use_wal()
        with self._writing_connection() as sql:
            # Checkpoint first: if a reader blocks it, VACUUM would grow the log for nothing.
            if _empty_wal(sql):
                sql.execute("VACUUM")
                return _empty_wal(sql)
        return False

    def close(self) -> None:
        with self._writer_lock:
            self._closed = True
            self._disconnect()

    def _checkpoint_if_due(self, writer: Sql) -> None:
        """Copy a full write-ahead log into the file, while holding the write lock.

        SQLite's own checkpoints do not take that lock. Up to 3.51.2, one that starts just as
        another process restarts the log marks new pages as copied, and they are lost:
        https://sqlite.org/wal.html#walresetbug. Only a writer can restart the log.
        """
        if self._wal is None or self._wal.stat().st_size <= _WAL_BYTES:
            return
        writer.execute("PRAGMA busy_timeout = 0")
        # A connection cannot checkpoint inside its own transaction.
        with _transaction(writer, "BEGIN IMMEDIATE"), self._reading_connection() as other:
            other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    @contextmanager
    def _writing_connection(self) -> Iterator[Sql]:
        started = time.monotonic()
        if not self._writer_lock.acquire(timeout=self._busy_timeout):
            raise busy_error()
        try:
            with self._guarded():
                sql = self._writer = self._writer or self._connect_as_allowed()
                # Waiting for this process and waiting for others share one timeout.
                left = max(0.0, self._busy_timeout - (time.monotonic() - started))
                sql.execute(f"PRAGMA busy_timeout = {round(left, 1) * 1000:.0f}")
                yield sql
        except StoreUnavailable as error:
            # Connections stay read-only for life, though the file may be made writable again.
            if error.details.get("cause") in ("read_only", "damaged"):
                self._disconnect()
            raise
        finally:
            self._writer_lock.release()

    @contextmanager
    def _reading_connection(self) -> Iterator[Sql]:
        if self.path is None:
            with self._writing_connection() as only:
                yield only
            return
        with self._guarded():
            with self._readers_lock:
                idle = self._readers.pop() if self._readers else None
            sql, is_reusable = (idle, True) if idle else self._connect_to_read(self.path.resolve())
            try:
                yield sql
            finally:
                with self._readers_lock:
                    if is_reusable and not self._closed and len(self._readers) < _IDLE_READERS:
                        self._readers.append(sql)
                    else:
                        sql.close()

    def _disconnect(self) -> None:
        """Close the writer and the idle readers. The caller must hold the writer's lock."""
        with self._readers_lock:
            for sql in filter(None, [*self._readers, self._writer]):
                sql.close()
            self._readers, self._writer = [], None

    def _connect_as_allowed(self) -> Sql:
        if self.path is not None and not self._read_only:
            _make_side_files_writable(self.path.resolve())
        return self._connect("mode=ro" if self._read_only else "mode=rw")

    def _connect_to_read(self, path: Path) -> tuple[Sql, bool]:
        """Open a read connection, and say whether it may be pooled.

        A fallback connection must not be reused once the problem that required it is gone.
        """
        # On read-only media SQLite cannot create the side files that it shares a database through.
        if not os.access(path.parent, os.W_OK) and not _has_a_log(path):
            return self._connect("mode=ro&immutable=1"), False
        try:
            return self._connect_as_allowed(), os.access(path, os.W_OK)
        except sqlite3.OperationalError as error:
            if code_of(error) == sqlite3.SQLITE_READONLY_ROLLBACK:
                # A process died while it wrote, and only a writer can put the pages back.
                self._connect("mode=rw").close()
                return self._connect("mode=ro"), False
            if code_of(error) in (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE):
                # A full disk has no room for the index of the log, so it is kept in memory.
                return self._connect("mode=ro&readonly_shm=1"), False
            raise

    def _connect(self, options: str) -> Sql:
        if self._closed:
            raise StoreUnavailable("the store has been closed; open it again.")
        sql = sqlite3.connect(
            ":memory:" if self.path is None else f"{file_uri(self.path.resolve())}?{options}",
            uri=True,
            timeout=self._busy_timeout,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            for setting in _SETTINGS:
                sql.execute(setting)
        except BaseException:
            sql.close()
            raise
        return sql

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
            raise translated_error(error, self.path) from error
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
            # A damaged page can yield a value of any type, with no complaint from SQLite.
            if self.path is not None and self._is_damaged():
                raise damaged_file_error() from error
            raise

    def _is_damaged(self) -> bool:
        try:
            with closing(self._connect("mode=ro")) as sql:
                # The check passes a column whose name is no longer UTF-8.
                for (statement,) in sql.execute("SELECT CAST(sql AS BLOB) FROM sqlite_master"):
                    (statement or b"").decode()
                return sql.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]
        except UnicodeDecodeError:
            return True  # so it is, too, when SQLite's complaint quotes the damaged bytes
        except sqlite3.DatabaseError as error:
            return is_damage(translated_error(error, self.path))


def file_uri(path: PurePath) -> str:
    """SQLite's URI for an absolute path. It takes no host, so a network path keeps its `//`."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}"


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
            raise busy_error()
        if pending:
            pending.pop()()

    # In a single step, a copy is one snapshot; page by page, it restarts when the source changes.
    source.backup(target, pages=1 if pending else -1, progress=after_step)


def _has_a_log(path: Path) -> bool:
    """Whether the file has a journal or write-ahead log, without which it is incomplete."""
    for suffix in ("-wal", "-journal"):
        with suppress(OSError):
            if Path(f"{path}{suffix}").stat().st_size or Path(f"{path}-shm").exists():
                return True
    return False


def _make_side_files_writable(path: Path) -> None:
    """Make SQLite's side files writable again if the store is.

    Side files created while the store was read-only are read-only too, and would block all writes.
    """
    for side_file in (Path(f"{path}{suffix}") for suffix in SIDE_FILES):
        with suppress(OSError):
            mode = side_file.lstat().st_mode
            if stat.S_ISREG(mode) and not mode & stat.S_IWUSR and os.access(path, os.W_OK):
                side_file.chmod(stat.S_IMODE(path.stat().st_mode))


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
            make_folder(path.parent)
            # SQLite gives its side files the permissions of this one.
            path.touch(mode=0o600)
        if not path.is_file():
            raise StoreUnavailable(f"there is no store at {path}; check the path.")
    except OSError as error:
        raise StoreUnavailable(f"cannot open {path}: {error.strerror}.") from error
