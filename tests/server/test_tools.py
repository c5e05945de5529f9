import inspect
import json
from dataclasses import replace

import pytest
from mcp import Client, MCPError

import mnemo
from mnemo import Mnemo, Proposed
from mnemo.memories.write_models import EXAMPLE_BRIEF
from mnemo.model.event.schemas import parse_structured
from mnemo.server.protocol import build_server
from mnemo.server.tools import describe
from mnemo.server.visitors import LOCAL_DEMO, Visitors
from mnemo.tools import TOOLS
from tests.server.clients import A_BRIEF, LEGACY, MODERN, Wire, fail, succeed

WRITERS = {
    "remember",
    "correct",
    "forget",
    "confirm",
    "export_workshop",
    "record_decision",
    "revoke_source",
    "import_file",
    "review_proposal",
}
KEEPERS = {"share_workshop", "send_notices"}  # they change something, but not the ledger


@pytest.mark.parametrize("demo", [False, True])
@pytest.mark.parametrize("name", TOOLS)
def test_a_tool_is_flat_described_and_honest(name, demo):
    tool = describe(name, demo=demo)
    fields = tool.input_schema["properties"]
    assert not any(word in json.dumps(tool.input_schema) for word in ("$ref", "anyOf", ": null"))
    assert all(field["type"] and field["description"] for field in fields.values())
    assert "additionalProperties" not in json.dumps(tool.input_schema)
    assert ("workspace" in fields) == demo
    assert ("idempotency_key" in fields) == (name in WRITERS)
    assert tool.annotations.read_only_hint == (name not in WRITERS | KEEPERS)
    assert tool.annotations.destructive_hint == (name in KEEPERS | {"revoke_source"})
    results = tool.output_schema["properties"].values()
    assert results
    assert all(isinstance(form["type"], str) for f in results for form in f.get("anyOf", [f]))


@pytest.mark.parametrize("name", TOOLS)
def test_the_python_method_is_the_same_as_the_tool(name):
    signature = inspect.signature(getattr(Mnemo, name))
    _, *parameters = signature.parameters.values()
    fields = TOOLS[name].request.model_fields
    assert {parameter.name for parameter in parameters} == set(fields)
    for parameter in parameters:
        field = fields[parameter.name]
        assert parameter.default in (
            (parameter.empty, None) if field.is_required() else (field.default,)
        )
    assert signature.return_annotation in (TOOLS[name].result, TOOLS[name].result | Proposed)


def test_every_result_class_is_public():
    for result in (Proposed, *(tool.result for tool in TOOLS.values())):
        assert result.__name__ in mnemo.__all__
        assert getattr(mnemo, result.__name__) is result


def test_the_example_that_assistants_are_given_is_valid():
    assert parse_structured(EXAMPLE_BRIEF).participants == 12


@pytest.mark.parametrize("era", [LEGACY, MODERN])
@pytest.mark.parametrize(
    ("tool", "arguments", "named"),
    [
        ("remember", A_BRIEF | {"actor": "operator"}, "actor is not a known field"),
        ("stats", {"workspace": "ws_1"}, "workspace is not a known field"),
        ("recall", {"qeury": "keys"}, "did you mean query"),
        ("recall", {"query": "keys", "limit": "5"}, 'limit is "5"'),
        ("recall", {"query": "keys", "limit": float("nan")}, "limit is NaN"),
        ("recall", {"query": "keys", "include_superseded": 1}, "include_superseded is 1"),
        ("get_memory", {"memory_id": "mem_1", "version": True}, "version is true"),
        ("export_workshop", {"plan_id": "x", "language": "de"}, "'en' or 'fr'"),
        ("prepare_workshop", {"memory_id": "x", "expected_version": 1, "strategy": "x"}, "'split'"),
    ],
)
def test_a_bad_argument_is_named(durable, era, tool, arguments, named):
    error = Wire(durable, era).call(tool, **arguments)
    assert error["code"] == "InvalidInput"
    assert named in error["message"]


@pytest.mark.anyio
@pytest.mark.parametrize("sent", ['["email:venue"]', "email:venue"])
async def test_a_list_sent_as_a_string_is_the_list(durable, sent):
    async with Client(f"{durable}/mcp") as client:
        stored = await succeed(client, "remember", **A_BRIEF | {"source_refs": sent})
        read = await succeed(client, "get_memory", memory_id=stored["memory_id"], version=None)
    assert read["source_refs"] == ["email:venue"]


@pytest.mark.anyio
async def test_an_unknown_tool_is_a_protocol_error_and_an_unknown_id_is_not(durable):
    async with Client(f"{durable}/mcp") as client:
        with pytest.raises(MCPError, match="remember"):
            await client.call_tool("erase", {})
        assert (await fail(client, "history", memory_id="mem_nope"))["code"] == "NotFound"


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_an_unexpected_fault_tells_the_caller_nothing(monkeypatch, mode):
    def crash(*_):
        raise RuntimeError("SELECT secret FROM /home/someone/mnemo.db")

    monkeypatch.setitem(TOOLS, "stats", replace(TOOLS["stats"], run=crash))
    visitors = Visitors(LOCAL_DEMO)
    visitors.begin("process")
    async with Client(build_server(visitors), mode=mode) as client:
        with pytest.raises(MCPError, match=r"^Internal server error$"):
            await client.call_tool("stats", {})
    visitors.close()


@pytest.mark.anyio
async def test_the_prompt_and_the_resource_can_be_read(durable):
    async with Client(f"{durable}/mcp") as client:
        [prompt] = (await client.list_prompts()).prompts
        resource, _view = (await client.list_resources()).resources
        [message] = (await client.get_prompt(prompt.name)).messages
        [schema] = (await client.read_resource(resource.uri)).contents
    assert "let me choose" in message.content.text
    assert json.loads(schema.text)["properties"]["capacity"]["maximum"] == 500
