"""Sealed backups, and erasing a tenant with its key."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pyrage
import pytest

from mnemo import ChainBroken, Forbidden, InvalidInput, LimitExceeded, Mnemo, NotFound
from mnemo.admin.backups import daily, sealed, tenant_keys
from mnemo.store.db.address import address_of
from mnemo.store.files.own_files import keys_folder
from mnemo.store.schema import FORMAT
from mnemo.teams import tokens
from mnemo.teams.sign_in import clients, grants
from mnemo.warden import deleting
from tests.promises.frozen import thaw
from tests.support import SOURCES, is_url, query, verified
from tests.warden.people import ZOES_TEXT, found_in, ids_in, note, two_groups, with_zoe

NORTHS_TEXT = (*ZOES_TEXT, "walrus", "Ingrid Fictive", "Studio", "heron")
SHRED = ("shred", "--tenant", "north", "--yes")


def join(mnemo, name, redirect):
    """Add a member, and sign them in by OAuth."""
    database, callback = mnemo._caller.tenant.database, "https://desk.example.org/callback"
    _, member = tokens.add_token(mnemo._caller.tenant, name, "curator")
    client, _ = clients.add_client(database, f"Desk {member.id}", [callback])
    consent = grants.Consent(
        client, "https://mnemo.example.org", "mcp:tools", redirect, True, "c" * 43
    )
    code = grants.give_code(database, member, consent)
    grants.redeem(database, grants.grant_of_code(database, code))


@pytest.fixture
def centre(db):
    """Two tenants. The first has a released event, a link, a member and a revocation."""
    with Mnemo(db, tenant="north") as north, Mnemo(db, tenant="south") as south:
        roster = note(north, with_zoe(), idempotency_key="roster")
        brief = note(north, two_groups(roster))
        north.export_workshop(north.prepare_workshop(brief, 1).plan_id)
        north.share_workshop(brief)
        north.revoke_source("email:walrus", "The walrus was wrong")
        join(north, "Ingrid Fictive", "https://heron.example.org")
        join(south, "Sam Fictive", "https://desk.example.org")
        return {"roster": roster, "gecko": note(south, "The gecko room is open.")}


@pytest.fixture
def seal(store, tmp_path):
    def seal():
        said = store("backup", f"{tmp_path}/away/", "--encrypt")
        return Path(next(line for line in said.splitlines() if line.endswith(".zip")))

    return seal


def keys_of(db, tenant=""):
    return sorted(keys_folder(address_of(db)).glob(f"{tenant}*.key"))


def files_with(folder, *texts):
    files = (file for file in folder.rglob("*") if file.is_file())
    return [f for f in files if any(t.encode().lower() in f.read_bytes().lower() for t in texts)]


def memories(db, tenant):
    with Mnemo(db, tenant=tenant) as mnemo:
        return mnemo.stats().memories


def test_a_sealed_backup_shows_no_text_and_restores_with_later_erasures(
    db, new_db, centre, store, seal, tmp_path
):
    said = store("backup", backup := tmp_path / "away" / "monday.zip", "--encrypt")
    assert "A lost key is a lost backup" in said
    assert "New keys" not in store("backup", tmp_path / "away", "--encrypt")
    assert files_with(backup.parent, *NORTHS_TEXT, "gecko", "AGE-SECRET-KEY", "SQLite") == []
    checks = json.loads(store("doctor", "--json"))["findings"]
    assert {each["status"] for each in checks if each["check"] in ("backup", "modes")} == {"ok"}

    store(
        "erase", centre["roster"], "--person", "p3", "--reason", "r", "--yes", "--tenant", "north"
    )
    new = new_db("new")
    assert "Erasures: 1." in store("restore", backup, "--keep-tokens", db=new)
    with Mnemo(new, tenant="north") as north:
        assert ids_in(north, centre["roster"]) == ["p1", "p2", "p4", "p5", "p6"]
    assert (found_in(new, *ZOES_TEXT), memories(new, "south"), verified(new).ok) == ([], 1, True)
    assert "Sam Fictive" in store("token", "list", db=new)
    assert list(tmp_path.rglob(".mnemo-scratch-*")) == []


@pytest.mark.sqlite_only
def test_age_alone_opens_a_part_with_its_own_key_and_no_other(db, centre, seal, tmp_path):
    encrypted = zipfile.ZipFile(seal()).read("north.db.age")
    north, south = (
        pyrage.x25519.Identity.from_str(key.read_text().splitlines()[-1]) for key in keys_of(db)
    )
    with pytest.raises(pyrage.DecryptError):
        pyrage.decrypt(encrypted, [south])
    (plain := tmp_path / "north.db").write_bytes(pyrage.decrypt(encrypted, [north]))
    assert (verified(plain).ok, query(plain, "SELECT name FROM tenants")) == (True, [("north",)])
    assert found_in(plain, "gecko", "Sam Fictive", "walrus") == ["walrus"]


@pytest.mark.new_tables
def test_a_shred_leaves_no_byte_and_the_other_tenant_restores(
    db, new_db, centre, store, seal, tmp_path
):
    backup, [key] = seal(), keys_of(db, "north")
    store("backup", plain := tmp_path / "plain" / "monday.db")
    store("mirror", mirror := tmp_path / "mirror", "--tenant", "north")
    own = [] if is_url(db) else [daily.take_if_due(db, 5)]
    (linked := tmp_path / "hard-link").hardlink_to(key)
    assert len(found_in(db, *NORTHS_TEXT)) >= 6
    with pytest.raises(InvalidInput, match="no terminal"):
        store(*SHRED[:-1])

    said = store(*SHRED)
    assert all(each in said for each in (f"Destroyed {key}", str(plain), "Every copy of its key"))
    assert str(backup) not in said
    assert [found_in(each, *NORTHS_TEXT) for each in (db, *own)] == [[]] * (1 + len(own))
    assert files_with(mirror, *NORTHS_TEXT) == []
    assert [f for f in tmp_path.rglob("*.custody") if b"walrus" in f.read_bytes()] == []
    assert (keys_of(db, "north"), linked.read_bytes(), verified(db).ok) == ([], b"", True)
    left = {"tokens": 1, "oauth_grants": 1, "oauth_access": 1, "shares": 0, "idempotency_keys": 0}
    assert {table: query(db, f"SELECT count(*) FROM {table}")[0][0] for table in left} == left

    new, old = new_db("new"), new_db("old")
    assert "was shredded" in store("restore", backup, db=new)
    assert query(new, "SELECT name FROM tenants") == [("south",)]
    with pytest.raises(InvalidInput, match="its key is destroyed"):
        store("restore", backup, "--tenant", "north", db=new)
    assert "so it is empty" in store("restore", plain, "--keep-tokens", db=old)
    assert (found_in(old, *NORTHS_TEXT), memories(old, "south")) == ([], 1)


@pytest.mark.sqlite_only
def test_a_copy_of_the_key_opens_only_what_is_shredded_again(db, centre, store, seal, tmp_path):
    backup = seal()
    shutil.copytree(keys_folder(db), safe := tmp_path / "safe")
    store(*SHRED)
    with Mnemo(db, tenant="north") as north:
        note(north, "A new start")
    store(*SHRED)
    with Mnemo(db, tenant="north") as north:
        north.revoke_source("email:later", "After the shred")
    store("restore", backup, "--yes", "--keys", safe)
    assert (found_in(db, *NORTHS_TEXT), memories(db, "south"), verified(db).ok) == ([], 1, True)
    assert query(db, "SELECT source FROM revocations") == [("email:later",)]


def test_a_hold_forbids_it(db, centre, store, seal):
    seal()
    store("hold", centre["roster"], "--reason", "Claim", "--tenant", "north")
    with pytest.raises(Forbidden, match="no key was destroyed"):
        store(*SHRED)
    assert (len(keys_of(db)), memories(db, "north")) == (2, 2)
    store("shred", "--tenant", "south", "--yes")
    store("hold", centre["roster"], "--release", "--tenant", "north")
    store(*SHRED)
    assert keys_of(db) == []


@pytest.mark.sqlite_only
def test_so_does_a_hold_on_what_only_a_backup_has(db, mnemo, store, seal):
    note(mnemo, "First")
    early = seal()
    store("hold", note(mnemo, "Second"), "--reason", "Claim")
    seal()
    store("restore", early, "--yes")
    with pytest.raises(Forbidden, match="first restore a backup"):
        store("shred", "--tenant", "default", "--yes")


@pytest.mark.new_tables
@pytest.mark.parametrize("step", [(tenant_keys.KeyFolder, "destroy"), (deleting, "clean_up")])
def test_running_it_again_finishes_it(db, centre, store, seal, monkeypatch, step):
    seal()
    with monkeypatch.context() as patch:
        patch.setattr(*step, lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            store(*SHRED)
    assert "already erased" in store(*SHRED[:-1])
    assert (keys_of(db, "north"), found_in(db, *NORTHS_TEXT)) == ([], [])


@pytest.mark.sqlite_only
def test_a_key_that_is_elsewhere_is_never_taken_for_destroyed(db, centre, store, seal, tmp_path):
    backup, [key] = seal(), keys_of(db, "north")
    (safe := tmp_path / "safe").mkdir()
    key.rename(safe / key.name)
    with pytest.raises(InvalidInput, match="a tenant would be lost"):
        store("restore", backup, "--yes")
    assert key.name in store("restore", backup, db=tmp_path / "new.db", exits=1)
    assert f"not there: {key.name}" in store("backup", tmp_path / "next.zip", "--encrypt")
    assert f"lacks {key.name}" in store(*SHRED, exits=1)
    store(*SHRED, "--keys", safe)
    assert list(tmp_path.rglob("north*.key")) == []


@pytest.mark.sqlite_only
def test_stores_that_share_a_folder_of_keys_keep_their_own(mnemo, store, tmp_path, monkeypatch):
    monkeypatch.setenv("MNEMO_BACKUP_KEYS", str(tmp_path / "keys"))
    note(mnemo, "Ours")
    with Mnemo(other := tmp_path / "other.db") as theirs:
        note(theirs, "Theirs")
    store("backup", "--encrypt")
    store("backup", tmp_path / "theirs.zip", "--encrypt", db=other)
    store("shred", "--tenant", "default", "--yes")
    store("restore", tmp_path / "theirs.zip", db=tmp_path / "new.db")
    assert memories(tmp_path / "new.db", "default") == 1


@pytest.mark.sqlite_only
def test_bad_input_changes_nothing(db, mnemo, store, seal, tmp_path, monkeypatch):
    note(mnemo, "Ours " * 1000)
    backup, [key] = seal(), keys_of(db)
    whole, new = backup.read_bytes(), tmp_path / "new.db"
    with zipfile.ZipFile(other := io.BytesIO(), "w") as archive:
        archive.writestr("notes.txt", "Another program's")
    for data in (
        whole[:-40],
        whole[:999] + bytes([whole[999] ^ 1]) + whole[1000:],
        other.getvalue(),
    ):
        (bad := tmp_path / "bad.zip").write_bytes(data)
        with pytest.raises(ChainBroken, match="is damaged"):
            store("restore", bad, db=new)
    key.write_text(str(pyrage.x25519.Identity.generate()))
    with pytest.raises(ChainBroken, match="does not open"):
        store("restore", backup, db=new)
    backup.rename(away := tmp_path / "moved.zip")
    assert "store backup --encrypt" in store("doctor")
    away.rename(backup)
    with pytest.raises(InvalidInput, match="add --encrypt"):
        store("backup", "--keys", tmp_path)
    with pytest.raises(NotFound, match="no tenant"):
        store("shred", "--tenant", "nort", "--yes")
    monkeypatch.setattr(sealed, "MAX_TENANT_BYTES", 300 << 10)
    note(mnemo, "More " * 100_000)
    with pytest.raises(LimitExceeded, match="the most that can be sealed"):
        seal()
    assert not new.exists()
    assert len(list(backup.parent.iterdir())) == 2
    assert list(tmp_path.rglob(".mnemo-scratch-*")) == []


@pytest.mark.sqlite_only
def test_a_tenant_with_members_and_no_log_is_sealed_too(db, store, seal, tmp_path):
    store("token", "add", "Ingrid Fictive", "--role", "reader", "--tenant", "north")
    store("restore", seal(), "--keep-tokens", db=tmp_path / "new.db")
    assert "Ingrid" in store("token", "list", db=tmp_path / "new.db")
    store(*SHRED)
    assert (keys_of(db), found_in(db, "Ingrid")) == ([], [])


@pytest.mark.sqlite_only
def test_a_shred_knows_of_every_table(db, mnemo):
    """A table that names no tenant and follows from no entry needs a line in `drop_rows`."""
    unreached = """SELECT name FROM sqlite_master t WHERE type = 'table' AND NOT EXISTS (
                       SELECT 1 FROM pragma_table_info(t.name) WHERE name IN ('tenant', 'log'))
                   AND name NOT LIKE 'search_%' AND name NOT LIKE 'sqlite_%'"""
    through_a_parent = {"tokens", "revoked_links", "oauth_access"}
    of_no_tenant = {"mnemo_format", "oauth_clients"}
    assert {name for (name,) in query(db, unreached)} == through_a_parent | of_no_tenant


def test_every_kind_of_entry_goes_and_the_tenant_starts_afresh(db, store, tmp_path, monkeypatch):
    monkeypatch.setenv("MNEMO_REGION", "eu")
    store("restore", thaw(FORMAT, tmp_path / "frozen.sqlite"))
    for (hold,) in query(db, "SELECT subject FROM entries WHERE subject LIKE 'hold%'"):
        if hold in store("hold"):
            store("hold", hold, "--release")
    store("shred", "--tenant", "default", "--yes")
    own = "SELECT body FROM bodies JOIN tenants USING (log) WHERE name = 'default' ORDER BY seq"
    assert query(db, own) == [("{}",), ('{"reason":"Shredded","whole_tenant":true}',)]
    with Mnemo(db) as mnemo:
        mnemo.remember("Keys", "At reception.", SOURCES)
        assert [hit.title for hit in mnemo.list_memories().results] == ["Keys"]
        assert len(mnemo.recall("keys").results) == 1
        assert mnemo.check_plans(True).plans == []
        assert mnemo.schedule("2000-01-01").sessions == []
        assert mnemo.list_proposals("pending").proposals == []
        assert (mnemo.check_rules().rules, mnemo.stats().memories) == ([], 1)
        mnemo.check_memories()
    store("export", tmp_path / "ledger.jsonl")
    store("import", tmp_path / "ledger.jsonl", db=tmp_path / "copy.db")
    assert verified(db).ok
    assert verified(tmp_path / "copy.db").ok
