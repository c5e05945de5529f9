"""The full-text index: one row for each version, which only an erasure removes."""

from zlib import crc32

from mnemo.store.db.database import Sql
from mnemo.store.db.dialect import POSTGRES
from mnemo.store.db.postgres import search as postgres
from mnemo.store.log import Log
from mnemo.store.search.terms import Term

_SEQ_BITS = 40


def row_number(log: Log, seq: int) -> int:
    """Return an entry's row id in the index.

    Each log has its own range of rows, so a search never reads another tenant's.
    """
    return (log.number << _SEQ_BITS) + seq


def positions_with(log: Log, term: Term, after: int, in_title: bool) -> str:
    """Return the positions of the versions that contain a term, in order, joined by commas.

    One string is far cheaper to fetch than a row for each.
    """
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


def index_matches_its_rows(sql: Sql) -> bool:
    """Check the index against its rows, by comparing checksums of the terms.

    FTS5's own check needs a writable file.
    """
    sql.execute("CREATE VIRTUAL TABLE IF NOT EXISTS temp.terms USING fts5vocab(main, search, row)")
    indexed = sum(
        crc32(term) * count
        for term, count in sql.execute("SELECT CAST(term AS BLOB), cnt FROM temp.terms")
    )
    rows = sql.execute("SELECT CAST(title || ' ' || content AS BLOB) FROM search")
    return indexed == sum(sum(map(crc32, (text or b"").split())) for (text,) in rows)


def _any_spelling(term: Term) -> str:
    """Build an FTS5 query that matches any spelling of a term.

    Terms contain no quotation mark, so nothing that a caller typed is read as FTS5 syntax.
    """
    return " OR ".join(f'"{spelling}"' for spelling in term)
