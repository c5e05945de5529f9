"""Bringing a store of an earlier format up to date. No entry or body is touched."""

import logging
from contextlib import suppress
from pathlib import Path

from mnemo.errors import ChainBroken
from mnemo.store import schema, topics, tree
from mnemo.store.backup_files import dated_name, write_backup
from mnemo.store.log import Log, read_version, tenant_names
from mnemo.store.sqlite import Database, Sql

logger = logging.getLogger(__name__)


def migrate(database: Database, path: Path) -> None:
    """Back up and convert under one write lock. Any failure leaves the old file whole."""
    with database.write() as sql:
        if schema.identify(sql) != "earlier":
            return  # another process migrated it while this one waited for the lock
        backup = dated_name(path, f"before-format-{schema.FORMAT}")
        write_backup(database, backup)
        schema.add_format_2(sql)
        _store_nodes(sql)
        _store_topics(sql)
    logger.info("Moved the store to format %d. The file as it was is %s", schema.FORMAT, backup)


def _store_nodes(sql: Sql) -> None:
    """A damaged log opened before and must open now. `verify` says what is wrong with it."""
    for name in tenant_names(sql):
        with suppress(ChainBroken):
            log = Log(sql, name)
            for seq in range(1, log.count_after(0) + 1):
                for node in tree.nodes_completed_by(log, seq):
                    sql.execute("INSERT INTO nodes VALUES (?, ?, ?, ?)", (log.id, seq, *node))


def _store_topics(sql: Sql) -> None:
    """From the ledger alone, since the other derived tables may be waiting for `reindex`."""
    latest = "SELECT max(seq) FROM entries WHERE log = ? AND subject GLOB 'mem_*' GROUP BY subject"
    for name in tenant_names(sql):
        with suppress(ChainBroken):
            log = Log(sql, name)
            for (seq,) in sql.execute(latest, (log.id,)).fetchall():
                with suppress(ChainBroken):
                    _file_under_topics(log, seq)


def _file_under_topics(log: Log, seq: int) -> None:
    entry = log.entry(seq)
    if entry.header.kind == "memory":
        version = read_version(entry)
        for row in topics.rows_for(version.title, version.content):
            log.sql.execute(
                "INSERT INTO topics (log, seq, topic, words) VALUES (?, ?, ?, ?)",
                (log.id, seq, *row),
            )
