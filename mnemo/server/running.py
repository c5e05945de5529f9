"""The calls in flight, and stopping a server so that each of them still gets its answer."""

import asyncio
import logging
import signal
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

import anyio
import uvicorn

from mnemo.common.progress import Control
from mnemo.errors import Busy, ChainBroken, StoreUnavailable
from mnemo.server.signals import on_ending

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
# Long enough for the last answer to pass from its handler to its client.
_LAST_ANSWER_SECONDS = 0.1


class Calls:
    """Tracks the calls in flight. It is used from the event loop alone, so it needs no lock."""

    def __init__(self) -> None:
        self._running: set[Control] = set()
        self._stopping = False

    @contextmanager
    def running(self, tool: str, control: Control, *, writes: bool) -> Iterator[None]:
        if self._stopping:
            raise _stopping_error()
        self._running.add(control)
        try:
            yield
        except (ChainBroken, StoreUnavailable) as error:
            # Only the operator can mend these. Their messages may quote the caller.
            logger.error("%s was refused with %s; run `mnemo store doctor`.", tool, error.code)
            raise
        finally:
            control.stop()
            self._running.remove(control)
        # A search that was cut short must not pass for a whole one.
        if self._stopping and not writes:
            raise _stopping_error()

    @asynccontextmanager
    async def until_signalled(self, then: Callable[[], object]) -> AsyncIterator[None]:
        """On a signal, take no more calls, and call `then` once those in flight are answered."""
        loop, asked = asyncio.get_running_loop(), asyncio.Event()

        async def stop() -> None:
            await asked.wait()
            await self._finish()
            then()

        with on_ending(lambda _number: loop.call_soon_threadsafe(asked.set)):
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(stop)
                yield
                tasks.cancel_scope.cancel()

    async def _finish(self) -> None:
        self._stopping = True
        logger.info("Stopping. Calls in flight: %d.", len(self._running))
        while self._running:
            # Each time, since a solver that is just starting misses the first request.
            for control in self._running:
                control.stop()
            await anyio.sleep(_POLL_SECONDS)
        await anyio.sleep(_LAST_ANSWER_SECONDS)


class StoppingServer(uvicorn.Server):
    """A server that answers the calls in flight before it stops.

    Left to itself, uvicorn cuts every event stream at once, with the answers that they await.
    """

    def __init__(self, config: uvicorn.Config, calls: Calls) -> None:
        super().__init__(config)
        self._calls = calls

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        async with self._calls.until_signalled(lambda: self.handle_exit(signal.SIGTERM, None)):
            await super().serve(sockets)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def _stopping_error() -> Busy:
    return Busy("the server is stopping, and this call changed nothing; send it again shortly.")
