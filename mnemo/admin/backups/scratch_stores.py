"""Temporary copies of a store, which are prepared before they replace it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from mnemo.admin.transfer import extend_log
from mnemo.admin.upgrade import convert
from mnemo.core.caller import OPERATOR
from mnemo.store import schema
from mnemo.store.db.database import Database, Sql
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.files import backup_files
from mnemo.store.log import Log
from mnemo.store.members import rows
from mnemo.store.writer import LogWriter
from mnemo.verify.chain import check_chain
from mnemo.verify.report import Report, logs_of


@contextmanager
def copied(source: Database, beside: Path) -> Iterator[SqliteDatabase]:
    """Yield a plain copy of a store, in a scratch folder."""
    with backup_files.scratch_folder(beside) as folder:
        source.copy_to(folder / "copied.db")
        with closing(SqliteDatabase(folder / "copied.db", "write")) as copy:
            yield copy


@contextmanager
def empty(beside: Path) -> Iterator[SqliteDatabase]:
    """Yield a new store, in a scratch folder."""
    with (
        backup_files.scratch_folder(beside) as folder,
        closing(SqliteDatabase(folder / "rebuilt.db", "create")) as copy,
    ):
        schema.initialise(copy)
        yield copy


@contextmanager
def rebuilt(source: Database, tenant: str | None, beside: Path) -> Iterator[SqliteDatabase]:
    """Yield a copy rebuilt from the ledger, ignoring derived tables, for one tenant or all."""
    with empty(beside) as copy:
        with source.read(tenant) as saved, copy.write(tenant) as sql:
            _copy(logs_of(saved, tenant), rows.read(saved, tenant), sql)
        yield copy


def copy_tenant(source: Database, copy: Database, tenant: str) -> None:
    """Rebuild a tenant in a store that lacks it. It may have members and no log."""
    with source.read(tenant) as saved, copy.write(tenant) as sql:
        _copy([Log(saved, tenant)], rows.read(saved, tenant), sql)


def in_current_format(
    source: SqliteDatabase, report: Report, beside: Path, tenant: str | None = None
) -> AbstractContextManager[SqliteDatabase]:
    """Return a writable copy in the current format, from any file whose ledger is sound."""
    contents = contents_of(source)
    if contents == "legacy":
        return _upgraded(source, beside)
    if contents == "current" and report.ok and tenant is None:
        return copied(source, beside)
    return rebuilt(source, tenant, beside)


def contents_of(database: Database) -> schema.Contents:
    with database.read() as sql:
        return schema.identify(sql)


@contextmanager
def _upgraded(source: SqliteDatabase, beside: Path) -> Iterator[SqliteDatabase]:
    assert source.path is not None
    with copied(source, beside) as copy:
        with copy.write() as sql:
            convert(sql, backup_files.sha256_of(source.path))
        yield copy


def _copy(logs: list[Log], team: rows.TeamRows, sql: Sql) -> None:
    for log in logs:
        check_chain(log)
        writer = LogWriter(sql, log.tenant, OPERATOR)
        extend_log(writer, log.entries(), None)
        writer.copy_keys(log)
    rows.merge(sql, team, keep_tokens=True)
