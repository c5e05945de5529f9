import httpx
import pytest

from mnemo import InvalidInput
from mnemo.common.origins import exact_origin
from tests.server.clients import A_BRIEF, Wire
from tests.support import serving

ROUTES = ["/", "/mcp", "/healthz", "/session-info", "/no-such-page"]


@pytest.fixture(scope="module")
def public():
    origins = [
        "--public-origin",
        "https://demo.example",
        "--public-origin",
        "https://b.example:8443/",
    ]
    with serving("--public", *origins) as server:
        yield server.url


@pytest.mark.parametrize("method", ["GET", "POST", "DELETE"])
@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("mode", ["durable", "public"])
def test_every_route_refuses_a_wrong_host_or_origin(request, mode, route, method):
    with httpx.Client(base_url=request.getfixturevalue(mode)) as client:
        for host in ("evil.example", "localhost.evil.example", "demo.example.evil.example"):
            assert client.request(method, route, headers={"Host": host}).status_code == 421
        for origin in ("https://evil.example", "null", "http://localhost:1", "http://demo.example"):
            assert client.request(method, route, headers={"Origin": origin}).status_code == 403


def test_the_servers_own_names_are_accepted(durable):
    for url in (durable, durable.replace("127.0.0.1", "localhost")):
        headers = {"Host": url.removeprefix("http://"), "Origin": url}
        assert httpx.get(f"{durable}/healthz", headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("demo.example", "https://demo.example"),
        ("demo.example:443", "https://demo.example"),
        ("b.example:8443", "https://b.example:8443"),
    ],
)
def test_the_public_demo_works_behind_each_of_its_origins(public, host, origin):
    assert Wire(public, Host=host, Origin=origin).call("remember", **A_BRIEF)["version"] == 1


def test_the_public_demo_takes_smaller_requests(public, durable):
    def status(url):
        arguments = {"query": "x" * (2 << 20)}
        return Wire(url).post("tools/call", {"name": "recall", "arguments": arguments}).status_code

    assert (status(public), status(durable)) == (413, 200)


@pytest.mark.parametrize(
    ("mode", "storage"),
    [("durable", "local_durable"), ("demo", "temporary_demo"), ("public", "temporary_demo")],
)
def test_session_info_says_what_happens_to_the_data(request, mode, storage):
    assert httpx.get(f"{request.getfixturevalue(mode)}/session-info").json() == {
        "storage": storage,
        "synthetic_only": mode != "durable",
        "session_idle_timeout_seconds": 1800,
        "memories_survive_reconnect": mode == "durable",
    }


@pytest.mark.parametrize(
    "origin",
    ["demo.example", "http://demo.example", "https://*.example", "https://a/mcp", "https://u@a"],
)
def test_a_public_origin_must_be_exact(origin):
    with pytest.raises(InvalidInput, match="https://HOST"):
        exact_origin(origin)


def test_a_public_origin_is_spelt_as_browsers_spell_it():
    assert exact_origin("HTTPS://Demo.Example:443/") == "https://demo.example"
