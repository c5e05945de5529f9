"""Track erasures whose text may remain in the database's files, so clean-up survives a kill."""

from mnemo.store.db.database import Sql
from mnemo.store.db.dialect import SQLITE, dialect_of


def unfinished(sql: Sql) -> int:
    """Return a number that changes with each unfinished erasure, or 0 if there is none."""
    is_file = dialect_of(sql) is SQLITE
    query = "PRAGMA user_version" if is_file else "SELECT max(number) FROM unfinished_erasures"
    return int(sql.execute(query).fetchone()[0] or 0)


def note_erasure(sql: Sql) -> None:
    """Record that an erasure needs cleaning up. Call this before deleting its rows."""
    if dialect_of(sql) is SQLITE:
        sql.execute("PRAGMA secure_delete = ON")
        sql.execute(f"PRAGMA user_version = {unfinished(sql) + 1}")
    else:
        sql.execute("INSERT INTO unfinished_erasures DEFAULT VALUES")


def drop_from_index(sql: Sql) -> None:
    """Rebuild SQLite's search index, since FTS5 keeps deleted terms in live rows.

    PostgreSQL's index is rewritten with its table.
    """
    if dialect_of(sql) is SQLITE:
        sql.execute("INSERT INTO search (search) VALUES ('rebuild')")


def note_all_finished(sql: Sql) -> None:
    is_file = dialect_of(sql) is SQLITE
    sql.execute("PRAGMA user_version = 0" if is_file else "DELETE FROM unfinished_erasures")
