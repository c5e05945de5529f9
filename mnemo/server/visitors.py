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


@dataclass(frozen=True)
class DemoLimits:
    visitors: int
    store_bytes: int
    solver_seconds: float = SOLVER_SECONDS
    idle_seconds: float = IDLE_SECONDS
    # A full demo never evicts someone who has made a call this recently.
    active_seconds: float = 2
    file_limits: FileLimits = field(default_factory=FileLimits)
    # So many may have connected and not yet called a tool, before they are the first to go.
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
    """A visitor, known by a `connection` or a `workspace`, never both: neither opens the other."""

    connection: str | None
    workspace: str | None
    last_seen: float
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
    demo = True
    storage: Storage = "temporary_demo"
    files: Folder | None = None

    def __init__(self, limits: DemoLimits, clock: Callable[[], float] = time.monotonic) -> None:
        self.hang_up: HangUp = lambda _session: None
        self._limits = limits
        self._clock = clock
        self._pool = ReceiptPool(clock=clock)
        self._present: dict[tuple[str | None, str | None], _Visitor] = {}

    def __len__(self) -> int:
        return len(self._present)

    def begin(self, connection: str, token: Token | None = None) -> None:
        if (connection, None) not in self._present:
            self._add_visitor(connection, None)

    def end(self, connection: str) -> None:
        if visitor := self._present.get((connection, None)):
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
        visitor = self._open_workspace(call) if is_new else self._find(call)
        if visitor.caller is None:
            store = open_temporary_store(self._limits.store_bytes)
            visitor.caller = Caller(
                Tenant(store),
                Receipts(self._pool),
                solver_seconds=self._limits.solver_seconds,
                file_limits=self._limits.file_limits,
                actions=RULE_ACTIONS,
                on_share=visitor.handles.add,
            )
        visitor.calls_running += 1
        try:
            yield Admitted(visitor.caller, visitor.workspace)
        except BaseException:
            if is_new:
                self._remove(visitor)  # its handle was never given out
            raise
        finally:
            visitor.calls_running -= 1
            visitor.last_seen = self._clock()
            visitor.release()

    def store_sharing(self, handle: str) -> Database | None:
        """Opening a link is no call, so it does not keep a visitor's store alive."""
        callers = (each.caller for each in list(self._present.values()) if handle in each.handles)
        return next((caller.tenant.database for caller in callers if caller), None)

    def has_team_tools(self) -> bool:
        return False

    def expire(self) -> None:
        for visitor in self._idle_for(self._limits.idle_seconds):
            self._evict(visitor)

    def close(self) -> None:
        for visitor in list(self._present.values()):
            self._remove(visitor)

    def _find(self, call: Call) -> _Visitor:
        workspace = call.workspace if call.connection is None else None
        visitor = self._present.get((call.connection, workspace))
        if visitor is None:
            raise NotFound(
                "this demo workspace is unknown or has expired, and its data is gone. Start again: "
                "reconnect, or call `remember` without a workspace."
            )
        return visitor

    def _open_workspace(self, call: Call) -> _Visitor:
        if call.tool not in OPEN_A_WORKSPACE:
            raise WorkspaceRequired(
                "this demo keeps each visitor's data apart; pass the `workspace` that `remember` "
                "returned. If you have none, nothing is stored yet: call `remember` first."
            )
        return self._add_visitor(None, f"ws_{secrets.token_hex(16)}")

    def _add_visitor(self, connection: str | None, workspace: str | None) -> _Visitor:
        if len(self._present) >= self._limits.visitors:
            idle = self._idle_for(self._limits.active_seconds)
            if not idle:
                raise Busy("the demo is full and every visitor is active; try again shortly.")
            self._evict(self._next_to_evict(idle))
        visitor = self._present[connection, workspace] = _Visitor(
            connection, workspace, self._clock()
        )
        return visitor

    def _next_to_evict(self, idle: list[_Visitor]) -> _Visitor:
        """Choose which idle visitor to evict.

        A flood of empty sessions must not cost everyone their store. But if those always went
        first, each newcomer to a full demo would be evicted by the next one.
        """
        empty = [visitor for visitor in idle if visitor.caller is None]
        candidates = empty if len(empty) > self._limits.newcomers else idle
        return min(candidates, key=lambda visitor: visitor.last_seen)

    def _idle_for(self, seconds: float) -> list[_Visitor]:
        since = self._clock() - seconds
        return [
            visitor
            for visitor in self._present.values()
            if visitor.last_seen <= since
            and not visitor.calls_running
            and visitor.connection != PROCESS
        ]

    def _evict(self, visitor: _Visitor) -> None:
        self._remove(visitor)
        if visitor.connection is not None:
            self.hang_up(visitor.connection)

    def _remove(self, visitor: _Visitor) -> None:
        self._present.pop((visitor.connection, visitor.workspace), None)
        visitor.has_left = True
        visitor.release()
