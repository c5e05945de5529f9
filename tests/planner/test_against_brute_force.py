"""Set MNEMO_SEEDS for a longer run."""

import os
import random

import pytest

from mnemo.planner.checker import check_plan
from tests.planner import brute_force
from tests.planner.goal_costs import LONG_STRETCH, costs
from tests.planner.situations import outcome, situation

SEEDS = range(int(os.environ.get("MNEMO_SEEDS", "30")))


def as_timetable(brief, plan):
    midnight = situation(brief).facts.moment(brute_force.DATE, "00:00")
    return {s.id: (s.starts - midnight, s.room, frozenset(s.staff)) for s in plan.sessions}


def assert_sound(brief, previous, result, **when):
    """Every plan passes the checker, and no option was lost to a disagreement with it."""
    for option in filter(None, [result.chosen, *result.options]):
        assert option.cost.proven, (option.cost.strategy, option.findings)
        if option.plan:
            assert check_plan(situation(brief, previous, **when), option.plan) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_feasibility_the_first_plan_and_the_size_of_a_repair(seed, monkeypatch):
    monkeypatch.setattr("mnemo.planner.solver.goals.times.LONG_STRETCH", LONG_STRETCH)
    chance = random.Random(seed)
    brief = brute_force.random_programme(chance)
    possible, first = list(brute_force.timetables(brief)), outcome(brief)
    assert (first.status == "ready") == bool(possible)
    assert_sound(brief, None, first)
    if not possible:
        return
    released = as_timetable(brief, first.chosen.plan)
    assert released in possible
    assert costs(brief, released) == min(costs(brief, each) for each in possible)

    for _ in range(8):
        if released in possible:
            brute_force.disturb(chance, brief)
            possible = list(brute_force.timetables(brief))
    repair = outcome(brief, first.chosen.plan, "repair")
    assert (repair.status == "ready") == bool(possible)
    if possible:
        assert as_timetable(brief, repair.chosen.plan) in possible
        fewest = min(sum(t[id_] != released[id_] for id_ in released) for t in possible)
        assert repair.chosen.cost.sessions_changed == fewest
    for as_of in ("2000-01-01T00:00", f"{brute_force.DATE}T09:40"):
        assert_sound(
            brief, first.chosen.plan, outcome(brief, first.chosen.plan, as_of=as_of), as_of=as_of
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_chain_of_changes_and_adaptations_always_leaves_a_plan_that_holds(seed):
    chance = random.Random(seed)
    brief, plan = brute_force.random_brief(chance), None
    for activity in brief["activities"]:
        extras = {"optional": True, "min_minutes": 10, "daily": True, "max_size": 3}
        activity |= {name: value for name, value in extras.items() if chance.random() < 0.2}
    if chance.random() < 0.4:
        brief["days"].append({"date": "2027-03-16", "start": "09:10", "end": "10:30"})
    for as_of in (f"{brute_force.DATE}T{time}" for time in ("08:00", "08:30", "09:20", "10:05")):
        result = outcome(brief, plan, as_of=as_of)
        assert_sound(brief, plan, result, as_of=as_of)
        feasible = [option for option in [result.chosen, *result.options] if option and option.plan]
        if feasible:
            plan = chance.choice(feasible).plan
            assert outcome(brief, plan, as_of=as_of).chosen.plan == plan
        if plan and plan.sessions and chance.random() < 0.3:
            late = {"session": chance.choice(plan.sessions).id, "minutes": 15}
            brief.setdefault("delays", []).append(late)
        brief["participants"] = chance.choice([6, 8, 8, 10])
        brute_force.disturb(chance, brief)
