"""Taking a backup of a live store, and putting one back. A backup is always an SQLite file."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path

from mnemo.errors import ChainBroken, InvalidInput, MnemoError
from mnemo.records.validation import Record, quote
from mnemo.service.caller import OPERATOR
from mnemo.service.opening import open_store
from mnemo.service.transfer import Eraser, extend_log
from mnemo.store import backup_files, schema, team_rows
from mnemo.store.address import Address, address_of, place_on_disk
from mnemo.store.connecting import connect
from mnemo.store.database import Database
from mnemo.store.sqlite import SqliteDatabase
from mnemo.store.sqlite_faults import is_damage
from mnemo.store.writer import LogWriter
from mnemo.verify.chain import check_chain
from mnemo.verify.report import Report, logs_of, verify_store


class BackedUp(Record):
    path: Path
    sha256: str
    report: Report


class Restored(Record):
    entries: int
    checksum_found: bool
    previous_store: Path | None
    tokens_left_out: int = 0


def back_up(store: Address | str, destination: Path | None, tenant: str | None = None) -> BackedUp:
    """Copy the store, or one tenant of it, then verify the copy. A broken store is still copied."""
    store = address_of(store)
    if destination is None or destination.is_dir():
        destination = backup_files.dated_name(place_on_disk(store), "backup", destination)
    as_it_is = tenant is None and isinstance(store, Path)
    with (
        closing(connect(store, "read") if as_it_is else open_store(store, "read")) as live,
        nullcontext(live) if tenant is None else _rebuilt(live, tenant, destination) as source,
    ):
        digest = backup_files.write_backup(source, destination)
    with closing(SqliteDatabase(destination, "read")) as copy:
        return BackedUp(path=destination, sha256=digest, report=verify_store(copy))


def restore(
    backup: Path,
    store: Address | str,
    tenant: str | None = None,
    *,
    replace: bool = False,
    eraser: Eraser | None = None,
    keep_tokens: bool = False,
) -> Restored:
    """Put a backup in place if its ledger is whole. A file that it replaces is saved beside it.

    The store's own tokens stay as they are. Those that only the backup has may have been revoked
    since, so they come back only with `keep_tokens`.
    """
    store, previous = address_of(store), None
    with closing(SqliteDatabase(backup, "read")) as source:
        if isinstance(store, Path) and store.exists() and store.samefile(backup):
            raise InvalidInput("the backup and --db are the same file.")
        checksum_found = backup_files.check_checksum(backup)
        report = verify_store(source, tenant=tenant)
        if not report.chain_ok:
            raise ChainBroken(f"the backup is not consistent, so it was not used: {report.note}")
        if tenant is not None or not isinstance(store, Path):
            with closing(open_store(backup, "read")) as saved, closing(open_store(store)) as target:
                left_out = _copy_tenants(saved, target, tenant, eraser, keep_tokens=keep_tokens)
        elif _holds_something(store) and not replace:
            raise InvalidInput(
                f"{store} already exists. Restore to another --db, or add --yes to replace it; a "
                "copy of it will be kept."
            )
        else:
            with _copied(source, store) if report.ok else _rebuilt(source, None, store) as draft:
                previous, left_out = _overwrite(store, draft, keep_tokens=keep_tokens)
    return Restored(
        entries=report.checked,
        checksum_found=checksum_found,
        previous_store=previous,
        tokens_left_out=left_out,
    )


@contextmanager
def _copied(source: Database, beside: Path) -> Iterator[SqliteDatabase]:
    with backup_files.scratch_folder(beside) as folder:
        source.copy_to(folder / "copied.db")
        with closing(SqliteDatabase(folder / "copied.db", "write")) as copied:
            yield copied


@contextmanager
def _rebuilt(source: Database, tenant: str | None, beside: Path) -> Iterator[SqliteDatabase]:
    """A scratch store made without the source's derived tables, for one tenant or for all."""
    with (
        backup_files.scratch_folder(beside) as folder,
        closing(SqliteDatabase(folder / "rebuilt.db", "create")) as rebuilt,
    ):
        schema.initialise(rebuilt)
        _copy_tenants(source, rebuilt, tenant, None, keep_tokens=True)
        yield rebuilt


def _copy_tenants(
    source: Database,
    target: Database,
    tenant: str | None,
    eraser: Eraser | None,
    *,
    keep_tokens: bool,
) -> int:
    """Into tenants that are empty or behind, all or none. Returns the tokens left out."""
    with source.read(tenant) as saved, target.write(tenant) as sql:
        for log in logs_of(saved, tenant):
            check_chain(log)
            writer = LogWriter(sql, log.tenant, OPERATOR)
            extend_log(writer, log.entries(), eraser)
            if writer.tip.size > log.tip.size:
                raise InvalidInput(
                    f"the tenant {quote(log.tenant)} already holds the whole backup, and later "
                    "entries too. It cannot be turned back: restore it to a new --db."
                )
            writer.copy_keys(log)
        return team_rows.merge(sql, team_rows.read(saved, tenant), keep_tokens=keep_tokens)


def _overwrite(store: Path, draft: SqliteDatabase, *, keep_tokens: bool) -> tuple[Path | None, int]:
    """Where the store's earlier contents are now, if it had any, and the tokens left out."""
    if _holds_something(store) and _is_ruined(store):
        return _replace_ruins(store, draft, keep_tokens=keep_tokens)
    kept = backup_files.dated_name(store, "before-restore") if _holds_something(store) else None
    left_out = 0

    # Under the same lock as the overwrite, so that no write or revocation falls between them.
    def once_locked() -> None:
        nonlocal left_out
        if kept:
            backup_files.write_backup(target, kept)
            undo.enter_context(backup_files.dropped_if_refused(kept))
        left_out = _carry_team(target if kept else None, draft, keep_tokens=keep_tokens)

    with ExitStack() as undo, closing(SqliteDatabase(store, "create")) as target:
        if kept:
            target.use_wal()  # or its own lock would keep it from being read
        target.replace_with(draft, once_locked)
    return kept, left_out


def _replace_ruins(store: Path, draft: SqliteDatabase, *, keep_tokens: bool) -> tuple[Path, int]:
    """SQLite cannot overwrite them. They are only moved once their successor is whole."""
    place = store.resolve()
    with closing(SqliteDatabase(place, "read")) as ruins:
        left_out = _carry_team(ruins, draft, keep_tokens=keep_tokens)
    with backup_files.scratch_folder(place) as folder:
        successor = folder / place.name
        successor.touch(mode=0o600)
        draft.copy_to(successor)
        kept = backup_files.set_aside(place)
        backup_files.put_in_place(successor, place)
    return kept, left_out


def _carry_team(store: Database | None, draft: Database, *, keep_tokens: bool) -> int:
    """As much as can be read of the store's own goes into the draft. Returns tokens left out."""
    team = team_rows.Team([], [], [])
    if store is not None:
        with _unless_damaged(), store.read() as sql:
            team = team_rows.read(sql)
    with draft.write() as sql:
        if schema.identify(sql) != "current":
            return 0
        return team_rows.put_first(sql, team, keep_tokens=keep_tokens)


def _holds_something(store: Path) -> bool:
    return store.exists() and store.stat().st_size > 0


def _is_ruined(store: Path) -> bool:
    """One that is only read-only, or on a full disk, raises: it must not be set aside."""
    with closing(SqliteDatabase(store, "write")) as database, _unless_damaged():
        database.try_writing()
        return False
    return True


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except MnemoError as error:
        if not is_damage(error):
            raise
