import pytest

from tests.support import CASES, SOURCES, headers, legacy_file, run, tamper, verified


@pytest.fixture
def store(mnemo, db):
    mnemo.remember("Clés", "À l’accueil.", SOURCES)
    return db


def test_export_pipes_into_import(store, tmp_path):
    copy = tmp_path / "copy.db"
    done = run(
        "store", "import", "-", "--db", copy, stdin=run("store", "export", "--db", store).stdout
    )
    assert done.stdout == "Entries added: 1. Already there: 0.\n"
    assert headers(copy) == headers(store)


def test_export_to_a_file_never_overwrites_and_never_leaves_half_a_file(store, tmp_path):
    file = tmp_path / "out" / "ledger.jsonl"
    assert run("store", "export", file, env={"MNEMO_DB": str(store)}).returncode == 0
    assert len(file.read_text().splitlines()) == 2
    assert run("store", "export", file, "--db", store).returncode == 2
    tamper(store, "DELETE FROM bodies")
    assert run("store", "export", file.with_name("broken.jsonl"), "--db", store).returncode == 1
    assert list(file.parent.iterdir()) == [file]


def test_import_reads_the_reference_server_into_a_tenant(db):
    done = run("store", "import", CASES / "server-memory.jsonl", "--db", db, "--tenant", "school")
    assert done.stdout == "Memories recorded: 3. Corrected: 0. Unchanged: 0.\nLinks added: 1.\n"
    assert verified(db, tenant="school").checked == 4
    assert "no tenant" in run("store", "export", "--db", db, "--tenant", "shcool").stderr


def test_backup_prints_a_path_that_restore_takes(store, tmp_path):
    backup = run("store", "backup", "--db", store).stdout.strip()
    assert run("store", "restore", backup, "--db", tmp_path / "new.db").returncode == 0
    assert headers(tmp_path / "new.db") == headers(store)
    assert run("store", "restore", backup, "--db", store).returncode == 2
    assert "is kept at" in run("store", "restore", backup, "--db", store, "--yes").stdout


def test_a_broken_store_is_still_backed_up_but_not_quietly(store, tmp_path):
    tamper(store, "DELETE FROM bodies")
    done = run("store", "backup", tmp_path / "copy.db", "--db", store)
    assert (done.returncode, (tmp_path / "copy.db").exists()) == (1, True)
    assert "BROKEN" in done.stderr


@pytest.mark.parametrize("scope", [[], ["--tenant", "default"]])
def test_reindex_mends_the_index(store, scope):
    tamper(store, "DELETE FROM search")
    assert run("store", "reindex", "--db", store, *scope).stdout == "Entries reindexed: 1.\n"
    assert verified(store).ok


@pytest.mark.parametrize("name", ["export", "backup", "reindex"])
def test_a_mistyped_path_creates_no_store(db, name):
    done = run("store", name, "--db", db)
    assert (done.returncode, list(db.parent.iterdir())) == (2, [])
    assert "there is no store at" in done.stderr


def test_an_old_file_is_not_upgraded_in_passing(tmp_path):
    done = run("store", "reindex", "--db", legacy_file(tmp_path, "v1.2"))
    assert done.returncode == 2
    assert "mnemo serve --db" in done.stderr


def test_a_name_that_ends_in_a_slash_is_a_folder(store, tmp_path):
    run("store", "backup", f"{tmp_path}/backups/", "--db", store)
    assert len(list((tmp_path / "backups").glob("mnemo.backup-*.db"))) == 1


def test_importing_the_wrong_file_creates_no_store(db):
    assert (run("store", "import", "-", "--db", db, stdin="junk").returncode, db.exists()) == (
        2,
        False,
    )
