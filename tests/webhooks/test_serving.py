"""Servers send in the background, each message once between them. The demo sends nothing."""

import threading

import pytest

from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from tests.server.clients import Wire
from tests.server.teams import bearing
from tests.support import SOURCES, eventually, query, run, serving
from tests.teams.rules.writing import rule

FACT = {"title": "Keys", "content": "At reception.", "source_refs": SOURCES}


@pytest.fixture
def go_to_day():
    """These servers go by the real clock."""


@pytest.mark.sqlite_only
def test_two_servers_tell_what_each_role_gets_stored_once(mnemo, chat, obey, db):
    obey(rule("webhook", "remember", actions=[{"type": "webhook", "to": "team"}]))
    tenant, go_on = Tenant(mnemo._caller.tenant.database), threading.Event()
    chat.answer = lambda _: go_on.wait(30) and (200, "")
    with (
        serving("--auth", "--db", db, env=chat.env) as one,
        serving("--auth", "--db", db, env=chat.env) as other,
    ):
        replies = {}
        for role in ("reader", "contributor", "editor", "curator"):
            headers = bearing(tokens.add_token(tenant, role, role)[0])
            replies[role] = [Wire(s.url, **headers).call("remember", **FACT) for s in (one, other)]
        go_on.set()  # every call was answered while the chat was not
        eventually(lambda: query(db, "SELECT state FROM webhooks") == [("sent",)] * 4)
    stored = [reply["memory_id"] for role in ("editor", "curator") for reply in replies[role]]
    assert sorted(each.json["event"]["data"]["id"] for each in chat.posts) == sorted(stored)


@pytest.mark.sqlite_only
def test_the_demo_does_not_even_read_the_settings_that_stop_a_server(db):
    half = {"MNEMO_WEBHOOK_TEAM": "http://127.0.0.1:1/Xk29"}
    done = run("serve", "--db", db, "--port", "0", env=half)
    assert done.returncode == 2
    assert "MNEMO_WEBHOOK_TEAM_SECRET must hold" in done.stderr
    assert "Xk29" not in done.stderr
    with serving("--demo", env=half) as demo:
        assert Wire(demo.url).call("remember", **FACT)["status"] == "recorded"
