"""First plans follow the goals for times, rooms and leaders."""

import json
from bisect import bisect_right
from collections import Counter, defaultdict
from itertools import pairwise

import pytest

from tests.events import DAY, away, room, small_brief
from tests.planner.situations import outcome, situation
from tests.planner.test_causes import stored


def starts(preview):
    return [(session.id, session.start) for session in preview.sessions]


def talks(count, **fields):
    return [{"id": f"t{n}", "audience": "open", **fields} for n in range(count)]


def rooms_and_tracks(brief, plan, block_of):
    """Return the most rooms that a track has in a block, and the most tracks that a room has."""
    facts, rooms, tracks = situation(brief).facts, defaultdict(set), defaultdict(set)
    for slot in plan.sessions:
        if track := facts.activities[slot.activity].track:
            block = block_of(facts.local(slot.starts))
            rooms[track, block].add(slot.room)
            tracks[slot.room, block].add(track)
    return max(map(len, rooms.values())), max(map(len, tracks.values()))


def test_the_list_is_the_agenda(event):
    assert starts(event(stored("agenda-order")).prepare()) == [
        ("welcome", "09:00"),
        ("basics", "09:15"),
        ("practice", "10:15"),
        ("questions", "11:45"),
        ("goodbye", "12:15"),
    ]


def test_a_break_with_no_window_stays_where_it_is_listed(event):
    preview = event(stored("lunch-at-nine")).prepare()
    assert starts(preview) == [("basics", "09:00"), ("lunch", "11:00"), ("practice", "12:00")]


def test_a_speaker_has_four_hours_on_each_of_two_days(event):
    preview = event(stored("eight-hours-then-an-empty-day")).prepare()
    assert list(Counter(session.date for session in preview.sessions).values()) == [4, 4]


def test_a_speaker_has_a_pause_within_five_hours(event):
    speaker = {"ana": {"kind": "person", "name": "Ana"}}
    preview = event(small_brief(*talks(5, needs=["ana"]), end="17:00", resources=speaker)).prepare()
    assert sum(one.end < other.start for one, other in pairwise(preview.sessions)) == 1
    assert preview.ends_at == f"{DAY}T14:15"


def test_ten_modules_meet_on_ten_tuesdays(event):
    brief = stored("ten-modules")
    assert [(each.id, each.date, each.start) for each in event(brief).prepare().sessions] == [
        (f"m{n}", day["date"], "09:00") for n, day in enumerate(brief["days"], 1)
    ]


def test_a_daily_course_leaves_out_its_holidays_and_names_them(event):
    preview = event(stored("holidays")).prepare()
    assert [each.date[5:] for each in preview.sessions] == ["01-12", "01-19", "01-26", "02-02"]
    assert all(
        date in " ".join(preview.warnings) for date in ("9 February 2027", "16 February 2027")
    )


def test_parallel_talks_start_together_on_even_days(event):
    preview = event(stored("two-day-conference")).prepare()
    held = [session for session in preview.sessions if not session.is_break]
    assert not [
        (a, b) for a in held for b in held if a.date == b.date and a.start < b.start < a.end
    ]
    first, second = Counter(session.date for session in held).values()
    assert abs(first - second) <= 3
    assert preview.unmet == []


def test_simultaneous_groups_each_have_a_room_and_a_leader(event):
    brief = stored("breakouts")
    brief["activities"][1]["simultaneous"] = True
    groups = [each for each in event(brief).prepare().sessions if each.group]
    assert [each.start for each in groups] == ["10:15"] * 4
    assert len({each.room for each in groups}) == len({tuple(each.staff) for each in groups}) == 4


def test_groups_that_meet_at_once_fill_a_day_only_once(event):
    modules = [{"id": f"m{n}", "minutes": 75} for n in range(3)]
    practice = {"id": "practice", "minutes": 45, "audience": "each_group", "simultaneous": True}
    days = [{"date": f"2027-03-{n}", "start": "09:00", "end": "12:00"} for n in (15, 16, 17)]
    preview = event(small_brief(*modules, practice, days=days, groups=3)).prepare()
    assert [each.date[-2:] for each in preview.sessions[:3]] == ["15", "16", "17"]


def test_tracks_keep_their_rooms_where_talks_end_between_two_starts():
    """Each room is full, and 25 minutes with a changeover take two steps of the grid."""
    tracks = [
        {"id": f"{track}{n}", "audience": "open", "track": track, "minutes": minutes}
        for n, minutes in enumerate([25, 40, 55, 25, 40, 25] * 3)
        for track in "abcdef"
    ]
    lunch = {"id": "lunch", "break": True, "within": {"start": "13:00", "end": "14:00"}}
    rooms, grid = {key: room(key) for key in "uvwxyz"}, {"step_minutes": 15}
    brief = small_brief(*tracks, lunch, end="22:00", resources=rooms, transition_minutes=5, **grid)
    assert rooms_and_tracks(brief, outcome(brief).chosen.plan, lambda _: 0) == (1, 1)


def test_a_lost_room_cancels_its_own_talks_and_never_the_keynote(event):
    keynote = {"id": "keynote", "rooms": ["a"]}
    programme = [each | {"expected": 5 + n} for n, each in enumerate(talks(4))]
    day = event(small_brief(keynote, *programme, resources={"a": room(), "b": room("B")}))
    in_b = {each["id"] for each in day.release()["sessions"] if each["room"] == "b"}
    day.change("b", away())
    assert set(day.options()["cancel"].cancelled) == in_b
    day.patch({"activities": {"t9": {"title": "Late", "minutes": 60, "audience": "open"}}})
    assert "keynote" not in day.options()["cancel"].cancelled


@pytest.mark.parametrize("name", ["n2or", "gecco19", "gecco20"])
def test_a_real_conference_has_no_hop_and_no_mixed_block(shared_data, name):
    brief, blocks = (
        json.loads((shared_data / "conferences" / f"{file}.json").read_text("utf-8"))
        for file in (name, f"{name}-blocks")
    )
    firsts, plan = [start for start, _ in blocks], outcome(brief).chosen.plan
    assert rooms_and_tracks(brief, plan, lambda time: bisect_right(firsts, time)) == (1, 1)
