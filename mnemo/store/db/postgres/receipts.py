"""Store receipts (prepared plans) in PostgreSQL, where every server process finds them.

No log is locked. Two advisory locks are used instead: the owner's, under which its rows are
counted, and the tenant's, which owners share and only an erasure takes exclusively.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from mnemo.errors import Busy
from mnemo.ledger.entry import ERASURE_PREFIX
from mnemo.store.db.database import Database, Sql
from mnemo.store.db.dialect import POSTGRES, dialect_of
from mnemo.store.log import Log, Tip
from mnemo.store.tenant import Tenant

# One database may hold a store in each of its schemas.
_LOCK = "hashtextextended(concat(current_schema(), '/receipts/', ?), 0)"
_OWNED = "tenant = ? AND actor = ? AND kind = ?"
_EXPIRY = "clock_timestamp() + make_interval(secs => ?)"
_KEEP = f"""
    INSERT INTO receipts VALUES (?, ?, ?, ?, ?, clock_timestamp(), {_EXPIRY})
    ON CONFLICT (tenant, actor, kind, key_hash) DO UPDATE
    SET body = excluded.body, used_at = excluded.used_at, expires_at = excluded.expires_at"""
_USE = f"""
    UPDATE receipts SET used_at = clock_timestamp(), expires_at = {_EXPIRY}
    WHERE {_OWNED} AND key_hash = ? AND expires_at > clock_timestamp() RETURNING body"""
_FIND_ANYONES = "SELECT body FROM receipts WHERE kind = ? AND key_hash = ? AND expires_at > now()"
_EVICT = f"""
    DELETE FROM receipts WHERE {_OWNED} AND key_hash IN (
        SELECT key_hash FROM (
            SELECT key_hash, count(*) OVER newer AS place, sum(length(body)) OVER newer AS size
            FROM receipts WHERE {_OWNED} WINDOW newer AS (ORDER BY used_at DESC, key_hash)) ranked
        WHERE place > ? OR size > ?)"""
# Anyone's, a few at a time, and never waiting for a row that another transaction holds.
_SWEEP = """
    DELETE FROM receipts WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM receipts WHERE expires_at < now()
        ORDER BY expires_at LIMIT 100 FOR UPDATE SKIP LOCKED))"""


class Bounds(NamedTuple):
    rows: int
    size: int
    idle_seconds: float


@dataclass(frozen=True)
class ReceiptTable:
    """One actor's receipts of one kind, evicted least recently used first. Keys are hashed."""

    tenant: Tenant
    actor: str
    kind: str
    bounds: Bounds

    def find(self, key: bytes) -> bytes | None:
        with self.tenant.database.write_aside(self.tenant.name) as sql:
            # A crash that loses this commit only brings an expiry forward.
            sql.execute("SET LOCAL synchronous_commit = off")
            return self.use(sql, key)

    @contextmanager
    def locked(self, read_at: Tip) -> Iterator[Sql]:
        """Open a transaction to store a receipt that was made from the log as of `read_at`."""
        with self.tenant.database.write_aside(self.tenant.name) as sql:
            sql.execute(
                f"SELECT pg_advisory_xact_lock_shared({_LOCK}), pg_advisory_xact_lock({_LOCK})",
                (self.tenant.name, "\n".join(self._owner)),
            )
            # An erasure that has run `drop_all` has committed by now. Any other is still to run it.
            erasures = Log(sql, self.tenant.name).latest_hashes(ERASURE_PREFIX)
            if any(seq > read_at.size for seq, _ in erasures):
                raise Busy("an erasure ran while this plan was being prepared; prepare it again.")
            yield sql
            sql.execute(_SWEEP)

    def use(self, sql: Sql, key: bytes) -> bytes | None:
        values = (self.bounds.idle_seconds, *self._owner, sha256(key).digest())
        row = sql.execute(_USE, values).fetchone()
        return None if row is None else bytes(row[0])

    def keep(self, sql: Sql, key: bytes, body: bytes) -> None:
        count, size, idle_seconds = self.bounds
        sql.execute(_KEEP, (*self._owner, sha256(key).digest(), body, idle_seconds))
        sql.execute(_EVICT, (*self._owner, *self._owner, count, size))

    def empty(self) -> None:
        with self.tenant.database.write_aside(self.tenant.name) as sql:
            sql.execute(f"DELETE FROM receipts WHERE {_OWNED}", self._owner)

    @property
    def _owner(self) -> tuple[str, str, str]:
        return self.tenant.name, self.actor, self.kind


def find_anyones(database: Database, kind: str, key: bytes) -> bytes | None:
    """Find a receipt by a secret key alone. That does not renew it."""
    with database.read() as sql:
        row = sql.execute(_FIND_ANYONES, (kind, sha256(key).digest())).fetchone()
    return None if row is None else bytes(row[0])


def drop_all(log: Log) -> None:
    """Delete all the tenant's receipts, inside an erasure's transaction.

    Any prepared plan may contain the text that is being erased.
    """
    if dialect_of(log.sql) is POSTGRES:
        log.sql.execute(f"SELECT pg_advisory_xact_lock({_LOCK})", (log.tenant,))
        log.sql.execute("DELETE FROM receipts WHERE tenant = ?", (log.tenant,))
