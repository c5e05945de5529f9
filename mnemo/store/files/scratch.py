"""Private temporary folders, in which a file is completed before it is moved into place.

A process that is killed leaves its folder behind, perhaps with a copy of the store in it. Each
folder is locked while it is in use, so the next one made beside it can remove those that are not.
"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PREFIX = ".mnemo-scratch-"


@contextmanager
def scratch_in(parent: Path) -> Iterator[Path]:
    """Create a temporary folder in `parent`, and remove it afterwards. Raises `OSError`."""
    _remove_abandoned(parent)
    while True:
        with ExitStack() as stack:
            folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
            # Where folders cannot be locked, nobody can find this one abandoned either.
            with suppress(OSError):
                stack.enter_context(_locked(folder, wait=True))
            # Another process may have removed it before it was locked.
            if folder.exists():
                yield folder
                return


def wait_until_idle(parent: Path, seconds: float) -> bool:
    """Wait for the scratch folders in use here, then remove those of killed processes.

    Returns False on timeout.
    """
    begun, deadline = list(parent.glob(f"{_PREFIX}*")), time.monotonic() + seconds
    while any(map(_is_in_use, begun)):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    _remove_abandoned(parent)
    return True


@contextmanager
def try_lock(folder: Path) -> Iterator[bool]:
    """Try to lock a folder. Yield False if another process holds the lock.

    Yields True where folders cannot be locked.
    """
    with ExitStack() as stack:
        try:
            stack.enter_context(_locked(folder, wait=False))
            is_alone = True
        except OSError as error:
            is_alone = not isinstance(error, BlockingIOError)
        yield is_alone


def _is_in_use(folder: Path) -> bool:
    with try_lock(folder) as is_alone:
        return not is_alone


def _remove_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError), _locked(folder, wait=False):
            shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path, *, wait: bool) -> Iterator[None]:
    if sys.platform == "win32":
        raise OSError("Windows cannot lock a folder")
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(descriptor)
