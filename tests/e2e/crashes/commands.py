"""The operator's commands, each with the files that it starts from and what a kill may leave."""

import json
import os
import shutil
import time
from functools import partial

from mnemo import Mnemo
from mnemo.admin.backups.backups import back_up
from mnemo.admin.backups.daily import take_if_due
from mnemo.store.files.backup_files import check_checksum
from mnemo.store.files.own_files import daily_backups
from tests.e2e.crashes import stores
from tests.e2e.crashes.processes import Command, run, succeed
from tests.e2e.crashes.stores import SECRET, assert_verifies, fill, ledger, texts
from tests.support import SOURCES, legacy_file, query, tamper, verified

STORE = "mnemo.db"
UPGRADE = ("serve", "--stdio")  # it upgrades the file, finds its input closed, and ends


class Work:
    """`prepare` fills a folder and returns the command's arguments, with `{}` for that folder."""

    def __init__(self, prepare, read=ledger):
        self._prepare, self._read = prepare, read

    def prepare(self, folder):
        self._arguments = self._prepare(folder / STORE)
        self._before = self._state(folder)
        self._kept = ledger(folder / STORE)
        self._inputs = {path.name for path in folder.iterdir()}

    def arguments(self, folder):
        given = (str(argument).replace("{}", str(folder)) for argument in self._arguments)
        return [*given, "--db", folder / STORE]

    def run(self, folder, setup, fatal_step=None, delay=None):
        """Returns the process, and the steps of its work."""
        process = Command(
            *self.arguments(folder), setup=setup, watching=folder, fatal_step=fatal_step
        )
        if delay is not None and process.listen(lambda: process.steps):
            time.sleep(max(0, process.steps[0].at + delay - time.monotonic()))
            process.kill()
        assert process.finish().was_killed or process.code == 0, process.stderr
        return process, process.steps

    def learn_the_result(self, folder):
        self._after = self._state(folder)

    def check(self, folder, process):
        """Returns whether the work had taken effect."""
        found = self._state(folder)
        assert found in (self._before, self._after), "the work is half done"
        assert found == self._after or process.was_killed, "finished work is lost"
        done = found == self._after and (found != self._before or self._has_output(folder))
        self._check_copies(folder)
        self._run_again(folder, done)
        assert self._state(folder) == self._after, "running it again gives something else"
        self._check_copies(folder)
        return done

    def _state(self, folder):
        db = folder / STORE
        return (assert_verifies(db).format, self._read(db)) if ledger(db) else None

    def _copies(self, folder):
        return [path for path in folder.glob("*.db") if path.name not in {STORE, *self._inputs}]

    def _has_output(self, folder):
        return bool(self._copies(folder))

    def _check_copies(self, folder):
        for copy in self._copies(folder):
            assert check_checksum(copy), f"{copy.name} has no checksum"
            assert_verifies(copy)
            assert ledger(copy) in (self._kept, ledger(folder / STORE)), f"{copy.name} is partial"

    def _run_again(self, folder, done):
        succeed(*self.arguments(folder))


class Replacing(Work):
    """What the store held must be somewhere, whenever the kill comes."""

    def _check_copies(self, folder):
        super()._check_copies(folder)
        assert self._kept in map(ledger, folder.glob("*.db")), "the earlier store is lost"


class Mending(Work):
    """It starts from a store that does not verify."""

    def _state(self, folder):
        return verified(folder / STORE).ok, ledger(folder / STORE)


class Exporting(Work):
    def _has_output(self, folder):
        return (folder / "out.jsonl").exists()

    def _run_again(self, folder, done):
        if not done:
            succeed(*self.arguments(folder))
        lines = (folder / "out.jsonl").read_text().splitlines()
        assert len(lines) == 1 + len(self._kept), "the export is partial"


class Erasing(Work):
    def _run_again(self, folder, done):
        again = run(*self.arguments(folder))
        assert again.code == 0 or (done and "erased" in again.stderr), again.stderr
        _assert_erased(folder)

    def _check_copies(self, folder):
        _assert_daily_backups_are_whole(folder)


class RestoringAfterAnErasure(Work):
    """The store is lost, and the backup is older than an erasure and a revocation."""

    def _run_again(self, folder, done):
        if (folder / STORE).exists():
            assert b"quillfeather" not in (folder / STORE).read_bytes().lower(), "the text is back"
        super()._run_again(folder, done)
        _assert_erased(folder, but="saved.db")

    def _copies(self, folder):
        return []  # the one before a second restore has entries with other salts


class BackingUpDaily(Work):
    def run(self, folder, setup, **when):
        return super().run(folder, _with_daily_backups, **when)

    def _has_output(self, folder):
        return bool(daily_backups(folder / STORE))

    def _check_copies(self, folder):
        _assert_daily_backups_are_whole(folder)

    def _run_again(self, folder, done):
        succeed(*self.arguments(folder), setup=_with_daily_backups)
        assert self._has_output(folder), "no daily backup was taken"


def _with_daily_backups():
    os.environ.pop("MNEMO_DAILY_BACKUPS")


def _assert_daily_backups_are_whole(folder):
    for copy in daily_backups(folder / STORE):
        assert check_checksum(copy), f"{copy.name} has no checksum"
        assert_verifies(copy)


def _assert_erased(folder, but=None):
    for file in (path for path in folder.rglob("*") if path.is_file() and path.name != but):
        assert b"quillfeather" not in file.read_bytes().lower(), f"{file.name} has the text"


class RestoringOverRuins(Work):
    def prepare(self, folder):
        self._ruins = None
        super().prepare(folder)
        self._ruins = b"ruin" * 100 + (folder / STORE).read_bytes()[400:]
        (folder / STORE).write_bytes(self._ruins)
        self._before = None

    def _state(self, folder):
        db = folder / STORE
        return None if db.exists() and db.read_bytes() == self._ruins else super()._state(folder)

    def _check_copies(self, folder):
        found = [path.read_bytes() for path in folder.glob("*.db")]
        assert self._ruins in found, "the damaged file is lost"


def import_ledger(db, behind):
    source = db.parent.with_name("source.db")
    fill(source, notes=2)
    if behind:
        shutil.copy(source, db)
    fill(source, notes=20)
    succeed("store", "export", db.with_name("in.jsonl"), "--db", source)
    return "store", "import", "{}/in.jsonl"


def import_graph(db):
    fill(db, notes=2)
    entities = (
        {
            "type": "entity",
            "name": f"Room {n}",
            "entityType": "room",
            "observations": [f"Seats {n}"],
        }
        for n in range(30)
    )
    db.with_name("in.jsonl").write_text("\n".join(map(json.dumps, entities)))
    return "store", "import", "{}/in.jsonl"


def import_roster(db):
    fill(db, notes=2)
    db.with_name("people.csv").write_text(stores.roster(200))
    return "store", "import", "{}/people.csv"


def upgrade_format(db, number, wal):
    stores.earlier_format(db, number, wal)
    return UPGRADE


def upgrade_legacy(db, name, wal):
    legacy_file(db.parent, name, wal).rename(db)
    return UPGRADE


def backup(db, *options):
    fill(db)
    return "store", "backup", *options


def export(db):
    fill(db)
    return "store", "export", "{}/out.jsonl"


def restore(db, over):
    fill(db)
    back_up(db, db.with_name("saved.db"))
    with Mnemo(db) as mnemo:
        mnemo.remember("Later", "Written after the backup.", SOURCES)
    if not over:
        db.unlink()
    return "store", "restore", "{}/saved.db", "--yes"


def reindex(db):
    fill(db)
    tamper(db, "DELETE FROM sources")
    return "store", "reindex"


def erase(db):
    secret = fill(db)
    assert query(db, "SELECT 1 FROM bodies WHERE instr(body, ?)", SECRET)
    with Mnemo(db) as mnemo:
        mnemo.revoke_source("rumour", f"Visitor: {SECRET} comes at noon.")
    take_if_due(db, 1)
    return "store", "erase", secret, "--reason", "Asked.", "--yes"


def restore_after_erasure(db):
    secret = fill(db)
    back_up(db, db.with_name("saved.db"))
    succeed("store", "erase", secret, "--reason", "Asked.", "--yes", "--db", db)
    with Mnemo(db) as mnemo:
        mnemo.revoke_source("rumour", "Untrue.")
    db.unlink()
    return "store", "restore", "{}/saved.db", "--yes"


def daily(db):
    fill(db)
    return UPGRADE


COMMANDS = {
    "import: a ledger, new store": Work(partial(import_ledger, behind=False)),
    "import: a ledger, catching up": Work(partial(import_ledger, behind=True)),
    "import: a memory server's file": Work(import_graph, texts),
    "import: a roster": Work(import_roster, texts),
    "upgrade: format 1": Work(partial(upgrade_format, number=1, wal=True)),
    "upgrade: format 1, restored": Work(partial(upgrade_format, number=1, wal=False)),
    "upgrade: format 2": Work(partial(upgrade_format, number=2, wal=True)),
    "upgrade: Mnemo 1.0": Work(partial(upgrade_legacy, name="v1.0", wal=False), texts),
    "upgrade: Mnemo 1.2": Work(partial(upgrade_legacy, name="v1.2", wal=True), texts),
    "backup: the store": Work(backup),
    "backup: one tenant": Work(lambda db: backup(db, "--tenant", "default")),
    "backup: store export": Exporting(export),
    "restore: to a new file": Work(partial(restore, over=False)),
    "restore: over a store": Replacing(partial(restore, over=True)),
    "restore: over a damaged file": RestoringOverRuins(partial(restore, over=True)),
    "restore: after an erasure": RestoringAfterAnErasure(restore_after_erasure, texts),
    "backup: daily": BackingUpDaily(daily),
    "reindex": Mending(reindex),
    "erase": Erasing(erase, texts),
}
