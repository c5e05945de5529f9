"""What was erased comes back in no review and no report."""

from tests.support import SOURCES, query


def test_an_erased_memory_is_neither_compared_nor_quoted(mnemo, db, erase):
    gone = mnemo.remember("Allergy", "Noé is allergic to sesame.", SOURCES).memory_id
    mnemo.correct(gone, 1, "Noé is allergic to peanuts.", SOURCES)
    erase(gone)
    assert query(db, "SELECT * FROM topics") == []
    assert mnemo.remember("Allergy", "Noé is not allergic to peanuts.", SOURCES).similar == []
    assert mnemo.check_memories().checked == 1

    mnemo.correct(gone, mnemo.get_memory(gone).version, "Ask about allergies.", SOURCES, "Meals")
    report = mnemo.report("ask about allergies")
    assert (report.findings[0].memory_id, report.changes) == (gone, [])
    assert "sesame" not in report.model_dump_json()
