"""What a download's address stands for: a call to make again. No file is kept."""

import secrets
import threading
from datetime import datetime
from typing import Any

from mnemo import clock
from mnemo.common.validation import Record
from mnemo.core.caller import Caller
from mnemo.model.entries.roles import Role
from mnemo.store.db.address import ServerUrl
from mnemo.store.db.database import Database
from mnemo.store.db.postgres.receipts import Bounds, ReceiptTable, find_anyones

LIFETIME_SECONDS = 30 * 60
MAX_BYTES = 8 << 20
MAX_OF_AN_ACTOR = 5000
_KIND = "download"


class Ticket(Record):
    tool: str
    arguments: dict[str, Any]
    expires_at: datetime
    workspace: str | None
    token_hash: str | None
    role: Role | None
    grant: str | None = None


class Tickets:
    """Tickets are held in memory, or in PostgreSQL, where every server process finds them."""

    def __init__(self, database: Database | None) -> None:
        self._shared = database if database and isinstance(database.address, ServerUrl) else None
        self._held: dict[str, bytes] = {}  # the oldest first
        self._size = 0
        self._lock = threading.Lock()

    def issue(self, caller: Caller, ticket: Ticket) -> str:
        """Keep a ticket, and return its secret."""
        secret, body = secrets.token_hex(16), ticket.model_dump_json().encode()
        if self._shared:
            bounds = Bounds(MAX_OF_AN_ACTOR, MAX_BYTES, LIFETIME_SECONDS)
            table = ReceiptTable(caller.tenant, caller.actor, _KIND, bounds)
            with caller.tenant.read() as log:
                tip = log.tip
            with table.locked(tip) as sql:
                table.keep(sql, secret.encode(), body)
            return secret
        with self._lock:
            self._held[secret] = body
            self._size += len(body)
            while self._size > MAX_BYTES:
                self._size -= len(self._held.pop(next(iter(self._held))))
        return secret

    def find(self, secret: str) -> Ticket | None:
        if self._shared:
            body = find_anyones(self._shared, _KIND, secret.encode())
        else:
            body = self._held.get(secret)
        ticket = Ticket.model_validate_json(body) if body else None
        return ticket if ticket and clock.now() < ticket.expires_at else None
