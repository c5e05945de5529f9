"""Tokens, of which only hashes are kept, and the names of the actors that they stand for."""

import hashlib
from typing import NamedTuple

from mnemo.ledger.entry import TOKENLESS_ACTORS
from mnemo.records.roles import Role
from mnemo.store.log import Log
from mnemo.store.sqlite import Sql

_FIRST_FORMAT_WITH_ACTORS = 3
_ID_DIGITS = 10
_SELECT = """SELECT t.token_hash, t.actor, a.tenant, a.name, t.role, t.created_at, t.revoked_at
             FROM tokens t JOIN actors a ON a.actor = t.actor"""


class Token(NamedTuple):
    """What the store knows of a token. None of it is enough to sign in."""

    hash: str
    actor: str
    tenant: str
    name: str
    role: Role
    created_at: str
    revoked_at: str | None = None

    @property
    def id(self) -> str:
        return self.hash[:_ID_DIGITS]


def hash_of(secret: str) -> str:
    """A secret is 256 random bits, so neither a salt nor a slow hash would add anything."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def find(sql: Sql, token_hash: str) -> Token | None:
    query = f"{_SELECT} WHERE t.token_hash = ? AND t.revoked_at IS NULL"
    row = sql.execute(query, (token_hash,)).fetchone()
    return None if row is None else Token(*row)


def every(sql: Sql) -> list[Token]:
    """Revoked ones too, by tenant and name, oldest first."""
    rows = sql.execute(f"{_SELECT} ORDER BY a.tenant, a.name, t.created_at, t.token_hash")
    return [Token(*row) for row in rows]


def valid_hashes(sql: Sql) -> set[str]:
    rows = sql.execute("SELECT token_hash FROM tokens WHERE revoked_at IS NULL")
    return {token_hash for (token_hash,) in rows}


def add(sql: Sql, token: Token) -> None:
    sql.execute(
        "INSERT INTO tokens (token_hash, actor, role, created_at) VALUES (?, ?, ?, ?)",
        (token.hash, token.actor, token.role, token.created_at),
    )


def revoke(sql: Sql, token: Token, at: str) -> None:
    sql.execute("UPDATE tokens SET revoked_at = ? WHERE token_hash = ?", (at, token.hash))


def names(sql: Sql, tenant: str) -> dict[str, str]:
    """By actor."""
    rows = sql.execute("SELECT actor, name FROM actors WHERE tenant = ?", (tenant,))
    return {actor: name for actor, name in rows}  # noqa: C416


def tenant_of(sql: Sql, actor: str) -> str | None:
    row = sql.execute("SELECT tenant FROM actors WHERE actor = ?", (actor,)).fetchone()
    return None if row is None else str(row[0])


def set_name(sql: Sql, actor: str, tenant: str, name: str) -> None:
    sql.execute(
        """INSERT INTO actors (actor, tenant, name) VALUES (?, ?, ?)
           ON CONFLICT (actor) DO UPDATE SET name = excluded.name""",
        (actor, tenant, name),
    )


def name_of(log: Log, actor: str) -> str:
    """The actor's id stands in where this tenant has no name for it, as after an import."""
    if actor in TOKENLESS_ACTORS or log.format < _FIRST_FORMAT_WITH_ACTORS:
        return actor
    query = "SELECT name FROM actors WHERE actor = ? AND tenant = ?"
    row = log.sql.execute(query, (actor, log.tenant)).fetchone()
    return actor if row is None else str(row[0])
