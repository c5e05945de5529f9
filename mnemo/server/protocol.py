"""The MCP server: requests in, one service call each, results or errors out."""

import json
import logging
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server import Server
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from mnemo import __version__
from mnemo.errors import MnemoError
from mnemo.planner.control import Control
from mnemo.records.validation import Input, quote
from mnemo.server import guidance, reference
from mnemo.server.connections import OPEN_A_WORKSPACE, PROCESS, Call, Connections
from mnemo.server.tools import TOOLS, describe
from mnemo.service.arguments import Handle
from mnemo.service.semantics import Semantics

logger = logging.getLogger(__name__)

Context = ServerRequestContext[Any, Any]
_THREADS_OF_A_KIND = 32


class _Workspace(Input):
    workspace: Handle | None = None


def build_server(connections: Connections, semantics: Semantics | None = None) -> Server[Any]:
    handlers = _Handlers(connections, semantics or Semantics())
    server: Server[Any] = Server(
        "mnemo",
        title="Mnemo",
        version=__version__,
        instructions=guidance.INSTRUCTIONS
        + guidance.DEMO_INSTRUCTIONS * connections.demo
        + guidance.FOLDER_INSTRUCTIONS * (connections.files is not None),
        get_tool_input_schema=handlers.input_schema,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
        on_list_prompts=reference.list_prompts,
        on_get_prompt=reference.get_prompt,
        on_list_resources=reference.list_resources,
        on_list_resource_templates=reference.list_resource_templates,
        on_read_resource=reference.read_resource,
    )
    server.middleware.append(handlers.track_session)
    return server


class _Handlers:
    def __init__(self, connections: Connections, semantics: Semantics) -> None:
        self._connections = connections
        self._semantics = semantics
        self._describe = cache(
            partial(describe, demo=connections.demo, saves_files=connections.files is not None)
        )

    @cached_property
    def _threads(self) -> dict[str, anyio.CapacityLimiter]:
        """Calls that wait for the lock or the solver must not use up the threads of readers."""
        return {
            kind: anyio.CapacityLimiter(_THREADS_OF_A_KIND)
            for kind in ("write", "prepare_workshop")
        }

    def input_schema(self, name: str) -> dict[str, Any] | None:
        return self._describe(name).input_schema if name in TOOLS else None

    async def list_tools(self, _ctx: Context, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[self._describe(name) for name in TOOLS])

    async def call_tool(
        self, ctx: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in TOOLS:
            known = ", ".join(TOOLS)
            raise MCPError(types.INVALID_PARAMS, f"No tool {quote(params.name)}. Tools: {known}.")
        try:
            reply = await self._run(params.name, dict(params.arguments or {}), ctx)
        except MnemoError as error:
            return types.CallToolResult(
                is_error=True,
                content=[types.TextContent(text=error.as_text())],
                _meta={"mnemo/error": error.as_data()},
            )
        except Exception:
            # Whatever went wrong, its text may hold SQL or a path, which no caller should see.
            logger.exception("%s failed", params.name)
            raise MCPError(types.INTERNAL_ERROR, "Internal server error") from None
        # The text is what a model reads, and a saved PDF's base64 would only fill its context.
        is_saved = reply.get("path") and reply.get("export_base64")
        shown = reply | {"export_base64": None} if is_saved else reply
        text = json.dumps(shown, ensure_ascii=False, separators=(",", ":"))
        return types.CallToolResult(
            content=[types.TextContent(text=text)], structured_content=reply
        )

    async def _run(self, name: str, arguments: dict[str, Any], ctx: Context) -> dict[str, Any]:
        tool, workspace = TOOLS[name], None
        if self._connections.demo:
            given = arguments.pop("workspace", None) or None
            workspace = _Workspace.parse({"workspace": given}).workspace
        with self._connections.admit(Call(name, _connection_of(ctx), workspace)) as admitted:
            control = Control(partial(_report_progress, ctx))
            caller = replace(admitted.caller, control=control, semantics=self._semantics)
            try:
                reply = await anyio.to_thread.run_sync(
                    lambda: tool.run(caller, tool.request.parse(arguments)).model_dump(mode="json"),
                    limiter=self._threads.get("write" if tool.writes else name),
                    # A write that has begun is seen through; a search is given up.
                    abandon_on_cancel=not tool.writes,
                )
            finally:
                control.stop()
            if tool.writes:
                self._semantics.follow(caller.tenant)
        if admitted.workspace is not None and name in OPEN_A_WORKSPACE:
            reply["workspace"] = admitted.workspace
        return reply

    async def track_session(self, ctx: Context, call_next: CallNext) -> HandlerResult:
        """Tell `connections` when an HTTP session begins and ends."""
        # The SDK has no public hook for the end of a session.
        session = ctx.session._connection
        if ctx.method == "initialize" and session.session_id is not None:
            try:
                self._connections.begin(session.session_id)
            except MnemoError as error:
                self._connections.hang_up(session.session_id)
                raise MCPError(types.INTERNAL_ERROR, error.as_text(), error.as_data()) from None
            session.exit_stack.callback(self._connections.end, session.session_id)
        return await call_next(ctx)


def _report_progress(ctx: Context, done: int, total: int, what: str) -> None:
    anyio.from_thread.run(ctx.session.report_progress, done, total, f"Planning: {what}")


def _connection_of(ctx: Context) -> str | None:
    if ctx.request is None:
        return PROCESS
    # In the sessionless protocol a session header arrives unchecked, so it must count for nothing.
    if ctx.protocol_version in MODERN_PROTOCOL_VERSIONS:
        return None
    return ctx.session._connection.session_id
