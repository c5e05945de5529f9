"""Keeping checkpoints in a folder, each of which extends the one before."""

import logging
import tempfile
import threading
from contextlib import closing
from pathlib import Path

from mnemo.errors import ChainBroken, InvalidInput, MnemoError, StoreUnavailable
from mnemo.formats.checkpoint_files import read_checkpoints
from mnemo.ledger.checkpoint import Checkpoint
from mnemo.ledger.note import Note, Verifier, fingerprint
from mnemo.service.opening import open_store
from mnemo.store import keys
from mnemo.store.address import Address
from mnemo.store.tenant import Tenant
from mnemo.store.write_once import write_once
from mnemo.verify.checkpoints import SUFFIX
from mnemo.verify.tree import CheckedTree

_log = logging.getLogger(__name__)

_DIGITS = 13  # enough for any position, so names sort as sizes do


class Anchor:
    """Opens the store anew each time, so it also works once the server has closed its own."""

    def __init__(self, store: Address, folder: Path) -> None:
        """Raises if the folder or the key cannot be used, so that a server does not start."""
        self._store = store
        self._folder = folder
        self._written: Note | None = None
        # Re-entrant: a signal's handler may interrupt the thread that holds it.
        self._turn = threading.RLock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InvalidInput(f"cannot write in the folder {folder}: {error.strerror}.") from None
        if not isinstance(store, Path):
            open_store(store).close()  # its key is noted in a table
        self.fingerprint = fingerprint(keys.signer_for(store).public_key)

    def update(self) -> None:
        """Write a checkpoint if the log has grown. A failure is logged, and stops nothing."""
        try:
            with self._turn:
                self._write()
        except ChainBroken as error:
            _log.error("ALERT: no checkpoint was written. %s", error.as_text())
        except MnemoError as error:
            _log.error("No checkpoint was written. %s", error.as_text())
        except OSError as error:
            _log.error("No checkpoint was written in %s: %s.", self._folder, error.strerror)

    def _write(self) -> None:
        # Read before the log is, so that another server's newer checkpoint is no rollback.
        kept = self._latest_in_folder()
        earlier = [note for note in (kept, self._written) if note is not None]
        with closing(open_store(self._store, "write")) as database, Tenant(database).read() as log:
            tree = CheckedTree(log)
            for checkpoint in map(Checkpoint.of, earlier):
                if not tree.extends(checkpoint):
                    raise self._diverged(checkpoint)
        now = tree.checkpoint
        if now.size == 0 or (kept is not None and Checkpoint.of(kept) == now):
            return
        signer = keys.signer_for(self._store)
        if kept is not None and not Verifier(now.origin, signer.public_key).has_signed(kept):
            _log.error("ALERT: the last checkpoint in %s is not signed by this key.", self._folder)
        note = now.signed_by(signer)
        write_once(self._folder / f"{now.size:0{_DIGITS}}{SUFFIX}", str(note).encode(), 0o644)
        self._written = note

    def _latest_in_folder(self) -> Note | None:
        path = max(self._folder.glob("[0-9]" * _DIGITS + SUFFIX), default=None)
        if path is None:
            return None
        try:
            with path.open("rb") as file:
                return read_checkpoints(file)[-1]
        except InvalidInput as error:
            raise StoreUnavailable(
                f"{path} is damaged: {error.message} Move it out of the folder."
            ) from None

    def _diverged(self, checkpoint: Checkpoint) -> ChainBroken:
        return ChainBroken(
            f"the ledger no longer extends its checkpoint of {checkpoint.size:,} entries in "
            f"{self._folder}: it was rewritten, rolled back or replaced. Run `mnemo verify "
            "--checkpoint` on that folder. If you restored a backup or began a new store, keep "
            "the folder as it is and give --anchor a new one."
        )
