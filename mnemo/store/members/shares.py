"""The secrets behind an event's live links, and how often each link was revoked.

They are in neither the ledger nor an export. No address is stored: each is derived from these.
"""

import secrets
from base64 import b32encode
from collections.abc import Mapping
from typing import NamedTuple

from mnemo.store.db.database import Sql

HANDLE_LENGTH = 8
_SECRET_BYTES = 32


class Share(NamedTuple):
    """A shared event. `generations` counts revocations and eras, by the digest of their owner."""

    tenant: str
    brief: str
    handle: str
    secret: bytes
    generations: Mapping[str, int]


class Mark(NamedTuple):
    """Whose event it is, and two values of which one changes with anything that its links show."""

    tenant: str
    brief: str
    last_hash: str
    revocations: int


def find(sql: Sql, tenant: str, brief: str) -> Share | None:
    query = "SELECT handle, secret FROM shares WHERE tenant = ? AND brief = ?"
    if (row := sql.execute(query, (tenant, brief)).fetchone()) is None:
        return None
    handle, secret = row
    revoked = sql.execute(
        "SELECT digest, generation FROM revoked_links WHERE handle = ?", (handle,)
    )
    return Share(tenant, brief, handle, bytes(secret), dict(revoked.fetchall()))


def find_or_add(sql: Sql, tenant: str, brief: str) -> Share:
    """Return an event's share, with a new secret if it has none. `sql` must be open for writing."""
    handle = b32encode(secrets.token_bytes(HANDLE_LENGTH)).decode().lower()[:HANDLE_LENGTH]
    sql.execute(
        "INSERT INTO shares VALUES (?, ?, ?, ?) ON CONFLICT (tenant, brief) DO NOTHING",
        (tenant, brief, handle, secrets.token_bytes(_SECRET_BYTES)),
    )
    share = find(sql, tenant, brief)
    assert share is not None
    return share


def mark_of(sql: Sql, handle: str) -> Mark | None:
    row = sql.execute(
        """SELECT s.tenant, s.brief, l.last_hash,
                  (SELECT coalesce(sum(generation), 0) FROM revoked_links WHERE handle = s.handle)
           FROM shares s JOIN tenants t ON t.name = s.tenant JOIN logs l ON l.log = t.log
           WHERE s.handle = ?""",
        (handle,),
    ).fetchone()
    return row and Mark(*row)


def briefs_of(sql: Sql, tenant: str) -> list[str]:
    return [
        brief for (brief,) in sql.execute("SELECT brief FROM shares WHERE tenant = ?", (tenant,))
    ]


def revoke(sql: Sql, handle: str, digest: str) -> None:
    sql.execute(
        """INSERT INTO revoked_links VALUES (?, ?, 1)
           ON CONFLICT (handle, digest) DO UPDATE SET generation = revoked_links.generation + 1""",
        (handle, digest),
    )


def replace_generations(sql: Sql, handle: str, generations: Mapping[str, int]) -> None:
    sql.execute("DELETE FROM revoked_links WHERE handle = ?", (handle,))
    for row in generations.items():
        sql.execute("INSERT INTO revoked_links VALUES (?, ?, ?)", (handle, *row))


def drop(sql: Sql, handle: str) -> None:
    for table in ("revoked_links", "shares"):
        sql.execute(f"DELETE FROM {table} WHERE handle = ?", (handle,))
