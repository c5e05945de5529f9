"""Carry out exactly the erasure that a survey previewed."""

from mnemo.core.caller import OPERATOR
from mnemo.core.erased.marks import Marks
from mnemo.errors import StoreUnavailable, VersionConflict
from mnemo.ledger.entry import ERASURE_PREFIX, Header
from mnemo.model.entries.custody import Erasure, Sought
from mnemo.store.files import keys
from mnemo.store.tenant import Tenant
from mnemo.store.writer import new_id
from mnemo.verify.chain import check_in_place
from mnemo.warden.clues import lengths_of
from mnemo.warden.deleting import delete_bodies
from mnemo.warden.successors import append_successors
from mnemo.warden.survey import Survey, survey


def erase(tenant: Tenant, shown: Survey) -> Header:
    """Append an erasure and delete its bodies, in one transaction. Run `clean_up` afterwards."""
    secret = _secret_for(tenant)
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
        body = Erasure(reason=shown.reason, sought=_sought(shown, log.id, secret))
        erasure = log.append("erasure", new_id(ERASURE_PREFIX), 1, body, deps)
        delete_bodies(log, erasure)
    return erasure.header


def _secret_for(tenant: Tenant) -> bytes | None:
    """Return the secret for an erasure's marks, or None if the signing key is unavailable.

    A lost key must not block an erasure, which then leaves no marks.
    """
    try:
        return keys.secret_from(keys.signer_for(tenant.database.address))
    except StoreUnavailable:
        return None


def _sought(shown: Survey, scope: str, secret: bytes | None) -> Sought:
    order, marks = shown.order, secret and Marks(secret, scope)
    return Sought(
        subject=order.subject,
        is_person=order.person is not None,
        kept=tuple(sorted(order.keep)),
        pseudonym=order.pseudonym,
        scope=scope,
        key=marks.make("key", "") if marks else "",
        marks=tuple(sorted(marks.make(*clue) for clue in shown.clues)) if marks else (),
        lengths=lengths_of(shown.clues),
        revocations=tuple(
            sorted(text.split()[0] for kind, text in shown.clues if kind == "source")
        ),
    )
