"""Clients of both protocols, and a record of what they were answered."""

import http.client
import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from bench.sessionless import Link, Refused, result_of

_PROTOCOL = "2025-11-25"
_HELLO = {
    "protocolVersion": _PROTOCOL,
    "capabilities": {},
    "clientInfo": {"name": "load", "version": "1"},
}


class Client(Protocol):
    def call(self, tool: str, **arguments: object) -> Any: ...
    def close(self) -> None: ...


class InSession:
    """Like most real clients, it never ends its session. For one thread."""

    def __init__(self, port: int) -> None:
        self._link = Link(port)
        self._stream = Link(port).http
        self._headers = {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        self._events: http.client.HTTPResponse | None = None

    def begin(self, *, listening: bool) -> None:
        """A listening client also holds a stream open, for messages from the server."""
        status, text = self._post({"id": 0, "method": "initialize", "params": _HELLO})
        if '"serverInfo"' not in text:
            result_of(status, text)  # raises the refusal
        session = {"Mcp-Session-Id": self._link.session_id or "", "MCP-Protocol-Version": _PROTOCOL}
        self._headers |= session
        self._post({"method": "notifications/initialized"})
        if listening:
            self._stream.request("GET", "/mcp", headers=self._headers)
            self._events = self._stream.getresponse()
            if self._events.status != http.HTTPStatus.OK:
                raise Refused(self._events.status, "no stream")

    def call(self, tool: str, **arguments: object) -> Any:
        params = {"name": tool, "arguments": arguments}
        return result_of(*self._post({"id": 1, "method": "tools/call", "params": params}))

    def hear_the_end(self) -> None:
        """Returns once the server has closed the stream."""
        if self._events is not None:
            self._events.read()

    def close(self) -> None:
        self._link.http.close()
        self._stream.close()

    def _post(self, message: dict[str, object]) -> tuple[int, str]:
        return self._link.post(json.dumps({"jsonrpc": "2.0", **message}).encode(), self._headers)


@dataclass
class Tally:
    """Threads share one: each only appends to a list."""

    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    refusals: list[tuple[str, str]] = field(default_factory=list)

    def timed(self, name: str, step: Callable[[], object], due: float | None = None) -> bool:
        """Whether it succeeded. Time runs from `due`, so a late start counts as waiting."""
        started, succeeded = time.monotonic() if due is None else due, False
        try:
            step()
            succeeded = True
        except Refused as refusal:
            self.refusals.append((name, str(refusal.code)))
        except (OSError, http.client.HTTPException) as error:
            self.refusals.append((name, type(error).__name__))
        self.seconds[name].append(time.monotonic() - started)
        return succeeded

    def errors(self, name: str | None = None) -> Counter[str]:
        return Counter(code for step, code in self.refusals if name in (None, step))
