"""Erasing what a survey showed, and nothing else."""

from mnemo.errors import VersionConflict
from mnemo.ledger.entry import ERASURE_PREFIX, Header
from mnemo.records.custody import Erasure
from mnemo.service.caller import OPERATOR
from mnemo.store.tenant import Tenant
from mnemo.store.writer import new_id
from mnemo.verify.chain import check_in_place
from mnemo.warden.deleting import delete_bodies
from mnemo.warden.successors import append_successors
from mnemo.warden.survey import Survey, survey


def erase(tenant: Tenant, shown: Survey) -> Header:
    """One transaction. `deleting.clean_up` must follow it."""
    with tenant.write(OPERATOR) as log:
        if log.tip != shown.tip and survey(log, shown.order) != shown:
            raise VersionConflict(
                "the store has changed, and what would go is no longer what was shown. Nothing "
                "was erased; run the command again.",
                conflicts=[],
            )
        for entry, _ in shown.going:
            check_in_place(log, log.entry(entry.header.seq))  # or this would hide tampering
        append_successors(log, shown.successors)
        deps = [entry.cited_as("erases") for entry, _ in shown.going]
        erasure = log.append(
            "erasure", new_id(ERASURE_PREFIX), 1, Erasure(reason=shown.reason), deps
        )
        delete_bodies(log, erasure)
    return erasure.header
