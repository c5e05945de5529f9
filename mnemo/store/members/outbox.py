"""The outbox: one row for each delivery of a release to a recipient.

A row holds ids, a digest and a state. The message is worded from the ledger each time.
"""

from typing import Literal, NamedTuple

from mnemo.store.db.database import Sql

State = Literal["sending", "sent", "failed", "unknown"]

COLUMNS = "tenant, brief, decision, recipient, release, since, state, attempts, cause, at"
# Every attempt begins as `sending` and ends once, so rows have an order. Only a later one wins.
_PUT = f"""
    INSERT INTO outbox ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (tenant, brief, decision, recipient) DO UPDATE
    SET since = excluded.since, state = excluded.state, attempts = excluded.attempts,
        cause = excluded.cause, at = excluded.at
    WHERE excluded.attempts > outbox.attempts
       OR (excluded.attempts = outbox.attempts
           AND outbox.state = 'sending' AND excluded.state <> 'sending')
    RETURNING attempts"""


class Delivery(NamedTuple):
    """The last attempt to tell `recipient`, a digest, what `release` changed since `since`."""

    tenant: str
    brief: str
    decision: str
    recipient: str
    release: int
    since: int
    state: State
    attempts: int
    cause: str
    at: str


def of_event(sql: Sql, tenant: str, brief: str) -> list[Delivery]:
    """List an event's deliveries, oldest release first."""
    query = f"SELECT {COLUMNS} FROM outbox WHERE tenant = ? AND brief = ? ORDER BY release, at"
    return [Delivery(*row) for row in sql.execute(query, (tenant, brief))]


def put(sql: Sql, delivery: Delivery) -> bool:
    """Store a delivery, unless the outbox has got as far already. Returns whether it was stored.

    Of two processes that begin the same attempt, only one gets True.
    """
    return bool(sql.execute(_PUT, tuple(delivery)).fetchall())


def settle(sql: Sql, delivery: Delivery) -> None:
    """Record how an attempt ended. A row that was erased meanwhile stays away."""
    sql.execute(
        """UPDATE outbox SET state = :state, cause = :cause, at = :at
           WHERE tenant = :tenant AND brief = :brief AND decision = :decision
             AND recipient = :recipient AND attempts = :attempts""",
        delivery._asdict(),
    )


def briefs_of(sql: Sql, tenant: str) -> list[str]:
    rows = sql.execute("SELECT DISTINCT brief FROM outbox WHERE tenant = ?", (tenant,))
    return [brief for (brief,) in rows]


def drop(sql: Sql, tenant: str, brief: str, recipient: str) -> None:
    query = "DELETE FROM outbox WHERE tenant = ? AND brief = ? AND recipient = ?"
    sql.execute(query, (tenant, brief, recipient))
