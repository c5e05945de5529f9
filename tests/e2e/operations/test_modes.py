"""No file that holds a store's text is open to other accounts, even for an instant."""

import gzip
import os
import stat

import pytest

from mnemo import Mnemo
from mnemo.admin.anchor import Anchor
from tests.proofs import add_notes, cli
from tests.support import CASES, ROOT, SOURCES, legacy_file


@pytest.fixture(params=[0o022, 0o000], ids=["umask 022", "umask 000"])
def home(request, tmp_path, monkeypatch):
    """With `chmod` out of use, a mode that is found at the end is the one given at creation."""
    (home := tmp_path / "home").mkdir(0o700)
    monkeypatch.setattr(os, "chmod", lambda *_arguments, **_options: None)
    earlier = os.umask(request.param)
    yield home
    os.umask(earlier)


def open_to_others(folder, bits=0o077):
    modes = {path: path.lstat().st_mode for path in folder.rglob("*")}
    return {str(path): stat.filemode(mode) for path, mode in modes.items() if mode & bits}


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
def test_all_that_a_store_makes_is_its_owners_alone(db, home, database_kind, capsys, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "local" / "share"))
    monkeypatch.setenv("MNEMO_KEY", str(home / "keys" / "of" / "mnemo.key"))
    db = home / "new" / "folder" / "mnemo.db" if database_kind == "sqlite" else db
    add_notes(db, 2)
    for arguments in (
        ["checkpoint"],
        ["backup"],
        ["backup", home / "far" / "away" / "copy.db"],
        ["export", home / "out" / "going" / "ledger.jsonl"],
        ["mirror", home / "notes" / "in" / "mirror"],
        ["rules", ROOT / "examples" / "rules"],
    ):
        assert cli(capsys, "store", *arguments, "--db", db).code == 0
    for _ in ("a new store", "over that one"):
        restore = ("restore", home / "far" / "away" / "copy.db", "--yes")
        assert cli(capsys, "store", *restore, "--db", home / "put" / "back" / "x.db").code == 0
    with Mnemo(db) as mnemo:
        mnemo.revoke_source(SOURCES[0], "A rule takes a backup first.")
        made = ["*.key", "*.backup-2*", "*.backup-log*", "*.before-restore*", "*.md", "HEAD"]
        made += ["mnemo.db-wal", "mnemo.db-shm"] if database_kind == "sqlite" else []
        assert [pattern for pattern in made if not any(home.rglob(pattern))] == []
        assert open_to_others(home) == {}


def test_the_backup_before_a_migration_is_private_though_the_old_store_was_not(home):
    old = [legacy_file(home, "v1.2"), home / "two.db"]
    old[1].write_bytes(gzip.decompress((CASES / "format-2.db.gz").read_bytes()))
    for path in old:
        Mnemo(path).close()
    assert len(list(home.glob("*.before-*.db"))) == 2
    assert open_to_others(home).keys() == set(map(str, old))


def test_checkpoints_can_be_read_by_others_but_not_replaced(db, home):
    add_notes(db, 1, tenant="school")
    Anchor(db, home / "public" / "anchors").update()
    assert len(open_to_others(home, stat.S_IROTH)) == len(list(home.rglob("*"))) == 5
    assert open_to_others(home, 0o022) == {}
