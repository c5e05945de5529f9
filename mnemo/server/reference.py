"""The prompt and the resource that a host can offer its user."""

import json

from mcp import MCPError, types

from mnemo.model.event.simple_brief import Brief
from mnemo.server import guidance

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
    return types.ListResourcesResult(resources=[_BRIEF_SCHEMA])


async def list_resource_templates(*_: object) -> types.ListResourceTemplatesResult:
    return types.ListResourceTemplatesResult(resource_templates=[])


async def read_resource(
    _: object, params: types.ReadResourceRequestParams
) -> types.ReadResourceResult:
    if params.uri != _BRIEF_SCHEMA.uri:
        raise MCPError(types.INVALID_PARAMS, f"The only resource is {_BRIEF_SCHEMA.uri}.")
    schema = types.TextResourceContents(
        uri=_BRIEF_SCHEMA.uri,
        mime_type=_BRIEF_SCHEMA.mime_type,
        text=json.dumps(Brief.model_json_schema(), indent=2),
    )
    return types.ReadResourceResult(contents=[schema])
