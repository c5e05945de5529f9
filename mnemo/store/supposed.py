"""Views of a log in which some memories have further versions, which are stored nowhere."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from mnemo.ledger.entry import Entry
from mnemo.store.log import Log
from mnemo.store.tenant import Tenant


class SupposedLog(Log):
    """A snapshot with versions added. The derived tables know nothing of them."""

    def __init__(self, log: Log, added: Sequence[Entry]) -> None:
        super().__init__(log.sql, log.tenant)
        self._stored = log
        self._added = {(each.header.subject, each.header.version): each for each in added}
        self.supposed = {each.header.subject: each for each in added}

    def latest(self, subject: str) -> Entry | None:
        return self.supposed.get(subject) or super().latest(subject)

    def version(self, subject: str, version: int) -> Entry:
        return self._added.get((subject, version)) or super().version(subject, version)

    def _open(self, row: tuple[Any, ...], *, once: bool = False) -> Entry:
        return self._stored._open(row, once=once)  # a reader's log stays screened


@dataclass(frozen=True, kw_only=True)
class SupposedTenant(Tenant):
    stored: Tenant
    added: Sequence[Entry] = field(repr=False)

    @contextmanager
    def read(self) -> Iterator[Log]:
        with self.stored.read() as log:
            yield SupposedLog(log, self.added)
