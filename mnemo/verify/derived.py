"""Comparing the derived tables with what the ledger says they should hold."""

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

_ADVICE = "The ledger itself is whole: run `mnemo store reindex`."


class _Table:
    """A derived table read in step with the ledger, one entry's rows at a time."""

    def __init__(self, log: Log, name: str) -> None:
        self._groups = groupby(derived.stored_rows(log, name), key=itemgetter(0))
        self.pending = next(self._groups, None)

    def take(self, seq: int) -> set[derived.Row]:
        if self.pending is None or self.pending[0] != seq:
            return set()
        rows = {row for _, row in self.pending[1]}
        self.pending = next(self._groups, None)
        return rows

    def is_behind(self, seq: int) -> bool:
        """True if the next rows belong to no entry that is still to come."""
        return self.pending is not None and not (
            isinstance(self.pending[0], int) and self.pending[0] > seq
        )


def check_derived(log: Log) -> None:
    """Compare every derived table with the ledger, in constant memory. Check the chain first."""
    absent = schema.tables_added_after(log.format)
    tables = {name: _Table(log, name) for name in derived.COLUMNS if name not in absent}
    for entry in log.entries():
        header = entry.header
        expected = derived.rows_for(log, entry)
        if log.position(header.subject, header.version + 1) is not None:
            expected |= {name: set() for name in derived.UNTIL_SUPERSEDED}
        for name, table in tables.items():
            if table.take(header.seq) != expected.get(name, set()) or table.is_behind(header.seq):
                raise drift_error(name, entry)
    for name, table in tables.items():
        if table.pending is not None:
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
