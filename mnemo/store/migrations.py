"""Bringing a store of an earlier format up to date. No entry or body is touched."""

import logging
from collections.abc import Container, Iterator
from contextlib import ExitStack, suppress

from mnemo.errors import ChainBroken
from mnemo.model.entries.memory import Version
from mnemo.store import schema
from mnemo.store.db.database import Database, Sql
from mnemo.store.derived import graph, tree
from mnemo.store.derived import rows as derived
from mnemo.store.files.backup_files import dated_name, dropped_if_refused, write_backup
from mnemo.store.log import Log, read_version, tenant_names
from mnemo.store.search import topics
from mnemo.store.search.fulltext import row_number
from mnemo.store.search.meaning import meaning_of
from mnemo.store.search.terms import index_terms

logger = logging.getLogger(__name__)


def migrate(database: Database) -> None:
    """Convert in one transaction, after backing up a file. Any failure leaves the store whole."""
    backup = None
    with ExitStack() as undo, database.write() as sql:
        if schema.identify(sql) != "earlier":
            return  # another process migrated it while this one waited for the lock
        if database.path:
            backup = dated_name(database.path, f"before-format-{schema.FORMAT}")
            write_backup(database, backup)
            undo.enter_context(dropped_if_refused(backup))
        if schema.format_of(sql) == 1:
            schema.add_format_2(sql)
            _fill_new_tables(sql)
        if schema.format_of(sql) == 2:
            schema.add_format_3(sql)
        empty = schema.tables_added_after(schema.format_of(sql))
        if schema.format_of(sql) == 3:
            schema.add_format_4(sql)
        schema.add_format_6(sql)
        _fill_lookup_tables(sql, empty)
    kept = f" The file as it was is {backup}" if backup else ""
    logger.info("Moved the store to format %d.%s", schema.FORMAT, kept)


def _fill_lookup_tables(sql: Sql, tables: Container[str]) -> None:
    for name in tenant_names(sql):
        with suppress(ChainBroken):
            log = Log(sql, name)
            for seq in range(1, log.tip.size + 1):
                with suppress(ChainBroken):
                    entry = log.entry(seq)
                    rows = derived.lookup_rows(log, entry)
                    if "revocations" in rows and not graph.is_latest(log, entry.header):
                        continue
                    derived.store_rows(log, seq, {t: rows[t] for t in rows if t in tables})


def _fill_new_tables(sql: Sql) -> None:
    """Fill the tables added in format 2 from the ledger alone.

    Damaged entries are skipped, so that a store that opened before the migration still opens.
    """
    for name in tenant_names(sql):
        with suppress(ChainBroken):
            log = Log(sql, name)
            _store_nodes(log)
            _store_topics(log)
            if "search" in schema.table_names(sql):
                _index_by_meaning(log)


def _store_nodes(log: Log) -> None:
    for seq in range(1, log.count_after(0) + 1):
        for node in tree.nodes_completed_by(log, seq):
            log.sql.execute("INSERT INTO nodes VALUES (?, ?, ?, ?)", (log.id, seq, *node))


def _store_topics(log: Log) -> None:
    latest = "SELECT max(seq) FROM entries WHERE log = ? AND subject GLOB 'mem_*' GROUP BY subject"
    insert = "INSERT INTO topics (log, seq, topic, words) VALUES (?, ?, ?, ?)"
    for seq, version in _texts(log, latest):
        for row in topics.rows_for(version.title, version.content):
            log.sql.execute(insert, (log.id, seq, *row))


def _index_by_meaning(log: Log) -> None:
    """Reindex briefs, resources and rosters by their meaning. Format 1 indexed their JSON keys."""
    with_json = "SELECT seq FROM bodies WHERE log = ? AND instr(substr(body, 2), '{')"
    for seq, version in _texts(log, with_json):
        terms = index_terms(meaning_of(version.content))
        log.sql.execute(
            "UPDATE search SET content = ? WHERE rowid = ?", (terms, row_number(log, seq))
        )


def _texts(log: Log, positions: str) -> Iterator[tuple[int, Version]]:
    for (seq,) in log.sql.execute(positions, (log.id,)).fetchall():
        with suppress(ChainBroken):
            if (entry := log.entry(seq)).header.kind == "memory":
                yield seq, read_version(entry)
