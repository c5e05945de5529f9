"""Hand-made plans on each side of a rule's limit."""

import pytest

from mnemo.model.event.plan import FullPlan, Slot
from mnemo.planner.checker import check_plan
from tests.events import DAY, room, roster, small_brief
from tests.planner.situations import situation

ANA = {"kind": "person", "name": "Ana"}
NEXT_DAY = "2027-03-16"


def broken(brief, *sessions, waiting=()):
    """The rules that these sessions break. Each is an id, a start, and its other fields."""
    where = situation(brief)
    facts = where.facts
    placed = tuple(id_ for id_ in facts.people if id_ not in waiting)
    slots = []
    for id_, start, fields in sessions:
        wanted = facts.occurrences[id_]
        day = wanted.date or DAY
        starts = facts.moment(day, start)
        usual = {"people": placed, "round": wanted.round, "is_break": wanted.activity.is_break}
        times = {"day": day, "starts": starts, "ends": starts + wanted.activity.minutes}
        names = {"id": id_, "occurrence": id_, "activity": wanted.activity.id}
        slots.append(Slot(**names, **times, **usual | fields))
    plan = FullPlan(
        timezone=brief["timezone"], sessions=slots, groups={"1": placed}, waiting_list=waiting
    )
    return {each.rule for each in check_plan(where, plan)}


def guests(*details):
    listed = roster(len(details))
    return listed | {"people": [p | d for p, d in zip(listed["people"], details, strict=True)]}


@pytest.mark.parametrize(
    ("hall", "people", "rules"),
    [
        ({"capacity": 1}, [{}, {"remote": True}], set()),
        ({"capacity": 1}, [{}, {}], {"seats"}),
        ({"online": True}, [{"remote": True}] * 2, set()),
        ({"online": True}, [{}, {"remote": True}], {"online"}),
        ({"online": True, "capacity": 1}, [{"remote": True}] * 2, {"seats"}),
    ],
)
def test_remote_people_take_a_place_only_online(hall, people, rules):
    brief = small_brief({"id": "talk"}, roster=guests(*people), resources={"hall": room(**hall)})
    assert broken(brief, ("talk", "09:00", {"room": "hall"})) == rules


@pytest.mark.parametrize(("second", "rules"), [("10:10", {"no_pause"}), ("10:15", set())])
def test_a_pause_is_a_quarter_of_an_hour(second, rules):
    lessons = ({"id": id_, "led_by": ["ana"]} for id_ in "ab")
    limits = {"max_minutes_in_a_row": 60, "max_minutes_per_day": 120}
    brief = small_brief(*lessons, resources={"ana": ANA | limits})
    led = {"staff": ("ana",)}
    assert broken(brief, ("a", "09:00", led), ("b", second, led)) == rules


@pytest.mark.parametrize(
    ("staff", "rules"),
    [(("bo", "cy"), set()), (("bo",), {"wrong_staff"}), (("ana",), {"wrong_staff"})],
)
def test_pinned_staff_replace_the_leaders(staff, rules):
    brief = small_brief(
        {"id": "talk", "led_by": ["ana"]},
        resources={key: ANA | {"name": key} for key in ("ana", "bo", "cy")},
        pins=[{"session": "talk", "staff": ["bo", "cy"]}],
    )
    assert broken(brief, ("talk", "09:00", {"staff": staff})) == rules


@pytest.mark.parametrize(
    ("annexe", "rules"),
    [
        ({"open": [{"weekdays": ["mon"], "start": "08:00", "end": "18:00"}]}, set()),
        ({"busy": [{"start": f"{NEXT_DAY}T09:00", "end": f"{NEXT_DAY}T12:00"}]}, set()),
        ({"busy": [{"start": f"{NEXT_DAY}T09:00", "end": f"{NEXT_DAY}T11:59"}]}, {"missing"}),
        ({}, {"missing"}),
        ({"online": True}, set()),
    ],
)
def test_a_day_is_left_out_only_if_every_room_is_closed_throughout(annexe, rules):
    closed = {"busy": [{"start": f"{NEXT_DAY}T00:00", "end": f"{NEXT_DAY}T24:00"}]}
    brief = small_brief(
        {"id": "lesson", "daily": True},
        days=[{"date": date, "start": "09:00", "end": "12:00"} for date in (DAY, NEXT_DAY)],
        resources={"hall": room(**closed), "annexe": room("Annexe", **annexe)},
    )
    assert broken(brief, (f"lesson/{DAY}", "09:00", {"room": "hall"})) == rules


@pytest.mark.parametrize(("status", "rules"), [("waiting", set()), ("attending", {"unplaced"})])
def test_only_someone_who_waits_at_the_source_may_wait_unasked(status, rules):
    brief = small_brief({"id": "talk"}, roster=guests({}, {"status": status}))
    assert broken(brief, ("talk", "09:00", {}), waiting=("p2",)) == rules


@pytest.mark.parametrize(("pins", "rules"), [(["p1"], set()), ([], {"never", "only_tags"})])
def test_a_long_run_fills_both_rounds_and_a_pin_overrules_who_may_take_it(pins, rules):
    brief = small_brief(
        {"id": "cook", "audience": "choice", "minutes": 150, "only_tags": ["adult"]},
        roster=guests({"never": ["Cook"]}),
        rounds=[{"date": DAY, "start": start} for start in ("09:00", "10:30")],
        pins=[{"session": "cook/1", "people": pins}],
    )
    assert broken(brief, ("cook/1", "09:00", {})) == rules
