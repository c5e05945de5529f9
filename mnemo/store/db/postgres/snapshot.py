"""Copy a PostgreSQL store to an SQLite file, so that there is only one backup format."""

import sqlite3
from contextlib import closing
from pathlib import Path

from mnemo.store import schema
from mnemo.store.db.database import Sql
from mnemo.store.db.dialect import POSTGRES


def write_file(sql: Sql, destination: Path) -> None:
    """Copy every row to a new SQLite file, unchecked: a broken store gives a broken copy."""
    schema.identify(sql)
    found = schema.format_of(sql)
    left_out = {"mnemo_format", *schema.tables_added_after(found)}
    try:
        with closing(sqlite3.connect(destination)) as file, file:
            file.execute("BEGIN")
            schema.create_tables(file)
            file.execute("UPDATE mnemo_format SET version = ?", (found,))
            for table in sorted((schema.table_names(file) & schema.table_names(sql)) - left_out):
                _copy_table(sql, file, table)
    except sqlite3.Error as error:
        raise OSError(None, str(error)) from error


def _copy_table(sql: Sql, file: sqlite3.Connection, table: str) -> None:
    names = [column[0] for column in file.execute(f"SELECT * FROM {table} LIMIT 0").description]
    names += ["rowid"] if table == "search" else []
    columns, marks = ", ".join(names), ", ".join("?" * len(names))
    rows = POSTGRES.stream(sql, f"SELECT {columns} FROM {table}", ())
    file.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)
