"""`mnemo verify`."""

from contextlib import closing
from typing import Annotated

import typer

from mnemo.cli.common import REFUSED, AsJson, Db, errors_as_json, store_path
from mnemo.store.sqlite import Database
from mnemo.verify.report import verify_store


def verify(
    db: Db = None,
    memory: Annotated[str | None, typer.Option(metavar="ID", help="Check one memory.")] = None,
    tenant: Annotated[str | None, typer.Option(metavar="NAME", help="Check one tenant.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a store, read-only. Exit 0: consistent. 1: broken. 2: cannot be inspected."""
    with errors_as_json(as_json), closing(Database(store_path(db), "read")) as database:
        report = verify_store(database, tenant=tenant, memory_id=memory)
    if as_json:
        print(report.model_dump_json(indent=2))
    elif report.ok:
        print(f"OK: consistent ({report.format}; entries checked: {report.checked:,}).")
        print(report.note)
    else:
        print(f"BROKEN: {report.note}")
    if not report.ok:
        raise typer.Exit(REFUSED)
