"""How a caller follows a search, and stops it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Control:
    def __init__(self, on_progress: Callable[[int, int, str], object] | None = None) -> None:
        self.report = on_progress or (lambda done, total, what: None)
        self.stopped = False
        self._lock = threading.Lock()
        self._interrupt: Callable[[], object] | None = None

    def stop(self) -> None:
        """Stop the search, from any thread. What has been found so far is kept."""
        with self._lock:
            self.stopped = True
            if self._interrupt:
                self._interrupt()

    @contextmanager
    def interruptible(self, interrupt: Callable[[], object]) -> Iterator[None]:
        with self._lock:
            self._interrupt = interrupt
        try:
            yield
        finally:
            with self._lock:
                self._interrupt = None
