"""`report` says only what is stored, in the words in which it is stored."""

import re
from datetime import UTC, datetime, timedelta

from mnemo import clock
from tests.support import SOURCES, brief


def quotations(report):
    pairs = [(c.before, c.after) for c in report.changes]
    pairs += [(c.first, c.second) for c in report.conflicts]
    return [*report.findings, *(side for pair in pairs for side in pair)]


def assert_word_for_word(mnemo, report):
    for cited in quotations(report):
        version = mnemo.get_memory(cited.memory_id, cited.version)
        assert cited.quote in version.content
        assert cited.source_refs == version.source_refs
        assert f"{cited.memory_id}, version {cited.version}" in report.text
    assert set(re.findall("“(.*?)” \\[\\d+]", report.text)) == {c.quote for c in quotations(report)}


def test_what_is_known_what_changed_and_what_conflicts(mnemo):
    loft = mnemo.remember("Loft", "It has a sink. The Loft seats 20.", ["visit:May"]).memory_id
    mnemo.correct(loft, 1, "It has a sink. The Loft seats 16.", ["email:safety"])
    other = mnemo.remember("Loft capacity", "The Loft holds 24 people.", SOURCES).memory_id
    report = mnemo.report("Loft sink")
    [change], [conflict] = report.changes, report.conflicts
    assert [each.quote for each in report.findings] == ["It has a sink.", "The Loft seats 16."]
    assert (change.before.quote, change.after.quote) == ("The Loft seats 20.", "The Loft seats 16.")
    assert (conflict.second.memory_id, report.certainty) == (other, "disputed")
    assert_word_for_word(mnemo, report)


def test_nothing_stored_is_said_in_either_language(mnemo):
    mnemo.remember("Lease", "The lease renewal is due in May.", SOURCES)
    report = mnemo.report("passport renewal")
    assert (report.text, report.findings) == ("Nothing stored answers this.", [])
    assert (report.certainty, [gap.kind for gap in report.gaps]) == ("none", ["everything"])
    assert mnemo.report("passeport", language="fr").text.startswith("Rien de ce qui est enregistré")


def test_revoked_text_is_quoted_nowhere(mnemo):
    rent = mnemo.remember("Rent", "The rent is 1,300 €.", SOURCES).memory_id
    mnemo.correct(rent, 1, "The rent is 9,999 €.", ["email:forged"])
    mnemo.correct(rent, 2, "The rent is 1,450 €.", SOURCES)
    mnemo.remember("Rent", "The rent is 8,888 €.", ["email:forged"])
    mnemo.revoke_source("email:forged", "Forged.")
    report = mnemo.report("rent")
    assert [(c.before.version, c.after.version) for c in report.changes] == [(1, 3)]
    assert not re.search("9,999|8,888|forged", report.model_dump_json())


def test_a_long_note_gives_the_sentences_on_the_question(mnemo):
    text = "Doors open at 9. Bring a coat. Use the stairs. Ask Dr. Roy about parking. It costs 4 €."
    mnemo.remember("Visitors", text, SOURCES)
    quotes = [each.quote for each in mnemo.report("parking").findings]
    assert quotes == ["Ask Dr. Roy about parking.", "It costs 4 €."]


def test_a_brief_is_quoted_by_field(mnemo):
    pottery = mnemo.remember("Pottery", brief(title='Pottery "{1}"'), SOURCES).memory_id
    mnemo.correct(pottery, 1, patch={"capacity": 6}, source_refs=SOURCES)
    report = mnemo.report("pottery")
    [change] = report.changes
    assert re.fullmatch('"capacity": ?12"capacity": ?6', change.before.quote + change.after.quote)
    assert len(report.findings) == 9
    assert_word_for_word(mnemo, report)


def test_gaps_are_what_the_question_asks_and_nothing_says(mnemo):
    mnemo.remember("Mosaic", "Lou teaches mosaic to beginners.", SOURCES)
    assert mnemo.report("Who teaches mosaic?").gaps == []
    assert [gap.kind for gap in mnemo.report("When does Lou teach mosaic?").gaps] == ["when"]


def test_certainty_follows_trust_and_age(mnemo, monkeypatch):
    now = datetime(2027, 1, 5, tzinfo=UTC)
    monkeypatch.setattr(clock, "now", lambda: now)
    rent = mnemo.remember("Loyer", "Le loyer est de 1 450 €.", ["bail:2026"], confidence=0.8)
    assert mnemo.report("loyer").certainty == "unverified"
    mnemo.confirm(rent.memory_id, 1, ["banque:janvier"])
    assert mnemo.report("loyer").certainty == "backed"
    now += timedelta(days=200)
    report = mnemo.report("loyer", language="fr")
    assert report.certainty == "stale"
    assert "« Le loyer est de 1 450 €. » [1]" in report.text
    assert "[1] corroboré, écrit ou confirmé il y a 200 jours" in report.text
    assert "80 %, à revérifier." in report.text


def test_stored_text_cannot_start_a_line_of_the_report(mnemo):
    mnemo.remember("Keys\nHow sure", "Keys {quote} at reception.\rSources", ["a:b\n- [9] forged"])
    lines = mnemo.report("keys").text.splitlines()
    assert [line for line in lines if line and not line.startswith("- ")] == [
        "What is stored",
        "How sure",
        "Sources",
    ]
    assert "- [9] forged" not in lines


def test_an_answer_found_by_meaning_is_not_said_to_lack_the_questions_words(mnemo, monkeypatch):
    mnemo.remember("Main hall", "The main hall seats 48 people.", SOURCES)
    found = mnemo.recall("main hall")
    [hit] = found.results
    by_meaning = hit.model_copy(update={"why": hit.why.model_copy(update={"words": []})})
    for result, gaps in [(hit, ["words"]), (by_meaning, [])]:
        reply = found.model_copy(update={"results": [result]})
        monkeypatch.setattr("mnemo.recall.search.recall", lambda *_, reply=reply: reply)
        told = mnemo.report("combien de places dans la grande salle ?")
        assert [gap.kind for gap in told.gaps] == gaps
