"""Bearer tokens over HTTP: nothing reaches the MCP endpoint without a valid one."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from mcp import types
from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
from mcp.server.auth.provider import AccessToken
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mnemo.errors import Forbidden, MnemoError
from mnemo.server.addresses import origins_by_host
from mnemo.server.oauth.metadata import challenge
from mnemo.server.replies import failure
from mnemo.server.team import Team
from mnemo.store.members.tokens import Token

_NO_TOKEN = (
    "this server needs a token, sent in the header `Authorization: Bearer TOKEN`, or a sign-in by "
    "OAuth."
)
_BAD_TOKEN = (
    "the token is unknown, has expired or has been revoked. Sign in again, or ask the operator for "
    "a new one."
)
_DISCOVERY_ONLY = "this token only lists what the server offers. A member must sign in."
# Their answers are the same for every store.
_DISCOVERY_METHODS = (
    "initialize",
    "notifications/initialized",
    "server/discover",
    "ping",
    "tools/list",
    "prompts/list",
    "prompts/get",
    "resources/list",
    "resources/templates/list",
    "resources/read",
)


class SignedIn(AuthenticatedUser):
    """A request's token holder. In discovery there is no token, and so no tenant to reach.

    The SDK gives a session to its `client_id`, and answers 404 to any other.
    """

    def __init__(self, token: Token | None) -> None:
        owner = token.credential if token else ""
        super().__init__(AccessToken(token="", client_id=owner, scopes=[]))
        self.token = token


def secret_in(request: Request) -> str | None:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


class TokenGuard:
    """Admits requests to `app`, or to `sessionless`, the same server without sessions."""

    def __init__(
        self,
        app: ASGIApp,
        sessionless: ASGIApp,
        team: Team,
        origins: Sequence[str],
        max_request_bytes: int,
    ) -> None:
        self._app, self._sessionless = app, sessionless
        self._team = team
        self._origins = origins_by_host(origins)
        self._max_request_bytes = max_request_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        secret = secret_in(request)
        try:
            bearer = await self._team.bearer_of(secret, self._origins[request.headers["host"]])
        except MnemoError as error:
            await (await self._unchecked(request, error))(scope, receive, send)
            return
        if bearer is None:
            await self._refuse(request, _BAD_TOKEN if secret else _NO_TOKEN, send)
        elif isinstance(bearer, Token):
            await self._serve(bearer, request, send)
        else:
            await self._serve_discovery(request, send)

    async def _serve(self, token: Token, request: Request, send: Send) -> None:
        has_begun = has_ended = False

        async def noting(message: Message) -> None:
            nonlocal has_begun, has_ended
            await send(message)
            has_begun = True
            has_ended = message["type"] == "http.response.body" and not message.get("more_body")

        with self._team.until_revoked(token) as revocation:
            app, receive = self._app, request.receive
            if token.grant and request.method == "POST" and "mcp-session-id" not in request.headers:
                # Discovery opens no session, and a host may go on from there with a member's token.
                message, receive = await self._peek(request)
                app = app if message.get("method") == "initialize" else self._sessionless
            await app({**request.scope, "user": SignedIn(token)}, receive, noting)
        if revocation.cancel_called and not has_begun:
            await self._refuse(request, _BAD_TOKEN, send)
        elif revocation.cancel_called and not has_ended:
            await send({"type": "http.response.body", "body": b""})

    async def _serve_discovery(self, request: Request, send: Send) -> None:
        if request.method != "POST":  # there is no session to listen to, or to end
            await Response(None, 405, {"Allow": "POST"})(request.scope, request.receive, send)
            return
        message, receive = await self._peek(request)
        if message.get("method") in _DISCOVERY_METHODS:
            await self._sessionless({**request.scope, "user": SignedIn(None)}, receive, send)
        else:
            await self._refuse(request, _DISCOVERY_ONLY, send)

    async def _refuse(self, request: Request, why: str, send: Send) -> None:
        """Answer 401, which is what makes a host offer to sign in.

        Alexa+ asks for one without a challenge, and every MCP client must be able to find the
        metadata without one. So it is left out once the store has a client of Alexa's kind.
        """
        origin = self._origins[request.headers["host"]]
        headers = {"WWW-Authenticate": challenge(origin, request.url.path, why != _NO_TOKEN)}
        with suppress(MnemoError):
            headers = {} if await self._team.has_discovery_client() else headers
        refusal = _refusal(401, types.INVALID_REQUEST, Forbidden(why), headers)
        await refusal(request.scope, request.receive, send)

    async def _unchecked(self, request: Request, error: MnemoError) -> Response:
        """Answer if the store cannot check a token. A tool call fails as it would with none."""
        message, _ = await self._peek(request)
        if message.get("method") != "tools/call" or type(message.get("id")) not in (int, str):
            return _refusal(503, types.INTERNAL_ERROR, error, {"Retry-After": "1"})
        is_modern = request.headers.get("mcp-protocol-version") in MODERN_PROTOCOL_VERSIONS
        result = failure(error).model_dump(
            mode="json",
            by_alias=True,
            exclude_none=True,
            exclude=None if is_modern else {"result_type"},
        )
        reply = {"jsonrpc": "2.0", "id": message["id"], "result": result}
        return Response(json.dumps(reply), media_type="application/json")

    async def _peek(self, request: Request) -> tuple[dict[str, Any], Receive]:
        """Read a request's message, which is empty if unreadable, and a way to receive it again."""
        body, message = bytearray(), None
        with suppress(ClientDisconnect, ValueError, RecursionError):
            async for chunk in request.stream():
                body += chunk
                if len(body) > self._max_request_bytes:
                    break
            else:
                message = json.loads(body)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return message if isinstance(message, dict) else {}, receive


def _refusal(status: int, code: int, error: MnemoError, headers: dict[str, str]) -> Response:
    """Refuse with a JSON-RPC error, since that is what clients show to their user."""
    said = {"code": code, "message": error.as_text(), "data": error.as_data()}
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": said}, status, headers)
