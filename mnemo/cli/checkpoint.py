"""`mnemo store checkpoint`."""

from contextlib import closing

from mnemo.admin.checkpoints import sign_checkpoint
from mnemo.admin.last_run import note_checkpoint
from mnemo.admin.opening import open_store
from mnemo.cli.common import Db, OneTenant, store_address, tell
from mnemo.ledger.checkpoint import Checkpoint
from mnemo.ledger.note import fingerprint
from mnemo.store.tenant import DEFAULT_TENANT, Tenant


def checkpoint(
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Print a signed checkpoint. Keep it elsewhere, for `mnemo verify --checkpoint`."""
    store = store_address(db)
    with closing(open_store(store, "read")) as database:
        note, verifier = sign_checkpoint(Tenant(database, tenant))
    print(note, end="", flush=True)
    note_checkpoint(store, tenant, Checkpoint.of(note).size)
    tell(f"Verifier key: {verifier}")
    tell(f"Fingerprint: {fingerprint(verifier.public_key)}")
