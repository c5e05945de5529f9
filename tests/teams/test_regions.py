"""A tenant's home region: who refuses its text, and what a token of another region gets."""
# ruff: noqa: F811

import json

import httpx
import pytest

from mnemo import Forbidden, InvalidInput, Mnemo, NotFound
from mnemo.admin.opening import open_store
from mnemo.errors import Busy
from mnemo.store.db.address import address_of
from mnemo.store.files.own_files import custody_file
from mnemo.store.writer import LogWriter
from tests.events import room
from tests.server.teams import serving_a_team
from tests.sign_in.hosts import registered
from tests.support import is_url, query, ready_plan, verified
from tests.warden.conftest import store  # noqa: F401
from tests.warden.people import ZOES_TEXT, found_in, note, two_groups, with_zoe

EVER = {"start": "2000-01-01"}


@pytest.fixture
def declare(monkeypatch):
    return lambda region: monkeypatch.setenv("MNEMO_REGION", region)


@pytest.fixture
def event(mnemo, store):
    """Someone is named in every place that takes a name or a key. The home is eu."""
    roster = note(mnemo, with_zoe())
    trainer = {"schema": "resource-v1", "kind": "person", "name": "Yann Quillévéré"}
    resources = {"quillev_a": room("Quillévéré’s"), "b": room("Attic"), "quillev_t": trainer}
    content = two_groups(roster, title="Farewell to Quillévéré", resources=resources)
    content["activities"][0] |= {
        "id": "quillev",
        "title": "With Quillévéré",
        "led_by": ["quillev_t"],
    }
    brief = note(mnemo, content)
    release = mnemo.export_workshop(mnemo.prepare_workshop(brief, 1).plan_id).decision_id
    store("region", "EU")
    return {"roster": roster, "brief": brief, "release": release}


@pytest.fixture
def token(store):
    def token(region):
        said = store("token", "add", "Office", "--role", "curator", "--region", region)
        return next(word for word in said.split() if word.startswith("mnemo_"))

    return token


def reads(store):
    return json.loads(store("region", "--reads", "--json"))


def test_another_regions_token_gets_times_and_counts_on_the_record(db, mnemo, event, store, token):
    mnemo.export_workshop(ready_plan(mnemo, title="Simply Quillévéré")[1])
    with serving_a_team(db) as centre:
        host = registered(centre.url)
        far, near = centre.client(secret := token("us")), centre.client(token("eu"))
        signed_in = host.client(host.refresh(host.sign_in(secret)).json())
        whole = near.call("schedule", **EVER)
        assert "Quillévéré" in whole["sessions"][0]["event"]
        assert reads(store) == []

        for client in (far, signed_in):
            replies = [client.call("schedule", **EVER, language=each) for each in ("en", "fr")]
            said = json.dumps([*replies, client.call("stats")], ensure_ascii=False).lower()
            assert [text for text in (*ZOES_TEXT, "Attic") if text.lower() in said] == []
            for field in ("date", "start", "end", "standing", "memory_id"):
                shown, real = ([s[field] for s in r["sessions"]] for r in (replies[0], whole))
                assert shown == real
            for oracle in ({"who": "Zoé"}, {"room": "Attic"}, {"format": "ics"}):
                assert client.call("schedule", **oracle)["code"] == "Forbidden"
            assert client.call("get_memory", memory_id=event["roster"])["region"] == "us"

        one = far.call("schedule", memory_id=event["brief"])["sessions"]
        assert {(s["title"], s["people"]) for s in one} == {("Activity 1", 3), ("Activity 2", 3)}
        assert far.call("schedule", memory_id=event["brief"], offset=3)["sessions"] == one[3:]
        assert far.call("schedule", memory_id="mem_0")["code"] == "NotFound"

        recorded = reads(store)
        assert [(read["tool"], bool(read["sign_in"])) for read in recorded[:6]] == [
            (tool, by_oauth)
            for by_oauth in (False, True)
            for tool in ("schedule",) * 2 + ("stats",)
        ]
        assert {(r["name"], r["policy"], r["home"], r["region"]) for r in recorded} == {
            ("Office", "timetables_and_counts", "eu", "us")
        }
        assert [(r["releases"], r["sessions"]) for r in recorded[6:]] == [
            ([event["release"]], 4),
            ([event["release"]], 1),
        ]

        store("region", "us")
        assert near.call("recall", query="Zoé")["code"] == "Forbidden"
        assert signed_in.call("recall", query="Zoé")["results"]
    store("erase", event["roster"], "--person", "p3", "--also", "eu", "--reason", "r", "--yes")
    assert (found_in(db, "zq.private"), reads(store), verified(db).ok) == ([], recorded, True)
    store("shred", "--tenant", "default", "--yes")
    assert (found_in(db, *ZOES_TEXT, "timetables_and_counts"), reads(store)) == ([], [])
    assert query(db, "SELECT name FROM settings") == [("home_region",)]


@pytest.mark.sqlite_only
def test_a_read_that_cannot_be_recorded_is_not_given(db, event, token, monkeypatch):
    def refuse(*_):
        raise Busy("try again.")

    with serving_a_team(db) as centre:
        far = centre.client(token("us"))
        monkeypatch.setattr(LogWriter, "append", refuse)
        assert [far.call(tool)["code"] for tool in ("schedule", "stats")] == ["Busy"] * 2


def test_a_server_elsewhere_refuses_that_tenant_alone(db, mnemo, event, store, token, declare):
    link = mnemo.share_workshop(event["brief"]).url.partition("/live/")[2]
    mnemo.revoke_source("email:walrus", "The walrus was wrong")
    secrets = [token("eu"), token("us")]
    declare("us")
    with serving_a_team(db) as centre:
        for secret in (*secrets, centre.token("Reader", "reader")):
            assert centre.client(secret).call("schedule", **EVER)["home"] == "eu"
        assert centre.member("Sam", "reader", "south").call("stats")["memories"] == 0
        page = httpx.get(f"{centre.url.removesuffix('/mcp')}/live/{link}")
        assert (page.status_code, "Quill" in page.text) == (503, False)
    with pytest.raises(Forbidden, match="declares us"):
        note(mnemo, "From afar")
    if is_url(db):
        custody_file(address_of(db)).unlink()
        open_store(db).close()
        assert not custody_file(address_of(db)).exists()
    store("token", "revoke", "Office")
    declare("eu")
    assert mnemo.schedule(**EVER).sessions


@pytest.mark.parametrize("copy", [("backup",), ("backup", "--encrypt"), ("export",)], ids="".join)
def test_a_copy_is_made_and_put_back_only_at_home(
    db, new_db, event, store, declare, tmp_path, copy
):
    file, new = tmp_path / "away" / "copy", new_db("new")
    file.parent.mkdir()
    back = ("import" if copy == ("export",) else "restore", file)
    declare("us")
    with pytest.raises(Forbidden, match="declares us"):
        store(*copy, file)
    assert list(file.parent.iterdir()) == []
    declare("")
    store(*copy, file)
    with pytest.raises(Forbidden, match="set MNEMO_REGION=eu"):
        store(*back, db=new)
    declare("us")
    with pytest.raises(Forbidden, match="declares us"):
        store(*back, db=new)
    assert found_in(new, *ZOES_TEXT) == []
    declare("eu")
    store(*back, db=new)
    assert "its home in eu" in store("region", db=new)
    declare("")
    store("region", "ca", db=new)
    with pytest.raises(Forbidden, match="the store's has it in ca"):
        store(*back, db=new)


@pytest.mark.sqlite_only
def test_a_restore_keeps_the_home_and_each_tokens_region(
    db, mnemo, store, token, declare, tmp_path
):
    note(mnemo, "Ours")
    with Mnemo(db, tenant="south") as south:
        note(south, "Theirs")
    store("backup", early := tmp_path / "early.db")
    store("region", "eu")
    token("us")
    store("backup", late := tmp_path / "late.zip", "--encrypt")
    declare("us")
    for command in (("restore", early, "--yes"), ("backup",)):
        with pytest.raises(Forbidden, match="with --tenant"):
            store(*command)
    store("backup", "--tenant", "south")
    store("restore", late, "--tenant", "south", db=tmp_path / "south.db")
    declare("eu")
    store("restore", early, "--yes")
    store("restore", late, "--keep-tokens", db=(new := tmp_path / "new.db"))
    for each in (db, new):
        assert "valid in us: timetables and counts" in store("token", "list", db=each)
    store("shred", "--tenant", "default", "--yes")
    declare("us")
    assert "was shredded" in store("restore", late, db=tmp_path / "rest.db")


@pytest.mark.sqlite_only
def test_bad_input_changes_nothing(db, mnemo, store, token, declare):
    with pytest.raises(InvalidInput, match="has no home region"):
        token("us")
    for words in (["Zoé’s"], [""], ["x" * 33], ["eu", "--clear"]):
        with pytest.raises(InvalidInput):
            store("region", *words)
    with pytest.raises(NotFound, match="no tenant"):
        store("region", "eu", "--tenant", "defualt")
    assert query(db, "SELECT * FROM settings") == []
    store("region", "eu")
    token("eu")
    with pytest.raises(InvalidInput, match="first revoke"):
        store("region", "--clear")
    store("token", "revoke", "Office")
    assert "no home" in store("region", "--clear")
    declare("eu west")
    with pytest.raises(InvalidInput, match="MNEMO_REGION is"):
        Mnemo(db)
