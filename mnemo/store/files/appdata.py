"""The data folder on Windows, which must not be under AppData.

Claude Desktop is an MSIX package there. What a program that it starts creates under AppData goes to
the package's private folder, so the assistant and the page would each have a store, or each a
write-ahead log for one store. Earlier releases did keep their data under AppData.
"""

import logging
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

logger = logging.getLogger(__name__)


@cache
def out_of_appdata(old: Path, new: Path) -> Path:
    """Return the folder to use, after moving an earlier release's folder to `new` if it can be.

    Two folders are never merged: they may hold two histories, or a store and its stale log.
    """
    earlier = _earlier_folders(old, new)
    if not earlier:
        return new
    if _files_in(new):
        for folder in earlier:
            logger.warning("An earlier Mnemo left data in %s. Open it with --db.", folder)
        return new
    if len(earlier) > 1:
        logger.warning(
            "An earlier Mnemo left data in %s, so Claude Desktop and the page may see different "
            "stores. Close both, and move the folder with the mnemo.db that you want to %s.",
            " and in ".join(map(str, earlier)),
            new,
        )
        return old
    [folder] = earlier
    try:
        with suppress(FileNotFoundError):
            new.rmdir()
        # All or nothing, and Windows refuses while a program has any file in it open.
        folder.rename(new)
    except OSError as error:
        if not folder.exists():
            return new  # another process has just moved it
        logger.warning("%s could not move to %s yet: %s.", folder, new, error.strerror)
        return folder
    logger.warning("Mnemo's data has moved from %s to %s.", folder, new)
    with suppress(OSError):
        _link(old, new)
    return new


def _earlier_folders(old: Path, new: Path) -> list[Path]:
    """Those that hold anything. Inside a package, `old` shows the private folder's files again."""
    private = sorted(old.parent.glob(f"Packages/Claude_*/LocalCache/Local/{old.name}"))
    by_files: dict[frozenset[tuple[str, int]], Path] = {}
    for folder in (*private, old):
        if folder.resolve() != new.resolve() and (files := _files_in(folder)):
            by_files.setdefault(files, folder)
    return list(by_files.values())


def _files_in(folder: Path) -> frozenset[tuple[str, int]]:
    try:
        with os.scandir(folder) as entries:
            return frozenset((entry.name, entry.inode()) for entry in entries)
    except (FileNotFoundError, NotADirectoryError):
        return frozenset()


def _link(old: Path, new: Path) -> None:
    """Lead an earlier release, or a --db with the old path, to the same store."""
    with suppress(FileNotFoundError):
        old.rmdir()
    if sys.platform == "win32":
        import _winapi

        _winapi.CreateJunction(str(new), str(old))  # a symbolic link would need a privilege
    else:
        old.symlink_to(new)
