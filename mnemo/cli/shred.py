"""`mnemo store shred`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin import last_run
from mnemo.admin.backups import sealed
from mnemo.admin.backups.tenant_keys import KeyFolder, noted_keys
from mnemo.admin.opening import open_store
from mnemo.cli.after_erasure import check_copies, clean_mirror, finish_erasures, or_not_finished
from mnemo.cli.backups import Keys
from mnemo.cli.common import REFUSED, Db, show, store_address, tell
from mnemo.cli.warden import confirm, of_the_copies
from mnemo.mirror import refresh
from mnemo.store.db.address import Address, place_on_disk
from mnemo.store.files import own_files
from mnemo.store.log import Log
from mnemo.store.members import actors, whole_tenants
from mnemo.store.tenant import Tenant
from mnemo.warden import holds, shredding
from mnemo.warden.elsewhere import copies_beside


def shred(
    tenant: Annotated[str, typer.Option(metavar="NAME", help="The tenant to erase.")],
    reason: Annotated[str, typer.Option(help="Kept in the ledger: name nobody.")] = "Shredded",
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    db: Db = None,
    keys: Keys = None,
) -> None:
    """Erase a whole tenant for good, and destroy the key of its sealed backups."""
    store, reason = store_address(db), holds.checked_reason(reason)
    folders = list(dict.fromkeys([KeyFolder.of(store, keys), KeyFolder.of(store)]))
    with closing(open_store(store, "write")) as database:
        owner = Tenant(database, tenant)
        with owner.read() as log:
            whole_tenants.named(log.sql, tenant)
            shredding.require_no_hold(log, store)
            is_erased, shown = shredding.is_shredded(log), log.tip
            preview = [] if is_erased else _preview(log, folders)
        if is_erased:
            print(f"The tenant {tenant} is already erased.")
        else:
            if mirror := refresh.folder_of(owner):
                preview += ["", f"The mirror at {mirror} will lose its pages and its Git history."]
            show(preview + of_the_copies(database))
            if not yes:
                confirm()
            erasure = shredding.shred(owner, shown, reason).header
            print(f"\nErased, as {erasure.subject}, at {erasure.at}.")
        with owner.read() as log:
            elsewhere = _out_of_reach(log, store)
            with or_not_finished():
                missing = _destroy_keys(log, folders)
        is_mirror_clean = clean_mirror(owner)
        if not finish_erasures(database, delete_damaged=True):
            check_copies(database)
    show(elsewhere)
    if missing:
        tell(
            f"\nNOT FINISHED: {folders[0].path} lacks {', '.join(missing)}, which can still open "
            "sealed backups. Run this again with --keys and the folder that has it."
        )
    if missing or not is_mirror_clean:
        raise typer.Exit(REFUSED)


def _destroy_keys(log: Log, folders: list[KeyFolder]) -> list[str]:
    """Destroy a tenant's keys, and return those that the store knows of and no folder had."""
    for folder in folders:
        for name in folder.names_for(log):
            folder.destroy(name)
            print(f"Destroyed {folder.path / name}.")
    return [key for key in noted_keys(log) if not any(f.has_destroyed(key) for f in folders)]


def _preview(log: Log, folders: list[KeyFolder]) -> list[str]:
    entries, members = log.tip.size - len(log.erased_positions()), actors.names(log.sql, log.tenant)
    lines = [
        f"Will be erased: everything in the tenant {log.tenant}.",
        f"  Entries of its ledger: {entries:,}",
        f"  Members, with their tokens and sign-ins: {len(members):,}",
        "  Its rules, its live links and its outbox",
        "",
    ]
    if keys := [each.path / name for each in folders for name in each.names_for(log)]:
        heading = "Will be destroyed, so that its sealed backups can never be opened:"
        return [*lines, heading, *(f"  {key}" for key in keys)]
    return [*lines, f"It has no key in {folders[0].path}."]


def _out_of_reach(log: Log, store: Address) -> list[str]:
    copies = copies_beside(place_on_disk(store), log.id) if log.id else []
    if (last := last_run.last_done(log, "backup")) and last.file and not last.is_gone():
        copies.append(last.file.resolve())
    reached = {*own_files.own_copies(store), own_files.custody_file(store)}
    plain = [path for path in copies if path not in reached and not sealed.is_sealed(path)]
    lines = [
        "",
        "Out of reach, and yours to erase:",
        "  Every copy of its key, such as one in a password manager or a snapshot of this disk",
        "  Backups taken without --encrypt, and ledger exports, which anyone can still read",
        *(f"    {path}" for path in dict.fromkeys(plain)),
        "  Exported plans and proofs, imported files, the --files folder, mail and conversations",
    ]
    if not isinstance(store, Path):
        lines += ["  PostgreSQL's write-ahead log, its archives and replicas, and dumps of it"]
    return [*lines, "", "Its name, its settings and its entries' ids and times stay in the store."]
