"""A background thread that maintains an open store, without delaying start-up or calls."""

import logging
import threading
import weakref
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from mnemo.admin.backups import daily
from mnemo.errors import MnemoError
from mnemo.store.db.address import Address
from mnemo.store.db.connect import connect
from mnemo.store.files import custody

logger = logging.getLogger(__name__)

_FIRST_LOOK_SECONDS = 3
_FILE_SECONDS = 30
_SERVER_SECONDS = 300
_AFTER_A_FAILURE_SECONDS = 3600


class Safekeeping:
    """Takes an SQLite file's daily backups, or updates PostgreSQL's local custody file.

    The latter records acts made through other machines. `on_its_first_day=False` skips the backup
    of a script's throwaway store.
    """

    def __init__(self, store: Address, *, on_its_first_day: bool = True) -> None:
        kept, stopped = daily.number_kept(), threading.Event()
        store = store.absolute() if isinstance(store, Path) else store

        def chore() -> None:
            if not isinstance(store, Path):
                with closing(connect(store, "read")) as database:
                    custody.note(database)
            elif store.exists():
                daily.take_if_due(store, kept, on_its_first_day=on_its_first_day)

        self._last_chore = chore if isinstance(store, Path) else None
        waits = (_FIRST_LOOK_SECONDS, _FILE_SECONDS) if self._last_chore else (_SERVER_SECONDS,) * 2
        self._thread = threading.Thread(target=_repeat, args=(chore, stopped, *waits), daemon=True)
        self._stop = weakref.finalize(self, stopped.set)
        self._thread.start()

    def close(self) -> None:
        """Stop the thread, then take any backup that is due, so a short session gets one too."""
        if self._stop.alive:
            self._stop()
            self._thread.join()
            if self._last_chore:
                _attempt(self._last_chore)


def _repeat(chore: Callable[[], None], stopped: threading.Event, wait: int, every: int) -> None:
    while not stopped.wait(wait):
        wait = every if _attempt(chore) else _AFTER_A_FAILURE_SECONDS


def _attempt(chore: Callable[[], None]) -> bool:
    try:
        chore()
    except (MnemoError, OSError) as error:
        logger.warning("The daily backup or the custody file was not written: %s", error)
        return False
    return True
