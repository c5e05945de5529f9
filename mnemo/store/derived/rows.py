"""Maintain the derived tables, which only repeat the ledger, for speed.

`rows_for` maps an entry to its rows. Writing, reindexing and verifying all use it.
"""

import json
from collections.abc import Iterator
from typing import Any

from mnemo.common.content import readable_text, schema_of
from mnemo.ledger.entry import MEMORY_KINDS, Entry
from mnemo.model.entries.decisions import Revocation
from mnemo.model.entries.release import Release
from mnemo.model.entries.sources import source_key
from mnemo.store.derived import backing, graph, resources, traits, tree
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.search import topics
from mnemo.store.search.content_terms import indexed
from mnemo.store.search.fulltext import row_number
from mnemo.store.search.terms import index_terms

Row = tuple[Any, ...]

# Every table also has `log` and `seq`: the entry that the row comes from.
COLUMNS = {
    "heads": ("subject", "version", "first_seq", "retired", "content_schema"),
    "links": ("relation", "target"),
    "sources": ("source",),
    "releases": ("memory", "brief"),
    "bookings": ("memory", "starts", "ends", "brief"),
    "periods": ("starts", "ends", "brief"),
    "resources": ("identity", "away_until", "memory"),
    "nodes": ("level", "hash"),
    "revocations": ("source",),
    "revoked": ("target",),
    "traits": ("trait",),
    "backings": ("target", "witness", "category", "source", "at", "trusted"),
    "topics": ("topic", "words"),
    "search": ("rowid", "title", "content"),
}
# An entry's rows in these tables last until its subject has a next version.
UNTIL_SUPERSEDED = ("heads", "topics", "revocations", "revoked")
# The values of `heads.retired`.
LIVE, FORGOTTEN, ERASED = range(3)
_INSERT = {
    table: f"INSERT INTO {table} (log, seq, {', '.join(names)}) VALUES (?, ?{', ?' * len(names)})"
    for table, names in COLUMNS.items()
}


def rows_for(log: Log, entry: Entry) -> dict[str, set[Row]]:
    """Build an entry's rows for every derived table."""
    header = entry.header
    rows = lookup_rows(log, entry)
    rows["links"] = {(relation, seq) for relation, seq, _ in header.deps}
    rows["nodes"] = set(tree.nodes_completed_by(log, header.seq))
    if header.kind in MEMORY_KINDS:
        version = read_version(entry)
        first_seq = header.seq if header.version == 1 else log.position(header.subject, 1)
        retired = ERASED if entry.erased else FORGOTTEN if header.kind == "retirement" else LIVE
        schema = schema_of(version.content)
        rows["heads"] = {(header.subject, header.version, first_seq, retired, schema)}
        rows["traits"] = traits.rows_for(version)
        if not retired:
            rows["topics"] = topics.rows_for(version.title, version.content)
            if schema is None or log.format > 1:
                terms = indexed(version.content).terms
            else:  # format 1, which is still verified, indexed a structured fact's keys
                terms = index_terms(readable_text(version.content))
            rows["search"] = {(row_number(log, header.seq), index_terms(version.title), terms)}
    elif header.kind == "revocation":
        reached = graph.resting_on(log, header.cites("revokes"), before=header.seq)
        rows["revoked"] = {(seq,) for seq in reached}
    elif header.kind == "release" and not entry.erased:
        release = read_body(entry, Release)
        rows["releases"] = {(item.memory_id, release.brief) for item in release.basis}
    return rows


def lookup_rows(log: Log, entry: Entry) -> dict[str, set[Row]]:
    """Build the rows that index an entry by source, resource or time."""
    kind, subject = entry.header.kind, entry.header.subject
    if entry.erased:
        return {}
    if kind in MEMORY_KINDS:
        version = read_version(entry)
        return {
            "sources": {(source_key(source),) for source in version.source_refs},
            "resources": {(*each, subject) for each in resources.resources_in(version.content)},
        }
    if kind == "confirmation":
        return {"backings": backing.rows_for(log, entry)}
    if kind == "revocation":
        return {"revocations": {(source_key(read_body(entry, Revocation).source),)}}
    if kind == "release":
        release = read_body(entry, Release)
        brief, span = release.brief, release.booked
        booked = {(item.memory_id, *span, brief) for item in release.basis} if span else set()
        return {"bookings": booked, "periods": {(*release.period, brief)}}
    return {}


def insert_rows(log: Log, entry: Entry) -> None:
    """Store a new entry's derived rows, and delete those that it supersedes."""
    header = entry.header
    if header.kind in ("revocation", "reinstatement") and header.version > 1:
        undone = (log.id, log.position(header.subject, header.version - 1))
        for table in ("revocations", "revoked"):
            log.sql.execute(f"DELETE FROM {table} WHERE log = ? AND seq = ?", undone)
    elif header.version > 1:
        log.sql.execute(
            f"""DELETE FROM topics {log.dialect.indexed_by("topics_by_entry")}
               WHERE log = ?1 AND seq = (SELECT seq FROM heads WHERE log = ?1 AND subject = ?2)""",
            (log.id, header.subject),
        )
        log.sql.execute("DELETE FROM heads WHERE log = ? AND subject = ?", (log.id, header.subject))
    store_rows(log, header.seq, rows_for(log, entry))


def store_rows(log: Log, seq: int, by_table: dict[str, set[Row]]) -> None:
    for table, rows in by_table.items():
        for row in rows:
            log.sql.execute(_INSERT[table], (log.id, seq, *row))


def replace_rows(log: Log, erased: list[int]) -> None:
    """Replace the derived rows of erased entries with those that need no body."""
    from_bodies = [table for table in COLUMNS if table not in ("links", "nodes")]
    for table in (*from_bodies, "embeddings"):
        column = "rowid" if table == "search" else "seq"
        keys = [row_number(log, seq) for seq in erased] if table == "search" else erased
        listed = f"SELECT value FROM {log.dialect.numbers('?')} AS listed"
        log.sql.execute(
            f"DELETE FROM {table} WHERE log = ? AND {column} IN ({listed})",
            (log.id, json.dumps(keys)),
        )
    for entry in map(log.entry, erased):
        header, rows = entry.header, rows_for(log, entry)
        is_latest = log.position(header.subject, header.version + 1) is None
        for table in from_bodies:
            for row in rows.get(table, ()) if is_latest or table not in UNTIL_SUPERSEDED else ():
                log.sql.execute(_INSERT[table], (log.id, header.seq, *row))


def delete_rows(log: Log) -> None:
    for table in (*COLUMNS, "embeddings"):
        log.sql.execute(f"DELETE FROM {table} WHERE log = ?", (log.id,))


def stored_rows(log: Log, table: str) -> Iterator[Row]:
    """A table's rows for this log, each after its `seq`, in the ledger's order."""
    order = "rowid" if table == "search" else "seq"
    query = f"SELECT seq, {', '.join(COLUMNS[table])} FROM {table} WHERE log = ? ORDER BY {order}"
    return log.dialect.stream(log.sql, query, (log.id,))
