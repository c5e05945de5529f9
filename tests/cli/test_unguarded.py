"""A store that has tokens is not served over HTTP without `--auth`."""

import pytest

from tests.proofs import cli
from tests.server.clients import A_BRIEF, LEGACY, MODERN, Wire
from tests.support import run, serving


@pytest.fixture
def token(capsys, db):
    def token(*arguments):
        assert cli(capsys, "store", "token", *arguments, "--db", db).code == 0

    return token


@pytest.mark.parametrize("tenant", ["default", "north"])
def test_the_server_refuses_to_start(db, token, tenant):
    token("add", "Amina", "--role", "reader", "--tenant", tenant)
    done = run("serve", "--port", "0", "--db", db)
    assert (done.returncode, "Give --auth" in done.stderr) == (2, True)
    assert "Mnemo is at" not in done.stderr


def test_over_stdio_the_client_is_the_operators_own(db, token):
    token("add", "Amina", "--role", "reader")
    done = run("serve", "--stdio", "--db", db, stdin="")
    assert (done.returncode, "has tokens" in done.stderr) == (0, True)


def test_a_new_token_stops_a_running_server_until_it_is_restarted(mnemo, db, token):
    with serving("--db", db) as server:
        clients = [Wire(server.url, era) for era in (LEGACY, MODERN)]
        assert "memory_id" in clients[0].call("remember", **A_BRIEF)
        for change in (("add", "Amina", "--role", "reader", "--tenant", "x"), ("revoke", "Amina")):
            token(*change)
            for client in clients:
                assert client.call("remember", **A_BRIEF)["code"] == "Forbidden"
                assert "--auth" in client.call("list_memories")["message"]
    with serving("--db", db) as server:
        assert Wire(server.url).call("stats")["memories"] == 1
