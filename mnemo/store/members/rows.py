"""Copy the rows that are in no ledger between stores, such as tokens, settings and shares."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mnemo.store.db.database import Sql
from mnemo.store.members import clients, outbox, webhooks
from mnemo.store.schema import table_names

_OAUTH = ("oauth_clients", "oauth_grants", "oauth_access")
# By table. Each row starts with its tenant, or with NULL if it goes only with a whole store.
_QUERIES = {
    "actors": "SELECT tenant, actor, name FROM actors",
    "tokens": """SELECT tenant, actor, token_hash, role, created_at, coalesce(revoked_at, '')
                 FROM tokens JOIN actors USING (actor)""",
    "settings": "SELECT tenant, name, value FROM settings",
    "shares": "SELECT tenant, brief, handle, secret FROM shares",
    "revoked_links": """SELECT tenant, handle, digest, generation
                        FROM revoked_links JOIN shares USING (handle)""",
    "outbox": f"SELECT {outbox.COLUMNS} FROM outbox",
    "webhooks": f"SELECT {webhooks.COLUMNS} FROM webhooks",
    **{table: f"SELECT NULL, * FROM {table}" for table in _OAUTH},
}
_ADD_TOKEN = """
    INSERT INTO tokens (token_hash, actor, role, created_at, revoked_at)
    SELECT ?3, ?2, ?4, ?5, nullif(?6, '') FROM actors WHERE tenant = ?1 AND actor = ?2
    ON CONFLICT (token_hash) DO UPDATE
    SET revoked_at = coalesce(tokens.revoked_at, excluded.revoked_at)"""
_ADD_REVOKED_LINK = """
    INSERT INTO revoked_links SELECT ?2, ?3, ?4 FROM shares WHERE tenant = ?1 AND handle = ?2
    ON CONFLICT (handle, digest) DO UPDATE SET generation = excluded.generation
    WHERE excluded.generation > revoked_links.generation"""


class TeamRows(NamedTuple):
    actors: Sequence[Any] = ()
    tokens: Sequence[Any] = ()
    settings: Sequence[Any] = ()
    shares: Sequence[Any] = ()
    revoked_links: Sequence[Any] = ()
    outbox: Sequence[Any] = ()
    webhooks: Sequence[Any] = ()
    oauth_clients: Sequence[Any] = ()
    oauth_grants: Sequence[Any] = ()
    oauth_access: Sequence[Any] = ()


def read(sql: Sql, tenant: str | None = None) -> TeamRows:
    """Read the rows, of one tenant or of all. A store of an earlier format lacks some tables."""
    return TeamRows(
        **{
            table: [row for row in sql.execute(_QUERIES[table]) if tenant in (None, row[0])]
            for table in _QUERIES.keys() & table_names(sql)
        }
    )


def merge(sql: Sql, team: TeamRows, *, keep_tokens: bool) -> int:
    """Add `team`'s rows to the store, and count the tokens, clients and shared events left out.

    Existing rows win, but a token revoked on either side stays revoked. A token that this store has
    never seen may have been revoked since `team` was read, so it is added only with `keep_tokens`.
    The same goes for OAuth clients and an event's live links. Of two states of a delivery, the
    later one wins. Sign-ins are never added: a refresh token that was spent since would work again.
    """
    for actor in team.actors:
        sql.execute(
            "INSERT INTO actors (tenant, actor, name) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            actor,
        )
    for setting in team.settings:
        sql.execute("INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT DO NOTHING", setting)
    for delivery in team.outbox:
        outbox.put(sql, outbox.Delivery(*delivery))
    for message in team.webhooks:
        webhooks.merge(sql, webhooks.Message(*message))
    known = {token_hash for (token_hash,) in sql.execute("SELECT token_hash FROM tokens")}
    left_out = 0
    for token in team.tokens:
        _, _, token_hash, _, _, revoked_at = token
        if keep_tokens or revoked_at or token_hash in known:
            sql.execute(_ADD_TOKEN, token)
        else:
            left_out += 1
    left_out += _merge_clients(sql, team, keep=keep_tokens)
    return left_out + _merge_shares(sql, team, keep=keep_tokens)


def _merge_clients(sql: Sql, team: TeamRows, *, keep: bool) -> int:
    if keep:
        _add_whole_rows(sql, "oauth_clients", team.oauth_clients)
    return sum(clients.find(sql, client_id) is None for _, client_id, *_ in team.oauth_clients)


def _add_whole_rows(sql: Sql, table: str, rows: Sequence[Any]) -> None:
    for _, *row in rows:
        marks = ", ".join("?" * len(row))
        sql.execute(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO NOTHING", row)


def _merge_shares(sql: Sql, team: TeamRows, *, keep: bool) -> int:
    if not team.shares:
        return 0
    for share in team.shares if keep else ():
        sql.execute("INSERT INTO shares VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", share)
    for revoked in team.revoked_links:
        sql.execute(_ADD_REVOKED_LINK, revoked)
    known = {handle for (handle,) in sql.execute("SELECT handle FROM shares")}
    return sum(handle not in known for _, _, handle, _ in team.shares)


def put_first(sql: Sql, team: TeamRows, *, keep_tokens: bool) -> int:
    """Merge as `merge` does, but let `team`'s rows win over the store's, and keep its sign-ins."""
    own = read(sql)
    for table in _QUERIES.keys() & table_names(sql):
        sql.execute(f"DELETE FROM {table}")
    merge(sql, team, keep_tokens=True)
    _add_whole_rows(sql, "oauth_grants", team.oauth_grants)
    _add_whole_rows(sql, "oauth_access", team.oauth_access)
    return merge(sql, own, keep_tokens=keep_tokens)
