"""Reading the tables of Mnemo 1.0 to 1.2, which kept one hash chain for each memory."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

from pydantic import BaseModel, Json, ValidationError

from mnemo.errors import ChainBroken, StoreUnavailable
from mnemo.model.entries.memory import LegacyReceipt
from mnemo.store.db.database import Sql
from mnemo.store.schema import table_names

HashFormat = Literal["2", "3"]
_TABLES = ("memory_fts", "fts_map", "legacy_receipts", "schema_meta", "versions", "memories")
_NAMES = {None: "Mnemo 1.0", "2": "Mnemo 1.0 with hashes", "3": "Mnemo 1.1 or 1.2"}


class OldVersion(BaseModel):
    version: int
    content: str
    source_refs: Json[list[str]]
    status: str
    created_at: str
    prev_hash: str = ""
    entry_hash: str = ""


class OldMemory(BaseModel):
    id: str
    title: str
    created_at: str
    updated_at: str
    current_version: int
    head_hash: str = ""
    versions: list[OldVersion]
    # Format 2 hashes that Mnemo 1.1 set aside when it migrated the file, by version.
    archived: dict[int, LegacyReceipt]


@dataclass(frozen=True)
class LegacyFile:
    sql: Sql
    hash_format: HashFormat | None
    has_archive: bool

    @classmethod
    def open(cls, sql: Sql) -> "LegacyFile":
        """Open a Mnemo 1.x file, inferring its release from its columns, since none is stored."""
        memories, versions = _columns(sql, "memories"), _columns(sql, "versions")
        if not (
            {"id", "title", "created_at", "updated_at", "current_version"} <= memories
            and {"memory_id", "version", "content", "source_refs", "status"} <= versions
        ):
            raise StoreUnavailable("this database is not a Mnemo store; check --db.")
        tables = table_names(sql)
        declared = _setting(sql, "hash_format") if "schema_meta" in tables else None
        match ("head_hash" in memories, {"prev_hash", "entry_hash"} & versions, declared):
            case (True, hashes, "3") if len(hashes) == 2 and "legacy_receipts" in tables:
                return cls(sql, "3", has_archive=True)
            case (False, hashes, None) if len(hashes) != 1:
                return cls(sql, "2" if hashes else None, has_archive=False)
        raise broken_legacy_error("its hash columns and its declared hash format disagree")

    @property
    def program(self) -> str:
        return _NAMES[self.hash_format]

    def memories(self) -> Iterator[OldMemory]:
        """Yield the memories in the order that Mnemo 1.2 listed them."""
        for memory in self._rows("SELECT * FROM memories ORDER BY created_at, id"):
            owner = "WHERE memory_id = ? ORDER BY version"
            versions = self._rows(f"SELECT * FROM versions {owner}", memory["id"])
            archive = f"SELECT * FROM legacy_receipts {owner}"
            receipts = self._rows(archive, memory["id"]) if self.has_archive else ()
            archived = {receipt["version"]: receipt for receipt in receipts}
            try:
                yield OldMemory.model_validate(
                    {**memory, "versions": list(versions), "archived": archived}
                )
            except ValidationError as error:
                field = error.errors()[0]["loc"][-1]
                raise broken_legacy_error(
                    f"its {field} is not readable", str(memory["id"])
                ) from None

    def first_orphan(self) -> tuple[str, int] | None:
        row: tuple[str, int] | None = self.sql.execute(
            """SELECT memory_id, version FROM versions
               WHERE NOT EXISTS (SELECT 1 FROM memories WHERE id = memory_id)"""
        ).fetchone()
        return row

    def archive_is_complete(self) -> bool:
        if not self.has_archive:
            return True
        (count,) = self.sql.execute("SELECT count(*) FROM legacy_receipts").fetchone()
        return _setting(self.sql, "legacy_receipt_count") == str(count)

    def drop_tables(self) -> None:
        for table in _TABLES:
            self.sql.execute(f"DROP TABLE IF EXISTS {table}")

    def _rows(self, query: str, *values: object) -> Iterator[dict[str, object]]:
        cursor = cast(sqlite3.Cursor, self.sql.execute(query, values))
        names = [column[0] for column in cursor.description]
        return (dict(zip(names, row, strict=True)) for row in cursor)


def broken_legacy_error(
    problem: str, memory_id: str | None = None, version: int | None = None
) -> ChainBroken:
    where = "" if memory_id is None else f" at {memory_id}"
    where += "" if version is None else f", version {version}"
    return ChainBroken(
        f"this Mnemo 1.x file is inconsistent{where}: {problem}. It was left as it is; use a copy "
        "that passes `mnemo verify`.",
        subject=memory_id,
        version=version,
    )


def _columns(sql: Sql, table: str) -> set[str]:
    return {name for (name,) in sql.execute("SELECT name FROM pragma_table_info(?)", (table,))}


def _setting(sql: Sql, key: str) -> str | None:
    row = sql.execute("SELECT value FROM schema_meta WHERE key = ?", (key,)).fetchone()
    return None if row is None else str(row[0])
