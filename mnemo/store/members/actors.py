"""Store the names of actors. Headers can never be erased, so they hold only opaque ids."""

from mnemo.ledger.entry import TOKENLESS_ACTORS
from mnemo.store.db.database import Sql
from mnemo.store.log import Log


def name_of(log: Log, actor: str) -> str:
    """Return an actor's name, or its id if this store has no name for it, as after an import."""
    if actor in TOKENLESS_ACTORS or log.format < 3:
        return actor
    query = "SELECT name FROM actors WHERE tenant = ? AND actor = ?"
    row = log.sql.execute(query, (log.tenant, actor)).fetchone()
    return actor if row is None else str(row[0])


def names(sql: Sql, tenant: str) -> dict[str, str]:
    """Map each of a tenant's actor ids to its name."""
    rows = sql.execute("SELECT actor, name FROM actors WHERE tenant = ?", (tenant,))
    return dict(rows.fetchall())


def tenant_of(sql: Sql, actor: str) -> str | None:
    row = sql.execute("SELECT tenant FROM actors WHERE actor = ?", (actor,)).fetchone()
    return None if row is None else str(row[0])


def set_name(sql: Sql, actor: str, tenant: str, name: str) -> None:
    sql.execute(
        """INSERT INTO actors (actor, tenant, name) VALUES (?, ?, ?)
           ON CONFLICT (actor) DO UPDATE SET name = excluded.name""",
        (actor, tenant, name),
    )


def approval_of(log: Log, seq: int) -> int | None:
    """Return the position of the review that approved an entry, if any."""
    query = "SELECT min(seq) FROM links WHERE log = ? AND target = ? AND relation = 'approves'"
    found: int | None = log.sql.execute(query, (log.id, seq)).fetchone()[0]
    return found
