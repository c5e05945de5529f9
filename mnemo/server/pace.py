"""A rate for each caller of a shared server. One who goes faster is slowed, then refused."""

import time
from collections.abc import Callable

from mnemo.core.jobs.concurrency import WAIT_SECONDS
from mnemo.errors import Busy

CALLS_OF_A_MEMBER, CALLS_OF_A_VISITOR = 12_000, 1200
_MINUTE = 60
_CALLERS_BEFORE_A_SWEEP = 2000


class Pace:
    """A minute's calls may come at once. It is used from the event loop alone, so needs no lock."""

    def __init__(self, calls_a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._calls, self._clock = calls_a_minute, clock
        # When each caller's calls so far would have ended, at a steady rate.
        self._clear_at: dict[str, float] = {}

    def wait_for(self, caller: str) -> float:
        """Count a call, and return the seconds that it must wait."""
        now = self._clock()
        if len(self._clear_at) > _CALLERS_BEFORE_A_SWEEP:
            self._clear_at = {key: at for key, at in self._clear_at.items() if at > now}
        clear_at = max(now, self._clear_at.get(caller, now)) + _MINUTE / self._calls
        wait = clear_at - now - _MINUTE
        if wait > WAIT_SECONDS:
            raise Busy(f"over {self._calls:,} calls a minute; nothing was changed, so slow down.")
        self._clear_at[caller] = clear_at
        return max(0, wait)
