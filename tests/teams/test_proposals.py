"""A contributor's write waits, and a curator answers it."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from typer.testing import CliRunner

from mnemo import Forbidden, InvalidInput, LimitExceeded, NotFound, Revoked, VersionConflict
from mnemo.cli import app
from mnemo.core.writes import proposals
from tests.clock import set_time  # noqa: F401
from tests.events import Event, room, small_brief
from tests.members import member
from tests.support import SOURCES, headers, verified

CSV = "Name,Email,Shoe size\nAnn Example,ann@example.org,38\n"


@pytest.fixture
def author(mnemo):
    return member(mnemo, "author", "contributor")


@pytest.fixture
def curator(mnemo):
    return member(mnemo, "curator", "curator")


@pytest.fixture
def keys(mnemo):
    return mnemo.remember("Keys", "The keys are at reception.", SOURCES, tags=["doors"]).memory_id


@pytest.fixture
def day(mnemo):
    event = Event(mnemo, small_brief({"id": "talk"}, resources={"a": room()}), linked=True)
    event.release()
    return event


def shown(who, proposal):
    [found] = who.list_proposals(proposal_id=proposal.proposal_id).proposals
    return found


def seen(mnemo):
    stats = mnemo.stats().model_dump(exclude={"entries"})
    return stats, mnemo.list_memories(include_superseded=True), mnemo.recall("lodge ann").count


WRITES = {
    "remember": lambda who, id_: who.remember("Lodge", "The lodge opens at 8.", SOURCES),
    "correct": lambda who, id_: who.correct(id_, 1, "The keys are in the lodge.", SOURCES),
    "forget": lambda who, id_: who.forget(id_, 1, "There are badges now"),
    "confirm": lambda who, id_: who.confirm(id_, 1, ["call:caretaker"]),
    "import_file": lambda who, id_: who.import_file("people.csv", CSV),
}


@pytest.mark.parametrize("tool", WRITES)
def test_a_write_waits_unseen_and_is_its_authors_once_approved(
    mnemo, db, author, curator, keys, tool
):
    before = seen(mnemo)
    proposed = WRITES[tool](author, keys)
    assert (proposed.status, seen(mnemo)) == ("proposed", before)
    with pytest.raises(NotFound):
        mnemo.get_memory(proposed.proposal_id)
    assert (shown(curator, proposed).tool, shown(curator, proposed).obstacle) == (tool, None)

    assert curator.review_proposal(proposed.proposal_id, "approve").status == "approved"

    assert seen(mnemo) != before
    assert [header["actor"] for header in headers(db)[1:]] == ["author", "author", "curator"]
    assert (curator.list_proposals().total, author.list_proposals("decided").total) == (0, 1)
    assert verified(db).ok


def test_the_curator_sees_the_difference_and_the_plans_that_it_would_break(author, curator, day):
    smaller, renamed = (
        author.correct(day.links["a"], 1, patch=patch, source_refs=["email:venue"])
        for patch in ({"capacity": 4}, {"name": "Loft"})
    )
    [edit], [plan] = shown(curator, smaller).diff.changes, shown(curator, smaller).affected_plans
    assert (edit.path, edit.before, edit.after) == ("capacity", 20, 4)
    assert (plan.standing, day.standing().standing) == ("broken", "current")
    assert [each.standing for each in shown(curator, renamed).affected_plans] == ["outdated"]
    assert curator.review_proposal(smaller.proposal_id, "approve").affected_plans == [plan]


@pytest.mark.parametrize("which", ["the brief", "its room"])
def test_forgetting_would_break_a_plan(author, curator, day, which):
    proposed = author.forget(day.id if which == "the brief" else day.links["a"], 1, "Called off")
    assert [plan.standing for plan in shown(curator, proposed).affected_plans] == ["broken"]
    assert shown(curator, proposed).reason == "Called off"


def test_no_difference_is_hidden_in_a_long_list(author, curator, mnemo):
    old = {f"k{n}": "x" * 100 for n in range(60)}
    memory_id = mnemo.remember("Many", old, SOURCES).memory_id
    proposed = author.correct(memory_id, 1, dict.fromkeys(old, "y" * 100), SOURCES)
    [listed] = curator.list_proposals().proposals
    assert (listed.diff.more_changes, listed.diff.after.truncated) == (True, True)
    assert len(json.loads(shown(curator, proposed).diff.after.content)) == 60


def test_a_stale_proposal_is_not_applied_and_still_waits(mnemo, author, curator, keys):
    proposed = WRITES["correct"](author, keys)
    mnemo.correct(keys, 1, "The keys are with the caretaker.", SOURCES)
    assert shown(curator, proposed).obstacle_code == "VersionConflict"
    with pytest.raises(VersionConflict, match="still waits"):
        curator.review_proposal(proposed.proposal_id, "approve")
    assert (mnemo.get_memory(keys).version, shown(author, proposed).status) == (2, "pending")


def test_approval_meets_the_checks_of_a_direct_write(mnemo, author, curator):
    hall = mnemo.remember("Hall", room(), SOURCES).memory_id
    brief = author.remember("Day", small_brief({"id": "talk"}, resources={"a": hall}), SOURCES)
    rumour = author.remember("Lunch", "Lunch is free.", ["web:forum"])
    mnemo.forget(hall, 1, "Closed")
    mnemo.revoke_source("web:forum", "Unreliable")
    for proposed, error in ((brief, InvalidInput), (rumour, Revoked)):
        assert shown(curator, proposed).obstacle_code == error.__name__
        with pytest.raises(error):
            curator.review_proposal(proposed.proposal_id, "approve")


def test_what_could_not_be_written_is_not_proposed(author, keys):
    with pytest.raises(VersionConflict):
        author.correct(keys, 2, "Anything", SOURCES)
    with pytest.raises(InvalidInput):
        author.remember("Hall", room(capacity=-1), SOURCES)
    assert author.list_proposals("all").total == 0


def test_traits_and_basis_come_through_as_asked(mnemo, author, curator, keys):
    note = mnemo.remember("Doors", "Open at 8.", SOURCES, tags=["a"], kind="event").memory_id
    basis = [{"memory_id": keys, "version": 1}]
    proposed = author.correct(note, 1, "Open at 9.", SOURCES, tags=[], based_on=basis)
    assert [each.title for each in shown(curator, proposed).diff.after.based_on] == ["Keys"]
    curator.review_proposal(proposed.proposal_id, "approve")
    now = mnemo.get_memory(note)
    assert (now.tags, now.kind, [each.memory_id for each in now.based_on]) == ([], "event", [keys])


def test_nobody_approves_their_own_even_once_promoted(mnemo, author, keys):
    proposed = WRITES["correct"](author, keys)
    with pytest.raises(Forbidden, match="curator"):
        author.review_proposal(proposed.proposal_id, "approve")
    promoted = member(mnemo, "author", "curator")
    with pytest.raises(Forbidden, match="your own"):
        promoted.review_proposal(proposed.proposal_id, "approve")
    assert promoted.review_proposal(proposed.proposal_id, "reject").status == "rejected"


def test_the_author_alone_sees_the_answer(mnemo, author, curator, keys):
    proposed = WRITES["correct"](author, keys)
    with pytest.raises(InvalidInput, match="comment"):
        curator.review_proposal(proposed.proposal_id, "request_changes")
    curator.review_proposal(proposed.proposal_id, "request_changes", "Which lodge?")
    answer = shown(author, proposed)
    assert (answer.status, answer.comment) == ("changes_requested", "Which lodge?")
    with pytest.raises(VersionConflict, match="changes_requested"):
        curator.review_proposal(proposed.proposal_id, "approve")
    other = member(mnemo, "other", "editor")
    assert other.list_proposals("all").total == 0
    with pytest.raises(NotFound):
        shown(other, proposed)


def test_its_author_withdraws_a_proposal_and_may_send_it_again(mnemo, author, curator, keys):
    before, proposed = seen(mnemo), WRITES["correct"](author, keys)
    assert author.review_proposal(proposed.proposal_id, "withdraw").status == "withdrawn"
    answer = shown(curator, proposed)
    assert (answer.status, answer.reviewed_by) == ("withdrawn", "author")
    assert (curator.list_proposals().total, seen(mnemo)) == (0, before)
    with pytest.raises(VersionConflict, match="withdrawn"):
        curator.review_proposal(proposed.proposal_id, "approve")
    again = WRITES["correct"](author, keys)
    curator.review_proposal(again.proposal_id, "approve")
    with pytest.raises(VersionConflict, match="approved"):
        author.review_proposal(again.proposal_id, "withdraw")


def test_nobody_else_withdraws_it_and_its_author_gives_no_other_verdict(
    mnemo, author, curator, keys
):
    proposed = WRITES["correct"](author, keys)
    for role in ("contributor", "editor"):
        other = member(mnemo, role, role)
        with pytest.raises(NotFound):
            other.review_proposal(proposed.proposal_id, "withdraw")
        for who, verdict in product((other, author), ("approve", "reject", "request_changes")):
            with pytest.raises(Forbidden, match="needs the role curator"):
                who.review_proposal(proposed.proposal_id, verdict, "No")
    with pytest.raises(Forbidden, match="only its author"):
        curator.review_proposal(proposed.proposal_id, "withdraw")
    assert shown(author, proposed).status == "pending"


def test_of_two_curators_one_approves(mnemo, author, keys):
    proposed = WRITES["remember"](author, keys)

    def approve(name):
        try:
            return member(mnemo, name, "curator").review_proposal(proposed.proposal_id, "approve")
        except VersionConflict:
            return None

    with ThreadPoolExecutor(4) as threads:
        assert sum(map(bool, threads.map(approve, "abcd"))) == 1
    assert mnemo.stats().memories == 2


def test_asking_again_adds_nothing(author, curator):
    ask = lambda **key: author.remember("Lodge", "Opens at 8.", SOURCES, **key)  # noqa: E731
    first = ask(idempotency_key="one")
    assert {ask().proposal_id, ask(idempotency_key="one").proposal_id} == {first.proposal_id}
    done = curator.review_proposal(first.proposal_id, "approve", idempotency_key="two")
    assert curator.review_proposal(first.proposal_id, "approve", idempotency_key="two") == done
    assert ask(idempotency_key="one").memory_id == done.memory_id


def test_one_author_cannot_flood_the_inbox(mnemo, author, monkeypatch):
    monkeypatch.setattr(proposals, "MAX_PENDING", 2)
    for text in ("One", "Two"):
        author.remember("Note", text, SOURCES)
    with pytest.raises(LimitExceeded):
        author.remember("Note", "Three", SOURCES)
    assert member(mnemo, "other", "contributor").remember("Note", "Three", SOURCES).proposal_id


def test_a_proposal_keeps_no_secret_and_no_column_that_a_write_would_drop(author, curator, mnemo):
    secret = "ghp_" + "a1B2" * 9
    assert author.remember("Access", f"Use {secret}", SOURCES).redacted
    author.import_file("people.csv", CSV)
    with mnemo._caller.tenant.read() as log:
        bodies = b"".join(entry.body for entry in log.entries())
    assert [text for text in (secret, "Shoe size", "Ann Example") if text.encode() in bodies] == [
        "Ann Example"
    ]


def test_roles_hold_below_the_server(mnemo, author, keys):
    with pytest.raises(Forbidden):
        WRITES["remember"](member(mnemo, "reader", "reader"), keys)
    with pytest.raises(Forbidden):
        author.record_decision("Lock up", [{"memory_id": keys, "version": 1}])
    with pytest.raises(Forbidden):
        member(mnemo, "editor", "editor").revoke_source(SOURCES[0], "Wrong")


def test_the_operator_reviews_on_the_command_line(mnemo, db, author, day):
    def review(*words):
        arguments = ["store", "review", *words, "--db", str(db)]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).output

    assert review() == "No proposal waits.\n"
    id_ = author.correct(
        day.links["a"], 1, patch={"capacity": 4}, source_refs=["email:\x1b[2Jvenue"]
    ).proposal_id
    assert f"{id_}  " in review()
    assert "plans broken: 1" in review()
    assert "capacity: 20 -> 4" in review(id_)
    assert "Release 1 of Open day would be broken." in review(id_)
    assert "\x1b" not in review(id_)
    with pytest.raises(InvalidInput):
        review(id_, "--approve", "--reject")
    assert "is at version 2" in review(id_, "--approve")
    assert json.loads(review("--all", "--json"))["proposals"][0]["reviewed_by"] == "operator"
