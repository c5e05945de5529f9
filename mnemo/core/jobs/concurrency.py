"""Limiting concurrent long work, so that it cannot use up a server's threads or its memory."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from mnemo.errors import Busy

WAIT_SECONDS = 10


class ConcurrencyLimit:
    """Lets `at_once` jobs run and `waiting` more queue for a while. The rest get `Busy` at once."""

    def __init__(self, what_others_do: str, *, at_once: int, waiting: int) -> None:
        self.at_once, self.waiting = at_once, waiting
        self._refusal = f"{what_others_do}; nothing was changed, so try again in a moment."
        self._running = threading.Semaphore(at_once)
        self._present = threading.Semaphore(at_once + waiting)

    @classmethod
    def unshared(cls) -> "ConcurrencyLimit":
        """A limit that nothing shares, for work that need not wait for any other."""
        return cls("", at_once=1, waiting=0)

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self.queued(), self.running():
            yield

    @contextmanager
    def queued(self) -> Iterator[None]:
        """Hold a place in the queue, which can span several runs."""
        with self._holding(self._present, 0):
            yield

    @contextmanager
    def running(self, *, however_long: bool = False) -> Iterator[None]:
        with self._holding(self._running, None if however_long else WAIT_SECONDS):
            yield

    @contextmanager
    def _holding(self, places: threading.Semaphore, seconds: float | None) -> Iterator[None]:
        if not places.acquire(timeout=seconds):
            raise Busy(self._refusal)
        try:
            yield
        finally:
            places.release()
