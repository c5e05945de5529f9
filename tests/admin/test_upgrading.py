import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from mnemo import ChainBroken, Mnemo
from mnemo.store.legacy import LegacyFile
from tests.support import ROOT, SOURCES, dump, headers, legacy_file, query, tamper, verified

ACCESS = "mem_1a2b3c4d5e6f7081"
OLD_VERSIONS = """SELECT memory_id, title, version, content, source_refs, status, v.created_at
                  FROM versions v JOIN memories m ON m.id = memory_id
                  ORDER BY m.created_at, m.id, version"""


def format_2_hashes(path):
    previous = {}
    for memory_id, _, version, content, sources, _, at in query(path, OLD_VERSIONS):
        before = previous.get(memory_id, "0" * 64)
        text = f"{before}|{memory_id}|{version}|{content}|{sources}|{at}"
        previous[memory_id] = sha256(text.encode()).hexdigest()
        yield memory_id, version, before, previous[memory_id]


def old_file(folder, generation):
    """The two stored generations, and the two that can be derived from them."""
    if generation == "format 2":
        path = legacy_file(folder, "v1.0")
        script = "ALTER TABLE versions ADD prev_hash; ALTER TABLE versions ADD entry_hash;"
        script += "".join(
            f"""UPDATE versions SET prev_hash = '{before}', entry_hash = '{after}'
                WHERE memory_id = '{memory_id}' AND version = {version};"""
            for memory_id, version, before, after in format_2_hashes(path)
        )
    elif generation == "migrated":
        path = legacy_file(folder, "v1.2")
        script = "UPDATE schema_meta SET value = '7' WHERE key = 'legacy_receipt_count';"
        script += "".join(
            f"INSERT INTO legacy_receipts VALUES ('{memory_id}', {version}, '2', '{a}', '{b}');"
            for memory_id, version, a, b in format_2_hashes(path)
        )
    else:
        return legacy_file(folder, generation)
    tamper(path, script)
    return path


@pytest.mark.parametrize("generation", ["v1.0", "format 2", "v1.2", "migrated"])
def test_ids_versions_dates_and_sources_are_kept(tmp_path, generation):
    path = old_file(tmp_path, generation)
    old, before = query(path, OLD_VERSIONS), dump(path)
    with Mnemo(path) as mnemo:
        new = [
            (hit.memory_id, v.title, v.version, v.content, v.source_refs, v.status, v.recorded_at)
            for hit in mnemo.list_memories().results
            for v in mnemo.history(hit.memory_id).chain
        ]
        assert new == [(*row[:4], json.loads(row[4]), *row[5:]) for row in old]
        assert mnemo.recall("Francois preau").results[0].updated_at == "2026-10-23T16:05:47+00:00"
        bikes = mnemo.recall("velos").results[0]
        plan = mnemo.prepare_workshop(bikes.memory_id, 2, "split")
        assert "10:45–11:45  Group 2, 6 people" in mnemo.export_workshop(plan.plan_id).export_text
        assert mnemo.correct(bikes.memory_id, 2, "Cancelled.", SOURCES).version == 3
    assert verified(path).ok
    [backup] = tmp_path.glob("old.before-upgrade-*.db")
    assert dump(backup) == before


@pytest.mark.parametrize(("generation", "checked"), [("v1.0", False), ("v1.2", True)])
def test_the_upgrade_is_a_baseline_made_once(tmp_path, generation, checked):
    path = old_file(tmp_path, generation)
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda _: Mnemo(path).close(), range(3)))
    assert [header["kind"] for header in headers(path)] == ["baseline"] + ["memory"] * 7
    baseline = json.loads(query(path, "SELECT body FROM bodies WHERE seq = 1")[0][0])
    [backup] = tmp_path.glob("old.before-upgrade-*.db")
    assert "vouches for nothing before it" in baseline["statement"]
    assert baseline["old_hashes_checked"] is checked
    assert baseline["backup_sha256"] == sha256(backup.read_bytes()).hexdigest()


def test_a_version_keeps_its_old_hash(tmp_path):
    path = old_file(tmp_path, "v1.2")
    old = query(path, "SELECT entry_hash FROM versions WHERE memory_id = ?", ACCESS)
    with Mnemo(path) as mnemo:
        assert [(v.legacy_receipt.entry_hash,) for v in mnemo.history(ACCESS).chain] == old


def test_what_1_0_allowed_is_not_validated_again(tmp_path):
    path = old_file(tmp_path, "v1.0")
    tamper(path, "UPDATE versions SET content = '', source_refs = '[\" \"]' WHERE version = 3")
    with Mnemo(path) as mnemo:
        kept = mnemo.get_memory("mem_1a2b3c4d")
    assert (kept.status, kept.content, kept.source_refs) == ("current", "", [" "])
    assert verified(path).ok


@pytest.mark.parametrize("wal", [True, False])
def test_a_tampered_file_is_refused_and_left_as_it_was(tmp_path, wal):
    path = legacy_file(tmp_path, "v1.2-tampered", wal)
    before = path.read_bytes()
    with pytest.raises(ChainBroken, match=f"{ACCESS}, version 2"):
        Mnemo(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("generation", "script"),
    [
        ("v1.2", "UPDATE memories SET title = 'Other' WHERE title = 'Projector'"),
        ("v1.2", "UPDATE memories SET head_hash = 'x' WHERE title = 'Projector'"),
        ("v1.2", "DELETE FROM versions WHERE version = 3"),
        ("v1.2", "DELETE FROM versions WHERE version = 1"),
        ("v1.2", "DELETE FROM memories WHERE title = 'Projector'"),
        ("v1.2", "UPDATE versions SET status = 'current'"),
        ("v1.2", "UPDATE memories SET updated_at = created_at"),
        ("v1.2", "UPDATE versions SET source_refs = 'not json'"),
        ("v1.2", "UPDATE schema_meta SET value = '1' WHERE key = 'legacy_receipt_count'"),
        ("v1.2", "ALTER TABLE memories DROP head_hash"),
        ("migrated", "UPDATE legacy_receipts SET entry_hash = 'x' WHERE version = 3"),
        ("format 2", "UPDATE versions SET content = 'Other' WHERE version = 2"),
        ("v1.0", "UPDATE memories SET current_version = 9"),
    ],
)
def test_every_rule_of_the_old_format_is_checked(tmp_path, generation, script):
    path = old_file(tmp_path, generation)
    tamper(path, script)
    assert not verified(path).ok
    with pytest.raises(ChainBroken):
        Mnemo(path)


@pytest.mark.parametrize("wal", [True, False])
def test_an_upgrade_that_fails_halfway_leaves_the_old_file_whole(tmp_path, monkeypatch, wal):
    path = legacy_file(tmp_path, "v1.2", wal)
    before, drop_tables = path.read_bytes(), LegacyFile.drop_tables

    def fail_once_the_old_tables_are_gone(old):
        drop_tables(old)
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(LegacyFile, "drop_tables", fail_once_the_old_tables_are_gone)
        with pytest.raises(MemoryError):
            Mnemo(path)
    assert path.read_bytes() == before
    with Mnemo(path) as mnemo:
        assert mnemo.stats().versions == 7


def test_a_process_killed_during_the_upgrade_leaves_the_old_file_whole(tmp_path):
    path = old_file(tmp_path, "v1.2")
    before = dump(path)
    script = (
        "import os, sys, mnemo; from mnemo.store.legacy import LegacyFile;"
        "LegacyFile.drop_tables = lambda old: os._exit(9); mnemo.Mnemo(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, path], cwd=ROOT).returncode == 9
    assert dump(path) == before
