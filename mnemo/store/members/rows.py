"""Copy actors, tokens and settings between stores. They are not part of any ledger."""

from typing import Any, NamedTuple

from mnemo.store.db.database import Sql
from mnemo.store.schema import table_names

_TABLES = ("actors", "tokens", "settings")
# Each row starts with its tenant.
_QUERIES = (
    "SELECT tenant, actor, name FROM actors",
    """SELECT tenant, actor, token_hash, role, created_at, coalesce(revoked_at, '')
       FROM tokens JOIN actors USING (actor)""",
    "SELECT tenant, name, value FROM settings",
)
_ADD_TOKEN = """
    INSERT INTO tokens (token_hash, actor, role, created_at, revoked_at)
    SELECT ?3, ?2, ?4, ?5, nullif(?6, '') FROM actors WHERE tenant = ?1 AND actor = ?2
    ON CONFLICT (token_hash) DO UPDATE
    SET revoked_at = coalesce(tokens.revoked_at, excluded.revoked_at)"""


class TeamRows(NamedTuple):
    actors: list[Any]
    tokens: list[Any]
    settings: list[Any]


def read(sql: Sql, tenant: str | None = None) -> TeamRows:
    """Read the actors, tokens and settings. A store older than format 3 has none."""
    if not table_names(sql).issuperset(_TABLES):
        return TeamRows([], [], [])
    return TeamRows(
        *([r for r in sql.execute(query) if tenant in (None, r[0])] for query in _QUERIES)
    )


def merge(sql: Sql, team: TeamRows, *, keep_tokens: bool) -> int:
    """Add `team`'s rows to the store, and return how many tokens were left out.

    Existing rows win, but a token revoked on either side stays revoked. A token that this store has
    never seen may have been revoked since `team` was read, so it is added only with `keep_tokens`.
    """
    for actor in team.actors:
        sql.execute(
            "INSERT INTO actors (tenant, actor, name) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            actor,
        )
    for setting in team.settings:
        sql.execute("INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT DO NOTHING", setting)
    known = {token_hash for (token_hash,) in sql.execute("SELECT token_hash FROM tokens")}
    left_out = 0
    for token in team.tokens:
        _, _, token_hash, _, _, revoked_at = token
        if keep_tokens or revoked_at or token_hash in known:
            sql.execute(_ADD_TOKEN, token)
        else:
            left_out += 1
    return left_out


def put_first(sql: Sql, team: TeamRows, *, keep_tokens: bool) -> int:
    """Merge as `merge` does, but let `team`'s rows win over the store's."""
    own = read(sql)
    for table in _TABLES:
        sql.execute(f"DELETE FROM {table}")
    merge(sql, team, keep_tokens=True)
    return merge(sql, own, keep_tokens=keep_tokens)
