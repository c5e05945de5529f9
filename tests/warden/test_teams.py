"""Erasure reaches the names of rules, and tells of the names of members."""

import pytest

from mnemo.teams import tokens
from mnemo.verify.proof import verify_proof
from tests.events import Event, small_brief
from tests.support import ready_plan
from tests.teams.rules.conftest import obey  # noqa: F401
from tests.teams.rules.writing import rule
from tests.warden.people import ZOE, ZOES_TEXT, found_in, note, on, with_zoe


def simple_release(mnemo):
    return mnemo.export_workshop(ready_plan(mnemo)[1])


def full_release(mnemo):
    return mnemo.export_workshop(Event(mnemo, small_brief({"id": "talk"})).prepare().plan_id)


def decision(mnemo):
    return mnemo.record_decision("Order lunch", on(note(mnemo, "Lunch is at noon.")))


@pytest.mark.parametrize("decide", [simple_release, full_release, decision])
def test_a_decision_loses_the_name_in_a_rule_and_nothing_else(mnemo, db, obey, erase, decide):  # noqa: F811
    roster = note(mnemo, with_zoe())
    obey(rule("warn", "*", name="Ask Zoé Quillévéré"))
    decision_id = decide(mnemo).decision_id
    before, counted = mnemo.explain(decision_id), mnemo.stats()
    obey(rule("warn", "*", name="Ask the manager"))

    erase(roster, ZOE["name"])

    assert found_in(db, *ZOES_TEXT) == []
    after = mnemo.explain(decision_id, "html")
    assert after.rules.names == ("Ask [erased]",)
    kept = {"action", "decided_by", "decided_at", "standing", "basis", "passed_over"}
    assert after.model_dump(include=kept) == before.model_dump(include=kept)
    assert (mnemo.stats().decisions, mnemo.stats().releases) == (
        counted.decisions,
        counted.releases,
    )
    assert mnemo.impact(after.basis[0].memory_id).total_decisions == 1
    assert verify_proof(after.export_text.encode()).ok


def test_a_member_who_has_their_name_is_listed_until_renamed(mnemo, store, erase):
    roster = note(mnemo, with_zoe())
    _, token = tokens.add_token(mnemo._caller.tenant, "Quillévéré, Zoé", "editor")
    _, other = tokens.add_token(mnemo._caller.tenant, "Amir Haddad", "editor")

    said = erase(roster, ZOE["name"])
    assert (f"mnemo store token name {token.actor}" in said, other.actor in said) == (True, False)

    store("token", "name", other.actor, "Treasurer")
    assert "token name" not in erase(roster, "Amir Haddad")
