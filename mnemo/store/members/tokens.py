"""Store and look up access tokens. Only their hashes are kept."""

import hashlib
from typing import NamedTuple

from mnemo.model.entries.roles import Role
from mnemo.store.db.database import Sql
from mnemo.store.members.regions import HOME, OF_A_TOKEN

_ID_DIGITS = 10
_SETTING = "SELECT value FROM settings s WHERE s.tenant = a.tenant AND s.name ="
_SELECT = f"""SELECT t.token_hash, t.actor, a.tenant, a.name, t.role, t.created_at, t.revoked_at,
                     ({_SETTING} '{OF_A_TOKEN}' || t.token_hash), ({_SETTING} '{HOME}')
              FROM tokens t JOIN actors a ON a.actor = t.actor"""


class Token(NamedTuple):
    """A stored token's hash and details. None of it is enough to sign in."""

    hash: str
    actor: str
    tenant: str
    name: str
    role: Role
    created_at: str
    revoked_at: str | None = None
    region: str | None = None
    home: str | None = None
    """Its tenant's home region, as it was when the token was looked up."""
    grant: str | None = None
    """The OAuth grant through which a request came, if it did not bear the token itself."""

    @property
    def id(self) -> str:
        return self.hash[:_ID_DIGITS]

    @property
    def is_remote(self) -> bool:
        """Whether it was issued for a region that is not its tenant's home."""
        return self.region not in (None, self.home)

    @property
    def credential(self) -> str:
        """What a session belongs to. A grant stays the same when its access token is renewed."""
        return self.grant or self.hash


def hash_of(secret: str) -> str:
    """Hash a token with plain SHA-256.

    A secret is far too long to guess, so neither a salt nor a slow hash would add anything.
    """
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def find(sql: Sql, token_hash: str) -> Token | None:
    query = f"{_SELECT} WHERE t.token_hash = ? AND t.revoked_at IS NULL"
    row = sql.execute(query, (token_hash,)).fetchone()
    return None if row is None else Token(*row)


def every(sql: Sql) -> list[Token]:
    """List all tokens, including revoked ones, by tenant and name, oldest first."""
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
    if token.region:
        setting = (token.tenant, OF_A_TOKEN + token.hash, token.region)
        sql.execute("INSERT INTO settings VALUES (?, ?, ?)", setting)


def revoke(sql: Sql, token: Token, at: str) -> None:
    sql.execute("UPDATE tokens SET revoked_at = ? WHERE token_hash = ?", (at, token.hash))
