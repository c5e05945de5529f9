"""A tool's result or error, as MCP carries it, in a size that fits a model's context."""

from typing import Any, Literal, Self

from mcp import types
from pydantic import Field

from mnemo.common.content import as_json
from mnemo.common.validation import Input
from mnemo.errors import MnemoError
from mnemo.server.files.sources import AGAIN, file_in
from mnemo.server.summaries import SUMMARIES
from mnemo.server.view import document


class Form(Input):
    """The arguments that shape a reply. No tool, rule or idempotency key sees them."""

    detail: Literal["summary", "full"] = Field(
        default="summary", description="`full` adds what was `omitted`."
    )
    inline: bool = Field(default=False, description="For programs: even a large file in the reply.")
    ask: bool = Field(
        default=False,
        description="Without `strategy`: if a decision is needed, the organiser picks in the "
        "host's form, if it has one.",
    )

    @staticmethod
    def names_for(tool: str) -> list[str]:
        takes = {"detail": tool in SUMMARIES, "inline": tool in AGAIN, "ask": tool == document.TOOL}
        return [name for name, is_taken in takes.items() if is_taken]

    @classmethod
    def taken_from(cls, tool: str, arguments: dict[str, Any]) -> Self:
        """Remove these arguments from a call's."""
        return cls.parse({name: arguments.pop(name, None) for name in cls.names_for(tool)})


def success(reply: dict[str, Any], meta: dict[str, Any] | None = None) -> types.CallToolResult:
    text = types.TextContent(text=as_json(_without_base64(reply)))
    return types.CallToolResult(content=[text], structured_content=reply, _meta=meta)


def failure(error: MnemoError) -> types.CallToolResult:
    return types.CallToolResult(
        is_error=True,
        content=[types.TextContent(text=error.as_text())],
        _meta={"mnemo/error": error.as_data()},
    )


def _without_base64(reply: dict[str, Any]) -> dict[str, Any]:
    """The text is what a model reads, and the bytes of a delivered file are of no use to it."""
    file = file_in(reply) or {}
    if not (file.get("export_base64") and (file.get("url") or file.get("path"))):
        return reply
    shown = file | {"export_base64": None}
    return shown if file is reply else reply | {"drafts": shown}
