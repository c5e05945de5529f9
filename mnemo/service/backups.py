"""Taking a backup of a live store, and putting one back."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from mnemo.errors import ChainBroken, InvalidInput, StoreUnavailable
from mnemo.records.validation import Record
from mnemo.service.opening import open_store
from mnemo.service.transfer import Eraser, copy_ledger
from mnemo.store import backup_files, schema
from mnemo.store.sqlite import Database
from mnemo.store.tenant import Tenant
from mnemo.verify.report import Report, logs_of, verify_store


class BackedUp(Record):
    path: Path
    sha256: str
    report: Report


class Restored(Record):
    entries: int
    checksum_found: bool
    previous_store: Path | None


def back_up(store: Path, destination: Path | None, tenant: str | None = None) -> BackedUp:
    """Copy the file, or one tenant of it, then verify the copy. A broken file is still copied."""
    if destination is None or destination.is_dir():
        destination = backup_files.dated_name(store, "backup", destination)
    with (
        closing(Database(store, "read") if tenant is None else open_store(store, "read")) as live,
        nullcontext(live) if tenant is None else _rebuilt(live, tenant, destination) as source,
    ):
        digest = backup_files.write_backup(source, destination)
    with closing(Database(destination, "read")) as copy:
        return BackedUp(path=destination, sha256=digest, report=verify_store(copy))


def restore(
    backup: Path,
    store: Path,
    tenant: str | None = None,
    *,
    replace: bool = False,
    eraser: Eraser | None = None,
) -> Restored:
    """Put a backup in place if its ledger is whole. What it replaces is saved beside the store."""
    with closing(Database(backup, "read")) as source:
        if store.exists() and store.samefile(backup):
            raise InvalidInput("the backup and --db are the same file.")
        checksum_found = backup_files.check_checksum(backup)
        report = verify_store(source, tenant=tenant)
        if not report.chain_ok:
            raise ChainBroken(f"the backup is not consistent, so it was not used: {report.note}")
        previous = None
        if tenant is not None:
            _restore_tenant(backup, store, tenant, eraser)
        elif _holds_something(store) and not replace:
            raise InvalidInput(
                f"{store} already exists. Restore to another --db, or add --yes to replace it; a "
                "copy of it will be kept."
            )
        else:
            with nullcontext(source) if report.ok else _rebuilt(source, None, store) as sound:
                previous = _overwrite(store, sound)
    return Restored(entries=report.checked, checksum_found=checksum_found, previous_store=previous)


@contextmanager
def _rebuilt(source: Database, tenant: str | None, beside: Path) -> Iterator[Database]:
    """A scratch store made from the ledger alone, for one tenant or for all."""
    with source.read() as sql:
        names = [log.tenant for log in logs_of(sql, tenant)]
    with (
        backup_files.scratch_folder(beside) as folder,
        closing(open_store(folder / "rebuilt.db")) as rebuilt,
    ):
        for name in names:
            copy_ledger(Tenant(source, name), Tenant(rebuilt, name))
        yield rebuilt


def _restore_tenant(backup: Path, store: Path, tenant: str, eraser: Eraser | None) -> None:
    with closing(open_store(backup, "read")) as source, closing(open_store(store)) as target:
        copied = copy_ledger(Tenant(source, tenant), Tenant(target, tenant), eraser)
        with Tenant(target, tenant).read() as log:
            if not copied.added and log.tip.size > copied.already_there:
                raise InvalidInput(
                    "this tenant already holds the whole backup, and later entries too. One tenant "
                    "cannot be turned back: restore it to a new --db."
                )


def _overwrite(store: Path, source: Database) -> Path | None:
    """Returns where the store's earlier contents are now, if it had any."""
    damaged = kept = None
    if _holds_something(store):
        if _is_readable(store):
            kept = backup_files.dated_name(store, "before-restore")
        else:
            damaged = backup_files.set_aside(store)
    with closing(Database(store, "create")) as target:
        # Saved under the same lock as the overwrite, so no acknowledged write falls between them.
        target.replace_with(source, lambda: kept and backup_files.write_backup(target, kept))
    return kept or damaged


def _holds_something(store: Path) -> bool:
    return store.exists() and store.stat().st_size > 0


def _is_readable(store: Path) -> bool:
    with closing(Database(store, "read")) as database:
        try:
            with database.read() as sql:
                schema.table_names(sql)
        except (ChainBroken, StoreUnavailable):
            return False
    return True
