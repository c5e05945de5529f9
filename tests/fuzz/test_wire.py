"""Raw messages to a server of our own, which must answer each and go on serving."""

import json
import subprocess
from contextlib import closing
from urllib.parse import quote

import httpx

from mnemo.admin.opening import open_store
from mnemo.server.connections import DurableConnections
from mnemo.store.tenant import Tenant
from tests.fuzz import samples
from tests.fuzz.mutations import as_json, mutated, odd_value, saved
from tests.fuzz.trials import fuzz
from tests.server.clients import HTTP, LEGACY, MODERN, Wire, in_this_process
from tests.sharing.site import Site, released
from tests.support import PATIENCE_SECONDS, ROOT, SOURCES, command, verified

HELLO = {"protocolVersion": LEGACY, "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
META = {
    "io.modelcontextprotocol/protocolVersion": MODERN,
    "io.modelcontextprotocol/clientCapabilities": {},
}
_NOTE = {"title": "Hall", "content": samples.NOTES[0], "source_refs": SOURCES}
REQUESTS = [
    ("tools/call", {"name": "remember", "arguments": _NOTE}),
    ("tools/call", {"name": "remember", "arguments": _NOTE | {"content": samples.NIGHT}}),
    ("tools/call", {"name": "recall", "arguments": {"query": "hall", "limit": 3}}),
    ("resources/read", {"uri": "mnemo://schemas/workshop-brief-v1"}),
    ("prompts/get", {"name": "plan_workshop", "arguments": {"language": "fr"}}),
    ("initialize", HELLO),
]


def body(random, method, params):
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return saved(random, as_json(random, mutated(random, message)))


def test_http_bodies(db, caplog):
    def trial(random):
        method, params = random.choice(REQUESTS)
        headers = {"Content-Type": "application/json"} | session.headers
        if random.random() < 0.5:
            params = params | {"_meta": META}
            name = params.get("name") or params.get("uri", "none")
            headers |= {"MCP-Protocol-Version": MODERN, "Mcp-Method": method, "Mcp-Name": name}
        caplog.clear()
        reply = client.post(session.url, content=body(random, method, params), headers=headers)
        assert [record.exc_info[1] for record in caplog.records if record.exc_info] == []
        assert reply.status_code < 500
        assert "-32603" not in reply.text
        return reply.status_code

    with (
        closing(open_store(db)) as database,
        in_this_process(DurableConnections(Tenant(database))) as url,
    ):
        with httpx.Client(timeout=10) as client:
            session = Wire(url)
            fuzz(trial, 100)
        assert "memories" in session.call("stats")
    assert verified(db).ok


def test_live_links(mnemo, caplog):
    def trial(random):
        def odd(usual):
            return (
                usual
                if random.random() < 0.7
                else quote(saved(random, as_json(random, odd_value(random)))[:999])
            )

        path = odd(random.choice(links)) + odd(random.choice(["", ".ics", ".svg", "/", ".ics.ics"]))
        query = f"lang={odd('fr')}&printed={odd('0123abcd')}&{odd('lang')}"
        headers = {name: odd("fr") for name in ("Accept-Language", "If-None-Match", "Range")}
        method = random.choice(["GET"] * 8 + ["HEAD", "POST"])
        reply = HTTP.request(method, f"{site.origin}/live/{path}?{query}", headers=headers)
        assert [record.exc_info[1] for record in caplog.records if record.exc_info] == []
        assert reply.status_code in (200, 404, 405)
        return reply.status_code

    event = released(mnemo)
    with Site.serving(mnemo) as site:
        audiences = (None, "person:p1", "room:kiln")
        links = [site.link(event, each).rpartition("/")[2] for each in audiences]
        fuzz(trial, 100)


def test_stdio_lines(db, tmp_path):
    def send(**message):
        server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        server.stdin.flush()

    def trial(random):
        server.stdin.write(body(random, *random.choice(REQUESTS)) + b"\n")
        send(id="after", method="ping")
        replies = [json.loads(server.stdout.readline())]
        while replies[-1].get("id") != "after":
            replies.append(json.loads(server.stdout.readline()))
        assert [r for r in replies if r.get("error", {}).get("code") == -32603] == []
        return len(replies)

    with (
        (tmp_path / "said").open("wb") as said,
        subprocess.Popen(
            command("serve", "--stdio", "--db", db),
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=said,
        ) as server,
    ):
        send(id=0, method="initialize", params=HELLO)
        send(method="notifications/initialized")
        fuzz(trial, 100)
        server.communicate(timeout=PATIENCE_SECONDS)
    assert "Traceback" not in (tmp_path / "said").read_text("utf-8")
    assert verified(db).ok
