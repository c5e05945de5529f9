"""Each way of damaging a ledger fails `verify` at the right entry, and stops the export."""

import pytest

from mnemo import ChainBroken
from mnemo.admin.opening import open_store
from mnemo.admin.reindexing import reindex
from tests.support import SOURCES, brief, dump, forge, query, tamper, verified

SWAP = """UPDATE {0} SET seq = -seq WHERE seq IN (3, 4);
          UPDATE {0} SET seq = 7 + seq WHERE seq < 0;"""
CUT = "DELETE FROM entries WHERE seq >= 3; DELETE FROM bodies WHERE seq >= 3;"
MEND_THE_END = """UPDATE logs SET size = (SELECT max(seq) FROM entries),
                  last_hash = (SELECT entry_hash FROM entries ORDER BY seq DESC LIMIT 1);"""
DAMAGE = {
    "body edited": "UPDATE bodies SET body = replace(body, 'Planning', 'Party') WHERE seq = 3",
    "body truncated": "UPDATE bodies SET body = substr(body, 1, 40) WHERE seq = 3",
    "body removed": "DELETE FROM bodies WHERE seq = 3",
    "salt replaced": "UPDATE bodies SET salt = (SELECT salt FROM bodies WHERE seq=1) WHERE seq=3",
    "header edited": "UPDATE entries SET header = replace(header, 'local', 'other') WHERE seq = 3",
    "header truncated": "UPDATE entries SET header = substr(header, 1, 40) WHERE seq = 3",
    "hash replaced": "UPDATE entries SET entry_hash = substr(entry_hash, 2) || '0' WHERE seq = 3",
    "version relabelled": "UPDATE entries SET version = 7 WHERE seq = 3",
    "subject relabelled": "UPDATE entries SET subject = 'mem_other' WHERE seq = 3",
    "entry removed": "DELETE FROM entries WHERE seq = 3",
    "entries reordered": SWAP.format("entries") + SWAP.format("bodies"),
    "log truncated": CUT,
}


@pytest.fixture
def prepared(mnemo):
    """Five entries, and a plan that rests on the third: version 2 of a brief."""
    mnemo.remember("Keys", "At reception.", SOURCES)
    memory_id = mnemo.remember("Brief", brief(capacity=20), SOURCES).memory_id
    mnemo.correct(memory_id, 1, brief(), SOURCES)
    mnemo.remember("Lunch", "At noon.", SOURCES)
    mnemo.remember("Parking", "Behind the bakery.", SOURCES)
    return mnemo.prepare_workshop(memory_id, 2)


def assert_refused(mnemo, db, prepared):
    before = query(db, "SELECT count(*) FROM entries")
    with pytest.raises(ChainBroken):
        mnemo.export_workshop(prepared.plan_id)
    assert query(db, "SELECT count(*) FROM entries") == before


def test_the_undamaged_ledger_passes(mnemo, db, prepared):
    tamper(db, "")
    assert (verified(db).ok, verified(db).checked) == (True, 5)
    assert mnemo.export_workshop(prepared.plan_id).release == 1


@pytest.mark.parametrize("script", DAMAGE.values(), ids=DAMAGE)
def test_damage_is_named_and_nothing_rests_on_it(mnemo, db, prepared, script):
    tamper(db, script)
    report = verified(db)
    assert (report.ok, report.broken_at.seq) == (False, 3)
    assert report.note.startswith("entry 3 ")
    assert not verified(db, memory_id=prepared.brief.memory_id).ok
    assert_refused(mnemo, db, prepared)
    with pytest.raises(ChainBroken):
        mnemo.prepare_workshop(prepared.brief.memory_id, 2)


@pytest.mark.sqlite_only
def test_a_body_that_is_not_utf_8_is_named(mnemo, db, prepared):
    script = "UPDATE bodies SET body = CAST(x'ff' AS TEXT) WHERE seq = 3"
    test_damage_is_named_and_nothing_rests_on_it(mnemo, db, prepared, script)


def test_an_entry_rewritten_with_matching_hashes_is_betrayed_by_the_next(mnemo, db, prepared):
    forge(db, 3, "Planning", "Party")
    broken_at = verified(db).broken_at
    assert (broken_at.seq, broken_at.memory_id, broken_at.version) == (
        3,
        prepared.brief.memory_id,
        2,
    )
    assert_refused(mnemo, db, prepared)
    with pytest.raises(ChainBroken):
        mnemo.prepare_workshop(prepared.brief.memory_id, 2)


def test_a_rewritten_last_entry_is_betrayed_by_the_record_of_the_end(db, prepared):
    forge(db, 5, "bakery", "church")
    assert verified(db).broken_at.seq == 5


def test_damage_to_the_version_that_was_replaced_stops_the_export(mnemo, db, prepared):
    tamper(db, "UPDATE bodies SET body = replace(body, '20', '99') WHERE seq = 2")
    assert_refused(mnemo, db, prepared)


@pytest.mark.parametrize("later_notes", [0, 2])
def test_removing_a_correction_does_not_revive_the_old_plan(mnemo, db, prepared, later_notes):
    memory_id = prepared.brief.memory_id
    mnemo.correct(memory_id, 2, brief(capacity=6), SOURCES)
    for _ in range(later_notes):
        mnemo.remember("Note", "Text.", SOURCES)
    tamper(
        db,
        """DELETE FROM entries WHERE seq = 6; DELETE FROM bodies WHERE seq = 6;
           UPDATE heads SET seq = 3, version = 2 WHERE seq = 6;""",
    )
    assert verified(db).broken_at.seq == 6
    assert_refused(mnemo, db, prepared)


def test_a_truncation_that_mends_the_end_is_betrayed_by_the_receipt(mnemo, db, prepared):
    tamper(
        db, "DELETE FROM entries WHERE seq = 5; DELETE FROM bodies WHERE seq = 5;" + MEND_THE_END
    )
    assert not verified(db).ok
    assert_refused(mnemo, db, prepared)


def test_nothing_is_appended_to_a_truncated_log(mnemo, db, prepared):
    tamper(db, CUT)
    with pytest.raises(ChainBroken):
        mnemo.remember("Note", "Text.", SOURCES)


def test_a_version_must_follow_the_one_before_it(mnemo, db, prepared):
    forge(db, 5, '"version":1', '"version":4')
    tamper(db, MEND_THE_END)
    assert "does not supersede version 3" in verified(db).note


def test_the_first_of_several_bad_entries_is_named(db, prepared):
    tamper(db, "UPDATE bodies SET body = '{}' WHERE seq IN (2, 4)")
    assert verified(db).broken_at.seq == 2


def test_one_memory_can_be_checked_apart_from_the_rest(db, prepared):
    tamper(db, "UPDATE bodies SET body = '{}' WHERE seq = 5")
    report = verified(db, memory_id=prepared.brief.memory_id)
    assert (report.ok, report.checked) == (True, 2)


@pytest.mark.parametrize("table", ["tenants", "logs"])
def test_a_log_cannot_be_hidden_whole(db, prepared, table):
    tamper(db, f"DELETE FROM {table}")
    assert not verified(db).ok


def test_damaged_text_is_never_shown(mnemo, db, prepared):
    tamper(db, DAMAGE["body edited"])
    memory_id = prepared.brief.memory_id
    for reply in (mnemo.recall("brief"), mnemo.list_memories()):
        assert "Party" not in reply.model_dump_json()
        assert memory_id in reply.note
    for read in (mnemo.get_memory, mnemo.history):
        with pytest.raises(ChainBroken):
            read(memory_id)


def test_reindex_refuses_a_broken_chain(db, prepared):
    tamper(db, DAMAGE["body edited"])
    before, database = dump(db), open_store(db)
    with pytest.raises(ChainBroken):
        reindex(database)
    database.close()
    assert dump(db) == before


def test_someone_who_rewrites_the_whole_file_goes_undetected(db, prepared):
    """The limit that the manual states."""
    forge(db, 5, "bakery", "church")
    tamper(db, MEND_THE_END)
    database = open_store(db)
    reindex(database)
    database.close()
    assert verified(db).ok


def test_a_damaged_old_version_is_left_out_of_a_search_that_includes_them(mnemo, db, prepared):
    tamper(db, "UPDATE bodies SET body = '{}' WHERE seq = 2")
    reply = mnemo.recall("brief", include_superseded=True)
    assert [hit.version for hit in reply.results] == [2]
    assert prepared.brief.memory_id in reply.note
