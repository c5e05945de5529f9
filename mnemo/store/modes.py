"""Who can reach a store's files."""

from pathlib import Path

PRIVATE = 0o700
PUBLISHED = 0o755


def make_folder(folder: Path, mode: int = PRIVATE) -> None:
    """Give the mode to each level that is made. `mkdir(parents=True)` gives it to the last one."""
    for level in reversed((folder, *folder.parents)):
        if not level.is_dir():
            level.mkdir(mode, exist_ok=True)
