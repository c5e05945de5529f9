"""Backup files, each with a checksum beside it in the form that `sha256sum -c` reads."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from mnemo import clock
from mnemo.errors import ChainBroken, InvalidInput, StoreUnavailable
from mnemo.store.db.database import Database
from mnemo.store.db.sqlite_errors import SIDE_FILES
from mnemo.store.files.permissions import make_folder
from mnemo.store.files.scratch import scratch_in
from mnemo.store.files.syncing import sync, sync_folder


def dated_name(store: Path, label: str, folder: Path | None = None, suffix: str = ".db") -> Path:
    """Return an unused, dated path, such as `mnemo.backup-20270511T093000Z.db`."""
    stem = f"{store.stem}.{label}-{clock.now():%Y%m%dT%H%M%SZ}"
    names = chain([f"{stem}{suffix}"], (f"{stem}-{number}{suffix}" for number in count(2)))
    paths = ((folder or store.parent) / name for name in names)
    return next(path for path in paths if not path.exists())


@contextmanager
def scratch_folder(destination: Path) -> Iterator[Path]:
    """Create a private temporary folder on the destination's disk, and remove it afterwards."""
    try:
        make_folder(destination.parent)
        with scratch_in(destination.parent) as folder:
            yield folder
    except OSError as error:
        raise StoreUnavailable(f"cannot write {destination}: {error.strerror}.") from error
    except StoreUnavailable as error:
        if error.details.get("cause") != "full":
            raise
        # It may not be the store's disk that is full.
        raise StoreUnavailable(f"cannot write {destination}: {error.message}") from error


@contextmanager
def new_file(destination: Path) -> Iterator[Path]:
    """Yield a private temporary path to write, then rename it to the destination."""
    if destination.exists():
        raise InvalidInput(f"{destination} already exists; choose another name or remove it.")
    with scratch_folder(destination) as folder:
        temporary = folder / destination.name
        temporary.touch(mode=0o600)
        yield temporary
        put_in_place(temporary, destination)


def put_in_place(temporary: Path, destination: Path) -> None:
    with temporary.open("rb+") as file:
        sync(file.fileno())
    temporary.replace(destination)
    sync_folder(destination.parent)


def write_backup(
    database: Database, destination: Path, check: Callable[[Path], None] | None = None
) -> str:
    """Copy a live database and return the copy's SHA-256. `check` may refuse the copy."""
    with new_file(destination) as temporary:
        database.copy_to(temporary)
        if check:
            check(temporary)
        digest = sha256_of(temporary)
        # First, so that no backup ever stands without its checksum, or beside another's.
        write_checksum(destination, temporary.parent, digest)
    return digest


def rewrite_backup(database: Database, backup: Path) -> None:
    """Overwrite a backup and its checksum.

    For a moment the checksum file lists both digests, in case the process is killed.
    """
    with scratch_folder(backup) as folder:
        (temporary := folder / backup.name).touch(mode=0o600)
        database.copy_to(temporary)
        digest = sha256_of(temporary)
        write_checksum(backup, folder, sha256_of(backup), digest)
        _remove_side_files(backup)
        put_in_place(temporary, backup)
        write_checksum(backup, folder, digest)


def remove(backup: Path) -> None:
    _remove_side_files(backup)
    for file in (backup, checksum_path(backup)):
        file.unlink(missing_ok=True)


def _remove_side_files(backup: Path) -> None:
    for suffix in SIDE_FILES:
        Path(f"{backup}{suffix}").unlink(missing_ok=True)


def write_checksum(backup: Path, scratch: Path, *digests: str) -> None:
    (temporary := checksum_path(scratch / backup.name)).touch(mode=0o600)
    temporary.write_text("".join(f"{each}  {backup.name}\n" for each in digests), encoding="utf-8")
    put_in_place(temporary, checksum_path(backup))


@contextmanager
def dropped_if_refused(backup: Path) -> Iterator[None]:
    """Delete a precautionary backup if the change fails on a full or read-only disk.

    Otherwise each retry would fill the disk further.
    """
    try:
        yield
    except StoreUnavailable as error:
        if error.details.get("cause") in ("full", "read_only"):
            for file in (backup, checksum_path(backup)):
                with suppress(OSError):
                    file.unlink()
        raise


def check_checksum(backup: Path) -> bool:
    """Check a backup against its checksum file. Return False if it has none; raise on mismatch."""
    checksum = checksum_path(backup)
    if not checksum.is_file():
        return False
    if sha256_of(backup).encode() not in checksum.read_bytes().lower():
        raise ChainBroken(
            f"{backup.name} does not match {checksum.name}: it was damaged or changed after it was "
            "taken. Use another backup."
        )
    return True


def set_aside(store: Path) -> Path:
    """Rename a store that SQLite cannot read, with its side files, so that nothing is lost."""
    kept = dated_name(store, "damaged")
    # The store goes last: a log that a kill left under its name would be taken for the next one's.
    for suffix in (*SIDE_FILES, ""):
        if Path(f"{store}{suffix}").exists():
            Path(f"{store}{suffix}").rename(f"{kept}{suffix}")
    return kept


def checksum_path(backup: Path) -> Path:
    return Path(f"{backup}.sha256")


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
