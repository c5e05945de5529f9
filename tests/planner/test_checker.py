"""A sound plan, broken in each way that there is."""

import re
from dataclasses import replace

import pytest

from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.facts import Taken
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Grants
from mnemo.model.patch import apply_patch
from mnemo.planner.checker import check_plan
from mnemo.planner.situation import Situation
from tests.events import DAY, away, room, roster, small_brief
from tests.planner.situations import outcome, situation
from tests.support import ROOT

BRIEF = small_brief(
    {"id": "hello", "rooms": ["hall"], "led_by": ["ana"]},
    {"id": "lab", "audience": "each_group", "rooms": ["lab"], "after": ["hello"], "needs": ["kit"]},
    {"id": "talk", "audience": "open", "expected": 5, "rooms": ["hall"], "after": ["hello"]},
    *({"id": id_, "audience": "choice", "max_size": 2, "rooms": []} for id_ in ("clay", "wood")),
    end="18:00",
    transition_minutes=10,
    groups=2,
    roster=roster(4),
    rounds=[{"date": DAY, "start": start} for start in ("14:00", "16:00")],
    resources={
        "hall": room(),
        "lab": room("Lab"),
        "ana": {"kind": "person", "name": "Ana"},
        "kit": {"kind": "equipment", "name": "Kit"},
    },
)


@pytest.fixture(scope="module")
def plan():
    return outcome(BRIEF).chosen.plan


def slot(plan, id_):
    return next(each for each in plan.sessions if each.id == id_)


def edit(id_, by=0, **fields):
    def edited(plan):
        old = slot(plan, id_)
        new = old.model_copy(update={"starts": old.starts + by, "ends": old.ends + by} | fields)
        return plan.model_copy(
            update={"sessions": tuple(new if s is old else s for s in plan.sessions)}
        )

    return edited


def whole(**fields):
    return lambda plan: plan.model_copy(update=fields)


def without(id_):
    return lambda plan: whole(sessions=tuple(s for s in plan.sessions if s.id != id_))(plan)


def onto(id_, other, by=0):
    return lambda plan: edit(id_, slot(plan, other).starts - slot(plan, id_).starts + by)(plan)


IN_THE_PLAN = [
    ("missing", without("lab/2")),
    ("unwanted", lambda plan: whole(sessions=(*plan.sessions, plan.sessions[0]))(plan)),
    ("unwanted", edit("lab/2", id="lab/1/b", occurrence="lab/1", group="1")),
    ("outside_day", edit("hello", -5)),
    ("grid", edit("talk", 1)),
    ("round", edit("clay/2", 5)),
    ("order", onto("talk", "hello")),
    ("overlap", onto("lab/1", "lab/2")),
    ("overlap", onto("lab/1", "clay/1")),
    ("transition", onto("talk", "hello", 65)),
    ("wrong_room", edit("hello", room="lab")),
    ("wrong_room", edit("hello", room=None)),
    ("wrong_staff", edit("hello", staff=())),
    ("wrong_staff", edit("lab/1", staff=())),
    ("wrong_staff", edit("talk", staff=("ana",))),
    ("audience", edit("hello", people=("p1", "p2", "p3"))),
    ("audience", edit("lab/1", people=("p1", "p2", "p3", "p4"))),
    ("audience", edit("talk", expected=2)),
    ("round_places", without("clay/1")),
    ("twice", lambda plan: edit("clay/2", people=slot(plan, "clay/1").people)(plan)),
    ("roster", whole(groups={"1": ("p1",), "2": ("p2",)})),
    (
        "unplaced",
        whole(groups={"1": ("p1",), "2": ("p2",)}, waiting_list=("p3", "p4"), grants=Grants()),
    ),
    ("resumed", whole(cancelled=True)),
]
IN_THE_FACTS = [
    ("length", {"activities": {"hello": {"minutes": 55}}}),
    ("length", {"delays": [{"session": "talk", "minutes": 5}]}),
    ("unwanted", {"activities": {"talk": None}}),
    (
        "missing",
        {"activities": {"tea": {"title": "Tea", "minutes": 5, "break": True, "daily": True}}},
    ),
    (
        "no_such_day",
        {
            "days": [{"date": "2027-03-16", "start": "09:00", "end": "18:00"}],
            "rounds": None,
            "activities": {"clay": None, "wood": None},
        },
    ),
    ("outside_window", {"activities": {"hello": {"within": {"start": "09:30"}}}}),
    ("pin", {"pins": [{"session": "hello", "start": "09:05"}]}),
    ("wrong_room", {"pins": [{"session": "hello", "room": "lab"}]}),
    ("wrong_room", {"activities": {"hello": {"room_tags": ["stage"]}}}),
    ("away", {"resources": {"kit": away()}}),
    ("busy", {"resources": {"ana": away("09:59", "10:30")}}),
    ("closed", {"resources": {"ana": {"open": [{"start": "09:01", "end": "18:00"}]}}}),
    ("seats", {"resources": {"hall": {"capacity": 4}}}),
    (
        "seats_from",
        {
            "resources": {
                "hall": {
                    "exceptions": [{"start": f"{DAY}T09:59", "end": f"{DAY}T10:00", "capacity": 3}]
                }
            }
        },
    ),
    ("too_many", {"activities": {"clay": {"max_size": 1}}}),
    ("too_few", {"activities": {"clay": {"max_size": 3, "min_size": 3}}}),
    ("runs", {"activities": {"clay": {"max_runs": 1}}}),
    ("only_tags", {"activities": {"clay": {"only_tags": ["adult"]}}}),
    ("apart", {"roster": {"apart": [["p1", other] for other in ("p2", "p3", "p4")]}}),
    ("apart_group", {"roster": {"apart": [["p1", "p3"]]}}),
    ("groups", {"roster": {"people": {"p1": {"group": "2"}, "p2": {"group": "1"}}}}),
    ("cancelled", {"cancelled": True}),
    ("unwanted", {"activities": {"talk": {"cancelled": True}}}),
    ("online", {"resources": {"lab": {"online": True}}}),
    ("wrong_staff", {"pins": [{"session": "talk", "staff": ["ana"]}]}),
    ("long_day", {"resources": {"ana": {"max_minutes_per_day": 59}}}),
    ("no_pause", {"resources": {"ana": {"max_minutes_in_a_row": 59}}}),
    ("track", {"activities": {"clay": {"track": "Craft"}, "wood": {"track": "Craft"}}}),
    ("not_with", {"activities": {"clay": {"not_with": ["wood"]}}}),
    ("not_with", {"activities": {"wood": {"not_with": ["clay"]}}}),
    ("simultaneous", {"activities": {"lab": {"simultaneous": True}}}),
    ("never", {"roster": {"people": {"p1": {"never": ["CLAY"]}}}}),
    ("pin_people", {"pins": [{"session": "clay/1", "people": ["p1", "p2", "p3"]}]}),
    ("pin_people", {"pins": [{"session": "lab/1", "people": ["p1", "p2", "p3"]}]}),
    ("round_places", {"activities": {"clay": {"minutes": 121}}}),
]


def rules_broken(where, plan):
    """Also words each finding in both languages."""
    findings = check_plan(where, plan)
    for language in ("en", "fr"):
        assert all(
            Programme(Phrasebook(language), where.facts).reasons([each]) for each in findings
        )
    return {each.rule for each in findings}


def test_the_sound_plan_passes(plan):
    assert check_plan(situation(BRIEF), plan) == []


@pytest.mark.parametrize(("rule", "damage"), IN_THE_PLAN, ids=[rule for rule, _ in IN_THE_PLAN])
def test_a_damaged_plan_is_rejected(plan, rule, damage):
    assert rule in rules_broken(situation(BRIEF), damage(plan))


@pytest.mark.parametrize(("rule", "patch"), IN_THE_FACTS, ids=[rule for rule, _ in IN_THE_FACTS])
def test_a_plan_is_rejected_once_a_fact_forbids_it(plan, rule, patch):
    assert rule in rules_broken(situation(apply_patch(BRIEF, patch)), plan)


@pytest.mark.parametrize(
    ("field", "rule"),
    [("taken", "taken"), ("people_taken", "people_taken")],
)
@pytest.mark.parametrize(("since", "ending"), [(-1, ""), (0, "_close"), (4, "_close"), (5, None)])
def test_another_event_is_respected_with_its_changeover(plan, field, rule, since, ending):
    ends = slot(plan, "hello").starts - since
    times = [Taken(ends - 30, ends, "x", 5, frozenset({"p1"}))]
    outside = {field: times if field == "people_taken" else {"hall": times}}
    found = check_plan(Situation(replace(situation(BRIEF).facts, **outside), None, 0), plan)
    assert [each.rule for each in found] == ([] if ending is None else [rule + ending])


@pytest.mark.parametrize(
    ("since", "until", "rules"),
    [(59, 60, {"away_elsewhere"}), (-540, 900, {"away_elsewhere_day"}), (-60, 0, set())],
)
def test_an_absence_given_elsewhere_is_respected_to_the_minute(plan, since, until, rules):
    starts = slot(plan, "hello").starts
    absences = {"ana": [Taken(starts + since, starts + until, "x")]}
    facts = replace(situation(BRIEF).facts, away=absences)
    assert rules_broken(Situation(facts, None, 0), plan) == rules


@pytest.mark.parametrize(
    ("since", "until", "rules"),
    [(59, 60, {"calendar"}), (-600, 900, {"calendar_day"}), (-60, 0, set()), (60, 90, set())],
)
def test_a_calendar_is_respected_to_the_minute(plan, since, until, rules):
    starts = slot(plan, "hello").starts
    busy = {"ana": [Taken(starts + since, starts + until, "x")]}
    facts = replace(situation(BRIEF).facts, engaged=busy)
    assert rules_broken(Situation(facts, None, 0), plan) == rules


def test_the_past_is_not_judged_again_but_cannot_change_or_be_planned_into(plan):
    later = situation(apply_patch(BRIEF, {"resources": {"ana": away()}}), plan, f"{DAY}T10:00")
    assert rules_broken(replace(later, as_of=later.as_of - 1), plan) == {"away"}
    assert rules_broken(later, plan) == set()
    assert "past" in rules_broken(later, edit("hello", room="lab")(plan))
    assert "too_early" in rules_broken(later, onto("talk", "hello")(plan))


def test_every_rule_of_the_checker_is_tried_here():
    source = "".join(
        file.read_text("utf-8") for file in (ROOT / "mnemo/planner/checker").glob("*.py")
    )
    rules = {FindingCode[name] for name in re.findall(r"FindingCode\.(\w+)", source)}
    tried = {rule for rule, _ in IN_THE_PLAN + IN_THE_FACTS} | {"past", "too_early"}
    tried |= {"taken", "taken_close", "people_taken", "people_taken_close"}
    assert rules == tried | {"calendar", "calendar_day", "away_elsewhere", "away_elsewhere_day"}
