"""The operator's commands, and what backups, restores and erasures do to sign-ins."""

import json
from contextlib import closing

import pytest

from mnemo.admin.backups.backups import back_up, restore
from mnemo.admin.opening import open_store
from mnemo.teams.sign_in import clients, grants
from tests.promises.frozen import thaw
from tests.proofs import cli
from tests.server.teams import serving_a_team
from tests.sign_in.hosts import CALLBACK, Host, refusal, registered
from tests.support import SOURCES, stored_bytes, verified


@pytest.fixture
def centre(mnemo, db):
    """A server of the test's own, since its store is changed as a whole."""
    mnemo.remember("Keys", "At reception.", SOURCES)
    with serving_a_team(db) as served:
        yield served


@pytest.fixture
def store(db, capsys):
    return lambda *words: cli(capsys, "store", *words, "--db", db)


def added(centre, name):
    client, secret = clients.add_client(centre.team.database, name, [CALLBACK])
    return Host(centre.url, client.id, secret)


def held(db):
    with closing(open_store(db)) as database:
        return [c.name for c in clients.list_clients(database)], grants.list_sign_ins(database)


def test_the_operator_adds_a_client_and_ends_sign_ins(centre, host, token, store, db):
    desk = Host(
        centre.url, **json.loads(store("client", "add", "Desk", "--redirect", CALLBACK).out)
    )
    assert "confidential" in store("client", "list").out
    north = centre.token("Amina", "reader", "north")
    one, two, far = host.sign_in(token), host.sign_in(token), host.sign_in(north)
    at_desk = desk.sign_in(centre.token("Bo", "editor"))
    listed = json.loads(store("sign-in", "list", "--json", "--tenant", "default").out)
    assert [each["client_name"] for each in listed] == ["Assistant", "Assistant", "Desk"]
    assert "assistant.example" in store("sign-in", "list").out
    secrets = desk.client_secret, at_desk["access_token"], at_desk["refresh_token"]
    data = stored_bytes(db)
    assert [secret for secret in secrets if secret[-32:].encode() in data] == []

    def admitted():
        return [host.admits(each) for each in (one, two, far, at_desk)]

    store("sign-in", "end", listed[0]["id"])
    assert "--tenant" in store("sign-in", "end", "amina").err
    assert admitted() == [False, True, True, True]
    store("sign-in", "end", "amina", "--tenant", "default")
    store("client", "remove", "desk")
    assert admitted() == [False, False, True, False]
    assert refusal(desk.refresh(at_desk)) == (401, "invalid_client")
    assert host.admits({"access_token": token})


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["client", "add", "Desk"], "1 to 10 redirect"),
        (["client", "add", "Desk", "--redirect", "http://desk.example"], "must use https"),
        (["client", "add", "Desk", "--public", "--discovery"], "needs a secret"),
        (["client", "remove", "Desk"], "no client"),
        (["sign-in", "end", "Amina"], "no sign-in"),
    ],
)
def test_a_mistaken_command_names_its_cause(mnemo, store, db, words, cause):
    assert cause in store(*words).err
    assert held(db) == ([], [])


def test_a_restore_revives_no_sign_in_and_ends_none(centre, host, token, db, new_db, tmp_path):
    added(centre, "Desk")
    ended, spent = host.sign_in(token), host.sign_in(token)
    backup = back_up(db, tmp_path / "copy.db").path
    assert held(back_up(db, tmp_path / "alone.db", "default").path) == ([], [])
    host.post("/revoke", token=ended["access_token"])
    renewed, later = host.refresh(spent).json(), host.sign_in(token)

    restore(backup, db, replace=True, keep_tokens=True)
    assert [host.admits(each) for each in (ended, renewed, later)] == [False, True, True]
    assert host.admits(host.refresh(renewed).json())

    new = new_db("new")
    assert restore(backup, new).tokens_left_out == 2
    assert held(new) == ([], [])
    restore(backup, new, replace=True, keep_tokens=True)
    assert held(new) == (["Desk"], [])


@pytest.mark.sqlite_only
def test_a_backup_of_an_earlier_format_has_none_and_takes_the_stores(centre, token, db, tmp_path):
    desk, earlier = added(centre, "Desk"), thaw(5, tmp_path / "earlier.db")
    issued = desk.sign_in(token)
    with closing(open_store(earlier, "read")) as database:
        assert clients.list_clients(database) == grants.list_sign_ins(database) == []
    restore(earlier, db, replace=True)
    assert desk.admits(desk.refresh(issued).json())


@pytest.mark.new_tables
def test_an_erasure_takes_the_text_that_clients_chose(centre, host, token, mnemo, store, db):
    note = mnemo.remember("Allergy", "Zoé Quillevere avoids nuts.", SOURCES).memory_id
    hers = registered(centre.url, "https://quillevere.example/", client_name="Quillevere's laptop")
    issued, waiting = hers.redeem(spent := hers.code(token)).json(), hers.code(token)
    host.sign_in(centre.token("Bo", "editor", "north"))
    assert b"quillevere.example" in stored_bytes(db)

    store("erase", note, "--reason", "Asked by post", "--yes")

    assert b"quillevere" not in stored_bytes(db).lower()
    assert verified(db).ok
    assert refusal(hers.redeem(waiting)) == refusal(hers.redeem(spent)) == (400, "invalid_grant")
    assert hers.admits(hers.refresh(issued).json())
    _, *lines = store("sign-in", "list").out.splitlines()
    assert [line.split()[-2:] for line in lines] == [["-", "-"], ["assistant.example", "Assistant"]]
