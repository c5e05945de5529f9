import json

import pytest

from mnemo import InvalidInput, LimitExceeded, VersionConflict
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event, away, case, room, roster, small_brief
from tests.support import SOURCES, brief, ready_plan


def content(event):
    return json.loads(event.mnemo.get_memory(event.id).content)


@pytest.fixture
def rotation(mnemo):
    return Event(mnemo, case("rotation"))


def test_a_patch_drops_no_neighbour_and_says_what_changed(rotation):
    new = {"title": "Quiz", "minutes": 10}
    reply = rotation.patch(
        {
            "activities": {
                "aid": {"minutes": 50, "rooms": {"remove": ["spare"]}},
                "wrap": None,
                "quiz": new,
            }
        }
    )
    activities = {activity["id"]: activity for activity in content(rotation)["activities"]}
    assert list(activities) == ["welcome", "aid", "fire", "lift", "data", "lunch", "quiz"]
    assert activities["aid"] == case("rotation")["activities"][1] | {
        "minutes": 50,
        "rooms": ["room1"],
    }
    assert [edit.path for edit in reply.changes] == [
        "activities.aid.minutes",
        "activities.aid.rooms",
        "activities.wrap",
        "activities.quiz",
    ]
    assert (reply.changes[0].before, reply.changes[0].after) == (45, 50)


def test_a_list_of_activities_in_a_patch_is_also_read_by_id(rotation):
    rotation.patch(json.dumps({"activities": [{"id": "aid", "minutes": 50}]}))
    assert len(content(rotation)["activities"]) == 7


def test_absences_are_added_beside_each_other_and_removed_by_any_field(rotation):
    for hours in (("09:00", "10:00"), ("15:00", "16:00")):
        rotation.change("sam", away(*hours))
    rotation.change("sam", {"busy": {"remove": [{"start": f"{DAY}T09:00"}]}})
    assert content(rotation)["resources"]["sam"]["busy"] == away("15:00", "16:00")["busy"]["add"]


@pytest.mark.parametrize(
    ("patch", "named"),
    [
        (
            {"activities": {"aid": {"rooms": ["rom1"]}}},
            r'activities\[1\].rooms is "rom1".*did you mean room1',
        ),
        ({"activities": {"aid": {"led_by": ["hall"]}}}, "the key of a person"),
        ({"activities": {"aid": {"after": ["welcom"]}}}, "did you mean welcome"),
        ({"activities": {"welcome": {"after": ["wrap"]}}}, "cycle: .*wrap after aid after welcome"),
        ({"activities": {"aid": {"minuts": 5}}}, r"activities\[1\].minuts .*did you mean minutes"),
        ({"activities": {"aid": {"min_minutes": 50}}}, "no more than minutes, 45"),
        ({"activities": {"new": {"title": "New"}}}, r"activities\[7\].minutes is missing"),
        ({"activities": {"aod": None}}, "did you mean aid"),
        ({"activities": {"aid": {"audience": "choice"}}}, "rounds"),
        ({"resources": {"hall": {"capacity": True}}}, "resources.hall.capacity is true"),
        ({"resources": {"Library": {"capacity": 8}}}, "key of a resource .did you mean spare"),
        ({"resources": {"Sam": away("09:00", "10:00")}}, "key of a resource .did you mean sam"),
        ({"resources": {"annex": {"kind": "room"}}}, "resources.annex.name is missing"),
        ({"resources": {"hall": None}}, 'rooms is "hall"'),
        ({"resources": {"hall": "mem_0000"}}, "no such memory"),
        ({"resources": {"sam": {"calendars": ["mem_1"]}}}, "no such memory"),
        ({"resources": {"sam": away("10:00", "09:00")}}, "after the start"),
        ({"pins": [{"session": "aid"}]}, "did you mean aid/"),
        ({"delays": {"remove": [{"session": "aid/1"}]}}, "an item that is in the list"),
        ({"days": {"0": {"end": "14:00"}}}, "a date that is in the list"),
        ({"days": {"add": [{"date": DAY, "start": "18:00", "end": "19:00"}]}}, "each date once"),
        ({"roster": roster(2)}, "not both"),
        ({"participants": None}, "a head count, or a roster. If a file will follow"),
    ],
)
def test_a_fault_is_refused_by_name_with_the_nearest_key(rotation, mnemo, patch, named):
    with pytest.raises(InvalidInput, match=named):
        rotation.patch(patch)
    assert mnemo.stats().entries == 1


def test_too_many_sessions_are_refused_before_any_is_listed(mnemo):
    activities = [{"id": f"a{n}", "audience": "each_group"} for n in range(100)]
    with pytest.raises(LimitExceeded, match="20000 sessions"):
        Event(mnemo, small_brief(*activities, groups=200))


def test_a_link_must_lead_to_a_resource_and_is_edited_where_it_lives(mnemo):
    note = mnemo.remember("Note", "Twenty seats.", SOURCES).memory_id
    with pytest.raises(InvalidInput, match="something else"):
        Event(mnemo, small_brief({"id": "a"}, resources={"r": note}))
    day = Event(mnemo, small_brief({"id": "a"}, resources={"r": room()}), linked=True)
    with pytest.raises(InvalidInput, match=f"linked memory {day.links['r']} itself"):
        day.patch({"resources": {"r": {"capacity": 5}}})
    with pytest.raises(InvalidInput, match="kind is missing"):
        mnemo.correct(day.links["r"], 1, {"capacity": 5}, SOURCES)
    with pytest.raises(InvalidInput, match="JSON object, and this memory is text"):
        day.patch({"capacity": 5}, note)


def test_a_simple_brief_takes_a_patch_and_has_a_standing(mnemo):
    memory_id, plan_id = ready_plan(mnemo, event_date=DAY)
    assert (
        json.loads(mnemo.export_workshop(plan_id, "json").export_text)["sessions"][0]["end"]
        == "10:45"
    )

    def standing_after(version, **patch):
        [plan] = mnemo.correct(memory_id, version, source_refs=SOURCES, patch=patch).affected_plans
        return plan.standing

    assert [standing_after(1, capacity=20), standing_after(2, capacity=6)] == ["outdated", "broken"]
    assert json.loads(mnemo.get_memory(memory_id).content) == brief(event_date=DAY, capacity=6)
    with pytest.raises(VersionConflict):
        standing_after(2, capacity=7)
    with pytest.raises(InvalidInput, match="simple brief takes"):
        mnemo.prepare_workshop(memory_id, 3, "repair")


def test_a_retried_patch_is_applied_once(rotation, mnemo):
    late = {
        "patch": {"delays": {"add": [{"session": "welcome", "minutes": 5}]}},
        "idempotency_key": "k",
    }
    assert (
        len({mnemo.correct(rotation.id, 1, source_refs=SOURCES, **late).entry_hash for _ in "ab"})
        == 1
    )


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "name", ["rotation", "course", "weekly course", "facilitated-day", "project_day", "conference"]
)
def test_a_template_is_in_the_future_and_plans_as_it_is(mnemo, name, language):
    template = mnemo.workshop_template(name, language=language)
    assert template.brief["days"][0]["date"] == "2027-02-02"
    preview = Event(mnemo, template.brief).prepare(language=language)
    assert (preview.status, preview.proven, preview.warnings) == ("ready", True, [])
