"""Erasure and the file: other processes, kills, copies, and stores from Mnemo 1.x."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from mnemo import Mnemo, VersionConflict
from mnemo.admin.opening import open_store
from mnemo.store.search import embeddings
from mnemo.store.tenant import Tenant
from mnemo.warden import erasing
from mnemo.warden.survey import Order, survey
from tests.support import (
    PATIENCE_SECONDS,
    ROOT,
    command,
    legacy_file,
    query,
    serving,
    verified,
)
from tests.warden.people import ZOES_TEXT, found_in, ids_in, note, with_zoe


@pytest.fixture
def tenant(mnemo, db):
    with closing(open_store(db, busy_timeout=0.1)) as database:
        yield Tenant(database)


def shown_for(tenant, roster):
    with tenant.read() as log:
        return survey(log, Order(roster, "Asked", "p3"))


@pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")
def test_it_asks_on_a_terminal_while_a_server_has_the_store(mnemo, db):
    roster = note(mnemo, with_zoe())

    def answer(line):
        keyboard, terminal = os.openpty()
        with open(keyboard, "wb", buffering=0) as keys, open(terminal) as stdin:  # noqa: PTH123
            keys.write(line)
            erase = command("store", "erase", roster, "--person", "p3", "--reason", "r", "--db", db)
            return subprocess.run(
                erase, cwd=ROOT, stdin=stdin, capture_output=True, timeout=PATIENCE_SECONDS
            ).returncode

    with serving("--db", db):
        assert (answer(b"\n"), "p3" in ids_in(mnemo, roster)) == (1, True)
        assert (answer(b"y\n"), found_in(db, *ZOES_TEXT)) == (0, [])


def test_what_it_erases_is_what_it_showed(mnemo, tenant):
    roster = note(mnemo, with_zoe())
    shown = shown_for(tenant, roster)
    note(mnemo, "Call Zoé Quillévéré")
    with pytest.raises(VersionConflict, match="no longer what was shown"):
        erasing.erase(tenant, shown)
    assert "p3" in ids_in(mnemo, roster)
    shown = shown_for(tenant, roster)
    note(mnemo, "Something else")
    erasing.erase(tenant, shown)
    assert "p3" not in ids_in(mnemo, roster)


@pytest.mark.parametrize("done", ["delete_bodies", "erase"])
def test_a_kill_leaves_all_or_none_and_a_rerun_finishes(mnemo, db, erase, done):
    roster = note(mnemo, with_zoe())
    script = (
        "import os, mnemo.cli, mnemo.warden.erasing as e\n"
        f"step = e.{done}; e.{done} = lambda *given: (step(*given), os._exit(9))\n"
        "mnemo.cli.main()"
    )
    arguments = ["store", "erase", roster, "--person", "p3", "--reason", "r", "--yes", "--db", db]
    killed = subprocess.run([sys.executable, "-c", script, *arguments], stdout=subprocess.DEVNULL)
    assert (killed.returncode, verified(db).ok) == (9, True)
    assert mnemo.get_memory(roster).version == (2 if done == "erase" else 1)
    assert found_in(db, *ZOES_TEXT)
    erase(roster, "p3")
    assert (found_in(db, *ZOES_TEXT), mnemo.get_memory(roster).version) == ([], 2)


def test_a_reader_in_the_way_is_reported(mnemo, db, store, erase, monkeypatch):
    roster = note(mnemo, with_zoe())
    monkeypatch.setitem(open_store.__kwdefaults__, "busy_timeout", 0.1)
    with closing(open_store(db, "read")) as reader, Tenant(reader).read():
        said = store("erase", roster, "--person", "p3", "--reason", "r", "--yes", exits=1)
        assert ("NOT FINISHED" in said, "no longer in" in said) == (True, False)
    assert "Finished the clean-up" in erase(roster, "p3")
    assert found_in(db, *ZOES_TEXT) == []


@pytest.mark.sqlite_only
def test_old_segments_and_freed_pages_are_cleared(mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    for number in range(40):
        note(mnemo, f"Entry {number} is for zq.private@example.org" if number % 9 else "Plain")
    with closing(sqlite3.connect(db)) as sql:
        sql.executescript(
            """PRAGMA secure_delete = OFF; CREATE TABLE old (text);
               INSERT INTO old VALUES (hex(zeroblob(9000)) || 'Quillévéré' || hex(zeroblob(9000)));
               DROP TABLE old;"""
        )
    erase(roster, "p3")
    db.with_name(f"{db.name}.key").unlink()  # it opens with "BEGIN PRIVATE KEY"
    assert found_in(db, *ZOES_TEXT, "privat") == []
    assert len(mnemo.recall("entry", limit=20).results) == 20


def test_embeddings_go_and_a_late_one_is_not_stored(mnemo, db, tenant, erase):
    stored = mnemo.remember("Roster", with_zoe(), ["form:spring"])

    def embed():
        with tenant.write("local") as log:
            computed = embeddings.Embedded(1, 10, b"the-vector-bytes")
            embeddings.add(log, "model", [(computed, stored.entry_hash)])
        return found_in(db, "the-vector-bytes")

    assert embed()
    erase(stored.memory_id, "p3")
    assert not embed()


@pytest.mark.sqlite_only
def test_copies_of_the_store_work_and_are_named(mnemo, db, store, erase, tmp_path):
    roster = note(mnemo, with_zoe())
    store("backup")
    [backup] = map(str, tmp_path.glob("*.backup-*.db"))
    store("export", tmp_path / "early.jsonl")
    mirrors = [tmp_path / "far" / name for name in ("imported.db", "restored.db")]
    for mirror in mirrors:
        store("import", tmp_path / "early.jsonl", db=mirror)

    said = erase(roster, "p3")

    assert (backup in said, "early.jsonl" in said, f"{db}\n" in said) == (True, True, False)
    store("reindex")
    store("export", tmp_path / "late.jsonl")
    store("backup", tmp_path / "late.db")
    assert "erasures" in store("import", tmp_path / "late.jsonl", db=mirrors[0])
    store("import", tmp_path / "early.jsonl", db=mirrors[0])
    store("restore", tmp_path / "late.db", "--tenant", "default", db=mirrors[1])
    store("import", tmp_path / "late.jsonl", db=tmp_path / "fresh.db")
    store("restore", tmp_path / "late.db", db=tmp_path / "whole.db")
    for copy in (*mirrors, db, tmp_path / "fresh.db", tmp_path / "whole.db"):
        assert (verified(copy).ok, found_in(copy, *ZOES_TEXT)) == (True, [])
    assert "Erasures: 1." in store("restore", backup, "--yes")
    assert found_in(db, *ZOES_TEXT) == []


@pytest.mark.postgres_only
def test_a_servers_own_copies_are_named_and_a_restore_erases(
    mnemo, db, new_db, store, erase, tmp_path
):
    roster, copy = note(mnemo, with_zoe()), new_db("copy")
    store("backup")
    [backup] = map(str, tmp_path.rglob("*.backup-*.db"))
    store("restore", backup, db=copy)
    said = erase(roster, "p3")
    assert (backup in said, "write-ahead log, its archives and replicas" in said) == (True, True)
    store("backup", tmp_path / "late.db")
    store("restore", tmp_path / "late.db", db=copy)
    for each in (db, copy, tmp_path / "late.db"):
        assert (verified(each).ok, found_in(each, *ZOES_TEXT)) == (True, [])


def test_verify_notices_a_body_that_was_put_back(mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    [body] = query(db, "SELECT * FROM bodies")
    erase(roster, "p3")
    query(db, "INSERT INTO bodies VALUES (?, ?, ?, ?)", *body)
    for report in (verified(db), verified(db, memory_id=roster)):
        assert (report.ok, "still has the body" in report.note) == (False, True)
    erase(roster, "p3")
    assert found_in(db, *ZOES_TEXT) == []


@pytest.mark.sqlite_only
def test_the_unsalted_hashes_of_mnemo_1_go_with_the_text(tmp_path, store):
    old = legacy_file(tmp_path, "v1.2")
    [(memory_id,)] = query(old, "SELECT id FROM memories ORDER BY current_version DESC LIMIT 1")
    versions = "SELECT content, entry_hash FROM versions WHERE memory_id = ? ORDER BY version"
    texts, hashes = zip(*query(old, versions, memory_id), strict=True)
    word = max(set(texts[0].split()) - {w for text in texts[1:] for w in text.split()}, key=len)
    with closing(open_store(old, upgrade_legacy=True)), Mnemo(old) as mnemo:
        unrelated = note(mnemo, "Unrelated")
        said = store("erase", unrelated, "--also", word, "--reason", "r", "--yes", db=old)
        assert (found_in(old, *hashes), mnemo.get_memory(memory_id).content) == ([], texts[-1])
    assert "old.before-upgrade-" in said
    assert verified(old).ok
