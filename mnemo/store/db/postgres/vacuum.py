"""Remove deleted rows from PostgreSQL's table files."""

import time

from mnemo.errors import StoreUnavailable
from mnemo.store.db.database import Sql
from mnemo.store.db.postgres.tables import USERS_TEXT

# VACUUM keeps every row that one of these might still be shown.
_OLDER_SNAPSHOTS = """
    SELECT 1 FROM (
        SELECT backend_xmin AS oldest FROM pg_stat_activity
        WHERE datname = current_database() OR datname IS NULL
        UNION ALL SELECT xmin FROM pg_replication_slots
        UNION ALL SELECT transaction FROM pg_prepared_xacts) AS held
    WHERE age(oldest) > age(?::xid8::xid)"""
_FILES = "SELECT pg_relation_filenode(?::regclass)"


def rewrite_tables(sql: Sql, deadline: float) -> bool:
    """Run VACUUM FULL on the tables that hold users' text, once older snapshots have ended.

    Returns False if they outlast the deadline. A plain VACUUM would only mark the space as free,
    and leave the bytes in it.
    """
    (now,) = sql.execute("SELECT pg_snapshot_xmax(pg_current_snapshot())::text").fetchone()
    while sql.execute(_OLDER_SNAPSHOTS, (now,)).fetchone():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    for table in USERS_TEXT:
        before = sql.execute(_FILES, (table,)).fetchone()
        sql.execute(f"VACUUM FULL {table}")
        if sql.execute(_FILES, (table,)).fetchone() == before:
            raise StoreUnavailable("only the PostgreSQL user who owns the tables can rewrite them.")
    return True
