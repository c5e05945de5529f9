"""Sign a checkpoint of a log."""

from typing import NamedTuple

from mnemo.errors import InvalidInput
from mnemo.ledger.note import Note, Verifier
from mnemo.store.files import keys
from mnemo.store.tenant import Tenant
from mnemo.verify.report import logs_of
from mnemo.verify.tree import CheckedTree


class Signed(NamedTuple):
    note: Note
    verifier: Verifier


def sign_checkpoint(tenant: Tenant) -> Signed:
    """Sign the log's current checkpoint, without writing to it. Creates the key if need be."""
    with tenant.database.read() as sql:
        [log] = logs_of(sql, tenant.name)
        checkpoint = CheckedTree(log).checkpoint
    if checkpoint.size == 0:
        raise InvalidInput("the ledger is empty, so there is nothing to sign yet.")
    signer = keys.signer_for(tenant.database.address)
    return Signed(checkpoint.signed_by(signer), Verifier(checkpoint.origin, signer.public_key))
