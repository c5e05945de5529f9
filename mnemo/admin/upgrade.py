"""Upgrading a Mnemo 1.0 to 1.2 file in place."""

import logging
from contextlib import ExitStack
from pathlib import Path

from mnemo.core.caller import OPERATOR
from mnemo.ledger.entry import BASELINE_PREFIX, Dependency
from mnemo.model.entries.memory import Baseline, LegacyReceipt, Origin, Version
from mnemo.store import schema
from mnemo.store.db.database import Sql
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.files.backup_files import dated_name, dropped_if_refused, write_backup
from mnemo.store.legacy import LegacyFile, OldMemory, OldVersion
from mnemo.store.tenant import DEFAULT_TENANT
from mnemo.store.writer import LogWriter, new_id
from mnemo.verify.legacy import check_legacy

logger = logging.getLogger(__name__)

_STATEMENT = (
    "The versions that follow were copied from an earlier program. This ledger shows whether they "
    "have changed since the copy, and vouches for nothing before it."
)


def upgrade(database: SqliteDatabase, path: Path) -> None:
    """Check, back up and convert under one write lock. Any failure leaves the old file whole."""
    with ExitStack() as undo, database.write() as sql:
        if schema.identify(sql) != "legacy":
            return  # another process upgraded it while this one waited for the lock
        check_legacy(LegacyFile.open(sql))
        backup = dated_name(path, "before-upgrade")
        digest = write_backup(database, backup)
        undo.enter_context(dropped_if_refused(backup))
        done = convert(sql, digest)
    database.use_wal()
    logger.info(
        "Upgraded %d versions from %s. The old file is %s",
        done.versions,
        done.upgraded_from,
        backup,
    )


def convert(sql: Sql, backup_sha256: str) -> Baseline:
    """Convert a checked Mnemo 1.x file's tables. The caller must hold its write lock."""
    old = LegacyFile.open(sql)
    baseline = Baseline(
        upgraded_from=old.program,
        old_hashes_checked=old.hash_format is not None,
        versions=sql.execute("SELECT count(*) FROM versions").fetchone()[0],
        backup_sha256=backup_sha256,
        statement=_STATEMENT,
    )
    schema.create_tables(sql)
    log = LogWriter(sql, DEFAULT_TENANT, OPERATOR)
    log.append("baseline", new_id(BASELINE_PREFIX), 1, baseline)
    for memory in old.memories():
        deps: list[Dependency] = []
        for version in memory.versions:
            body = _converted(old, memory, version)
            entry = log.append("memory", memory.id, version.version, body, deps)
            deps = [entry.cited_as("supersedes")]
    old.drop_tables()
    return baseline


def _converted(old: LegacyFile, memory: OldMemory, version: OldVersion) -> Version:
    """Convert one old version, without validating its text: nothing stored may be refused."""
    receipts = []
    if old.hash_format is not None:
        receipts.append(
            LegacyReceipt(
                hash_format=old.hash_format,
                prev_hash=version.prev_hash,
                entry_hash=version.entry_hash,
            )
        )
    if version.version in memory.archived:
        receipts.append(memory.archived[version.version])
    return Version(
        title=memory.title,
        content=version.content,
        source_refs=tuple(version.source_refs),
        origin=Origin(recorded_at=version.created_at, receipts=tuple(receipts)),
    )
