"""List a store's tenants, and delete all that one has outside its ledger."""

from mnemo.common.validation import quote
from mnemo.errors import NotFound
from mnemo.store.db.database import Sql
from mnemo.store.db.dialect import POSTGRES, SQLITE, dialect_of
from mnemo.store.log import Log, tenant_names
from mnemo.store.members import regions, rows

# Asked of the database, so that a table that is added later cannot be overlooked.
_TABLES_BY_TENANT = {
    SQLITE: """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = 'tenant'""",
    POSTGRES: """SELECT table_name::text FROM information_schema.columns
                 WHERE table_schema = current_schema() AND column_name = 'tenant'""",
}


def named(sql: Sql, tenant: str | None = None) -> list[str]:
    """List all tenants, or one that must exist. One may have members before it has a log."""
    team = rows.read(sql)
    names = sorted({*tenant_names(sql), *(row[0] for row in (*team.actors, *team.settings))})
    if tenant not in (None, *names):
        raise NotFound(f"this store has no tenant {quote(tenant)}; it has {quote(names)}.")
    return names if tenant is None else [tenant]


def drop_rows(log: Log) -> None:
    """Delete a tenant's members, tokens, sign-ins, links, deliveries and retry keys.

    Its own settings stay: they say where its mirror and its keys are, which must be cleaned next.
    """
    sql, tenant = log.sql, (log.tenant,)
    sql.execute("DELETE FROM idempotency_keys WHERE log = ?", (log.id,))
    of_tokens = (log.tenant, f"{regions.OF_A_TOKEN}%")
    sql.execute("DELETE FROM settings WHERE tenant = ? AND name LIKE ?", of_tokens)
    for table, column, parent, key in (
        ("tokens", "actor", "actors", "actor"),
        ("revoked_links", "handle", "shares", "handle"),
        ("oauth_access", "holder", "oauth_grants", "id"),
    ):
        own = f"SELECT {key} FROM {parent} WHERE tenant = ?"
        sql.execute(f"DELETE FROM {table} WHERE {column} IN ({own})", tenant)
    for (table,) in sql.execute(_TABLES_BY_TENANT[dialect_of(sql)]).fetchall():
        if table != "settings":
            sql.execute(f"DELETE FROM {table} WHERE tenant = ?", tenant)
