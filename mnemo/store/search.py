"""The full-text index: one row for each version, which only an erasure removes."""

from zlib import crc32

from mnemo.store.database import Sql
from mnemo.store.dialect import POSTGRES
from mnemo.store.log import Log
from mnemo.store.postgres import search as postgres
from mnemo.store.terms import Term

_SEQ_BITS = 40
_STRENGTH = "-bm25(search, 0, 0, 3.0, 1.0)"
_MATCHES = "search MATCH :term AND search.rowid > :base AND search.rowid <= :base + :size"
_IN_CURRENT_VERSIONS = f"""
    SELECT h.seq, {_STRENGTH} FROM search
    CROSS JOIN heads h ON h.log = :log AND h.seq = search.rowid - :base
    WHERE {_MATCHES}"""
_IN_ALL_VERSIONS = f"""
    SELECT e.seq, {_STRENGTH} FROM search
    CROSS JOIN entries e ON e.log = :log AND e.seq = search.rowid - :base
    CROSS JOIN heads h ON h.log = :log AND h.subject = e.subject AND h.retired = 0
    WHERE {_MATCHES}"""


def row_number(log: Log, seq: int) -> int:
    """Each log has its own range of rows, so a search never reads another tenant's."""
    return (log.number << _SEQ_BITS) + seq


def positions_with(log: Log, term: Term, after: int, in_title: bool) -> str:
    """The versions that hold a term, in order, as numbers and commas: rows would cost far more."""
    if log.dialect is POSTGRES:
        return postgres.positions_with(log, row_number(log, 0), term, after, in_title)
    spellings = _any_spelling(term)
    (found,) = log.sql.execute(
        """SELECT group_concat(rowid - :base) FROM search
           WHERE search MATCH :term AND rowid > :base + :after AND rowid <= :base + :size""",
        {
            "term": f"title: ({spellings})" if in_title else spellings,
            "base": row_number(log, 0),
            "after": after,
            "size": log.tip.size,
        },
    ).fetchone()
    return found or ""


def versions_with(log: Log, term: Term, *, include_superseded: bool) -> dict[int, float]:
    """The positions of the versions that hold a term, with FTS5's BM25 strength. SQLite only.

    Kept for programs that use it. Recall uses `positions_with`.
    """
    values = {
        "term": _any_spelling(term),
        "log": log.id,
        "base": row_number(log, 0),
        "size": log.tip.size,
    }
    query = _IN_ALL_VERSIONS if include_superseded else _IN_CURRENT_VERSIONS
    return dict(log.sql.execute(query, values))


def index_matches_its_rows(sql: Sql) -> bool:
    """Compare checksums of the terms, since FTS5's own check needs a writable file."""
    sql.execute("CREATE VIRTUAL TABLE IF NOT EXISTS temp.terms USING fts5vocab(main, search, row)")
    indexed = sum(
        crc32(term) * count
        for term, count in sql.execute("SELECT CAST(term AS BLOB), cnt FROM temp.terms")
    )
    rows = sql.execute("SELECT CAST(title || ' ' || content AS BLOB) FROM search")
    return indexed == sum(sum(map(crc32, (text or b"").split())) for (text,) in rows)


def _any_spelling(term: Term) -> str:
    """Terms hold no quotation mark, so nothing that a caller typed is read as FTS5 syntax."""
    return " OR ".join(f'"{spelling}"' for spelling in term)
