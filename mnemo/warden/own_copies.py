"""Apply erasures to Mnemo's automatic backups: daily, for a rule, or before a change."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from mnemo.admin.backups import scratch_stores
from mnemo.admin.backups.reapply import missed_by, reapply
from mnemo.errors import Busy, ChainBroken, MnemoError, StoreUnavailable
from mnemo.store import vacuum
from mnemo.store.acts import Act, ledger_of
from mnemo.store.db.address import Address
from mnemo.store.db.database import Database
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.db.sqlite_errors import is_damage
from mnemo.store.files import backup_files, custody, keys, own_files, scratch
from mnemo.store.log import Log, tenant_names
from mnemo.verify.report import verify_store
from mnemo.warden.replaying import WARDEN

_TIMEOUT_SECONDS = 60


def copies_of(database: Database) -> list[Path]:
    """List a store's automatic backups.

    Those of all PostgreSQL databases share the data folder, so they are matched by log id.
    """
    assert database.address is not None
    copies = own_files.own_copies(database.address)
    if database.path:
        return copies
    with database.read() as sql:
        ids = [Log(sql, name).id for name in tenant_names(sql)]
    return [copy for copy in copies if any(id_ in copy.name for id_ in ids)]


def clean_copies(database: Database, *, delete_damaged: bool) -> Iterator[str]:
    """Apply erasures to each automatic backup, and yield what was done to it. Idempotent."""
    store = database.address
    assert store is not None
    custody.note(database)
    # A copy that was begun before the erasure has its text, and no name yet.
    if not all(
        scratch.wait_until_idle(each, _TIMEOUT_SECONDS) for each in own_files.folders_of(store)
    ):
        raise Busy("a copy of the store is still being made.")
    acts = custody.read(own_files.custody_file(store))
    for copy in copies_of(database):
        try:
            yield from (f"{copy}: {said}" for said in _clean(copy, store, acts))
        except (MnemoError, OSError) as error:
            if not copy.exists():
                continue  # a daily backup that was rotated out meanwhile
            if isinstance(error, OSError) or not is_damage(error):
                raise StoreUnavailable(f"{copy} could not be cleaned: {error}") from error
            if delete_damaged:
                backup_files.remove(copy)
            fate = "was deleted" if delete_damaged else "is yours to delete"
            yield f"{copy}: too damaged to be searched, so it {fate}"


def _clean(copy: Path, store: Address, acts: Sequence[Act]) -> list[str]:
    """Apply erasures to one backup. One with no erased text stays as it is, in its own format."""
    with closing(SqliteDatabase(copy, "read")) as source:
        contents = scratch_stores.contents_of(source)
        if contents == "empty":
            raise ChainBroken("it holds no store.")
        with source.read() as sql:
            is_dirty = contents != "legacy" and bool(vacuum.unfinished(sql))
        if contents != "legacy" and not is_dirty and not _lacks_an_erasure(source, acts):
            return _other_ledger_remarks(source, acts)
        backup_files.check_checksum(copy)
        if not (report := verify_store(source)).chain_ok:
            raise ChainBroken(report.note)
        with scratch_stores.in_current_format(source, report, copy) as writable:
            done = reapply(writable, acts, WARDEN, keys.secrets_at(store))
            if not (WARDEN.clean_up(writable) or is_dirty):
                return _other_ledger_remarks(writable, acts)
            source.close()
            backup_files.rewrite_backup(writable, copy)
    return ["cleaned", *done.remarks]


def _lacks_an_erasure(copy: Database, acts: Sequence[Act]) -> bool:
    return any(act.kind == "erasure" for act in missed_by(copy, acts))


def _other_ledger_remarks(copy: Database, acts: Sequence[Act]) -> list[str]:
    erased = {(act.tenant, act.ledger) for act in acts if act.kind == "erasure"}
    with copy.read() as sql:
        held = {name: ledger_of(Log(sql, name)) for name in tenant_names(sql)}
    is_another = any(name in held and (name, held[name]) not in erased for name, _ in erased)
    return ["holds another ledger, which was not searched"] if is_another else []
