import gzip
import json
import shutil
from contextlib import closing
from functools import partial

import pytest

from mnemo.admin.opening import open_store
from mnemo.ledger.checkpoint import Checkpoint
from mnemo.ledger.merkle import root_of
from mnemo.ledger.note import Note, Signer, Verifier
from mnemo.model.entries.memory import Version
from mnemo.store.files.keys import signer_for
from mnemo.store.log import read_body
from mnemo.store.tenant import Tenant
from tests.proofs import add_notes, cli
from tests.support import CASES, dump, query, tamper


@pytest.fixture
def run(capsys):
    return partial(cli, capsys)


@pytest.fixture
def kept(db, run):
    """A checkpoint of 37 entries: two stored subtrees' worth and a few more."""
    add_notes(db, 37)
    (path := db.parent / "monday.txt").write_text(
        run("store", "checkpoint", "--db", db).out, "utf-8"
    )
    return path


def said_key(run, db):
    return [line.split(": ")[1] for line in run("store", "checkpoint", "--db", db).err.splitlines()]


def rewrite(db, seq):
    """The same log with one text changed, and every hash and derived row made to agree."""
    forged = db.with_name("forged.db")
    with (
        closing(open_store(db)) as old,
        closing(open_store(forged)) as new,
        Tenant(old).read() as log,
        Tenant(new).write("local") as copy,
    ):
        for entry in log.entries():
            if entry.header.seq < seq:
                copy.extend(entry)
                continue
            body = read_body(entry, Version)
            if entry.header.seq == seq:
                body = body.model_copy(update={"content": "Rewritten"})
            copy.append("memory", entry.header.subject, 1, body)
    forged.replace(db)


def test_a_checkpoint_is_the_signed_root_of_the_entries_and_writes_only_its_note(db, run):
    add_notes(db, 37)
    before = dump(db)
    note = Note.parse(run("store", "checkpoint", "--db", db).out)
    leaves = [bytes.fromhex(h) for (h,) in query(db, "SELECT entry_hash FROM entries ORDER BY seq")]
    [(log,)] = query(db, "SELECT log FROM logs")
    assert Checkpoint.of(note) == (f"mnemo/{log}", 37, root_of(leaves))
    assert Verifier.parse(said_key(run, db)[0]).has_signed(note)
    assert [row for row in dump(db) if "last_checkpoint" not in row] == before


def test_a_ledger_that_grew_or_had_a_text_erased_still_extends_it(db, run, kept):
    [(third,)] = query(db, "SELECT subject FROM entries WHERE seq = 3")
    assert run("store", "erase", third, "--reason", "Asked", "--yes", "--db", db).code == 0
    add_notes(db, 30)
    done = run("verify", "--db", db, "--checkpoint", kept, "--json")
    [extended] = json.loads(done.out)["checkpoints"]
    assert (done.code, extended["size"], extended["tenant"]) == (0, 37, "default")


@pytest.mark.parametrize("seq", [2, 37])
def test_a_consistent_rewrite_passes_plain_verify_and_fails_the_checkpoint(db, run, kept, seq):
    nodes = query(db, "SELECT hex(hash), seq, level FROM nodes")
    rewrite(db, seq)
    assert run("verify", "--db", db).code == 0
    for _ in ("with its own nodes", "with those of the true ledger"):
        done = run("verify", "--db", db, "--checkpoint", kept)
        assert done.code == 1
        assert "entries 1 to 37 was rewritten" in done.out
        update = "UPDATE nodes SET hash = x'{}' WHERE seq = {} AND level = {};"
        tamper(db, "".join(update.format(*node) for node in nodes))


def test_a_rollback_passes_plain_verify_and_fails_the_checkpoint(db, run, kept):
    backup = run("store", "backup", "--db", db).out.strip()
    add_notes(db, 2)
    later = db.with_name("tuesday.txt")
    later.write_text(run("store", "checkpoint", "--db", db).out, "utf-8")
    assert run("store", "restore", backup, "--db", db, "--yes").code == 0
    assert (
        run("verify", "--db", db).code == run("verify", "--db", db, "--checkpoint", kept).code == 0
    )
    done = run("verify", "--db", db, "--checkpoint", later)
    assert (done.code, "rolled back" in done.out) == (1, True)

    add_notes(db, 5)
    done = run("verify", "--db", db, "--checkpoint", db.parent)
    assert (done.code, "tuesday.txt: something in entries 38 to 39" in done.out) == (1, True)
    assert "Passed over" in done.err


def test_a_store_begun_again_fails_the_checkpoint(db, run, kept):
    add_notes(begun := db.with_name("begun.db"), 1)
    begun.replace(db)
    done = run("verify", "--db", db, "--checkpoint", kept)
    assert (done.code, "was replaced" in done.out) == (1, True)


def test_no_backup_or_export_holds_the_key(db, run, kept, tmp_path):
    run("store", "backup", f"{tmp_path}/copies/", "--db", db)
    run("store", "export", tmp_path / "copies" / "ledger.jsonl", "--db", db)
    seed, pem = signer_for(db).seed, db.with_name("mnemo.db.key").read_bytes().split(b"\n")[1]
    copies = [path.read_bytes() for path in (db, *(tmp_path / "copies").iterdir())]
    assert len(copies) == 4
    assert not any(form in copy for copy in copies for form in (seed, seed.hex().encode(), pem))


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE nodes SET hash = zeroblob(32) WHERE level = 5",
        "DELETE FROM entries WHERE seq = 37",
        "UPDATE bodies SET body = '{}' WHERE seq = 37",
        "UPDATE entries SET entry_hash = 'x' WHERE seq = 34",
    ],
)
def test_what_does_not_check_out_is_not_signed(db, run, kept, damage):
    tamper(db, damage)
    done = run("store", "checkpoint", "--db", db)
    assert (done.code, done.out) == (1, "")
    assert done.err.startswith("ChainBroken: ")


def test_the_result_says_how_far_the_signature_was_checked(db, run, kept, tmp_path):
    verify = partial(run, "verify", "--db", db, "--checkpoint", kept)
    verifier, fingerprint = said_key(run, db)
    (tmp_path / "said.txt").write_text(f"Verifier key: {verifier}\r\n", "utf-16")
    public = shutil.copy(tmp_path / "mnemo.db.pub", tmp_path / "copy.pub")
    assert "can replace that key" in verify().out
    assert "the key that you gave" in verify("--key", fingerprint.upper()).out

    (tmp_path / "mnemo.db.pub").unlink()
    assert (verify().code, "signature was NOT checked" in verify().out) == (0, True)
    assert verify("--key", fingerprint).code == 2
    for key in (verifier, tmp_path / "said.txt", public):
        assert f"you gave, whose fingerprint is {fingerprint}" in verify("--key", key).out
    stranger = Verifier("mnemo/log_1", Signer(bytes(32)).public_key)
    assert verify("--key", stranger).code == 1
    assert verify("--key", stranger, "--key", verifier).code == 0
    assert verify("--key", verifier[:-3]).code == verify("--key", "nonsense").code == 2


def test_a_checkpoint_that_was_edited_or_signed_by_another_key_fails(db, run, kept):
    true = kept.read_text("utf-8")
    other = str(Checkpoint.of(Note.parse(true)).signed_by(Signer(bytes(32))))
    for text, cause in [(true.replace("\n37\n", "\n36\n"), "altered"), (other, "not signed by")]:
        kept.write_text(text, "utf-8")
        done = run("verify", "--db", db, "--checkpoint", kept)
        assert (done.code, cause in done.out) == (1, True)


def test_a_checkpoint_as_people_save_it(db, run, kept):
    text = kept.read_text("utf-8")
    windows = text.replace("\n", "\r\n")
    for saved in (
        windows.encode("utf-8-sig"),
        windows.encode("utf-16"),
        windows.encode().decode("cp850").encode("utf-16"),  # PowerShell's `>` in France
        windows.encode().decode("cp437").encode("utf-16"),
        windows.encode("cp1252"),
        text.rstrip().encode(),
        f"\n{text}\n\n{text}".replace("\n", "  \n ").encode(),
    ):
        kept.write_bytes(saved)
        done = run("verify", "--db", db, "--checkpoint", kept)
        assert (done.code, "Signed by the key" in done.out) == (0, True), saved


def test_what_is_no_checkpoint_cannot_be_inspected(db, run, kept, tmp_path):
    text, folder = kept.read_text("utf-8"), tmp_path / "anchors"
    folder.mkdir()
    assert "no checkpoint in" in run("verify", "--db", db, "--checkpoint", folder).err
    shutil.copy(kept, folder)
    for bad in ("", "hello", text[:60], text[:-6], text + "more\n"):
        (folder / "bad.checkpoint").write_text(bad, "utf-8")
        done = run("verify", "--db", db, "--checkpoint", folder)
        assert (done.code, "bad.checkpoint is not a checkpoint" in done.err) == (2, True)


def test_an_empty_ledger_and_an_unknown_tenant_have_no_checkpoint(db, run):
    add_notes(db, 0)
    assert "nothing to sign" in run("store", "checkpoint", "--db", db).err
    assert "no tenant" in run("store", "checkpoint", "--db", db, "--tenant", "typo").err
    assert not db.with_name("mnemo.db.key").exists()


def test_a_checkpoint_of_a_format_1_store_holds_after_its_migration(db, run, tmp_path):
    db.write_bytes(gzip.decompress((CASES / "format-1.db.gz").read_bytes()))
    kept = tmp_path / "all.txt"
    tenants = [name for (name,) in query(db, "SELECT name FROM tenants")]
    notes = [run("store", "checkpoint", "--db", db, "--tenant", name).out for name in tenants]
    kept.write_text("".join(notes), "utf-8")
    assert query(db, "SELECT * FROM mnemo_format") == [(1,)]
    add_notes(db, 1)
    report = json.loads(run("verify", "--db", db, "--checkpoint", kept, "--json").out)
    assert (report["ok"], sum(each["size"] for each in report["checkpoints"])) == (True, 41)
