"""The custody file: a store's erasures, revocations and holds, kept beside it for a restore.

It is a small SQLite file, written from the ledger after each commit that adds to it, and before
the call is answered. It never runs ahead of the ledger, and catches up after a kill.
"""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import ValidationError

from mnemo.errors import Busy, MnemoError, StoreUnavailable
from mnemo.store import schema
from mnemo.store.acts import Act, act_of, ledger_of, stamps_in
from mnemo.store.db.address import Address
from mnemo.store.db.database import Access, Database, Sql
from mnemo.store.db.dialect import SQLITE, dialect_of
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.db.sqlite_errors import is_damage
from mnemo.store.files import own_files
from mnemo.store.files.syncing import sync_folder
from mnemo.store.log import Log, tenant_names
from mnemo.store.members import regions

logger = logging.getLogger(__name__)

_TABLE = """CREATE TABLE IF NOT EXISTS acts (
    ledger TEXT NOT NULL, id TEXT NOT NULL, stamp TEXT NOT NULL, act TEXT NOT NULL,
    PRIMARY KEY (ledger, id))"""


def read(file: Path) -> list[Act]:
    rows = _rows(file, "SELECT act FROM acts ORDER BY rowid")
    with _explained(file):
        return list(map(Act.model_validate_json, rows))


def gather(store: Address, backup: Path | None = None) -> tuple[list[Act], list[Address]]:
    """Merge the acts in the custody files beside a store and a backup.

    Also returns the stores that those files belong to. Another copy or server of the same ledger
    may know of acts that this one does not.
    """
    own = own_files.custody_file(store)
    folders = [own.parent]
    if backup is not None:
        folder = backup.resolve().parent
        folders += [folder, folder.parent] if folder.suffix == ".daily" else [folder]
    found = (f for each in folders for f in own_files.listed(each) if f.suffix == own_files.CUSTODY)
    others = sorted({file for file in found if file.is_file()} - {own})
    acts: dict[tuple[str, str], Act] = {}
    for act in (act for file in (*others, own) for act in read(file)):
        known = acts.get((act.ledger, act.id))
        acts[act.ledger, act.id] = known.updated(act) if known else act
    return list(acts.values()), [store, *(file.with_suffix("") for file in others)]


def note(database: Database, tenant: str | None = None) -> None:
    """Bring the file up to date with the ledger. A store that has no act gets no file."""
    if database.address is None:
        return
    file = own_files.custody_file(database.address)
    with database.read() as sql:
        stamps = {stamp for log in _logs(sql, tenant) for stamp in stamps_in(log)}
    if not stamps or stamps <= set(_rows(file, "SELECT stamp FROM acts")):
        return
    # The ledger is read again under the file's lock, or text could be put back after its erasure.
    with _writing(file) as kept, database.read() as sql:
        for log in _logs(sql, tenant):
            _note_log(kept, log)


def note_or_log(database: Database, tenant: str | None = None) -> None:
    """Update the custody file after a commit, logging any error.

    Raising would make the commit look as if it had failed.
    """
    try:
        note(database, tenant)
    except MnemoError as error:
        logger.error("The custody file is behind the ledger: %s", error.code)


def adopt(store: Address, acts: Iterable[Act]) -> None:
    """Add acts found elsewhere to the store's custody file, without overwriting any."""
    file = own_files.custody_file(store)
    known = {(act.ledger, act.id) for act in read(file)}
    if new := [act for act in acts if (act.ledger, act.id) not in known]:
        with _writing(file) as kept:
            for act in new:
                _put(kept, act, "IGNORE")


def _note_log(kept: Sql, log: Log) -> None:
    rows = kept.execute("SELECT act FROM acts WHERE ledger = ?", (ledger_of(log),))
    known = {act.id: act for act in (Act.model_validate_json(text) for (text,) in rows)}
    noted, has_new_erasure = {act.stamp for act in known.values()}, False
    for stamp, seq in sorted(stamps_in(log).items(), key=lambda pair: pair[1]):
        if stamp not in noted and (act := act_of(log, log.entry(seq), stamp)):
            earlier = known.get(act.id)
            has_new_erasure |= act.kind == "erasure" and earlier is None
            _put(kept, earlier.updated(act) if earlier else act)
    for act in known.values() if has_new_erasure else ():
        # A restore left it out of the ledger, so the erasure could not search its reason.
        if act.body and log.position(act.id, 1) is None and act.is_applied_to(log):
            _put(kept, act.model_copy(update={"body": ""}))


def _put(kept: Sql, act: Act, if_there: str = "REPLACE") -> None:
    row = (act.ledger, act.id, act.stamp, act.model_dump_json())
    kept.execute(f"INSERT OR {if_there} INTO acts VALUES (?, ?, ?, ?)", row)


def _logs(sql: Sql, tenant: str | None) -> list[Log]:
    if tenant is not None:
        return [Log(sql, tenant)]
    names = tenant_names(sql) if "mnemo_format" in schema.table_names(sql) else []
    # Acts have reasons, and a PostgreSQL store has a file on every machine that opens it.
    is_beside_it = dialect_of(sql) is SQLITE
    return [Log(sql, name) for name in names if is_beside_it or regions.is_here(sql, name)]


def _rows(file: Path, query: str) -> list[str]:
    if not os.path.lexists(file):
        return []
    with _opened(file, "read") as database, database.read() as sql:
        return [text for (text,) in sql.execute(query)] if schema.table_names(sql) else []


@contextmanager
def _writing(file: Path) -> Iterator[Sql]:
    with _opened(file, "create") as database:
        with database.write() as sql:
            sql.execute("PRAGMA secure_delete = ON")
            sql.execute(_TABLE)
            yield sql
        sync_folder(file.parent)


@contextmanager
def _opened(file: Path, access: Access) -> Iterator[Database]:
    with _explained(file), closing(SqliteDatabase(file, access)) as database:
        yield database


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    """Reword errors to name the custody file, since SQLite's are worded for the store."""
    try:
        yield
    except Busy:
        raise
    except (MnemoError, ValidationError, OSError) as error:
        if isinstance(error, MnemoError) and "seq" in error.details:
            raise  # the ledger's own
        is_unreadable = isinstance(error, ValidationError) or (
            isinstance(error, MnemoError) and is_damage(error)
        )
        problem = (
            "is damaged. Move it away: it is written again from the store, but without the store "
            "what it held is lost"
            if is_unreadable
            else "cannot be read or written; check its permissions, and that its disk has room"
        )
        raise StoreUnavailable(
            f"{file.name}, which keeps erasures, revocations and holds for a restore, {problem}."
        ) from error
