"""`mnemo store checkpoint`."""

from contextlib import closing

from mnemo.cli.common import Db, OneTenant, store_address, tell
from mnemo.ledger.note import fingerprint
from mnemo.service.checkpointing import sign_checkpoint
from mnemo.service.opening import open_store
from mnemo.store.tenant import DEFAULT_TENANT, Tenant


def checkpoint(
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Print a signed checkpoint. Keep it elsewhere, for `mnemo verify --checkpoint`."""
    with closing(open_store(store_address(db), "read")) as database:
        note, verifier = sign_checkpoint(Tenant(database, tenant))
    print(note, end="", flush=True)
    tell(f"Verifier key: {verifier}")
    tell(f"Fingerprint: {fingerprint(verifier.public_key)}")
