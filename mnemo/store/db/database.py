"""The database interface that SQLite and PostgreSQL both implement."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Literal, Protocol

from mnemo.errors import Busy
from mnemo.store.db.address import Address

Access = Literal["read", "write", "create"]

BUSY_TIMEOUT_SECONDS = 5.0


class Rows(Protocol):
    def __iter__(self) -> Iterator[Any]: ...
    def fetchone(self) -> Any: ...
    def fetchall(self) -> list[Any]: ...


class Sql(Protocol):
    """A connection in a transaction. Values stand as `?`, `?1` or `:name` in a statement."""

    def execute(self, statement: str, values: Any = ..., /) -> Rows: ...


class Database(ABC):
    address: Address | None
    """None for a temporary store."""
    path: Path | None = None

    @abstractmethod
    def read(self, tenant: str | None = None) -> AbstractContextManager[Sql]:
        """Open a read transaction on a consistent snapshot.

        It counts towards the tenant's share of the connections.
        """

    @abstractmethod
    def write(self, tenant: str | None = None) -> AbstractContextManager[Sql]:
        """Open a write transaction that locks one tenant's log, or all logs."""

    @abstractmethod
    def write_aside(self, tenant: str | None = None) -> AbstractContextManager[Sql]:
        """Open a write transaction for rows that no log's lock guards."""

    @abstractmethod
    def copy_to(self, destination: Path) -> None:
        """Write a snapshot as one SQLite file, while other processes go on writing."""

    @abstractmethod
    def rewrite(self) -> bool:
        """Rewrite the database's files so that they hold no deleted rows.

        Returns False if another connection still needs those rows.
        """

    @abstractmethod
    def close(self) -> None: ...


def busy_error() -> Busy:
    return Busy("another writer is holding the store; nothing was changed, so try again.")
