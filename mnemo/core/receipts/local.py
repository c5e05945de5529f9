"""Prepared plans, held in memory under a `plan_id` until they are exported or evicted."""

import math
import secrets
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Protocol

from mnemo.common.validation import Record, quote
from mnemo.core.receipts.offers import Offers
from mnemo.errors import LimitExceeded, NotFound
from mnemo.ledger.entry import Header
from mnemo.model.entries.release import ChosenIn, Release
from mnemo.model.event.plan import Cost
from mnemo.store.log import Tip

MAX_RECEIPTS = 500
MAX_BYTES = 8 << 20
MAX_BYTES_IN_ALL = 32 << 20


class Receipt(Record):
    """A release that has no number yet, and what must not have changed before it gets one."""

    draft: Release
    prepared_at: Tip
    follows: str | None = None
    first_move: tuple[str, int] | None = None

    def chosen(self, where: ChosenIn | None) -> "Receipt":
        """This receipt, noting where a person picked its plan, if one did."""
        draft = self.draft.model_copy(update={"chosen_in": where or self.draft.chosen_in})
        return self.model_copy(update={"draft": draft})


class ReceiptKeeper(Protocol):
    """Where one caller's receipts are: in this process, or in a database that several share."""

    def issue(self, receipt: Receipt) -> str: ...
    def find(self, plan_id: str) -> Receipt: ...
    def clear(self) -> None: ...
    def note_export(self, release: Header) -> None: ...
    def has_exported(self, release: Header) -> bool: ...

    def offer(self, situation: Hashable, options: Iterable[Cost], read_at: Tip) -> tuple[Cost, ...]:
        """Return these options, with those shown earlier in the same situation."""


def new_plan_id() -> str:
    return f"plan_{secrets.token_hex(16)}"


def packed(receipt: Receipt) -> bytes:
    """Serialise a receipt, so that its size is known and no caller can alter it."""
    stored = receipt.model_dump_json().encode()
    if len(stored) > MAX_BYTES:
        raise LimitExceeded("this plan has too many people and sessions to hold; divide the event.")
    return stored


@dataclass
class _Held:
    receipt: bytes
    last_used: float


class ReceiptPool:
    """The memory that all of a process's connections share for their receipts."""

    def __init__(
        self, max_bytes: int = MAX_BYTES_IN_ALL, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.max_bytes = max_bytes
        self.clock = clock
        self.lock = threading.Lock()
        self.size = 0
        self.owners: OrderedDict[str, Receipts] = OrderedDict()


class Receipts:
    """One connection's receipts. The least recently used go first, here and in the pool."""

    def __init__(self, pool: ReceiptPool | None = None, idle_seconds: float = math.inf) -> None:
        self._pool = pool or ReceiptPool()
        self._idle_seconds = idle_seconds
        self._held: OrderedDict[str, _Held] = OrderedDict()
        self._size = 0
        self._exported: deque[str] = deque(maxlen=MAX_RECEIPTS)
        self.offers = Offers()

    def issue(self, receipt: Receipt) -> str:
        plan_id, stored = new_plan_id(), packed(receipt)
        pool = self._pool
        with pool.lock:
            self._held[plan_id] = _Held(stored, pool.clock())
            pool.owners[plan_id] = self
            self._size += len(stored)
            pool.size += len(stored)
            while len(self._held) > MAX_RECEIPTS or self._size > MAX_BYTES:
                self._drop(next(iter(self._held)))
            while pool.size > pool.max_bytes:
                oldest, owner = next(iter(pool.owners.items()))
                owner._drop(oldest)
        return plan_id

    def find(self, plan_id: str) -> Receipt:
        pool = self._pool
        with pool.lock:
            held = self._held.get(plan_id)
            if held is None or self._has_expired(held):
                raise NotFound(
                    f"there is no prepared plan {quote(plan_id)} on this connection. A plan_id is "
                    "short-lived and works only where it was made; call prepare_workshop again."
                )
            held.last_used = pool.clock()
            self._held.move_to_end(plan_id)
            pool.owners.move_to_end(plan_id)
        return Receipt.model_validate_json(held.receipt)

    def offer(self, situation: Hashable, options: Iterable[Cost], read_at: Tip) -> tuple[Cost, ...]:
        return self.offers.add(situation, options)

    def note_export(self, release: Header) -> None:
        with self._pool.lock:
            self._exported.append(release.subject)

    def has_exported(self, release: Header) -> bool:
        with self._pool.lock:
            return release.subject in self._exported

    def drop_expired(self) -> None:
        with self._pool.lock:
            for plan_id in [key for key, held in self._held.items() if self._has_expired(held)]:
                self._drop(plan_id)

    def clear(self) -> None:
        with self._pool.lock:
            for plan_id in list(self._held):
                self._drop(plan_id)

    def _has_expired(self, held: _Held) -> bool:
        return self._pool.clock() - held.last_used > self._idle_seconds

    def _drop(self, plan_id: str) -> None:
        size = len(self._held.pop(plan_id).receipt)
        del self._pool.owners[plan_id]
        self._size -= size
        self._pool.size -= size
