"""Running a tool for whoever calls, off the event loop."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import anyio

from mnemo import clock
from mnemo.common.progress import Control
from mnemo.core import screening
from mnemo.core.caller import Caller, LinkOrigin
from mnemo.semantic.background import Semantics
from mnemo.server.connections import (
    OPEN_A_WORKSPACE,
    PROCESS,
    Call,
    Connections,
    DurableConnections,
)
from mnemo.server.files.delivery import Channel, deliver
from mnemo.server.pace import Pace
from mnemo.server.running import Calls
from mnemo.server.team import require_no_tokens
from mnemo.teams import remote_reads
from mnemo.tools import TOOLS

# More than can be running or waiting in a `ConcurrencyLimit`, so that short calls still get one.
_THREADS_OF_A_KIND = 32


class Runner:
    def __init__(
        self,
        connections: Connections,
        semantics: Semantics | None = None,
        calls: Calls | None = None,
        link_origin: LinkOrigin | None = None,
        pace: Pace | None = None,
    ) -> None:
        self._connections = connections
        self._semantics = semantics or Semantics()
        self._calls = calls or Calls()
        self._link_origin = link_origin or LinkOrigin()
        self._pace = pace
        self._started_at = clock.timestamp()
        self._threads: dict[tuple[str, str | None], anyio.CapacityLimiter] = defaultdict(
            partial(anyio.CapacityLimiter, _THREADS_OF_A_KIND)
        )

    async def run(
        self,
        call: Call,
        arguments: dict[str, Any],
        on_progress: Callable[[int, int, str], object] | None = None,
        channel: Channel | None = None,
    ) -> dict[str, Any]:
        """Return the reply that the caller may see. With no `channel`, it holds its file."""
        name, tool = call.tool, TOOLS[call.tool]
        if call.token and call.token.is_remote and name not in remote_reads.ALLOWED:
            raise remote_reads.refusal(call.token, name)
        with self._connections.admit(call) as admitted:
            admitted.caller.require(tool.role, name)
            call = replace(call, workspace=admitted.workspace)
            await self._keep_pace(call)
            caller = replace(
                admitted.caller,
                control=Control(on_progress),
                semantics=self._semantics,
                may_send_mail=not self._connections.demo,
                shares_process=call.connection != PROCESS,
                link_origin=self._link_origin,
                chosen_in=call.chosen_in,
            )
            with self._calls.running(name, caller.control, writes=not tool.is_read_only):
                reply = await anyio.to_thread.run_sync(
                    partial(self._answer, caller, call, arguments, channel),
                    limiter=self._threads_for(name, caller.tenant.name),
                    # A write that has begun is seen through; a search is given up.
                    abandon_on_cancel=tool.is_read_only,
                )
            if tool.writes:
                self._semantics.follow(caller.tenant)
        if admitted.workspace is not None and name in OPEN_A_WORKSPACE:
            reply["workspace"] = admitted.workspace
        return reply

    async def _keep_pace(self, call: Call) -> None:
        whose = call.token.actor if call.token else call.workspace
        if self._pace and whose and (seconds := self._pace.wait_for(whose)):
            await anyio.sleep(seconds)

    def _answer(
        self, caller: Caller, call: Call, arguments: dict[str, Any], channel: Channel | None
    ) -> dict[str, Any]:
        if caller.shares_process and isinstance(self._connections, DurableConnections):
            require_no_tokens(caller.tenant.database, since=self._started_at)
        if call.token and call.token.is_remote:
            return remote_reads.answer(caller, call.token, call.tool, arguments)
        tool = TOOLS[call.tool]
        request = tool.request.parse(arguments)
        reply = screening.answer(caller, tool.run, request, judges_plans=tool.judges_plans)
        if channel:
            deliver(channel, caller, call, arguments, reply)
        return reply

    def _threads_for(self, name: str, tenant: str) -> anyio.CapacityLimiter | None:
        """The thread limit for a tool's calls.

        Calls that wait for the solver, a mail server or a lock must not take the others' threads.
        """
        if TOOLS[name].writes:
            return self._threads["write", tenant]
        is_long = name == "prepare_workshop" or TOOLS[name].reaches_out
        return self._threads[name, None] if is_long else None
