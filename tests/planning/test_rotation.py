import pytest

from mnemo import Mnemo, VersionConflict
from tests.events import DAY, Event, away, case
from tests.support import verified


@pytest.fixture
def rotation(event):
    return event(case("rotation"))


@pytest.fixture
def released(rotation):
    return rotation.release()


def sessions_of(plan, key):
    return {s["id"] for s in plan["sessions"] if key in (s["room"], *s["staff"])}


def changed(plan):
    return {change["session"] for change in plan["changes"]}


def test_it_ends_at_its_optimum_with_no_substitute_and_no_spare_room(released, db):
    preview = released["preview"]
    assert (preview.ends_at, preview.proven) == (case("optima")["rotation"]["ends"], True)
    assert (preview.strategy, preview.changes, preview.notices) == ("single", [], [])
    assert sessions_of(released, "sam") == sessions_of(released, "spare") == set()
    assert len(released["sessions"]) == 19
    assert verified(db).ok


def test_a_trainer_away_all_day_is_replaced_in_her_sessions_alone(rotation, released, mnemo):
    receipt = rotation.prepare().plan_id
    [affected] = rotation.change("leader1", away()).affected_plans
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(receipt)
    assert affected == rotation.standing()
    assert (affected.standing, affected.decision_id) == ("broken", released["decision_id"])
    assert "Léa" in affected.reasons[0]
    assert rotation.options()["repair"].sessions_changed == 4

    repaired = rotation.release("repair")
    assert changed(repaired) == sessions_of(released, "leader1") == sessions_of(repaired, "sam")
    assert all(c["after"] == c["before"] | {"staff": ["sam"]} for c in repaired["changes"])
    told = {notice["audience"]: notice["text"] for notice in repaired["notices"]}
    assert set(told) == {"person:leader1", "person:sam", "group:1", "group:2", "group:3", "group:4"}
    assert (
        told["group:2"]
        == f"First aid (group 2), {released['by_id']['aid/2']['start']}: Sam instead of Léa."
    )
    assert (repaired["release"], rotation.standing().standing) == (2, "current")


def test_sessions_that_have_begun_stay_as_they_were(rotation, released):
    rotation.change("leader1", away("11:10"))
    repaired = rotation.release("repair", as_of=f"{DAY}T11:10")
    hers = sessions_of(released, "leader1")
    assert changed(repaired) == {id_ for id_ in hers if released["by_id"][id_]["start"] > "11:10"}
    assert (len(changed(repaired)), repaired["as_of"]) == (2, f"{DAY}T11:10")


def test_a_room_that_shrinks_moves_only_the_later_sessions_there(rotation, released):
    smaller = {"start": f"{DAY}T11:00", "end": f"{DAY}T24:00", "capacity": 8}
    rotation.change("room2", {"exceptions": {"add": [smaller]}})
    assert (
        "Room 2 has 8 seats from 11:00; 15 are due at Fire safety" in rotation.prepare().reasons[0]
    )
    options = rotation.options()
    assert (options["limit"].sessions_changed, options["limit"].waitlisted_participants) == (0, 20)
    assert options["split"].required_sessions > options["repair"].required_sessions
    late = {
        id_ for id_ in sessions_of(released, "room2") if released["by_id"][id_]["end"] > "11:00"
    }
    assert changed(rotation.release("repair")) == late


def test_two_trainers_away_overload_the_substitute(rotation, released):
    for key in ("leader1", "leader2"):
        rotation.change(key, away())
    options = rotation.options()
    assert (options["repair"].feasible, options["extend"].extra_minutes) == (False, 55)
    assert options["repair"].reasons == [
        "Sam would have 8 sessions: 430 minutes with changeovers, in 375 available."
    ]
    assert rotation.prepare("repair").status == "blocked"
    assert rotation.release("extend")["preview"].ends_at == f"{DAY}T17:55"


def test_an_extension_is_granted_until_the_organiser_sets_another_end(rotation, released):
    def end_at(end):
        rotation.patch({"days": [{"date": DAY, "start": "09:00", "end": end}]})

    end_at("14:00")
    assert rotation.options()["extend"].extra_minutes == 15
    rotation.release("extend")
    rotation.change("leader1", away())
    assert rotation.options()["repair"].extra_minutes == 0
    end_at("14:05")
    assert rotation.options()["extend"].extra_minutes == 10


def test_a_renamed_room_outdates_the_plan_and_moves_nothing(rotation, released, mnemo):
    receipt = rotation.prepare().plan_id
    rotation.change("room1", {"name": "Salle Mistral"})
    assert rotation.standing().standing == "outdated"
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(receipt)
    renewed = rotation.prepare()
    assert (renewed.status, renewed.sessions) == ("ready", released["preview"].sessions)
    assert "Salle Mistral" in mnemo.export_workshop(renewed.plan_id).export_text


def test_of_two_organisers_repairs_the_second_is_refused(rotation, released, mnemo, db):
    rotation.change("room2", {"capacity": 8})
    ours = rotation.prepare("repair")
    with Mnemo(db) as colleague:
        theirs = colleague.prepare_workshop(rotation.id, ours.brief.version, "limit")
        first = mnemo.export_workshop(ours.plan_id)
        with pytest.raises(VersionConflict, match="release 2"):
            colleague.export_workshop(theirs.plan_id)
    for again in (ours.plan_id, rotation.prepare().plan_id):
        assert mnemo.export_workshop(again, "json").decision_id == first.decision_id


def test_a_repair_is_refused_once_a_session_that_it_changes_has_begun(
    rotation, released, mnemo, set_time
):
    rotation.change("leader1", away("10:00"))
    set_time(f"{DAY}T09:00+01:00")
    receipt = rotation.prepare("repair").plan_id
    set_time(f"{DAY}T09:26+01:00")
    with pytest.raises(VersionConflict, match="has begun"):
        mnemo.export_workshop(receipt)
    assert len(rotation.release("repair")["changes"]) == 4


def test_the_same_facts_give_the_same_plan_in_another_store(released, tmp_path):
    with Mnemo(tmp_path / "other.db") as other:
        assert Event(other, case("rotation")).release()["sessions"] == released["sessions"]
