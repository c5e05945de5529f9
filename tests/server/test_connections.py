import pytest
from mcp import Client

from mnemo import Mnemo
from mnemo.admin.opening import open_store
from mnemo.core.receipts.local import ReceiptPool
from mnemo.server.connections import IDLE_SECONDS, DurableConnections
from mnemo.store.tenant import Tenant
from tests.server.clients import (
    A_BRIEF,
    LEGACY,
    MODERN,
    Wire,
    fail,
    in_this_process,
    over_stdio,
    prepare,
    succeed,
)
from tests.support import SOURCES, Clock, brief, eventually, holding_the_write_lock, serving


def prepared(wire):
    memory_id = wire.call("remember", **A_BRIEF)["memory_id"]
    return wire.call("prepare_workshop", memory_id=memory_id, expected_version=1)


def test_a_sessions_receipt_is_useless_on_any_other_connection(durable):
    owner = Wire(durable)
    plan_id = prepared(owner)["plan_id"]
    borrowed_session = {"Mcp-Session-Id": owner.headers["Mcp-Session-Id"]}
    for other in (Wire(durable), Wire(durable, MODERN), Wire(durable, MODERN, **borrowed_session)):
        assert other.call("export_workshop", plan_id=plan_id)["code"] == "NotFound"
    assert owner.call("export_workshop", plan_id=plan_id)["status"] == "exported"


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_a_stdio_receipt_is_useless_in_another_process(db, mode):
    server = over_stdio("--db", db, "--model", "none")
    async with Client(server, mode=mode) as owner, Client(server, mode=mode) as other:
        plan_id = await prepare(owner)
        assert (await fail(other, "export_workshop", plan_id=plan_id))["code"] == "NotFound"
        assert (await succeed(owner, "export_workshop", plan_id=plan_id))["release"] == 1


@pytest.mark.parametrize("era", [LEGACY, MODERN])
def test_a_correction_by_another_connection_stops_the_export(durable, era):
    planner = Wire(durable, era)
    plan = prepared(planner)
    smaller = {"content": brief(capacity=6), "source_refs": SOURCES, "expected_version": 1}
    Wire(durable).call("correct", memory_id=plan["brief"]["memory_id"], **smaller)
    assert planner.call("export_workshop", plan_id=plan["plan_id"])["code"] == "VersionConflict"


def test_with_receipts_store_a_host_may_reconnect_between_calls(db):
    with serving("--db", db, "--receipts", "store") as server:
        first = Wire(server.url)
        plan_id = prepared(first)["plan_id"]
        first.leave()
        assert Wire(server.url).call("export_workshop", plan_id=plan_id)["status"] == "exported"


def test_receipts_die_with_their_session_and_handles_after_idling(db):
    clock = Clock()
    pool = ReceiptPool(clock=clock)
    with in_this_process(DurableConnections(Tenant(open_store(db)), pool=pool)) as url:
        session = Wire(url)
        own, handle = prepared(session)["plan_id"], prepared(Wire(url, MODERN))["plan_id"]
        assert Wire(url, MODERN).call("export_workshop", plan_id=handle)["status"] == "exported"
        clock.now = IDLE_SECONDS + 1
        assert Wire(url, MODERN).call("export_workshop", plan_id=handle)["code"] == "NotFound"
        assert session.call("export_workshop", plan_id=own)["status"] == "exported"
        session.leave()
        eventually(lambda: pool.size == 0)


def test_a_server_starts_and_reads_under_anothers_lock_and_sees_its_later_writes(mnemo, db):
    mnemo.remember("Keys", "At reception.", SOURCES)
    with holding_the_write_lock(db) as release, serving("--db", db) as server:
        client = Wire(server.url)
        assert client.call("recall", query="keys")["count"] == 1
        assert client.call("remember", **A_BRIEF)["code"] == "Busy"
        release()
        mnemo.remember("Spare keys", "Under the mat.", SOURCES)
        assert client.call("recall", query="keys")["count"] == 2


def test_memories_survive_a_restart_and_receipts_do_not(db):
    with serving("--db", db) as server:
        plan = prepared(Wire(server.url, MODERN))
    assert [file.name for file in db.parent.iterdir() if file.is_file()] == [db.name]
    with serving("--db", db) as server:
        client = Wire(server.url, MODERN)
        assert client.call("export_workshop", plan_id=plan["plan_id"])["code"] == "NotFound"
    with Mnemo(db) as mnemo:
        assert (
            mnemo.get_memory(plan["brief"]["memory_id"]).entry_hash == plan["brief"]["entry_hash"]
        )
