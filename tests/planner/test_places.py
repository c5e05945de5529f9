"""Who gets which choice: briefs that are easy to get wrong, and the order of the roster."""

import random
from collections import Counter

import pytest

from mnemo.model.event.satisfaction import satisfaction
from tests.events import DAY, small_brief
from tests.planner.situations import outcome, situation
from tests.planner.test_causes import stored


def planned(brief):
    plan = outcome(brief).chosen.plan
    return plan, satisfaction(situation(brief).facts, plan)


def people_in(plan):
    return {slot.id: set(slot.people) for slot in plan.sessions}


def rank_sums(brief, plan):
    ranks, sums = situation(brief).facts.ranks, Counter()
    for slot in plan.sessions:
        sums.update({person: ranks[person][slot.activity] for person in slot.people})
    return sums


@pytest.mark.parametrize("name", ["unranked-though-avoidable", "short-lists"])
def test_nobody_gets_an_unlisted_activity_that_can_be_avoided(name):
    assert planned(stored(name))[1].unranked == 0


def test_people_who_rank_alike_share_the_bad_ranks():
    plan, _ = planned(brief := stored("same-ranking"))
    assert list(rank_sums(brief, plan).values()) == [5] * 8


def test_a_tie_goes_to_whoever_registered_first():
    brief = stored("earlier-registration-loses")
    assert people_in(planned(brief)[0])["a/1"] == {"p1"}
    brief["roster"]["people"].reverse()
    assert people_in(planned(brief)[0])["a/1"] == {"p2"}


def test_favourites_that_run_once_are_put_in_different_rounds():
    plan, _ = planned(brief := stored("once-only-favourites-clash"))
    assert rank_sums(brief, plan).total() == 564


def test_a_long_activity_takes_both_rounds():
    [run] = planned(stored("two-rounds-long"))[0].sessions
    assert (run.id, len(run.people), run.ends - run.starts) == ("cook/1", 4, 195)


def test_a_lost_room_costs_the_smallest_run_and_not_the_favourite():
    released, _ = planned(brief := stored("room-lost-cancels-the-favourite"))
    favourite = max(released.sessions, key=lambda slot: len(slot.people))
    all_day = {"start": f"{favourite.day}T00:00", "end": f"{favourite.day}T24:00"}
    brief["resources"][favourite.room]["busy"] = [all_day]
    before, after = people_in(released), people_in(outcome(brief, released, "repair").chosen.plan)
    assert [len(before[id_]) for id_ in before.keys() - after.keys()] == [1]
    assert len(favourite.people) == 9
    assert all(before[id_] <= people for id_, people in after.items())


def crowded_brief(chance):
    """Too large for an exact search, with tastes so alike that there are many ties."""
    ids, rounds = list("abcdef"), chance.randint(1, 3)
    lists = [chance.sample(ids, chance.randint(2, 5)) for _ in range(8)]
    people = [{"id": f"p{n}", "choices": chance.choice(lists)} for n in range(40)]
    sizes = {"min_size": chance.choice([0, 3]), "max_size": 9}
    return small_brief(
        *({"id": id_, "audience": "choice", **sizes} for id_ in ids),
        rounds=[{"date": DAY, "start": f"{9 + n:02}:00"} for n in range(rounds)],
        roster={"people": people, "together": [["p0", "p1"], ["p2", "p3", "p4"]]},
    )


def goals_of(brief, plan):
    """Return the unlisted places, the cost of the ranks, the friends parted and the unevenness."""
    ranks, days = situation(brief).facts.ranks, {id_: [] for id_ in plan.placed}
    for slot in plan.sessions:
        for person in slot.people:
            days[person].append(slot.activity)
    got = [[ranks[p].get(id_, len(ranks[p]) + 1) for id_ in day] for p, day in days.items()]
    wishes = (zip(*map(days.get, friends), strict=True) for friends in brief["roster"]["together"])
    return (
        sum(id_ not in ranks[person] for person, day in days.items() for id_ in day),
        sum(sum(own) ** 3 + sum(rank**3 for rank in own) for own in got),
        sum(len(set(runs)) - 1 for rounds in wishes for runs in rounds),
        sum(len(slot.people) ** 2 for slot in plan.sessions),
    )


@pytest.mark.parametrize("seed", range(8))
def test_the_order_of_the_roster_breaks_ties_and_nothing_else(seed):
    brief = crowded_brief(chance := random.Random(seed))
    goals = goals_of(brief, planned(brief)[0])
    chance.shuffle(people := brief["roster"]["people"])
    plan, _ = planned(brief)
    assert goals_of(brief, plan) == goals

    ranks, sums = situation(brief).facts.ranks, Counter()
    for slot in plan.sessions:
        sums.update({p: ranks[p].get(slot.activity, len(ranks[p]) + 1) for p in slot.people})
    friends = {person for wish in brief["roster"]["together"] for person in wish}
    last_sum = {}
    for person in (each for each in people if each["id"] not in friends):
        alike, own = tuple(person["choices"]), sums[person["id"]]
        assert own >= last_sum.get(alike, 0), "a later twin is better served"
        last_sum[alike] = own


def test_an_activity_runs_again_if_that_evens_out_the_sizes():
    ids, chance = list("abcdefgh"), random.Random(1)
    people = [{"id": f"p{n}", "choices": chance.sample(ids, 2)} for n in range(80)]
    brief = small_brief(
        *({"id": id_, "audience": "choice", "min_size": 3} for id_ in ids),
        rounds=[{"date": DAY, "start": start} for start in ("09:00", "10:00")],
        roster={"people": people},
    )
    plan, met = planned(brief)
    assert met.by_rank == {1: 80, 2: 80}
    sizes = {slot.id: len(slot.people) for slot in plan.sessions}
    assert all(abs(sizes[f"{id_}/1"] - sizes[f"{id_}/2"]) <= 1 for id_ in ids)
