"""Erasures whose text may still be in a database's files, noted so that a kill loses none."""

from mnemo.store.db.database import Sql
from mnemo.store.db.dialect import SQLITE, dialect_of


def unfinished(sql: Sql) -> int:
    """0 if there is none. It changes with each erasure."""
    is_file = dialect_of(sql) is SQLITE
    query = "PRAGMA user_version" if is_file else "SELECT max(number) FROM unfinished_erasures"
    return int(sql.execute(query).fetchone()[0] or 0)


def note_erasure(sql: Sql) -> None:
    """Before its rows are deleted."""
    if dialect_of(sql) is SQLITE:
        sql.execute("PRAGMA secure_delete = ON")
        sql.execute(f"PRAGMA user_version = {unfinished(sql) + 1}")
    else:
        sql.execute("INSERT INTO unfinished_erasures DEFAULT VALUES")


def drop_from_index(sql: Sql) -> None:
    """FTS5 keeps deleted terms in live rows. PostgreSQL's index is rewritten with its table."""
    if dialect_of(sql) is SQLITE:
        sql.execute("INSERT INTO search (search) VALUES ('rebuild')")


def note_all_finished(sql: Sql) -> None:
    is_file = dialect_of(sql) is SQLITE
    sql.execute("PRAGMA user_version = 0" if is_file else "DELETE FROM unfinished_erasures")
