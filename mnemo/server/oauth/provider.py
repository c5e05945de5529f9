"""The store's clients and grants, in the form that the SDK's OAuth handlers ask for."""

import math
from base64 import b64decode
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import unquote_plus

import anyio
from mcp.server.auth.middleware.client_auth import AuthenticationError, ClientAuthenticator
from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    RefreshToken,
    RegistrationError,
    TokenError,
)
from mcp.shared.auth import OAuthClientInformationFull, OAuthToken
from pydantic import AnyUrl
from starlette.requests import Request

from mnemo.errors import InvalidInput
from mnemo.server.oauth.metadata import DISCOVERY, MEMBER_GRANT_TYPES
from mnemo.store.db.database import Database
from mnemo.store.members.clients import Client
from mnemo.store.members.grants import Grant
from mnemo.teams.sign_in import clients, grants

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_ACCESS_SECONDS = grants.ACCESS_MINUTES * 60


class _Code(AuthorizationCode):
    grant: Grant


class _Refresh(RefreshToken):
    grant: Grant


class _Access(AccessToken):
    grant: Grant | None


class Provider(ClientAuthenticator):
    """Serves one origin. It authenticates clients too, since the SDK would need their secrets."""

    def __init__(self, database: Database, origin: str, threads: anyio.CapacityLimiter) -> None:
        self.origin = origin
        self._database, self._threads = database, threads

    async def in_store(
        self,
        work: Callable[Concatenate[Database, Arguments], Result],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        return await anyio.to_thread.run_sync(
            lambda: work(self._database, *arguments, **options), limiter=self._threads
        )

    async def register_client(self, client_info: OAuthClientInformationFull) -> None:
        """Replace the SDK's id and secret in `client_info`, which is what the client is sent."""
        try:
            client_info.client_id, client_info.client_secret = clients.register(
                client_info.client_name or "",
                [str(uri) for uri in client_info.redirect_uris or ()],
                public=client_info.client_secret is None,
            )
        except InvalidInput as error:
            raise RegistrationError("invalid_redirect_uri", error.message) from None
        client_info.grant_types = MEMBER_GRANT_TYPES

    async def client_of(self, request: Request) -> Client:
        """Authenticate a client by HTTP Basic or by the form, whichever it uses."""
        form = await request.form()
        client_id, secret = _basic_credentials(request) or (
            str(form.get("client_id", "")),
            str(form.get("client_secret", "")),
        )
        client = await self.in_store(clients.find_client, client_id)
        if client is None or not clients.knows_its_secret(client, secret):
            raise AuthenticationError("the client is unknown, or its secret is wrong")
        return client

    async def authenticate_request(self, request: Request) -> OAuthClientInformationFull:
        client = await self.client_of(request)
        return OAuthClientInformationFull(client_id=client.id, grant_types=MEMBER_GRANT_TYPES)

    async def load_authorization_code(self, _client: object, code: str) -> _Code | None:
        grant = await self.in_store(grants.grant_of_code, code)
        # An erasure takes the redirect from a grant whose code is spent.
        if grant is None or grant.origin != self.origin or not grant.redirect_uri:
            return None
        return _Code(
            code=code,
            grant=grant,
            scopes=grant.scope.split(),
            expires_at=math.inf,  # the store finds no expired one
            client_id=grant.client,
            code_challenge=grant.challenge,
            redirect_uri=AnyUrl(grant.redirect_uri),
            redirect_uri_provided_explicitly=grant.names_redirect,
        )

    async def load_refresh_token(self, _client: object, secret: str) -> _Refresh | None:
        grant = await self.in_store(grants.grant_of_refresh_token, secret)
        if grant is None or grant.origin != self.origin:
            return None
        return _Refresh(
            token=secret, grant=grant, client_id=grant.client, scopes=grant.scope.split()
        )

    async def load_access_token(self, secret: str) -> _Access | None:
        holder = await self.in_store(grants.holder_of, secret, self.origin)
        if isinstance(holder, grants.SignIn):
            grant = holder.grant
            return _Access(token=secret, grant=grant, client_id=grant.client, scopes=[])
        return holder and _Access(token=secret, grant=None, client_id=holder.id, scopes=[])

    async def exchange_authorization_code(self, _client: object, code: _Code) -> OAuthToken:
        return await self._redeem(code.grant, None)

    async def exchange_refresh_token(
        self, _client: object, refresh: _Refresh, _scopes: list[str]
    ) -> OAuthToken:
        return await self._redeem(refresh.grant, refresh.token)

    async def exchange_client_credentials(self, client: Client) -> OAuthToken:
        """Give the scope of discovery, whichever was asked for (RFC 6749, section 3.3)."""
        if not client.discovers:
            raise TokenError("unauthorized_client", "the client was not added with --discovery")
        token = await self.in_store(grants.give_discovery_token, client, self.origin)
        return OAuthToken(access_token=token, expires_in=_ACCESS_SECONDS, scope=DISCOVERY)

    async def revoke_token(self, token: _Access | _Refresh) -> None:
        await self.in_store(grants.revoke, token.token, token.grant and token.grant.id)

    async def _redeem(self, grant: Grant, refresh_token: str | None) -> OAuthToken:
        issued = await self.in_store(grants.redeem, grant, refresh_token)
        if issued is None:
            raise TokenError("invalid_grant", "it was already used, so the sign-in has been ended")
        return OAuthToken(**issued._asdict(), expires_in=_ACCESS_SECONDS, scope=grant.scope)


def _basic_credentials(request: Request) -> tuple[str, str] | None:
    scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "basic":
        return None
    try:
        client_id, _, secret = b64decode(encoded).decode().partition(":")
    except ValueError:
        raise AuthenticationError("the Basic credentials are not base64") from None
    return unquote_plus(client_id), unquote_plus(secret)
