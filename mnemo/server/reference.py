"""The prompt and the resources that a host can offer its user."""

import json
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from mnemo.model.event.simple_brief import Brief
from mnemo.server import guidance
from mnemo.server.view import document

# Up to 2025-11-25. Later versions call an unknown resource a bad parameter.
_RESOURCE_NOT_FOUND = -32002

_PROMPT = types.Prompt(
    name="plan_workshop",
    title="Plan a workshop",
    description="Collect a brief, preview its plan, and export it.",
)
_BRIEF_SCHEMA = types.Resource(
    name="workshop-brief-v1",
    title="The workshop brief",
    uri="mnemo://schemas/workshop-brief-v1",
    description="The fields of a brief and their bounds, as JSON Schema.",
    mime_type="application/schema+json",
)


async def list_prompts(*_: object) -> types.ListPromptsResult:
    return types.ListPromptsResult(prompts=[_PROMPT])


async def get_prompt(_: object, params: types.GetPromptRequestParams) -> types.GetPromptResult:
    if params.name != _PROMPT.name:
        raise MCPError(types.INVALID_PARAMS, f"The only prompt is {_PROMPT.name}.")
    request = types.TextContent(text=guidance.PLANNING_PROMPT)
    return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=request)])


async def list_resources(*_: object) -> types.ListResourcesResult:
    return types.ListResourcesResult(resources=[_BRIEF_SCHEMA, document.RESOURCE])


async def list_resource_templates(*_: object) -> types.ListResourceTemplatesResult:
    return types.ListResourceTemplatesResult(resource_templates=[])


async def read_resource(
    ctx: ServerRequestContext[Any, Any], params: types.ReadResourceRequestParams
) -> types.ReadResourceResult:
    if params.uri == document.URI:
        view = types.TextResourceContents(
            uri=document.URI,
            mime_type=document.RESOURCE.mime_type,
            text=await anyio.to_thread.run_sync(document.html),
            _meta=document.META,
        )
        return types.ReadResourceResult(contents=[view])
    if params.uri != _BRIEF_SCHEMA.uri:
        is_modern = ctx.protocol_version in MODERN_PROTOCOL_VERSIONS
        raise MCPError(
            types.INVALID_PARAMS if is_modern else _RESOURCE_NOT_FOUND,
            f"No such resource. There are {_BRIEF_SCHEMA.uri} and {document.URI}.",
        )
    schema = types.TextResourceContents(
        uri=_BRIEF_SCHEMA.uri,
        mime_type=_BRIEF_SCHEMA.mime_type,
        text=json.dumps(Brief.model_json_schema(), indent=2),
    )
    return types.ReadResourceResult(contents=[schema])
