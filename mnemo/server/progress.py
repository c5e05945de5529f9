"""Progress notifications, often enough that a client which waits on them does not give up."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import anyio

QUIET_SECONDS = 5.0


class Progress:
    def __init__(
        self, send: Callable[[float, float | None, str], Awaitable[None]], doing: str
    ) -> None:
        self._send, self._doing = send, doing
        self._done: float = -1
        self._total: int | None = None
        self._message = doing

    def report(self, done: int, total: int, what: str) -> None:
        """Report a step, from the thread that does the work."""
        self._total, self._message = total, f"{self._doing}: {what}"
        anyio.from_thread.run(self._advance_to, done)

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        """Repeat the last message during the block, since one step may take most of a minute."""
        repeating = asyncio.create_task(self._repeat())
        try:
            yield
        finally:
            repeating.cancel()

    async def _repeat(self) -> None:
        while True:
            await anyio.sleep(QUIET_SECONDS)
            await self._advance_to(0)

    async def _advance_to(self, done: int) -> None:
        # The protocol wants each figure to be larger than the last.
        to_next_step = math.floor(self._done) + 1 - self._done
        self._done = max(done, self._done + to_next_step / 10)
        await self._send(self._done, self._total, self._message)
