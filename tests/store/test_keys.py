import errno
import os
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from mnemo import StoreUnavailable
from mnemo.ledger.note import fingerprint
from mnemo.store.files.keys import public_key_of, signer_for
from mnemo.store.files.write_once import write_once

pytestmark = pytest.mark.sqlite_only


def test_a_key_is_made_once_for_its_owner_alone_however_many_ask_together(db):
    start = Barrier(8)

    def ask(_):
        start.wait()
        return signer_for(db)

    assert public_key_of(db) is None
    with ThreadPoolExecutor(8) as pool:
        [signer] = set(pool.map(ask, range(8)))
    assert public_key_of(db) == signer.public_key
    assert sorted(path.name for path in db.parent.iterdir()) == ["mnemo.db.key", "mnemo.db.pub"]
    assert (db.parent / "mnemo.db.key").stat().st_mode & 0o777 == 0o600


def test_a_lost_then_replaced_key_is_refused_until_the_operator_accepts_it(db, tmp_path):
    first, key = signer_for(db), tmp_path / "mnemo.db.key"
    key.unlink()
    with pytest.raises(StoreUnavailable, match=r"mnemo\.db\.key, is missing") as lost:
        signer_for(db)
    assert not key.exists()
    assert str(tmp_path) not in lost.value.message

    other = signer_for(tmp_path / "other.db")
    (tmp_path / "other.db.key").rename(key)
    with pytest.raises(StoreUnavailable, match=fingerprint(first.public_key)):
        signer_for(db)
    (tmp_path / "mnemo.db.pub").unlink()
    assert signer_for(db) == other


def test_a_damaged_key_is_never_written_over(db, tmp_path):
    (tmp_path / "mnemo.db.key").write_text("half a key")
    with pytest.raises(StoreUnavailable, match="not an Ed25519 private key"):
        signer_for(db)
    assert (tmp_path / "mnemo.db.key").read_text() == "half a key"


def test_the_key_can_be_kept_elsewhere_and_forgetting_where_makes_no_new_one(db, monkeypatch):
    monkeypatch.setenv("MNEMO_KEY", str(db.parent / "vault" / "signing.pem"))
    assert signer_for(db) == signer_for(db)
    assert (db.parent / "vault" / "signing.pem").exists()
    monkeypatch.delenv("MNEMO_KEY")
    with pytest.raises(StoreUnavailable, match="set MNEMO_KEY"):
        signer_for(db)


def test_a_key_that_others_can_read_is_reported(db, caplog):
    signer_for(db)
    (db.parent / "mnemo.db.key").chmod(0o644)
    signer_for(db)
    assert "chmod 600" in caplog.text


def test_a_file_is_written_once_also_on_a_disk_without_links(tmp_path, monkeypatch):
    def no_links(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", no_links)
    assert write_once(tmp_path / "file", b"first")
    assert not write_once(tmp_path / "file", b"second")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"first"]
