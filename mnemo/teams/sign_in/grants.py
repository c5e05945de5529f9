"""A sign-in's life: a member's consent gives a code, the code gives tokens, and those renew.

A grant has no rights of its own. It points to the token that the member consented with, and each
request is served as that token.
"""

import logging
import secrets
from typing import NamedTuple

from mnemo import clock
from mnemo.common.text import without_case
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput, NotFound
from mnemo.store import schema
from mnemo.store.db.database import Database, Sql
from mnemo.store.members import clients, grants, tokens
from mnemo.store.members.clients import Client
from mnemo.store.members.grants import Access, Grant
from mnemo.store.members.tokens import Token, hash_of
from mnemo.teams.tokens import TOKEN_PREFIX, new_secret

logger = logging.getLogger(__name__)

CODE_MINUTES = 5
ACCESS_MINUTES = 60
IDLE_DAYS = 90
GRANTS_OF_A_TOKEN = 50
ACCESS_TOKENS_KEPT = 100
# A grant's refresh tokens all begin with the same secret digits. So a spent one, however old, is
# told from a wrong one without a list of them.
_FAMILY_DIGITS = 32


class Consent(NamedTuple):
    """What a client asks a member to agree to."""

    client: Client
    origin: str
    scope: str
    redirect_uri: str
    names_redirect: bool
    challenge: str


class Issued(NamedTuple):
    access_token: str
    refresh_token: str


class SignIn(NamedTuple):
    member: Token
    grant: Grant


def give_code(database: Database, member: Token, consent: Consent) -> str:
    code, now = new_secret(), clock.timestamp()
    grant = Grant(
        id=secrets.token_hex(8),
        tenant=member.tenant,
        token_hash=member.hash,
        client=consent.client.id,
        client_name=consent.client.name,
        origin=consent.origin,
        scope=consent.scope,
        redirect_uri=consent.redirect_uri,
        names_redirect=consent.names_redirect,
        challenge=consent.challenge,
        code_hash=hash_of(code),
        created_at=now,
        renewed_at=now,
        expires_at=clock.timestamp_in(minutes=CODE_MINUTES),
    )
    with database.write_aside() as sql:
        schema.require_current(sql)
        grants.drop_expired(sql, now)
        grants.add(sql, grant, GRANTS_OF_A_TOKEN)
    logger.info("Token %s gave its consent to the sign-in %s.", member.id, grant.id)
    return code


def grant_of_code(database: Database, code: str) -> Grant | None:
    """Find a code's grant, even if the code is spent."""
    with database.read() as sql:
        return grants.find(sql, "code_hash", hash_of(code), clock.timestamp())


def grant_of_refresh_token(database: Database, secret: str) -> Grant | None:
    """Find a refresh token's grant, even if the token is spent."""
    with database.read() as sql:
        return grants.find(sql, "family_hash", hash_of(_family_of(secret)), clock.timestamp())


def redeem(database: Database, grant: Grant, refresh_token: str | None = None) -> Issued | None:
    """Spend a grant's code, or else its refresh token, for new tokens.

    One that was already spent has been copied, and nobody can tell which holder is the thief, so
    the grant ends (RFC 9700, section 4.14).
    """
    successor = new_secret(_family_of(refresh_token or ""))
    renewed = grant._replace(
        family_hash=hash_of(_family_of(successor)),
        refresh_hash=hash_of(successor),
        renewed_at=clock.timestamp(),
        expires_at=clock.timestamp_in(days=IDLE_DAYS),
    )
    with database.write_aside() as sql:
        if grants.replace_secret(sql, renewed, hash_of(refresh_token) if refresh_token else ""):
            # Its access tokens begin alike, so that a proxy can keep a session on one process.
            access_token = new_secret(grant.id)
            _add_access(sql, access_token, grant.id, grant.origin)
            return Issued(access_token, successor)
        grants.drop(sql, grant.id)
    logger.warning("The sign-in %s was ended: its code or a refresh token came twice.", grant.id)
    return None


def give_discovery_token(database: Database, client: Client, origin: str) -> str:
    access_token = new_secret()
    with database.write_aside() as sql:
        _add_access(sql, access_token, client.id, origin)
    return access_token


def holder_of(database: Database, access_token: str, origin: str) -> SignIn | Client | None:
    """Look up an access token that was given at `origin`. A client holds one for discovery."""
    now = clock.timestamp()
    with database.read() as sql:
        access = grants.find_access(sql, hash_of(access_token), now)
        if access is None or access.origin != origin:
            return None
        if (grant := grants.find(sql, "id", access.holder, now)) is None:
            return clients.find(sql, access.holder)
        member = tokens.find(sql, grant.token_hash)
    return member and SignIn(member._replace(grant=grant.id), grant)


def revoke(database: Database, secret: str, grant_id: str | None) -> None:
    """Revoke a token at its client's request, and with it the grant that it has."""
    with database.write_aside() as sql:
        if grant_id is None:
            grants.drop_access(sql, hash_of(secret))
        else:
            grants.drop(sql, grant_id)


def list_sign_ins(database: Database, tenant: str | None = None) -> list[SignIn]:
    """The sign-ins that work, or that wait for their code to be redeemed, oldest first."""
    with database.read() as sql:
        if schema.format_of(sql) < 6:  # an earlier store, opened to be read
            return []
        members = {token.hash: token for token in tokens.every(sql)}
        found = [SignIn(members[g.token_hash], g) for g in grants.every(sql, clock.timestamp())]
    return [each for each in found if tenant in (None, each.member.tenant)]


def end_sign_ins(database: Database, which: str, tenant: str | None = None) -> list[SignIn]:
    """End the sign-in with an id, or all those of a member's name. Their token stays valid."""
    named = [
        each
        for each in list_sign_ins(database, tenant)
        if without_case(which) in (each.grant.id, without_case(each.member.name))
    ]
    if not named:
        raise NotFound("no sign-in has that name or id; `mnemo store sign-in list` shows them all.")
    if len(tenants := sorted({each.member.tenant for each in named})) > 1:
        raise InvalidInput(
            f"{quote(which)} has sign-ins in the tenants {', '.join(map(quote, tenants))}; say "
            "which with --tenant."
        )
    with database.write_aside() as sql:
        for each in named:
            grants.drop(sql, each.grant.id)
    return named


def _add_access(sql: Sql, secret: str, holder: str, origin: str) -> None:
    access = Access(hash_of(secret), holder, origin, clock.timestamp_in(minutes=ACCESS_MINUTES))
    grants.add_access(sql, access, ACCESS_TOKENS_KEPT)


def _family_of(refresh_token: str) -> str:
    return refresh_token.removeprefix(TOKEN_PREFIX)[:_FAMILY_DIGITS]
