"""Translate SQLite's errors into messages that give the cause and the remedy.

Messages name files without their folder, because a tool's caller may read them.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mnemo.errors import ChainBroken, LimitExceeded, MnemoError, StoreUnavailable
from mnemo.store.db.database import busy_error

SIDE_FILES = ("-wal", "-shm", "-journal")
# What SQLite reports in place of SQLITE_FULL for a quota, a size limit, or a side file.
_REFUSED_WRITES = (
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_TRUNCATE,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMSIZE,
)
_NEARLY_NO_ROOM = 64 << 10
_REBUILD = (
    "run `mnemo store backup`, then `mnemo store restore --yes` with that copy, which rebuilds the "
    "file if its ledger is whole. If either is refused, restore an earlier backup."
)


def code_of(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)


def translated_error(error: sqlite3.DatabaseError, path: Path | None) -> MnemoError:
    match code_of(error) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return busy_error()
        case sqlite3.SQLITE_FULL if path is None:
            return LimitExceeded("this temporary store is full; start again with a new one.")
        case sqlite3.SQLITE_FULL:
            return _disk_full_error()
        case sqlite3.SQLITE_IOERR if code_of(error) in _REFUSED_WRITES:
            return _disk_full_error() if _has_no_room(path) else _write_refused_error()
        case sqlite3.SQLITE_IOERR:
            return StoreUnavailable("the disk reported an error; check it, then `mnemo verify`.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return _permission_error(code_of(error), path)
        case sqlite3.SQLITE_NOTADB:
            return StoreUnavailable(
                "the file is not an SQLite database; check the path. If it was a store, it is "
                "damaged: put a backup in its place with `mnemo store restore --yes`.",
                cause="damaged",
            )
        case sqlite3.SQLITE_CORRUPT:
            return damaged_file_error()
    return ChainBroken(
        "the store's tables are not as Mnemo left them; run `mnemo store reindex`. If that is "
        f"refused, {_REBUILD}"
    )


def damaged_file_error(finding: str | None = None) -> ChainBroken:
    where = f" ({finding})" if finding else ""
    return ChainBroken(f"the file is damaged{where}; {_REBUILD}", cause="damaged")


def is_damage(error: MnemoError) -> bool:
    """Whether an error means corruption, not a file that is unreachable or unwritable for now."""
    return isinstance(error, ChainBroken) or error.details.get("cause") == "damaged"


@contextmanager
def unless_damaged() -> Iterator[None]:
    """Suppress errors that mean corruption, and let all others through."""
    try:
        yield
    except MnemoError as error:
        if not is_damage(error):
            raise


def _disk_full_error() -> StoreUnavailable:
    return StoreUnavailable("the disk is full; free some space and try again.", cause="full")


def _write_refused_error() -> StoreUnavailable:
    return StoreUnavailable(
        "the disk refused a write: it is full, over a quota or a size limit, or failing. Make room "
        "or check the disk, and try again.",
        cause="full",
    )


def _has_no_room(path: Path | None) -> bool:
    with suppress(OSError):
        return path is not None and shutil.disk_usage(path).free < _NEARLY_NO_ROOM
    return False


def _permission_error(code: int, path: Path | None) -> StoreUnavailable:
    problem = _permission_problem(path.resolve()) if path else None
    if problem is None and code == sqlite3.SQLITE_READONLY:
        return StoreUnavailable(
            "SQLite finds the store read-only, though its permissions allow writing; try again. If "
            "that lasts, its header is damaged: save the ledger with `mnemo store export`, restore "
            "a backup with `mnemo store restore --yes`, and import what was saved.",
            cause="damaged",
        )
    return StoreUnavailable(
        problem
        or "the store is read-only or cannot be opened; check the permissions of the file and of "
        "its folder, and that its disk has room.",
        cause="read_only",
    )


def _permission_problem(path: Path) -> str | None:
    for file in filter(os.path.exists, (Path(f"{path}{end}") for end in ("", *SIDE_FILES))):
        if not os.access(file, os.R_OK):
            return f"this account may not read {file.name}; check its owner and its permissions."
        if not os.access(file, os.W_OK):
            return f"{file.name} is read-only; make it writable, or work on a copy of its folder."
    if not os.access(path.parent, os.W_OK):
        return (
            "the store's folder is read-only, and SQLite keeps its log there; make it writable, "
            "or work on a copy of the folder."
        )
    return None
