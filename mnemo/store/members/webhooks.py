"""The outbox of webhooks: one row for each message. It holds no text and no address."""

from hashlib import sha256
from typing import Literal, NamedTuple

from mnemo.model.entries.rules import Action
from mnemo.store.db.database import Sql
from mnemo.store.writer import new_id

# A `check` is never sent: it asks whether its entry broke plans, and gives way to their rows.
Topic = Literal["written", "check", "broken"]
State = Literal["waiting", "sent", "failed"]

COLUMNS = "tenant, hook, topic, entry_hash, seq, rule, id, queued_at, state, attempts, due, cause"
_INSERT = f"""INSERT INTO webhooks ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
              ON CONFLICT (tenant, hook, topic, entry_hash)"""


class Message(NamedTuple):
    """What `hook` is to hear of the entry at `seq`. `due` is the next attempt, or else the last."""

    tenant: str
    hook: str
    topic: Topic
    entry_hash: str
    seq: int
    rule: str
    id: str
    queued_at: str
    state: State = "waiting"
    attempts: int = 0
    due: str = ""
    cause: str = ""


def rule_key(name: str) -> str:
    """What stands for a rule here. Its name is free text, which an erasure may have to reach."""
    return sha256(name.encode()).hexdigest()[:16]


def topic_of(action: Action) -> Topic:
    return "check" if action.when == "broken" else "written"


def queue(
    sql: Sql, tenant: str, hook: str, topic: Topic, about: tuple[str, int], rule: str, now: str
) -> None:
    """Add a message about an entry, given by hash and position, unless the hook has one."""
    message = Message(tenant, hook, topic, *about, rule, new_id("msg"), now, due=now)
    sql.execute(f"{_INSERT} DO NOTHING", tuple(message))


def merge(sql: Sql, message: Message) -> None:
    """Store a row from another copy of the store. The one that has got further wins."""
    sql.execute(
        f"""{_INSERT} DO UPDATE
            SET state = excluded.state, attempts = excluded.attempts, due = excluded.due,
                cause = excluded.cause
            WHERE webhooks.state <> 'sent'
              AND (excluded.state = 'sent' OR excluded.attempts > webhooks.attempts)""",
        tuple(message),
    )


def due(sql: Sql, now: str, tenant: str | None = None) -> list[Message]:
    query = f"""SELECT {COLUMNS} FROM webhooks WHERE state = 'waiting' AND due <= ?
                ORDER BY queued_at, seq"""
    return [Message(*row) for row in sql.execute(query, (now,)) if tenant in (None, row[0])]


def unsent(sql: Sql, tenant: str) -> list[Message]:
    query = f"""SELECT {COLUMNS} FROM webhooks WHERE tenant = ? AND state <> 'sent'
                ORDER BY queued_at, seq"""
    return [Message(*row) for row in sql.execute(query, (tenant,))]


def last_sent(sql: Sql, tenant: str) -> dict[str, str]:
    """When each hook last took a message."""
    query = "SELECT hook, max(due) FROM webhooks WHERE tenant = ? AND state = 'sent' GROUP BY hook"
    return dict(sql.execute(query, (tenant,)).fetchall())


def replace(sql: Sql, old: Message, new: Message) -> bool:
    """Move a row on, unless it has moved since it was read. Of two processes, one gets True."""
    rows = sql.execute(
        """UPDATE webhooks SET state = ?, attempts = ?, due = ?, cause = ?
           WHERE tenant = ? AND hook = ? AND topic = ? AND entry_hash = ?
             AND id = ? AND state = ? AND attempts = ? AND due = ? RETURNING id""",
        (*new[-4:], *old[:4], old.id, old.state, old.attempts, old.due),
    )
    return bool(rows.fetchall())


def drop(sql: Sql, message: Message) -> bool:
    rows = sql.execute(
        """DELETE FROM webhooks WHERE tenant = ? AND hook = ? AND topic = ? AND entry_hash = ?
             AND id = ? RETURNING id""",
        (*message[:4], message.id),
    )
    return bool(rows.fetchall())


def drop_mended(sql: Sql, tenant: str, hook: str, release_hash: str, seen_at: str) -> None:
    """Forget that a release was broken before `seen_at`, so that its next break is news."""
    sql.execute(
        """DELETE FROM webhooks WHERE tenant = ? AND hook = ? AND topic = 'broken'
             AND entry_hash = ? AND queued_at <= ?""",
        (tenant, hook, release_hash, seen_at),
    )
