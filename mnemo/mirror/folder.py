"""The mirror's folder: its owner, its lock, its files, and the cache of the last refresh."""

import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from mnemo.common.validation import Record
from mnemo.errors import Busy, InvalidInput, StoreUnavailable
from mnemo.ledger.entry import GENESIS
from mnemo.mirror.git import Repository

MEMORIES = "memories"
INDEX = "README.md"
LABEL = ".mnemo-mirror"

_LOCK, _CACHE, _TEMPORARY = "mnemo.lock", "mnemo.json", "mnemo.draft"
_OUTLIVES_A_HISTORY = (_LOCK, "HEAD", "config", "hooks")
_LEFT_BY_SYSTEMS = ("desktop.ini", "Thumbs.db", "lost+found")
_LOCK_SECONDS = 60

# A file's size and the time of its last change.
Stamp = tuple[int, int]


class Label(Record):
    """Committed with the files. `erasures` are those of which the history is clean."""

    log: str
    erasures: tuple[str, ...] = ()


class Listed(NamedTuple):
    """A memory as it was last mirrored. A file that was left alone has no stamp."""

    path: str
    title: str
    status: str
    links: tuple[str, ...] = ()
    stamp: Stamp | None = None


class Cache(Record):
    """Only saves time: without it, every file is looked at."""

    label: Label | None = None
    size: int = 0
    last_hash: str = GENESIS
    memories: dict[str, Listed] = {}


class MirrorFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.repository = Repository(root)
        self._git = root / ".git"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Create the folder if need be, and lock it.

        Errors name no path, since a caller on another machine may see them.
        """
        from filelock import FileLock, Timeout

        try:
            self.root.mkdir(0o700, exist_ok=True)
            self._require_a_mirror()
            self._git.mkdir(0o700, exist_ok=True)
            with FileLock(self._git / _LOCK, timeout=_LOCK_SECONDS, mode=0o600):
                yield
        except Timeout:
            raise Busy("another program is refreshing the mirror; try again.") from None
        except OSError as error:
            cause = error.strerror or type(error).__name__
            raise StoreUnavailable(f"the mirror's folder cannot be written: {cause}.") from None

    def claim(self, log_id: str) -> None:
        """Label the folder as this log's mirror, or raise if it belongs to another log.

        An empty id can be claimed: a tenant that had not written yet had no log.
        """
        owner = self.label() or self.cache().label
        if owner is not None and owner.log not in ("", log_id):
            raise InvalidInput(
                f"the mirror's folder belongs to another log ({owner.log}); choose a new folder."
            )
        if (label := owner if owner and owner.log else Label(log=log_id)) != self.label():
            self.write(LABEL, labelled(label))
        self.root.chmod(0o700)
        (self.root / MEMORIES).mkdir(0o700, exist_ok=True)

    def label(self) -> Label | None:
        try:
            return Label.model_validate_json(self.read(LABEL) or b"")
        except ValidationError:
            return None

    def cache(self) -> Cache:
        try:
            return Cache.model_validate_json(self.read(f".git/{_CACHE}") or b"")
        except ValidationError:
            return Cache()

    def save(self, cache: Cache) -> None:
        self.write(f".git/{_CACHE}", cache.model_dump_json().encode())

    def read(self, path: str) -> bytes | None:
        """Read a file, or return None if it is missing or a symbolic link.

        A link pulled from a remote could lead anywhere.
        """
        file = self.root / path
        try:
            return None if file.is_symlink() else file.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, path: str, data: bytes) -> None:
        temporary = self._git / _TEMPORARY
        with open(temporary, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
        temporary.replace(self.root / path)

    def remove(self, path: str) -> None:
        (self.root / path).unlink(missing_ok=True)

    def stamp(self, path: str) -> Stamp:
        found = (self.root / path).lstat()
        return found.st_size, found.st_mtime_ns

    def stamps(self) -> dict[str, Stamp]:
        """Return the size and modification time of every Markdown file among the memories."""
        found = {}
        with suppress(FileNotFoundError), os.scandir(self.root / MEMORIES) as files:
            for file in files:
                if file.name.endswith(".md") and file.is_file(follow_symlinks=False):
                    with suppress(FileNotFoundError):
                        about = file.stat()
                        found[f"{MEMORIES}/{file.name}"] = about.st_size, about.st_mtime_ns
        return {path: stamp for path, stamp in found.items() if "/." not in path}

    def touched(self) -> list[str]:
        """List the Markdown files that are new or changed since the last refresh."""
        written = {each.path: each.stamp for each in self.cache().memories.values()}
        return sorted(path for path, stamp in self.stamps().items() if written.get(path) != stamp)

    def every_file(self) -> list[str]:
        found = []
        for folder, folders, names in os.walk(self.root):
            folders[:] = [name for name in folders if name != ".git"]
            found += [Path(folder, name).relative_to(self.root).as_posix() for name in names]
        return sorted(path for path in found if (self.root / path).is_file())

    def drop_history(self) -> None:
        """Delete every Git object, branch, stash and reflog, keeping the remotes' settings."""
        for part in self._git.iterdir():
            if part.name in _OUTLIVES_A_HISTORY:
                continue
            if part.is_dir() and not part.is_symlink():
                shutil.rmtree(part, onerror=_remove_read_only)
            else:
                part.unlink()

    def _require_a_mirror(self) -> None:
        """Refuse a folder that is neither empty nor a mirror, since an erasure deletes history."""
        linked = self._git.is_symlink() or (self.root / MEMORIES).is_symlink()
        if linked or self._git.is_file():
            raise InvalidInput("the mirror's folder links to another; choose a new folder.")
        names = [file.name for file in self.root.iterdir()]
        if LABEL in names or (self._git / _LOCK).exists():
            return
        if self.repository.has_commits() or any(
            not name.startswith(".") and name not in _LEFT_BY_SYSTEMS for name in names
        ):
            raise InvalidInput(
                "the folder already has files or commits, and is not a mirror; choose a new or "
                "empty folder."
            )


def labelled(label: Label) -> bytes:
    return f"{label.model_dump_json()}\n".encode()


def _remove_read_only(remove: Callable[[str], object], path: str, _: object) -> None:
    """Make a file writable and delete it. Windows will not delete Git's read-only objects."""
    Path(path).chmod(stat.S_IRWXU)
    remove(path)
