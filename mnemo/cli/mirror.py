"""`mnemo store mirror`, and the mirror's part in `store import` and `store erase`."""

from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.common import BAD_INPUT, SECRETS_REPLACED, Db, OneTenant, store_address, tell
from mnemo.errors import InvalidInput, MnemoError
from mnemo.formats.plan_text import one_line
from mnemo.service import mirror_erasure, mirror_import, mirroring
from mnemo.service.caller import OPERATOR, Caller
from mnemo.service.opening import open_store
from mnemo.service.receipts import Receipts
from mnemo.store.address import Address
from mnemo.store.mirror_folder import INDEX, MirrorFolder
from mnemo.store.tenant import DEFAULT_TENANT, Tenant

_CLONES = "Clones and remotes are out of reach: they keep the old history until you replace them."
_NOT_IMPORTED = "it has an edit that is not imported. Run `mnemo store import` on it, or delete it"


def mirror(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="Default: the folder given last time.")
    ] = None,
    stop: Annotated[bool, typer.Option("--stop", help="Forget the folder, and leave it.")] = False,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Keep one Markdown file for each memory in a folder, and commit to Git there."""
    if stop and folder:
        raise InvalidInput("DIR and --stop were both given; choose one.")
    with closing(open_store(store_address(db), "write")) as database:
        owner = Tenant(database, tenant)
        earlier = mirroring.folder_of(owner)
        if stop:
            mirroring.stop(owner)
            print("There is no mirror now.")
        else:
            done = mirroring.start(owner, folder) if folder else mirroring.refresh(owner)
            commit = (
                f"Files committed: {len(done.committed):,}." if done.committed else "No change."
            )
            print(f"Memories in {mirroring.folder_of(owner)}: {done.memories:,}. {commit}")
            for remark in _remarks(done):
                tell(one_line(remark))
        if earlier and earlier != mirroring.folder_of(owner):
            tell(f"{earlier} is no longer refreshed, and an erasure will not reach it.")


def import_pages(
    store: Address, tenant: str, file: Path, data: bytes | None, *, dry_run: bool, as_json: bool
) -> None:
    """`data` is None for a folder."""
    with closing(open_store(store, "write")) as database:
        caller = Caller(Tenant(database, tenant), Receipts(), OPERATOR)
        if data is None:
            done = mirror_import.import_folder(caller, file, dry_run=dry_run)
        else:
            done = mirror_import.import_file(caller, file, data, dry_run=dry_run)
    if as_json:
        print(done.model_dump_json(indent=2))
    else:
        shown = [f for f in done.files if data or f.status != "unchanged" or f.warnings]
        for each in shown:
            _show_page(each, "" if data else f"{each.file}: ")
        if not shown:
            print("Unchanged: no file has an edit.")
        for warning in done.warnings:
            tell(warning)
    if any(each.error for each in done.files):
        raise typer.Exit(BAD_INPUT)


def before_erasing(tenant: Tenant, subjects: Collection[str]) -> list[str]:
    """What the operator should know of the mirror before agreeing."""
    if (folder := mirroring.folder_of(tenant)) is None:
        return []
    lines = ["", f"The mirror at {folder} will lose its whole Git history."]
    try:
        edited = mirror_erasure.edits_at_stake(MirrorFolder(folder), subjects)
    except OSError:
        return lines
    return lines + [f"  {path} has an edit that is not imported, and will go" for path in edited]


def after_erasing(tenant: Tenant, say: Callable[[str], None] = print) -> bool:
    """False if the mirror is there, and could not be cleaned."""
    if (folder := mirroring.folder_of(tenant)) is None:
        return True
    later = f"Its next refresh will clean it: run `mnemo store mirror`. {_CLONES}"
    try:
        if not folder.is_dir():
            say(f"\nThe mirror at {folder} is not there now. {later}")
            return True
        done = mirroring.refresh(tenant)
    except (MnemoError, OSError) as error:
        say(f"\nNOT FINISHED: the mirror at {folder} may still have erased text: {error} {later}")
        return False
    say(f"\nThe mirror at {folder}:")
    for remark in _remarks(done) if done.fresh_history else [f"Already clean. {_CLONES}"]:
        say(f"  {one_line(remark)}")
    say("  What you typed there and did not import, and other programs' files, were not searched.")
    return True


def _remarks(done: mirroring.Mirrored) -> Iterator[str]:
    if done.fresh_history:
        yield f"Rebuilt with a fresh history, after an erasure. {_CLONES}"
    yield from (
        f"Removed {path}, and any edit in it: its memory is erased." for path in done.dropped
    )
    for path in done.kept:
        why = (
            "it was edited. Delete it to have it written again" if path == INDEX else _NOT_IMPORTED
        )
        yield f"Left {path} alone: {why}."
    yield from (f"Left {path} alone: the mirror did not write it." for path in done.strays)


def _show_page(done: mirror_import.PageImported, prefix: str) -> None:
    where = f"{done.memory_id}, version {done.version}"
    changed = ", ".join(done.changed)
    if done.error:
        tell(one_line(f"{prefix}{done.error['code']}: {done.error['message']}"))
        return
    outcome = {
        "corrected": f"Corrected: {where} ({changed}).",
        "recorded": f"Recorded: {where}.",
        "unchanged": f"Unchanged: {where}.",
        "proposed": f"Proposed as {done.proposal_id}, for someone else to review.",
        "preview": f"Nothing was stored. It would set: {changed}.",
    }
    print(one_line(prefix + outcome[done.status]))
    for plan in done.affected_plans:
        print(one_line(f"  {plan.title} is {plan.standing}."))
    for warning in [*done.warnings, *[SECRETS_REPLACED] * done.redacted]:
        tell(one_line(prefix + warning))
