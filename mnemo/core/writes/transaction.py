"""A write's transaction, with what the rules ask around it: a backup before, the rest after."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from mnemo.core.caller import Caller
from mnemo.core.rules.book import Rulebook, in_force
from mnemo.core.rules.evaluate import Judgement
from mnemo.core.writes.changes import PendingEntry
from mnemo.ledger.entry import Entry
from mnemo.store.members import webhooks
from mnemo.store.writer import LogWriter

Done = TypeVar("Done")


@dataclass
class Transaction:
    """A log whose lock is held, with its rules, and what they have asked for so far."""

    log: LogWriter
    backups: list[str] = field(default_factory=list)
    wants_mirror: bool = False
    has_webhooks: bool = False

    @cached_property
    def book(self) -> Rulebook:
        return in_force(self.log)

    def apply(self, pending: PendingEntry, judgement: Judgement) -> Entry:
        """Append a change that the rules allow. Only what changes the log brings a duty."""
        log = self.log
        entry = judgement.noted_in(pending).append_to(log)
        if pending.recorded is None:
            self.backups += judgement.said("backup")
            self.wants_mirror |= bool(judgement.said("mirror"))
            self.has_webhooks |= bool(judgement.webhooks)
            about = entry.hash, entry.header.seq
            for rule, action in judgement.webhooks:
                topic, key = webhooks.topic_of(action), webhooks.rule_key(rule.name)
                webhooks.queue(log.sql, log.tenant, action.to, topic, about, key, log.now)
        return entry


class _BackupFirst(Exception):
    """Rolls the transaction back."""


def under_the_rules(caller: Caller, work: Callable[[Transaction], Done]) -> tuple[Done, list[str]]:
    """Run `work` under the lock, and return its result with any warnings from what follows.

    Only the work itself can tell that a backup is due, and that nothing else refuses the call. It
    is then undone, and run again after the backup, under the rules in force by then.
    """
    try:
        done, transaction = _attempt(caller, work, is_backed_up=False)
    except _BackupFirst as due:
        caller.actions.back_up(caller.tenant, *due.args)
        done, transaction = _attempt(caller, work, is_backed_up=True)
    warnings = caller.actions.refresh_mirror(caller.tenant) if transaction.wants_mirror else []
    if transaction.has_webhooks:
        warnings += caller.actions.send_webhooks(caller.tenant)
    return done, warnings


def _attempt(
    caller: Caller, work: Callable[[Transaction], Done], *, is_backed_up: bool
) -> tuple[Done, Transaction]:
    with caller.tenant.write(caller.actor) as log:
        done = work(transaction := Transaction(log))
        if transaction.backups and not is_backed_up:
            raise _BackupFirst(log.id, transaction.backups[0])
    return done, transaction
