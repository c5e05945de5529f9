"""A source stays with the text that it supplied, and with nothing else."""

import pytest

from mnemo import LimitExceeded, Revoked
from mnemo.store.log import read_version
from tests.histories import stored_unchecked
from tests.members import member
from tests.support import brief, run, verified

BAD, GOOD = "email:agency", "call:venue"
BRIEF = brief(event_date="2999-05-11")
NOTE = "The studio has 12 seats. Lunch is vegetarian."


def status(mnemo, memory_id):
    return mnemo.get_memory(memory_id).status


def patch(mnemo, memory_id, source, **fields):
    version = mnemo.get_memory(memory_id).version
    return mnemo.correct(memory_id, version, source_refs=[source], patch=fields)


@pytest.mark.parametrize(
    "how", [{"patch": {"capacity": 30}}, {"content": BRIEF | {"capacity": 30}}]
)
@pytest.mark.parametrize("is_copy", [False, True])
def test_a_revocation_reaches_an_edited_brief_and_its_plan(mnemo, db, how, is_copy):
    id_ = mnemo.remember("Brief", BRIEF, [BAD]).memory_id
    if is_copy:
        edited = mnemo.remember(source_refs=[GOOD], copy_of=id_, **how)
    else:
        edited = mnemo.correct(id_, 1, source_refs=[GOOD], **how)
    assert mnemo.get_memory(edited.memory_id).source_refs == [GOOD, BAD]
    plan_id = mnemo.prepare_workshop(edited.memory_id, edited.version).plan_id
    mnemo.revoke_source(BAD, "Another event.")
    with pytest.raises(Revoked):
        mnemo.export_workshop(plan_id)
    assert verified(db).ok


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        (NOTE, NOTE, True),
        (NOTE, NOTE.replace("12", "14"), True),
        (NOTE, "LUNCH is  vegetarian, and at noon.", True),
        ("The catrer is Dupont", "The caterer is Dupont", True),
        ("Le déjeuner est végétarien", "Déjeuner végétarien à midi", True),
        ({"note": NOTE}, {"note": f"{NOTE} Bring an apron."}, True),
        ({"seats": 12, "floor": 2}, {"floor": 2, "seats": 14}, True),
        ("The studio has 12 seats.", "The studio has 14 seats.", False),
        (NOTE, "Parking is behind the town hall.", False),
        ({"seats": 12}, {"seats": 14}, False),
        (
            {"schema": "resource-v1", "kind": "room", "name": "Annex", "capacity": 4},
            {"schema": "resource-v1", "kind": "room", "name": "Hall", "capacity": 9},
            False,
        ),
    ],
)
def test_whole_content_carries_a_source_if_it_keeps_its_text(mnemo, old, new, is_kept):
    id_ = mnemo.remember("Fact", old, [BAD]).memory_id
    mnemo.correct(id_, 1, new, [GOOD])
    mnemo.revoke_source(BAD, "Wrong.")
    assert status(mnemo, id_) == ("revoked" if is_kept else "current")


def test_a_source_goes_when_all_that_it_gave_is_replaced(mnemo):
    id_ = mnemo.remember("Brief", BRIEF, ["form:first"]).memory_id
    patch(mnemo, id_, BAD, capacity=3, participants=5)
    patch(mnemo, id_, GOOD, capacity=30)
    assert mnemo.get_memory(id_).source_refs == [GOOD, BAD, "form:first"]
    patch(mnemo, id_, "form:count", participants=6)
    assert mnemo.get_memory(id_).source_refs == ["form:count", GOOD, "form:first"]


def test_a_source_stays_for_what_it_took_out(mnemo):
    id_ = mnemo.remember("Ana", {"away": ["May", "June"], "fee": 1}, ["form:first"]).memory_id
    patch(mnemo, id_, BAD, away={"remove": ["May"]}, fee=2)
    patch(mnemo, id_, GOOD, fee=3)
    assert BAD in mnemo.get_memory(id_).source_refs


def test_forgetting_sheds_no_source(mnemo):
    id_ = mnemo.remember("Studio", NOTE, [BAD]).memory_id
    mnemo.forget(id_, 1, "Over.")
    mnemo.correct(id_, 2, NOTE, [GOOD])
    assert mnemo.get_memory(id_).source_refs == [GOOD, BAD]


def test_no_number_of_edits_sheds_a_source_or_stops_the_next(mnemo):
    id_ = mnemo.remember("Tally", {"first": 1}, [BAD]).memory_id
    for n in range(1, 71):
        mnemo.correct(id_, n, source_refs=[f"call:{n}"], patch={f"field{n}": n})
    read = mnemo.get_memory(id_)
    assert {*read.source_refs} == {BAD, *(f"call:{n}" for n in range(1, 71))}
    mnemo.correct(id_, 71, source_refs=[*read.source_refs, GOOD], patch={"last": 1})
    with pytest.raises(LimitExceeded, match="at most 50 sources"):
        mnemo.correct(id_, 72, "Text.", [f"new:{n}" for n in range(51)])
    mnemo.revoke_source("call:2", "Wrong.")
    assert status(mnemo, id_) == "revoked"


def test_a_whole_text_from_a_good_source_mends_and_stays_mended(mnemo):
    id_ = mnemo.remember("Brief", BRIEF, [BAD]).memory_id
    patch(mnemo, id_, "form:count", participants=5)
    mnemo.revoke_source(BAD, "Wrong.")
    mnemo.correct(id_, 2, BRIEF, [GOOD])
    patch(mnemo, id_, "form:count", participants=6)
    assert mnemo.get_memory(id_).source_refs == ["form:count", GOOD]
    assert mnemo.revoke_source(BAD, "Again.").total_memories == 2


def test_an_edit_proposed_before_a_revocation_is_not_approved_after_it(mnemo):
    id_ = mnemo.remember("Brief", BRIEF, [BAD]).memory_id
    author = member(mnemo, "author", "contributor")
    proposed = author.correct(id_, 1, BRIEF | {"capacity": 30}, [GOOD])
    mnemo.revoke_source(BAD, "Wrong.")
    with pytest.raises(Revoked):
        mnemo.review_proposal(proposed.proposal_id, "approve")


@pytest.mark.parametrize("repeated", [[], ["call:desk", BAD], [BAD, "call:desk"]])
def test_a_carried_source_corroborates_nothing(mnemo, repeated):
    id_ = mnemo.remember("Brief", BRIEF, [BAD]).memory_id
    patch(mnemo, id_, "call:desk", capacity=30)
    mnemo.correct(id_, 2, source_refs=[GOOD, *repeated], patch={"participants": 5})
    assert mnemo.confirm(id_, 3, ["call:caretaker"]).trust == "unverified"


def test_a_list_that_is_sent_back_after_a_new_source_is_only_carried(mnemo):
    id_ = mnemo.remember("Brief", BRIEF, [BAD]).memory_id
    mnemo.correct(id_, 1, BRIEF | {"capacity": 30}, [GOOD, BAD])
    assert mnemo.confirm(id_, 2, ["call:caretaker"]).trust == "unverified"
    assert mnemo.confirm(id_, 2, ["form:survey"]).trust == "corroborated"


def test_a_history_that_shed_a_source_is_read_again(mnemo, db):
    edited, replaced, copied = (stored_unchecked(mnemo, BRIEF, [BAD]) for _ in range(3))
    for id_, capacity in ((edited, 30), (edited, 40), (copied, 30)):
        stored_unchecked(mnemo, BRIEF | {"capacity": capacity}, [GOOD], id_)
    stored_unchecked(mnemo, "It is off.", [GOOD], replaced)
    copy = mnemo.remember(source_refs=[GOOD], copy_of=copied).memory_id
    release = mnemo.export_workshop(mnemo.prepare_workshop(edited, 3).plan_id)

    reached = mnemo.revoke_source(BAD, "Wrong.")
    assert [each.decision_id for each in reached.decisions] == [release.decision_id]
    found = [status(mnemo, id_) for id_ in (edited, copied, copy, replaced)]
    assert (found, verified(db).ok) == (["revoked"] * 3 + ["current"], True)

    stored_unchecked(mnemo, BRIEF, [GOOD], edited)
    mnemo.revoke_source(BAD, "Again.")
    assert patch(mnemo, edited, GOOD, capacity=9).version == 5


def test_a_source_matches_whatever_its_case_and_spacing(mnemo, db):
    id_ = mnemo.remember("Studio", NOTE, ["Email: Agence  Été"]).memory_id
    other = mnemo.remember("Hall", "It has a stage.", [GOOD]).memory_id
    assert mnemo.confirm(other, 1, ["EMAIL:agence\u00a0été"]).trust == "corroborated"
    assert mnemo.impact(source="email:agence été").total_memories == 1
    assert "did you mean Email: Agence" in mnemo.impact(source="email:agense été").note

    mnemo.revoke_source("email :Agence e\u0301te\u0301", "Wrong.")
    assert (status(mnemo, id_), mnemo.get_memory(other).trust) == ("revoked", "unverified")
    with pytest.raises(Revoked):
        mnemo.remember("New", "Text.", ["EMAIL:AGENCE ÉTÉ"])
    assert run("store", "reinstate", "email:agenceété", "--db", db).returncode == 0
    assert status(mnemo, id_) == "current"


def test_reinstating_undoes_every_revocation_of_a_source(mnemo, db):
    first = mnemo.remember("Studio", NOTE, [BAD]).memory_id
    mnemo.revoke_source(BAD, "Wrong.")
    with mnemo._caller.tenant.write("local") as log:
        log.append("memory", "mem_1", 1, read_version(log.latest(first)))
    mnemo.revoke_source(BAD.upper(), "Again.")
    assert "no longer revoked: 2." in run("store", "reinstate", BAD, "--db", db).stdout
