"""Erasure reaches proposals."""

import json

import pytest

from mnemo import Forbidden, VersionConflict
from tests.members import member
from tests.support import SOURCES
from tests.warden.people import OTHERS, ZOE, ZOES_TEXT, found_in, listing, note, on, with_zoe


@pytest.fixture
def author(mnemo):
    return member(mnemo, "author", "contributor")


def statuses(mnemo):
    return [each.status for each in reversed(mnemo.list_proposals("all").proposals)]


def test_a_memory_goes_with_every_proposal_about_it(mnemo, db, author, erase):
    first = author.remember("Strongbox", {"code": "xylophone"}, SOURCES).proposal_id
    memory_id = mnemo.review_proposal(first, "approve", "Checked with the locksmith").memory_id
    refused = author.correct(memory_id, 1, {"code": "marmalade"}, SOURCES).proposal_id
    mnemo.review_proposal(refused, "reject", "Not marmalade")
    waiting = author.forget(memory_id, 1, "The burglar knows it").proposal_id
    author.remember("Hint", "Think of breakfast.", SOURCES, based_on=on(memory_id))
    author.remember("Strongbox", {"code": "xylophone"}, ["call:again"])
    author.remember("Lunch", "Lunch is at noon.", SOURCES)

    assert waiting in erase(memory_id)

    words = ("strongbox", "xylophon", "locksmith", "marmalade", "burglar", "breakfast")
    assert found_in(db, *words) == []
    assert statuses(mnemo) == ["approved", *["erased"] * 4, "pending"]
    assert mnemo.list_proposals().total == 1
    with pytest.raises(VersionConflict, match="erased"):
        mnemo.review_proposal(waiting, "approve")


def test_a_person_goes_from_proposals_and_comments(mnemo, db, author, erase):
    zoe = ZOE | {"id": "quillevere"}
    roster = note(mnemo, with_zoe(zoe))
    author.correct(roster, 1, patch={"people": {"quillevere": None}}, source_refs=SOURCES)
    author.remember("Another day", json.dumps(listing(zoe, OTHERS[0])), SOURCES)
    author.remember("Diet", "Zoé Quillévéré eats no fish.", SOURCES)
    lunch = author.remember("Lunch", "Lunch is at noon.", SOURCES).proposal_id
    mnemo.review_proposal(lunch, "reject", "Zoé Quillévéré says one o'clock")
    author.remember("Others", listing(*OTHERS), SOURCES)

    erase(roster, "quillevere")

    assert found_in(db, *ZOES_TEXT) == []
    assert statuses(mnemo) == ["erased", "erased", "erased", "rejected", "pending"]


def test_one_proposal_alone(mnemo, db, author, erase):
    proposed = author.remember("Diet", "Zoé Quillévéré eats no fish.", SOURCES).proposal_id
    mnemo.review_proposal(proposed, "reject", "We keep nothing on Quillévéré")
    erase(proposed)
    assert found_in(db, *ZOES_TEXT) == []


def test_a_hold_covers_the_proposal_that_made_a_memory(mnemo, author, store, erase):
    proposed = author.remember("Contract", "The hall costs 900.", SOURCES).proposal_id
    memory_id = mnemo.review_proposal(proposed, "approve").memory_id
    store("hold", memory_id, "--reason", "Dispute")
    with pytest.raises(Forbidden):
        erase(proposed)
    store("hold", memory_id, "--release")
    assert memory_id in erase(proposed).partition("Will stay")[2]
