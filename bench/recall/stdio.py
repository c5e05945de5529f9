"""MCP over standard input and output: the one transport that every server here has."""

import json
import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

_HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "bench", "version": "1"},
}
_COMMON = {"LANG": "C.UTF-8", "ORT_DISABLE_TELEMETRY": "1"}
_EXIT_SECONDS = 10


class Pipe:
    def __init__(self, requests: IO[bytes], replies: IO[bytes], log: Path) -> None:
        self._requests, self._replies, self._log = requests, replies, log
        self._last_id = 0
        self._ask("initialize", _HELLO)
        self._send({"method": "notifications/initialized"})

    def call(self, tool: str, **arguments: object) -> Any:
        """The structured result, or the text where there is none."""
        result = self._ask("tools/call", {"name": tool, "arguments": arguments})
        if result.get("isError"):
            raise RuntimeError(result["content"][0]["text"])
        return result.get("structuredContent") or result["content"][0]["text"]

    def _ask(self, method: str, params: Mapping[str, object]) -> Any:
        self._last_id += 1
        self._send({"id": self._last_id, "method": method, "params": params})
        for line in self._replies:
            # Notifications come this way too, and some servers print their own messages.
            reply = json.loads(line) if line.startswith(b"{") else {}
            if reply.get("id") == self._last_id and "method" not in reply:
                if "error" in reply:
                    raise RuntimeError(reply["error"]["message"])
                return reply["result"]
        raise RuntimeError(f"The server stopped: {self._log.read_text(errors='replace')[-2000:]}")

    def _send(self, message: dict[str, object]) -> None:
        self._requests.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self._requests.flush()


def environment(home: Path, settings: Mapping[str, str]) -> dict[str, str]:
    """Nothing else is passed on, so that a server cannot find the user's own memories."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), **_COMMON, **settings}


@contextmanager
def piped(command: Sequence[str | Path], home: Path, **settings: str) -> Iterator[Pipe]:
    log, pipe, variables = home / "stderr.log", subprocess.PIPE, environment(home, settings)
    with (
        log.open("wb") as errors,
        subprocess.Popen(
            command, cwd=home, env=variables, stdin=pipe, stdout=pipe, stderr=errors
        ) as process,
    ):
        assert process.stdin
        assert process.stdout
        try:
            yield Pipe(process.stdin, process.stdout, log)
        finally:
            process.terminate()
            try:
                process.wait(_EXIT_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
