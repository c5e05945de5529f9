"""Opening a store: as it is, new, migrated, or upgraded from Mnemo 1.x."""

import logging
from contextlib import closing, suppress
from os import PathLike
from pathlib import Path

from mnemo.errors import StoreUnavailable
from mnemo.service.upgrading import upgrade
from mnemo.store import schema
from mnemo.store.address import Address, ServerUrl, address_of
from mnemo.store.connecting import connect
from mnemo.store.database import BUSY_TIMEOUT_SECONDS, Access, Database
from mnemo.store.migrations import migrate
from mnemo.store.sqlite import SqliteDatabase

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
) -> Database:
    """Opening a current store writes nothing and takes no lock.

    One of an earlier format is migrated, unless it is only read: its ledger is the same.
    """
    address = address_of(path)
    was_emptied = _is_an_empty_file(address)
    database = connect(address, access, busy_timeout)
    try:
        with database.read() as sql:
            contents = schema.identify(sql)
        if contents == "empty" and access == "create":
            if was_emptied:
                logger.warning(_STARTING_AGAIN)
            schema.initialise(database)
        elif contents == "empty":
            raise schema.holds_no_store(database)
        elif isinstance(database, SqliteDatabase) and database.path:
            if contents == "earlier" and access != "read":
                migrate(database, database.path)
            elif contents == "legacy" and upgrade_legacy:
                upgrade(database, database.path)
            elif contents == "legacy":
                raise StoreUnavailable(
                    "this is a Mnemo 1.x file; run `mnemo serve --db` on it once to upgrade it."
                )
    except BaseException:
        database.close()
        raise
    return database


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
