"""`mnemo store mirror`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.common import Db, OneTenant, open_tenant, tell
from mnemo.common.text import one_line
from mnemo.errors import InvalidInput
from mnemo.mirror import refresh
from mnemo.mirror.folder import INDEX
from mnemo.store.tenant import DEFAULT_TENANT

CLONES = "Clones and remotes are out of reach: they keep the old history until you replace them."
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
    with open_tenant(db, tenant, "write") as owner:
        earlier = refresh.folder_of(owner)
        if stop:
            refresh.stop(owner)
            print("There is no mirror now.")
        else:
            done = refresh.start(owner, folder) if folder else refresh.refresh(owner)
            commit = (
                f"Files committed: {len(done.committed):,}." if done.committed else "No change."
            )
            print(f"Memories in {refresh.folder_of(owner)}: {done.memories:,}. {commit}")
            for remark in remarks_on(done):
                tell(one_line(remark))
        if earlier and earlier != refresh.folder_of(owner):
            tell(f"{earlier} is no longer refreshed, and an erasure will not reach it.")


def remarks_on(done: refresh.Mirrored) -> Iterator[str]:
    if done.fresh_history:
        yield f"Rebuilt with a fresh history, after an erasure. {CLONES}"
    yield from (
        f"Removed {path}, and any edit in it: its memory is erased." for path in done.dropped
    )
    for path in done.kept:
        why = (
            "it was edited. Delete it to have it written again" if path == INDEX else _NOT_IMPORTED
        )
        yield f"Left {path} alone: {why}."
    yield from (f"Left {path} alone: the mirror did not write it." for path in done.strays)
