"""Opening a store: as it is, new, migrated, or upgraded from Mnemo 1.x."""

from pathlib import Path

from mnemo.errors import StoreUnavailable
from mnemo.service.upgrading import upgrade
from mnemo.store import schema
from mnemo.store.migrations import migrate
from mnemo.store.sqlite import BUSY_TIMEOUT_SECONDS, Access, Database


def open_store(
    path: Path,
    access: Access = "create",
    *,
    upgrade_legacy: bool = False,
    busy_timeout: float = BUSY_TIMEOUT_SECONDS,
) -> Database:
    """Opening a current store writes nothing and takes no lock.

    One of an earlier format is migrated, unless it is only read: its ledger is the same.
    """
    database = Database(path, access, busy_timeout)
    try:
        with database.read() as sql:
            contents = schema.identify(sql)
        if contents == "earlier" and access != "read":
            migrate(database, path)
        elif contents == "legacy" and upgrade_legacy:
            upgrade(database, path)
        elif contents == "legacy":
            raise StoreUnavailable(
                "this is a Mnemo 1.x file; run `mnemo serve --db` on it once to upgrade it."
            )
        elif contents == "empty" and access == "create":
            schema.initialise(database)
        elif contents == "empty":
            raise StoreUnavailable("the file is empty: it holds no store.")
    except BaseException:
        database.close()
        raise
    return database


def open_temporary_store(max_bytes: int) -> Database:
    """A store that exists only in this process's memory, and is gone once closed."""
    database = Database.in_memory(max_bytes)
    schema.initialise(database)
    return database
