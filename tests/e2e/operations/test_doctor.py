"""Each finding, and that the command which comes with it mends it."""

import gzip
import json
import shlex
import shutil
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from mnemo import clock
from mnemo.admin.anchor import Anchor
from mnemo.store.db.address import address_of
from tests.proofs import add_notes, cli
from tests.support import (
    CASES,
    dump,
    holding_the_write_lock,
    legacy_file,
    query,
    tamper,
    verified,
)

both = pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])


@pytest.fixture(autouse=True)
def time(monkeypatch):
    time = SimpleNamespace(now=datetime(2027, 5, 11, 9, 30, tzinfo=UTC))
    monkeypatch.setattr(clock, "now", lambda: time.now)
    return time


@pytest.fixture
def store(db, capsys, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", urlsplit(str(db)).password or "")

    def command(*arguments):
        return cli(capsys, "store", *arguments, "--db", db)

    def doctor(code=0, tenant="default"):
        done = command("doctor", "--json")
        report = json.loads(done.out)
        assert (done.code, report["ok"]) == (code, code == 0)
        return {f["check"]: f for f in report["findings"] if f["tenant"] in (None, tenant)}

    def follow(finding):
        for line in finding["command"].split("; "):
            program, *words = shlex.split(line)
            if program == "mnemo":
                cli(capsys, *words)
            else:
                subprocess.run([program, *words], check=True)

    return SimpleNamespace(run=command, doctor=doctor, follow=follow)


def state(finding):
    figures = finding["figures"]
    return finding["status"], figures["age_seconds"], figures["entries_since"]


@both
@pytest.mark.parametrize("chore", ["backup", "checkpoint"])
def test_a_chore_is_due_when_a_day_has_passed_and_the_log_has_grown(db, store, time, chore):
    add_notes(db, 3)
    never = store.doctor()[chore]
    assert state(never) == ("advice", None, 3)
    store.follow(never)
    time.now += timedelta(hours=5)
    add_notes(db, 2)
    assert state(store.doctor()[chore]) == ("ok", 5 * 3600, 2)
    time.now += timedelta(days=3)
    late = store.doctor()[chore]
    assert late["status"] == "advice"
    assert late["says"].startswith("3 days ago, with 2 entries written since.")
    store.follow(late)
    time.now += timedelta(days=40)
    assert state(store.doctor()[chore]) == ("ok", 40 * 86400, 0)


@both
def test_a_tenant_is_covered_only_by_its_own_backup_and_a_missing_file_is_said(db, store, tmp_path):
    add_notes(db, 1)
    add_notes(db, 2, tenant="l'école")
    store.run("backup", tmp_path / "school.db", "--tenant", "l'école")
    assert state(store.doctor()["backup"]) == ("advice", None, 1)
    school = store.doctor(tenant="l'école")
    assert state(school["backup"]) == ("ok", 0, 0)
    store.follow(school["checkpoint"])
    (tmp_path / "school.db").unlink()
    school = store.doctor(tenant="l'école")
    assert (school["checkpoint"]["status"], school["backup"]["status"]) == ("ok", "advice")
    assert f"no longer at {tmp_path / 'school.db'}" in school["backup"]["says"]
    assert "[l'école] 0 minutes ago" in store.run("doctor").out


@both
def test_an_anchors_checkpoint_counts(db, store, tmp_path):
    add_notes(db, 2)
    Anchor(address_of(db), tmp_path / "anchors").update()
    found = store.doctor()["checkpoint"]
    assert (state(found), Path(found["figures"]["file"]).is_file()) == (("ok", 0, 0), True)


@both
def test_drift_is_wrong_and_reindex_mends_it(db, store):
    add_notes(db, 2)
    query(db, "DELETE FROM heads WHERE seq = 1")
    before, found = dump(db), store.doctor(code=1)
    assert (found["integrity"]["status"], found["index"]["status"]) == ("ok", "wrong")
    assert dump(db) == before
    assert f"Run: {found['index']['command']}" in store.run("doctor").out
    store.follow(found["index"])
    assert store.doctor()["index"]["status"] == "ok"


@both
def test_embeddings_that_lag_are_counted(db, store):
    add_notes(db, 5)
    assert store.doctor()["embeddings"]["status"] == "ok"
    query(db, "INSERT INTO embeddings SELECT log, 2, 'model', 0, ? FROM logs", b"")
    found = store.doctor()["embeddings"]
    assert (found["status"], found["figures"]) == ("advice", {"pending": 3})
    assert found["command"].startswith("mnemo store embed --db ")


@both
def test_an_edited_entry_leads_to_the_last_backup(db, store, tmp_path, new_db):
    add_notes(db, 2)
    store.run("backup", tmp_path / "far away" / "copy.db")
    tamper(db, "UPDATE bodies SET body = replace(body, 'Note 1', 'Note 9')")
    assert store.run("backup", tmp_path / "broken.db").code == 1
    found = store.doctor(code=1)["integrity"]
    assert (found["status"], "far away/copy.db" in found["command"]) == ("wrong", True)
    mended = new_db("empty") if "EMPTY_DB" in found["command"] else db
    store.follow({"command": found["command"].replace("EMPTY_DB", shlex.quote(str(mended)))})
    assert (verified(mended).ok, verified(mended).checked) == (True, 2)


def overwrite_page(db, table):
    pages = query(db, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with db.open("rb+") as file:
        file.seek(4096 * (pages[0][0] - 1 if pages else 0))
        file.write(b"\xee" * 4096)


@pytest.mark.parametrize(("page", "kept"), [("header", 2), ("bodies", 2), ("sources", 3)])
def test_a_damaged_page_is_found_and_the_advice_loses_no_more_than_it_must(db, store, page, kept):
    add_notes(db, 2)
    store.run("backup")
    add_notes(db, 1)
    overwrite_page(db, page)
    before, found = db.read_bytes(), store.doctor(code=1)
    assert (found["integrity"]["status"], db.read_bytes()) == ("wrong", before)
    store.follow(found["integrity"])
    assert store.doctor()["integrity"]["figures"] == {"entries": kept}


def test_a_checkpoint_from_before_a_restore_covers_nothing(db, store, tmp_path):
    add_notes(db, 1)
    store.run("backup", tmp_path / "copy.db")
    add_notes(db, 1)
    store.run("checkpoint")
    store.run("restore", tmp_path / "copy.db", "--yes")
    add_notes(db, 1)
    found = store.doctor()["checkpoint"]
    assert (found["status"], "another history" in found["says"]) == ("advice", True)


@pytest.mark.parametrize("old", ["format-1", "format-2", "v1.2"])
def test_an_old_store_is_examined_backed_up_and_signed_for_as_it_is(db, store, tmp_path, old):
    if old == "v1.2":
        legacy_file(tmp_path, old).rename(db)
    else:
        db.write_bytes(gzip.decompress((CASES / f"{old}.db.gz").read_bytes()))
    db.chmod(0o600)
    before = db.read_bytes()
    assert store.run("backup").code == 0
    assert store.run("checkpoint").code == (2 if old == "v1.2" else 0)
    found = store.doctor()
    statuses = [found[check]["status"] for check in ("integrity", "format", "backup")]
    assert (statuses, db.read_bytes()) == (["ok", "advice", "unknown"], before)
    if old != "v1.2":
        store.follow(found["format"])
        assert store.doctor()["format"]["status"] == "ok"


def test_a_store_that_cannot_take_the_note_is_still_backed_up(db, store, tmp_path, capsys):
    add_notes(db, 1)
    copy = tmp_path / "copy.db"
    with holding_the_write_lock(db):
        assert store.run("backup", copy).code == 0
    before = copy.read_bytes()
    for chore in ("backup", "checkpoint"):
        assert cli(capsys, "store", chore, "--db", copy).code == 0
    assert copy.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "mode", "status"),
    [
        ("mnemo.db", 0o644, "advice"),
        ("mnemo.db", 0o660, "wrong"),
        ("mnemo.db.key", 0o640, "wrong"),
        ("mnemo.backup-20270511T093000Z.db", 0o604, "advice"),
        ("elsewhere/copy.db", 0o644, "advice"),
    ],
)
def test_a_loose_mode_is_reported_with_its_chmod(db, store, tmp_path, name, mode, status):
    add_notes(db, 1)
    for arguments in (["checkpoint"], ["backup"], ["backup", tmp_path / "elsewhere" / "copy.db"]):
        store.run(*arguments)
    (tmp_path / name).chmod(mode)
    found = store.doctor(code=status == "wrong")["modes"]
    assert found["status"] == status
    store.follow(found)
    assert store.doctor()["modes"]["status"] == "ok"


@pytest.mark.parametrize(("mib", "status"), [(1, "wrong"), (32, "advice"), (40, "ok")])
def test_free_space_is_held_against_what_the_store_needs(db, store, monkeypatch, mib, status):
    add_notes(db, 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: SimpleNamespace(free=mib << 20))
    assert store.doctor(code=status == "wrong")["disk"]["status"] == status


def test_what_is_no_store_of_ours_is_not_diagnosed(db, store):
    assert (store.run("doctor").code, db.exists()) == (2, False)
    add_notes(db, 0)
    assert {f["status"] for f in store.doctor().values()} == {"ok"}
    assert store.run("doctor", "--tenant", "nobody").code == 2
    query(db, "UPDATE mnemo_format SET version = 99")
    done = store.run("doctor", "--json")
    assert (done.code, "newer Mnemo" in json.loads(done.out)["error"]["message"]) == (2, True)


def test_no_command_holds_a_password_or_a_needless_db(postgres_db, capsys, monkeypatch):
    add_notes(postgres_db, 1)
    named = cli(capsys, "store", "doctor", "--db", postgres_db).out
    assert "Run: mnemo store backup --db 'postgresql://mnemo@" in named
    assert urlsplit(postgres_db).password not in named
    monkeypatch.setenv("MNEMO_DB", postgres_db)
    assert "Run: mnemo store backup\n" in cli(capsys, "store", "doctor").out
