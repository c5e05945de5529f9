"""Finding the erasures, revocations and holds that a restore must not undo."""

from contextlib import closing
from pathlib import Path

from mnemo.admin.backups.reapply import Reapplied, Warden, apply_to, missed_by, reapply
from mnemo.admin.backups.scratch_stores import contents_of
from mnemo.core.caller import OPERATOR
from mnemo.errors import Busy
from mnemo.store import vacuum
from mnemo.store.acts import Act, ledger_of
from mnemo.store.db.address import Address
from mnemo.store.db.connect import connect
from mnemo.store.db.database import Database
from mnemo.store.db.sqlite_errors import unless_damaged
from mnemo.store.files import custody, keys, own_files
from mnemo.store.legacy import LegacyFile
from mnemo.store.log import Log, tenant_names
from mnemo.store.writer import LogWriter


class LaterActs:
    """The erasures, revocations and holds to apply to a backup that is being restored.

    They come from as much of the store as can be read, and from the custody files around it.
    """

    def __init__(self, backup: Path | None, store: Address, warden: Warden | None) -> None:
        self._backup, self._store, self._warden = backup, store, warden
        self.done = Reapplied()
        self.update_custody_file()
        self._gather()

    def are_missing_from(self, backup: Database, tenant: str | None = None) -> bool:
        """Whether the backup, of any format, lacks any of these acts."""
        if contents_of(backup) != "legacy":
            return bool(
                missed_by(backup, self._acts, tenant) or self._acts_for_empty_backup(backup)
            )
        with backup.read() as sql:
            first = next(LegacyFile.open(sql).memories(), None)
        return any(first and act.ledger == first.id for act in self._acts)

    def apply_to(self, restored: Database) -> None:
        """Apply the acts to a scratch copy and purge it, so no erased byte reaches the store."""
        if acts := self._acts_for_empty_backup(restored):
            with restored.write() as sql:
                for name in dict.fromkeys(act.tenant for act in acts):
                    own = [act for act in acts if act.tenant == name]
                    log = LogWriter(sql, name, OPERATOR)
                    apply_to(log, own, self._warden, self._secrets, self.done)
        self._reapply(restored)
        if self._warden:
            self._warden.clean_up(restored)

    def apply_in_place(self, database: Database) -> None:
        self._reapply(database)
        custody.note(database)

    def apply_latest(self, locked: Database, restored: Database) -> None:
        """Apply the acts that the store received while the scratch copy was being made."""
        was_unfinished = False
        with unless_damaged():
            custody.note(locked)
            with locked.read() as sql:
                was_unfinished = bool(vacuum.unfinished(sql))
        self._gather()
        if contents_of(restored) == "current":
            self._reapply(restored)
            if was_unfinished:  # its copies and its mirror still wait to be cleaned
                with restored.write() as sql:
                    vacuum.note_erasure(sql)
        elif self.are_missing_from(restored):
            raise Busy("the store took a revocation, a hold or an erasure meanwhile; try again.")

    def update_custody_file(self) -> None:
        store = self._store
        if isinstance(store, Path) and not (store.is_file() and store.stat().st_size):
            return
        with unless_damaged(), closing(connect(store, "read")) as database:
            custody.note(database)

    def _gather(self) -> None:
        self._acts, stores = custody.gather(self._store, self._backup)
        self._secrets = keys.secrets_at(*stores)

    def _reapply(self, database: Database) -> None:
        with database.read() as sql:
            ledgers = {ledger_of(Log(sql, name)) for name in tenant_names(sql)}
        # Also those that do not concern this backup: another one may be restored here later.
        custody.adopt(self._store, (act for act in self._acts if act.ledger in ledgers))
        reapply(database, self._acts, self._warden, self._secrets, self.done)

    def _acts_for_empty_backup(self, backup: Database) -> list[Act]:
        """Return the acts to apply to a backup taken before the first entry.

        Such a backup has no ledger id to match acts against.
        """
        with backup.read() as sql:
            if tenant_names(sql):
                return []
        own = custody.read(own_files.custody_file(self._store))
        return [act for act in own if not act.has_ended and act.kind != "hold"]
