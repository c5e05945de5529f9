"""A PostgreSQL connection that takes the statements and values that an SQLite one does."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader
from psycopg.types.numeric import Int8BinaryDumper

Connection = psycopg.Connection[tuple[Any, ...]]

_PLACEHOLDER = re.compile(r"'[^']*'|::|\?(?P<number>\d*)|:(?P<name>[a-z_]\w*)")


class Rows:
    def __init__(self, rows: list[tuple[Any, ...]]) -> None:
        self._rows = iter(rows)

    def __iter__(self) -> Iterator[Any]:
        return self._rows

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchall(self) -> list[Any]:
        return list(self._rows)


class Session:
    def __init__(self, connection: Connection) -> None:
        self._cursor = psycopg.RawCursor(connection)

    def execute(self, statement: str, values: Any = (), /) -> Rows:
        numbered, names = _numbered(statement)
        if isinstance(values, Mapping):
            values = [values[name] for name in names]
        cursor = self._cursor.execute(numbered, values or None)
        return Rows([] if cursor.rownumber is None else cursor.fetchall())


@lru_cache(maxsize=512)
def _numbered(statement: str) -> tuple[bytes, tuple[str, ...]]:
    """With `$1` for each placeholder, and the names that the numbers stand for."""
    numbers: dict[str, int] = {}

    def replace(found: re.Match[str]) -> str:
        if found["number"]:
            return f"${found['number']}"
        if found.lastgroup is None:
            return found[0]
        return f"${numbers.setdefault(found['name'] or str(found.start()), len(numbers) + 1)}"

    return _PLACEHOLDER.sub(replace, statement).encode(), tuple(numbers)


class _TextDumper(Dumper):
    """PostgreSQL's text cannot hold NUL. This escape loses nothing, and keeps the order."""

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
