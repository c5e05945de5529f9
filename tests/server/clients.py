"""Ways to reach a server: the official client, and plain HTTP for what that client never sends."""

import json
import threading
from contextlib import contextmanager

import httpx
from mcp import StdioServerParameters

from mnemo.server import addresses, http
from mnemo.server.replies import Form
from tests.support import PATIENCE_SECONDS, ROOT, SOURCES, brief, command, eventually

LEGACY, MODERN = "2025-11-25", "2026-07-28"
A_BRIEF = {"title": "Brief", "content": brief(), "source_refs": SOURCES}
# Making a client costs more than a call. No connection is kept, since a port may be used again.
HTTP = httpx.Client(timeout=PATIENCE_SECONDS, limits=httpx.Limits(max_keepalive_connections=0))


def over_stdio(*arguments):
    program, *rest = command("serve", "--stdio", *arguments)
    return StdioServerParameters(command=program, args=rest, cwd=ROOT)


def whole(tool):
    """The arguments with which a program gets all of a reply."""
    asked = {"detail": "full", "inline": True}
    return {name: asked[name] for name in Form.names_for(tool) if name in asked}


async def succeed(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def fail(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    error = result.meta["mnemo/error"]
    assert result.content[0].text == f"{error['code']}: {error['message']}"
    assert result.structured_content is None
    return error


async def prepare(client):
    stored = await succeed(client, "remember", **A_BRIEF)
    plan = await succeed(
        client, "prepare_workshop", memory_id=stored["memory_id"], expected_version=1
    )
    return plan["plan_id"]


@contextmanager
def in_this_process(connections, listener=None):
    """Real HTTP, for tests that need to set a server's clock or limits."""
    with listener or addresses.listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        origins = addresses.allowed_origins("127.0.0.1", port, [])
        server = http.http_server(http.build_app(connections, origins, public=False))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            eventually(lambda: server.started)
            yield origins[0]
        finally:
            server.should_exit = True
            thread.join()


class Wire:
    """One client, speaking either era by hand."""

    def __init__(self, url, era=LEGACY, **headers):
        self.url, self.era = f"{url}/mcp", era
        self.headers = {"Accept": "application/json, text/event-stream", **headers}
        self.workspace = None
        if era == LEGACY:
            hello = {"capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
            reply = self.post("initialize", {"protocolVersion": era, **hello})
            self.greeting = self.message(reply)
            self.headers["Mcp-Session-Id"] = reply.headers["Mcp-Session-Id"]
        self.headers["MCP-Protocol-Version"] = era

    def post(self, method, params):
        headers = self.headers | {"Content-Type": "application/json"}
        if self.era == MODERN:
            headers |= {"Mcp-Method": method, "Mcp-Name": params.get("name", params.get("uri", ""))}
            params["_meta"] = {
                "io.modelcontextprotocol/protocolVersion": MODERN,
                "io.modelcontextprotocol/clientCapabilities": {},
            }
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        return HTTP.post(self.url, content=body, headers=headers)

    def call(self, tool, /, **arguments):
        """The whole structured result, or the error's data."""
        return self.call_as_a_model(tool, **whole(tool) | arguments)

    def call_as_a_model(self, tool, /, **arguments):
        arguments = ({"workspace": self.workspace} if self.workspace else {}) | arguments
        result = self.message(self.post("tools/call", {"name": tool, "arguments": arguments}))[
            "result"
        ]
        reply = result["_meta"]["mnemo/error"] if result["isError"] else result["structuredContent"]
        self.workspace = self.workspace or reply.get("workspace")
        return reply

    def ask(self, method, **params):
        return self.message(self.post(method, params))["result"]

    def tools(self):
        return {tool["name"]: tool for tool in self.ask("tools/list")["tools"]}

    def is_connected(self):
        try:
            return self.post("ping", {}).status_code == 200
        except httpx.RemoteProtocolError:  # the session was ended in the middle of this ping
            return False

    def leave(self):
        HTTP.delete(self.url, headers=self.headers).raise_for_status()

    @staticmethod
    def message(reply):
        events = [line[5:] for line in reply.text.split("\r\n") if line.startswith("data:")]
        return json.loads(events[-1] if events else reply.text)
