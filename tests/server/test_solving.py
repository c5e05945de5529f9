"""A long search, seen from the clients."""

import threading

import anyio
import pytest
from mcp import Client

from mnemo.admin.opening import open_store
from mnemo.planning import solve
from mnemo.server.connections import DurableConnections
from mnemo.store.tenant import Tenant
from tests.server.clients import A_BRIEF, in_this_process, succeed
from tests.support import PATIENCE_SECONDS, SOURCES, eventually

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("mode", ["legacy", "auto"])]


async def stored_template(client):
    template = await succeed(client, "workshop_template", name="rotation")
    stored = await succeed(
        client, "remember", title="Day", content=template["brief"], source_refs=SOURCES
    )
    scope = {"workspace": stored["workspace"]} if "workspace" in stored else {}
    return {"memory_id": stored["memory_id"], **scope}, scope, template["brief"]["days"][0]["date"]


async def test_a_sick_trainer_is_replaced_and_the_search_reports_progress(demo, mode):
    async with Client(f"{demo}/mcp", mode=mode) as client:
        brief, scope, date = await stored_template(client)
        plan = await succeed(client, "prepare_workshop", **brief, expected_version=1)
        await succeed(client, "export_workshop", plan_id=plan["plan_id"], **scope)
        absence = {"busy": {"add": [{"start": f"{date}T09:00", "end": f"{date}T13:00"}]}}
        change = {"patch": {"resources": {"lea": absence}}, "source_refs": SOURCES}
        corrected = await succeed(client, "correct", **brief, expected_version=1, **change)
        assert (
            corrected["affected_plans"] == (await succeed(client, "check_plans", **scope))["plans"]
        )
        steps = []

        async def note(done, total, message):
            steps.append(message)

        arguments = {**brief, "expected_version": 2}
        reply = await client.call_tool("prepare_workshop", arguments, progress_callback=note)
        assert reply.structured_content["options"][0]["sessions_changed"] == 3
        # A slow step is reported again.
        named = [step for step in dict.fromkeys(steps) if step != "Planning"]
        assert named == ["Planning: repair", "Planning: replan"]
        repair = await succeed(
            client, "prepare_workshop", **arguments, strategy="repair", audience="person:sam"
        )
        assert len(repair["sessions"]) == 3


async def test_a_search_stalls_no_one_and_stops_when_its_caller_gives_up(db, monkeypatch, mode):
    began, stopped, plan_full = threading.Event(), threading.Event(), solve.plan_full

    def search_until_stopped(situation, strategy, control):
        with control.interruptible(stopped.set):
            began.set()
            stopped.wait(PATIENCE_SECONDS)
        return plan_full(situation, strategy, control)

    monkeypatch.setattr(solve, "plan_full", search_until_stopped)
    with in_this_process(DurableConnections(Tenant(open_store(db)))) as url:
        async with Client(f"{url}/mcp", mode=mode) as one, Client(f"{url}/mcp", mode=mode) as other:
            brief, _, _ = await stored_template(one)
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(
                    one.call_tool, "prepare_workshop", {**brief, "expected_version": 1}
                )
                await anyio.to_thread.run_sync(began.wait)
                simple = await succeed(other, "remember", **A_BRIEF)
                await succeed(
                    other, "prepare_workshop", memory_id=simple["memory_id"], expected_version=1
                )
                assert not stopped.is_set()
                tasks.cancel_scope.cancel()
            await anyio.to_thread.run_sync(eventually, stopped.is_set)
