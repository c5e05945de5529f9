"""An entry that has passed its checks and is not yet in the log."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from mnemo.ledger.entry import Dependency, Entry, Kind
from mnemo.store.writer import LogWriter


@dataclass(frozen=True)
class PendingEntry:
    kind: Kind
    subject: str
    version: int
    body: BaseModel
    deps: Sequence[Dependency] = ()
    basis: Sequence[Entry] = ()
    target: Entry | None = None
    """The version that it replaces or confirms."""
    recorded: Entry | None = None
    """The entry that already says this, so that there is nothing to append."""

    def append_to(self, log: LogWriter) -> Entry:
        return self.recorded or log.append(
            self.kind, self.subject, self.version, self.body, self.deps
        )
