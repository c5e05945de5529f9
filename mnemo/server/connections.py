"""Whose call this is: which store it reaches, and which receipts are its own."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from mnemo.admin.operator import RULE_ACTIONS
from mnemo.core.caller import LOCAL, Caller
from mnemo.core.receipts.local import ReceiptPool, Receipts
from mnemo.core.receipts.stored import StoredReceipts
from mnemo.core.rules.book import in_force
from mnemo.core.shared_folder import Folder
from mnemo.model.entries.release import ChosenIn
from mnemo.store.db.address import ServerUrl
from mnemo.store.db.database import Database
from mnemo.store.members.tokens import Token
from mnemo.store.tenant import Tenant

IDLE_SECONDS = 30 * 60

ReceiptScope = Literal["connection", "store"]
Storage = Literal["temporary_demo", "local_durable", "shared_durable"]
HangUp = Callable[[str], object]

PROCESS = "process"
"""The connection of a client that started this process and speaks to it over stdio."""

OPEN_A_WORKSPACE = ("remember", "import_file")
"""The tools that give a visitor to the demo their `workspace`."""


class Admitted(NamedTuple):
    caller: Caller
    workspace: str | None = None


@dataclass(frozen=True)
class Call:
    """One tool call.

    `connection` is a session id or `PROCESS`; the sessionless protocol has none.
    """

    tool: str
    connection: str | None
    workspace: str | None = None
    token: Token | None = None
    chosen_in: ChosenIn | None = None


class Connections(Protocol):
    """Maps calls to callers. It is used from the event loop alone, so it needs no lock."""

    demo: bool
    storage: Storage
    files: Folder | None
    hang_up: HangUp

    @property
    def database(self) -> Database | None:
        """The store that all callers share, if there is one."""

    def begin(self, connection: str, token: Token | None = None) -> None: ...
    def end(self, connection: str) -> None: ...
    def admit(self, call: Call) -> AbstractContextManager[Admitted]: ...
    def expire(self) -> None: ...
    def close(self) -> None: ...

    def store_sharing(self, handle: str) -> Database | None:
        """The store that may have the event of a live link. Any thread may ask."""

    def has_team_tools(self) -> bool:
        """Whether tokens or rules are in use. It may read the store, so it runs in a thread."""


class DurableConnections:
    """Connections that all share one store. Receipts belong to a connection where there is one."""

    demo = False

    def __init__(
        self,
        tenant: Tenant,
        scope: ReceiptScope = "connection",
        pool: ReceiptPool | None = None,
        files: Folder | None = None,
        actor: str = LOCAL,
    ) -> None:
        self.hang_up: HangUp = lambda _session: None
        self.storage: Storage = "local_durable" if tenant.database.path else "shared_durable"
        self._tenant = tenant
        self.database = tenant.database
        self._actor = actor
        self._scope = scope
        self.files = files
        self._pool = pool or ReceiptPool()
        self._shared = (
            StoredReceipts(tenant, actor, IDLE_SECONDS)
            if isinstance(tenant.database.address, ServerUrl)
            else Receipts(self._pool, IDLE_SECONDS)
        )
        self._own: dict[str, Receipts] = {}

    def begin(self, connection: str, token: Token | None = None) -> None:
        if self._scope == "connection":
            self._own.setdefault(connection, Receipts(self._pool))

    def end(self, connection: str) -> None:
        if receipts := self._own.pop(connection, None):
            receipts.clear()

    @contextmanager
    def admit(self, call: Call) -> Iterator[Admitted]:
        shared = call.connection is None or self._scope == "store"
        receipts = self._shared if shared else self._own.get(call.connection or "", Receipts())
        yield Admitted(
            Caller(self._tenant, receipts, self._actor, files=self.files, actions=RULE_ACTIONS)
        )

    def store_sharing(self, handle: str) -> Database | None:
        return self._tenant.database

    def has_team_tools(self) -> bool:
        with self._tenant.read() as log:
            return bool(in_force(log).rules)

    def expire(self) -> None:
        if isinstance(self._shared, Receipts):  # the database sweeps its own as it keeps new ones
            self._shared.drop_expired()

    def close(self) -> None:
        self._tenant.database.close()
