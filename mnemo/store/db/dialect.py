"""The few pieces of a statement that SQLite and PostgreSQL spell differently."""

import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from mnemo.store.db.database import Sql

_ROWS_FETCHED = 256
_cursors = count()


@dataclass(frozen=True, eq=False)
class Dialect:
    table_names: str
    # SQLite lets an edit put any type in any column, so these three cast what they read.
    blob: Callable[[str], str]
    bytes_of_text: Callable[[str], str]
    text_of_bytes: Callable[[str], str]
    numbers: Callable[[str], str]
    """A table with the column `value`, from a parameter that is a JSON list of integers."""
    joined: Callable[[str], str]
    """An aggregate: integers with commas between them."""
    indexed_by: Callable[[str], str]
    # Given a table, its alias and a condition, these look it up once for each row before them.
    # Until a table has statistics, PostgreSQL would rather read a whole log's rows each time.
    join: Callable[[str, str, str], str]
    left_join: Callable[[str, str, str], str]
    # Of the entry `e`. A damaged header gives NULL, and never an error.
    kind: str
    seconds_written: str
    stream: Callable[[Sql, str, Any], Iterator[Any]]
    """Run a query whose rows may not fit in memory."""

    @property
    def body_join(self) -> str:
        """The SQL that joins the body `b` to the entry `e`."""
        return self.left_join("bodies", "b", "b.log = e.log AND b.seq = e.seq")


def _stream_with_cursor(sql: Sql, query: str, values: Any) -> Iterator[Any]:
    name = f"rows_{next(_cursors)}"
    sql.execute(f"DECLARE {name} NO SCROLL CURSOR FOR {query}", values)
    while len(rows := sql.execute(f"FETCH {_ROWS_FETCHED} FROM {name}").fetchall()):
        yield from rows
        if len(rows) < _ROWS_FETCHED:
            break
    sql.execute(f"CLOSE {name}")


_FIELD = "CASE WHEN json_valid(e.header) THEN json_extract(e.header, '$.{}') END".format
_LATERAL = "JOIN LATERAL (SELECT * FROM {0} {1} WHERE {2} OFFSET 0) {1} ON true"

SQLITE = Dialect(
    table_names="SELECT name FROM sqlite_master WHERE type = 'table'",
    blob="CAST({} AS BLOB)".format,
    bytes_of_text="CAST({} AS BLOB)".format,
    text_of_bytes="CAST({} AS TEXT)".format,
    numbers="json_each({})".format,
    joined="group_concat({})".format,
    indexed_by="INDEXED BY {}".format,
    join="CROSS JOIN {} {} ON {}".format,
    left_join="LEFT JOIN {} {} ON {}".format,
    kind=_FIELD("kind"),
    seconds_written=f"CAST(strftime('%s', {_FIELD('at')}) AS INTEGER)",
    stream=lambda sql, query, values: iter(sql.execute(query, values)),
)

POSTGRES = Dialect(
    table_names="SELECT tablename FROM pg_tables WHERE schemaname = current_schema()",
    blob=str,
    bytes_of_text="convert_to({}, 'UTF8')".format,
    text_of_bytes="convert_from({}, 'UTF8')".format,
    numbers="(SELECT unnest(translate({}, '[]', '{{}}')::bigint[]) AS value)".format,
    joined="string_agg({}::text, ',')".format,
    indexed_by=lambda _index: "",
    join=_LATERAL.format,
    left_join=f"LEFT {_LATERAL}".format,
    kind="""split_part(split_part(e.header, '"kind":"', 2), '"', 1)""",
    seconds_written="seconds_written(e.header)",
    stream=_stream_with_cursor,
)


def dialect_of(sql: Sql) -> Dialect:
    return SQLITE if isinstance(sql, sqlite3.Connection) else POSTGRES
