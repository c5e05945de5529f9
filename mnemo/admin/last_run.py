"""Record each tenant's last backup and checkpoint in its settings, for the doctor.

This is best effort: a store that cannot take the record is still backed up and signed.
"""

import os
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, ValidationError

from mnemo import clock
from mnemo.common.validation import Record
from mnemo.errors import MnemoError
from mnemo.store import schema
from mnemo.store.db.address import Address
from mnemo.store.db.connect import connect
from mnemo.store.db.database import Sql
from mnemo.store.files.backup_files import checksum_path
from mnemo.store.log import Log
from mnemo.store.members import settings
from mnemo.verify.report import logs_of

Chore = Literal["backup", "checkpoint"]

_BUSY_TIMEOUT_SECONDS = 1


class Done(Record):
    """`size` and `last_hash` say where the log ended. A printed checkpoint has no `file`."""

    at: AwareDatetime
    size: int
    last_hash: str | None
    file: Path | None

    def is_gone(self) -> bool:
        # Unlike `Path.is_file`, this does not raise at a folder that is closed to us.
        return self.file is not None and not os.path.isfile(self.file)  # noqa: PTH113


def last_done(log: Log, chore: Chore) -> Done | None:
    with suppress(ValidationError):
        return Done.model_validate_json(settings.get(log, f"last_{chore}") or "")
    return None


def entries_since(log: Log, done: Done) -> int | None:
    """Count the entries written since a run, or return None if a restore changed the history."""
    return log.tip.size - done.size if _hash_at(log, done.size) == done.last_hash else None


def note_backup(store: Address, backup: Path) -> None:
    """Record a plain backup that has passed `verify`."""
    with suppress(MnemoError), closing(connect(backup, "read")) as copy, copy.read() as sql:
        if schema.identify(sql) == "current":
            sizes = {log.tenant: log.tip.size for log in logs_of(sql, None)}
            note(store, "backup", sizes, backup)


def note_checkpoint(store: Address, tenant: str, size: int, file: Path | None = None) -> None:
    note(store, "checkpoint", {tenant: size}, file)


def note(store: Address, chore: Chore, sizes: Mapping[str, int], file: Path | None) -> None:
    def write(sql: Sql) -> None:
        for tenant, size in sizes.items():
            log, place = Log(sql, tenant), file and file.absolute()
            done = Done(at=clock.now(), size=size, last_hash=_hash_at(log, size), file=place)
            settings.put(log, f"last_{chore}", done.model_dump_json())

    if_it_takes_notes(store, write)


def if_it_takes_notes(store: Address, write: Callable[[Sql], object]) -> None:
    if isinstance(store, Path) and checksum_path(store).exists():
        return  # it is itself a backup, and must go on matching its checksum
    with (
        suppress(MnemoError, ValueError),  # the second: a file's name that is not text
        closing(connect(store, "write", _BUSY_TIMEOUT_SECONDS)) as database,
        database.write_aside() as sql,
    ):
        if schema.identify(sql) == "current":
            write(sql)


def _hash_at(log: Log, seq: int) -> str | None:
    label = log.label(seq)
    return None if label is None else label[2]
