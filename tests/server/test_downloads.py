"""A file comes beside its reply, and a url passes the gate each time that it is fetched."""

from base64 import b64decode
from datetime import timedelta
from pathlib import Path

import pytest
from mcp import Client

from mnemo import clock
from mnemo.admin.opening import open_store
from mnemo.server.connections import PROCESS, DurableConnections
from mnemo.server.protocol import build_server
from mnemo.server.summaries.summary import size_of
from mnemo.store.tenant import Tenant
from mnemo.teams.tokens import revoke_tokens
from tests.proofs import cli
from tests.server.clients import A_BRIEF, HTTP, MODERN, Wire, in_this_process, prepare, succeed
from tests.server.teams import serving_a_team
from tests.support import SOURCES, brief

NO_FILES = """
name: no-files
description: Nothing leaves the building.
triggers: {tools: [export_workshop]}
actions: [{type: deny, message: Not today.}]
"""


@pytest.fixture
def release(db):
    """A client of a server in this process, and its reply to the export of a PDF."""
    with in_this_process(DurableConnections(Tenant(open_store(db)))) as url:
        wire = Wire(url)
        to_come = A_BRIEF | {"content": brief(event_date="2099-05-11")}
        memory_id = wire.call("remember", **to_come)["memory_id"]
        plan_id = wire.call("prepare_workshop", memory_id=memory_id, expected_version=1)["plan_id"]
        yield wire, wire.call_as_a_model("export_workshop", plan_id=plan_id, format="pdf")


def test_a_url_gives_the_file_only_while_it_is_fresh_and_the_plan_holds(release, monkeypatch):
    wire, reply = release
    assert (reply["export_base64"], size_of(reply) < 1500) == (None, True)
    entries, got = wire.call("stats")["entries"], HTTP.get(reply["url"])
    inline = wire.call("export_workshop", decision_id=reply["decision_id"], format="pdf")
    assert got.content == b64decode(inline["export_base64"])
    assert (got.headers["Cache-Control"], wire.call("stats")["entries"]) == ("no-store", entries)
    assert HTTP.get(reply["url"] + "0").status_code == 404

    later = clock.now() + timedelta(minutes=31)
    with monkeypatch.context() as patch:
        patch.setattr(clock, "now", lambda: later)
        assert HTTP.get(reply["url"]).status_code == 404

    change = {"expected_version": 1, "patch": {"capacity": 6}, "source_refs": SOURCES}
    wire.call("correct", memory_id=reply["brief"]["memory_id"], **change)
    refused = HTTP.get(reply["url"], headers={"Accept-Language": "fr"})
    assert (refused.status_code, "Ce planning a changé" in refused.text) == (409, True)


def test_a_visitor_to_the_demo_downloads_their_own_file(demo):
    visitor = Wire(demo, MODERN)
    memory_id = visitor.call("remember", **A_BRIEF)["memory_id"]
    plan_id = visitor.call("prepare_workshop", memory_id=memory_id, expected_version=1)["plan_id"]
    reply = visitor.call_as_a_model("export_workshop", plan_id=plan_id, format="ics")
    assert HTTP.get(reply["url"]).text == reply["export_text"]


@pytest.mark.anyio
async def test_without_http_or_a_folder_a_file_is_saved_at_home(db, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    connections = DurableConnections(Tenant(open_store(db)))
    connections.begin(PROCESS)
    async with Client(build_server(connections)) as client:
        plan_id = await prepare(client)
        reply = await succeed(client, "export_workshop", plan_id=plan_id, format="pdf")
    connections.close()
    path = Path(reply["path"])
    assert (path.parent, reply["export_base64"]) == (tmp_path / "Mnemo" / "Exports", None)
    assert path.read_bytes().startswith(b"%PDF")


def test_a_members_url_obeys_later_rules_and_ends_with_their_token(db, tmp_path, capsys):
    with serving_a_team(db) as centre:
        amina = centre.member("Amina", "editor")
        memory_id = amina.call("remember", **A_BRIEF)["memory_id"]
        plan_id = amina.call("prepare_workshop", memory_id=memory_id, expected_version=1)["plan_id"]
        reply = amina.call_as_a_model("export_workshop", plan_id=plan_id, format="csv")
        assert HTTP.get(reply["url"]).content == reply["export_text"].encode()
        asked = {"decision_id": reply["decision_id"]}
        proof = amina.call_as_a_model("explain", **asked, format="html")
        drafts = amina.call_as_a_model("send_notices", **asked, drafts=True)["drafts"]
        assert (proof["export_text"], "<html" in HTTP.get(proof["url"]).text) == (None, True)
        assert HTTP.get(drafts["url"]).content.startswith(b"PK")

        (rules := tmp_path / "rules").mkdir()
        (rules / "no-files.yaml").write_text(NO_FILES)
        assert cli(capsys, "store", "rules", rules, "--db", db).code == 0
        assert HTTP.get(reply["url"]).status_code == 403
        revoke_tokens(centre.team.database, "Amina")
        assert HTTP.get(proof["url"]).status_code == 404
