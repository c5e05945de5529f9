"""Taking a backup of a live store, and putting one back."""

from contextlib import closing
from pathlib import Path

from mnemo.errors import ChainBroken, InvalidInput, StoreUnavailable
from mnemo.records.validation import Record
from mnemo.service.opening import open_store
from mnemo.service.transfer import copy_ledger
from mnemo.store import backup_files, schema
from mnemo.store.sqlite import Database
from mnemo.store.tenant import Tenant
from mnemo.verify.report import Report, verify_store


class BackedUp(Record):
    path: Path
    sha256: str
    report: Report


class Restored(Record):
    entries: int
    checksum_found: bool
    previous_store: Path | None = None


def back_up(store: Path, destination: Path | None, tenant: str | None = None) -> BackedUp:
    """Copy the file, or one tenant of it, then verify the copy. A broken file is still copied."""
    if destination is None or destination.is_dir():
        destination = backup_files.dated_name(store, "backup", destination)
    if tenant is None:
        with closing(Database(store, "read")) as database:
            digest = backup_files.write_backup(database, destination)
    else:
        digest = _back_up_tenant(store, destination, tenant)
    with closing(Database(destination, "read")) as copy:
        return BackedUp(path=destination, sha256=digest, report=verify_store(copy))


def restore(
    backup: Path, store: Path, tenant: str | None = None, *, replace: bool = False
) -> Restored:
    """Put a verified backup in place. What it replaces is first saved beside the store."""
    with closing(Database(backup, "read")) as source:
        if store.exists() and store.samefile(backup):
            raise InvalidInput("the backup and --db are the same file.")
        checksum_found = backup_files.check_checksum(backup)
        report = verify_store(source, tenant=tenant)
        if not report.ok:
            raise ChainBroken(f"the backup is not consistent, so it was not used: {report.note}")
        previous = None
        if tenant is None:
            previous = _make_way(store, replace)
            with closing(Database(store, "create")) as target:
                target.replace_with(source)
        else:
            _restore_tenant(backup, store, tenant)
    return Restored(entries=report.checked, checksum_found=checksum_found, previous_store=previous)


def _back_up_tenant(store: Path, destination: Path, tenant: str) -> str:
    # SQLite cannot copy some rows of a file, so the log goes through a store of its own.
    with (
        closing(open_store(store, "read")) as database,
        backup_files.scratch_folder(destination) as folder,
        closing(open_store(folder / "tenant.db")) as alone,
    ):
        copy_ledger(Tenant(database, tenant), Tenant(alone, tenant))
        return backup_files.write_backup(alone, destination)


def _restore_tenant(backup: Path, store: Path, tenant: str) -> None:
    with closing(open_store(backup, "read")) as source, closing(open_store(store)) as target:
        copy_ledger(Tenant(source, tenant), Tenant(target, tenant))


def _make_way(store: Path, replace: bool) -> Path | None:
    if not store.exists() or store.stat().st_size == 0:
        return None
    if not replace:
        raise InvalidInput(
            f"{store} already exists. Restore to another --db, or add --yes to replace it; a copy "
            "of it will be kept."
        )
    with closing(Database(store, "read")) as current:
        try:
            with current.read() as sql:
                schema.table_names(sql)
        except (ChainBroken, StoreUnavailable):
            pass
        else:
            kept = backup_files.dated_name(store, "before-restore")
            backup_files.write_backup(current, kept)
            return kept
    return backup_files.set_aside(store)
