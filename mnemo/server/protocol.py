"""The MCP server: it turns each request into a tool's call, and its outcome into a reply."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server import NotificationOptions, Server
from mcp.server.apps import EXTENSION_ID
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.models import InitializationOptions
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from starlette.requests import Request

from mnemo import __version__
from mnemo.common.validation import Input, quote
from mnemo.core.arguments import Handle
from mnemo.core.caller import LinkOrigin
from mnemo.errors import MnemoError
from mnemo.model.entries.release import ChosenIn
from mnemo.model.entries.roles import reaches
from mnemo.semantic.background import Semantics
from mnemo.server import guidance, reference, replies
from mnemo.server.connections import PROCESS, Call, Connections, DurableConnections
from mnemo.server.files.delivery import ByFolder, Channel
from mnemo.server.pace import Pace
from mnemo.server.progress import Progress
from mnemo.server.runner import Runner
from mnemo.server.running import Calls
from mnemo.server.summaries import summarised, with_a_short_page
from mnemo.server.team import Team, required
from mnemo.server.tools import describe
from mnemo.server.view import asking, document
from mnemo.store.members.tokens import Token
from mnemo.teams import remote_reads
from mnemo.tools import TOOLS

logger = logging.getLogger(__name__)

Context = ServerRequestContext[Any, Any]
_LISTED = "mnemo/tools listed"


class _Workspace(Input):
    workspace: Handle | None = None


class _Server(Server[Any]):
    def create_initialization_options(self, *_: Any, **options: Any) -> InitializationOptions:
        return super().create_initialization_options(
            NotificationOptions(tools_changed=True), **options
        )


def build_server(
    connections: Connections,
    semantics: Semantics | None = None,
    calls: Calls | None = None,
    link_origin: LinkOrigin | None = None,
    *,
    pace: Pace | None = None,
    channel_for: Callable[[Request | None], Channel] = lambda _request: ByFolder(),
) -> Server[Any]:
    runner = Runner(connections, semantics, calls, link_origin, pace)
    handlers = _Handlers(connections, runner, channel_for)
    server = _Server(
        "mnemo",
        title="Mnemo",
        version=__version__,
        instructions=guidance.instructions(
            demo=connections.demo,
            team=isinstance(connections, Team),
            folder=connections.files is not None,
        ),
        get_tool_input_schema=handlers.input_schema,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
        on_list_prompts=reference.list_prompts,
        on_get_prompt=reference.get_prompt,
        on_list_resources=reference.list_resources,
        on_list_resource_templates=reference.list_resource_templates,
        on_read_resource=reference.read_resource,
    )
    server.extensions[EXTENSION_ID] = {}
    server.middleware.append(handlers.track_session)
    return server


class _Handlers:
    def __init__(
        self,
        connections: Connections,
        runner: Runner,
        channel_for: Callable[[Request | None], Channel],
    ) -> None:
        self._connections, self._runner, self._channel_for = connections, runner, channel_for
        self._describe = partial(
            describe, demo=connections.demo, saves_files=connections.files is not None
        )

    def input_schema(self, name: str) -> dict[str, Any] | None:
        return self._describe(name).input_schema if name in TOOLS else None

    async def list_tools(self, ctx: Context, _params: object) -> types.ListToolsResult:
        names = ctx.session._connection.state[_LISTED] = await self._tools_for(ctx)
        tools = list(map(self._describe, names))
        # The list depends on the token and on the rules, so nobody may keep it or share it.
        return types.ListToolsResult(tools=tools, ttl_ms=0, cache_scope="private")

    async def call_tool(
        self, ctx: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        if params.name not in TOOLS or (self._connections.demo and TOOLS[params.name].for_teams):
            known = ", ".join(await self._tools_for(ctx))
            raise MCPError(types.INVALID_PARAMS, f"No tool {quote(params.name)}. Tools: {known}.")
        arguments = dict(params.arguments or {})
        try:
            form = replies.Form.taken_from(params.name, arguments)
            if form.detail == "summary":
                arguments = with_a_short_page(params.name, arguments)
            run = partial(self._run, params.name, ctx, inline=form.inline)
            whole = await (
                asking.ask(ctx, params, arguments, run)
                if form.ask
                else run(arguments, asking.marked_in(params))
            )
            if isinstance(whole, types.InputRequiredResult):
                return whole
            reply = whole if form.detail == "full" else summarised(params.name, whole)
            has_view = params.name == document.TOOL
            meta = document.result_meta(await self._token_of(ctx)) if has_view else None
        except MnemoError as error:
            return replies.failure(error)
        except Exception:
            # Whatever went wrong, its text may hold SQL or a path, which no caller should see.
            logger.exception("%s failed", params.name)
            raise MCPError(types.INTERNAL_ERROR, "Internal server error") from None
        return replies.success(reply, meta)

    async def _run(
        self,
        name: str,
        ctx: Context,
        arguments: dict[str, Any],
        chosen_in: ChosenIn | None,
        *,
        inline: bool,
    ) -> dict[str, Any]:
        tool, workspace, token = TOOLS[name], None, await self._token_of(ctx)
        if self._connections.demo:
            arguments = dict(arguments)  # `ask` runs the call again with them
            given = arguments.pop("workspace", None) or None
            workspace = _Workspace.parse({"workspace": given}).workspace
        if tool.writes:
            await self._tell_of_new_tools(ctx)
        call = Call(name, _connection_of(ctx), workspace, token, chosen_in)
        channel = None if inline else self._channel_for(ctx.request)
        doing = "Planning" if name == "prepare_workshop" else tool.title
        progress = Progress(ctx.session.report_progress, doing)
        with progress.kept_alive():
            return await self._runner.run(call, arguments, progress.report, channel)

    async def _tell_of_new_tools(self, ctx: Context) -> None:
        """Rules bring the team's tools, and a write is where a client first meets a rule."""
        state = ctx.session._connection.state
        may_change = isinstance(self._connections, DurableConnections) and _LISTED in state
        if may_change and state[_LISTED] != await self._tools_for(ctx):
            del state[_LISTED]
            await ctx.session.send_notification(types.ToolListChangedNotification(), ctx.request_id)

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
        if token and token.is_remote:
            return list(remote_reads.ALLOWED)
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


def _protocol_error(error: MnemoError) -> MCPError:
    return MCPError(types.INTERNAL_ERROR, error.as_text(), error.as_data())


def _connection_of(ctx: Context) -> str | None:
    if ctx.request is None:
        return PROCESS
    # In the sessionless protocol a session header arrives unchecked, so it must count for nothing.
    if ctx.protocol_version in MODERN_PROTOCOL_VERSIONS:
        return None
    return ctx.session._connection.session_id
