"""Sealed backups: a zip file with a manifest, and each tenant's own backup encrypted with age."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from mnemo.admin import last_run
from mnemo.admin.backups import scratch_stores, tenant_keys
from mnemo.admin.backups.tenant_keys import KEY_NAME, KeyFolder
from mnemo.admin.opening import open_store, open_temporary_store
from mnemo.common.validation import Record, quote
from mnemo.core.shared_folder import folder_name
from mnemo.errors import ChainBroken, InvalidInput, LimitExceeded, NotFound
from mnemo.store.db.address import Address, place_on_disk
from mnemo.store.db.database import Database
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.files import backup_files
from mnemo.store.log import Log
from mnemo.store.members import regions, whole_tenants
from mnemo.verify.report import verify_store

# SQLite hands over a database in memory as one block, of less than 2 GiB.
MAX_TENANT_BYTES = 2000 << 20

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_MANIFEST = "manifest.json"
_MAX_MANIFEST_BYTES = 16 << 20
_PART_SUFFIX = ".db.age"
_ZIP_HEADER = b"PK\3\4"


class Part(Record):
    """One tenant of a sealed backup. Anyone who has the file can read this."""

    tenant: str
    log: str
    entries: int
    home: str | None = None
    file: str
    key: Annotated[str, Field(pattern=KEY_NAME)]


class Manifest(Record):
    format: Literal["mnemo-sealed-backup"]
    v: Literal[1]
    parts: list[Part]


class Sealed(Record):
    """`missing_keys` sealed earlier backups of the tenants that have just got `new_keys`."""

    path: Path
    sha256: str
    parts: list[Part]
    new_keys: list[str]
    missing_keys: list[str]


class Unopened(Record):
    part: Part
    was_shredded: bool


def seal(store: Address, destination: Path, tenant: str | None, keys: KeyFolder) -> Sealed:
    """Write a sealed backup. Each tenant is copied and verified in memory, never on disk.

    Its key is made before it is read: a shred that comes in between then destroys that key too.
    """
    new_keys, missing_keys, parts = [], [], []
    with (
        closing(open_store(store, "read")) as live,
        backup_files.new_file(destination) as temporary,
    ):
        with live.read() as sql:
            regions.require_here(sql, tenant)
            names = whole_tenants.named(sql, tenant)
        with zipfile.ZipFile(temporary, "w") as archive:
            for name in names:
                with live.read(name) as sql:
                    if (key := keys.current_for(log := Log(sql, name))) is None:
                        missing_keys += keys.missing_for(log)
                        new_keys.append(key := keys.make(log))
                last_run.if_it_takes_notes(store, partial(tenant_keys.note_key, name, key))
                parts.append(_add_part(archive, live, name, keys, key))
            manifest = Manifest(format="mnemo-sealed-backup", v=1, parts=parts)
            archive.writestr(_MANIFEST, manifest.model_dump_json(indent=2))
        digest = backup_files.sha256_of(temporary)
        backup_files.write_checksum(destination, temporary.parent, digest)
    last_run.note(store, "backup", {part.tenant: part.entries for part in parts}, destination)
    return Sealed(
        path=destination, sha256=digest, parts=parts, new_keys=new_keys, missing_keys=missing_keys
    )


def is_sealed(backup: Path) -> bool:
    try:
        with backup.open("rb") as file:
            return file.read(len(_ZIP_HEADER)) == _ZIP_HEADER
    except OSError:
        return False


def parts_of(backup: Path, tenant: str | None) -> list[Part]:
    with _archive(backup) as archive, archive.open(_MANIFEST) as file:
        parts = Manifest.model_validate_json(file.read(_MAX_MANIFEST_BYTES)).parts
        files = {name for name in archive.namelist() if name.endswith(_PART_SUFFIX)}
    if unlisted := sorted(files - {part.file for part in parts}):
        raise _misfit_error(backup, unlisted[0])
    if tenant not in (None, *(names := [part.tenant for part in parts])):
        raise NotFound(f"this backup has no tenant {quote(tenant)}; it has {quote(names)}.")
    return [part for part in parts if tenant in (None, part.tenant)]


def homes_of(parts: list[Part], store: Address, keys: Path | None) -> dict[str, str]:
    """Map the tenants that can be opened to their home regions."""
    folders = tenant_keys.folders_to_search(store, keys)
    return {p.tenant: p.home for p in parts if p.home and any(f.has(p.key) for f in folders)}


@contextmanager
def opened(
    backup: Path, parts: list[Part], store: Address, keys: Path | None
) -> Iterator[tuple[Path, list[Unopened]]]:
    """Yield a plain backup of the parts whose keys are at hand, and the parts that it lacks.

    It lies in a private folder beside the store, never beside the backup, until the block ends.
    """
    folders = tenant_keys.folders_to_search(store, keys)
    holders = {p.key: each for p in parts for each in reversed(folders) if each.has(p.key)}
    unopened = [
        Unopened(part=part, was_shredded=any(each.has_destroyed(part.key) for each in folders))
        for part in parts
        if part.key not in holders
    ]
    if unopened and not holders:
        raise InvalidInput(f"nothing was restored. {' '.join(map(why_unopened, unopened))}")
    with scratch_stores.empty(place_on_disk(store)) as whole:
        assert whole.path is not None
        for number, part in enumerate(part for part in parts if part.key in holders):
            plain = whole.path.with_name(f"{number}.db")
            _decrypt(backup, part, holders[part.key], plain)
            with closing(open_store(plain, "read")) as one:
                with one.read() as sql:
                    if {*whole_tenants.named(sql)} - {part.tenant}:
                        raise _misfit_error(backup, part.file)
                scratch_stores.copy_tenant(one, whole, part.tenant)
            plain.unlink()
        whole.close()
        yield whole.path, unopened


def why_unopened(unopened: Unopened) -> str:
    tenant = f"The tenant {quote(unopened.part.tenant)}"
    if unopened.was_shredded:
        return f"{tenant} was shredded: its key is destroyed."
    return f"{tenant} needs the key {unopened.part.key}; give its folder with --keys."


def _add_part(
    archive: zipfile.ZipFile, live: Database, tenant: str, keys: KeyFolder, key: str
) -> Part:
    from pyrage import encrypt_io

    recipient, file = keys.read(key).to_public(), f"{folder_name(tenant)}{_PART_SUFFIX}"
    with closing(open_temporary_store(MAX_TENANT_BYTES)) as copy:
        assert isinstance(copy, SqliteDatabase)
        try:
            scratch_stores.copy_tenant(live, copy, tenant)
        except LimitExceeded:
            raise LimitExceeded(
                f"the tenant {quote(tenant)} is over {MAX_TENANT_BYTES >> 20:,} MiB, the most that "
                "can be sealed."
            ) from None
        if not (report := verify_store(copy)).ok:
            raise ChainBroken(report.note)
        with copy.read() as sql:
            log_id, home = Log(sql, tenant).id, regions.homes(sql).get(tenant)
            plain = sql.serialize()
    # In memory too, or a full disk would come back as the library's error.
    encrypt_io(io.BytesIO(plain), encrypted := io.BytesIO(), [recipient])
    archive.writestr(file, encrypted.getbuffer())
    return Part(tenant=tenant, log=log_id, entries=report.checked, home=home, file=file, key=key)


def _decrypt(backup: Path, part: Part, keys: KeyFolder, destination: Path) -> None:
    from pyrage import DecryptError, decrypt

    identity = keys.read(part.key)
    with _archive(backup) as archive, archive.open(part.file) as file:
        encrypted = file.read(2 * MAX_TENANT_BYTES)
    try:
        plain = decrypt(encrypted, [identity])
    except (DecryptError, OSError):
        raise ChainBroken(
            f"{keys.path / part.key} does not open the tenant {quote(part.tenant)}: the key or the "
            "backup has been changed."
        ) from None
    destination.touch(mode=0o600)
    destination.write_bytes(plain)


def _misfit_error(backup: Path, file: str) -> ChainBroken:
    """The manifest is not sealed. Taken at its word, a wrong one would leave a tenant out."""
    return ChainBroken(
        f"the manifest of {backup.name} does not name the tenant in {quote(file)}: it was damaged "
        "or changed after it was taken. Use another backup."
    )


@contextmanager
def _archive(backup: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(backup) as archive:
            if any(member.compress_type not in _METHODS for member in archive.infolist()):
                raise zipfile.BadZipFile
            yield archive
    except (zipfile.BadZipFile, zlib.error, ValueError, KeyError, EOFError, OSError, RuntimeError):
        raise ChainBroken(
            f"{backup.name} is damaged, or is not a sealed backup that this Mnemo reads."
        ) from None
