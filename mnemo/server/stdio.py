"""MCP on standard input and output. The process is the connection."""

import os
import threading
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import cast

import anyio
from anyio.lowlevel import EventLoopToken, current_token
from anyio.streams.memory import MemoryObjectSendStream
from mcp.server.stdio import stdio_server

from mnemo.core.caller import LinkOrigin
from mnemo.core.jobs.standard_input import take_standard_input
from mnemo.semantic.background import Semantics
from mnemo.server.connections import PROCESS, Connections
from mnemo.server.protocol import build_server
from mnemo.server.running import Calls
from mnemo.server.team import Team


def serve_stdio(
    connections: Connections,
    semantics: Semantics | None = None,
    link_origin: LinkOrigin | None = None,
) -> None:
    wire = take_standard_input()
    calls = Calls()
    server = build_server(connections, semantics, calls, link_origin)

    async def run() -> None:
        token = None
        if isinstance(connections, Team):
            token = await connections.sign_in(connections.process_secret)
        connections.begin(PROCESS, token)
        # The SDK's own reader would keep the process alive until its input ends.
        feed, lines = anyio.create_memory_object_stream[str]()
        loop = current_token()
        threading.Thread(target=_read_input, args=(wire, feed, loop), daemon=True).start()
        async with (
            lines,
            calls.until_signalled(feed.close),
            stdio_server(cast("anyio.AsyncFile[str]", lines)) as (incoming, outgoing),
        ):
            await server.run(incoming, outgoing, server.create_initialization_options())

    try:
        anyio.run(run)
    finally:
        connections.close()


def _read_input(wire: int, feed: MemoryObjectSendStream[str], loop: EventLoopToken) -> None:
    stopped = (anyio.ClosedResourceError, anyio.BrokenResourceError, CancelledError, RuntimeError)
    with suppress(*stopped):
        try:
            with os.fdopen(wire, encoding="utf-8", errors="replace") as lines:
                for line in lines:
                    anyio.from_thread.run(feed.send, line, token=loop)
        finally:
            anyio.from_thread.run_sync(feed.close, token=loop)
