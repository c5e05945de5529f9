"""What an erasure writes again keeps the age, the trust and the history of what it replaces."""

import pytest

from mnemo import InvalidInput, Mnemo, Revoked, VersionConflict
from tests.events import DAY, Event
from tests.support import SOURCES, dump, legacy_file, verified
from tests.warden.people import ZOE, ZOES_TEXT, found_in, note, on, two_groups, with_zoe

NAMED = ZOE | {"id": "zquillevere"}
KEPT = {"kind", "tags", "confidence", "importance", "updated_at", "freshness", "tier"}
KEPT |= {"trust", "confirmations", "confirmed_at"}


def state(mnemo, memory_id):
    return mnemo.get_memory(memory_id).model_dump(include=KEPT)


def test_a_version_is_no_fresher_and_no_less_trusted(
    mnemo, db, erase, store, set_time, new_db, tmp_path
):
    roster, text = note(mnemo, with_zoe()), "Ask Zoé Quillévéré or Bea Novak for the {}."
    old = note(mnemo, text.format("keys"), kind="event", tags=["keys"], confidence=0.7)
    trusted = note(mnemo, text.format("van"))
    set_time("2027-02-01T12:00Z")
    mnemo.confirm(roster, 1, ["call:office"])
    store("trust", trusted, "--source", "visit:site")
    set_time("2027-12-01T12:00Z")
    before = {each: state(mnemo, each) for each in (roster, old, trusted)}
    assert [each["trust"] for each in before.values()] == ["corroborated", "unverified", "trusted"]
    assert {each["tier"] for each in before.values()} == {"cold"}

    erase(roster, "p3")
    erase(roster, "Bea Novak")

    assert found_in(db, *ZOES_TEXT, "Novak") == []
    assert {each: state(mnemo, each) for each in before} == before
    assert mnemo.impact(source="call:office").total_confirmations == 1
    ledger, copy = tmp_path / "ledger.jsonl", new_db("copy")
    store("export", ledger)
    store("import", ledger, db=copy)
    with Mnemo(copy) as other:
        assert {each: state(other, each) for each in before} == before
    assert verified(copy).ok


def test_their_own_confirmation_goes_and_a_revoked_one_stays_revoked(mnemo, db, erase, store):
    roster = note(mnemo, with_zoe())
    mnemo.confirm(roster, 1, ["call:Zoé Quillévéré"])
    mnemo.confirm(roster, 1, ["web:rumour"])
    mnemo.revoke_source("web:rumour", "Made up")
    erase(roster, "p3")
    assert (mnemo.get_memory(roster).trust, found_in(db, *ZOES_TEXT)) == ("unverified", [])
    store("reinstate", "web:rumour", "--reason", "True after all")
    assert mnemo.get_memory(roster).confirmations == 1


def test_an_upgraded_version_keeps_its_date_and_not_its_old_hash(tmp_path, store):
    path = legacy_file(tmp_path, "v1.2")
    with Mnemo(path) as mnemo:
        hit = next(each for each in mnemo.list_memories().results if each.version == 1)
        word = max(hit.content.split(), key=len)
        store("erase", note(mnemo, "x"), "--also", word, "--reason", "Asked", "--yes", db=path)
        latest = mnemo.history(hit.memory_id).chain[-1]
    assert (latest.version, latest.recorded_at, latest.legacy_receipt) == (2, hit.updated_at, None)


def test_a_later_revocation_reaches_through_the_erased_version(mnemo, erase, store):
    roster = note(mnemo, with_zoe(), sources=["form:spring"])
    lunch = note(mnemo, "Lunch for six.", based_on=on(roster))
    order = mnemo.record_decision("Order it", on(lunch)).decision_id
    erase(roster, "p3")
    erase(roster, "p1")

    reached = mnemo.revoke_source("form:spring", "It was open to anyone")

    assert [each.decision_id for each in reached.decisions] == [order]
    assert (mnemo.get_memory(lunch).status, mnemo.explain(order).standing) == ("revoked",) * 2
    assert "no longer known" not in reached.note
    store("reinstate", "form:spring", "--reason", "It was not")
    assert mnemo.explain(order).standing == "outdated"


def test_impact_says_when_earlier_sources_are_lost(mnemo, erase):
    roster = note(mnemo, with_zoe(), sources=["form:spring"])
    mnemo.correct(roster, 1, with_zoe(ranked=False), ["form:spring"])
    erase(roster, "p3")
    reached = mnemo.impact(source="form:spring")
    assert ([m.version for m in reached.memories], "no longer known" in reached.note) == (
        [2, 3],
        True,
    )


def test_impact_does_not_say_that_nothing_cited_a_source_that_may_be_erased(mnemo, erase):
    erase(note(mnemo, "The hall is shut.", sources=["web:rumour"]))
    assert "Erased versions" in mnemo.impact(source="web:rumour").note


def test_a_release_and_a_revocation_keep_their_dates(mnemo, erase, set_time):
    day = Event(mnemo, two_groups(with_zoe(NAMED)))
    decision_id = day.release()["decision_id"]
    decided_at = mnemo.explain(decision_id).decided_at
    mnemo.revoke_source("web:rumour", "Zoé Quillévéré denies it")
    set_time("2027-02-01T12:00Z")
    erase(day.id, ZOE["name"])
    erase(day.id, "p1")
    listed = mnemo.impact(day.id).decisions
    assert [(d.decision_id, d.decided_at, d.current) for d in listed] == [
        (decision_id, decided_at, True)
    ]
    assert day.prepare().last_release.released_at == decided_at
    with pytest.raises(Revoked, match="on 2027-01-04"):
        note(mnemo, "The hall is shut.", sources=["web:rumour"])


def test_a_plan_prepared_before_cannot_write_an_erased_id_back(mnemo, db, erase, set_time):
    day = Event(mnemo, two_groups(with_zoe(NAMED)), linked=True)
    day.release()
    day.change("roster", {"people": {"zquillevere": None}})
    set_time(f"{DAY}T09:30+01:00")
    plan_id = day.prepare().plan_id
    erase(day.id, ZOE["name"])
    with pytest.raises(VersionConflict, match="an erasure"):
        mnemo.export_workshop(plan_id)
    day.release()
    assert found_in(db, *ZOES_TEXT) == []


def test_the_latest_release_is_not_erased_from_under_its_brief(mnemo, db, erase):
    day = Event(mnemo, two_groups(with_zoe()))
    first = day.release()["decision_id"]
    mnemo.correct(day.id, 1, source_refs=SOURCES, patch={"title": "Open doors"})
    latest, before = day.release()["decision_id"], dump(db)
    with pytest.raises(InvalidInput, match="latest release"):
        erase(latest)
    assert dump(db) == before
    erase(first)
    assert (day.standing().decision_id, day.standing().standing) == (latest, "current")
