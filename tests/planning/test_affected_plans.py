"""A write says so when it lists only some of the plans that it reaches."""

from mnemo.planning import check_plans
from tests.events import Event, room, small_brief
from tests.members import member
from tests.support import SOURCES, brief


def test_each_reply_says_how_many_plans_it_leaves_out(mnemo, monkeypatch):
    monkeypatch.setattr(check_plans, "_MAX_PLANS", 2)
    facts = [mnemo.remember(f"Fact {n}", {"seats": n}, SOURCES) for n in range(3)]
    for day in (11, 12, 13):
        made = mnemo.remember("Brief", brief(event_date=f"2999-05-{day}"), SOURCES, based_on=facts)
        mnemo.export_workshop(mnemo.prepare_workshop(made.memory_id, 1).plan_id)
    first, second, third = (fact.memory_id for fact in facts)
    proposed = member(mnemo, "author", "contributor").correct(third, 1, {"seats": 9}, SOURCES)
    replies = [
        mnemo.correct(first, 1, {"seats": 9}, SOURCES),
        mnemo.forget(second, 1, "Over."),
        mnemo.review_proposal(proposed.proposal_id, "approve"),
    ]
    cut = mnemo.check_plans().note
    assert "1" in cut
    assert [(len(each.affected_plans), each.note) for each in replies] == [(2, cut)] * 3


def test_a_new_memory_lists_the_plans_that_its_absence_breaks(mnemo):
    days = [{"date": "2999-05-11", "start": "09:00", "end": "12:00"}]
    day = Event(mnemo, small_brief({"id": "talk"}, days=days, resources={"studio": room()}))
    day.release()
    closed = room(busy=[{"start": "2999-05-11T00:00", "end": "2999-05-12T00:00"}])
    [plan] = mnemo.remember("Studio", closed, SOURCES).affected_plans
    assert (plan.memory_id, plan.standing) == (day.id, "broken")
