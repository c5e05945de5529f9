"""The operator's settings for a tenant. They are in neither the ledger nor an export."""

from mnemo.store.log import Log


def get(log: Log, name: str) -> str | None:
    query = "SELECT value FROM settings WHERE tenant = ? AND name = ?"
    row = log.sql.execute(query, (log.tenant, name)).fetchone() if log.format >= 3 else None
    return None if row is None else str(row[0])


def put(log: Log, name: str, value: str | None) -> None:
    """Store a setting, or remove it if `value` is None. The log must be open for writing."""
    log.sql.execute("DELETE FROM settings WHERE tenant = ? AND name = ?", (log.tenant, name))
    if value is not None:
        log.sql.execute("INSERT INTO settings VALUES (?, ?, ?)", (log.tenant, name, value))
