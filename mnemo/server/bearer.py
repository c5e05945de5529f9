"""Bearer tokens over HTTP: nothing reaches the MCP endpoint without a valid one."""

import json
from typing import Any

from mcp import types
from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
from mcp.server.auth.provider import AccessToken
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mnemo.errors import Forbidden, MnemoError
from mnemo.server.replies import failure
from mnemo.server.team import NO_SUCH_TOKEN, Team
from mnemo.store.members.tokens import Token

_NO_TOKEN = "this server needs a token, sent in the header `Authorization: Bearer TOKEN`."


class SignedIn(AuthenticatedUser):
    """A request's token holder.

    The SDK gives a session to its `client_id`, and answers 404 to any other.
    """

    def __init__(self, token: Token) -> None:
        super().__init__(AccessToken(token=token.id, client_id=token.hash, scopes=[token.role]))
        self.token = token


def secret_in(request: Request) -> str | None:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


class TokenGuard:
    def __init__(self, app: ASGIApp, team: Team, max_request_bytes: int) -> None:
        self._app = app
        self._team = team
        self._max_request_bytes = max_request_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        secret = secret_in(request)
        try:
            token = await self._team.sign_in(secret)
        except MnemoError as error:
            await (await self._unchecked(request, error))(scope, receive, send)
            return
        if token is None:
            await _unauthorized(had_token=bool(secret))(scope, receive, send)
        else:
            await self._serve(token, scope, receive, send)

    async def _serve(self, token: Token, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = has_ended = False

        async def noting(message: Message) -> None:
            nonlocal has_begun, has_ended
            await send(message)
            has_begun = True
            has_ended = message["type"] == "http.response.body" and not message.get("more_body")

        with self._team.until_revoked(token) as revocation:
            await self._app({**scope, "user": SignedIn(token)}, receive, noting)
        if revocation.cancel_called and not has_begun:
            await _unauthorized(had_token=True)(scope, receive, send)
        elif revocation.cancel_called and not has_ended:
            await send({"type": "http.response.body", "body": b""})

    async def _unchecked(self, request: Request, error: MnemoError) -> Response:
        """Answer if the store cannot check a token. A tool call fails as it would with none."""
        message = await self._message_in(request)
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

    async def _message_in(self, request: Request) -> dict[str, Any]:
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > self._max_request_bytes:
                    return {}
            message = json.loads(body)
        except (ClientDisconnect, ValueError, RecursionError):
            return {}
        return message if isinstance(message, dict) else {}


def _unauthorized(*, had_token: bool) -> Response:
    challenge = 'Bearer realm="mnemo"' + (', error="invalid_token"' if had_token else "")
    error = Forbidden(NO_SUCH_TOKEN if had_token else _NO_TOKEN)
    return _refusal(401, types.INVALID_REQUEST, error, {"WWW-Authenticate": challenge})


def _refusal(status: int, code: int, error: MnemoError, headers: dict[str, str]) -> Response:
    """Refuse with a JSON-RPC error, since that is what clients show to their user."""
    said = {"code": code, "message": error.as_text(), "data": error.as_data()}
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": said}, status, headers)
