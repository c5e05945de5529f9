import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client

from mnemo import Busy
from mnemo.admin.opening import open_store
from mnemo.core.receipts import local
from mnemo.core.shared_folder import Folder, folder_name
from mnemo.semantic.background import Semantics
from mnemo.server import team
from mnemo.server.protocol import build_server
from mnemo.server.tools import TOOLS, describe
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens as members
from tests.proofs import cli
from tests.server.clients import A_BRIEF, HTTP, LEGACY, MODERN, Wire, fail, prepare, succeed
from tests.server.teams import bearing, serving_a_team
from tests.support import PATIENCE_SECONDS, SOURCES, eventually

ERAS = [LEGACY, MODERN]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return tmp_path_factory.mktemp("team") / "mnemo.db"


@pytest.fixture(scope="module")
def centre(store):
    with serving_a_team(store, files=Folder(store.parent)) as served:
        yield served


@pytest.fixture
def revoke(store):
    """Through a connection of its own, as another process would."""
    database = open_store(store)
    yield lambda which: members.revoke_tokens(database, which)
    database.close()


def prepared(client):
    memory_id = client.call("remember", **A_BRIEF)["memory_id"]
    return client.call("prepare_workshop", memory_id=memory_id, expected_version=1)["plan_id"]


@pytest.mark.parametrize("path", ["/mcp", "/mcp/"])
@pytest.mark.parametrize("method", ["POST", "GET", "DELETE"])
def test_the_endpoint_answers_401_without_a_good_token(centre, method, path):
    good = centre.token("Amina", "curator")
    stored = members.holder_of(centre.team.database, good).hash
    for sent in (None, "Bearer", f"Basic {good}", good, f"Bearer {good}0", f"Bearer {stored}", "é"):
        headers = {"Authorization": sent.encode()} if sent else {}
        reply = HTTP.request(method, f"{centre.url}{path}?access_token={good}", headers=headers)
        assert reply.status_code == 401
        assert reply.headers["WWW-Authenticate"].startswith('Bearer realm="mnemo"')
        assert good not in reply.text


def test_session_info_is_public_and_says_who_is_signed_in(centre):
    def info(headers):
        return HTTP.get(f"{centre.url}/session-info", headers=headers).json()

    token = centre.token("Zoé", "editor", "north")
    assert info({}) == info(bearing("mnemo_wrong"))
    assert (info({})["storage"], info({})["auth_required"]) == ("shared_durable", True)
    assert info({})["signed_in"] is None
    signed_in = info({"Authorization": f"bearer  {token}"})["signed_in"]
    assert signed_in == {"name": "Zoé", "role": "editor", "tenant": "north"}
    assert [HTTP.get(centre.url + path).status_code for path in ("/", "/healthz")] == [200, 200]


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_the_official_client_proposes_reviews_and_exports(centre, mode, caplog):
    caplog.set_level(logging.DEBUG)
    tokens = [centre.token("Bot", "contributor", mode), centre.token("Amina", "curator", mode)]
    first, second = (httpx2.AsyncClient(headers=bearing(token)) for token in tokens)
    url = f"{centre.url}/mcp"
    async with (
        first,
        second,
        Client(streamable_http_client(url, http_client=first), mode=mode) as bot,
        Client(streamable_http_client(url, http_client=second), mode=mode) as amina,
    ):
        assert "proposal" in bot.instructions
        proposal_id = (await succeed(bot, "remember", **A_BRIEF))["proposal_id"]
        verdict = {"proposal_id": proposal_id, "verdict": "approve"}
        assert (await fail(bot, "review_proposal", **verdict))["code"] == "Forbidden"
        memory_id = (await succeed(amina, "review_proposal", **verdict))["memory_id"]
        version = {"memory_id": memory_id, "expected_version": 1}
        await succeed(amina, "confirm", **version, source_refs=SOURCES)
        plan = await succeed(amina, "prepare_workshop", **version)
        release = await succeed(amina, "export_workshop", plan_id=plan["plan_id"])
        explained = await succeed(bot, "explain", decision_id=release["decision_id"])
        [link] = (await succeed(bot, "history", memory_id=memory_id))["chain"]
        read = await succeed(bot, "get_memory", memory_id=memory_id)
        with pytest.raises(MCPError) as unknown:
            await bot.call_tool("erase", {})
    for shown in (link, read, *explained["basis"]):
        assert (shown["written_by"], shown["approved_by"]) == ("Bot", "Amina")
    assert (explained["decided_by"], explained["approved_by"]) == ("Amina", None)
    assert (link["trust"], link["confirmed_by"][0]["written_by"]) == ("trusted", "Amina")
    assert "remember" in str(unknown.value)
    assert "revoke_source" not in str(unknown.value)
    assert not any(token in caplog.text for token in tokens)


def test_a_session_belongs_to_the_token_that_opened_it(centre):
    owner = centre.member("Amina", "curator")
    for name in ("Amina", "Bo"):
        borrowed = owner.headers | bearing(centre.token(name, "curator"))
        assert HTTP.delete(owner.url, headers=borrowed).status_code == 404
        assert HTTP.get(owner.url, headers=borrowed).status_code == 404
    assert owner.is_connected()


@pytest.mark.parametrize("era", ERAS)
def test_a_receipt_belongs_to_its_actor(centre, era):
    plan_id = prepared(centre.member("Amina", "editor", "west", era))
    for name, tenant in (("Bo", "west"), ("Amina", "south")):
        for other in (centre.member(name, "curator", tenant, each) for each in ERAS):
            assert other.call("export_workshop", plan_id=plan_id)["code"] == "NotFound"
    for again in (centre.member("Amina", "editor", "west", each) for each in ERAS):
        assert again.call("export_workshop", plan_id=plan_id)["status"] == "exported"


def test_a_tenants_receipts_evict_only_its_own(centre, monkeypatch):
    monkeypatch.setattr(local.ReceiptPool.__init__, "__defaults__", (5_000, lambda: 0.0))
    quiet, busy = (centre.member("Bo", "editor", name, MODERN) for name in ("quiet", "busy"))
    kept, [lost, *_] = prepared(quiet), [prepared(busy) for _ in range(8)]
    assert busy.call("export_workshop", plan_id=lost)["code"] == "NotFound"
    assert quiet.call("export_workshop", plan_id=kept)["status"] == "exported"


def test_one_token_cannot_use_up_the_sessions(centre, monkeypatch):
    monkeypatch.setattr(team, "SESSIONS_OF_A_TOKEN", 2)
    other, token = centre.member("Bo", "reader"), centre.token("Bo", "reader")
    active, idle = centre.client(token), centre.client(token)
    active.call("stats")
    latest = centre.client(token)
    eventually(lambda: not idle.is_connected())
    assert all(client.is_connected() for client in (other, active, latest))


def test_a_revoked_token_stops_with_its_sessions_streams_and_calls(centre, revoke, monkeypatch):
    running, finish = threading.Semaphore(0), threading.Event()

    def slow(caller, request, run=TOOLS["stats"].run):
        running.release()
        finish.wait(PATIENCE_SECONDS)
        return run(caller, request)

    monkeypatch.setitem(TOOLS, "stats", replace(TOOLS["stats"], run=slow))
    token, colleague = centre.token("Leaver", "editor"), centre.member("Stayer", "editor")
    session, _ = clients = [centre.client(token, era) for era in ERAS]
    with (
        ThreadPoolExecutor() as pool,
        HTTP.stream("GET", session.url, headers=session.headers) as s,
    ):
        calls = [pool.submit(each.post, "tools/call", {"name": "stats"}) for each in clients]
        for _ in calls:
            assert running.acquire(timeout=PATIENCE_SECONDS)
        revoke("Leaver")
        assert [each.post("tools/list", {}).status_code for each in clients] == [401, 401]
        assert (s.status_code, s.read()) == (200, b"")
        assert not any("memories" in call.result().text for call in calls)
        finish.set()
    eventually(lambda: centre.team.owner_of(session.headers["Mcp-Session-Id"]) is None)
    assert colleague.is_connected()


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_a_process_loses_its_token_at_its_next_call(db, mode):
    database = open_store(db)
    secret, token = members.add_token(Tenant(database, "north"), "Desk", "editor")
    connections = team.Team(database, process_secret=secret)
    connections.begin("process", token)
    async with Client(build_server(connections), mode=mode) as client:
        await succeed(client, "export_workshop", plan_id=await prepare(client))
        members.revoke_tokens(database, token.id)
        assert "revoked" in (await fail(client, "stats"))["message"]
        with pytest.raises(MCPError, match="revoked"):
            await client.list_tools()
    connections.close()


def test_a_new_token_for_a_name_is_the_same_author(centre, revoke):
    proposed = centre.member("Éloi Roy", "contributor").call("remember", **A_BRIEF)
    revoke("Éloi Roy")
    promoted = centre.member(" e\N{COMBINING ACUTE ACCENT}loi  ROY", "curator")
    refusal = promoted.call(
        "review_proposal", proposal_id=proposed["proposal_id"], verdict="approve"
    )
    assert (refusal["code"], refusal["own_proposal"]) == ("Forbidden", True)


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_while_the_store_is_away_a_call_is_busy_and_not_refused(centre, monkeypatch, mode):
    def away(*_):
        assert threading.current_thread().name == "AnyIO worker thread"
        raise Busy("the database is restarting.")

    headers, url = bearing(centre.token("Amina", "editor")), f"{centre.url}/mcp"
    async with (
        httpx2.AsyncClient(headers=headers) as http,
        Client(streamable_http_client(url, http_client=http), mode=mode) as client,
    ):
        before = await succeed(client, "stats")
        with monkeypatch.context() as patch:
            patch.setattr(members, "holder_of", away)
            assert (await fail(client, "remember", **A_BRIEF))["code"] == "Busy"
            others = [HTTP.post(url, headers=headers, content=body) for body in ("{", "[]", "{}")]
            others.append(HTTP.get(f"{centre.url}/session-info", headers=headers))
        assert {(reply.status_code, reply.headers["Retry-After"]) for reply in others} == {
            (503, "1")
        }
        assert await succeed(client, "stats") == before


def test_each_tenant_has_a_folder_of_its_own(centre, store):
    ours, theirs = centre.member("Bo", "editor"), centre.member("Bo", "editor", "../Lyon")
    folder = store.parent / folder_name("../Lyon")
    for place in (folder, store.parent):
        (place / "class.csv").write_text("Name\nAda Fictive\n")
    assert theirs.call("import_file", filename="class.csv")["status"] == "recorded"
    assert "It has: none" in ours.call("import_file", filename="class.csv")["message"]
    for path in (f"../{folder.name}/class.csv", str(folder / "class.csv"), "../class.csv"):
        assert ours.call("import_file", filename=path)["code"] == "InvalidInput"
    for client, place in ((ours, store.parent / "default"), (theirs, folder)):
        exported = client.call("export_workshop", plan_id=prepared(client))
        assert exported["path"] == str(place / exported["filename"])


def test_no_two_tenants_share_a_folder_name(tmp_path):
    names = ["lyon", "Lyon", "LYON", "lyon ", "..", ".", "a/b", "a-b", "con", "é", "è", "x" * 100]
    names.append(folder_name("Lyon"))
    folders = [Folder(tmp_path).of_tenant(name).path for name in names]
    assert {folder.parent for folder in folders} == {tmp_path}
    assert len({folder.name.lower() for folder in folders}) == len(names)


def test_every_tenant_is_kept_embedded_even_one_that_arrives_later(db):
    class Watching(Semantics):
        def watch(self, tenant):
            watched.append(tenant.name)

    watched, database = [], open_store(db)
    members.add_token(Tenant(database, "north"), "Amina", "reader")
    database.close()
    with serving_a_team(db, semantics=Watching()) as centre:
        assert watched == ["north"]
        centre.member("Bo", "reader", "south").call("stats")
    assert watched == ["north", "south"]


def test_without_tokens_or_rules_nothing_of_a_team_is_offered(durable, demo):
    for url in (durable, demo):
        client = Wire(url)
        assert set(client.tools()) == {name for name in TOOLS if not TOOLS[name].for_teams}
        assert "proposal" not in client.greeting["result"]["instructions"]
    assert "No tool" in Wire(demo).post("tools/call", {"name": "list_proposals"}).text


@pytest.mark.parametrize("name", [name for name in TOOLS if TOOLS[name].writes])
def test_a_writes_schema_keeps_its_own_fields_and_admits_a_proposal(name):
    own, either = (describe(name, demo=demo).output_schema for demo in (True, False))
    assert set(own["properties"]) - {"workspace"} <= set(either["properties"])
    assert "proposal_id" in either["properties"]


def test_an_erasure_leaves_the_names_of_the_writer_and_the_approver(centre, store, capsys):
    bot = centre.member("Bot", "contributor", "erasing")
    roster = "Name,Email\nAda Fictive,ada@example.org\nBo Imaginaire,bo@example.org\n"
    proposal_id = bot.call("import_file", filename="class.csv", text=roster)["proposal_id"]
    curator = centre.member("Amina", "curator", "erasing")
    memory_id = curator.call("review_proposal", proposal_id=proposal_id, verdict="approve")[
        "memory_id"
    ]
    erase = ("store", "erase", memory_id, "--person", "Ada Fictive", "--reason", "Asked.", "--yes")
    assert cli(capsys, *erase, "--db", store, "--tenant", "erasing").code == 0
    chain = bot.call("history", memory_id=memory_id)["chain"]
    assert [(link["status"], link["written_by"], link["approved_by"]) for link in chain] == [
        ("erased", "Bot", "Amina"),
        ("current", "Bot", "Amina"),
    ]
