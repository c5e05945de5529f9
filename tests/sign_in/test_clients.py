"""The official clients sign in, and so does one that behaves as Alexa+ is documented to."""

import json
import subprocess
from pathlib import Path

import anyio
import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth, ClientCredentialsAuth
from mcp.client.streamable_http import streamable_http_client

from mnemo.teams.sign_in import clients
from tests.clock import set_time  # noqa: F401
from tests.server.clients import A_BRIEF, HTTP, LEGACY, MODERN, Wire, prepare, succeed
from tests.server.teams import bearing
from tests.sign_in.hosts import CALLBACK, Host, refusal
from tests.support import PATIENCE_SECONDS, ROOT

HELLO = {"capabilities": {}, "clientInfo": {"name": "voice", "version": "1"}}


@pytest.fixture
def voice(centre):
    client, secret = clients.add_client(centre.team.database, "Voice", [CALLBACK], discovers=True)
    yield Host(centre.url, client.id, secret)
    clients.remove_client(centre.team.database, client.id)


@pytest.fixture(params=["with a challenge", "without one"])
def either_401(request):
    if request.param == "without one":
        request.getfixturevalue("voice")


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
@pytest.mark.usefixtures("either_401")
async def test_the_python_client_signs_in_and_renews(centre, token, mode, set_time):  # noqa: F811
    pages = []

    def consent(url):
        pages.append(page := HTTP.get(url, follow_redirects=True))
        HTTP.post(page.url, data={"token": token}, follow_redirects=True)

    async def open_url(url):
        browser.start_soon(anyio.to_thread.run_sync, consent, url)

    async with (
        anyio.create_task_group() as browser,
        httpx2.AsyncClient(auth=BrowserAuth("Python", open_url=open_url)) as http,
        Client(streamable_http_client(f"{centre.url}/mcp", http_client=http), mode=mode) as client,
    ):
        release = await succeed(client, "export_workshop", plan_id=await prepare(client))
        set_time("2027-01-04T14:00Z")
        explained = await succeed(client, "explain", decision_id=release["decision_id"])
    assert explained["decided_by"] == "Amina"
    assert ["Python" in page.text for page in pages] == [True]


@pytest.mark.usefixtures("either_401")
def test_the_typescript_client_signs_in_and_renews(centre, token):
    if not (ROOT / "node_modules" / "@modelcontextprotocol" / "client").is_dir():
        pytest.skip("the TypeScript client is not installed: run `npm ci`")
    command = ["node", Path(__file__).with_name("client.js"), f"{centre.url}/mcp", token]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert done.returncode == 0, done.stderr
    written_by, consents, refresh_tokens = json.loads(done.stdout)
    assert (written_by, consents, refresh_tokens) == ("Amina", 1, 2)


@pytest.mark.anyio
async def test_the_python_client_lists_the_tools_with_client_credentials(centre, voice):
    url, own = f"{centre.url}/mcp", {"client_id": voice.client_id, "scopes": ["mcp:service"]}
    auth = ClientCredentialsAuth(url, issuer=centre.url, client_secret=voice.client_secret, **own)
    async with (
        httpx2.AsyncClient(auth=auth) as http,
        Client(streamable_http_client(url, http_client=http)) as client,
    ):
        assert "export_workshop" in [tool.name for tool in (await client.list_tools()).tools]


def test_a_voice_host_discovers_alone_then_acts_for_a_member_without_a_session(voice, token):
    def post(issued, method, **params):
        headers = {"Accept": "application/json, text/event-stream"}
        headers |= bearing(issued["access_token"]) if issued else {}
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return HTTP.post(f"{voice.url}/mcp", json=message, headers=headers)

    def call(tool, **arguments):
        reply = post(member, "tools/call", name=tool, arguments=arguments)
        return Wire.message(reply)["result"]["structuredContent"]

    form = {"grant_type": "client_credentials", "scope": "mcp:service", "resource": voice.url}
    basic = voice.client_id, voice.client_secret
    service = HTTP.post(f"{voice.url}/token", data=form, auth=basic).json()
    assert (service["scope"], service["expires_in"]) == ("mcp:service", 3600)
    assert "refresh_token" not in service
    greeting = Wire.message(post(service, "initialize", protocolVersion="2025-03-26", **HELLO))
    assert greeting["result"]["protocolVersion"] == "2025-03-26"
    assert Wire.message(post(service, "tools/list"))["result"]["tools"]
    for refused in (post(None, "tools/list"), post(service, "tools/call", name="stats")):
        assert (refused.status_code, refused.headers.get("www-authenticate")) == (401, None)

    member = voice.redeem(voice.code(token, scope="mcp:tools mcp:resources")).json()
    memory_id = call("remember", **A_BRIEF)["memory_id"]
    plan_id = call("prepare_workshop", memory_id=memory_id, expected_version=1)["plan_id"]
    assert call("export_workshop", plan_id=plan_id)["status"] == "exported"


def test_client_credentials_reach_no_tenant(centre, voice, host, token):
    ask = {"grant_type": "client_credentials", "scope": "mcp:tools"}
    assert refusal(host.post("/token", **ask)) == (400, "unauthorized_client")
    assert refusal(voice.post("/token", **ask, client_secret="wrong")) == (401, "invalid_client")
    service = voice.post("/token", **ask).json()
    assert service["scope"] == "mcp:service"

    borrowed = centre.client(token, LEGACY)
    borrowed.headers |= bearing(service["access_token"])
    for client in (borrowed, voice.client(service, MODERN)):
        assert client.post("tools/call", {"name": "stats"}).status_code == 401
    assert HTTP.get(borrowed.url, headers=borrowed.headers).status_code == 405
    voice.post("/revoke", token=service["access_token"])
    assert not voice.admits(service)
