"""A brief that has no plan gets a reason that names the rule, with figures."""

import json
from dataclasses import replace

import pytest

from mnemo.common.progress import Control
from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.facts import Taken
from mnemo.planner.full import plan_full
from mnemo.planning.preview import full_preview
from tests.events import DAY, room, roster, small_brief
from tests.planner.situations import situation
from tests.support import CASES

ROOMS = {"a": room("A", capacity=100), "b": room("B"), "c": room("C")}
ROUNDS = [{"date": DAY, "start": "09:00"}, {"date": DAY, "start": "10:00"}]


def preview(brief, language="en", **fields):
    where = situation(brief) if isinstance(brief, dict) else brief
    programme = Programme(Phrasebook(language), where.facts, **fields)
    return full_preview(programme, plan_full(where, None, Control()), None, None)


def stored(name):
    return json.loads((CASES / "plans" / f"{name}.json").read_text("utf-8"))


def ana(**fields):
    return {"ana": {"kind": "person", "name": "Ana", **fields}}


def talks(count, **fields):
    return [{"id": f"t{n}", "audience": "open", **fields} for n in range(1, count + 1)]


def at(**starts):
    return [{"session": id_, "start": start} for id_, start in starts.items()]


def breakout(resources, pins=(), **fields):
    activity = {"id": "talk", "audience": "each_group", "simultaneous": True, **fields}
    return small_brief(activity, groups=2, resources=resources, pins=list(pins))


def choices(people=({}, {}), ids="xyz", pins=(), apart=(), **fields):
    listed = roster(len(people), apart=list(apart))
    listed["people"] = [row | own for row, own in zip(listed["people"], people, strict=True)]
    activities = ({"id": id_, "audience": "choice", **fields} for id_ in ids)
    pins = [{"session": id_, "people": own} for id_, own in pins]
    return small_brief(*activities, roster=listed, rounds=ROUNDS, pins=pins)


IMPOSSIBLE = {
    "Lunch is pinned at 12:00, and One cannot end in time: 15 minutes over.": stored(
        "overrun-before-a-pin"
    ),
    "C is pinned at 10:30, and A cannot end in time: 30 minutes over.": small_brief(
        {"id": "a"}, {"id": "b"}, {"id": "c", "after": ["a", "b"]}, pins=at(c="10:30")
    ),
    "T1 is pinned at 11:20, and must end by 12:00: 20 minutes over.": small_brief(
        *talks(1), pins=at(t1="11:20")
    ),
    "T1 is pinned at 08:30, and cannot start before 09:00.": small_brief(
        *talks(1), pins=at(t1="08:30")
    ),
    "Ana is unavailable from 09:30 to 11:00.": small_brief(
        *talks(1, led_by=["ana"]),
        pins=at(t1="09:00"),
        resources=ana(busy=[{"start": f"{DAY}T09:30", "end": f"{DAY}T11:00"}]),
    ),
    "T1 runs into T2, at 09:45, by 15 minutes with any changeover, and both need Ana.": small_brief(
        *talks(2, needs=["ana"]), pins=at(t1="09:00", t2="09:45"), resources=ana()
    ),
    "B follows A, so it cannot start before 11:30: 30 minutes too late.": small_brief(
        {"id": "a", "within": {"start": "10:30"}}, {"id": "b", "after": ["a"]}
    ),
    "by 30 minutes, and both are in the track Web.": small_brief(
        *talks(2, track="Web"), pins=at(t1="09:00", t2="09:30")
    ),
    "The track Web has 4 sessions, one after another: 240 minutes, in 180": small_brief(
        *talks(4, track="Web"), resources=ROOMS
    ),
    "T1 and T2 must not overlap, and would by at least 20 minutes.": small_brief(
        *talks(1, minutes=100, not_with=["t2"]), talks(2, minutes=100)[1]
    ),
    "7 sessions need a room for 15 or more (A, B): 420 minutes with changeovers, in 360": (
        small_brief(*talks(7, expected=15), resources=ROOMS | {"c": room("C", capacity=10)})
    ),
    "T1 lasts 60 minutes, and Ana may lead at most 45 in a row.": small_brief(
        *talks(1, led_by=["ana"]), resources=ana(max_minutes_in_a_row=45)
    ),
    "Ana would lead 2 sessions, 120 minutes in all, and may lead 90 a day": small_brief(
        *talks(2, led_by=["ana"]), resources=ana(max_minutes_per_day=90)
    ),
    "without the limits on the minutes that these people lead, in a day or in a row: Ana.": (
        small_brief(*talks(3, led_by=["ana"]), resources=ana(max_minutes_in_a_row=60))
    ),
    "Talk is simultaneous: its 2 groups need a room each, and 1 can": breakout({"a": room()}),
    "its 2 groups need a leader each, and 1 can lead.": breakout(ana(), led_by=["ana"]),
    "Talk is simultaneous: its 2 groups need a leader each": breakout(
        ana(), [{"session": "talk/1", "staff": ["ana"]}], led_by=["ana"]
    ),
    "each of its 2 groups needs Ana.": breakout(ana(), needs=["ana"]),
    "if the groups of Talk did not have to be simultaneous.": breakout(
        {
            "a": room("A", open=[{"start": "09:00", "end": "10:00"}]),
            "b": room("B", open=[{"start": "10:00", "end": "11:00"}]),
        }
    ),
    "1 person has too few left to fill 2 rounds: p2.": choices([{}, {"never": ["X", "y"]}]),
    "p1 is pinned to both X (round 1) and Y (round 1)": choices(
        pins=[("x/1", ["p1"]), ("y/1", ["p1"])]
    ),
    "p1 is pinned to both X (round 1) and X (round 2)": choices(
        pins=[("x/1", ["p1"]), ("x/2", ["p1"])]
    ),
    "2 people are pinned to X (round 1), which has 1 place.": choices(
        pins=[("x/1", ["p1", "p2"])], max_size=1
    ),
    "kept apart are both pinned to X (round 1).": choices(
        pins=[("x/1", ["p1", "p2"])], apart=[["p1", "p2"]]
    ),
}


@pytest.mark.parametrize("reason", IMPOSSIBLE)
def test_the_reason_names_what_collides(reason):
    said = preview(IMPOSSIBLE[reason])
    assert said.status != "ready"
    assert any(reason in each for each in said.reasons), said.reasons
    assert "{" not in "".join(preview(IMPOSSIBLE[reason], "fr").reasons)


def test_tags_that_nobody_carries_are_the_first_reason():
    brief = stored("tags-match-nobody")
    reason = preview(brief).reasons[0]
    tag = next(a["only_tags"][0] for a in brief["activities"] if a.get("only_tags"))
    assert reason.startswith(f"Nobody carries the tags {tag}")


def test_a_reader_is_not_told_the_tags_or_whom_they_shut_out():
    brief = choices([{"tags": ["asthma"]}, {}], only_tags=["asthma"])
    brief["activities"][0]["only_tags"] = ["epilepsy"]
    for withholds in (False, True):
        said = preview(brief, withholds_details=withholds)
        text = " ".join([*said.reasons, *said.warnings])
        assert ("epilepsy" in text, "p2" in text) == (not withholds, not withholds)


def test_the_event_that_holds_the_trainer_is_named_for_the_day_in_question():
    dates = [f"2027-03-{day}" for day in (15, 16, 17, 18, 19)]
    days = [{"date": date, "start": "09:00", "end": "12:00"} for date in dates]
    lesson = {"id": "excel", "led_by": ["ana"], "within": {"date": dates[-1]}}
    where = situation(small_brief(lesson, days=days, resources=ana()))
    taken = [Taken(*where.facts.hours[date], "Payroll") for date in dates]
    reasons = preview(replace(where, facts=replace(where.facts, taken={"ana": taken}))).reasons
    assert reasons[1] == "Ana is booked by Payroll from 09:00 to 12:00 on Friday 19 March 2027."
    assert dates[0] not in " ".join(reasons)
