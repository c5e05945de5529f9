"""The project day, the course and the tutorials."""

import json
from collections import Counter

import pytest

from tests.events import away, case
from tests.support import CASES, run

OPTIMA = case("optima")


def places(plan):
    return {(person, s["id"]) for s in plan["sessions"] for person in s["people"]}


def test_the_project_day_reaches_its_rank_sum(event):
    brief = case("project-day")
    plan = event(brief).release()
    choices = {person["id"]: [*person["choices"], None] for person in brief["roster"]["people"]}
    taken = [(person, id_.split("/")[0]) for person, id_ in places(plan)]
    ranks = (choices[p].index(a if a in choices[p] else None) + 1 for p, a in taken)
    assert sum(ranks) == plan["preview"].rank_sum == OPTIMA["project-day"]["rank_sum"]
    assert set(Counter(person for person, _ in set(taken)).values()) == {3}
    assert all(8 <= session["participants"] <= 22 for session in plan["sessions"])
    assert "Student" not in plan["preview"].model_dump_json()


@pytest.mark.parametrize("removed", ["pottery", "film"])
def test_removing_an_activity_moves_only_those_who_were_in_it(event, removed):
    day = event(case("project-day"))
    before = places(day.release())
    day.patch({"activities": {removed: None}})
    repaired = day.release("repair")
    displaced = {person for person, id_ in before if id_.startswith(removed)}
    assert {person for person, _ in before ^ places(repaired)} == displaced
    told = {notice["audience"] for notice in repaired["notices"]}
    assert {audience for audience in told if audience.startswith("person:p")} == {
        f"person:{p}" for p in displaced
    }
    assert removed in repaired["preview"].warnings[0]


def test_tags_and_people_kept_apart_hold(event):
    brief = case("project-day")
    pairs = [[f"p{n}", f"p{n + 1}"] for n in range(1, 40)]
    brief["roster"]["apart"] = pairs
    for person in brief["roster"]["people"][::2]:
        person["tags"] = ["swimmer"]
    brief["activities"][4]["only_tags"] = ["swimmer"]
    for session in event(brief).release()["sessions"]:
        assert not any(set(pair) <= set(session["people"]) for pair in pairs)
        if session["activity"] == "climbing":
            assert all(int(person[1:]) % 2 for person in session["people"])


def test_a_newcomer_is_seated_without_moving_anyone(event, mnemo):
    day = event(case("project-day"))
    before = places(day.release())
    day.change(
        "roster", {"people": {"late": {"name": "Late Arrival"}, "p7": {"status": "cancelled"}}}
    )
    assert day.standing().standing == "outdated"
    plan = day.release()
    assert {person for person, _ in before ^ places(plan)} == {"late", "p7"}
    told = [notice["audience"] for notice in plan["notices"]]
    assert [each for each in told if not each.startswith("person:teacher")] == ["person:late"]
    text = mnemo.export_workshop(plan["preview"].plan_id).export_text
    assert "PLACED WITHOUT A CHOICE\nLate Arrival" in text


@pytest.mark.parametrize("released", [False, True])
def test_the_course_and_its_three_ways_to_end_sooner(event, released):
    brief = case("course")
    course = event(brief)
    first = course.release()["preview"] if released else course.prepare()
    assert first.ends_at == OPTIMA["course"]["ends"]
    course.patch({"days": [brief["days"][0], brief["days"][1] | {"end": "15:35"}]})
    options = course.options()
    assert options["extend"].extra_minutes == options["shorten"].trimmed_minutes == 10
    assert options["drop"].dropped == ("python8",)
    assert "python8" not in course.release("drop")["by_id"]
    assert course.prepare().changes == []


def test_running_late_keeps_the_past_and_names_a_break_that_overruns(event):
    course = event(case("course"))
    before = course.release()["by_id"]
    assert (before["shell3"]["end"], before["coffee/2027-03-26"]["start"]) == ("10:45", "10:45")
    course.patch({"delays": {"add": [{"session": "shell3", "minutes": 20}]}})
    now = {"as_of": "2027-03-26T10:50"}
    assert course.prepare(**now).reasons[0] == "Shell 3 is running 20 minutes late."
    assert course.options(**now)["repair"].feasible
    shifted = course.release("shift", **now)
    after = shifted["by_id"]
    assert [after[id_] for id_ in ("shell1", "shell2")] == [before["shell1"], before["shell2"]]
    assert (after["shell3"]["start"], after["shell3"]["end"]) == (
        before["shell3"]["start"],
        "11:05",
    )
    assert after["shell4"]["start"] > before["shell4"]["start"]
    assert (
        shifted["preview"].warnings[0]
        == "Coffee (Friday 26 March 2027) ends at 11:20, after its window closes at 11:15."
    )
    assert course.prepare(**now).changes == []


def test_the_tutorials_keep_their_pins_and_a_repair_is_proven(event):
    day = event(case("tutorials"))
    plan = day.release()
    assert plan["preview"].unmet == []
    assert [plan["by_id"][id_]["start"] for id_ in ("keynote", "lunch")] == ["09:00", "12:30"]
    day.change("a", away("14:00", "16:00", "2027-06-10"))
    lost = [
        s
        for s in plan["sessions"]
        if s["room"] == "a" and s["start"] < "16:00" and s["end"] > "14:00"
    ]
    repair = day.prepare("repair")
    assert repair.proven
    assert set() < {s["id"] for s in lost} <= {change.session for change in repair.changes}
    assert not any(s.room == "a" and s.start < "16:00" and s.end > "14:00" for s in repair.sessions)


@pytest.mark.parametrize("name", ["tutorials", "project-day"])
def test_the_same_facts_give_the_same_plan_after_a_restart(name):
    file = CASES / "workshops" / f"{name}.json"
    first, second = (
        run("plan", file, "--json", env={"PYTHONHASHSEED": seed}).stdout for seed in "12"
    )
    assert json.loads(first)["status"] == "ready"
    assert first == second
