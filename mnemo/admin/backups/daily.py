"""Keep a few daily backups of an SQLite store, in a folder beside it."""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path

from mnemo import clock
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput, MnemoError, StoreUnavailable
from mnemo.store import schema
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.db.sqlite_errors import damaged_file_error
from mnemo.store.files import backup_files, own_files, scratch
from mnemo.store.files.permissions import make_folder
from mnemo.store.log import Log, Tip, tenant_names

KEPT_BY_DEFAULT = 5
MAX_KEPT = 365
# A backup must never be what fills the disk: an erasure needs room for two more copies.
_ROOM_IN_COPIES = 3


def number_kept() -> int:
    given = os.environ.get("MNEMO_DAILY_BACKUPS", "").strip() or str(KEPT_BY_DEFAULT)
    if not (given.isdecimal() and len(given) <= 3 and int(given) <= MAX_KEPT):
        raise InvalidInput(
            f"MNEMO_DAILY_BACKUPS is {quote(given)}; expected a number from 0 to {MAX_KEPT}."
        )
    return int(given)


def take_if_due(store: Path, kept: int, *, on_its_first_day: bool = True) -> Path | None:
    """Take one backup per UTC day, if the ledger has changed, without locking the store."""
    if not kept or _has_todays(store) or backup_files.checksum_path(store).exists():
        return None
    # It may be the last to close the file, and only a writer folds the write-ahead log in.
    with closing(SqliteDatabase(store, "write")) as live:
        tips, began = _state(live)
        if not tips or (began == clock.timestamp()[:10] and not on_its_first_day):
            return None
        if tips == _tips_of_the_last(store):
            return None
        make_folder(folder := own_files.daily_folder(store))
        with scratch.try_lock(folder) as is_alone:
            if not is_alone or _has_todays(store):
                return None
            if shutil.disk_usage(folder).free < _ROOM_IN_COPIES * store.stat().st_size:
                raise StoreUnavailable("the disk has too little room for one.")
            copy = backup_files.dated_name(store.resolve(), "daily", folder)
            backup_files.write_backup(live, copy, check=_require_sound)
            earlier = [each for each in own_files.daily_backups(store) if each != copy]
            for old in earlier[::-1][kept - 1 :]:
                backup_files.remove(old)
    return copy


def _has_todays(store: Path) -> bool:
    today = f".daily-{clock.now():%Y%m%d}T"
    return any(today in copy.name for copy in own_files.daily_backups(store))


def _state(database: SqliteDatabase) -> tuple[dict[str, Tip], str]:
    """Where each log ends, and the day of the first entry."""
    with database.read() as sql:
        names = tenant_names(sql) if "mnemo_format" in schema.table_names(sql) else []
        logs = [Log(sql, name) for name in names]
        for log in logs:
            log.check_tip()
        began = min((log.entry(1).header.at[:10] for log in logs), default="")
        return {log.tenant: log.tip for log in logs}, began


def _tips_of_the_last(store: Path) -> dict[str, Tip]:
    for last in own_files.daily_backups(store)[-1:]:
        with suppress(MnemoError), closing(SqliteDatabase(last, "read")) as copy:
            return _state(copy)[0]
    return {}


def _require_sound(copy: Path) -> None:
    """Run SQLite's integrity check, so that a damaged copy does not displace a good one.

    A full `verify` would slow the server's calls.
    """
    with closing(SqliteDatabase(copy, "read")) as database, database.read() as sql:
        if finding := schema.file_damage(sql):
            raise damaged_file_error(finding)
