"""The one folder through which a desktop chat passes files in and out."""

import hashlib
import os
import re
import stat
from itertools import count
from pathlib import Path

from mnemo.common.validation import quote
from mnemo.errors import InvalidInput, LimitExceeded, NotFound, StoreUnavailable
from mnemo.store.files.write_once import write_once

MAX_FILE_BYTES = 10 << 20
_MAX_STEM_BYTES, _MAX_SUFFIX = 180, 16

# No separator, drive or stream of any system, no hidden file, and no Windows device.
_PLAIN_NAME = re.compile(
    r"(?!\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^/\\:\x00-\x1f\ud800-\udfff]+", re.IGNORECASE
)
# Windows has neither flag. Without the second, opening a named pipe would wait for a writer.
_CAUTIOUSLY = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


class Folder:
    """Ordinary files directly inside one folder. No name or link leads anywhere else."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        if not self.path.is_dir():
            raise InvalidInput(f"--files is {quote(str(path))}; expected a folder that exists.")

    def of_tenant(self, tenant: str) -> "Folder":
        """The tenant's own folder inside this one, which is made if need be."""
        path = self.path / folder_name(tenant)
        try:
            path.mkdir(exist_ok=True)
        except OSError as error:
            raise StoreUnavailable(
                f"cannot make {quote(path.name)} in the shared folder: {error.strerror}."
            ) from None
        return Folder(path)

    def names(self) -> list[str]:
        try:
            return sorted(e.name for e in self.path.iterdir() if _PLAIN_NAME.fullmatch(e.name))
        except OSError:
            return []

    def read(self, name: str) -> bytes:
        path = self._place(name)
        try:
            named = path.lstat()
            # A hard link is a second name for a file whose first may be anywhere.
            if not stat.S_ISREG(named.st_mode) or named.st_nlink > 1:
                raise InvalidInput(
                    f"{quote(name)} is a link or a folder; put a copy of the file itself there."
                )
            with open(path, "rb", opener=lambda p, flags: os.open(p, flags | _CAUTIOUSLY)) as file:
                if not os.path.samestat(named, os.fstat(file.fileno())):
                    raise InvalidInput(f"{quote(name)} was replaced while it was read; try again.")
                data = file.read(MAX_FILE_BYTES + 1)
        except FileNotFoundError:
            raise NotFound(f"there is no file {quote(name)} in the shared folder.") from None
        except OSError as error:
            raise InvalidInput(f"cannot read {quote(name)}: {error.strerror}.") from None
        if len(data) > MAX_FILE_BYTES:
            raise LimitExceeded(f"{quote(name)} is over {MAX_FILE_BYTES >> 20} MiB.")
        return data

    def write(self, name: str, data: bytes) -> Path:
        """Make a new file. A name that is taken, even by a link, gets a number: `plan-2.pdf`."""
        path = first = self._place(name)
        numbers = count(2)
        while True:
            try:
                path.parent.stat()  # a folder that is gone may be a share that is not mounted
                if not os.path.lexists(path) and write_once(path, data, 0o666):
                    return path
                path = first.with_stem(f"{first.stem}-{next(numbers)}")
            except OSError as error:
                raise StoreUnavailable(
                    f"cannot write {quote(name)} in the shared folder: {error.strerror}."
                ) from None

    def _place(self, name: str) -> Path:
        plain = name.removeprefix(f"{self.path}{os.sep}")
        if not _PLAIN_NAME.fullmatch(plain):
            raise InvalidInput(
                f"filename is {quote(name)}; expected the name of a file directly inside the "
                "shared folder, with no path."
            )
        return self.path / plain


def plain_name(name: str) -> str:
    """A name like this one that any system can save, with nothing invisible to hide its suffix."""
    shown = "".join(each if each.isprintable() else " " for each in name)
    path = Path(re.sub(r'[/\\:*?"<>|]', "_", shown).strip(". "))
    short = path.stem.encode()[:_MAX_STEM_BYTES].decode(errors="ignore") + path.suffix[:_MAX_SUFFIX]
    return short if _PLAIN_NAME.fullmatch(short) else f"_{short}"


def home_folder_path() -> Path:
    """Where a server on stdio saves files, if it was given no folder.

    Not in Documents or Downloads, which macOS may refuse to a desktop host's child, nor under
    AppData, where Windows hides that child's files.
    """
    return Path.home() / "Mnemo" / "Exports"


def home_folder() -> Folder:
    """That folder, which is made if need be, for this user alone."""
    try:
        (path := home_folder_path()).mkdir(0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        raise StoreUnavailable(
            "cannot make Mnemo/Exports in the home folder; start the server with --files DIR."
        ) from None
    return Folder(path)


def folder_name(tenant: str) -> str:
    """A name that no other tenant's has, even on a file system that ignores case."""
    plain = re.sub(r"[^a-z0-9_-]+", "-", tenant.lower())
    if plain == tenant and _PLAIN_NAME.fullmatch(plain):
        return plain
    return f"{plain.strip('-')}+{hashlib.sha256(tenant.encode()).hexdigest()[:16]}"
