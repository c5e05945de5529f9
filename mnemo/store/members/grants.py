"""Store OAuth grants and their access tokens. Secrets are kept only as hashes.

A grant counts while its member's token is valid, and an access token while its holder counts. Each
lookup checks that, so a row that outlives its owner gives nothing.
"""

from typing import Literal, NamedTuple

from mnemo.store.db.database import Sql


class Grant(NamedTuple):
    """One member's consent to one client, at one of the server's addresses."""

    id: str
    tenant: str
    token_hash: str
    client: str
    client_name: str
    origin: str
    scope: str
    redirect_uri: str
    names_redirect: bool
    """Whether the request gave `redirect_uri`, which must then be repeated with the code."""
    challenge: str
    code_hash: str
    created_at: str
    renewed_at: str
    expires_at: str
    family_hash: str | None = None
    """Of the part that all its refresh tokens share."""
    refresh_hash: str = ""
    """Of the one refresh token that works. Empty until the code is redeemed."""


class Access(NamedTuple):
    """An access token. Its holder is a grant or, for discovery, a client."""

    hash: str
    holder: str
    origin: str
    expires_at: str


_HAS_A_TOKEN = """EXISTS (SELECT 1 FROM tokens t
    WHERE t.token_hash = oauth_grants.token_hash AND t.revoked_at IS NULL)"""
_LIVE = f"FROM oauth_grants WHERE expires_at > ? AND {_HAS_A_TOKEN}"
_SELECT = f"SELECT {', '.join(Grant._fields)} {_LIVE}"


def find(
    sql: Sql, by: Literal["id", "code_hash", "family_hash"], value: str, now: str
) -> Grant | None:
    row = sql.execute(f"{_SELECT} AND {by} = ?", (now, value)).fetchone()
    return None if row is None else Grant(*row)


def every(sql: Sql, now: str) -> list[Grant]:
    return [Grant(*row) for row in sql.execute(f"{_SELECT} ORDER BY created_at, id", (now,))]


def valid_ids(sql: Sql, now: str) -> set[str]:
    return {id_ for (id_,) in sql.execute(f"SELECT id {_LIVE}", (now,))}


def add(sql: Sql, grant: Grant, most: int) -> None:
    """Add a grant. Its token keeps `most`: those that would end first make room."""
    sql.execute(
        """DELETE FROM oauth_grants WHERE token_hash = ?1 AND id NOT IN (
               SELECT id FROM oauth_grants WHERE token_hash = ?1
               ORDER BY expires_at DESC LIMIT ?2)""",
        (grant.token_hash, most - 1),
    )
    sql.execute(f"INSERT INTO oauth_grants VALUES ({', '.join('?' * len(grant))})", grant)


def replace_secret(sql: Sql, renewed: Grant, spent_hash: str) -> bool:
    """Store a grant's next refresh token, if `spent_hash` is still that of its current one.

    Of two processes that spend one secret, the second waits for the row and then misses it.
    """
    sql.execute(
        """UPDATE oauth_grants SET family_hash = :family_hash, refresh_hash = :refresh_hash,
                                   renewed_at = :renewed_at, expires_at = :expires_at
           WHERE id = :id AND refresh_hash = :spent""",
        renewed._asdict() | {"spent": spent_hash},
    )
    query = "SELECT 1 FROM oauth_grants WHERE id = ? AND refresh_hash = ?"
    return sql.execute(query, (renewed.id, renewed.refresh_hash)).fetchone() is not None


def drop(sql: Sql, grant_id: str) -> None:
    sql.execute("DELETE FROM oauth_grants WHERE id = ?", (grant_id,))


def drop_of_client(sql: Sql, client_id: str) -> None:
    sql.execute("DELETE FROM oauth_grants WHERE client = ?", (client_id,))


def drop_ended(sql: Sql) -> None:
    """Delete the grants whose token has been revoked or removed."""
    sql.execute(f"DELETE FROM oauth_grants WHERE NOT {_HAS_A_TOKEN}")


def drop_labels(sql: Sql, tenant: str) -> None:
    """Delete the text that clients chose, which may name someone. Only a code still needs it."""
    sql.execute("DELETE FROM oauth_grants WHERE tenant = ? AND refresh_hash = ''", (tenant,))
    query = "UPDATE oauth_grants SET client_name = '', redirect_uri = '' WHERE tenant = ?"
    sql.execute(query, (tenant,))


def drop_expired(sql: Sql, now: str) -> None:
    for table in ("oauth_grants", "oauth_access"):
        sql.execute(f"DELETE FROM {table} WHERE expires_at <= ?", (now,))


def find_access(sql: Sql, access_hash: str, now: str) -> Access | None:
    query = "SELECT * FROM oauth_access WHERE access_hash = ? AND expires_at > ?"
    row = sql.execute(query, (access_hash, now)).fetchone()
    return None if row is None else Access(*row)


def add_access(sql: Sql, access: Access, most: int) -> None:
    """Add an access token. Its holder keeps `most`: the oldest make room."""
    sql.execute(
        """DELETE FROM oauth_access WHERE holder = ?1 AND access_hash NOT IN (
               SELECT access_hash FROM oauth_access WHERE holder = ?1
               ORDER BY expires_at DESC LIMIT ?2)""",
        (access.holder, most - 1),
    )
    sql.execute("INSERT INTO oauth_access VALUES (?, ?, ?, ?)", access)


def drop_access(sql: Sql, access_hash: str) -> None:
    sql.execute("DELETE FROM oauth_access WHERE access_hash = ?", (access_hash,))
