"""What was known, what was passed over, and what has changed since."""

import json

import pytest

from mnemo import NotFound, Revoked
from tests.clock import set_time  # noqa: F401
from tests.events import Event, away, room, roster, small_brief
from tests.support import SOURCES, brief


@pytest.fixture
def day(mnemo):
    talk = {"id": "talk", "rooms": ["studio"]}
    return Event(mnemo, small_brief(talk, resources={"studio": room()}, roster=roster(6)), True)


def test_a_decision_shows_its_facts_as_they_stood(mnemo):
    count = mnemo.remember("Head count", {"people": 24}, ["email:agency"])
    trays = mnemo.remember("Trays", "Three trays.", ["model:estimate"], based_on=[count])
    mnemo.remember("Secret", "Outside the basis.", SOURCES)
    decision = mnemo.record_decision("Order three trays", [trays], passed_over=["Sandwiches"])
    assert mnemo.explain(decision.decision_id).standing == "current"
    mnemo.correct(count.memory_id, 1, {"people": 32}, ["form:sign-up"])

    told = mnemo.explain(decision.decision_id)
    assert (told.action, told.actor) == ("Order three trays", "local")
    assert (told.decided_at, told.standing) == (decision.decided_at, "outdated")
    assert [(fact.content, fact.source_refs, fact.direct) for fact in told.basis] == [
        ("Three trays.", ["model:estimate"], True),
        ('{"people": 24}', ["email:agency"], False),
    ]
    assert [option.label for option in told.passed_over] == ["Sandwiches"]
    [change] = told.changes
    assert (change.change, change.source_refs) == ("corrected", ["form:sign-up"])
    assert [(edit.path, edit.before, edit.after) for edit in change.edits] == [("people", 24, 32)]
    assert "Outside" not in told.model_dump_json()


def test_a_simple_plan_names_the_option_that_was_passed_over(mnemo):
    memory_id = mnemo.remember("Brief", brief(capacity=6), SOURCES).memory_id
    release = mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 1, "split").plan_id)
    told = mnemo.explain(release.decision_id, language="fr")
    [option] = told.passed_over
    assert (told.strategy_label, option.strategy) == ("Une séance par groupe", "limit")
    assert option.cost["waitlisted_participants"] == 6
    assert json.loads(told.basis[0].content)["capacity"] == 6


def test_a_full_plan_names_the_options_that_were_shown_for_its_facts(mnemo, day):
    day.change("studio", {"capacity": 3})
    shown = day.options()
    told = mnemo.explain(day.release("split")["decision_id"])
    assert {option.strategy for option in told.passed_over} == set(shown) - {"split"} != set()

    day.change("studio", {"capacity": 2})
    assert mnemo.explain(day.release("limit")["decision_id"]).passed_over == []


def test_a_printed_plan_says_whether_it_still_stands(mnemo, day, set_time):  # noqa: F811
    first = day.release()["decision_id"]
    standings = [mnemo.explain(first).standing]
    day.change("studio", {"name": "Big studio"})
    standings.append(mnemo.explain(first).standing)
    day.change("studio", away("09:00", "10:00"))
    standings.append(mnemo.explain(first).standing)
    second = day.release("repair")["decision_id"]
    assert [*standings, mnemo.explain(first).standing] == [
        *("current", "outdated", "broken", "superseded")
    ]
    assert mnemo.explain(first).superseded_by == second

    set_time("2027-03-16T12:00Z")
    assert mnemo.explain(second).standing == "finished"
    mnemo.forget(day.id, 1, "Over.")
    assert mnemo.explain(second).reasons == ["Open day has been forgotten."]
    mnemo.revoke_source(SOURCES[0], "Wrong.")
    assert {mnemo.explain(each).standing for each in (first, second)} == {"revoked"}
    assert {change.change for change in mnemo.explain(second).changes} == {"revoked"}


def test_a_revoked_room_stops_a_plan_until_it_is_written_anew(mnemo, day):
    mnemo.correct(day.links["studio"], 1, room(capacity=8), ["email:venue"])
    plan_id = day.release()["preview"].plan_id
    mnemo.revoke_source("email:venue", "Wrong building.")
    for attempt in (lambda: mnemo.export_workshop(plan_id), day.prepare):
        with pytest.raises(Revoked, match=day.links["studio"]):
            attempt()
    assert day.standing().standing == "revoked"
    mnemo.correct(day.links["studio"], 2, room(capacity=9), ["call:venue"])
    assert day.release()["release"] == 2


def test_an_id_is_read_as_people_copy_it(mnemo, day):
    printed = day.release()["decision_id"]
    digits = printed.removeprefix("dec_")
    spaced = " ".join(digits[n : n + 4] for n in range(0, 16, 4))
    misread = printed.replace("0", "O").replace("1", "l")
    for typed in (printed.upper(), f"{printed}.", f"dec {spaced}", digits, misread):
        assert mnemo.explain(typed).decision_id == printed
    for wrong in (day.id, printed[:-1], "dec"):
        with pytest.raises(NotFound, match="no decision"):
            mnemo.explain(wrong)


def test_only_the_facts_above_a_correction_have_a_changed_basis(mnemo):
    chain, cited = [], None
    for title in ("Floor plan", "Seats", "Groups", "Timetable"):
        chain.append(mnemo.remember(title, f"About {title}", ["note:1"], based_on=cited).memory_id)
        cited = [{"memory_id": chain[-1], "version": 1}]
    decision = mnemo.record_decision("Print it", cited).decision_id
    mnemo.correct(chain[1], 1, content="Fewer seats", source_refs=["note:2"])
    changed = {fact.title: fact.basis_changed for fact in mnemo.explain(decision).basis}
    assert changed == {"Timetable": True, "Groups": True, "Seats": False, "Floor plan": False}
