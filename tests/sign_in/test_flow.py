"""From consent to tokens, their renewal and their end, and what is refused on the way."""

import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from mnemo.teams.sign_in import grants
from mnemo.teams.tokens import revoke_tokens
from tests.clock import set_time  # noqa: F401
from tests.server.clients import A_BRIEF, HTTP, LEGACY, MODERN
from tests.server.teams import bearing
from tests.sign_in.hosts import CALLBACK, Host, refusal, registered, sent_back
from tests.support import eventually

INVALID_GRANT = (400, "invalid_grant")


def test_a_member_signs_in_and_has_their_role_and_no_more(centre, host, caplog):
    caplog.set_level(logging.DEBUG, "mnemo")
    token = centre.token("Bo", "contributor", "north")
    consented = host.consent(f" {token}\n", scope="mcp:tools curator offline_access")
    answer = sent_back(consented)
    assert consented.headers["location"].startswith(f"{CALLBACK}?")
    assert (answer["state"], answer["iss"]) == ("a state & more", centre.url)
    reply = host.redeem(answer["code"])
    issued = reply.json()
    assert (issued["scope"], issued["expires_in"]) == ("mcp:tools offline_access", 3600)
    assert reply.headers["cache-control"] == "no-store"

    for era in (LEGACY, MODERN):
        client = host.client(issued, era)
        assert client.tools().keys() == centre.client(token, era).tools().keys()
        assert client.call("remember", **A_BRIEF | {"title": era})["status"] == "proposed"
        assert client.call("export_workshop", plan_id="any")["code"] == "Forbidden"
    for tenant, waiting in (("north", 2), ("south", 0)):
        listed = centre.member("Cy", "curator", tenant).call("list_proposals")
        assert len(listed["proposals"]) == waiting
    secrets = token, answer["code"], issued["access_token"], issued["refresh_token"]
    assert [secret for secret in secrets if secret in caplog.text] == []


def test_a_code_is_for_its_verifier_redirect_audience_and_client(centre, host, token):
    code, other = host.code(token), registered(centre.url)
    assert refusal(host.redeem(code, code_verifier="x" * 50)) == INVALID_GRANT
    assert refusal(host.redeem(code, code_verifier=None)) == (400, "invalid_request")
    for redirect in (f"{CALLBACK}/other", None):
        assert refusal(host.redeem(code, redirect_uri=redirect)) == (400, "invalid_request")
    for resource in ("https://other.example/mcp", f"{centre.url}/other", "mcp"):
        assert refusal(host.redeem(code, resource=resource)) == (400, "invalid_target")
    assert refusal(other.redeem(code)) == INVALID_GRANT
    for secret in (other.client_secret, None):
        assert refusal(host.redeem(code, client_secret=secret)) == (401, "invalid_client")
    assert host.admits(host.redeem(code).json())


def test_what_is_given_at_one_address_is_refused_at_another(centre, host, token):
    elsewhere = replace(host, url=centre.url.replace("127.0.0.1", "localhost"))
    code = host.code(token)
    assert refusal(elsewhere.redeem(code)) == INVALID_GRANT
    issued = host.redeem(code).json()
    assert refusal(elsewhere.refresh(issued)) == INVALID_GRANT
    assert refusal(host.refresh(issued, resource=f"{elsewhere.url}/mcp")) == (400, "invalid_target")
    assert (host.admits(issued), elsewhere.admits(issued)) == (True, False)
    assert elsewhere.admits({"access_token": token})


def test_a_code_that_comes_twice_ends_its_sign_in(host, token):
    code = host.code(token)
    issued = host.redeem(code).json()
    assert refusal(host.redeem(code)) == INVALID_GRANT
    assert not host.admits(issued)
    assert refusal(host.refresh(issued)) == INVALID_GRANT


def test_a_refresh_token_that_comes_twice_ends_its_sign_in_alone(centre, host, token):
    first, apart = host.sign_in(token), host.sign_in(token)
    assert refusal(registered(centre.url).refresh(first)) == INVALID_GRANT
    latest = host.refresh(host.refresh(first).json()).json()
    assert host.admits(latest)
    assert refusal(host.refresh(first)) == INVALID_GRANT
    assert refusal(host.refresh(latest)) == INVALID_GRANT
    assert [host.admits(each) for each in (first, latest, apart)] == [False, False, True]


def test_of_several_at_once_only_one_redeems_a_code(host, token):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(host.redeem, [host.code(token)] * 4))
    assert sorted(reply.status_code for reply in replies) == [200, 400, 400, 400]


def test_a_session_outlasts_a_renewal_and_is_no_other_sign_ins(host, token):
    issued = host.sign_in(token)
    client = host.client(issued, LEGACY)
    for other in (token, host.sign_in(token)["access_token"]):
        assert HTTP.delete(client.url, headers=client.headers | bearing(other)).status_code == 404
    client.headers |= bearing(host.refresh(issued).json()["access_token"])
    assert client.is_connected()


def test_no_secret_does_the_work_of_another(host, token):
    issued, code = host.sign_in(token), host.code(token)
    access, refresh = issued["access_token"], issued["refresh_token"]
    for secret in (access, refresh, code, host.client_secret):
        assert host.consent(secret).status_code == 403
    for secret in (refresh, code, host.client_secret):
        assert not host.admits({"access_token": secret})
    for secret in (access, token, code):
        assert refusal(host.refresh({"refresh_token": secret})) == INVALID_GRANT
    for secret in (access, token, refresh):
        assert refusal(host.redeem(secret)) == INVALID_GRANT
    assert host.admits(issued)


def test_codes_access_tokens_and_idle_sign_ins_expire(host, token, set_time):  # noqa: F811
    in_time, late = host.code(token), host.code(token)
    set_time("2027-01-04T12:04Z")
    issued = host.redeem(in_time).json()
    set_time("2027-01-04T12:05Z")
    assert refusal(host.redeem(late)) == INVALID_GRANT
    set_time("2027-01-04T13:03Z")
    assert host.admits(issued)
    set_time("2027-01-04T13:04Z")
    assert not host.admits(issued)
    for day in ("04-03", "07-01"):
        set_time(f"2027-{day}T12:00Z")
        assert host.admits(issued := host.refresh(issued).json())
    set_time("2027-09-29T12:00Z")
    assert refusal(host.refresh(issued)) == INVALID_GRANT


def test_revoking_the_member_ends_their_sign_ins_and_sessions(centre, host):
    token = centre.token("Leaver", "editor")
    issued, code = host.sign_in(token), host.code(token)
    session = host.client(issued, LEGACY).headers["Mcp-Session-Id"]
    assert centre.team.owner_of(session)
    revoke_tokens(centre.team.database, "Leaver")
    centre.token("Leaver", "curator")
    assert not host.admits(issued)
    assert refusal(host.refresh(issued)) == refusal(host.redeem(code)) == INVALID_GRANT
    assert host.consent(token).status_code == 403
    eventually(lambda: centre.team.owner_of(session) is None)


@pytest.mark.parametrize("kind", ["access_token", "refresh_token"])
def test_a_client_disconnects_itself_and_no_other(centre, host, token, kind):
    issued = host.sign_in(token)
    assert registered(centre.url).post("/revoke", token=issued[kind]).status_code == 200
    assert host.admits(issued)
    for secret in (issued[kind], token):
        assert host.post("/revoke", token=secret).status_code == 200
    assert refusal(host.refresh(issued)) == INVALID_GRANT
    assert (host.admits(issued), host.admits({"access_token": token})) == (False, True)


def test_a_download_ends_with_its_sign_in(host, token):
    client = host.client(issued := host.sign_in(token))
    memory_id = client.call("remember", **A_BRIEF)["memory_id"]
    plan_id = client.call("prepare_workshop", memory_id=memory_id, expected_version=1)["plan_id"]
    url = client.call("export_workshop", plan_id=plan_id, format="pdf", inline=False)["url"]
    assert HTTP.get(url).content.startswith(b"%PDF")
    host.post("/revoke", token=issued["refresh_token"])
    assert HTTP.get(url).status_code == 404


def test_past_the_limits_the_oldest_make_room(host, token, set_time, monkeypatch):  # noqa: F811
    monkeypatch.setattr(grants, "GRANTS_OF_A_TOKEN", 2)
    monkeypatch.setattr(grants, "ACCESS_TOKENS_KEPT", 2)
    given = []
    for minute in range(5):
        set_time(f"2027-01-04T12:0{minute}Z")
        given.append(host.sign_in(token) if minute < 3 else host.refresh(given[-1]).json())
    assert [host.admits(each) for each in given] == [False, True, False, True, True]


@pytest.mark.parametrize("odd", ["", "\0", "é" * 600, "self_", "self_é", "self_W10", "' OR 1=1"])
def test_odd_text_in_any_field_is_refused(centre, host, token, odd):
    stranger = Host(centre.url, odd)
    assert stranger.consent(token).status_code == 400
    assert refusal(stranger.redeem("code")) == (401, "invalid_client")
    assert host.consent(odd).status_code == 403
    assert host.redeem(odd).status_code == host.refresh({"refresh_token": odd}).status_code == 400
