"""Stores to harm, and ways to tell what is left of one. All their text is fictional."""

import gzip
import json
from contextlib import closing

from mnemo import Mnemo
from mnemo.admin.backups.backups import back_up, restore
from mnemo.store.db.connect import connect
from mnemo.store.schema import identify
from tests.support import CASES, SOURCES, query, ready_plan, verified

SECRET = "Zéphyrine Quillfeather"


def note(number):
    """Every fifth is longer than a page of the file."""
    return f"Shelf {number} holds the spare keys. " * (1 if number % 5 else 160)


def roster(people):
    rows = (f"Pupil {number},pupil{number}@example.org\n" for number in range(people))
    return "Name,Email\n" + "".join(rows)


def fill(db, notes=10):
    """Returns the id of the one memory that holds `SECRET`."""
    with Mnemo(db) as mnemo:
        secret = mnemo.remember("Visitor", f"{SECRET} comes at noon.", SOURCES)
        for number in range(notes):
            stored = mnemo.remember(f"Note {number}", note(number), SOURCES)
            if number % 3 == 0:
                mnemo.correct(stored.memory_id, 1, f"Shelf {number} is empty.", SOURCES)
        mnemo.export_workshop(ready_plan(mnemo)[1])
    return secret.memory_id


def earlier_format(db, number, wal=True):
    db.write_bytes(gzip.decompress((CASES / f"format-{number}.db.gz").read_bytes()))
    query(db, f"PRAGMA journal_mode = {'WAL' if wal else 'DELETE'}")


def ledger(db):
    """The rows of the ledger, or of a Mnemo 1.x file's history. Nothing if there is no store."""
    if not db.exists():
        return []
    with closing(connect(db, "read")) as database, database.read() as sql:
        match identify(sql):
            case "empty":
                return []
            case "legacy":
                return sql.execute("SELECT * FROM versions ORDER BY 1, 2").fetchall()
        rows = "SELECT entry_hash, header, body FROM entries LEFT JOIN bodies USING (log, seq)"
        return sql.execute(f"{rows} ORDER BY log, seq").fetchall()


def texts(db):
    """What the ledger says, without the ids, times and salts that differ from run to run."""
    rows = ledger(db)
    if rows and len(rows[0]) != 3:
        return rows
    entries = ((json.loads(header), json.loads(body or "{}")) for _, header, body in rows)
    return [
        (h["kind"], h["version"], body.get("title"), body.get("content")) for h, body in entries
    ]


def assert_verifies(db):
    report = verified(db)
    assert report.ok, f"{db.name} does not verify: {report.note}"
    return report


def assert_a_backup_restores_whole(db):
    restored = db.with_name("restored.db")
    assert restore(back_up(db, None).path, restored).checksum_found
    assert_verifies(restored)
    assert ledger(restored) == ledger(db), "the restored store has other entries"
