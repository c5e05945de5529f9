"""Write signed checkpoints to a folder, checking that each extends the one before."""

import logging
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from mnemo.admin.last_run import note_checkpoint
from mnemo.admin.opening import open_store
from mnemo.core.shared_folder import folder_name
from mnemo.errors import ChainBroken, InvalidInput, MnemoError, StoreUnavailable
from mnemo.ledger.checkpoint import Checkpoint
from mnemo.ledger.note import Note, Verifier, fingerprint
from mnemo.store.db.address import Address
from mnemo.store.db.database import Database
from mnemo.store.files import keys
from mnemo.store.files.permissions import PUBLISHED, make_folder
from mnemo.store.files.write_once import write_once
from mnemo.store.log import tenant_names
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.verify.checkpoint_files import read_checkpoints
from mnemo.verify.checkpoints import SUFFIX
from mnemo.verify.tree import CheckedTree

_log = logging.getLogger(__name__)

_DIGITS = 13  # enough for any position, so names sort as sizes do
_TENANTS = "tenants"


class Anchor:
    """Writes a store's checkpoints to a folder.

    It reopens the store each time, so it still works after the server has closed its connection.
    """

    def __init__(self, store: Address, folder: Path) -> None:
        """Check the folder and the key, so that a server that cannot use them does not start."""
        self._store = store
        self._folder = folder
        self._written: dict[Path, Note] = {}
        self._lock = threading.Lock()
        try:
            make_folder(folder, PUBLISHED)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InvalidInput(f"cannot write in the folder {folder}: {error.strerror}.") from None
        if not isinstance(store, Path):
            open_store(store).close()  # its key is noted in a table
        self.fingerprint = fingerprint(keys.signer_for(store).public_key)

    def update(self) -> None:
        """Write a checkpoint of each log that has grown. Failures are logged, not raised."""
        with (
            self._lock,
            self._logging_failures(),
            closing(open_store(self._store, "write")) as database,
        ):
            with database.read() as sql:
                folders = {self._folder_of(name): name for name in tenant_names(sql)}
            for folder, name in {self._folder: DEFAULT_TENANT, **folders}.items():
                with self._logging_failures():
                    if (tenant := Tenant(database, name)).is_here():
                        self._write(tenant, folder)
            anchored = {*self._written, *self._folder.glob(f"{_TENANTS}/*/")}
            for folder in sorted(anchored - {self._folder, *folders}):
                with self._logging_failures():
                    self._require_new_tenant(database, folder)

    @contextmanager
    def _logging_failures(self) -> Iterator[None]:
        try:
            yield
        except ChainBroken as error:
            _log.error("ALERT: no checkpoint was written. %s", error.as_text())
        except MnemoError as error:
            _log.error("No checkpoint was written. %s", error.as_text())
        except OSError as error:
            _log.error("No checkpoint was written in %s: %s.", self._folder, error.strerror)

    def _folder_of(self, tenant: str) -> Path:
        if tenant == DEFAULT_TENANT:
            return self._folder
        return self._folder / _TENANTS / folder_name(tenant)

    def _write(self, tenant: Tenant, folder: Path) -> None:
        # Read before the log is, so that another server's newer checkpoint is no rollback.
        kept = _latest_in(folder)
        earlier = [note for note in (kept, self._written.get(folder)) if note is not None]
        with tenant.read() as log:
            tree = CheckedTree(log)
            for checkpoint in map(Checkpoint.of, earlier):
                if not tree.extends(checkpoint):
                    raise _diverged_error(checkpoint, self._folder)
        now = tree.checkpoint
        if now.size == 0 or (kept is not None and Checkpoint.of(kept) == now):
            return
        signer = keys.signer_for(self._store)
        if kept is not None and not Verifier(now.origin, signer.public_key).has_signed(kept):
            _log.error("ALERT: the last checkpoint of %s is not signed by this key.", now.origin)
        note = now.signed_by(signer)
        make_folder(folder, PUBLISHED)
        file = folder / f"{now.size:0{_DIGITS}}{SUFFIX}"
        write_once(file, str(note).encode(), 0o644)
        self._written[folder] = note
        note_checkpoint(self._store, tenant.name, now.size, file)

    def _require_new_tenant(self, database: Database, folder: Path) -> None:
        """Raise if a folder has checkpoints but its tenant has no log.

        The store is read again, since another server may have just started that log.
        """
        note = _latest_in(folder) or self._written.get(folder)
        with database.read() as sql:
            if note is not None and folder not in map(self._folder_of, tenant_names(sql)):
                raise _diverged_error(Checkpoint.of(note), self._folder)


def _latest_in(folder: Path) -> Note | None:
    path = max(folder.glob("[0-9]" * _DIGITS + SUFFIX), default=None)
    if path is None:
        return None
    try:
        with path.open("rb") as file:
            return read_checkpoints(file)[-1]
    except InvalidInput:
        raise StoreUnavailable(
            f"{path.name}, in the --anchor folder or in a tenant's folder under it, is damaged; "
            "move it out."
        ) from None


def _diverged_error(checkpoint: Checkpoint, folder: Path) -> ChainBroken:
    """Build the error for a ledger that does not extend its checkpoint.

    It goes to the server's log, so it names the ledger by id and not by its tenant's folder.
    """
    return ChainBroken(
        f"the ledger no longer extends its checkpoint of {checkpoint.size:,} entries: it was "
        f"rewritten, rolled back or replaced. `grep -rl {checkpoint.origin} {folder}` lists its "
        "checkpoints; run `mnemo verify --checkpoint` on their folder. If you restored a backup "
        "or began a new store, keep the folder as it is and give --anchor a new one."
    )
