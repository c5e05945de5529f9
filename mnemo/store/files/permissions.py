"""Set and inspect the permissions of a store's files."""

import os
from pathlib import Path

PRIVATE = 0o700
PUBLISHED = 0o755


def make_folder(folder: Path, mode: int = PRIVATE) -> None:
    """Create a folder and its parents, all with `mode`.

    `mkdir(parents=True)` would apply the mode to the last level only.
    """
    for level in reversed((folder, *folder.parents)):
        if not level.is_dir():
            level.mkdir(mode, exist_ok=True)


def granted_to_others(path: Path) -> int:
    """Return the permission bits of the group and of others, or 0 on Windows."""
    try:
        return path.stat().st_mode & 0o077 if os.name == "posix" else 0
    except OSError:
        return 0
