"""Delete erased bodies and purge them from disk. No other SQL deletes a body."""

from collections.abc import Callable

from mnemo.errors import Busy
from mnemo.ledger.entry import Entry
from mnemo.model.entries.custody import Erasure
from mnemo.notices.erasure import drop_erased_recipients
from mnemo.sharing.erasure import drop_erased
from mnemo.store import vacuum
from mnemo.store.db.database import Database
from mnemo.store.db.postgres import receipts
from mnemo.store.derived import rows
from mnemo.store.log import read_body
from mnemo.store.members import grants, whole_tenants
from mnemo.store.writer import LogWriter


def delete_bodies(log: LogWriter, erasure: Entry) -> None:
    """Carry out an erasure that has just been appended, in its transaction."""
    vacuum.note_erasure(log.sql)
    whole = [seq for seq in erasure.header.cites("erases") if not log.entry(seq).erased]
    for seq in whole:
        log.sql.execute("DELETE FROM bodies WHERE log = ? AND seq = ?", (log.id, seq))
    rows.replace_rows(log, whole)
    receipts.drop_all(log)
    drop_erased(log, {log.entry(seq).header.subject for seq in erasure.header.cites("erases")})
    drop_erased_recipients(log)
    grants.drop_labels(log.sql, log.tenant)
    if is_a_shred(erasure):
        whole_tenants.drop_rows(log)


def is_a_shred(entry: Entry) -> bool:
    is_readable = entry.header.kind == "erasure" and not entry.erased
    return is_readable and read_body(entry, Erasure).whole_tenant


def clean_up(database: Database, before_the_end: Callable[[], object] | None = None) -> bool:
    """Purge all erased text from the files, and return whether there was any. Idempotent.

    Deleted text stays in the index's segments, in freed pages and in the write-ahead log. If
    `before_the_end` raises, the erasures stay unfinished.
    """
    with database.read() as sql:
        unfinished = vacuum.unfinished(sql)
    if not unfinished:
        return False
    with database.write() as sql:
        vacuum.drop_from_index(sql)
    if not database.rewrite():
        raise Busy("another program is still reading the store as it was.")
    if before_the_end:
        before_the_end()
    with database.write() as sql:
        if vacuum.unfinished(sql) == unfinished:
            vacuum.note_all_finished(sql)
    return True
