"""A preview that says who is where."""

from collections import Counter

from tests.support import SOURCES


def stored(mnemo, name):
    return mnemo.remember(name, mnemo.workshop_template(name).brief, SOURCES).memory_id


def test_people_agree_with_each_sessions_list_and_with_the_satisfaction(mnemo):
    memory_id = stored(mnemo, "project-day")
    plan = mnemo.prepare_workshop(memory_id, 1, with_people=True)
    (robots,) = mnemo.prepare_workshop(memory_id, 1, audience="session:robots/1").sessions
    assert [p.name for p in plan.people if "robots/1" in p.choice_sessions] == robots.names
    activities = {session.id: session.activity for session in plan.sessions}
    got = Counter(p.ranks[activities[id_]] for p in plan.people for id_ in p.choice_sessions)
    assert got == plan.satisfaction.by_rank


def test_a_what_if_moves_them_and_leaves_out_who_cancelled(mnemo):
    memory_id = stored(mnemo, "project-day")
    patch = {
        "pins": {"garden/1": {"people": ["p9"]}},
        "roster": {"people": {"p2": {"status": "cancelled"}}},
    }
    what_if = [{"memory_id": memory_id, "patch": patch}]
    people = mnemo.prepare_workshop(memory_id, 1, with_people=True, what_if=what_if).people
    first_round = {person.id: person.choice_sessions[0] for person in people}
    assert (first_round["p9"], "p2" in first_round) == ("garden/1", False)


def test_nobody_is_named_unless_asked_for_or_in_a_head_count(mnemo):
    assert "people" not in mnemo.prepare_workshop(stored(mnemo, "project-day"), 1).model_dump()
    assert mnemo.prepare_workshop(stored(mnemo, "rotation"), 1, with_people=True).people == []
