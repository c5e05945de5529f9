"""`/authorize`: a member reads what a client asks for, and agrees by giving their token.

Nothing is kept between the page and its answer. The form is posted to the same address, whose
request is checked again, so any process can take it and a visitor without a token stores nothing.
There is no cookie either, and so nothing that another site could make a browser send.
"""

import re

from mcp.server.auth.errors import stringify_pydantic_error
from mcp.server.auth.handlers.authorize import AuthorizationRequest
from mcp.server.auth.provider import AuthorizeError, construct_redirect_uri
from pydantic import AnyUrl, ValidationError
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from mnemo.errors import MnemoError
from mnemo.server.oauth.metadata import DISCOVERY, MEMBER_SCOPES, TOOLS, audience_fault
from mnemo.server.oauth.page import ConsentPage
from mnemo.server.oauth.provider import Provider
from mnemo.store.members.clients import Client
from mnemo.teams import tokens
from mnemo.teams.sign_in import clients, grants, redirects

_CHALLENGE = re.compile(r"[A-Za-z0-9_-]{43}")


async def authorize(provider: Provider, request: Request) -> Response:
    page = ConsentPage(request)
    try:
        return await _authorize(provider, request, page)
    except MnemoError:
        return page.refusal("unavailable", status=503)


async def _authorize(provider: Provider, request: Request, page: ConsentPage) -> Response:
    query = request.query_params
    client = await provider.in_store(clients.find_client, query.get("client_id", ""))
    if client is None:
        return page.refusal("unknown_client")
    if (redirect_uri := _redirect_of(client, query.get("redirect_uri"))) is None:
        return page.refusal("unknown_redirect")

    def send_back(**answer: str | None) -> Response:
        answer |= {"state": query.get("state"), "iss": provider.origin}
        return RedirectResponse(construct_redirect_uri(redirect_uri, **answer), 303)

    try:
        consent = _asked(query, client, redirect_uri, provider.origin)
    except AuthorizeError as fault:
        # Anyone can register a site, and this server must not forward visitors to it unasked.
        if client.added_at or redirects.destination_of(redirect_uri).kind == "loopback":
            return send_back(error=fault.error, error_description=fault.error_description)
        return page.refusal("bad_request", f"{fault.error}: {fault.error_description}")
    if request.method != "POST":
        return page.question(consent)
    form = await request.form()
    if "refuse" in form:
        return send_back(error="access_denied")
    # A member's own token alone will do: an access token must not outlive its grant by a new one.
    member = await provider.in_store(tokens.holder_of, str(form.get("token", "")).strip())
    if member is None:
        return page.question(consent, is_wrong=True)
    return send_back(code=await provider.in_store(grants.give_code, member, consent))


def _redirect_of(client: Client, given: str | None) -> str | None:
    if given is None:
        return client.redirect_uris[0] if len(client.redirect_uris) == 1 else None
    try:
        uri = AnyUrl(given)
    except ValidationError:
        return None
    return str(uri) if redirects.is_registered(uri, client.redirect_uris) else None


def _asked(query: QueryParams, client: Client, redirect_uri: str, origin: str) -> grants.Consent:
    if query.get("response_type", "code") != "code":
        raise AuthorizeError("unsupported_response_type", "response_type must be code")
    try:
        asked = AuthorizationRequest.model_validate(dict(query))
    except ValidationError as error:
        raise AuthorizeError("invalid_request", stringify_pydantic_error(error)) from None
    if not _CHALLENGE.fullmatch(asked.code_challenge):
        raise AuthorizeError("invalid_request", "code_challenge must be a SHA-256 in base64url")
    if fault := audience_fault(origin, query.getlist("resource")):
        raise AuthorizeError("invalid_target", fault)
    scope, names_redirect = _scope(asked.scope or ""), asked.redirect_uri is not None
    return grants.Consent(client, origin, scope, redirect_uri, names_redirect, asked.code_challenge)


def _scope(asked: str) -> str:
    """The scope that is granted. Those of other servers, which some hosts always add, are not."""
    named = set(asked.split())
    if DISCOVERY in named and TOOLS not in named:
        raise AuthorizeError("invalid_scope", f"a member signs in for {TOOLS}")
    return " ".join(scope for scope in MEMBER_SCOPES if scope in named or scope == TOOLS)
