"""Opening a store: as it is, new, migrated, or upgraded from Mnemo 1.x."""

import logging
import os
import shlex
from contextlib import closing, suppress
from datetime import datetime
from os import PathLike
from pathlib import Path

from mnemo.admin.backups.reapply import catch_up
from mnemo.admin.upgrade import upgrade
from mnemo.errors import StoreUnavailable
from mnemo.store import schema
from mnemo.store.db.address import Address, ServerUrl, address_of, place_on_disk
from mnemo.store.db.connect import connect
from mnemo.store.db.database import BUSY_TIMEOUT_SECONDS, Access, Database
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.files import own_files
from mnemo.store.members import regions
from mnemo.store.migrations import migrate

logger = logging.getLogger(__name__)

_STARTING_AGAIN = (
    "The store's file is empty, so a new store starts in it. If it held one, put a backup in its "
    "place with `mnemo store restore --yes`."
)


def open_store(
    path: str | PathLike[str] | ServerUrl,
    access: Access = "create",
    *,
    upgrade_legacy: bool = False,
    busy_timeout: float = BUSY_TIMEOUT_SECONDS,
    restoring: bool = False,
) -> Database:
    """Opening a current store writes nothing and takes no lock.

    One of an earlier format is migrated, unless it is only read: its ledger is the same. One that
    was lost, or put back to before an erasure, is refused unless the caller is `restoring` it.
    """
    regions.declared()  # a mistyped one stops a server at its start
    address = address_of(path)
    was_emptied = _is_an_empty_file(address)
    signs = [] if restoring else own_files.signs_of_a_store(address, was_emptied=was_emptied)
    # Looked at again, since another process may just have made the store, and then its key.
    if signs and isinstance(address, Path) and _is_gone(address):
        raise _lost_store_error(address, signs)  # before SQLite would delete its write-ahead log
    database = connect(address, access, busy_timeout)
    try:
        with database.read() as sql:
            contents = schema.identify(sql)
        if contents == "empty" and signs:
            raise _lost_store_error(address, signs)
        if contents == "empty" and access == "create":
            if was_emptied:
                logger.warning(_STARTING_AGAIN)
            schema.initialise(database)
        elif contents == "empty":
            raise schema.no_store_error(database)
        elif contents == "earlier" and access != "read":
            migrate(database)
        elif contents == "legacy":
            if not (upgrade_legacy and isinstance(database, SqliteDatabase) and database.path):
                raise StoreUnavailable(
                    "this is a Mnemo 1.x file; run `mnemo serve --db` on it once to upgrade it."
                )
            upgrade(database, database.path)
        if access != "read" and not restoring and contents != "empty":
            catch_up(database)
    except BaseException:
        database.close()
        raise
    return database


def _lost_store_error(address: Address, signs: list[Path]) -> StoreUnavailable:
    state = "database is empty"
    if isinstance(address, Path):
        state = "file is empty" if address.exists() else "file is missing"
    backups = [path for path in signs if path.suffix == ".db" and ".damaged-" not in path.name]
    latest = max(backups, key=_written_at, default="BACKUP")
    command = shlex.join(map(str, ("mnemo", "store", "restore", latest, "--yes", "--db", address)))
    left = ", ".join(dict.fromkeys(_as_listed(path, address) for path in signs))
    return StoreUnavailable(
        f"the store's {state}, but there was a store here, so a new one was not started. Put a "
        f"backup in its place: `{command}`. To start afresh, give another --db, or move away "
        f"what is left of the old one: {left}.",
        cause="lost",
    )


def _written_at(backup: Path) -> float:
    """By the date in its name, since an erasure rewrites a copy; failing that, by its file."""
    if dated := own_files.date_in(backup):
        return datetime.strptime(dated[1:17], "%Y%m%dT%H%M%S%z").timestamp()
    return backup.stat().st_mtime if backup.exists() else 0


def _as_listed(sign: Path, store: Address) -> str:
    """Backups may be many, so one pattern stands for those of a folder."""
    pattern = sign.with_name(f"{place_on_disk(store).stem}.*Z*.db")
    return str(pattern if own_files.date_in(sign) else sign)


def _is_gone(store: Path) -> bool:
    return not os.path.lexists(store) or _is_an_empty_file(store)


def _is_an_empty_file(address: Address) -> bool:
    with suppress(OSError):
        return isinstance(address, Path) and address.stat().st_size == 0
    return False


def store_exists(address: Address) -> bool:
    if isinstance(address, Path):
        return address.exists()
    with closing(connect(address, "read")) as database, database.read() as sql:
        return bool(schema.table_names(sql))


def open_temporary_store(max_bytes: int) -> Database:
    """A store that exists only in this process's memory, and is gone once closed."""
    database = SqliteDatabase.in_memory(max_bytes)
    schema.initialise(database)
    return database
