"""Taking a backup of a live store, and putting one back. A plain backup is an SQLite file."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path

from mnemo.admin.backups import scratch_stores, sealed
from mnemo.admin.backups.later_acts import LaterActs
from mnemo.admin.backups.reapply import Warden
from mnemo.admin.opening import open_store
from mnemo.admin.transfer import Eraser, extend_log
from mnemo.common.validation import Record, quote
from mnemo.core.caller import OPERATOR
from mnemo.errors import ChainBroken, InvalidInput
from mnemo.store import schema
from mnemo.store.acts import Act
from mnemo.store.db.address import Address, address_of, place_on_disk
from mnemo.store.db.connect import connect
from mnemo.store.db.database import Database
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.db.sqlite_errors import unless_damaged
from mnemo.store.files import backup_files
from mnemo.store.log import Log
from mnemo.store.members import regions, rows
from mnemo.store.writer import LogWriter
from mnemo.verify.chain import check_chain
from mnemo.verify.report import Report, logs_of, verify_store


class BackedUp(Record):
    path: Path
    sha256: str
    report: Report


class Restored(Record):
    """`reapplied` are the erasures, revocations and holds that came after the backup."""

    entries: int
    checksum_found: bool
    previous_store: Path | None
    tokens_left_out: int = 0
    reapplied: list[Act] = []
    remarks: list[str] = []
    unopened: list[sealed.Unopened] = []


def back_up(store: Address | str, destination: Path | None, tenant: str | None = None) -> BackedUp:
    """Copy the store, or one tenant of it, then verify the copy. A broken store is still copied."""
    store = address_of(store)
    if destination is None or destination.is_dir():
        destination = backup_files.dated_name(place_on_disk(store), "backup", destination)
    as_it_is = tenant is None and isinstance(store, Path)
    with closing(connect(store, "read") if as_it_is else open_store(store, "read")) as live:
        if regions.declared():
            regions.require_homes(_homes_in(live, tenant), is_one=tenant is not None)
        with (
            nullcontext(live)
            if tenant is None
            else scratch_stores.rebuilt(live, tenant, destination)
        ) as source:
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
    warden: Warden | None = None,
    keep_tokens: bool = False,
    keys: Path | None = None,
) -> Restored:
    """Put a backup in place if its ledger is whole. A file that it replaces is saved beside it.

    The store's own tokens stay as they are. Those that only the backup has may have been revoked
    since, so they come back only with `keep_tokens`. Later erasures, revocations and holds are
    applied to a copy of the backup first; without a `warden`, a later erasure refuses the restore.
    """
    store, previous = address_of(store), None
    with _plain(backup, store, tenant, keys) as (source, checksum_found, unopened):
        report = verify_store(source, tenant=tenant)
        if not report.chain_ok:
            raise ChainBroken(f"the backup is not consistent, so it was not used: {report.note}")
        _require_region(_homes_in(source, tenant), store, tenant)
        is_whole_file = tenant is None and isinstance(store, Path)
        if isinstance(store, Path) and is_whole_file and _has_data(store) and not replace:
            raise InvalidInput(
                f"{store} already exists. Restore to another --db, or add --yes to replace it; a "
                "copy of it will be kept."
            )
        lacking = [sealed.why_unopened(each) for each in unopened if not each.was_shredded]
        if isinstance(store, Path) and is_whole_file and _has_data(store) and lacking:
            raise InvalidInput(
                f"{store} was not replaced, since a tenant would be lost. {' '.join(lacking)} If "
                "the key is gone, restore the others to a new --db."
            )
        later = LaterActs(backup, store, warden)
        if isinstance(store, Path) and is_whole_file:
            with _scratch_copy(source, report, store, later) as restored:
                previous, left_out = _overwrite(store, restored, later, keep_tokens=keep_tokens)
        else:
            assert source.path is not None
            left_out = _restore_tenants(
                store, source.path, report, tenant, later, eraser, keep_tokens=keep_tokens
            )
    later.update_custody_file()
    return Restored(
        entries=report.checked,
        checksum_found=checksum_found,
        previous_store=previous,
        tokens_left_out=left_out,
        reapplied=later.done.acts,
        remarks=later.done.remarks,
        unopened=unopened,
    )


@contextmanager
def _plain(
    backup: Path, store: Address, tenant: str | None, keys: Path | None
) -> Iterator[tuple[SqliteDatabase, bool, list[sealed.Unopened]]]:
    """Open a backup. Also yields whether it had a checksum, and the tenants that stay sealed."""
    if not sealed.is_sealed(backup):
        with closing(SqliteDatabase(backup, "read")) as source:
            if isinstance(store, Path) and store.exists() and store.samefile(backup):
                raise InvalidInput("the backup and --db are the same file.")
            yield source, backup_files.check_checksum(backup), []
        return
    checksum_found, parts = backup_files.check_checksum(backup), sealed.parts_of(backup, tenant)
    # Before anything is decrypted onto this disk.
    _require_region(sealed.homes_of(parts, store, keys), store, tenant)
    with (
        sealed.opened(backup, parts, store, keys) as (plain, unopened),
        closing(SqliteDatabase(plain, "read")) as source,
    ):
        yield source, checksum_found, unopened


def _require_region(coming: dict[str, str], store: Address, tenant: str | None) -> None:
    known: dict[str, str] = {}
    if (coming or regions.declared()) and (not isinstance(store, Path) or _has_data(store)):
        with unless_damaged(), closing(connect(store, "read")) as target:
            known = _homes_in(target, tenant)
    regions.require_arrival(coming, known, is_one=tenant is not None)


def _homes_in(database: Database, tenant: str | None) -> dict[str, str]:
    """A damaged file must still be copied and restored, even if its settings cannot be read."""
    with unless_damaged(), database.read() as sql:
        return regions.homes(sql, tenant)
    return {}


@contextmanager
def _scratch_copy(
    source: SqliteDatabase, report: Report, store: Path, later: LaterActs
) -> Iterator[SqliteDatabase]:
    """Yield a scratch copy of the backup, ready to replace the store.

    It keeps the backup's format, unless it must take new entries, or the store's tokens or shares.
    """
    if (
        not report.ok
        or later.are_missing_from(source)
        or _lacks_tables_for(source, _team_of(store))
    ):
        with scratch_stores.in_current_format(source, report, store) as restored:
            later.apply_to(restored)
            yield restored
    else:
        with scratch_stores.copied(source, store) as restored:
            yield restored


def _restore_tenants(
    store: Address,
    backup: Path,
    report: Report,
    tenant: str | None,
    later: LaterActs,
    eraser: Eraser | None,
    *,
    keep_tokens: bool,
) -> int:
    """Restore into tenants that are empty or behind the backup, in one transaction.

    Returns how many tokens and shared events were left out.
    """
    with ExitStack() as stack:
        source = restored = stack.enter_context(closing(open_store(backup, "read")))
        assert isinstance(source, SqliteDatabase)
        target = stack.enter_context(closing(open_store(store, restoring=True)))
        with source.read(tenant) as saved, target.read(tenant) as sql:
            for log in logs_of(saved, tenant):
                _require_not_ahead(Log(sql, log.tenant), log)
        if later.are_missing_from(source, tenant):
            beside = place_on_disk(store)
            restored = stack.enter_context(
                scratch_stores.in_current_format(source, report, beside, tenant)
            )
            later.apply_to(restored)
        with restored.read(tenant) as saved, target.write(tenant) as sql:
            for log in logs_of(saved, tenant):
                check_chain(log)
                writer = LogWriter(sql, log.tenant, OPERATOR)
                extend_log(writer, log.entries(), eraser)
                _require_not_ahead(writer, log)
                writer.copy_keys(log)
            return rows.merge(sql, rows.read(saved, tenant), keep_tokens=keep_tokens)


def _require_not_ahead(log: Log, saved: Log) -> None:
    size = saved.tip.size
    if log.tip.size > size and log.label(size) == saved.label(size):
        raise InvalidInput(
            f"the tenant {quote(log.tenant)} already holds the whole backup, and later entries "
            "too. It cannot be turned back: restore it to a new --db."
        )


def _overwrite(
    store: Path, restored: SqliteDatabase, later: LaterActs, *, keep_tokens: bool
) -> tuple[Path | None, int]:
    """Replace the store's file with the restored copy.

    Returns where its previous contents were saved, if it had any, and how many tokens were left
    out.
    """
    if _has_data(store) and _is_corrupt(store):
        return _replace_corrupt_file(store, restored, keep_tokens=keep_tokens)
    kept = backup_files.dated_name(store, "before-restore") if _has_data(store) else None
    left_out = 0

    # Under the same lock as the overwrite, so that no write or revocation falls between them.
    def once_locked() -> None:
        nonlocal left_out
        if kept:
            later.apply_latest(target, restored)
            backup_files.write_backup(target, kept)
            undo.enter_context(backup_files.dropped_if_refused(kept))
        left_out = _carry_team(target if kept else None, restored, keep_tokens=keep_tokens)

    with ExitStack() as undo, closing(SqliteDatabase(store, "create")) as target:
        if kept:
            target.use_wal()  # or its own lock would keep it from being read
        target.replace_with(restored, once_locked)
    return kept, left_out


def _replace_corrupt_file(
    store: Path, restored: SqliteDatabase, *, keep_tokens: bool
) -> tuple[Path, int]:
    """Build the new file, then move the corrupt one aside, since SQLite cannot overwrite it."""
    place = store.resolve()
    with closing(SqliteDatabase(place, "read")) as corrupt:
        left_out = _carry_team(corrupt, restored, keep_tokens=keep_tokens)
    with backup_files.scratch_folder(place) as folder:
        successor = folder / place.name
        successor.touch(mode=0o600)
        restored.copy_to(successor)
        kept = backup_files.set_aside(place)
        backup_files.put_in_place(successor, place)
    return kept, left_out


def _carry_team(store: Database | None, restored: Database, *, keep_tokens: bool) -> int:
    """Copy the store's readable actors, tokens, settings and shares into the restored copy.

    Returns how many tokens and shared events were left out.
    """
    team = rows.TeamRows()
    if store is not None:
        with unless_damaged(), store.read() as sql:
            team = rows.read(sql)
    with restored.write() as sql:
        if "tokens" not in schema.table_names(sql):
            return 0
        return rows.put_first(sql, team, keep_tokens=keep_tokens)


def _team_of(store: Path) -> rows.TeamRows:
    if _has_data(store):
        with unless_damaged(), closing(SqliteDatabase(store, "read")) as file, file.read() as sql:
            return rows.read(sql)
    return rows.TeamRows()


def _lacks_tables_for(backup: Database, team: rows.TeamRows) -> bool:
    """Whether a backup is of a format that cannot hold the store's rows outside the ledger."""
    with backup.read() as sql:
        tables = schema.table_names(sql)
    return any(held and table not in tables for table, held in team._asdict().items())


def _has_data(store: Path) -> bool:
    return store.exists() and store.stat().st_size > 0


def _is_corrupt(store: Path) -> bool:
    """Whether the file is too corrupt to write to.

    Raises if it is only read-only or on a full disk: such a file must not be set aside.
    """
    with closing(SqliteDatabase(store, "write")) as database, unless_damaged():
        database.try_writing()
        return False
    return True
