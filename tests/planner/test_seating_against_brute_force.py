"""Set MNEMO_SEEDS for a longer run."""

import os
import random

import pytest

from tests.planner import seatings
from tests.planner.situations import outcome

SEEDS = range(int(os.environ.get("MNEMO_SEEDS", "30")))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_first_plan_is_the_best_by_each_goal_in_turn(seed):
    brief = seatings.random_brief(random.Random(seed))
    possible, result = list(seatings.seatings(brief)), outcome(brief)
    assert (result.status == "ready") == bool(possible)
    if possible:
        seating = seatings.seating_in(result.chosen.plan)
        assert seating in possible
        assert seatings.cost(brief, seating) == min(seatings.cost(brief, s) for s in possible)
        assert result.chosen.cost.proven


@pytest.mark.parametrize("seed", SEEDS)
def test_a_repair_moves_the_fewest_people_that_its_runs_allow(seed):
    chance = random.Random(seed)
    brief = seatings.random_brief(chance)
    if (first := outcome(brief)).status != "ready":
        return
    before, run = seatings.seating_in(first.chosen.plan), chance.choice(first.chosen.plan.sessions)
    [activity] = (each for each in brief["activities"] if each["id"] == run.activity)
    if len(run.people) > 2:
        activity["max_size"] = 2
    elif "resources" in brief:
        del brief["resources"][run.room]
    else:
        brief["roster"]["people"][int(run.people[0][1])]["never"] = [run.activity]
    possible, repair = list(seatings.seatings(brief)), outcome(brief, first.chosen.plan, "repair")
    assert (repair.status == "ready") == bool(possible)
    if possible:
        after = seatings.seating_in(repair.chosen.plan)
        assert after in possible
        alike = [each for each in possible if runs_in(each) == runs_in(after)]
        assert moved(before, after) == min(moved(before, each) for each in alike)


def runs_in(seating):
    return {run for day in seating.values() for run in enumerate(day)}


def moved(before, after):
    return sum(before[person] != day for person, day in after.items())
