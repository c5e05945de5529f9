"""Report `verify`'s result as integrity and index findings, with the remedy for each."""

import glob
from contextlib import suppress
from pathlib import Path

from mnemo.admin import last_run
from mnemo.admin.doctor.findings import CommandFormatter, HealthFinding, counted, shell_line
from mnemo.errors import MnemoError
from mnemo.store import schema
from mnemo.store.db.database import Database
from mnemo.store.files.backup_files import dated_name
from mnemo.verify.report import logs_of, verify_store

_NOT_CHECKED = HealthFinding(
    check="index", status="unknown", says="Not checked: integrity comes first."
)


def consistency(
    database: Database, tenant: str | None, format_command: CommandFormatter
) -> list[HealthFinding]:
    report = verify_store(database, tenant=tenant)
    if not report.chain_ok:
        return broken(report.note, format_command, _noted_backup(database))
    if not report.ok and database.path and _has_damaged_pages(database):
        copy = dated_name(database.path, "rescued")
        rebuild = HealthFinding(
            check="integrity",
            status="wrong",
            says="The file is damaged, but its ledger is whole: a restore rebuilds it from a copy.",
            # Not `&&`: the first exits with 1, since the copy is damaged too.
            command=f"{format_command('store', 'backup', copy)}; "
            + format_command("store", "restore", copy, "--yes"),
        )
        return [rebuild, _NOT_CHECKED]
    integrity = HealthFinding(
        check="integrity",
        status="ok",
        says=f"The history is whole: {counted(report.checked, 'entry', 'entries')} checked.",
        figures={"entries": report.checked},
    )
    if report.ok:
        return [
            integrity,
            HealthFinding(check="index", status="ok", says="It agrees with the ledger."),
        ]
    drift = HealthFinding(
        check="index",
        status="wrong",
        says=_sentence(report.note),
        command=format_command("store", "reindex"),
        tenant=report.broken_at and report.broken_at.tenant,
    )
    return [integrity, drift]


def broken(
    cause: str, format_command: CommandFormatter, backup: Path | None = None
) -> list[HealthFinding]:
    """Build the findings for a broken ledger, with the command that restores a backup."""
    if isinstance(store := format_command.store, Path):
        backup = backup or _newest_beside(store)
        command = format_command("store", "restore", backup or "BACKUP", "--yes")
    else:
        command = shell_line("mnemo", "store", "restore", backup or "BACKUP", "--db", "EMPTY_DB")
    says = f"{_sentence(cause)} A restore loses what was written after its backup."
    return [
        HealthFinding(check="integrity", status="wrong", says=says, command=command),
        _NOT_CHECKED,
    ]


def _noted_backup(database: Database) -> Path | None:
    """Return the last recorded backup, if one file covers every tenant.

    Only such a backup can replace the store.
    """
    with suppress(MnemoError), database.read() as sql:
        notes = [last_run.last_done(log, "backup") for log in logs_of(sql, None)]
        files = {note.file if note and not note.is_gone() else None for note in notes}
        return files.pop() if len(files) == 1 else None
    return None


def _newest_beside(store: Path) -> Path | None:
    """Find the newest backup by file name, since a damaged store may have lost its record."""
    return max(store.parent.glob(f"{glob.escape(store.stem)}.backup-[0-9]*.db"), default=None)


def _has_damaged_pages(database: Database) -> bool:
    with suppress(MnemoError), database.read() as sql:
        return schema.file_damage(sql) is not None
    return True


def _sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:]
