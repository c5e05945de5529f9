"""Copies of a store that an erasure cannot reach, as far as they can be seen from here."""

import mmap
from contextlib import closing
from pathlib import Path

from mnemo.errors import MnemoError
from mnemo.ledger.entry import ERASURE_PREFIX
from mnemo.service.opening import open_store
from mnemo.store.address import Address
from mnemo.verify.report import logs_of

_SIDE_FILES = ("", "-wal", "-shm", "-journal")
_LABELS = ("backup", "before-*", "damaged")
_OPENINGS = (b"SQLite format 3", b'{"format": "mnemo-ledger"')


def copies_beside(store: Path, log_id: str) -> list[Path]:
    """Those that Mnemo named, and any other database or export in the folder that has this log."""
    found = set()
    for path in {store, store.resolve()}:
        patterns = [f".{label}-*.db" for label in _LABELS]
        own = {Path(f"{path.resolve()}{suffix}") for suffix in _SIDE_FILES}
        for file in _listed(path.parent):
            rest = Path(file.name.removeprefix(path.stem) or file.name)
            is_named = file.name.startswith(path.stem) and any(map(rest.match, patterns))
            is_scratch = file.name.startswith(".mnemo-")  # left by a backup that was killed
            if file.resolve() not in own and (is_named or is_scratch or _has(file, path, log_id)):
                found.add(file.parent.resolve() / file.name)
    return sorted(found)


def erasures_undone(replaced: Path, restored: Address) -> list[str]:
    """Those that a store had, and that the backup put in its place does not have."""
    still_there = _erasures_in(restored)
    return [each for each in _erasures_in(replaced) if each not in still_there]


def _erasures_in(store: Address) -> list[str]:
    try:
        with closing(open_store(store, "read")) as database, database.read() as sql:
            found = [e for log in logs_of(sql, None) for e in log.latest_of_each(ERASURE_PREFIX)]
    except MnemoError:
        return []  # it is too damaged to say, or it is a Mnemo 1.x file
    return [f"the erasure {header.subject} of {header.at[:10]}" for header, _ in found]


def _listed(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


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
