"""Find nearby copies of a store, which an erasure cannot reach."""

import mmap
from pathlib import Path

from mnemo.store.files.own_files import listed

_SIDE_FILES = ("", "-wal", "-shm", "-journal")
_OPENINGS = (b"SQLite format 3", b'{"format": "mnemo-ledger"')


def copies_beside(store: Path, log_id: str) -> list[Path]:
    """List the backups beside a store, and any database or export there that has this log."""
    found = set()
    for path in {store, store.resolve()}:
        own = {Path(f"{path.resolve()}{suffix}") for suffix in _SIDE_FILES}
        for file in listed(path.parent):
            rest = Path(file.name.removeprefix(path.stem) or file.name)
            is_backup = rest.match(".backup-*") and rest.suffix in (".db", ".zip")
            is_named = file.name.startswith(path.stem) and is_backup
            if file.resolve() not in own and (is_named or _has(file, path, log_id)):
                found.add(file.parent.resolve() / file.name)
    return sorted(found)


def _has(file: Path, store: Path, log_id: str) -> bool:
    try:
        # Closing the store under another name would drop this process's locks on it.
        if not file.is_file() or file.samefile(store):
            return False
        with file.open("rb") as opened:
            if not opened.read(32).startswith(_OPENINGS):
                return False
            with mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as data:
                return data.find(log_id.encode(), 0) >= 0
    except OSError:
        return False
