"""The HTTP application: `/mcp`, the browser client, downloads, live links, and two plain routes."""

import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

import anyio
import uvicorn
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Message

from mnemo.core.caller import LinkOrigin
from mnemo.errors import MnemoError
from mnemo.semantic.background import Semantics
from mnemo.server.addresses import OriginGuard
from mnemo.server.bearer import SignedIn, TokenGuard, secret_in
from mnemo.server.connections import IDLE_SECONDS, Connections
from mnemo.server.files.delivery import PREFIX
from mnemo.server.files.downloads import Downloads
from mnemo.server.live import LiveLinks
from mnemo.server.oauth.routes import SignInRoutes
from mnemo.server.pace import CALLS_OF_A_MEMBER, CALLS_OF_A_VISITOR, Pace
from mnemo.server.page import page_app
from mnemo.server.protocol import build_server
from mnemo.server.runner import Runner
from mnemo.server.running import Calls, StoppingServer
from mnemo.server.sharing import share_this_process
from mnemo.server.team import Team
from mnemo.store.members.tokens import Token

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
    link_origin: LinkOrigin | None = None,
) -> Starlette:
    team = connections if isinstance(connections, Team) else None
    calls = Calls()
    link_origin = link_origin or (LinkOrigin(origins[0]) if origins else LinkOrigin())
    pace = Pace(CALLS_OF_A_MEMBER) if team else Pace(CALLS_OF_A_VISITOR) if public else None
    runner = Runner(connections, semantics, calls, link_origin, pace)
    downloads = Downloads(connections.database, origins, runner.run)
    sessions = StreamableHTTPSessionManager(
        build_server(
            connections, semantics, calls, link_origin, pace=pace, channel_for=downloads.channel_for
        ),
        session_idle_timeout=IDLE_SECONDS,
        max_request_body_size=MAX_PUBLIC_REQUEST_BYTES if public else MAX_REQUEST_BYTES,
    )
    sessionless = StreamableHTTPSessionManager(
        sessions.app, stateless=True, max_request_body_size=MAX_REQUEST_BYTES
    )

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        try:
            async with sessions.run(), sessionless.run(), anyio.create_task_group() as tasks:
                connections.hang_up = lambda id_: tasks.start_soon(
                    _end_session, sessions, id_, team.owner_of(id_) if team else None
                )
                tasks.start_soon(_sweep, connections)
                yield
                tasks.cancel_scope.cancel()
        finally:
            connections.close()

    endpoint: ASGIApp = StreamableHTTPASGIApp(sessions)
    if team is not None:
        endpoint = TokenGuard(
            endpoint, sessionless.handle_request, team, origins, MAX_REQUEST_BYTES
        )
    app = Starlette(
        routes=[
            Route("/mcp", endpoint),
            Route("/session-info", partial(_session_info, connections)),
            Route("/healthz", PlainTextResponse("ok\n")),
            Route(PREFIX + "{secret}", downloads.respond),
            Route("/mcp/", endpoint),
            *(SignInRoutes(team.database, origins).routes() if team else ()),
            Mount("/", page_app(embeddable=connections.demo)),
        ],
        # A link's token is its only guard, whatever name it is reached under.
        middleware=[
            Middleware(LiveLinks, connections, link_origin.url),
            Middleware(OriginGuard, origins=origins),
        ],
        lifespan=lifespan,
    )
    app.state.calls = calls
    return app


def http_config(app: ASGIApp, lifespan: Literal["on", "off"]) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="none",
        lifespan=lifespan,
        log_config=None,
        access_log=False,  # a live link's path is its secret
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )


def http_server(app: Starlette) -> uvicorn.Server:
    return StoppingServer(http_config(app, "on"), app.state.calls)


def serve_http(app: Starlette, listener: socket.socket) -> None:
    share_this_process()
    http_server(app).run([listener])


async def _session_info(connections: Connections, request: Request) -> Response:
    headers = {"Cache-Control": "no-store"}
    token = None
    if isinstance(connections, Team):
        try:
            token = await connections.sign_in(secret_in(request))
        except MnemoError as error:
            # Not `signed_in: null`, on which a page would throw a good token away.
            return JSONResponse({"error": error.as_data()}, 503, headers | {"Retry-After": "1"})
    info = {
        "storage": connections.storage,
        "synthetic_only": connections.demo,
        "session_idle_timeout_seconds": IDLE_SECONDS,
        "memories_survive_reconnect": not connections.demo,
    }
    if isinstance(connections, Team):
        signed_in = token and {"name": token.name, "role": token.role, "tenant": token.tenant}
        return JSONResponse(info | {"auth_required": True, "signed_in": signed_in}, headers=headers)
    return JSONResponse(info, headers=headers)


async def _sweep(connections: Connections) -> None:
    while True:
        await anyio.sleep(_SWEEP_SECONDS)
        connections.expire()
        if isinstance(connections, Team):
            await connections.drop_revoked()


async def _end_session(
    sessions: StreamableHTTPSessionManager, session_id: str, owner: Token | None
) -> None:
    """End a session as its own client would, with a DELETE, so that its next request gets 404."""

    async def receive() -> Message:
        return {"type": "http.request", "body": b""}

    async def discard(_reply: Message) -> None:
        pass

    await anyio.sleep(_HANG_UP_DELAY_SECONDS)
    headers = [(b"mcp-session-id", session_id.encode())]
    request = {"type": "http", "method": "DELETE", "path": "/mcp", "headers": headers}
    user = owner and SignedIn(owner)
    await sessions.handle_request({**request, "user": user}, receive, discard)
