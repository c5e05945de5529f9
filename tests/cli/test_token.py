import json
import os

import pytest
from mcp import Client

from mnemo import Mnemo
from mnemo.admin.anchor import Anchor
from mnemo.admin.opening import open_store
from mnemo.admin.operator import RULE_ACTIONS
from mnemo.core.caller import Caller
from mnemo.core.receipts.local import Receipts
from mnemo.memories import write
from mnemo.memories.write_models import Remember
from mnemo.server import addresses
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from tests.proofs import cli
from tests.server.clients import A_BRIEF, HTTP, Wire, fail, over_stdio, succeed
from tests.server.teams import bearing
from tests.support import SOURCES, serving


@pytest.fixture
def token(capsys, db):
    return lambda *arguments, db=db: cli(capsys, "store", "token", *arguments, "--db", db)


def listed(token):
    return json.loads(token("list", "--json").out)


def written_with(db, secret):
    database = open_store(db)
    holder = tokens.holder_of(database, secret)
    caller = Caller(
        Tenant(database, holder.tenant),
        Receipts(),
        holder.actor,
        role=holder.role,
        actions=RULE_ACTIONS,
    )
    stored = write.remember(caller, Remember.parse(A_BRIEF))
    database.close()
    return stored.memory_id, holder.actor


def test_a_token_is_printed_alone_and_only_its_hash_is_kept(token, db):
    done = token("add", "Amina", "--role", "curator")
    [secret] = done.out.split()
    assert (done.code, done.out) == (0, f"{secret}\n")
    kept = b"".join(file.read_bytes() for file in db.parent.iterdir())
    assert secret.removeprefix("mnemo_") not in done.err + token("list").out + kept.decode(
        "latin-1"
    )
    assert token("list").out.splitlines()[1].split()[1:4] == ["default", "Amina", "curator"]


def test_tokens_are_revoked_by_name_by_id_or_as_they_are(token):
    token("add", "Amina", "--role", "reader")
    assert "reader token" in token("add", "amina", "--role", "editor").err
    token("add", "Amina", "--role", "editor", "--tenant", "south")
    leaked = token("add", "Bo", "--role", "editor", "--tenant", "south").out.strip()
    reader, editor, southern, _ = listed(token)
    assert reader["actor"] == editor["actor"] != southern["actor"]

    def valid():
        return [(each["tenant"], each["name"]) for each in listed(token) if not each["revoked_at"]]

    assert "say which with --tenant" in token("revoke", "Amina").err
    assert leaked[:-1] not in (mistyped := token("revoke", leaked[:-1])).err
    assert (mistyped.code, len(valid())) == (2, 4)
    token("revoke", southern["id"])
    assert valid() == [("default", "Amina"), ("default", "Amina"), ("south", "Bo")]
    token("revoke", "AMINA", "--tenant", "default")
    assert valid() == [("south", "Bo")]
    token("revoke", leaked)
    assert (valid(), token("revoke", "Bo").out) == ([], "Already revoked.\n")


@pytest.mark.parametrize("name", [" ", "Operator", "local", "a\x1b[2Jb", "x" * 101])
def test_a_bad_name_is_refused_and_makes_no_store(token, db, name):
    done = token("add", name, "--role", "reader")
    assert (done.code, done.out, db.exists()) == (2, "", False)


def test_an_actor_gets_its_name_back_after_a_move(token, db, tmp_path, capsys):
    memory_id, actor = written_with(db, token("add", "Amina", "--role", "editor").out.strip())
    moved, ledger = tmp_path / "moved.db", tmp_path / "ledger.jsonl"
    cli(capsys, "store", "export", ledger, "--db", db)
    cli(capsys, "store", "import", ledger, "--db", moved)
    assert "Amina" not in ledger.read_text()
    assert "token actors" in token("add", "Bo", "--role", "editor", db=moved).err
    with Mnemo(moved) as mnemo:
        assert mnemo.get_memory(memory_id).written_by == actor
        assert token("actors", db=moved).out.splitlines()[1].split() == [actor, "-", "1"]
        assert "already the name" in token("name", actor, "bo", db=moved).err
        assert token("name", "act_0000", "Amina", db=moved).err.startswith("NotFound")
        assert token("name", actor, "Amina", db=moved).code == 0
        secret = token("add", "Amina", "--role", "editor", db=moved).out.strip()
        assert written_with(moved, secret)[1] == actor
        mnemo.correct(memory_id, 1, "Cancelled.", SOURCES)
        assert [link.written_by for link in mnemo.history(memory_id).chain] == ["Amina", "local"]


def test_a_team_is_served_under_its_public_names_alone(token, db):
    headers = bearing(token("add", "Amina", "--role", "editor").out.strip())
    origins = [
        "--public-origin",
        "https://team.example",
        "--public-origin",
        "http://desk.example:81",
    ]
    with serving("--db", db, "--auth", *origins) as server:
        proxied = {"Host": "team.example", "Origin": "https://team.example"}
        assert Wire(server.url, **headers, **proxied).call("stats")["memories"] == 0
        for sent, status in (
            (proxied, 401),
            ({"Host": "desk.example:81"}, 401),
            (headers | {"Host": "other.example"}, 421),
            (headers | {"Origin": "https://other.example"}, 403),
        ):
            assert HTTP.post(f"{server.url}/mcp", headers=sent).status_code == status


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("192.0.2.7", "http://192.0.2.7:80"),
        ("2001:db8::7", "http://[2001:db8::7]:80"),
        *((host, None) for host in ("0.0.0.0", "::", "", "localhost")),
    ],
)
def test_only_a_named_interface_is_an_address_for_other_machines(host, url):
    assert addresses.network_url(host, 80) == url


@pytest.mark.parametrize(
    ("arguments", "secret", "cause"),
    [
        (["--demo"], "", "the demo has no tokens"),
        (["--public", "--public-origin", "https://demo.example"], "", "the demo has no tokens"),
        (["--stdio"], " ", "MNEMO_TOKEN"),
        (["--stdio"], "mnemo_wrong", "MNEMO_TOKEN"),
    ],
)
def test_a_start_that_cannot_check_tokens_is_refused(capsys, monkeypatch, arguments, secret, cause):
    monkeypatch.setenv("MNEMO_TOKEN", secret)
    done = cli(capsys, "serve", "--auth", *arguments)
    assert (done.code, cause in done.err, "mnemo_wrong" in done.err) == (2, True, False)


@pytest.mark.anyio
async def test_over_stdio_the_token_comes_from_the_environment(token, db):
    server = over_stdio("--db", db, "--auth")
    secret = token("add", "Desk", "--role", "contributor", "--tenant", "north").out
    server.env = os.environ | {"MNEMO_TOKEN": secret}
    async with Client(server) as client:
        assert (await succeed(client, "remember", **A_BRIEF))["status"] == "proposed"
        assert (await fail(client, "export_workshop", plan_id="x"))["code"] == "Forbidden"


def test_every_tenant_is_anchored_and_one_that_vanishes_is_reported(db, tmp_path, capsys, caplog):
    folder, older = tmp_path / "anchors", tmp_path / "older.db"
    for tenant in ("default", "north", "south"):
        with Mnemo(db, tenant=tenant) as mnemo:
            mnemo.remember("Keys", "At reception.", SOURCES)
        if tenant == "north":
            older.write_bytes(db.read_bytes())
    Anchor(db, folder).update()
    for place in (folder, folder / "tenants" / "north", folder / "tenants" / "south"):
        assert "ledger extends: 1." in cli(capsys, "verify", "--db", db, "--checkpoint", place).out
    db.write_bytes(older.read_bytes())
    with Mnemo(db, tenant="north") as mnemo:
        mnemo.remember("Lunch", "At noon.", SOURCES)
    Anchor(db, folder).update()
    [alert] = [line for line in caplog.messages if "ALERT" in line]
    [south] = (folder / "tenants" / "south").iterdir()
    assert ("south" in alert, south.read_text().split()[0] in alert) == (False, True)
    assert len(list((folder / "tenants" / "north").iterdir())) == 2
