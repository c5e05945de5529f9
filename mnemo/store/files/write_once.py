"""Create a small file atomically and only once, even when several processes race."""

import os
from pathlib import Path

from mnemo.store.files.permissions import make_folder
from mnemo.store.files.scratch import scratch_in
from mnemo.store.files.syncing import sync, sync_folder


def write_once(path: Path, content: bytes, mode: int = 0o600) -> bool:
    """Create a file, or return False and change nothing if it exists. Raises `OSError`."""
    make_folder(path.parent)
    try:
        with scratch_in(path.parent) as folder:
            temporary = folder / path.name
            _create(temporary, content, mode)
            try:
                # Unlike a rename, a link never replaces a file.
                os.link(temporary, path)
            except OSError:
                # Either the path is taken, or this disk has no links, as on a memory stick.
                _create(path, content, mode)
    except FileExistsError:
        return False
    sync_folder(path.parent)
    return True


def _create(path: Path, content: bytes, mode: int) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        file.flush()
        sync(file.fileno())
