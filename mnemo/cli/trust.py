"""`mnemo store trust`."""

from typing import Annotated

import typer

from mnemo.admin.operator import as_operator
from mnemo.cli.common import Db, OneTenant, open_tenant, tell, waiting
from mnemo.common.text import one_line
from mnemo.core.writes.results import Proposed
from mnemo.memories import confirm
from mnemo.memories import read as reading
from mnemo.store.tenant import DEFAULT_TENANT

_CHARACTERS_SHOWN = 300


def trust(
    memory_id: Annotated[str, typer.Argument(help="The memory's id.")],
    version: Annotated[
        int | None, typer.Option(help="The version that you read; refused if it is not current.")
    ] = None,
    source: Annotated[
        str, typer.Option(help="How you know. Revoking this source withdraws the trust.")
    ] = "operator:checked",
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Mark a memory's current version as trusted, with a new entry."""
    with open_tenant(db, tenant, "write") as owner:
        caller = as_operator(owner)
        read = reading.get_memory(caller, reading.GetMemory.parse({"memory_id": memory_id}))
        request = {
            "memory_id": memory_id,
            "expected_version": read.version if version is None else version,
            "source_refs": [source],
        }
        done = confirm.trust(caller, confirm.Confirm.parse(request))
    for warning in done.warnings:
        tell(warning)
    if isinstance(done, Proposed):
        print(waiting(done))
        return
    print(f"Version {done.version} of {done.memory_id} is trusted, until it is corrected.")
    cut = "…" if len(read.content) > _CHARACTERS_SHOWN else ""
    print(one_line(f"{read.title}: {read.content[:_CHARACTERS_SHOWN]}{cut}"))
    if done.note:
        print(done.note)
