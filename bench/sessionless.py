"""A client of the protocol that has no session, so that each call may go to any process."""

import http.client
import json
import time
from collections.abc import Sequence
from itertools import cycle
from typing import Any

_PROTOCOL = "2026-07-28"
_META = {
    "io.modelcontextprotocol/protocolVersion": _PROTOCOL,
    "io.modelcontextprotocol/clientCapabilities": {},
}
_PATIENCE_SECONDS = 60
# A server drops a connection that idles for five seconds.
_KEEP_ALIVE_SECONDS = 3


class Refused(Exception):
    """`code` is the error's, or the HTTP status of a reply that names none."""

    def __init__(self, code: str | int, text: str) -> None:
        super().__init__(text)
        self.code = code


class Sessionless:
    """Calls go to each of `ports` in turn, as through a load balancer. For one thread."""

    def __init__(self, ports: Sequence[int], token: str = "") -> None:
        self.token = token
        self._links = [Link(port) for port in ports]
        self._turns = cycle(self._links)

    def call(self, tool: str, **arguments: object) -> Any:
        params = {"name": tool, "arguments": arguments, "_meta": _META}
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
            "MCP-Protocol-Version": _PROTOCOL,
            "Mcp-Method": "tools/call",
            "Mcp-Name": tool,
        }
        return result_of(*next(self._turns).post(json.dumps(request).encode(), headers))

    def close(self) -> None:
        for link in self._links:
            link.http.close()


class Link:
    """One kept-alive connection to `/mcp`. It notes the session that the server names."""

    def __init__(self, port: int) -> None:
        self.http = http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
        self.session_id: str | None = None
        self._last_used = time.monotonic()

    def post(self, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
        if time.monotonic() - self._last_used > _KEEP_ALIVE_SECONDS:
            self.http.close()
        self.http.request("POST", "/mcp", body, headers)
        reply = self.http.getresponse()
        self.session_id = reply.getheader("Mcp-Session-Id", self.session_id)
        text = reply.read().decode()
        self._last_used = time.monotonic()
        return reply.status, text


def result_of(status: int, text: str) -> Any:
    events = [line[len("data:") :] for line in text.split("\r\n") if line.startswith("data:")]
    try:
        message = json.loads(events[-1] if events else text)
    except ValueError:
        raise Refused(status, text) from None
    match message:
        case {"result": {"_meta": {"mnemo/error": {"code": code}}}}:
            raise Refused(code, text)
        case {"result": {"structuredContent": reply}}:
            return reply
        case {"error": {"data": {"code": code}}}:
            raise Refused(code, text)
    raise Refused(status, text)
