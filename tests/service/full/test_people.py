import json

import pytest

from mnemo import InvalidInput
from tests.service.full.events import DAY, room, roster, small_brief
from tests.support import query


@pytest.fixture
def kits(event):
    """14 names and 10 kits."""
    return event(
        small_brief(
            {"id": "solder", "max_size": 10}, roster=roster(14), resources={"studio": room()}
        )
    )


def test_a_waiting_list_is_named_in_order_before_anything_is_released(kits, mnemo):
    waiting = ["p11", "p12", "p13", "p14"]
    assert kits.options()["limit"].waiting_list == kits.prepare("limit").waiting_list == waiting
    named = kits.prepare("limit", audience="waiting_list")
    assert named.waiting_names == ["Guest 11", "Guest 12", "Guest 13", "Guest 14"]
    assert mnemo.stats().releases == 0
    assert (
        "WAITING LIST\n1. Guest 11\n2. Guest 12" in mnemo.export_workshop(named.plan_id).export_text
    )


def test_a_cancellation_gives_its_place_to_the_first_and_a_newcomer_waits(kits):
    kits.release("limit")
    kits.change("roster", {"people": {"p3": {"status": "cancelled"}, "p15": {"name": "Guest 15"}}})
    plan = kits.release()
    assert (plan["waiting_list"], plan["changes"]) == (["p12", "p13", "p14", "p15"], [])
    assert plan["notices"] == [
        {"audience": "person:p15", "text": "You are on the waiting list, in place 4."},
        {"audience": "person:p11", "text": "You have a place: Solder, 09:00–10:00, Studio."},
    ]


def test_nobody_loses_a_place_or_waits_unless_the_organiser_chooses_it(kits):
    kits.change("roster", {"people": dict.fromkeys(["p11", "p12", "p13", "p14"])})
    kits.release()
    kits.change("roster", {"people": {"p11": {"name": "Guest 11"}}})
    assert {"limit", "split"} <= set(kits.options())
    kits.release("limit")
    kits.change("studio", {"capacity": 8})
    assert kits.options()["limit"].waiting_list == ["p9", "p10", "p11"]


def test_a_split_runs_in_parts_and_combines_with_more_time(kits):
    assert [(s.id, s.participants) for s in kits.prepare("split").sessions] == [
        ("solder", 7),
        ("solder/b", 7),
    ]
    kits.patch({"days": [{"date": DAY, "start": "09:00", "end": "10:30"}]})
    options = kits.options()
    assert (options["split"].feasible, options["split+extend"].extra_minutes) == (False, 30)
    assert kits.release("extend + split")["strategy"] == "split+extend"
    assert kits.prepare().changes == []


def test_groups_are_even_keep_people_apart_and_follow_the_rosters_column(event):
    people = roster(7, apart=[["p1", "p2"], ["p1", "p3"], ["p3", "p5"]])
    day = event(small_brief({"id": "lab", "audience": "each_group"}, roster=people, groups=2))
    groups = [set(members) for members in day.release()["groups"].values()]
    assert sorted(map(len, groups)) == [3, 4]
    assert not any(set(pair) <= group for pair in people["apart"] for group in groups)
    day.change("roster", {"apart": None, "people": {"p1": {"group": "5B"}, "p2": {"group": "6A"}}})
    assert set(day.release("repair")["by_id"]) == {"lab/5B", "lab/6A"}


def test_people_to_keep_apart_in_one_declared_group_block_the_plan(event):
    people = roster(3, apart=[["p1", "p2"]])
    for person, group in zip(people["people"], "AAB", strict=True):
        person["group"] = group
    blocked = event(small_brief({"id": "lab", "audience": "each_group"}, roster=people)).prepare()
    assert (blocked.status, blocked.reasons[0]) == (
        "blocked",
        "Two people who must be kept apart are both in group A.",
    )


def test_too_few_places_in_a_round_need_a_decision(event):
    activities = [{"id": id_, "audience": "choice", "max_size": 2} for id_ in ("clay", "wood")]
    day = event(
        small_brief(*activities, roster=roster(5), rounds=[{"date": DAY, "start": "09:00"}])
    )
    assert day.prepare().reasons[0] == "Round 1 has 4 places for 5 people."
    assert day.release("limit")["waiting_list"] == ["p5"]
    day.change("roster", {"people": {"p1": None}})
    assert day.release()["waiting_list"] == []


def test_names_come_only_for_an_audience_and_never_enter_a_release(kits, mnemo, db):
    preview = kits.prepare("split")
    assert "Guest" not in preview.model_dump_json()
    [session] = kits.prepare("split", audience="session:solder/b").sessions
    assert len(session.names) == 7
    with pytest.raises(InvalidInput, match="did you mean room:studio"):
        mnemo.export_workshop(preview.plan_id, audience="room:studoi")
    assert mnemo.stats().releases == 0

    own = mnemo.export_workshop(preview.plan_id, "json", audience="person:p2").export_text
    assert json.loads(own)["names"] == {"p2": "Guest 2"}
    assert "@" not in mnemo.export_workshop(preview.plan_id, "json").export_text
    [(body,)] = query(db, "SELECT body FROM bodies ORDER BY seq DESC LIMIT 1")
    assert not any(name in body for name in ("Guest", "Studio", "Solder", "Open day"))
