"""The commands that make, use and destroy the key of a sealed backup."""

import tempfile
from pathlib import Path

import pytest

from mnemo.admin.backups.backups import restore
from mnemo.admin.backups.daily import take_if_due
from mnemo.admin.backups.sealed import seal
from mnemo.admin.backups.tenant_keys import KeyFolder
from mnemo.errors import InvalidInput
from tests.e2e.crashes.commands import STORE, Erasing, Work, backup
from tests.e2e.crashes.stores import fill, ledger, texts

SEALED = "saved.zip"


class Sealing(Work):
    """No backup stands without its checksum and its key, and no plain copy is ever on disk."""

    def _has_output(self, folder):
        return any(folder.glob("*.zip"))

    def _check_copies(self, folder):
        for sealed in folder.glob("*.zip"):
            assert _ledger_in(sealed) == self._kept, f"{sealed.name} is partial"
        others = (file for file in _files(folder) if not file.name.startswith(STORE))
        assert not [file for file in others if b"Quillfeather" in file.read_bytes()]


class Shredding(Erasing):
    """The key outlives the text, and does not outlive a second run."""

    def check(self, folder, process):
        if self._state(folder) == self._before:
            assert _ledger_in(folder / SEALED) == self._kept, "the key went before the text"
        return super().check(folder, process)

    def _run_again(self, folder, done):
        super()._run_again(folder, done=False)
        assert not [file for file in _files(folder) if b"AGE-SECRET" in file.read_bytes()]
        with pytest.raises(InvalidInput, match="was shredded"):
            _ledger_in(folder / SEALED)


def _ledger_in(sealed):
    keys = KeyFolder.of(sealed.with_name(STORE)).path
    with tempfile.TemporaryDirectory() as elsewhere:
        db = Path(elsewhere, STORE)
        assert restore(sealed, db, keys=keys).checksum_found
        return ledger(db)


def _files(folder):
    return filter(Path.is_file, folder.rglob("*"))


def _fill_and_seal(db):
    fill(db)
    seal(db, db.with_name(SEALED), None, KeyFolder.of(db))


def restore_sealed(db):
    _fill_and_seal(db)
    db.unlink()
    return "store", "restore", f"{{}}/{SEALED}", "--yes"


def shred(db):
    _fill_and_seal(db)
    take_if_due(db, 1)
    return "store", "shred", "--tenant", "default", "--yes"


SEALED_BACKUPS = {
    "backup: sealed": Sealing(lambda db: backup(db, "--encrypt")),
    "restore: a sealed backup": Work(restore_sealed),
    "shred": Shredding(shred, texts),
}
