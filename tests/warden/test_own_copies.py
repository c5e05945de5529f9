"""An erasure reaches the copies that Mnemo made by itself, and they stay of use."""

import threading

import pytest

from mnemo import Mnemo
from mnemo.admin.backups import daily as daily_backups
from mnemo.admin.backups.backups import back_up
from mnemo.store.files import backup_files
from mnemo.store.files.own_files import own_copies
from tests.e2e.crashes.stores import earlier_format
from tests.support import ROOT, SOURCES, eventually, legacy_file, query, verified
from tests.warden.people import OTHERS, ZOE, ZOES_TEXT, found_in, ids_in, listing, note, with_zoe

RULE = ROOT / "examples" / "rules" / "backup-before-revocation.yaml"


def files_with(folder, *texts):
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.name for path in files if found_in(path, *texts))


def assert_whole(copy):
    assert (backup_files.check_checksum(copy), verified(copy).ok) == (True, True)


@pytest.mark.sqlite_only
def test_daily_ones_and_those_before_a_restore(mnemo, db, store, erase, tmp_path_factory):
    roster = note(mnemo, with_zoe())
    backup = back_up(db, tmp_path_factory.mktemp("safe")).path
    daily_backups.take_if_due(db, 5)
    # These are only in the copy that the restore keeps.
    later = note(mnemo, listing(ZOE | {"id": "p7"}, OTHERS[0]))
    note(mnemo, "Lend the van to Zoé Quillévéré.")
    store("restore", backup, "--yes")

    said = erase(roster, "p3")

    assert files_with(db.parent, *ZOES_TEXT) == []
    before_restore, daily = sorted(own_copies(db), key=lambda copy: copy.name)
    for copy in (before_restore, daily):
        assert f"{copy}: cleaned" in said
        assert_whole(copy)
    store("restore", before_restore, "--yes")
    assert (ids_in(mnemo, later), len(ids_in(mnemo, roster))) == (["p1"], 5)


@pytest.mark.postgres_only
def test_a_rules_backup_of_a_server(mnemo, store, erase, tmp_path):
    test_a_rules_backup(mnemo, store, erase, tmp_path)


def test_a_rules_backup(mnemo, store, erase, tmp_path):
    (rules := tmp_path / "rules").mkdir()
    (rules / RULE.name).write_text(RULE.read_text())
    store("rules", rules)
    roster = note(mnemo, with_zoe())
    mnemo.revoke_source("rumour", "Untrue")
    [copy] = tmp_path.rglob("*.backup-log_*.db")
    erase(roster, "p3")
    assert found_in(copy, *ZOES_TEXT, "Haddad") == ["Haddad"]
    assert_whole(copy)


@pytest.mark.parametrize("earlier", ["v1.0", "v1.2", 1, 2])
def test_the_one_before_an_upgrade(earlier, tmp_path, store):
    old = tmp_path / "old.db"
    earlier_format(old, earlier) if earlier in (1, 2) else legacy_file(tmp_path, earlier)
    with Mnemo(old) as mnemo:
        gone, *others = (each.memory_id for each in mnemo.list_memories().results)
        newer = note(mnemo, "Written after the upgrade")
        [copy] = tmp_path.glob("old.before-*.db")
        as_it_was = copy.read_bytes()
        store("erase", newer, "--reason", "r", "--yes", db=old)
        assert copy.read_bytes() == as_it_was
        store("erase", gone, "--reason", "r", "--yes", db=old)
    assert_whole(copy)
    ledger = "SELECT subject, version, body FROM entries JOIN bodies USING (log, seq)"
    ledger += " WHERE subject GLOB 'mem_*'"
    kept = query(copy, ledger)
    assert sorted(kept) == sorted(query(old, ledger))
    assert gone not in {subject for subject, *_ in kept}
    assert {subject for subject, *_ in kept} & set(others)


@pytest.mark.sqlite_only
def test_one_that_is_too_damaged_to_search_is_deleted(mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    ruins = backup_files.dated_name(db, "damaged")
    ruins.write_bytes(b"ruin" * 100 + ZOE["name"].encode())
    said = erase(roster, "p3")
    assert (said.count(str(ruins)), ruins.exists()) == (2, False)


@pytest.mark.sqlite_only
def test_what_is_held_in_a_copy_stays(mnemo, db, store, erase, tmp_path_factory):
    roster = note(mnemo, with_zoe())
    backup = back_up(db, tmp_path_factory.mktemp("safe")).path
    claim = mnemo.remember("Claim", "Zoé Quillévéré slipped on the stairs.", SOURCES).memory_id
    store("hold", claim, "--reason", "Insurance")
    store("restore", backup, "--yes")
    assert f"{claim} is under a hold" in erase(roster, "p3")
    [copy] = own_copies(db)
    assert found_in(copy, "stairs", "zq.private") == ["stairs"]


@pytest.mark.sqlite_only
def test_a_copy_that_is_being_made_is_waited_for(mnemo, db, erase):
    roster, copied = note(mnemo, with_zoe()), threading.Event()

    def until_erased(_draft):
        copied.set()
        eventually(lambda: mnemo.get_memory(roster).version == 2)

    database, name = mnemo._caller.tenant.database, backup_files.dated_name(db, "daily")
    copying = threading.Thread(
        target=backup_files.write_backup, args=(database, name, until_erased)
    )
    copying.start()
    copied.wait()
    erase(roster, "p3")
    copying.join()
    assert (name.exists(), files_with(db.parent, *ZOES_TEXT)) == (True, [])


@pytest.mark.sqlite_only
def test_erasing_again_cleans_a_copy_that_was_missed(mnemo, db, erase):
    secret, aside = note(mnemo, "The code is xylophone."), db.with_name("aside.db")
    back_up(db, aside)
    erase(secret)
    aside.rename(copy := backup_files.dated_name(db, "before-restore"))
    assert f"{copy}: cleaned" in erase(secret)
    assert files_with(db.parent, "xylophon") == []
