"""The actions that cannot run under the write lock: a backup before it, the mirror after it."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from mnemo.errors import Busy, MnemoError, StoreUnavailable
from mnemo.ledger.entry import Entry
from mnemo.service import backups, mirroring
from mnemo.service.caller import Caller
from mnemo.service.changes import Draft
from mnemo.service.rules.book import Rulebook, in_force
from mnemo.service.rules.judging import Judgement
from mnemo.store import backup_files
from mnemo.store.address import place_on_disk
from mnemo.store.tenant import Tenant
from mnemo.store.writer import LogWriter

Done = TypeVar("Done")

logger = logging.getLogger(__name__)


@dataclass
class Transaction:
    """A log whose lock is held, with its rules, and what they have asked for so far."""

    log: LogWriter
    backups: list[str] = field(default_factory=list)
    wants_mirror: bool = False

    @cached_property
    def book(self) -> Rulebook:
        return in_force(self.log)

    def apply(self, draft: Draft, judgement: Judgement) -> Entry:
        """Append a change that the rules allow. Only what changes the log brings a duty."""
        if draft.recorded is None:
            self.backups += judgement.said("backup")
            self.wants_mirror |= bool(judgement.said("mirror"))
        return judgement.noted_in(draft).append_to(self.log)


class _BackupFirst(Exception):
    """Rolls the transaction back."""


def under_the_rules(caller: Caller, work: Callable[[Transaction], Done]) -> tuple[Done, list[str]]:
    """Run `work` under the lock, and return its result with any warnings from the mirror.

    Only the work itself can tell that a backup is due, and that nothing else refuses the call. It
    is then undone, and run again after the backup, under the rules in force by then.
    """
    try:
        done, transaction = _attempt(caller, work, is_backed_up=False)
    except _BackupFirst as due:
        _back_up(caller.tenant, *due.args)
        done, transaction = _attempt(caller, work, is_backed_up=True)
    return done, _mirror(caller.tenant) if transaction.wants_mirror else []


def _attempt(
    caller: Caller, work: Callable[[Transaction], Done], *, is_backed_up: bool
) -> tuple[Done, Transaction]:
    with caller.tenant.write(caller.actor) as log:
        done = work(transaction := Transaction(log))
        if transaction.backups and not is_backed_up:
            raise _BackupFirst(log.id, transaction.backups[0])
    return done, transaction


def _back_up(tenant: Tenant, log_id: str, reason: str) -> None:
    try:
        if (address := tenant.database.address) is None:
            raise StoreUnavailable("a temporary store has no place for a backup.")
        # Two processes may each take one in the same second.
        label = f"backup-{log_id}-{secrets.token_hex(3)}"
        destination = backup_files.dated_name(place_on_disk(address), label)
        report = backups.back_up(address, destination, tenant.name).report
        if not report.ok:
            raise StoreUnavailable(f"{destination} does not verify: {report.note}")
    except Busy:
        raise
    except (MnemoError, OSError) as error:
        logger.error("A rule's backup failed: %s", error)  # it names a path, so no caller sees it
        raise StoreUnavailable(
            f"a backup must come first, and it failed, so nothing was changed. {reason} The "
            "operator will find the cause in Mnemo's log."
        ) from error
    logger.info("A rule took a backup: %s", destination)


def _mirror(tenant: Tenant) -> list[str]:
    """The change is committed, so nothing that goes wrong here may look like its failure."""
    try:
        kept = mirroring.refresh(tenant).kept
    except MnemoError as error:
        return [f"The change is stored, but the mirror was not updated: {error.message}"]
    except Exception:
        logger.exception("The mirror was not updated.")
        return ["The change is stored, but the mirror was not updated; see Mnemo's log."]
    if kept:
        return [f"Files of the mirror left alone, since they hold an edit to import: {len(kept)}."]
    return []
