"""`confirm` with `distinct_from`."""

import pytest

from mnemo.errors import InvalidInput, NotFound, VersionConflict
from tests.members import member
from tests.support import SOURCES, run, verified

SEEN = ["visit:site"]


@pytest.fixture
def pair(mnemo):
    said = ("The kiln is in the shed.", "The kiln is in the basement.")
    return [mnemo.remember("Kiln", each, SOURCES).memory_id for each in said]


def disputes(mnemo):
    """How many the review, a search and a report each find."""
    flagged = [hit for hit in mnemo.recall("kiln").results if hit.conflicts_with]
    found = mnemo.check_memories().total_contradictions
    return found, len(flagged) // 2, len(mnemo.report("kiln").conflicts)


@pytest.mark.parametrize("changed", [0, 1])
def test_a_pair_is_out_of_every_review_until_either_changes(mnemo, db, pair, changed):
    assert disputes(mnemo) == (1, 1, 1)
    mnemo.confirm(pair[0], 1, SEEN, distinct_from=pair[1])
    assert run("store", "reindex", "--db", db).returncode == 0
    assert (disputes(mnemo), mnemo.check_memories().total_put_aside) == ((0, 0, 0), 1)
    assert verified(db).ok
    link = {"relation": "is near", "memory_id": pair[1 - changed]}
    assert mnemo.correct(pair[changed], 1, source_refs=SOURCES, links=[link]).version == 2
    assert (disputes(mnemo), mnemo.check_memories().total_put_aside) == ((0, 0, 0), 1)
    mnemo.correct(pair[changed], 2, "The kiln is in the garage.", SOURCES)
    assert (disputes(mnemo), mnemo.check_memories().total_put_aside) == ((1, 1, 1), 0)


def test_it_backs_neither_and_goes_with_its_source(mnemo, pair):
    done = member(mnemo, "tok_ada", "curator").confirm(pair[0], 1, SEEN, distinct_from=pair[1])
    assert (done.trust, done.confirmations) == ("unverified", 0)
    assert mnemo.get_memory(pair[0]).confirmed_at is None
    assert mnemo.recall("kiln", influence_only=True).results == []
    assert mnemo.history(pair[0]).chain[0].confirmed_by[0].distinct_from == pair[1]
    mnemo.revoke_source(SEEN[0], "Another site.")
    assert disputes(mnemo) == (1, 1, 1)


def test_a_third_copy_is_still_a_duplicate(mnemo):
    a, b, c = (mnemo.remember("Aprons", "We own 18 aprons.", SOURCES).memory_id for _ in range(3))
    mnemo.confirm(b, 1, SEEN, distinct_from=a)
    [left] = mnemo.check_memories().duplicates
    assert (left.first.memory_id, left.second.memory_id) == (a, c)


def test_a_proposal_shows_both_and_covers_only_the_texts_that_it_showed(mnemo, pair):
    def propose():
        contributor = member(mnemo, "tok_lou", "contributor")
        return contributor.confirm(pair[0], 1, SEEN, distinct_from=pair[1]).proposal_id

    first = propose()
    assert disputes(mnemo) == (1, 1, 1)
    [shown] = mnemo.list_proposals().proposals
    assert shown.diff.distinct_from.content == "The kiln is in the basement."
    mnemo.correct(pair[1], 1, "The kiln is in the garage.", SOURCES)
    with pytest.raises(VersionConflict):
        mnemo.review_proposal(first, "approve")
    mnemo.review_proposal(propose(), "approve")
    assert disputes(mnemo) == (0, 0, 0)


def test_the_other_must_be_another_live_memory(mnemo, pair):
    mnemo.forget(pair[1], 1, "Sold.")
    for other, error in [(pair[0], InvalidInput), ("mem_0", NotFound), (pair[1], VersionConflict)]:
        with pytest.raises(error):
            mnemo.confirm(pair[0], 1, SEEN, distinct_from=other)
