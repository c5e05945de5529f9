"""MCP on standard input and output. The process is the connection."""

import signal

import anyio
from mcp.server.stdio import stdio_server

from mnemo.server.connections import PROCESS, Connections
from mnemo.server.protocol import build_server
from mnemo.server.team import Team
from mnemo.service.semantics import Semantics


def serve_stdio(connections: Connections, semantics: Semantics | None = None) -> None:
    server = build_server(connections, semantics)

    async def run() -> None:
        token = None
        if isinstance(connections, Team):
            token = await connections.sign_in(connections.process_secret)
        connections.begin(PROCESS, token)
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    # The SDK reads its input in a thread that nothing interrupts, so Ctrl-C must end the process.
    if signal.getsignal(signal.SIGINT) in (signal.default_int_handler, signal.SIG_IGN):
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        anyio.run(run)
    finally:
        connections.close()
