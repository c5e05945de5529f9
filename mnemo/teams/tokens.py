"""A team's members: giving them tokens, taking tokens back, and knowing who holds one."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mnemo import clock
from mnemo.common.text import without_case, without_extra_spaces
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput, NotFound
from mnemo.ledger.entry import TOKENLESS_ACTORS
from mnemo.model.entries.roles import Role
from mnemo.store import schema
from mnemo.store.db.database import Database, Sql
from mnemo.store.members import actors, grants, regions, tokens
from mnemo.store.members.tokens import Token
from mnemo.store.tenant import Tenant
from mnemo.store.writer import new_id

TOKEN_PREFIX = "mnemo_"
_SECRET_DIGITS = 64
_ACTOR_PREFIX = "act"
_MAX_NAME = 100


class Author(NamedTuple):
    actor: str
    name: str | None
    entries: int


def new_secret(first_digits: str = "") -> str:
    """Make a secret. All have one shape, by which they are recognised if pasted into a memory."""
    return TOKEN_PREFIX + (first_digits + secrets.token_hex(_SECRET_DIGITS))[:_SECRET_DIGITS]


def add_token(
    tenant: Tenant, name: str, role: Role, region: str | None = None
) -> tuple[str, Token]:
    """Create a token, and return its secret and its record.

    Nothing can give the secret again. One name is one actor, for good.
    """
    name, secret = checked_name(name), new_secret()
    with _locked(tenant) as sql:
        home = regions.homes(sql, tenant.name).get(tenant.name)
        if region and home is None:
            raise InvalidInput(
                f"the tenant {quote(tenant.name)} has no home region; first record one, with "
                "`mnemo store region`."
            )
        names = actors.names(sql, tenant.name)
        if (actor := _actor_called(name, names)) is None:
            actor = new_id(_ACTOR_PREFIX)
            actors.set_name(sql, actor, tenant.name, name)
        name = names.get(actor, name)
        token = Token(tokens.hash_of(secret), actor, tenant.name, name, role, clock.timestamp())
        tokens.add(sql, token := token._replace(region=region, home=home))
    return secret, token


def set_home(tenant: Tenant, home: str | None) -> None:
    """Record a tenant's home region, or remove it if no valid token has a region."""
    with _locked(tenant) as sql:
        valid = (t for t in tokens.every(sql) if t.tenant == tenant.name and t.revoked_at is None)
        if home is None and (bound := [token.id for token in valid if token.region]):
            raise InvalidInput(f"first revoke the tokens that have a region: {', '.join(bound)}.")
        regions.set_home(sql, tenant.name, home)


def list_tokens(database: Database, tenant: str | None = None) -> list[Token]:
    with database.read() as sql:
        # A store of an earlier format, opened to be read, has no such table.
        found = tokens.every(sql) if schema.format_of(sql) >= 3 else []
    return [token for token in found if tenant in (None, token.tenant)]


def revoke_tokens(database: Database, which: str, tenant: str | None = None) -> list[Token]:
    """Revoke all the tokens of a name, or the one with an id. Returns those that were valid."""
    named = [
        token
        for token in list_tokens(database, tenant)
        if without_case(which) in (token.id, without_case(token.name))
        or tokens.hash_of(which.strip()) == token.hash
    ]
    if not named:
        # It is not quoted: it may be a token, and this message may reach a log.
        raise NotFound("no token has that name or id; `mnemo store token list` shows them all.")
    if len(tenants := sorted({token.tenant for token in named})) > 1:
        raise InvalidInput(
            f"{quote(which)} has tokens in the tenants {', '.join(map(quote, tenants))}; say "
            "which with --tenant."
        )
    valid = [token for token in named if token.revoked_at is None]
    with _locked(Tenant(database, tenants[0])) as sql:
        for token in valid:
            tokens.revoke(sql, token, clock.timestamp())
        grants.drop_ended(sql)
    return valid


def holder_of(database: Database, secret: str) -> Token | None:
    """Look up a token in the store, uncached, so that any process's revocation holds at once."""
    with database.read() as sql:
        return tokens.find(sql, tokens.hash_of(secret))


def authors(tenant: Tenant) -> list[Author]:
    """The tokens' actors who have written in a log. It reads the whole of it."""
    with tenant.read() as log:
        counts = Counter(entry.header.actor for entry in log.entries())
        return [
            Author(actor, None if (name := actors.name_of(log, actor)) == actor else name, count)
            for actor, count in counts.items()
            if actor not in TOKENLESS_ACTORS
        ]


def name_actor(tenant: Tenant, actor: str, name: str) -> None:
    """Rename an actor, or name one that came with an imported ledger."""
    name = checked_name(name)
    with tenant.read() as log:
        has_name = actors.name_of(log, actor) != actor
    if not has_name and actor not in (author.actor for author in authors(tenant)):
        raise NotFound(
            f"the tenant {quote(tenant.name)} has no actor {quote(actor)}; `mnemo store token "
            "actors` lists them."
        )
    with _locked(tenant) as sql:
        if actors.tenant_of(sql, actor) not in (None, tenant.name):
            raise InvalidInput(f"{actor} is a member of another tenant of this store.")
        if (other := _actor_called(name, actors.names(sql, tenant.name))) not in (None, actor):
            raise InvalidInput(
                f"{quote(name)} is already the name of {other}. If they are one person, give "
                f"{other} another name first, and replace its tokens."
            )
        actors.set_name(sql, actor, tenant.name, name)


def checked_name(typed: str) -> str:
    name = without_extra_spaces(unicodedata.normalize("NFC", typed))
    if not (name and name.isprintable() and len(name) <= _MAX_NAME):
        raise InvalidInput(
            f"name is {quote(typed)}; expected 1 to {_MAX_NAME} printable characters."
        )
    if without_case(name) in TOKENLESS_ACTORS:
        raise InvalidInput(f"{quote(name)} stands for writers who have no token; choose another.")
    return name


def _actor_called(name: str, names: dict[str, str]) -> str | None:
    return next(
        (actor for actor, known in names.items() if without_case(known) == without_case(name)), None
    )


@contextmanager
def _locked(tenant: Tenant) -> Iterator[Sql]:
    """Take the write lock without the log: a token must be revocable even on a broken chain."""
    with tenant.database.write(tenant.name) as sql:
        schema.require_current(sql)
        yield sql
