"""A flood of long calls gets `Busy`, and leaves the server to the short ones."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from bench.sessionless import Sessionless
from mnemo import Busy
from mnemo.admin.opening import open_store
from mnemo.core.jobs import concurrency
from mnemo.exports import export_workshop
from mnemo.imports import import_file
from mnemo.planning import solve
from mnemo.server.connections import DurableConnections
from mnemo.store.tenant import Tenant
from tests.e2e.cluster.processes import outcome, prepare, remember
from tests.events import small_brief
from tests.server.clients import in_this_process
from tests.support import PATIENCE_SECONDS, brief, eventually

FLOOD = 40


def solving_call(client):
    memory_id = remember(client, small_brief({"id": "talk"}))
    return "prepare_workshop", {"memory_id": memory_id, "expected_version": 1}


def importing_call(_client):
    return "import_file", {"text": "Name\nAda\nGrace\n", "kind": "roster"}


def printing_call(client):
    plan_id = prepare(client, remember(client, brief()))["plan_id"]
    return "export_workshop", {"plan_id": plan_id, "format": "html"}


@pytest.mark.parametrize(
    ("module", "work", "queue", "long_call"),
    [
        (solve, "plan_full", solve.SEARCHES, solving_call),
        (import_file, "read_file", import_file.READINGS, importing_call),
        (export_workshop, "dry_run", export_workshop.LAYOUTS, printing_call),
    ],
    ids=["solving", "importing", "printing"],
)
def test_short_calls_pass_a_flood(tmp_path, monkeypatch, module, work, queue, long_call):
    began, go_on, real = [], threading.Event(), getattr(module, work)

    def held_up(*arguments):
        if arguments[-1] != "text":
            began.append(work)
            go_on.wait(PATIENCE_SECONDS)
        return real(*arguments)

    def call_anew(tool, arguments):
        with closing(Sessionless(ports)) as own:
            return outcome(own.call, tool, **arguments)

    monkeypatch.setattr(module, work, held_up)
    monkeypatch.setattr(concurrency, "WAIT_SECONDS", PATIENCE_SECONDS)
    admitted = queue.at_once + queue.waiting
    with in_this_process(DurableConnections(Tenant(open_store(tmp_path / "s.db")))) as url:
        ports = [int(url.rpartition(":")[2])]
        with closing(Sessionless(ports)) as client, ThreadPoolExecutor(FLOOD) as threads:
            call = partial(call_anew, *long_call(client))
            flood = [threads.submit(call) for _ in range(FLOOD)]
            try:
                eventually(lambda: sum(each.done() for each in flood) == FLOOD - admitted)
                plan_id = prepare(client, remember(client, brief()))["plan_id"]
                assert client.call("export_workshop", plan_id=plan_id)["status"] == "exported"
                eventually(lambda: len(began) >= queue.at_once)
                assert len(began) == queue.at_once
            finally:
                go_on.set()
    assert Counter(each.result() for each in flood) == {"done": admitted, "Busy": FLOOD - admitted}


def test_a_wait_ends_in_busy_and_gives_its_place_back(monkeypatch):
    monkeypatch.setattr(concurrency, "WAIT_SECONDS", 0.01)
    queue = concurrency.ConcurrencyLimit("others are working", at_once=1, waiting=1)
    with queue.taken():
        with pytest.raises(Busy, match="others are working"), queue.taken():
            pass
        with queue.queued(), pytest.raises(Busy), queue.queued():
            pass
    with queue.taken():
        pass
