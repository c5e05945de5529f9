"""Erasing a whole memory, and the holds that forbid it."""

import pytest

from mnemo import Forbidden, InvalidInput, NotFound
from tests.events import Event, room, small_brief
from tests.support import SOURCES, dump, headers, tamper
from tests.warden.people import ZOES_TEXT, found_in, ids_in, note, on, two_groups, with_zoe

SECRET = "The safe opens with xylophonists-4471."


def test_it_goes_with_what_was_made_from_it(mnemo, db, erase):
    secret = note(mnemo, SECRET, title="Strongbox", sources=["email:locksmith"])
    mnemo.correct(secret, 1, "The safe opens with marmalade now.", SOURCES)
    derived = note(mnemo, "It starts with marmal.", based_on=on(secret, version=2))
    deeper = note(mnemo, "Think of breakfast.", based_on=on(derived))
    decision = mnemo.record_decision("Tell the caretaker", on(deeper)).decision_id
    copy = mnemo.remember(copy_of=secret, source_refs=SOURCES).memory_id
    mnemo.forget(copy, 1, "A duplicate")
    quoting = note(mnemo, f"Open at 8. {SECRET.upper()} Close at 6.")
    other = note(mnemo, "The safe is in the office.")

    said = erase(secret, reason="The xylophonists code leaked")

    assert all(each in said for each in (derived, deeper, decision, copy, quoting))
    words = ("xylophon", "4471", "marmal", "strongbox", "locksmith", "breakfast", "caretaker")
    assert found_in(db, *words, "code leaked") == ["code leaked"]
    assert mnemo.get_memory(quoting).content == "Open at 8. [erased] Close at 6."
    assert [hit.memory_id for hit in mnemo.recall("safe").results] == [other]
    when = headers(db)[-1]["at"]
    assert [(v.status, v.erased_at) for v in mnemo.history(secret).chain] == [("erased", when)] * 2
    assert "already erased" in erase(secret)
    assert headers(db)[-1]["at"] == when


def test_erasing_a_duplicate_spares_the_original(mnemo, erase):
    original, duplicate = note(mnemo, SECRET), note(mnemo, SECRET)
    mnemo.correct(original, 1, SECRET, SOURCES, title="Safe")
    assert original in erase(duplicate).partition("Will stay")[2]
    assert [v.content for v in mnemo.history(original).chain] == [SECRET] * 2


def test_a_patched_copy_is_named_and_left(mnemo, erase):
    roster = note(mnemo, with_zoe())
    copy = mnemo.remember(copy_of=roster, patch={"people": {"p1": None}}, source_refs=SOURCES)
    assert copy.memory_id in erase(roster).partition("Will stay")[2]
    assert "p3" in ids_in(mnemo, copy.memory_id)


def test_a_timetable_outlives_its_roster(mnemo, db, erase):
    day = Event(mnemo, two_groups(with_zoe()), linked=True)
    before = day.release()
    erase(day.links["roster"])
    assert found_in(db, *ZOES_TEXT, "Haddad") == []
    assert day.standing().standing == "broken"
    with pytest.raises(InvalidInput, match="has been erased"):
        day.prepare()
    day.patch({"roster": None, "participants": 6})
    after = day.release()
    assert after["release"] == 2
    assert [s["start"] for s in after["sessions"]] == [s["start"] for s in before["sessions"]]


def test_a_brief_takes_its_releases_and_frees_its_rooms(mnemo, db, erase):
    hall = note(mnemo, room())
    day = Event(mnemo, small_brief({"id": "redundancies"}, resources={"hall": hall}, end="10:00"))
    decision = day.release()["decision_id"]
    erase(day.id)
    assert (found_in(db, "redundanc"), mnemo.check_plans().plans) == ([], [])
    assert mnemo.explain(decision, "html").standing == "broken"
    Event(mnemo, small_brief({"id": "party"}, resources={"hall": hall}, end="10:00")).release()


@pytest.mark.parametrize("held", ["roster", "derived", "decision"])
@pytest.mark.parametrize("person", [None, "p3"])
def test_a_hold_stops_an_erasure_that_reaches_it(mnemo, db, erase, store, held, person):
    ids = {"roster": note(mnemo, with_zoe())}
    ids["derived"] = note(mnemo, "Badge for Zoé Quillévéré", based_on=on(ids["roster"]))
    ids["decision"] = mnemo.record_decision("Print it", on(ids["derived"])).decision_id
    store("hold", ids[held], "--reason", "Claim by Zoé Quillévéré")
    assert ids[held] in store("hold")
    before = dump(db)
    with pytest.raises(Forbidden, match="hold_"):
        erase(ids["roster"], person)
    assert dump(db) == before
    store("hold", ids[held], "--release")
    assert store("hold") == "No hold stands.\n"
    erase(ids["roster"], person)
    assert mnemo.get_memory(ids["roster"], 1).status == "erased"
    assert person is None or found_in(db, *ZOES_TEXT) == []


def test_a_hold_is_read_from_the_entries_and_covers_later_versions(mnemo, db, erase, store):
    roster = note(mnemo, "To come")
    store("hold", roster, "--reason", "Audit")
    mnemo.correct(roster, 1, with_zoe(), SOURCES)
    tamper(db, "DELETE FROM links WHERE relation = 'holds';")
    with pytest.raises(Forbidden):
        erase(roster, "p3")


def test_each_hold_is_released_by_itself(mnemo, erase, store):
    secret = note(mnemo, SECRET)
    first = store("hold", secret, "--reason", "Audit").split()[1].rstrip(":")
    store("hold", secret, "--reason", "Claim")
    with pytest.raises(InvalidInput, match=first):
        store("hold", secret, "--release")
    store("hold", first, "--release")
    with pytest.raises(Forbidden, match="Claim"):
        erase(secret)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["erase", "mem_0", "--reason", "Asked", "--yes"], NotFound),
        (["erase", "ID", "--reason", " ", "--yes"], InvalidInput),
        (["erase", "ID", "--reason", "Asked", "--yes", "--person", ""], InvalidInput),
        (["erase", "ID", "--reason", "Asked", "--yes", "--person", "p3"], InvalidInput),
        (["erase", "ID", "--reason", "Asked", "--yes", "--also", "."], InvalidInput),
        (["erase", "ID", "--reason", "Asked", "--yes", "--keep", "mem_0"], NotFound),
        (["erase", "ID", "--reason", "Asked", "--yes", "--tenant", "other"], NotFound),
        (["erase", "ID", "--reason", "Asked"], InvalidInput),
        (["hold", "ID"], InvalidInput),
        (["hold", "ID", "--release"], NotFound),
        (["hold", "--reason", "Audit"], InvalidInput),
    ],
)
def test_a_refusal_changes_nothing(mnemo, db, store, arguments, error):
    secret = note(mnemo, SECRET)
    before = dump(db)
    with pytest.raises(error):
        store(*(secret if word == "ID" else word for word in arguments))
    assert dump(db) == before
