"""What an erasure lists, what it leaves of a review, and drafts that were begun before it."""

import pytest

from mnemo import InvalidInput, Revoked, VersionConflict
from tests.members import member
from tests.support import SOURCES
from tests.warden.people import (
    OTHERS,
    ZOE,
    ZOES_TEXT,
    found_in,
    listing,
    note,
    two_groups,
    with_zoe,
)


def test_a_surname_is_listed_whoever_else_has_it(mnemo, erase):
    roster = note(mnemo, with_zoe())
    note(mnemo, listing(ZOE | {"id": "p1", "email": "twin@example.org"}))
    brothers = note(mnemo, listing({"id": "p1", "name": "Yann Quillévéré"}))
    hints = [note(mnemo, f"Mme Quillévéré comes on day {day}.") for day in range(45)]
    staying = erase(roster, "p3").partition("Will stay")[2]
    assert ([each for each in hints if each not in staying], brothers in staying) == ([], False)


def test_so_is_a_short_one(mnemo, erase):
    roster = note(mnemo, listing({"id": "p1", "name": "Mei Wu"}, *OTHERS[1:]))
    hint = note(mnemo, "Ms Wu is vegan.")
    assert hint in erase(roster, "p1").partition("Will stay")[2]


@pytest.mark.parametrize("verdict", ["request_changes", "reject", "approve"])
def test_a_review_keeps_its_verdict_and_its_author(verdict, mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    asked = member(mnemo, "author", "contributor").remember("Lunch", "At noon.", SOURCES)
    judge = member(mnemo, "judge", "curator")
    judge.review_proposal(asked.proposal_id, verdict, "Ask Zoé Quillévéré first")
    [before] = mnemo.list_proposals("all").proposals
    erase(roster, "p3")
    [after] = mnemo.list_proposals("all").proposals
    assert (after, found_in(db, *ZOES_TEXT)) == (before.model_copy(update={"comment": None}), [])


@pytest.mark.parametrize(
    "draft",
    [with_zoe(), two_groups(with_zoe({"id": "p3", "name": ZOE["name"]})), "Call Zoé Quillévéré."],
    ids=["roster", "brief", "note"],
)
def test_a_stale_draft_is_not_saved(draft, mnemo, db, erase):
    roster, edited = note(mnemo, with_zoe()), note(mnemo, draft)
    erase(roster, "p3")
    with pytest.raises(VersionConflict) as conflict:
        mnemo.correct(edited, 1, draft, SOURCES)
    assert conflict.value.details["erased"]
    with pytest.raises(InvalidInput) as refusal:
        mnemo.correct(edited, 2, draft, SOURCES)
    assert refusal.value.details["problems"][0]["rule"] == "erased"
    assert found_in(db, *ZOES_TEXT) == []


def test_a_namesake_can_still_be_added(mnemo, erase):
    roster = note(mnemo, with_zoe())
    erase(roster, "p3")
    twin = {"id": "p8", "name": ZOE["name"], "email": "twin@example.org"}
    longer = {"id": "p9", "name": "Zoé Quillévéré-Roux"}
    assert mnemo.correct(roster, 2, listing(*OTHERS, twin, longer), SOURCES).version == 3


def test_nor_is_a_draft_of_a_memory_that_went_whole(mnemo, erase):
    text = "The safe opens with xylophone. It is in the cellar."
    safe = note(mnemo, text, title="Strongbox")
    erase(safe)
    for title, content in (("Strongbox", "It opens with 4471."), ("Safe", f"{text} Knock first.")):
        with pytest.raises(InvalidInput, match="was erased"):
            mnemo.correct(safe, 1, content, SOURCES, title)
    assert mnemo.correct(safe, 1, "Ask the bursar.", SOURCES, "Safe").version == 2


def test_a_revoked_source_that_named_them_stays_revoked(mnemo, db, store, erase):
    roster, source = note(mnemo, with_zoe()), "call:Zoé Quillévéré"
    revocation_id = mnemo.revoke_source(source, "Hearsay").revocation_id
    erase(roster, "p3")
    with pytest.raises(Revoked):
        note(mnemo, "The hall is shut.", sources=[source.upper()])
    assert found_in(db, *ZOES_TEXT) == []
    store("reinstate", revocation_id)
    note(mnemo, "The hall is shut.", sources=[source])
