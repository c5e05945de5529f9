"""A tenant: a name, and read and write access to its log."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mnemo.common.validation import quote
from mnemo.errors import InvalidInput
from mnemo.store import acts
from mnemo.store.db.database import Database
from mnemo.store.files import custody
from mnemo.store.log import Log
from mnemo.store.members import regions
from mnemo.store.writer import LogWriter

DEFAULT_TENANT = "default"


@dataclass(frozen=True)
class Tenant:
    database: Database
    name: str = DEFAULT_TENANT

    def __post_init__(self) -> None:
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= 100):
            raise InvalidInput(
                f"tenant is {quote(self.name)}; expected a name of 1 to 100 printable characters."
            )

    def is_here(self) -> bool:
        """Whether this process may have its text. If not, `read` and `write` refuse."""
        if regions.declared() is None:
            return True
        with self.database.read(self.name) as sql:
            return regions.is_here(sql, self.name)

    @contextmanager
    def read(self) -> Iterator[Log]:
        with self.database.read(self.name) as sql:
            regions.require_here(sql, self.name)
            yield Log(sql, self.name)

    @contextmanager
    def write(self, actor: str) -> Iterator[LogWriter]:
        """Lock the log and open a transaction: all that the block appends is committed, or none."""
        with self.database.write(self.name) as sql:
            regions.require_here(sql, self.name)
            yield (log := LogWriter(sql, self.name, actor))
        # A call that wrote nothing may be the retry of one that was killed just here.
        if not log.kinds_written or not log.kinds_written.isdisjoint(acts.KINDS):
            custody.note_or_log(self.database, self.name)
