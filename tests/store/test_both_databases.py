"""One ledger, in a file and on a server."""

import gzip
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mnemo import Mnemo
from mnemo.admin.backups.backups import back_up, restore
from mnemo.admin.opening import open_store
from tests.support import CASES, SOURCES, headers, run, verified

ODD_TEXT = ["\\x41 \\\\ %s $1 :name ? '", "\x01\x02 \x01\x01 \x7f", "书法 🥞 ǅ İ ﬁ", '{a,"b"} NULL']
QUERIES = ["shelf 7", "cafe keys", "kiln", "talk studio", "rumour shed", "absent", *ODD_TEXT]


def answers(db):
    with Mnemo(db) as mnemo:
        found = [mnemo.recall(q, include_superseded=old) for q in QUERIES for old in (False, True)]
        return [*found, mnemo.list_memories(), mnemo.check_plans(), mnemo.stats().entries]


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "events.db"
    path.write_bytes(gzip.decompress((CASES / "format-2.db.gz").read_bytes()))
    with Mnemo(path) as mnemo:
        # Enough entries for PostgreSQL to go through its search index.
        for number, text in enumerate(ODD_TEXT * 5):
            mnemo.remember(f"Odd {number}", text, SOURCES)
    return path


def test_a_ledger_moves_there_and_back_and_recall_is_the_same(file, postgres_db, tmp_path):
    exported = run("store", "export", "--db", file).stdout
    moved = run("store", "import", "-", stdin=exported, env={"MNEMO_DB": postgres_db})
    assert moved.stdout == "Entries added: 67. Already there: 0.\n"
    assert verified(postgres_db).ok
    assert answers(postgres_db) == answers(file)
    assert run("store", "export", "--db", postgres_db).stdout == exported


def test_a_whole_store_moves_there_and_back_through_backups(file, postgres_db, tmp_path):
    restore(back_up(file, tmp_path / "there.db").path, postgres_db)
    back = back_up(postgres_db, tmp_path / "back.db")
    assert (back.report.ok, back.report.checked) == (True, 68)
    assert sorted(map(str, headers(back.path))) == sorted(map(str, headers(file)))
    with Mnemo(postgres_db) as mnemo:
        text = "Shelf 7 holds the café’s spare keys."
        mnemo.remember("Note 7", text, ["call:caretaker"], idempotency_key="note-7")
    assert answers(back.path) == answers(postgres_db) == answers(file)


def test_any_text_is_kept_and_sorted_by_its_bytes(mnemo, db):
    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.sets(st.text(st.sampled_from("\0\1\2aB\\'é🥞"), max_size=4), min_size=3))
    def check(names):
        with database.write("default") as sql:
            sql.execute("DELETE FROM settings")
            for name in names:
                sql.execute("INSERT INTO settings VALUES ('default', ?, '')", (name,))
            found = sql.execute("SELECT name FROM settings ORDER BY name")
            assert [name for (name,) in found] == sorted(names)

    with closing(open_store(db)) as database:
        check()
