"""`mnemo store reinstate`."""

from typing import Annotated

import typer

from mnemo.admin.operator import as_operator
from mnemo.audit import revoke
from mnemo.cli.common import SECRETS_REPLACED, Db, OneTenant, open_tenant, show, tell, waiting
from mnemo.core.writes.results import Proposed
from mnemo.store.tenant import DEFAULT_TENANT


def reinstate(
    source: Annotated[str, typer.Argument(help="The revoked source, or the revocation's id.")],
    reason: Annotated[str, typer.Option(help="Kept in the ledger.")] = "Revoked by mistake.",
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Undo a mistaken revocation, with a new entry."""
    request = revoke.Reinstate.parse({"source": source, "reason": reason})
    with open_tenant(db, tenant, "write") as owner:
        done = revoke.reinstate(as_operator(owner), request)
    for warning in done.warnings:
        tell(warning)
    if isinstance(done, Proposed):
        print(waiting(done))
        return
    show([f"Reinstated {done.source or done.revocation_id}."])
    print(f"Versions no longer revoked: {done.versions:,}. Decisions: {done.decisions:,}.")
    if done.redacted:
        print(SECRETS_REPLACED)
    if done.still_revoked:
        print(f"Still revoked through another source: {done.still_revoked:,}.")
