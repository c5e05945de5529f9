"""Bytes of the store are overwritten, flipped or cut off. DAMAGES sets how many at random."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from mnemo import ChainBroken, Mnemo, MnemoError
from mnemo.admin.backups.backups import back_up, restore
from tests.e2e.crashes import stores
from tests.e2e.crashes.processes import run, succeed
from tests.e2e.crashes.stores import assert_verifies, ledger
from tests.support import SOURCES, query, tamper, verified

PAGE = 4096
LEDGER = ("entries", "bodies", "logs", "tenants", "sqlite_autoindex_entries_2")
DERIVED = ("heads", "heads_by_age", "sources", "topics", "search_data", "search_content")


class Sound:
    """A store before the damage: its bytes, a backup, and all that it answers."""

    def __init__(self, folder):
        stores.fill(db := folder / "sound.db")
        self.bytes, self.ledger = db.read_bytes(), ledger(db)
        self.backup = back_up(db, None).path
        self.roots = dict(query(db, "SELECT name, rootpage FROM sqlite_master"))
        with Mnemo(db) as mnemo:
            self.ids = [hit.memory_id for hit in mnemo.list_memories().results]
        self.answers = self.ask(db)
        self.whole = {id_: text for id_ in self.ids for text in self.answers[id_]}

    def ask(self, db):
        """What the store answers. A refusal is left out, and anything else that is raised fails."""
        answers = {}
        with suppress(MnemoError), Mnemo(db) as mnemo:
            questions = {
                "list": lambda: mnemo.list_memories().results,
                "recall": lambda: mnemo.recall("shelf empty").results,
            } | {id: lambda id=id: [mnemo.get_memory(id)] for id in self.ids}
            for name, question in questions.items():
                with suppress(MnemoError):
                    answers[name] = set(map(text_of, question()))
            for other in (mnemo.stats, mnemo.check_plans):
                with suppress(MnemoError):
                    other()
            with suppress(MnemoError):
                mnemo.remember("Later", "Written on the damage.", SOURCES)
        return answers

    def holds(self, text):
        """A list gives the opening of a long text, and more of it when it has fewer rows."""
        *label, content = self.whole[text[0]]
        return list(text[:-1]) == label and content.startswith(text[-1])

    def overwritten(self, start, data):
        return self.bytes[:start] + data + self.bytes[start + len(data) :]

    def without_root(self, name):
        return self.overwritten((self.roots[name] - 1) * PAGE, bytes(PAGE))


def text_of(hit):
    return hit.memory_id, hit.version, hit.title, hit.content


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return Sound(tmp_path_factory.mktemp("sound"))


def endure(sound, db, damaged):
    """Returns what `verify` says, or None if the damage fell on bytes that nothing uses."""
    db.write_bytes(damaged)
    try:
        report = verified(db)
        advice = None if report.ok else report.note
    except MnemoError as error:
        advice = error.message
    answers = sound.ask(shutil.copy(db, db.with_name("asked.db")))
    for question, answer in answers.items():
        assert all(map(sound.holds, answer)), "a wrong text is served"
        assert question not in sound.ids or answer == sound.answers[question]
    if advice is None:
        assert answers == sound.answers
    restore(sound.backup, db, replace=True)
    assert ledger(db) == sound.ledger
    with Mnemo(db) as mnemo:
        mnemo.remember("Later", "Written after the restore.", SOURCES)
    assert_verifies(db)
    return advice


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda sound: sound.overwritten(0, bytes(16)), id="header"),
        pytest.param(lambda sound: sound.overwritten(16, b"\x03\x00"), id="page size"),
        pytest.param(lambda sound: sound.overwritten(100, bytes(PAGE - 100)), id="schema"),
        pytest.param(lambda s: s.bytes.replace(b"TABLE heads", b"T\xc1BLE heads"), id="statement"),
        pytest.param(lambda s: s.bytes.replace(b"comes at noon", b"comes at nine"), id="text"),
        pytest.param(lambda sound: sound.bytes[: len(sound.bytes) // 2], id="cut in half"),
        pytest.param(lambda sound: sound.bytes[:50], id="cut in the header"),
        pytest.param(lambda sound: b"", id="emptied"),
        *(pytest.param(lambda s, name=name: s.without_root(name), id=name) for name in LEDGER),
    ],
)
def test_verify_points_to_a_backup_which_restores_over_the_damage(sound, db, damage):
    assert "backup" in endure(sound, db, damage(sound))


def test_a_backup_restores_over_a_columns_damaged_name(sound, db):
    damaged = sound.bytes.replace(b"origin TEXT NOT NULL", b"orig\xe9n TEXT NOT NULL")
    assert damaged != sound.bytes
    endure(sound, db, damaged)


@pytest.mark.parametrize("name", DERIVED)
def test_a_whole_ledger_is_rebuilt_as_verify_advises_with_no_earlier_backup(sound, db, name):
    db.write_bytes(sound.without_root(name))
    assert "`mnemo store backup`, then `mnemo store restore --yes`" in verified(db).note
    restore(back_up(db, None).path, db, replace=True)
    assert_verifies(db)
    assert (ledger(db), sound.ask(db)) == (sound.ledger, sound.answers)


def test_a_header_that_forbids_writing_is_mended_as_the_refusal_advises(sound, db):
    db.write_bytes(sound.overwritten(18, b"\x03"))
    with Mnemo(db) as mnemo, pytest.raises(MnemoError, match="header is damaged"):
        mnemo.remember("Keys", "At reception.", SOURCES)
    restore(sound.backup, db, replace=True)
    with Mnemo(db) as mnemo:
        mnemo.remember("Keys", "At reception.", SOURCES)
    assert ledger(db)[:-1] == sound.ledger


def test_a_value_that_damage_has_made_null_is_refused_as_damage(sound, db):
    db.write_bytes(sound.bytes)
    edit = "UPDATE sqlite_master SET sql = replace(sql, '{}', '{}') WHERE name = 'topics'"
    strict, lax = "words BLOB NOT NULL", "words BLOB"
    for script in (
        edit.format(strict, lax),
        "UPDATE topics SET words = NULL",
        edit.format(lax, strict),
    ):
        tamper(db, f"PRAGMA writable_schema = ON; {script}")
    with Mnemo(db) as mnemo, pytest.raises(ChainBroken, match="file is damaged"):
        mnemo.recall("shelf empty")


@pytest.mark.parametrize("number", range(int(os.environ.get("DAMAGES", "12"))))
def test_a_flipped_bit_is_never_served(sound, db, number):
    random = Random(f"{os.environ.get('SEED')} {number}")
    start = random.randrange(0, len(sound.bytes), PAGE)
    at = random.choice([at for at in range(start, start + PAGE) if sound.bytes[at]] or [start])
    flipped = bytes([sound.bytes[at] ^ 1 << random.randrange(8)])
    advice = endure(sound, db, sound.overwritten(at, flipped))
    assert advice is None or "backup" in advice or "reindex" in advice


def test_the_commands_say_so_in_one_line(sound, db):
    db.write_bytes(sound.without_root("entries"))
    for command in (["verify"], ["store", "export"], ["store", "reindex"], ["store", "backup"]):
        done = run(*command, "--db", db)
        assert (done.code, "the file is damaged" in done.stdout + done.stderr) == (1, True)
    db.write_bytes(b"")
    refused = run("serve", "--stdio", "--db", db)
    assert (refused.code, "there was a store here" in refused.stderr) == (2, True)
    (db := db.with_name("new.db")).touch()
    assert "If it held one" in succeed("serve", "--stdio", "--db", db).stderr


def test_a_damaged_log_loses_its_tail_which_only_a_checkpoint_shows(sound, db, tmp_path):
    (live := tmp_path / "live.db").write_bytes(sound.bytes)
    with Mnemo(live) as mnemo:
        for number in range(4):
            mnemo.remember(f"Late {number}", "Only in the log.", SOURCES)
        log, whole = Path(f"{live}-wal").read_bytes(), ledger(live)
    (checkpoint := tmp_path / "last.checkpoint").write_text(
        succeed("store", "checkpoint", "--db", live).stdout
    )
    shutil.copy(f"{live}.pub", f"{db}.pub")
    db.write_bytes(sound.bytes)
    middle = len(log) * 5 // 8
    Path(f"{db}-wal").write_bytes(log[:middle] + b"\xff" * 64 + log[middle + 64 :])
    assert_verifies(db)
    assert len(sound.ledger) < len(left := ledger(db)) < len(whole)
    assert left == whole[: len(left)]
    assert run("verify", "--db", db, "--checkpoint", checkpoint).code == 1
