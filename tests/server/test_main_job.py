"""The official client, which checks each result against its output schema."""

from contextlib import ExitStack

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.server.clients import A_BRIEF, LEGACY, MODERN, fail, over_stdio, succeed
from tests.server.teams import bearing, serving_a_team
from tests.support import SOURCES, brief

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("mode", "era"), [("legacy", LEGACY), ("auto", MODERN)])
@pytest.mark.parametrize("way", ["durable", "demo", "stdio", "stdio demo"])
async def test_the_main_job(request, db, way, mode, era):
    if way.startswith("stdio"):
        server = over_stdio("--db", db) if way == "stdio" else over_stdio("--demo")
    else:
        server = f"{request.getfixturevalue(way)}/mcp"
    async with Client(server, mode=mode) as client:
        assert client.protocol_version == era
        assert "Never choose for them" in client.instructions
        stored = await succeed(client, "remember", **A_BRIEF)
        assert ("workspace" in stored) == (way == "demo")
        scope = {"workspace": stored.get("workspace")} if "demo" in way else {}
        memory = {"memory_id": stored["memory_id"], **scope}

        old = await succeed(client, "prepare_workshop", **memory, expected_version=1)
        assert (old["status"], old["strategy"], old["inputs"]) == ("ready", "single", brief())
        assert old["basis"] == [
            {key: stored[key] for key in ("memory_id", "version", "entry_hash")}
        ]
        smaller = {"content": brief(capacity=6), "source_refs": SOURCES}
        await succeed(client, "correct", **memory, expected_version=1, **smaller)
        refused = await fail(client, "export_workshop", plan_id=old["plan_id"], **scope)
        assert refused["code"] == "VersionConflict"

        memory["expected_version"] = 2
        choice = await succeed(client, "prepare_workshop", **memory, strategy=None)
        assert (choice["status"], choice["plan_id"]) == ("needs_decision", None)
        new = await succeed(client, "prepare_workshop", **memory, strategy="split")
        file = await succeed(client, "export_workshop", plan_id=new["plan_id"], **scope)
        assert (file["status"], file["release"], file["brief"]["version"]) == ("exported", 1, 2)
        assert "10:00–10:45  Group 1, 6 people\n11:00–11:45  Group 2" in file["export_text"]

        await succeed(client, "forget", **memory, reason="It took place.")
        del memory["expected_version"]
        assert (await succeed(client, "get_memory", **memory))["status"] == "retired"
        assert len((await succeed(client, "history", **memory))["chain"]) == 3
        assert (await succeed(client, "recall", query="zeppelin", **scope))["count"] == 0
        assert (await succeed(client, "stats", **scope))["retired"] >= 1
        assert (await succeed(client, "list_memories", include_retired=True, **scope))["count"] >= 1


@pytest.mark.parametrize("mode", ["legacy", "auto"])
@pytest.mark.parametrize("way", ["demo", "team"])
async def test_the_main_job_with_a_new_client_for_every_call(request, db, way, mode):
    with ExitStack() as stack:
        if way == "team":
            centre = stack.enter_context(serving_a_team(db))
            url, headers = centre.url, bearing(centre.token("Amina", "editor"))
        else:
            url, headers = request.getfixturevalue("demo"), {}
        scope = {}
        async with httpx2.AsyncClient(headers=headers) as http:

            async def call(expect, tool, **arguments):
                server = streamable_http_client(f"{url}/mcp", http_client=http)
                async with Client(server, mode=mode) as client:
                    return await expect(client, tool, **arguments, **scope)

            stored = await call(succeed, "remember", **A_BRIEF)
            scope = {"workspace": stored["workspace"]} if way == "demo" else {}
            memory = {"memory_id": stored["memory_id"], "expected_version": 1}
            old = await call(succeed, "prepare_workshop", **memory)
            await call(succeed, "correct", **memory, patch={"capacity": 6}, source_refs=SOURCES)
            refused = await call(fail, "export_workshop", plan_id=old["plan_id"])
            assert refused["code"] == "VersionConflict"
            memory["expected_version"] = 2
            choice = await call(succeed, "prepare_workshop", **memory)
            assert choice["status"] == "needs_decision"
            new = await call(succeed, "prepare_workshop", **memory, strategy="split")
            file = await call(succeed, "export_workshop", plan_id=new["plan_id"])
            assert (file["release"], file["brief"]["version"]) == (1, 2)
