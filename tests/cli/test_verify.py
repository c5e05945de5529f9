import json

import pytest

from mnemo import Mnemo
from tests.support import SOURCES, holding_the_write_lock, legacy_file, run, tamper


@pytest.fixture
def memory_id(db):
    with Mnemo(db) as mnemo:
        return mnemo.remember("Keys", "At reception.", SOURCES).memory_id


def test_a_consistent_store_exits_0_unchanged_and_states_the_limit(db, memory_id):
    before = db.read_bytes()
    with holding_the_write_lock(db):
        done = run("verify", "--db", db)
    assert (done.returncode, db.read_bytes()) == (0, before)
    assert "can forge a consistent history" in done.stdout


def test_a_broken_store_exits_1_and_names_the_entry(db, memory_id):
    tamper(db, "UPDATE bodies SET body = '{}'")
    done = run("verify", "--db", db)
    assert done.returncode == 1
    assert done.stdout.startswith(f"BROKEN: entry 1 ({memory_id}, version 1) has a body")
    report = json.loads(run("verify", "--db", db, "--json", "--memory", memory_id).stdout)
    assert report["broken_at"] == {
        "tenant": "default",
        "seq": 1,
        "memory_id": memory_id,
        "version": 1,
    }


def test_a_file_cut_short_exits_1(db, memory_id):
    db.write_bytes(db.read_bytes()[:20_000])
    assert run("verify", "--db", db).returncode == 1


def test_what_cannot_be_inspected_exits_2(db, memory_id, tmp_path):
    (tmp_path / "text.db").write_text("not a database " * 100)
    (tmp_path / "empty.db").touch()
    for name in ("absent.db", "text.db", "empty.db", "."):
        assert run("verify", "--db", tmp_path / name).returncode == 2
    assert not (tmp_path / "absent.db").exists()
    assert run("verify", "--db", db, "--memory", "mem_unknown").returncode == 2


@pytest.mark.parametrize(
    ("name", "arguments", "code", "said"),
    [
        ("v1.0", [], 0, "kept no hashes"),
        ("v1.2", [], 0, "Mnemo 1.1 or 1.2; entries checked: 7"),
        ("v1.2-tampered", [], 1, "mem_1a2b3c4d5e6f7081, version 2"),
        ("v1.2-tampered", ["--memory", "mem_4d5e6f708192a3b4"], 0, "entries checked: 1"),
    ],
)
def test_an_old_file_is_checked_and_not_upgraded(tmp_path, name, arguments, code, said):
    path = legacy_file(tmp_path, name)
    before = path.read_bytes()
    done = run("verify", "--db", path, *arguments)
    assert (done.returncode, path.read_bytes()) == (code, before)
    assert said in done.stdout
