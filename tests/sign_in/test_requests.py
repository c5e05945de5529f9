"""Discovery, registration, and the requests that never reach a member's consent."""

import pytest

from mnemo import Busy
from mnemo.server.oauth.routes import MAX_BODY_BYTES
from mnemo.teams.sign_in import grants
from tests.server.clients import HTTP
from tests.sign_in.hosts import CALLBACK, refusal, register, registered, sent_back

LOOPBACK = "http://127.0.0.1:4000/callback"
FAULTS = [
    ({"code_challenge": None}, "invalid_request"),
    ({"code_challenge": "short"}, "invalid_request"),
    ({"code_challenge_method": "plain"}, "invalid_request"),
    ({"response_type": "token"}, "unsupported_response_type"),
    ({"resource": "https://other.example/mcp"}, "invalid_target"),
    ({"scope": "mcp:service"}, "invalid_scope"),
]


@pytest.mark.parametrize("path", ["/mcp", "/mcp/"])
def test_a_401_leads_to_both_documents(centre, path):
    challenge = HTTP.post(centre.url + path).headers["WWW-Authenticate"]
    resource = HTTP.get(challenge.partition("resource_metadata=")[2].strip('"')).json()
    assert resource["resource"] == centre.url + path
    [issuer] = resource["authorization_servers"]
    server = HTTP.get(f"{issuer}/.well-known/oauth-authorization-server").json()
    assert server["issuer"] == issuer == centre.url
    assert server["code_challenge_methods_supported"] == ["S256"]


@pytest.mark.parametrize(
    "uri",
    [
        "http://assistant.example/callback",
        "http://localhost.example/callback",
        "javascript:alert(1)",
        "data:text/html,hello",
        "file:///callback",
        "mailto:someone@assistant.example",
        "https://assistant.example/#callback",
        "https://claude.ai@assistant.example/",
        CALLBACK + "x" * 500,
    ],
)
def test_an_unsafe_redirect_cannot_be_registered(centre, uri):
    assert refusal(register(centre.url, redirect_uris=[uri])) == (400, "invalid_redirect_uri")


def test_registrations_and_forms_have_limits(centre, host):
    for many in ([f"{CALLBACK}{n}" for n in range(11)], [CALLBACK + c * 400 for c in "abcd"]):
        assert refusal(register(centre.url, redirect_uris=many)) == (400, "invalid_redirect_uri")
    large = "x" * MAX_BODY_BYTES
    replies = register(centre.url, client_name=large), host.consent(large), host.redeem(large)
    assert [reply.status_code for reply in replies] == [413] * 3


@pytest.mark.parametrize(
    "uri",
    [
        "https://other.example/callback",
        "https://assistant.example:444/callback",
        "https://assistant.example.org/callback",
        "http://assistant.example/callback",
        f"{CALLBACK}/more",
        f"{CALLBACK}?next=elsewhere",
        f"{CALLBACK}#",
        "callback",
    ],
)
def test_nobody_is_sent_to_a_redirect_that_was_not_registered(host, token, uri):
    reply = host.consent(token, redirect_uri=uri)
    assert (reply.status_code, reply.headers.get("location")) == (400, None)
    assert "has not registered" in reply.text


@pytest.mark.parametrize(
    ("uri", "used"),
    [
        (LOOPBACK, "http://127.0.0.1:5123/callback"),
        ("http://localhost/callback", "http://localhost:5123/callback"),
        ("http://[::1]/callback", "http://[::1]:5123/callback"),
        ("editor://mcp/callback", "editor://mcp/callback"),
        (f"{CALLBACK}?team=north", f"{CALLBACK}?team=north"),
        (CALLBACK, None),
    ],
)
def test_a_public_client_comes_back_to_its_own_address(centre, token, uri, used):
    host = registered(centre.url, uri, token_endpoint_auth_method="none")
    host.redirect_uri = used
    reply = host.consent(token, resource=None)
    assert host.client_secret is None
    assert reply.headers["location"].startswith(used or uri)
    assert host.admits(host.redeem(sent_back(reply)["code"], resource=None).json())


@pytest.mark.parametrize(("changes", "error"), FAULTS)
def test_a_faulty_request_gets_no_code_and_forwards_nobody_to_a_site(
    centre, host, token, changes, error
):
    answer = sent_back(registered(centre.url, LOOPBACK).consent(token, **changes))
    assert (answer["error"], answer["state"], answer.get("code")) == (error, "a state & more", None)
    reply = host.consent(token, **changes)
    assert (reply.status_code, error in reply.text) == (400, True)


def test_only_the_consent_page_itself_can_post_or_show_the_form(host, token):
    url, foreign = host.consent_url(), {"Origin": "https://assistant.example"}
    assert HTTP.post(url, data={"token": token}, headers=foreign).status_code == 403
    page = HTTP.get(host.consent_url(token=token))
    assert page.status_code == 200
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    assert (page.headers["cache-control"], page.headers.get("set-cookie")) == ("no-store", None)


def test_while_the_store_is_away_nothing_is_spent(host, token, monkeypatch):
    def busy(*_):
        raise Busy("the store is held.")

    issued = host.sign_in(token)
    with monkeypatch.context() as patch:
        patch.setattr(grants, "redeem", busy)
        patch.setattr(grants, "give_code", busy)
        assert refusal(host.refresh(issued)) == (503, "temporarily_unavailable")
        assert host.consent(token).status_code == 503
    assert host.admits(host.refresh(issued).json())
