"""A restore undoes no erasure, revocation or hold, even if only the store's folder is left."""

import json
import shutil
from pathlib import Path

import pytest

from mnemo import Forbidden, Mnemo, Revoked, RuleDenied, StoreUnavailable
from mnemo.admin.backups.backups import back_up, restore
from mnemo.store.db.address import address_of
from mnemo.store.files import custody
from mnemo.store.files.own_files import custody_file
from tests.events import Event
from tests.members import member
from tests.support import SOURCES, dump, headers, legacy_file, query, tamper, verified
from tests.warden.people import (
    OTHERS,
    ZOE,
    ZOES_TEXT,
    found_in,
    ids_in,
    listing,
    note,
    two_groups,
    with_zoe,
)
from tests.warden.test_recognising import recognised

THE_REST = [person["id"] for person in OTHERS]


@pytest.fixture
def save(db, tmp_path):
    return lambda: back_up(db, tmp_path / "safe" / f"{len(headers(db))}.db").path


@pytest.fixture
def lose(mnemo, db):
    def lose():
        mnemo.close()
        for suffix in ("", "-wal", "-shm"):
            Path(f"{db}{suffix}").unlink(missing_ok=True)

    return lose


@pytest.fixture
def put_back(db, store, lose):
    """Restore after the store is lost, and open it."""

    def put_back(backup):
        lose()
        store("restore", backup)
        assert verified(db).ok
        return Mnemo(db)

    return put_back


@pytest.mark.parametrize("how", ["over the store", "after its loss", "to a new place"])
@pytest.mark.sqlite_only
def test_every_kind_of_act_survives(how, mnemo, db, new_db, store, erase, save, lose):
    _every_kind_of_act(how, mnemo, db, new_db, store, erase, save, lose)


@pytest.mark.postgres_only
def test_so_it_does_in_a_new_database(mnemo, db, new_db, store, erase, save, lose):
    _every_kind_of_act("to a new place", mnemo, db, new_db, store, erase, save, lose)


def _every_kind_of_act(how, mnemo, db, new_db, store, erase, save, lose):
    day = Event(mnemo, two_groups(with_zoe()), linked=True)
    before, roster = day.release(), day.links["roster"]
    keys, secret = note(mnemo, "Keys are with Zoé Quillévéré."), note(mnemo, "Code xylophone.")
    rumour, cleared = (note(mnemo, "Shut.", sources=[each]) for each in ("rumour", "porter"))
    held, freed = note(mnemo, "The contract"), note(mnemo, "The invoice")
    mnemo.revoke_source("porter", "A mistake")
    store("hold", freed, "--reason", "Audit")
    backup = save()

    day.change("roster", {"people": {"p9": {"name": "Hugo Weiss"}}})
    mnemo.revoke_source("rumour", "Zoé Quillévéré denies it")
    store("reinstate", "porter")
    store("hold", held, "--reason", "Claim by Zoé Quillévéré")
    store("hold", freed, "--release")
    erase(roster, "p3")
    erase(secret)
    assert found_in(custody_file(address_of(db)), *ZOES_TEXT, "xylophon", "denies") == ["denies"]

    target = new_db("other") if how == "to a new place" else db
    if how == "after its loss":
        lose()
    store("restore", backup, "--yes", db=target)

    assert (verified(target).ok, found_in(target, *ZOES_TEXT, "xylophon")) == (True, [])
    with Mnemo(target) as restored:
        assert ids_in(restored, roster) == THE_REST
        assert restored.get_memory(keys).content == "Keys are with [erased]."
        statuses = [restored.get_memory(each).status for each in (secret, rumour, cleared)]
        assert statuses == ["erased", "revoked", "current"]
        assert restored.explain(before["decision_id"]).standing == "outdated"
    holds = store("hold", db=target)
    assert (held in holds, freed in holds) == (True, False)
    with pytest.raises(Forbidden):
        store("erase", held, "--reason", "r", "--yes", db=target)


@pytest.mark.sqlite_only
def test_a_revocation_by_an_approved_proposal_survives(mnemo, store, save, put_back, tmp_path):
    (rules := tmp_path / "rules").mkdir()
    (rules / "review.yaml").write_text(
        "name: second-look\ntriggers: {tools: [revoke_source]}\n"
        "actions: [{type: require_review, message: Look twice.}]\n"
    )
    store("rules", rules)
    rumour, backup = note(mnemo, "Shut.", sources=["rumour"]), save()
    asked = member(mnemo, "asker", "curator").revoke_source("rumour", "Untrue")
    mnemo.review_proposal(asked.proposal_id, "approve")
    with put_back(backup) as restored:
        assert restored.get_memory(rumour).status == "revoked"


@pytest.mark.sqlite_only
def test_one_erasure_after_another(mnemo, db, erase, save, put_back):
    roster, meals = note(mnemo, with_zoe()), note(mnemo, "Soup for Zoé Quillévéré and Bea Novak.")
    phone, backup = note(mnemo, "Ring 06/11/22/33 at noon."), save()
    erase(roster, "p3")
    erase(roster, "Bea Novak", "--also", "06/11/22/33")
    with put_back(backup) as restored:
        assert ids_in(restored, roster) == ["p1", "p4", "p5", "p6"]
        assert restored.get_memory(meals).content == "Soup for [erased] and [erased]."
        assert restored.get_memory(phone).content == "Ring [erased] at noon."
    assert found_in(db, *ZOES_TEXT, "Novak", "06/11") == []


@pytest.mark.sqlite_only
def test_a_backup_from_before_they_signed_up(mnemo, db, erase, save, put_back):
    early, backup = note(mnemo, "Invite QUILLEVERE Zoe and Marc."), save()
    erase(note(mnemo, with_zoe()), "p3")
    with put_back(backup) as restored:
        assert restored.get_memory(early).content == "Invite [erased] and Marc."
    assert recognised(db, {"name": ZOE["name"]})


@pytest.mark.sqlite_only
def test_a_namesake_and_what_was_kept_stay(mnemo, erase, save, put_back):
    roster, kept = note(mnemo, with_zoe()), note(mnemo, "Ask zq.private@example.org")
    twin = note(mnemo, listing({"id": "p1", "name": ZOE["name"]}))
    backup = save()
    mnemo.correct(twin, 1, listing(ZOE | {"id": "p1", "email": "twin@example.org"}), SOURCES)
    erase(roster, "p3", "--keep", kept)
    with put_back(backup) as restored:
        assert [restored.get_memory(each).version for each in (roster, twin, kept)] == [2, 1, 1]


@pytest.mark.sqlite_only
def test_acts_outlive_a_restore_to_before_what_they_are_about(mnemo, db, store, erase, save, lose):
    empty = save()
    note(mnemo, "First")
    early = save()
    roster, held = note(mnemo, with_zoe()), note(mnemo, "The contract")
    late = save()
    store("hold", held, "--reason", "Claim")
    mnemo.revoke_source("rumour", "Untrue")
    erase(roster, "p3")
    lose()
    for backup in (early, empty, late):
        store("restore", backup, "--yes")
        with Mnemo(db) as restored, pytest.raises(Revoked):
            note(restored, "Shut.", sources=["rumour"])
    assert (held in store("hold"), found_in(db, *ZOES_TEXT)) == (True, [])


@pytest.mark.sqlite_only
def test_the_reason_of_a_hold_that_a_restore_left_out_is_erased_too(mnemo, db, store, erase, save):
    roster, backup = note(mnemo, with_zoe()), save()
    store("hold", note(mnemo, "The contract"), "--reason", "Claim by Zoé Quillévéré")
    store("restore", backup, "--yes")
    erase(roster, "p3")
    assert found_in(db, *ZOES_TEXT) == []


@pytest.mark.sqlite_only
def test_without_the_key_what_it_named_goes_whole(mnemo, db, store, erase, save, lose):
    roster, backup = note(mnemo, with_zoe()), save()
    erase(roster, "p3")
    lose()
    Path(f"{db}.key").unlink()
    said = store("restore", backup)
    assert (f"took all of {roster}" in said, found_in(db, *ZOES_TEXT)) == (True, [])


@pytest.mark.sqlite_only
def test_rules_that_named_them_still_stand(mnemo, db, store, erase, save, put_back, tmp_path):
    (rules := tmp_path / "rules").mkdir()
    (rules / "a.yaml").write_text(
        "name: no-forgetting\ntriggers: {tools: [forget]}\n"
        "actions: [{type: deny, message: Ask Zoé Quillévéré.}]\n"
    )
    store("rules", rules)
    roster, backup = note(mnemo, with_zoe()), save()
    store("rules", "--clear")
    erase(roster, "p3")
    with put_back(backup) as restored, pytest.raises(RuleDenied, match="Ask erased-"):
        restored.forget(roster, 2, "Over")
    assert found_in(db, *ZOES_TEXT) == []


def test_a_mnemo_1_backup_gets_them_too(tmp_path, store):
    old = legacy_file(tmp_path, "v1.2")
    backup = back_up(old, tmp_path / "safe" / "old.db").path
    (gone,), (doubted,), *_ = query(old, "SELECT id FROM memories")
    with Mnemo(old) as mnemo:
        mnemo.revoke_source(mnemo.get_memory(doubted).source_refs[0], "Untrue")
    store("erase", gone, "--reason", "r", "--yes", db=old)
    store("restore", backup, "--yes", db=old)
    with Mnemo(old) as mnemo:
        assert [mnemo.get_memory(each).status for each in (gone, doubted)] == ["erased", "revoked"]


@pytest.mark.sqlite_only
def test_without_the_warden_a_restore_is_refused(mnemo, db, erase, save):
    roster, backup = note(mnemo, with_zoe()), save()
    erase(roster, "p3")
    before = dump(db)
    with pytest.raises(StoreUnavailable, match="mnemo store restore"):
        restore(backup, db, replace=True)
    assert dump(db) == before


@pytest.mark.sqlite_only
def test_a_store_that_was_put_back_by_hand(mnemo, db, store, erase, save, lose):
    roster, rumour = note(mnemo, with_zoe()), note(mnemo, "Shut.", sources=["rumour"])
    backup = save()
    mnemo.revoke_source("rumour", "Untrue")
    lose()
    shutil.copy(backup, db)
    with Mnemo(db) as reopened:
        assert reopened.get_memory(rumour).status == "revoked"
    erase(roster, "p3")
    lose()
    shutil.copy(backup, db)
    with pytest.raises(StoreUnavailable, match="mnemo store reapply"):
        Mnemo(db)
    assert "Erasures: 1." in store("reapply")
    with Mnemo(db) as reopened:
        assert (ids_in(reopened, roster), found_in(db, *ZOES_TEXT)) == (THE_REST, [])


@pytest.mark.postgres_only
def test_a_database_that_postgresql_put_back(mnemo, db, store, erase):
    roster, rows = note(mnemo, with_zoe()), dump(db)
    erase(roster, "p3")
    script = "".join(f"DELETE FROM {table};" for table in rows) + "".join(
        f"INSERT INTO {table} SELECT ($row${row}$row$::{table}).*;"
        for table in rows
        for (row,) in rows[table]
    )
    tamper(db, script)
    with pytest.raises(StoreUnavailable, match="mnemo store reapply"):
        Mnemo(db)
    store("reapply")
    with Mnemo(db) as reopened:
        assert (ids_in(reopened, roster), verified(db).ok) == (THE_REST, True)


@pytest.mark.sqlite_only
def test_a_retry_notes_what_a_kill_had_left_out(mnemo, db):
    mnemo.revoke_source("rumour", "Untrue")
    custody_file(db).unlink()
    mnemo.revoke_source("rumour", "Untrue")
    [act] = custody.read(custody_file(db))
    assert json.loads(act.body)["source"] == "rumour"


@pytest.mark.sqlite_only
def test_a_damaged_custody_file_stops_a_restore_and_no_call(mnemo, db, store, save):
    note(mnemo, "First")
    backup = save()
    custody_file(db).write_bytes(b"ruin" * 2000)
    with Mnemo(db) as reopened:
        reopened.revoke_source("rumour", "Untrue")
    with pytest.raises(StoreUnavailable, match=r"mnemo\.db\.custody.* is damaged"):
        store("restore", backup, "--yes")
    custody_file(db).unlink()
    assert "Revocations: 1." in store("restore", backup, "--yes")
