"""Empty the outbox: claim a row, post its message with no lock held, record the outcome.

A claim puts the row's next attempt off. If its process dies, another takes it up then, under the
same `webhook-id`.
"""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress

from mnemo import clock, outbound
from mnemo.errors import MnemoError
from mnemo.store.db.address import Address
from mnemo.store.db.connect import connect
from mnemo.store.db.database import Database
from mnemo.store.members import webhooks
from mnemo.store.members.webhooks import Message
from mnemo.store.tenant import Tenant
from mnemo.webhooks.bodies import body_for
from mnemo.webhooks.hooks import Hook, listed
from mnemo.webhooks.news import UNUSABLE, entry_of, news_of, releases_reached

logger = logging.getLogger(__name__)

ANSWER_SECONDS = 10
RETRY_SECONDS = (5, 60, 300, 1800, 2 * 3600, 6 * 3600, 12 * 3600)
CLAIM_SECONDS = 120
# Old news, as from a restored backup, must not flood a chat.
LATE_SECONDS = 24 * 3600
_POLL_SECONDS = 1
_AFTER_A_FAULT_SECONDS = 30


def deliver(
    database: Database,
    hooks: Mapping[str, Hook],
    tenant: str | None = None,
    is_stopped: Callable[[], bool] = lambda: False,
) -> None:
    """Try what is due for these hooks. One that fails is left alone for the rest of this round.

    A tenant that cannot be read here does not hold up the others. The doctor reports its messages.
    """
    for message in _due(database, hooks, tenant):
        if message.topic == "check":
            with suppress(MnemoError):
                _look_for_broken_plans(Tenant(database, message.tenant), message)
    failing: set[str] = set()
    for message in _due(database, hooks, tenant):
        if message.topic != "check" and message.hook not in failing and not is_stopped():
            with suppress(MnemoError):
                if not _send(Tenant(database, message.tenant), hooks[message.hook], message):
                    failing.add(message.hook)


def try_again(tenant: Tenant) -> None:
    """Make every unsent message due now, except one that a process is sending."""
    now = clock.timestamp()
    with tenant.database.write_aside(tenant.name) as sql:
        for message in webhooks.unsent(sql, tenant.name):
            if message.cause or message.due <= now:
                webhooks.replace(sql, message, message._replace(state="waiting", due=now))


@contextmanager
def in_the_background(store: Address) -> Iterator[None]:
    """Deliver while a server runs, so that no call waits. With no hook listed, nothing starts."""
    if not (hooks := listed()):
        yield
        return
    stopped = threading.Event()

    def run(database: Database) -> None:
        wait = _POLL_SECONDS
        while not stopped.wait(wait):
            try:
                deliver(database, hooks, is_stopped=stopped.is_set)
                wait = _POLL_SECONDS
            except Exception:
                logger.exception("The outbox of webhooks was not read.")
                wait = _AFTER_A_FAULT_SECONDS

    with closing(connect(store, "write")) as database:
        thread = threading.Thread(target=run, args=(database,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()


def _due(database: Database, hooks: Mapping[str, Hook], tenant: str | None) -> list[Message]:
    with database.read(tenant) as sql:
        return [each for each in webhooks.due(sql, clock.timestamp(), tenant) if each.hook in hooks]


def _look_for_broken_plans(tenant: Tenant, check: Message) -> None:
    now = clock.timestamp()
    with tenant.read() as log:
        entry = entry_of(log, check)
        reached = releases_reached(log, entry) if entry else []
    with tenant.database.write_aside(tenant.name) as sql:
        if not webhooks.drop(sql, check):
            return
        for release, standing in reached:
            if standing in UNUSABLE:
                about = release.hash, release.header.seq
                webhooks.queue(sql, tenant.name, check.hook, "broken", about, check.rule, now)
            else:
                webhooks.drop_mended(sql, tenant.name, check.hook, release.hash, now)


def _send(tenant: Tenant, hook: Hook, message: Message) -> bool:
    """Make one attempt. Returns False if the hook did not take the message."""
    with tenant.read() as log:
        news = news_of(log, message)
    if (claimed := _claim(tenant, message)) is None:
        return True
    cause = _post(hook, message.id, body_for(hook.url, news)) if news else ""
    with tenant.database.write_aside(tenant.name) as sql:
        if news is None:
            webhooks.drop(sql, claimed)
        else:
            webhooks.replace(sql, claimed, _after(claimed, cause))
    if cause:
        logger.warning(
            "The webhook %s was not delivered to %s: %s.", message.id, message.hook, cause
        )
    return not cause


def _claim(tenant: Tenant, message: Message) -> Message | None:
    """Take a row for one attempt. None if another process has it, or it is given up."""
    is_late = message.due < clock.timestamp_in(seconds=-LATE_SECONDS)
    if is_late:
        moved = message._replace(state="failed", cause=message.cause or "late")
    else:
        moved = message._replace(
            attempts=message.attempts + 1, due=clock.timestamp_in(seconds=CLAIM_SECONDS), cause=""
        )
    with tenant.database.write_aside(tenant.name) as sql:
        return moved if webhooks.replace(sql, message, moved) and not is_late else None


def _post(hook: Hook, message_id: str, body: bytes) -> str:
    """Return the cause of a failure, or nothing. Of the answer, only its status is kept."""
    headers = hook.signed(message_id, int(clock.now().timestamp()), body)
    try:
        status, _ = outbound.post(hook.url, body, headers, seconds=ANSWER_SECONDS)
    except outbound.NoReply as cause:
        return str(cause)
    return "" if status in range(200, 300) else f"status {status}"


def _after(attempt: Message, cause: str) -> Message:
    if cause and attempt.attempts <= len(RETRY_SECONDS):
        wait = RETRY_SECONDS[attempt.attempts - 1]
        return attempt._replace(cause=cause, due=clock.timestamp_in(seconds=wait))
    return attempt._replace(state="failed" if cause else "sent", cause=cause, due=clock.timestamp())
