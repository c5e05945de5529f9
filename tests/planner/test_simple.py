from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnemo.common.times import minutes_of
from mnemo.model.event.simple_brief import Brief
from mnemo.planner.simple import plan_brief
from tests.support import brief


def planned(strategy=None, **changes):
    return plan_brief(Brief.parse(brief(**changes)), strategy)


@pytest.mark.parametrize("strategy", [None, "split", "limit"])
def test_when_everyone_fits_there_is_one_session(strategy):
    outcome = planned(strategy)
    assert (outcome.status, outcome.strategy) == ("ready", "single")
    assert [session.model_dump() for session in outcome.plan.sessions] == [
        {"group": 1, "participants": 12, "start": "10:00", "end": "10:45"}
    ]


@pytest.mark.parametrize("end", ["12:00", "11:00"])
def test_nothing_is_chosen_silently_even_if_one_option_is_left(end):
    outcome = planned(capacity=6, end=end)
    assert (outcome.status, outcome.plan) == ("needs_decision", None)
    assert [option.strategy for option in outcome.options] == ["split", "limit"]


def test_groups_are_filled_to_capacity():
    sessions = planned("split", capacity=5, end="13:00").plan.sessions
    assert [session.participants for session in sessions] == [5, 5, 2]


def test_the_window_is_exact_to_the_minute():
    assert planned("split", capacity=6, end="11:45").status == "ready"
    blocked = planned("split", capacity=6, end="11:44")
    split = blocked.options[0]
    assert (blocked.status, split.required_minutes, split.available_minutes) == (
        "blocked",
        105,
        104,
    )


@pytest.mark.parametrize("capacity", [12, 6])
def test_a_window_shorter_than_one_session_is_blocked(capacity):
    assert planned(capacity=capacity, end="10:44").status == "blocked"


@given(
    participants=st.integers(1, 60),
    capacity=st.integers(1, 30),
    session_minutes=st.integers(1, 120),
    transition_minutes=st.integers(0, 30),
    strategy=st.sampled_from(["split", "limit"]),
)
def test_a_ready_plan_obeys_its_brief_and_a_blocked_one_could_not(strategy, **figures):
    outcome = planned(strategy, end="16:00", **figures)
    length, gap = figures["session_minutes"], figures["transition_minutes"]
    if outcome.plan is None:
        seats_in_the_window = (360 + gap) // (length + gap) * figures["capacity"]
        assert seats_in_the_window < figures["participants"]
        return
    sessions = outcome.plan.sessions
    placed = sum(session.participants for session in sessions)
    assert placed == outcome.plan.scheduled_participants
    assert placed + outcome.plan.waitlisted_participants == figures["participants"]
    assert all(0 < session.participants <= figures["capacity"] for session in sessions)
    assert all(minutes_of(s.end) - minutes_of(s.start) == length for s in sessions)
    assert all(minutes_of(b.start) - minutes_of(a.end) == gap for a, b in pairwise(sessions))
    assert sessions[0].start == "10:00"
    assert sessions[-1].end <= "16:00"
