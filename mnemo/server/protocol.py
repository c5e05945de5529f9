"""The MCP server: it turns each request into a tool's call, and its outcome into a reply."""

import logging
from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server import Server
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from mnemo import __version__, clock
from mnemo.common.progress import Control
from mnemo.common.validation import Input, quote
from mnemo.core import screening
from mnemo.core.arguments import Handle
from mnemo.core.caller import Caller, LinkOrigin
from mnemo.core.tool import Tool
from mnemo.errors import MnemoError
from mnemo.model.entries.roles import reaches
from mnemo.semantic.background import Semantics
from mnemo.server import guidance, reference, replies
from mnemo.server.connections import (
    OPEN_A_WORKSPACE,
    PROCESS,
    Call,
    Connections,
    DurableConnections,
)
from mnemo.server.running import Calls
from mnemo.server.team import Team, require_no_tokens, required
from mnemo.server.tools import describe
from mnemo.store.members.tokens import Token
from mnemo.tools import TOOLS

logger = logging.getLogger(__name__)

Context = ServerRequestContext[Any, Any]
# More than can be running or waiting in a `ConcurrencyLimit`, so that short calls still get one.
_THREADS_OF_A_KIND = 32


class _Workspace(Input):
    workspace: Handle | None = None


def build_server(
    connections: Connections,
    semantics: Semantics | None = None,
    calls: Calls | None = None,
    link_origin: LinkOrigin | None = None,
) -> Server[Any]:
    handlers = _Handlers(
        connections, semantics or Semantics(), calls or Calls(), link_origin or LinkOrigin()
    )
    server: Server[Any] = Server(
        "mnemo",
        title="Mnemo",
        version=__version__,
        instructions=_instructions(connections),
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


def _instructions(connections: Connections) -> str:
    text = guidance.INSTRUCTIONS
    if connections.demo:
        text += guidance.DEMO_INSTRUCTIONS
    if isinstance(connections, Team):
        text += guidance.TEAM_INSTRUCTIONS
    if connections.files is not None:
        text += guidance.FOLDER_INSTRUCTIONS
    return text


class _Handlers:
    def __init__(
        self, connections: Connections, semantics: Semantics, calls: Calls, link_origin: LinkOrigin
    ) -> None:
        self._link_origin = link_origin
        self._calls = calls
        self._started_at = clock.timestamp()
        self._connections = connections
        self._semantics = semantics
        self._describe = partial(
            describe, demo=connections.demo, saves_files=connections.files is not None
        )
        self._threads: dict[tuple[str, str | None], anyio.CapacityLimiter] = defaultdict(
            partial(anyio.CapacityLimiter, _THREADS_OF_A_KIND)
        )

    def input_schema(self, name: str) -> dict[str, Any] | None:
        return self._describe(name).input_schema if name in TOOLS else None

    async def list_tools(self, ctx: Context, _params: object) -> types.ListToolsResult:
        tools = [self._describe(name) for name in await self._tools_for(ctx)]
        # The list depends on the token and on the rules, so nobody may keep it or share it.
        return types.ListToolsResult(tools=tools, ttl_ms=0, cache_scope="private")

    async def call_tool(
        self, ctx: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in TOOLS or (self._connections.demo and TOOLS[params.name].for_teams):
            known = ", ".join(await self._tools_for(ctx))
            raise MCPError(types.INVALID_PARAMS, f"No tool {quote(params.name)}. Tools: {known}.")
        try:
            reply = await self._run(params.name, dict(params.arguments or {}), ctx)
        except MnemoError as error:
            return replies.failure(error)
        except Exception:
            # Whatever went wrong, its text may hold SQL or a path, which no caller should see.
            logger.exception("%s failed", params.name)
            raise MCPError(types.INTERNAL_ERROR, "Internal server error") from None
        return replies.success(reply)

    async def _run(self, name: str, arguments: dict[str, Any], ctx: Context) -> dict[str, Any]:
        tool, workspace, token = TOOLS[name], None, await self._token_of(ctx)
        if self._connections.demo:
            given = arguments.pop("workspace", None) or None
            workspace = _Workspace.parse({"workspace": given}).workspace
        with self._connections.admit(Call(name, _connection_of(ctx), workspace, token)) as admitted:
            admitted.caller.require(tool.role, name)
            control = Control(partial(_report_progress, ctx))
            caller = replace(
                admitted.caller,
                control=control,
                semantics=self._semantics,
                may_send_mail=not self._connections.demo,
                shares_process=ctx.request is not None,
                link_origin=self._link_origin,
            )
            with self._calls.running(name, control, writes=not tool.is_read_only):
                reply = await anyio.to_thread.run_sync(
                    partial(self._answer, caller, tool, arguments),
                    limiter=self._threads_for(name, caller.tenant.name),
                    # A write that has begun is seen through; a search is given up.
                    abandon_on_cancel=tool.is_read_only,
                )
            if tool.writes:
                self._semantics.follow(caller.tenant)
        if admitted.workspace is not None and name in OPEN_A_WORKSPACE:
            reply["workspace"] = admitted.workspace
        return reply

    def _answer(self, caller: Caller, tool: Tool, arguments: dict[str, Any]) -> dict[str, Any]:
        if caller.shares_process and isinstance(self._connections, DurableConnections):
            require_no_tokens(caller.tenant.database, since=self._started_at)
        request = tool.request.parse(arguments)
        return screening.answer(caller, tool.run, request, judges_plans=tool.judges_plans)

    async def track_session(self, ctx: Context, call_next: CallNext) -> HandlerResult:
        """Tell `connections` when an HTTP session begins and ends."""
        # The SDK has no public hook for the end of a session.
        session = ctx.session._connection
        if ctx.method == "initialize" and session.session_id is not None:
            try:
                self._connections.begin(session.session_id, await self._token_of(ctx))
            except MnemoError as error:
                self._connections.hang_up(session.session_id)
                raise _protocol_error(error) from None
            session.exit_stack.callback(self._connections.end, session.session_id)
        return await call_next(ctx)

    async def _token_of(self, ctx: Context) -> Token | None:
        if not isinstance(self._connections, Team):
            return None
        if ctx.request is None:
            return required(await self._connections.sign_in(self._connections.process_secret))
        token: Token = ctx.request.user.token
        return token

    async def _tools_for(self, ctx: Context) -> list[str]:
        try:
            token = await self._token_of(ctx)
        except MnemoError as error:
            raise _protocol_error(error) from None
        try:
            has_team_tools = await anyio.to_thread.run_sync(self._connections.has_team_tools)
        except MnemoError:
            has_team_tools = False  # The other tools will say what is wrong with the store.
        return [
            name
            for name, tool in TOOLS.items()
            if (token is None or reaches(token.role, tool.role))
            and (has_team_tools or not tool.for_teams)
        ]

    def _threads_for(self, name: str, tenant: str) -> anyio.CapacityLimiter | None:
        """The thread limit for a tool's calls.

        Calls that wait for the solver, a mail server or a lock must not take the others' threads.
        """
        if TOOLS[name].writes:
            return self._threads["write", tenant]
        is_long = name == "prepare_workshop" or TOOLS[name].reaches_out
        return self._threads[name, None] if is_long else None


def _protocol_error(error: MnemoError) -> MCPError:
    return MCPError(types.INTERNAL_ERROR, error.as_text(), error.as_data())


def _report_progress(ctx: Context, done: int, total: int, what: str) -> None:
    anyio.from_thread.run(ctx.session.report_progress, done, total, f"Planning: {what}")


def _connection_of(ctx: Context) -> str | None:
    if ctx.request is None:
        return PROCESS
    # In the sessionless protocol a session header arrives unchecked, so it must count for nothing.
    if ctx.protocol_version in MODERN_PROTOCOL_VERSIONS:
        return None
    return ctx.session._connection.session_id
