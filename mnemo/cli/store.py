"""`mnemo store`: the operator's commands."""

import os
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin import last_run, reindexing, transfer
from mnemo.admin.backups import backups
from mnemo.admin.backups.later_acts import LaterActs
from mnemo.admin.backups.scratch_stores import contents_of
from mnemo.admin.opening import open_store
from mnemo.cli.after_erasure import check_copies, finish_erasures
from mnemo.cli.checkpoint import checkpoint
from mnemo.cli.common import REFUSED, AnyTenant, Db, OneTenant, store_address, tell
from mnemo.cli.doctor import doctor
from mnemo.cli.import_file import import_
from mnemo.server.signals import exit_as_interrupted, on_ending
from mnemo.store.acts import Act
from mnemo.store.db.address import place_on_disk
from mnemo.store.db.connect import connect
from mnemo.store.files.backup_files import dated_name, new_file
from mnemo.store.files.own_files import own_copies
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.warden.deleting import delete_bodies
from mnemo.warden.replaying import WARDEN

_NAMES = {
    ("erasure", False): "Erasures",
    ("revocation", False): "Revocations",
    ("revocation", True): "Reinstatements",
    ("hold", False): "Holds",
    ("hold", True): "Holds released",
}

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
        with (
            new_file(file) as temporary,
            temporary.open("w", encoding="ascii", newline="\n") as output,
        ):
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
    last_run.note_backup(store, done.path)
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
        bool,
        typer.Option(
            "--keep-tokens",
            help="Also bring back tokens, OAuth clients and live links that only the backup has.",
        ),
    ] = False,
) -> None:
    """Check a backup's checksum and chain, then put it in place."""
    store = store_address(db)
    done = backups.restore(
        backup,
        store,
        tenant,
        replace=yes,
        eraser=delete_bodies,
        warden=WARDEN,
        keep_tokens=keep_tokens,
    )
    if not done.checksum_found:
        tell(f"There is no {backup.name}.sha256, so only the backup's own hashes were checked.")
    print(f"Entries restored to {store}: {done.entries:,}.")
    _say_reapplied(done.reapplied, done.remarks)
    has_erased = any(act.kind == "erasure" for act in done.reapplied)
    if has_erased and backup.resolve() not in own_copies(store):
        tell(f"{backup} itself is as it was, and may have erased text.")
    if done.tokens_left_out:
        tell(
            f"Tokens, OAuth clients and events' live links left out: {done.tokens_left_out:,}. "
            "They may have been revoked since the backup. Give new ones, or restore again with "
            "--keep-tokens and check `token list`."
        )
    if done.previous_store is not None:
        print(f"The store as it was is kept at {done.previous_store}.")
        print("Restart any server that has it open.")
    with closing(connect(store, "write")) as database:
        if contents_of(database) == "current" and not finish_erasures(database) and has_erased:
            check_copies(database)


@app.command()
def reapply(db: Db = None) -> None:
    """Apply later erasures, revocations and holds to a store that was put back by other means."""
    store = store_address(db)
    with closing(open_store(store, "write", upgrade_legacy=True, restoring=True)) as database:
        later = LaterActs(None, store, WARDEN)
        later.apply_in_place(database)
        _say_reapplied(later.done.acts, later.done.remarks)
        if not later.done.acts:
            print("The store lacks no erasure, revocation or hold that is kept beside it.")
        if not finish_erasures(database):
            check_copies(database)


def _say_reapplied(acts: list[Act], remarks: list[str]) -> None:
    counts = Counter(_NAMES[act.kind, act.has_ended] for act in acts)
    if counts:
        listed = " ".join(f"{name}: {count:,}." for name, count in counts.items())
        print(f"What came later was applied again. {listed}")
    for remark in remarks:
        tell(remark)


@app.command()
def reindex(db: Db = None, tenant: AnyTenant = None) -> None:
    """Rebuild the search index and the other derived tables. Refuses a broken chain."""
    with closing(open_store(store_address(db), "write")) as database:
        print(f"Entries reindexed: {reindexing.reindex(database, tenant):,}.")
