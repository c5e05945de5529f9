"""The only SQL that deletes a body, and the clean-up that leaves no trace of it in the file."""

from mnemo.errors import Busy
from mnemo.ledger.entry import Entry
from mnemo.store import derived
from mnemo.store.database import Database, Sql
from mnemo.store.writer import LogWriter


def delete_bodies(log: LogWriter, erasure: Entry) -> None:
    """Carry out an erasure that has just been appended, in its transaction."""
    log.sql.execute("PRAGMA secure_delete = ON")
    whole = [seq for seq in erasure.header.cites("erases") if not log.entry(seq).erased]
    for seq in whole:
        log.sql.execute("DELETE FROM bodies WHERE log = ? AND seq = ?", (log.id, seq))
    derived.replace_rows(log, whole)
    log.sql.execute(f"PRAGMA user_version = {_unfinished(log.sql) + 1}")


def clean_up(database: Database) -> bool:
    """Finish every erasure so far, and say if there was one to finish. Safe to run again.

    Deleted text stays in the index's segments, in freed pages and in the write-ahead log. The
    file's `user_version` counts the erasures that may have left some, so a kill loses nothing.
    """
    with database.read() as sql:
        unfinished = _unfinished(sql)
    if not unfinished:
        return False
    with database.write() as sql:
        sql.execute("INSERT INTO search (search) VALUES ('rebuild')")
    if not database.rewrite():
        raise Busy("another program is still reading the store as it was.")
    with database.write() as sql:
        if _unfinished(sql) == unfinished:
            sql.execute("PRAGMA user_version = 0")
    return True


def _unfinished(sql: Sql) -> int:
    count: int = sql.execute("PRAGMA user_version").fetchone()[0]
    return count
