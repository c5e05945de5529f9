"""The demo: each visitor has a store of their own, in memory, for as long as they stay."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mnemo.admin.opening import open_temporary_store
from mnemo.admin.operator import RULE_ACTIONS
from mnemo.common.limits import SOLVER_SECONDS, FileLimits
from mnemo.core.caller import Caller
from mnemo.core.receipts.local import ReceiptPool, Receipts
from mnemo.core.shared_folder import Folder
from mnemo.errors import Busy, NotFound, WorkspaceRequired
from mnemo.server.connections import (
    IDLE_SECONDS,
    OPEN_A_WORKSPACE,
    PROCESS,
    Admitted,
    Call,
    HangUp,
    Storage,
)
from mnemo.store.db.database import Database
from mnemo.store.db.sqlite import SqliteDatabase
from mnemo.store.members.tokens import Token
from mnemo.store.tenant import Tenant

# Hosts that reconnect for every call seldom end their sessions, and the SDK limits them in all.
SESSIONS_OF_A_WORKSPACE = 16
_PASS_THE_WORKSPACE = (
    "Nothing is stored in this session: if an earlier call returned a `workspace`, pass it."
)


@dataclass(frozen=True)
class DemoLimits:
    visitors: int
    store_bytes: int
    solver_seconds: float = SOLVER_SECONDS
    idle_seconds: float = IDLE_SECONDS
    # A full demo never evicts someone who has made a call this recently.
    active_seconds: float = 2
    file_limits: FileLimits = field(default_factory=FileLimits)
    # So many may have connected and stored nothing yet, before they are the first to go.
    newcomers: int = 0


LOCAL_DEMO = DemoLimits(visitors=500, store_bytes=64 << 20, newcomers=50)
PUBLIC_DEMO = DemoLimits(
    visitors=500,
    store_bytes=4 << 20,
    solver_seconds=10,
    file_limits=FileLimits(pages=200, places=10_000),
    newcomers=50,
)


@dataclass(eq=False)
class _Visitor:
    """A visitor, found by any of their `connections`, and by their `workspace` once told it."""

    last_seen: float
    workspace: str = field(default_factory=lambda: f"ws_{secrets.token_hex(16)}")
    # The oldest first.
    connections: list[str] = field(default_factory=list)
    caller: Caller | None = None
    calls_running: int = 0
    has_left: bool = False
    handles: set[str] = field(default_factory=set)

    def release(self) -> None:
        if self.has_left and not self.calls_running and self.caller is not None:
            self.caller.receipts.clear()
            self.caller.tenant.database.close()
            self.caller = None


class Visitors:
    """A workspace outlives its sessions, since some hosts open a new one for every call."""

    demo = True
    storage: Storage = "temporary_demo"
    files: Folder | None = None
    database: Database | None = None

    def __init__(self, limits: DemoLimits, clock: Callable[[], float] = time.monotonic) -> None:
        self.hang_up: HangUp = lambda _session: None
        self._limits = limits
        self._clock = clock
        self._pool = ReceiptPool(clock=clock)
        # A dict for its order, which settles ties.
        self._present: dict[_Visitor, None] = {}
        self._by_connection: dict[str, _Visitor] = {}
        self._by_workspace: dict[str, _Visitor] = {}

    def __len__(self) -> int:
        return len(self._present)

    def begin(self, connection: str, token: Token | None = None) -> None:
        if connection not in self._by_connection:
            self._join(self._add_visitor(), connection)

    def end(self, connection: str) -> None:
        if visitor := self._by_connection.pop(connection, None):
            visitor.connections.remove(connection)
            if visitor.workspace not in self._by_workspace:
                self._remove(visitor)

    @contextmanager
    def admit(self, call: Call) -> Iterator[Admitted]:
        is_new = call.connection is None and call.workspace is None
        if is_new and call.tool == "workshop_template":
            # It reads no store, and an assistant needs it before it has anything to remember.
            yield Admitted(
                Caller(
                    Tenant(SqliteDatabase(None, "read")), Receipts(self._pool), actions=RULE_ACTIONS
                )
            )
            return
        visitor = self._newcomer(call) if is_new else self._find(call)
        visitor.caller = visitor.caller or self._open_store(visitor)
        workspace = None if call.connection == PROCESS else visitor.workspace
        visitor.calls_running += 1
        try:
            yield Admitted(visitor.caller, workspace)
            if workspace and call.tool in OPEN_A_WORKSPACE and not visitor.has_left:
                self._by_workspace[workspace] = visitor
        except BaseException as error:
            if is_new:
                self._remove(visitor)  # its handle was never given out
            elif isinstance(error, NotFound) and workspace and workspace not in self._by_workspace:
                raise NotFound(f"{error.message} {_PASS_THE_WORKSPACE}", **error.details) from None
            raise
        finally:
            visitor.calls_running -= 1
            visitor.last_seen = self._clock()
            visitor.release()

    def store_sharing(self, handle: str) -> Database | None:
        """Opening a link is no call, so it does not keep a visitor's store alive."""
        callers = (each.caller for each in list(self._present) if handle in each.handles)
        return next((caller.tenant.database for caller in callers if caller), None)

    def has_team_tools(self) -> bool:
        return False

    def expire(self) -> None:
        for visitor in self._idle_for(self._limits.idle_seconds):
            self._evict(visitor)

    def close(self) -> None:
        for visitor in list(self._present):
            self._remove(visitor)

    def _find(self, call: Call) -> _Visitor:
        """The visitor whose workspace the call names, or else whose session it came in."""
        if call.workspace and call.connection != PROCESS:
            visitor = self._by_workspace.get(call.workspace)
        else:
            visitor = self._by_connection.get(call.connection or "")
        if visitor is None:
            raise NotFound(
                "this demo workspace is unknown or has expired, and its data is gone. Start again: "
                "call `remember` without a workspace."
            )
        if call.connection in self._by_connection and call.connection not in visitor.connections:
            self.end(call.connection)
            self._join(visitor, call.connection)
        return visitor

    def _join(self, visitor: _Visitor, connection: str) -> None:
        self._by_connection[connection] = visitor
        visitor.connections.append(connection)
        if len(visitor.connections) > SESSIONS_OF_A_WORKSPACE:
            self.end(oldest := visitor.connections[0])
            self.hang_up(oldest)

    def _newcomer(self, call: Call) -> _Visitor:
        if call.tool not in OPEN_A_WORKSPACE:
            raise WorkspaceRequired(
                "this demo keeps each visitor's data apart; pass the `workspace` that `remember` "
                "returned. If you have none, nothing is stored yet: call `remember` first."
            )
        return self._add_visitor()

    def _open_store(self, visitor: _Visitor) -> Caller:
        return Caller(
            Tenant(open_temporary_store(self._limits.store_bytes)),
            Receipts(self._pool),
            solver_seconds=self._limits.solver_seconds,
            file_limits=self._limits.file_limits,
            actions=RULE_ACTIONS,
            on_share=visitor.handles.add,
        )

    def _add_visitor(self) -> _Visitor:
        if len(self._present) >= self._limits.visitors:
            idle = self._idle_for(self._limits.active_seconds)
            if not idle:
                raise Busy("the demo is full and every visitor is active; try again shortly.")
            self._evict(self._next_to_evict(idle))
        visitor = _Visitor(self._clock())
        self._present[visitor] = None
        return visitor

    def _next_to_evict(self, idle: list[_Visitor]) -> _Visitor:
        """Choose which idle visitor to evict.

        A flood of empty sessions must not cost everyone their store. But if those always went
        first, each newcomer to a full demo would be evicted by the next one.
        """
        empty = [visitor for visitor in idle if visitor.workspace not in self._by_workspace]
        candidates = empty if len(empty) > self._limits.newcomers else idle
        return min(candidates, key=lambda visitor: visitor.last_seen)

    def _idle_for(self, seconds: float) -> list[_Visitor]:
        since = self._clock() - seconds
        return [
            visitor
            for visitor in self._present
            if visitor.last_seen <= since
            and not visitor.calls_running
            and PROCESS not in visitor.connections
        ]

    def _evict(self, visitor: _Visitor) -> None:
        self._remove(visitor)
        for connection in visitor.connections:
            self.hang_up(connection)

    def _remove(self, visitor: _Visitor) -> None:
        self._present.pop(visitor, None)
        self._by_workspace.pop(visitor.workspace, None)
        for connection in visitor.connections:
            self._by_connection.pop(connection, None)
        visitor.has_left = True
        visitor.release()
