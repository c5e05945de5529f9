"""`mnemo store backup`, `restore` and `reapply`."""

import os
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin import last_run
from mnemo.admin.backups import backups, sealed
from mnemo.admin.backups.later_acts import LaterActs
from mnemo.admin.backups.scratch_stores import contents_of
from mnemo.admin.backups.tenant_keys import KeyFolder
from mnemo.admin.opening import open_store
from mnemo.cli.after_erasure import check_copies, finish_erasures
from mnemo.cli.common import REFUSED, AnyTenant, Db, store_address, tell
from mnemo.errors import InvalidInput
from mnemo.store.acts import Act
from mnemo.store.db.address import Address, place_on_disk
from mnemo.store.db.connect import connect
from mnemo.store.files.backup_files import dated_name
from mnemo.store.files.own_files import own_copies
from mnemo.warden.deleting import delete_bodies
from mnemo.warden.replaying import WARDEN

_NAMES = {
    ("erasure", False): "Erasures",
    ("revocation", False): "Revocations",
    ("revocation", True): "Reinstatements",
    ("hold", False): "Holds",
    ("hold", True): "Holds released",
}

Keys = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="MNEMO_BACKUP_KEYS",
        help="The keys of sealed backups. Default: a folder beside the store.",
    ),
]


def backup(
    destination: Annotated[
        str | None, typer.Argument(help="A new file, or a folder/. Default: beside the store.")
    ] = None,
    db: Db = None,
    tenant: AnyTenant = None,
    encrypt: Annotated[
        bool, typer.Option("--encrypt", help="Seal each tenant under its own key.")
    ] = False,
    keys: Keys = None,
) -> None:
    """Copy the store while it is in use, with a checksum, and print the copy's path."""
    store, target = store_address(db), Path(destination) if destination else None
    if target is None or target.is_dir() or str(destination).endswith(("/", os.sep)):
        target = dated_name(place_on_disk(store), "backup", target, ".zip" if encrypt else ".db")
    if encrypt:
        _seal(store, target, tenant, KeyFolder.of(store, keys))
        return
    if keys and str(keys) != str(Path(os.environ.get("MNEMO_BACKUP_KEYS", ""))):
        raise InvalidInput("--keys is for a sealed backup; add --encrypt.")
    done = backups.back_up(store, target, tenant)
    print(done.path)
    if not done.report.ok:
        tell(f"The copy was made, but it is BROKEN like the store: {done.report.note}")
        raise typer.Exit(REFUSED)
    last_run.note_backup(store, done.path)
    tell(f"Entries verified: {done.report.checked:,}. SHA-256: {done.sha256}")


def _seal(store: Address, target: Path, tenant: str | None, keys: KeyFolder) -> None:
    done = sealed.seal(store, target, tenant, keys)
    print(done.path)
    entries = sum(part.entries for part in done.parts)
    tell(f"Tenants sealed: {len(done.parts):,}.")
    tell(f"Entries verified: {entries:,}. SHA-256: {done.sha256}")
    if done.new_keys:
        tell("\nNew keys, which no backup holds:")
        for name in done.new_keys:
            tell(f"  {keys.path / name}")
        tell(
            "A lost key is a lost backup. Copy each one now, under its name, to one safe place "
            "away from this machine and from the backups, such as a password manager. Choose a "
            "place that you can delete from: a shred cannot reach your copy."
        )
    if done.missing_keys:
        tell(f"\nEarlier backups need keys that are not there: {', '.join(done.missing_keys)}.")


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
    keys: Keys = None,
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
        keys=keys,
    )
    if not done.checksum_found:
        tell(f"There is no {backup.name}.sha256, so only the backup's own hashes were checked.")
    print(f"Entries restored to {store}: {done.entries:,}.")
    for unopened in done.unopened:
        tell(f"Left out. {sealed.why_unopened(unopened)}")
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
    if not all(each.was_shredded for each in done.unopened):
        raise typer.Exit(REFUSED)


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
