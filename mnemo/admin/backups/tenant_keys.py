"""The keys of sealed backups: an age identity file for each tenant, in a folder of their own.

A key that is destroyed leaves an empty marker, by which a restore tells it from one that is lost.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from mnemo.core.shared_folder import folder_name
from mnemo.errors import StoreUnavailable
from mnemo.store.db.address import Address
from mnemo.store.db.database import Sql
from mnemo.store.files import own_files, scratch
from mnemo.store.files.syncing import sync, sync_folder
from mnemo.store.files.write_once import write_once
from mnemo.store.log import Log
from mnemo.store.members import settings

if TYPE_CHECKING:
    from pyrage.x25519 import Identity

KEY_NAME = r"^[\w+-]+\.\w+\.\w+\.key$"

_SETTING = "backup_keys"
_DESTROYED = ".destroyed"


@dataclass(frozen=True)
class KeyFolder:
    path: Path

    @classmethod
    def of(cls, store: Address, chosen: Path | None = None) -> "KeyFolder":
        return cls(chosen.expanduser().absolute() if chosen else own_files.keys_folder(store))

    def names_for(self, log: Log) -> list[str]:
        """List a tenant's keys. They bear its log's id, since other stores use the same names."""
        own = tuple(_prefix(log.tenant, id_) for id_ in (log.id, ""))
        with self._explained():
            names = [file.name for file in self.path.iterdir()] if self.path.exists() else []
        noted = noted_keys(log)
        return sorted(n for n in names if n in noted or (n.startswith(own) and n.endswith(".key")))

    def missing_for(self, log: Log) -> list[str]:
        """List the keys that have sealed a tenant, and are neither here nor known to be gone."""
        here = self.names_for(log)
        return [n for n in noted_keys(log) if n not in here and not self.has_destroyed(n)]

    def current_for(self, log: Log) -> str | None:
        prefix = _prefix(log.tenant, log.id)
        return next((name for name in self.names_for(log) if name.startswith(prefix)), None)

    def make(self, log: Log) -> str:
        from pyrage.x25519 import Identity

        identity = Identity.generate()
        name = f"{_prefix(log.tenant, log.id)}{str(identity.to_public())[-8:]}.key"
        with self._explained():
            text = f"# public key: {identity.to_public()}\n{identity}\n"
            write_once(self.path / name, text.encode())
        return name

    def read(self, name: str) -> "Identity":
        from pyrage import IdentityError
        from pyrage.x25519 import Identity

        with self._explained():
            words = (self.path / name).read_text("utf-8", "replace").split()
        try:
            return Identity.from_str(words[-1])
        except (IndexError, IdentityError):
            raise StoreUnavailable(
                f"{self.path / name} is not an age key; put back your copy of it. If a shred was "
                "interrupted, run it again."
            ) from None

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def has_destroyed(self, name: str) -> bool:
        return self.has(name + _DESTROYED)

    def destroy(self, name: str) -> None:
        """Overwrite a key, which also reaches its links, then leave the marker in its place."""
        key = self.path / name
        with self._explained():
            key.chmod(0o600)
            with key.open("rb+") as file:
                file.write(bytes(key.stat().st_size))
                file.flush()
                sync(file.fileno())
                file.truncate(0)
            scratch.wait_until_idle(self.path, 0)  # removes what a kill left while making one
            key.replace(self.path / (name + _DESTROYED))
            sync_folder(self.path)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreUnavailable(
                f"cannot use the keys in {self.path}: {error.strerror}."
            ) from error


def folders_to_search(store: Address, chosen: Path | None) -> list[KeyFolder]:
    """Where a restore looks for keys: a store that is new has none, but its neighbour may."""
    own = KeyFolder.of(store, chosen)
    beside = [] if chosen else own_files.listed(own.path.parent)
    return [own, *(KeyFolder(path) for path in beside if path.suffix == own_files.KEYS)]


def noted_keys(log: Log) -> list[str]:
    """List every key that the store knows to have sealed a tenant, wherever it is kept."""
    return (settings.get(log, _SETTING) or "").split()


def note_key(tenant: str, name: str, sql: Sql) -> None:
    log = Log(sql, tenant)
    settings.put(log, _SETTING, " ".join(sorted({*noted_keys(log), name})))


def _prefix(tenant: str, log_id: str) -> str:
    return f"{folder_name(tenant)}.{log_id or 'empty'}."
