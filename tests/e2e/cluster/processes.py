"""Three real servers on one database, and calls that reach them at the same moment."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

from bench.sessionless import Refused, Sessionless
from mnemo.admin.opening import open_store
from mnemo.store.tenant import Tenant
from tests.support import PATIENCE_SECONDS, SOURCES, serving


class Cluster:
    """Three processes with `--auth` on one PostgreSQL store."""

    def __init__(self, postgres, stack):
        self.postgres, self._stack, self._tenants = postgres, stack, count()
        self.db = postgres.create_database()
        # They start together on an empty database, as a first deployment does.
        with ThreadPoolExecutor() as starters:
            self.servers = list(starters.map(lambda _: self._serve(), range(3)))
        self.database = stack.enter_context(closing(open_store(self.db, "write")))

    def new_tenant(self):
        return Tenant(self.database, f"centre-{next(self._tenants)}")

    def client(self, token, *processes):
        """It calls these processes in turn; all three if none is named."""
        servers = [self.servers[n] for n in processes] or self.servers
        ports = [int(server.url.rpartition(":")[2]) for server in servers]
        return self._stack.enter_context(closing(Sessionless(ports, token)))

    def on_each(self, token):
        return [self.client(token, n) for n in range(len(self.servers))]

    def _serve(self):
        return self._stack.enter_context(serving("--auth", "--db", self.db))


def remember(client, content, **more):
    stored = client.call("remember", title="Fact", content=content, source_refs=SOURCES, **more)
    return stored["memory_id"]


def prepare(client, memory_id, version=1, strategy=None):
    return client.call(
        "prepare_workshop", memory_id=memory_id, expected_version=version, strategy=strategy
    )


def outcome(call, *arguments, **named):
    try:
        call(*arguments, **named)
    except Refused as refusal:
        return refusal.code
    return "done"


def at_once(calls, delays):
    """The outcome of each call, made so many seconds after a common start."""
    start = threading.Barrier(len(calls))

    def take_part(call, delay):
        start.wait(PATIENCE_SECONDS)
        time.sleep(max(0, delay))
        return outcome(call)

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(take_part, calls, delays))


def ledger(tenant):
    with tenant.read() as log:
        return list(log.entries())
