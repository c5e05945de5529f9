"""A tool's result or error, as MCP carries it."""

import json
from typing import Any

from mcp import types

from mnemo.errors import MnemoError


def success(reply: dict[str, Any]) -> types.CallToolResult:
    # The text is what a model reads, and a saved PDF's base64 would only fill its context.
    is_saved = reply.get("path") and reply.get("export_base64")
    shown = reply | {"export_base64": None} if is_saved else reply
    text = json.dumps(shown, ensure_ascii=False, separators=(",", ":"))
    return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=reply)


def failure(error: MnemoError) -> types.CallToolResult:
    return types.CallToolResult(
        is_error=True,
        content=[types.TextContent(text=error.as_text())],
        _meta={"mnemo/error": error.as_data()},
    )
