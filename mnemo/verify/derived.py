"""Comparing the derived tables with what the ledger says they should hold."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from mnemo.errors import ChainBroken
from mnemo.ledger.entry import Entry
from mnemo.store import schema
from mnemo.store.db.database import Sql
from mnemo.store.db.dialect import SQLITE, dialect_of
from mnemo.store.db.sqlite_errors import damaged_file_error
from mnemo.store.derived import rows as derived
from mnemo.store.log import Log
from mnemo.store.search import fulltext

_END = float("inf")
_SUPERSEDED = """
    SELECT seq FROM entries e WHERE log = ? AND (
        SELECT seq FROM entries
        WHERE log = e.log AND subject = e.subject AND version = e.version + 1) > 0
    ORDER BY seq"""
_ADVICE = "The ledger itself is whole: run `mnemo store reindex`."


class _Table:
    """A table's rows read in step with the ledger, one entry's at a time."""

    def __init__(self, rows: Iterator[derived.Row]) -> None:
        self._groups = groupby(rows, key=itemgetter(0))
        self._rows: Iterable[derived.Row] = ()
        self._advance()

    def take(self, seq: int) -> set[derived.Row]:
        if self.due != seq:
            return set()
        rows = {row[1:] for row in self._rows}
        self._advance()
        return rows

    def _advance(self) -> None:
        """`due` is the position of the next rows: 0 if it is no position, infinite at the end."""
        seq, self._rows = next(self._groups, (_END, ()))
        self.due: float = seq if isinstance(seq, int) or seq is _END else 0


def check_derived(log: Log) -> None:
    """Compare every derived table with the ledger, in constant memory. Check the chain first."""
    absent = schema.tables_added_after(log.format)
    tables = {n: _Table(derived.stored_rows(log, n)) for n in derived.COLUMNS if n not in absent}
    superseded = _Table(log.dialect.stream(log.sql, _SUPERSEDED, (log.id,)))
    for entry in log.entries():
        seq, expected = entry.header.seq, derived.rows_for(log, entry)
        for name in derived.UNTIL_SUPERSEDED if superseded.take(seq) else ():
            expected.pop(name, None)
        for name, table in tables.items():
            rows = expected.get(name)
            if (rows or table.due <= seq) and (table.take(seq) != rows or table.due <= seq):
                raise drift_error(name, entry)
    for name, table in tables.items():
        if table.due is not _END:
            raise ChainBroken(f"the {name} table has rows that no entry gives. {_ADVICE}")


def check_storage(sql: Sql) -> None:
    """Check SQLite's search index and pages, which all tenants share."""
    if dialect_of(sql) is not SQLITE:
        return  # PostgreSQL has its own tools for its pages and indexes
    if not fulltext.index_matches_its_rows(sql):
        raise ChainBroken(f"the search index does not match its own rows. {_ADVICE}")
    if damage := schema.file_damage(sql):
        raise damaged_file_error(damage)


def drift_error(table: str, entry: Entry) -> ChainBroken:
    header = entry.header
    return ChainBroken(
        f"the {table} table disagrees with entry {header.seq} ({header.subject}, version "
        f"{header.version}). {_ADVICE}",
        seq=header.seq,
        subject=header.subject,
        version=header.version,
    )
