"""Adapt a PostgreSQL connection to accept SQLite's placeholders and values."""

import re
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader
from psycopg.types.numeric import Int8BinaryDumper

Connection = psycopg.Connection[tuple[Any, ...]]

_PLACEHOLDER = re.compile(r"'[^']*'|::|\?(?P<number>\d*)|:(?P<name>[a-z_]\w*)")
_CHANGE = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b")
# The parts of one statement cannot see each other's rows, so these must read nothing.
_PLAIN_INSERT = re.compile(r"(?s)INSERT INTO (?!.*\b(SELECT|ON CONFLICT)\b)")
_INSERTS_JOINED = 16
_MAX_HELD = 200
_MAX_BYTES_HELD = 4 << 20


class FetchedRows:
    def __init__(self, rows: list[tuple[Any, ...]]) -> None:
        self._rows = iter(rows)

    def __iter__(self) -> Iterator[Any]:
        return self._rows

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchall(self) -> list[Any]:
        return list(self._rows)


class BatchingConnection:
    """A connection that batches writes.

    A write that returns no rows is buffered, and sent with the next statement that returns some. So
    an entry, its derived rows and the commit cost one round trip under the lock.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._cursor = psycopg.RawCursor(connection)
        self._held: list[tuple[str, Any]] = []
        self._held_bytes = 0

    def execute(self, statement: str, values: Any = (), /) -> FetchedRows:
        numbered, names, can_wait = _prepared(statement)
        if isinstance(values, Mapping):
            values = [values[name] for name in names]
        if can_wait and len(self._held) < _MAX_HELD and self._held_bytes < _MAX_BYTES_HELD:
            self._held.append((numbered, values))
            self._held_bytes += sum(len(each) for each in values if isinstance(each, str | bytes))
            return FetchedRows([])
        held, self._held, self._held_bytes = self._held, [], 0
        with self._connection.pipeline() if held else nullcontext():
            for change in _merged(held):
                psycopg.RawCursor(self._connection).execute(*change)
            cursor = self._cursor.execute(numbered.encode(), values or None)
        return FetchedRows([] if cursor.rownumber is None else cursor.fetchall())


def _merged(changes: list[tuple[str, Any]]) -> Iterator[tuple[bytes, Any]]:
    """Join each run of plain inserts into one statement, which costs the driver far less."""
    for is_plain, run in groupby(changes, lambda change: bool(_PLAIN_INSERT.match(change[0]))):
        alike = list(run)
        size = _INSERTS_JOINED if is_plain else 1
        for some in (alike[at : at + size] for at in range(0, len(alike), size)):
            joined = _as_one(tuple((statement, len(values)) for statement, values in some))
            yield joined, [value for _, values in some for value in values]


@lru_cache(maxsize=512)
def _as_one(statements: tuple[tuple[str, int], ...]) -> bytes:
    """Each statement comes with its number of parameters."""
    offsets = accumulate((count for _, count in statements), initial=0)
    *first, last = (_shifted(each, by) for (each, _), by in zip(statements, offsets, strict=False))
    before = ", ".join(f"insert_{n} AS ({each})" for n, each in enumerate(first))
    return (f"WITH {before} {last}" if first else last).encode()


def _shifted(statement: str, offset: int) -> str:
    return re.sub(r"(?<=\$)\d+", lambda number: str(int(number[0]) + offset), statement)


@lru_cache(maxsize=512)
def _prepared(statement: str) -> tuple[str, tuple[str, ...], bool]:
    """Convert a statement's placeholders to `$1`, `$2` and so on.

    Also returns the names that the numbers stand for, and whether the statement can be buffered.
    """
    numbers: dict[str, int] = {}

    def replace(found: re.Match[str]) -> str:
        if found["number"]:
            return f"${found['number']}"
        if found.lastgroup is None:
            return found[0]
        return f"${numbers.setdefault(found['name'] or str(found.start()), len(numbers) + 1)}"

    can_wait = bool(_CHANGE.match(statement)) and "RETURNING" not in statement
    return _PLACEHOLDER.sub(replace, statement), tuple(numbers), can_wait


class _TextDumper(Dumper):
    """Escape NUL, which PostgreSQL's text cannot hold, reversibly and keeping the sort order."""

    oid = psycopg.postgres.types["text"].oid

    def dump(self, text: str) -> bytes:
        return text.encode().replace(b"\1", b"\1\2").replace(b"\0", b"\1\1")


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        return str(data, "utf-8").replace("\1\1", "\0").replace("\1\2", "\1")


ADAPTERS = AdaptersMap(psycopg.adapters)
ADAPTERS.register_dumper(str, _TextDumper)
ADAPTERS.register_loader("text", _TextLoader)
ADAPTERS.register_dumper(int, Int8BinaryDumper)
ADAPTERS.register_dumper(bool, Int8BinaryDumper)
