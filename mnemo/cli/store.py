"""`mnemo store`: the operator's commands."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin import reindexing, transfer
from mnemo.admin.opening import open_store
from mnemo.cli.backups import backup, reapply, restore
from mnemo.cli.checkpoint import checkpoint
from mnemo.cli.common import AnyTenant, Db, OneTenant, store_address
from mnemo.cli.doctor import doctor
from mnemo.cli.import_file import import_
from mnemo.server.signals import exit_as_interrupted, on_ending
from mnemo.store.files.backup_files import new_file
from mnemo.store.tenant import DEFAULT_TENANT, Tenant

app = typer.Typer(
    no_args_is_help=True, help="Import, export, back up, restore and examine a store."
)
app.command("import")(import_)
app.command()(backup)
app.command()(restore)
app.command()(reapply)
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
def reindex(db: Db = None, tenant: AnyTenant = None) -> None:
    """Rebuild the search index and the other derived tables. Refuses a broken chain."""
    with closing(open_store(store_address(db), "write")) as database:
        print(f"Entries reindexed: {reindexing.reindex(database, tenant):,}.")
