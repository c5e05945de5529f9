"""The floor: a tool that does nothing, on the same SDK with its default settings."""

import sys

import uvicorn
from mcp import types
from mcp.server import Server


async def list_tools(*_: object) -> types.ListToolsResult:
    return types.ListToolsResult(tools=[types.Tool(name="noop", input_schema={"type": "object"})])


async def call_tool(*_: object) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text="{}")], structured_content={})


if __name__ == "__main__":
    server = Server("noop", on_list_tools=list_tools, on_call_tool=call_tool)
    uvicorn.run(server.streamable_http_app(), port=int(sys.argv[-1]), log_level="warning")
