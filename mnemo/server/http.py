"""The HTTP application: `/mcp`, the browser client, and two plain routes."""

import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import anyio
import uvicorn
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import Message

from mnemo.server.addresses import OriginGuard
from mnemo.server.connections import IDLE_SECONDS, Connections
from mnemo.server.page import page_app
from mnemo.server.protocol import build_server
from mnemo.service.semantics import Semantics

MAX_REQUEST_BYTES = 16 << 20
MAX_PUBLIC_REQUEST_BYTES = 1 << 20
_SWEEP_SECONDS = 1
# Long enough for a session that is being refused to receive its answer.
_HANG_UP_DELAY_SECONDS = 0.1
_SHUTDOWN_SECONDS = 6


def build_app(
    connections: Connections,
    origins: Sequence[str],
    *,
    public: bool,
    semantics: Semantics | None = None,
) -> Starlette:
    sessions = StreamableHTTPSessionManager(
        build_server(connections, semantics),
        session_idle_timeout=IDLE_SECONDS,
        max_request_body_size=MAX_PUBLIC_REQUEST_BYTES if public else MAX_REQUEST_BYTES,
    )

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        try:
            async with sessions.run(), anyio.create_task_group() as tasks:
                connections.hang_up = lambda id_: tasks.start_soon(_end_session, sessions, id_)
                tasks.start_soon(_sweep, connections)
                yield
                tasks.cancel_scope.cancel()
        finally:
            connections.close()

    async def session_info(_request: Request) -> Response:
        info = {
            "storage": "temporary_demo" if connections.demo else "local_durable",
            "synthetic_only": connections.demo,
            "session_idle_timeout_seconds": IDLE_SECONDS,
            "memories_survive_reconnect": not connections.demo,
        }
        return JSONResponse(info, headers={"Cache-Control": "no-store"})

    endpoint = StreamableHTTPASGIApp(sessions)
    return Starlette(
        routes=[
            Route("/mcp", endpoint),
            Route("/session-info", session_info),
            Route("/healthz", PlainTextResponse("ok\n")),
            Route("/mcp/", endpoint),
            Mount("/", page_app(embeddable=connections.demo)),
        ],
        middleware=[Middleware(OriginGuard, origins=origins)],
        lifespan=lifespan,
    )


def http_server(app: Starlette) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


def serve_http(app: Starlette, listener: socket.socket) -> None:
    http_server(app).run([listener])


async def _sweep(connections: Connections) -> None:
    while True:
        await anyio.sleep(_SWEEP_SECONDS)
        connections.expire()


async def _end_session(sessions: StreamableHTTPSessionManager, session_id: str) -> None:
    """End a session as its own client would, with a DELETE, so that its next request gets 404."""

    async def receive() -> Message:
        return {"type": "http.request", "body": b""}

    async def discard(_reply: Message) -> None:
        pass

    await anyio.sleep(_HANG_UP_DELAY_SECONDS)
    headers = [(b"mcp-session-id", session_id.encode())]
    request = {"type": "http", "method": "DELETE", "path": "/mcp", "headers": headers}
    await sessions.handle_request(request, receive, discard)
