"""The OAuth routes: the SDK's paths and handlers, with what those leave to the server."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial
from typing import Any, cast

import anyio
from mcp.server.auth import routes as paths
from mcp.server.auth.handlers.register import RegistrationHandler
from mcp.server.auth.handlers.revoke import RevocationHandler
from mcp.server.auth.handlers.token import TokenHandler
from mcp.server.auth.json_response import PydanticJSONResponse
from mcp.server.auth.middleware.client_auth import AuthenticationError
from mcp.server.auth.provider import OAuthAuthorizationServerProvider, TokenError
from mcp.server.auth.settings import ClientRegistrationOptions
from mcp.server.transport_security import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, request_response

from mnemo.errors import MnemoError
from mnemo.server.addresses import origins_by_host
from mnemo.server.oauth import metadata
from mnemo.server.oauth.consent import authorize
from mnemo.server.oauth.provider import Provider
from mnemo.store.db.database import Database

MAX_BODY_BYTES = 16 << 10
# Apart from those that look up tokens, so that a flood of sign-ins holds up no member's call.
_THREADS = 4

_Handler = Callable[[Provider, Request], Awaitable[Response]]


class SignInRoutes:
    def __init__(self, database: Database, origins: Sequence[str]) -> None:
        self._database = database
        self._origins = origins_by_host(origins)

    def routes(self) -> list[Route]:
        resource = metadata.RESOURCE_METADATA
        return [
            self._route(metadata.SERVER_METADATA, _describe_server, "GET"),
            self._route(resource, partial(_describe_resource, "/mcp"), "GET"),
            self._route(f"{resource}/mcp", partial(_describe_resource, "/mcp"), "GET"),
            self._route(f"{resource}/mcp/", partial(_describe_resource, "/mcp/"), "GET"),
            self._route(paths.REGISTRATION_PATH, _register, "POST"),
            self._route(paths.AUTHORIZATION_PATH, authorize, "GET", "POST"),
            self._route(paths.TOKEN_PATH, _give_token, "POST"),
            self._route(paths.REVOCATION_PATH, _revoke, "POST"),
        ]

    def _route(self, path: str, handler: _Handler, *methods: str) -> Route:
        async def respond(request: Request) -> Response:
            origin = self._origins[request.headers["host"]]
            try:
                response = await handler(Provider(self._database, origin, self._threads), request)
            except MnemoError as error:
                # Not `invalid_grant`, on which a client would throw a good token away.
                response = _error(503, "temporarily_unavailable", error.code, {"Retry-After": "1"})
            finally:
                await request.close()
            response.headers["Cache-Control"] = "no-store"
            return response

        app = RequestBodyLimitMiddleware(request_response(respond), MAX_BODY_BYTES)
        return Route(path, app, methods=methods)

    @cached_property
    def _threads(self) -> anyio.CapacityLimiter:
        return anyio.CapacityLimiter(_THREADS)


async def _describe_server(provider: Provider, _request: Request) -> Response:
    return PydanticJSONResponse(metadata.server_metadata(provider.origin))


async def _describe_resource(path: str, provider: Provider, _request: Request) -> Response:
    return PydanticJSONResponse(metadata.resource_metadata(provider.origin, path))


async def _register(provider: Provider, request: Request) -> Response:
    options = ClientRegistrationOptions(enabled=True, default_scopes=[metadata.TOOLS])
    return await RegistrationHandler(_for_the_sdk(provider), options).handle(request)


async def _give_token(provider: Provider, request: Request) -> Response:
    """The SDK's handler checks no `resource`, and has no client credentials."""
    form = await request.form()
    if fault := metadata.audience_fault(provider.origin, form.getlist("resource")):
        return _error(400, "invalid_target", fault)
    if form.get("grant_type") != "client_credentials":
        response: Response = await TokenHandler(_for_the_sdk(provider), provider).handle(request)
        return response
    try:
        client = await provider.client_of(request)
        return PydanticJSONResponse(await provider.exchange_client_credentials(client))
    except AuthenticationError as error:
        return _error(
            401, "invalid_client", error.message, {"WWW-Authenticate": 'Basic realm="mcp"'}
        )
    except TokenError as error:
        return _error(400, error.error, error.error_description)


async def _revoke(provider: Provider, request: Request) -> Response:
    return await RevocationHandler(_for_the_sdk(provider), provider).handle(request)


def _for_the_sdk(provider: Provider) -> OAuthAuthorizationServerProvider[Any, Any, Any]:
    """These handlers never call `authorize` or `get_client`, whose work `consent` does."""
    return cast(OAuthAuthorizationServerProvider[Any, Any, Any], provider)


def _error(
    status: int, code: str, description: str | None, headers: dict[str, str] | None = None
) -> Response:
    return JSONResponse({"error": code, "error_description": description}, status, headers)
