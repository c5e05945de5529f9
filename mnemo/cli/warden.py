"""`mnemo store erase` and `mnemo store hold`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin.opening import open_store
from mnemo.cli.after_erasure import check_copies, clean_mirror, clean_up, finish_erasures
from mnemo.cli.common import REFUSED, Db, OneTenant, open_tenant, show, store_address, tell
from mnemo.core.erased.marks import sought_by_erasures
from mnemo.errors import InvalidInput, NotFound
from mnemo.mirror import erasure as mirror_erasure
from mnemo.mirror import refresh
from mnemo.mirror.folder import MirrorFolder
from mnemo.store.db.database import Database
from mnemo.store.log import Log
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.verify.report import logs_of
from mnemo.warden import account, erasing, holds
from mnemo.warden.own_copies import copies_of
from mnemo.warden.survey import Order, Survey, survey

Texts = list[str] | None


def erase(
    subject: Annotated[
        str, typer.Argument(metavar="ID", help="A memory, a decision or a proposal.")
    ],
    reason: Annotated[str, typer.Option(help="Kept in the ledger, less any erased text.")],
    person: Annotated[
        str | None, typer.Option(help="Only one person of this roster: an id, name or address.")
    ] = None,
    also: Annotated[
        Texts, typer.Option(metavar="TEXT", help="More to erase wherever it is. Repeatable.")
    ] = None,
    keep: Annotated[
        Texts, typer.Option(metavar="ID", help="A memory to leave as it is. Repeatable.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Erase a memory, or one person, for good. Shows what will go, and asks."""
    order = Order(subject, reason, person, tuple(also or ()), frozenset(keep or ()))
    store = store_address(db)
    with closing(open_store(store, "write")) as database:
        owner = Tenant(database, tenant)
        resumed = finish_erasures(database, delete_damaged=True)
        if resumed:
            print("Finished the clean-up that an earlier erasure had left.")
        with owner.read() as log:
            try:
                shown = survey(log, order)
            except NotFound as missing:
                if (earlier := account.erased_before(log, subject)) is None:
                    raise
                if not resumed:
                    check_copies(database)
                    raise NotFound(f"{missing.message}\n{earlier}") from None
                show([f"Nothing more to erase: {missing.message}"])
                show(account.out_of_reach(log, store, None))
                return
            if not shown.going:
                show([account.erased_before(log, subject) or "There is nothing to erase."])
                check_copies(database)
                show(account.out_of_reach(log, store, shown))
                return
            preview = account.preview(log, shown)
            elsewhere = account.out_of_reach(log, store, shown)
        show(preview + _of_the_mirror(owner, shown) + of_the_copies(database))
        if not yes:
            confirm()
        erasure = erasing.erase(owner, shown)
        print(f"\nErased, as {erasure.subject}, at {erasure.at}.")
        with owner.read() as log:
            if person and not _has_marks(log, erasure.subject):
                print("The signing key is not at hand, so an import will not recognise them.")
        show(elsewhere)
        is_mirror_clean = clean_mirror(owner)
        clean_up(database, delete_damaged=True)
    if isinstance(store, Path):
        print(f"\nWhat was erased is no longer in {store.name}, its index or its write-ahead log.")
    else:
        print("\nWhat was erased is no longer in the files of the tables or of their indexes.")
    if not is_mirror_clean:
        raise typer.Exit(REFUSED)


def hold(
    subject: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="A memory or a decision. Without it, lists the holds."),
    ] = None,
    reason: Annotated[str | None, typer.Option(help="Kept in the ledger.")] = None,
    release: Annotated[
        bool, typer.Option("--release", help="Lift the hold on ID, which may be a hold's id.")
    ] = False,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Forbid erasing a memory until the hold is released; or list the holds."""
    if subject is None and (release or reason is not None):
        raise InvalidInput("ID is missing; give the memory, or nothing at all to list the holds.")
    if subject is not None and not release and reason is None:
        raise InvalidInput("give --reason to place a hold, or --release to lift one.")
    with open_tenant(db, tenant, "read" if subject is None else "write") as owner:
        if subject is None:
            with owner.database.read() as sql:
                [log] = logs_of(sql, tenant)
                show(account.holds_listed(log))
        elif release:
            lifted = holds.release(owner, subject, reason)
            print(f"Released {lifted.hold_id}, on {lifted.subject}.")
        else:
            placed = holds.place(owner, subject, reason)
            print(f"Placed {placed.hold_id}: {subject} cannot be erased until it is released.")


def _of_the_mirror(tenant: Tenant, shown: Survey) -> list[str]:
    """Describe what an erasure will do to the mirror, before the operator confirms."""
    if (folder := refresh.folder_of(tenant)) is None:
        return []
    lines = ["", f"The mirror at {folder} will lose its whole Git history."]
    try:
        edited = mirror_erasure.edits_to_be_lost(MirrorFolder(folder), (e for e, _ in shown.going))
    except OSError:
        return lines
    return lines + [f"  {path} has an edit that is not imported, and will go" for path in edited]


def of_the_copies(database: Database) -> list[str]:
    if not (copies := copies_of(database)):
        return []
    heading = "Mnemo's own copies will be cleaned too. One that is damaged will be deleted:"
    return ["", heading, *(f"  {copy}" for copy in copies)]


def _has_marks(log: Log, erasure_id: str) -> bool:
    sought = sought_by_erasures(log)[erasure_id]
    return bool(sought and sought.key)


def confirm() -> None:
    sys.stdout.flush()
    if not (sys.stdin and sys.stdin.isatty()):
        raise InvalidInput(
            "nothing was erased: there is no terminal to ask on. Add --yes to go on."
        )
    if not typer.confirm("\nThis cannot be undone. Erase?", err=True):
        tell("Nothing was erased.")
        raise typer.Exit(REFUSED)
