"""Who can reach a store's files."""

import os
from pathlib import Path

PRIVATE = 0o700
PUBLISHED = 0o755


def make_folder(folder: Path, mode: int = PRIVATE) -> None:
    """Give the mode to each level that is made. `mkdir(parents=True)` gives it to the last one."""
    for level in reversed((folder, *folder.parents)):
        if not level.is_dir():
            level.mkdir(mode, exist_ok=True)


def granted_to_others(path: Path) -> int:
    """The permission bits of the group and of everyone else. Windows has none to read."""
    try:
        return path.stat().st_mode & 0o077 if os.name == "posix" else 0
    except OSError:
        return 0
