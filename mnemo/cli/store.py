"""`mnemo store`: the operator's commands."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.after_erasure import finish_erasures
from mnemo.cli.checkpoint import checkpoint
from mnemo.cli.common import REFUSED, AnyTenant, Db, OneTenant, store_address, tell
from mnemo.cli.doctor import doctor
from mnemo.cli.import_file import import_
from mnemo.server.signals import exit_as_interrupted, on_ending
from mnemo.service import backups, reindexing, transfer, upkeep
from mnemo.service.opening import open_store
from mnemo.store.address import place_on_disk
from mnemo.store.backup_files import dated_name, new_file
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.warden.deleting import delete_bodies
from mnemo.warden.elsewhere import erasures_undone

app = typer.Typer(
    no_args_is_help=True, help="Import, export, back up, restore and examine a store."
)
app.command("import")(import_)
app.command()(checkpoint)
app.command()(doctor)


@app.callback()
def _clean_up_when_stopped(context: typer.Context) -> None:
    context.with_resource(on_ending(exit_as_interrupted))


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="A new file, or - for standard output.")] = Path("-"),
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Write the ledger as JSON Lines, which `store import` reads back with the same hashes."""
    with closing(open_store(store_address(db), "read")) as database:
        lines = transfer.export_ledger(Tenant(database, tenant))
        if str(file) == "-":
            for line in lines:
                print(line)
            return
        with new_file(file) as draft, draft.open("w", encoding="ascii", newline="\n") as output:
            output.writelines(f"{line}\n" for line in lines)
    print(f"Exported to {file}.")


@app.command()
def backup(
    destination: Annotated[
        str | None, typer.Argument(help="A new file, or a folder/. Default: beside the store.")
    ] = None,
    db: Db = None,
    tenant: AnyTenant = None,
) -> None:
    """Copy the store while it is in use, with a checksum, and print the copy's path."""
    store, target = store_address(db), Path(destination) if destination else None
    if destination and destination.endswith(("/", os.sep)):
        target = dated_name(place_on_disk(store), "backup", target)
    done = backups.back_up(store, target, tenant)
    print(done.path)
    if not done.report.ok:
        tell(f"The copy was made, but it is BROKEN like the store: {done.report.note}")
        raise typer.Exit(REFUSED)
    upkeep.note_backup(store, done.path)
    tell(f"Entries verified: {done.report.checked:,}. SHA-256: {done.sha256}")


@app.command()
def restore(
    backup: Annotated[Path, typer.Argument(help="A file made by `store backup`.")],
    db: Db = None,
    tenant: AnyTenant = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Replace an existing file, keeping a copy of it.")
    ] = False,
    keep_tokens: Annotated[
        bool, typer.Option("--keep-tokens", help="Also bring back tokens that only the backup has.")
    ] = False,
) -> None:
    """Check a backup's checksum and chain, then put it in place."""
    store = store_address(db)
    done = backups.restore(
        backup, store, tenant, replace=yes, eraser=delete_bodies, keep_tokens=keep_tokens
    )
    if tenant is not None or not isinstance(store, Path):
        with closing(open_store(store, "write")) as database:
            finish_erasures(database)
    if not done.checksum_found:
        tell(f"There is no {backup.name}.sha256, so only the backup's own hashes were checked.")
    print(f"Entries restored to {store}: {done.entries:,}.")
    if done.tokens_left_out:
        tell(
            f"Tokens left out: {done.tokens_left_out:,}. They may have been revoked since the "
            "backup. Give new ones, or restore again with --keep-tokens and check `token list`."
        )
    if done.previous_store is not None:
        print(f"The store as it was is kept at {done.previous_store}.")
        print("Restart any server that has it open.")
        for erasure in erasures_undone(done.previous_store, store):
            tell(f"The backup is older than {erasure}: its texts are back, so erase them again.")


@app.command()
def reindex(db: Db = None, tenant: AnyTenant = None) -> None:
    """Rebuild the search index and the other derived tables. Refuses a broken chain."""
    with closing(open_store(store_address(db), "write")) as database:
        print(f"Entries reindexed: {reindexing.reindex(database, tenant):,}.")
