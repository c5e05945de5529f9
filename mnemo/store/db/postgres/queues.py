"""Limit concurrent calls per tenant, so that one cannot use up the process's connections."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from mnemo.errors import Busy


class TenantQueues:
    """One semaphore for each tenant. Waiting too long for it raises `Busy`."""

    def __init__(self, at_once: int, refusal: str) -> None:
        self._at_once, self._refusal = at_once, refusal
        self._lock = threading.Lock()
        self._semaphores: WeakValueDictionary[str | None, threading.Semaphore] = (
            WeakValueDictionary()
        )

    @contextmanager
    def take(self, tenant: str | None, seconds: float) -> Iterator[None]:
        with self._lock:
            semaphore = self._semaphores.setdefault(tenant, threading.Semaphore(self._at_once))
        if not semaphore.acquire(timeout=seconds):
            raise Busy(self._refusal)
        try:
            yield
        finally:
            semaphore.release()
