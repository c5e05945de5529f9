"""Counting the rooms' hours only spares a search. Set MNEMO_SEEDS for a longer run."""

import os
import random

import pytest

from mnemo.planner.solver.room_time import RoomTime
from tests.events import DAY, room, small_brief
from tests.planner.brute_force import NEXT_DATE, clock, period
from tests.planner.situations import outcome


def crowded_morning(chance):
    talks = [
        {"id": f"t{n}", "audience": "open", "minutes": chance.choice([20, 30, 30, 45])}
        for n in range(chance.randint(3, 6))
    ]
    extras = [{"id": "keynote", "minutes": chance.choice([15, 30])}]
    for id_, start in (("coffee", 585), ("tea", chance.choice([600, 630]))):
        within = {"start": clock(start), "end": clock(start + chance.choice([20, 45]))}
        length, daily = chance.choice([5, 20]), chance.random() < 0.7
        extras += [{"id": id_, "minutes": length, "break": True, "daily": daily, "within": within}]
    activities = [*(each for each in extras if chance.random() < 0.6), *talks]
    rooms = {key: room(key, busy=[period(chance)] * chance.randrange(2)) for key in "ab"}
    dates = (DAY, NEXT_DATE)[: chance.choice([1, 1, 2])]
    end = clock(chance.randrange(600, 680, 5))
    return small_brief(
        *activities,
        days=[{"date": date, "start": "09:00", "end": end} for date in dates],
        resources=rooms if len(dates) == 1 else {"a": rooms["a"]},
        step_minutes=chance.choice([5, 15, 30]),
        transition_minutes=chance.choice([0, 10, 15]),
        pins=[
            {"session": each["id"], "date": DAY, "start": chance.choice(["09:00", "09:20"])}
            for each in activities[:1]
            if "break" not in each and chance.random() < 0.5
        ],
    )


def what_must_give(brief):
    if outcome(brief).status == "ready":
        return None
    extended, cancelled = (outcome(brief, None, name).chosen.cost for name in ("extend", "cancel"))
    return extended.extra_minutes, len(cancelled.cancelled)


@pytest.mark.parametrize("seed", range(int(os.environ.get("MNEMO_SEEDS", "12"))))
def test_counting_rules_out_nothing_that_a_search_finds(seed, monkeypatch):
    brief = crowded_morning(random.Random(seed))
    counted = what_must_give(brief)
    monkeypatch.setattr(RoomTime, "held", lambda *_: 10_000)
    assert what_must_give(brief) == counted


def test_talks_that_only_the_grid_and_lunch_crowd_out_are_counted_without_a_search():
    """Each room has six hourly slots beside lunch, though its minutes would hold eight talks."""
    talks = [{"id": f"t{n}", "audience": "open", "minutes": 45} for n in range(13)]
    lunch = {"id": "lunch", "break": True, "daily": True, "within": {"start": "12:00"}}
    rooms = {key: room(key) for key in "ab"}
    result = outcome(small_brief(*talks, lunch, end="16:00", resources=rooms, step_minutes=60))
    [reason] = result.findings
    assert (dict(reason.figures)["needs"], dict(reason.figures)["has"]) == (780, 720)
    assert [option.cost.extra_minutes for option in result.options] == [45]
