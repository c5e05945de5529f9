"""Servers on loopback, and a client that adds as little time as it can."""

import http.client
import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
_PROTOCOL = "2025-11-25"
_PATIENCE_SECONDS = 60


class Session:
    """One MCP session over one kept-alive connection."""

    def __init__(self, port: int) -> None:
        self._http = http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
        self._headers = {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        hello = {"capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}
        self._post(
            {"id": 0, "method": "initialize", "params": {"protocolVersion": _PROTOCOL, **hello}}
        )
        self._headers["MCP-Protocol-Version"] = _PROTOCOL
        self._post({"method": "notifications/initialized"})
        self.seconds: dict[str, list[float]] = {}

    def reconnect(self) -> None:
        """A server drops a connection that idles for five seconds. The session goes on."""
        self._http.close()

    def call(self, tool: str, **arguments: object) -> Any:
        request = {
            "id": 1,
            "method": "tools/call",
            "params": {"name": tool, "arguments": arguments},
        }
        started = time.perf_counter()
        events = self._post(request)
        self.seconds.setdefault(tool, []).append(time.perf_counter() - started)
        result = json.loads(events.partition(b"data:")[2])["result"]
        if result.get("isError"):
            raise RuntimeError(result["content"][0]["text"])
        return result["structuredContent"]

    def _post(self, message: dict[str, object]) -> bytes:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._http.request("POST", "/mcp", body, self._headers)
        reply = self._http.getresponse()
        if session_id := reply.getheader("Mcp-Session-Id"):
            self._headers["Mcp-Session-Id"] = session_id
        return reply.read()


@dataclass(frozen=True)
class Running:
    session: Session
    pid: int
    startup_seconds: float
    port: int

    def peak_megabytes(self) -> float:
        return peak_megabytes(Path(f"/proc/{self.pid}/status").read_text())


def peak_megabytes(status: str) -> float:
    """The most that a process has had resident, from the text of its /proc status."""
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6


@contextmanager
def scratch() -> Iterator[Path]:
    # Beside the checkout, because the system's temporary folder may not be on a disk.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=ROOT) as name:
        yield Path(name)


@contextmanager
def running(module: str, *arguments: str) -> Iterator[Running]:
    """Start a server, and time it from the spawn to an initialised session."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    started = time.perf_counter()
    command = [sys.executable, "-m", module, *arguments, "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        try:
            session = _connect(port, deadline=started + _PATIENCE_SECONDS)
            yield Running(session, process.pid, time.perf_counter() - started, port)
        finally:
            process.terminate()


def _connect(port: int, deadline: float) -> Session:
    while True:
        try:
            return Session(port)
        except ConnectionError:
            if time.perf_counter() > deadline:
                raise
            time.sleep(0.005)
