import pytest

from mnemo import InvalidInput, LimitExceeded
from mnemo.admin.reindexing import reindex
from tests.clock import set_time  # noqa: F401
from tests.members import member
from tests.support import SOURCES, ready_plan, tamper, verified


def to(memory_id, relation="held in"):
    return {"relation": relation, "memory_id": memory_id}


def said(links):
    return [(each.relation, each.title, each.status) for each in links]


@pytest.fixture
def room(mnemo):
    return mnemo.remember("Kiln room", "Behind the gym.", ["call:caretaker"]).memory_id


@pytest.fixture
def pottery(mnemo, room):
    return mnemo.remember("Pottery", "Bring an apron.", ["mail:potter"], links=[to(room)]).memory_id


def test_a_link_shows_from_both_ends_and_survives_new_titles(mnemo, db, room, pottery):
    mnemo.correct(room, 1, "Behind the gym.", SOURCES, "Clay studio")
    mnemo.correct(pottery, 1, "Aprons are lent.", SOURCES, "Ceramics")
    reindex(mnemo._caller.tenant.database)

    start, end = mnemo.get_memory(pottery), mnemo.get_memory(room)
    assert said(start.links) == [("held in", "Clay studio", "current")]
    assert said(end.linked_from) == [("held in", "Ceramics", "current")]
    assert not start.basis_changed
    assert "linked_from" not in start.model_dump()
    assert "links" not in end.model_dump()
    assert verified(db).ok


def test_links_are_edited_alone_undone_and_copied(mnemo, room, pottery):
    read = mnemo.get_memory(pottery).links
    again = [*read, to(room, "HELD ÍN"), to(room, "stored\nin")]
    mnemo.correct(pottery, 1, source_refs=SOURCES, links=again)
    mnemo.correct(pottery, 2, source_refs=SOURCES, links=[])
    assert mnemo.get_memory(room).linked_from == []
    mnemo.correct(pottery, 3, source_refs=SOURCES, restore_version=1)
    mnemo.remember("Glazing", copy_of=pottery, source_refs=SOURCES)

    chain = mnemo.history(pottery).chain
    names = [[each.relation for each in version.links] for version in chain]
    assert names == [["held in"], ["held in", "stored in"], [], ["held in"]]
    assert {version.content for version in chain} == {"Bring an apron."}
    assert "mail:potter" in chain[-1].source_refs
    assert [each.title for each in mnemo.get_memory(room).linked_from] == ["Pottery", "Glazing"]


def test_linking_a_brief_outdates_no_release(mnemo, room):
    brief, plan_id = ready_plan(mnemo, event_date="2027-03-15")
    mnemo.export_workshop(plan_id)
    done = mnemo.correct(brief, 1, source_refs=SOURCES, links=[to(room)])
    assert [plan.standing for plan in done.affected_plans] == ["current"]


@pytest.mark.parametrize("status", ["retired", "revoked"])
def test_an_end_that_is_out_of_use_says_so_and_takes_no_new_link(mnemo, room, pottery, status):
    def withdraw(memory_id, version, source):
        if status == "retired":
            mnemo.forget(memory_id, version, "Closed.")
        else:
            mnemo.revoke_source(source, "Mistaken.")

    withdraw(room, 1, "call:caretaker")
    mnemo.correct(pottery, 1, "Bring two aprons.", ["mail:potter"])
    assert said(mnemo.get_memory(pottery).links) == [("held in", "Kiln room", status)]
    with pytest.raises(InvalidInput, match=f"that one is {status}"):
        mnemo.remember("Glazing", "On Friday.", SOURCES, links=[to(room)])
    withdraw(pottery, 2, "mail:potter")
    assert mnemo.get_memory(room).linked_from == []


def test_bad_links_are_refused_by_name(mnemo, room, pottery):
    for links, error, cause in (
        ([to("mem_nowhere")], InvalidInput, r"links\[0\].memory_id .* the id of a memory"),
        ([to(room), to(pottery)], InvalidInput, r"links\[1\].memory_id .* another memory"),
        ([to(room, " ")], InvalidInput, r"links\[0\].relation .* not blank"),
        ([room], InvalidInput, "a list such as"),
        ([to(room, f"part {n}") for n in range(201)], LimitExceeded, "at most 200"),
    ):
        with pytest.raises(error, match=cause):
            mnemo.correct(pottery, 1, source_refs=SOURCES, links=links)
    assert mnemo.stats().entries == 2


def test_a_list_cuts_many_links_and_says_so(mnemo, room, pottery):
    mnemo.correct(pottery, 1, source_refs=SOURCES, links=[to(room, f"r{n}") for n in range(50)])
    end, start = mnemo.list_memories().results
    assert (len(start.links), len(end.linked_from)) == (20, 20)
    assert start.truncated
    assert len(mnemo.get_memory(pottery).links) == 50


def test_a_proposed_link_is_shown_and_counts_once_approved(mnemo, room, pottery):
    ann, bob = member(mnemo, "ann", "contributor"), member(mnemo, "bob", "curator")
    first = ann.correct(room, 1, source_refs=SOURCES, links=[to(pottery, "hosts")])
    second = ann.remember("Glazing", "On Friday.", SOURCES, links=[to(pottery, "follows")])
    diff = bob.list_proposals().proposals[0].diff
    assert (diff.before.links, said(diff.after.links)) == ([], [("hosts", "Pottery", "current")])
    assert mnemo.get_memory(pottery).linked_from == []

    bob.review_proposal(first.proposal_id, "approve")
    assert said(mnemo.get_memory(pottery).linked_from) == [("hosts", "Kiln room", "current")]
    mnemo.forget(pottery, 1, "Cancelled.")
    with pytest.raises(InvalidInput, match="that one is retired"):
        bob.review_proposal(second.proposal_id, "approve")


def test_a_secret_in_a_name_is_not_stored(mnemo, room):
    token = "ghp_" + "a1B2" * 9
    done = mnemo.remember("Door", "Locked.", SOURCES, links=[to(room, f"opened by {token}")])
    assert done.redacted
    assert token not in mnemo.get_memory(done.memory_id).model_dump_json()


@pytest.mark.sqlite_only
def test_a_damaged_end_does_not_spoil_the_other(mnemo, db, pottery):
    tamper(db, "UPDATE bodies SET body = replace(body, 'gym', 'bar')")
    assert said(mnemo.get_memory(pottery).links) == [("held in", "", "damaged")]
