"""Diagnose a store's health and suggest remedies. Nothing is written, migrated or repaired."""

from contextlib import closing, suppress
from pathlib import Path

from mnemo.admin.doctor import files
from mnemo.admin.doctor.chores import chores
from mnemo.admin.doctor.consistency import broken, consistency
from mnemo.admin.doctor.findings import Check, CommandFormatter, Diagnosis, HealthFinding
from mnemo.errors import ChainBroken, StoreUnavailable
from mnemo.store.db.address import Address
from mnemo.store.db.connect import connect
from mnemo.store.db.database import Database

_SQLITE_HEADER = b"SQLite format 3\0"
_FROM_THE_TABLES: tuple[Check, ...] = ("format", "embeddings", "backup", "checkpoint")


def diagnose(store: Address, tenant: str | None = None, *, needs_db: bool = True) -> Diagnosis:
    """Run every check on a store.

    Raises if there is nothing to examine: no store, another program's database, or a newer format.
    """
    format_command = CommandFormatter(store, needs_db)
    with closing(connect(store, "read")) as database:
        try:
            findings = consistency(database, tenant, format_command)
        except StoreUnavailable:
            if not (database.path and _lacks_a_header(database.path)):
                raise
            findings = broken("the file is no database, or its first page is lost.", format_command)
        findings += _chores_if_readable(database, tenant, format_command)
    backups = [
        Path(f.figures["file"]) for f in findings if f.check == "backup" and f.figures.get("file")
    ]
    findings += [files.modes(store, backups), files.disk(store)]
    is_sound = all(finding.status != "wrong" for finding in findings)
    return Diagnosis(ok=is_sound, store=str(store), findings=tuple(findings))


def _chores_if_readable(
    database: Database, tenant: str | None, format_command: CommandFormatter
) -> list[HealthFinding]:
    try:
        with database.read() as sql:
            return chores(sql, tenant, format_command)
    except (ChainBroken, StoreUnavailable):
        says = "Not checked: its table cannot be read."
        return [
            HealthFinding(check=check, status="unknown", says=says) for check in _FROM_THE_TABLES
        ]


def _lacks_a_header(store: Path) -> bool:
    with suppress(OSError), store.open("rb") as file:
        return not _SQLITE_HEADER.startswith(file.read(len(_SQLITE_HEADER)))
    return False
