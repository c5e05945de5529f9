"""Everything that a caller controls holds a marker, and no marker may reach the log."""

import logging
import signal
import socket
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from mnemo.admin.anchor import Anchor
from mnemo.admin.opening import open_store
from mnemo.server.logs import DiscreetFormatter
from mnemo.server.tools import TOOLS
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from tests.e2e.operations.processes import started
from tests.events import room
from tests.proofs import add_notes, cli
from tests.server.clients import HTTP, LEGACY, MODERN, Wire
from tests.server.teams import bearing
from tests.support import brief, query, tamper

MARK = "zq7mark"
TENANT = f"{MARK}-school"
FACT = {"title": MARK, "content": f"{MARK} has the keys.", "source_refs": [f"call:{MARK}"]}
RULE = f"""
name: {MARK}
triggers: {{tools: [revoke_source]}}
actions: [{{type: backup, message: {MARK}}}, {{type: warn, message: {MARK}}}]
"""
MALFORMED = [
    f"{MARK} is not JSON",
    f'["{MARK}"]',
    f'{{"jsonrpc": "{MARK}", "id": "{MARK}", "method": "{MARK}"}}',
    f'{{"jsonrpc": "2.0", "id": "{MARK}", "method": "{MARK}"}}',
    f'{{"jsonrpc": "2.0", "id": "{MARK}", "method": "tools/call", "params": "{MARK}"}}',
    f'{{"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {{"name": ["{MARK}"]}}}}',
    f'{{"jsonrpc": "2.0", "id": 8, "method": "tools/call", "params": {{"name": "{MARK}"}}}}',
    f'{{"jsonrpc": "2.0", "id": "{MARK}", "result": {{"{MARK}": 1}}}}',
    f'{{"jsonrpc": "2.0", "method": "notifications/progress", "params": {{"{MARK}": 1}}}}',
]
A_FAULT = "blurt=mnemo.core.writes.submit.submit"


def token(db, role):
    with closing(open_store(db)) as database:
        return tokens.add_token(Tenant(database, TENANT), f"{MARK}-{role}", role)[0]


def use_every_tool(curator, contributor):
    used = set()

    def call(tool, /, **arguments):
        result = curator.ask("tools/call", name=tool, arguments=arguments)
        assert not result["isError"], result
        used.add(tool)
        return result["structuredContent"]

    def first_version(stored):
        return {"memory_id": stored["memory_id"], "expected_version": 1}

    fact, other = call("remember", **FACT, tags=[MARK]), call("remember", **FACT)
    basis = [{"memory_id": fact["memory_id"], "version": 1}]
    decision = call("record_decision", action=MARK, based_on=basis)
    call("explain", decision_id=decision["decision_id"], format="html")
    call("confirm", **first_version(fact), source_refs=[f"email:{MARK}"])
    call("correct", **first_version(fact), **FACT | {"content": MARK}, idempotency_key=MARK)
    assert curator.call("correct", **first_version(fact), **FACT)["code"] == "VersionConflict"
    call("forget", **first_version(other), reason=MARK)
    stored = call("remember", **FACT | {"content": brief(title=MARK)})
    plan = call("prepare_workshop", **first_version(stored))
    released = call("export_workshop", plan_id=plan["plan_id"])
    call("send_notices", decision_id=released["decision_id"])
    link = call("share_workshop", memory_id=stored["memory_id"])["url"]
    assert [HTTP.get(url).status_code for url in (f"{link}?{MARK}", link + MARK)] == [200, 404]
    roster = f"Name,Email\n{MARK} Dupont,{MARK}@example.org\n"
    call("import_file", filename=f"{MARK}.csv", text=roster, source_refs=FACT["source_refs"])
    proposal = contributor.call("remember", **FACT)["proposal_id"]
    call("list_proposals")
    call("review_proposal", proposal_id=proposal, verdict="approve", comment=MARK)
    call("check_rules", tool="remember", arguments=FACT)
    call("workshop_template", name="rotation")
    call("schedule", memory_id=stored["memory_id"])
    call("remember", **FACT | {"content": room(MARK)})
    call("find_time", resources=[MARK], minutes=60)
    for tool in ("recall", "report"):
        call(tool, query=MARK)
    for tool in ("get_memory", "history", "impact"):
        call(tool, memory_id=fact["memory_id"])
    for tool in ("list_memories", "stats", "check_plans", "check_memories"):
        call(tool)
    call("revoke_source", source=f"call:{MARK}", reason=MARK)
    assert used == set(TOOLS)
    assert contributor.call("export_workshop", plan_id=MARK)["code"] == "Forbidden"
    for tool in TOOLS:
        assert curator.call(tool, **{MARK: MARK})["code"] == "InvalidInput"


def send_bad_requests(url, secret):
    for era in (LEGACY, MODERN):
        client = Wire(url, era, **bearing(secret))
        headers = client.headers | {"Content-Type": "application/json"}
        for body in MALFORMED:
            assert HTTP.post(client.url, content=body, headers=headers).status_code < 500
        for name in ("Host", "Origin", "Mcp-Session-Id", "MCP-Protocol-Version", "Content-Type"):
            assert HTTP.post(client.url, content="{}", headers=headers | {name: MARK}).is_error
        assert "error" in client.message(client.post("resources/read", {"uri": f"mnemo://{MARK}"}))
    assert HTTP.post(f"{url}/mcp", headers=bearing(MARK)).status_code == 401
    assert HTTP.post(f"{url}/mcp?access_token={secret}").status_code == 401
    assert HTTP.get(f"{url}/{MARK}/{secret}").status_code == 404
    head = f"POST /mcp HTTP/1.1\r\nHost: {urlsplit(url).netloc}\r\nAuthorization: Bearer {secret}"
    for request in (f"{MARK} {secret}\r\n\r\n", f"{head}\r\nContent-Length: 99\r\n\r\n{MARK}"):
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as connection:
            connection.sendall(request.encode())


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
def test_a_team_servers_log_locates_faults_and_quotes_no_one(db, database_kind, tmp_path, capsys):
    secrets = [token(db, "curator"), token(db, "contributor")]
    (rules := tmp_path / "rules").mkdir()
    (rules / "rule.yaml").write_text(RULE)
    assert cli(capsys, "store", "rules", rules, "--db", db, "--tenant", TENANT).code == 0
    serve = ("serve", "--port", 0, "--db", db, "--auth", "--anchor", tmp_path / "anchors")
    with started(tmp_path, *serve, faults=[A_FAULT]) as server:
        curator, contributor = (Wire(server.url, **bearing(secret)) for secret in secrets)
        use_every_tool(curator, contributor)
        send_bad_requests(server.url, secrets[0])
        call = {"name": "remember", "arguments": FACT | {"title": f"BLURT {MARK}"}}
        assert "error" in curator.message(curator.post("tools/call", call))
        # PostgreSQL's own message quotes the row that it refuses.
        refusal = "ALTER TABLE sources ADD CHECK (seq < 0) NOT VALID"
        query(db, refusal if database_kind == "postgres" else "DROP TABLE sources")
        refused = curator.call("remember", **FACT | {"source_refs": [f"email:{MARK}"]})
        assert refused["code"] == "ChainBroken"
        assert server.end(signal.SIGTERM) == 0
    log = server.log
    hidden = [MARK, *secrets, urlsplit(str(db)).password or MARK, "Traceback"]
    assert [each for each in hidden if each in log] == [], log
    for helpful in (
        "remember failed: RuntimeError\n  at tests/e2e/operations/faults.py:",
        "\n  at mnemo/memories/write.py:",
        "caused by KeyError",
        "A background task failed: KeyError",
        "UserWarning at tests/e2e/operations/faults.py:",
        "remember was refused with ChainBroken",
        ": Invalid HTTP request received.",
    ):
        assert helpful in log


def test_a_stdio_server_quotes_no_malformed_line(db, tmp_path):
    with started(tmp_path, "serve", "--stdio", "--db", db) as server:
        server.greet()
        for line in MALFORMED:
            server.write(line)
        server.send("ping")
        while server.receive().get("id") != 2:
            pass
        server.popen.stdin.close()
        assert server.end() == 0
    assert ("malformed" in server.log, MARK in server.log) == (True, False), server.log


def test_a_url_that_fails_is_shown_without_its_password(postgres_db, capsys):
    password = urlsplit(postgres_db).password
    for wrong in (MARK, f"{MARK}@{MARK}", f"{MARK}%zz"):
        url = postgres_db.replace(password, wrong)
        done = cli(capsys, "store", "doctor", "--db", url)
        assert (done.code, MARK in done.out + done.err) == (2, False)


def test_an_anchors_alerts_name_no_tenant(db, tmp_path, caplog):
    add_notes(db, 2, MARK, tenant=TENANT)
    anchor = Anchor(db, folder := tmp_path / "anchors")
    anchor.update()
    tamper(db, "DELETE FROM entries WHERE seq = 2")
    anchor.update()
    next(folder.rglob("*.checkpoint")).write_text(MARK)
    anchor.update()
    assert ["ALERT" in caplog.text, "is damaged" in caplog.text] == [True, True]
    assert MARK not in caplog.text


def test_a_message_that_a_library_composed_is_left_out():
    record = logging.LogRecord("library", logging.ERROR, socket.__file__, 7, MARK, (), None)
    assert DiscreetFormatter().format(record) == "ERROR from socket.py:7"
