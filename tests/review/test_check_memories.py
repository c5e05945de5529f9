"""`check_memories`, and the quick checks of `remember` and `recall`."""

from datetime import UTC, datetime, timedelta

import pytest

from mnemo import Mnemo, clock
from mnemo.review.compare.facts import ComparableFact
from mnemo.review.compare.pairing import likely_pairs
from mnemo.review.similar import with_conflicts
from tests.support import SOURCES, brief, query, tamper, verified


def room(name, capacity):
    return {"schema": "resource-v1", "kind": "room", "name": name, "capacity": capacity}


def ids(pairs):
    return [(pair.first.memory_id, pair.second.memory_id) for pair in pairs]


@pytest.fixture
def lunch(mnemo):
    return mnemo.remember("Lunch", "Lunch is at 12:30.", SOURCES).memory_id


def test_a_review_quotes_both_sides_and_changes_nothing(mnemo, lunch):
    later = mnemo.remember("Meal", "Bring a cup. Lunch is served at 1 pm.", ["call:Lou"]).memory_id
    laptops = mnemo.remember("Laptops", "We own twelve laptops.", SOURCES).memory_id
    again = mnemo.remember("Loan laptops", "We have 12 laptops.", SOURCES).memory_id
    before = mnemo.stats()
    review = mnemo.check_memories()
    [found] = review.contradictions
    assert (ids([found]), ids(review.duplicates)) == ([(lunch, later)], [(laptops, again)])
    assert (found.differs, found.first_says, found.second_says) == ("time", "12:30", "1 pm")
    assert (found.second.quote, found.second.source_refs) == (
        "Lunch is served at 1 pm.",
        ["call:Lou"],
    )
    assert (review.checked, review.stale, mnemo.stats()) == (4, [], before)


@pytest.mark.parametrize("way", ["forgotten", "revoked", "corrected"])
def test_only_live_text_is_compared(mnemo, db, way):
    old = mnemo.remember("Lunch", "Lunch is at 12:30.", ["email:agency"]).memory_id
    if way == "forgotten":
        mnemo.forget(old, 1, "Over.")
    elif way == "revoked":
        mnemo.revoke_source("email:agency", "Wrong.")
    else:
        mnemo.correct(old, 1, "Lunch is cold.", SOURCES)
    assert mnemo.remember("Lunch", "Lunch is at 13:00.", SOURCES).similar == []
    assert mnemo.check_memories().contradictions == []
    assert verified(db).ok


def test_another_tenants_memories_are_not_compared(db, lunch):
    with Mnemo(db, tenant="school") as school:
        assert school.remember("Lunch", "Lunch is at 13:00.", SOURCES).similar == []
        assert school.check_memories().checked == 1


def test_remember_stores_and_points_at_the_conflict(mnemo, lunch):
    stored = mnemo.remember("Lunch time", "Lunch is at 13h.", SOURCES)
    [similar] = stored.similar
    assert (similar.memory_id, similar.relation) == (lunch, "contradiction")
    assert lunch in stored.note
    assert "`correct`" in stored.note
    assert mnemo.get_memory(stored.memory_id).content == "Lunch is at 13h."


def test_remember_is_silent_on_a_new_subject_and_on_its_own_retry(mnemo, lunch):
    arguments = ("Lunch", "Group B has lunch at 13:00.", SOURCES)
    first = mnemo.remember(*arguments, idempotency_key="b")
    mnemo.correct(first.memory_id, 1, "Group B has lunch at 13:15.", SOURCES)
    assert (first.similar, first.note) == ([], None)
    assert mnemo.remember(*arguments, idempotency_key="b") == first


def test_an_old_memory_is_found_behind_many_that_share_its_words(mnemo):
    def store(shelf, boxes):
        return mnemo.remember(f"Shelf {shelf}", f"Shelf {shelf} holds {boxes} boxes.", SOURCES)

    first, *others = (store(shelf, 4 + shelf) for shelf in range(1, 41))
    last = store(1, 90)
    assert not any(each.similar for each in others)
    assert [each.memory_id for each in last.similar] == [first.memory_id]
    assert ids(mnemo.check_memories().contradictions) == [(first.memory_id, last.memory_id)]


def test_a_damaged_neighbour_stops_neither_a_write_nor_a_review(mnemo, db, lunch):
    mnemo.remember("Keys", "At reception.", SOURCES)
    tamper(db, "UPDATE bodies SET body = replace(body, '12:30', '12:45') WHERE seq = 1")
    assert mnemo.remember("Lunch", "Lunch is at 13:00.", SOURCES).similar == []
    review = mnemo.check_memories()
    assert (review.checked, lunch in review.note) == (2, True)


def test_hits_name_the_memories_that_contradict_them_shown_or_not(mnemo, lunch):
    later = mnemo.remember("Lunch", "Lunch is at 13:00.", SOURCES).memory_id
    keys = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    hits = [mnemo.get_memory(each) for each in (lunch, later, keys)]
    with mnemo._caller.tenant.read() as log:
        assert [hit.conflicts_with for hit in with_conflicts(log, hits)] == [[later], [lunch], []]
        assert with_conflicts(log, hits[:1])[0].conflicts_with == [later]


def test_stored_rooms_compare_by_field_and_runs_of_an_event_do_not(mnemo):
    loft = mnemo.remember("Loft", room("Loft", 20), SOURCES).memory_id
    mnemo.remember("Studio", room("Studio", 35), SOURCES)
    again = mnemo.remember("Upstairs", room("The Loft", 24), SOURCES)
    first_run = mnemo.remember("Pottery", brief(), SOURCES).memory_id
    mnemo.remember(
        copy_of=first_run, patch={"event_date": "2026-11-13", "capacity": 8}, source_refs=SOURCES
    )
    for name in ("Ana", "Ben"):
        people = [{"id": "p1", "name": name}]
        mnemo.remember("Roster", {"schema": "roster-v1", "people": people}, SOURCES)
    review = mnemo.check_memories()
    [found] = review.contradictions
    assert (ids([found]), review.duplicates) == ([(loft, again.memory_id)], [])
    assert found.first_says in mnemo.get_memory(loft).content
    assert (found.differs, found.second_says[-2:]) == ("field", "24")
    assert [each.memory_id for each in again.similar] == [loft]


def test_stale_facts_are_the_old_and_those_whose_basis_changed(mnemo, monkeypatch):
    now = datetime(2027, 1, 5, tzinfo=UTC)
    monkeypatch.setattr(clock, "now", lambda: now)
    old = mnemo.remember("Rent", "The rent is 1,450 €.", SOURCES)
    renewed = mnemo.remember("Keys", "At reception.", SOURCES)
    mnemo.remember("Kiln", "Let it cool overnight.", SOURCES, kind="procedure")
    now += timedelta(days=200)
    mnemo.confirm(renewed.memory_id, 1, ["call:caretaker"])
    base = mnemo.remember("Guests", "20 guests.", SOURCES)
    derived = mnemo.remember("Order", "Order 20 meals.", SOURCES, based_on=[base])
    mnemo.correct(base.memory_id, 1, "25 guests.", SOURCES)
    assert [(s.memory_id, s.reason, s.age_days) for s in mnemo.check_memories().stale] == [
        (derived.memory_id, "basis_changed", 0),
        (old.memory_id, "old", 200),
    ]


def test_copies_point_at_the_oldest_and_come_a_page_at_a_time(mnemo, db):
    text = "The keys are at reception. " * 200
    first, *copies = (mnemo.remember("Keys", text, SOURCES).memory_id for _ in range(13))
    page, rest = mnemo.check_memories(), mnemo.check_memories(offset=10)
    assert ids(page.duplicates + rest.duplicates) == [(first, copy) for copy in copies[::-1]]
    assert (page.total_duplicates, page.has_more, rest.has_more) == (12, True, False)
    assert len(page.duplicates[0].first.quote) == 400
    assert query(db, "SELECT count(DISTINCT seq) FROM topics") == [(13,)]


def test_the_pairs_compared_grow_in_step_with_the_memories():
    facts = [
        ComparableFact("Lunch", f"Lunch is at {11 + n // 60}:{n % 60:02}.") for n in range(600)
    ]
    assert len(facts) <= len(likely_pairs(facts)) <= 10 * len(facts)
