import json

import pytest

from mnemo import InvalidInput
from tests.events import DAY, room, roster, small_brief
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
        *(
            {
                "audience": f"person:p{11 + n}",
                "text": f"You are now in place {n} on the waiting list, instead of {n + 1}.",
            }
            for n in (1, 2, 3)
        ),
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


def test_moving_a_round_moves_its_runs_and_no_one_changes_activity(event):
    activities = [{"id": id_, "audience": "choice"} for id_ in ("clay", "wood")]
    people = roster(4)
    for person, choice in zip(people["people"], ["clay", "wood"] * 2, strict=True):
        person["choices"] = [choice]
    day = event(small_brief(*activities, roster=people, rounds=[{"date": DAY, "start": "09:00"}]))
    before = day.release()["sessions"]
    day.patch({"rounds": [{"date": DAY, "start": "09:30"}]})
    assert day.release("repair")["sessions"] == [
        s | {"start": "09:30", "end": "10:30"} for s in before
    ]


@pytest.mark.parametrize("strategy", ["replan", "limit"])
def test_nobody_changes_group_once_it_has_begun(event, strategy, set_time):
    stations = [{"id": id_, "audience": "each_group", "rooms": [id_]} for id_ in ("one", "two")]
    day = event(
        small_brief(
            *stations, roster=roster(9), groups=2, resources={"one": room(), "two": room("Two")}
        )
    )
    day.release()
    day.change("roster", {"people": {"p2": None}})
    groups = day.release()["groups"]
    day.change("one", {"capacity": 4} if strategy == "limit" else {"name": "Renamed"})
    day.change("two", {"capacity": 4} if strategy == "limit" else {"name": "Renamed too"})
    set_time(f"{DAY}T10:00+01:00")
    later = day.release(strategy)["groups"]
    assert all(set(later[name]) <= set(members) for name, members in groups.items())


def test_naming_one_persons_group_keeps_the_other_groups(event):
    day = event(small_brief({"id": "lab", "audience": "each_group"}, roster=roster(4), groups=2))
    day.release()
    day.change("roster", {"people": {"p1": {"group": "2"}}})
    plan = day.release()
    assert plan["groups"] == {"1": ["p3"], "2": ["p1", "p2", "p4"]}
    assert plan["notices"][0]["text"].startswith("You are now in group 2.")


def test_whoever_waits_is_someone_who_has_no_seat(event):
    people = roster(4)
    people["people"][3]["tags"] = ["swimmer"]
    clay, swim = (
        {"id": "clay", "max_size": 2},
        {"id": "swim", "max_size": 2, "only_tags": ["swimmer"]},
    )
    activities = [activity | {"audience": "choice"} for activity in (clay, swim)]
    day = event(small_brief(*activities, roster=people, rounds=[{"date": DAY, "start": "09:00"}]))
    assert day.prepare("limit").waiting_list == ["p3"]


def test_once_a_part_has_begun_only_the_next_part_can_wait(kits, set_time):
    first = kits.release("split")["by_id"]["solder"]["people"]
    kits.change("studio", {"capacity": 5})
    set_time(f"{DAY}T10:00+01:00")
    waiting = kits.prepare("limit").waiting_list
    assert (len(waiting), set(waiting) & set(first)) == (2, set())


def test_someone_who_waits_is_told_so_on_their_own_plan(kits, mnemo):
    own = mnemo.export_workshop(kits.prepare("limit").plan_id, audience="person:p12")
    assert "You are on the waiting list, in place 2." in own.export_text


def test_cancelling_an_unknown_id_is_a_typing_mistake(kits):
    with pytest.raises(InvalidInput, match="did you mean p"):
        kits.change("roster", {"people": {"p33": {"status": "cancelled"}}})


def test_a_person_is_not_taken_for_a_room_that_has_their_id_as_its_key(event):
    people = roster(2)
    people["people"][0]["group"], people["people"][1]["group"] = "A", "B"
    lab = {"id": "lab", "audience": "each_group"}
    day = event(small_brief(lab, roster=people, resources={"p1": room("Salle P1")}))
    assert [s.id for s in day.prepare(audience="person:p1").sessions] == ["lab/A"]
    assert len(day.prepare(audience="room:p1").sessions) == 2


def test_a_group_is_not_told_the_news_of_a_person_whose_id_is_its_name(mnemo, event):
    people = [{"id": "1", "group": "2"}, {"id": "2", "group": "1"}]
    lab = {"id": "lab", "audience": "each_group"}
    day = event(small_brief(lab, roster={"schema": "roster-v1", "people": people}))
    day.release()
    day.patch({"pins": [{"session": "lab/2", "start": "11:00"}]})
    told = {}
    for group in "12":
        plan_id = day.prepare("repair").plan_id
        file = mnemo.export_workshop(plan_id, "json", audience=f"group:{group}")
        told[group] = [notice["audience"] for notice in json.loads(file.export_text)["notices"]]
    assert told == {"1": [], "2": ["group:2"]}


def test_a_groups_session_keeps_its_name_once_its_activity_is_for_everyone(event):
    day = event(small_brief({"id": "lab", "audience": "each_group"}, groups=2))
    day.release()
    day.patch({"activities": {"lab": {"audience": "all"}}})
    assert "part" not in " ".join([*day.prepare().reasons, *day.standing().reasons])
    told = {notice["audience"]: notice["text"] for notice in day.release("repair")["notices"]}
    assert told["group:2"].startswith("Cancelled: Lab (group 2), ")
