import json

import pytest

from mnemo import InvalidInput, NotFound, Revoked, VersionConflict
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event, away, room, small_brief
from tests.proofs import rests_on
from tests.server.teams import serving_a_team
from tests.support import SOURCES, verified
from tests.warden.conftest import erase, store  # noqa: F401
from tests.warden.people import two_groups, with_zoe

UNDO = ["user:undo"]


def undo(mnemo, memory_id, number, **more):
    version = mnemo.get_memory(memory_id).version
    return mnemo.correct(memory_id, version, source_refs=UNDO, restore_version=number, **more)


def times(plan):
    return {id_: each["start"] for id_, each in plan["by_id"].items()}


@pytest.fixture
def day(event):
    brief = small_brief({"id": "clay"}, {"id": "wood"}, end="17:00", resources={"studio": room()})
    return event(brief)


def move(day, start):
    day.patch({"pins": {"wood": {"start": start}}})
    return day.release("repair")


def test_it_is_a_new_version_with_the_earlier_text_title_and_sources(mnemo, db):
    id_ = mnemo.remember("Keys", "At the desk.", ["call:desk"], tags=["site"]).memory_id
    mnemo.correct(id_, 1, "Lost for good.", ["chat:rumour"], "Lost keys", tags=["urgent"])
    done, again = (
        mnemo.correct(id_, 2, source_refs=UNDO, restore_version=1, idempotency_key="undo")
        for _ in range(2)
    )
    now = mnemo.get_memory(id_)
    assert (done.version, again.entry_hash) == (3, done.entry_hash)
    assert (now.title, now.content, now.tags) == ("Keys", "At the desk.", ["site"])
    assert now.source_refs == [*UNDO, "call:desk"]
    assert verified(db).ok


def test_restored_text_keeps_its_source_through_later_patches(mnemo):
    id_ = mnemo.remember("Hall", {"seats": 1, "doors": 1}, ["call:first"]).memory_id
    mnemo.correct(id_, 1, source_refs=["call:second"], patch={"seats": 2, "doors": 2})
    mnemo.correct(id_, 2, source_refs=["call:third"], patch={"seats": 3})
    undo(mnemo, id_, 2)
    mnemo.correct(id_, 4, source_refs=["call:fifth"], patch={"doors": 5})
    sources = mnemo.get_memory(id_).source_refs
    assert ("call:second" in sources, "call:third" in sources) == (True, False)


def test_a_revoked_version_stays_out_and_a_good_one_mends_the_memory(mnemo):
    id_ = mnemo.remember("Keys", "At the desk.", ["call:desk"]).memory_id
    mnemo.correct(id_, 1, "Lost for good.", ["chat:rumour"])
    mnemo.revoke_source("chat:rumour", "Untrue.")
    assert mnemo.record_decision("Fetch them", rests_on(undo(mnemo, id_, 1))).decision_id
    with pytest.raises(Revoked):
        undo(mnemo, id_, 2)


def test_it_brings_back_a_forgotten_memory_and_the_basis_of_its_text(mnemo):
    hall = mnemo.remember("Hall", "Seats 40.", SOURCES)
    id_ = mnemo.remember("Order", "40 lunches.", SOURCES, based_on=rests_on(hall)).memory_id
    mnemo.correct(id_, 1, "No lunch.", SOURCES, based_on=[])
    mnemo.forget(id_, 2, "Not needed.")
    mnemo.correct(hall.memory_id, 1, "Seats 30.", SOURCES)
    with pytest.raises(InvalidInput, match="was forgotten"):
        undo(mnemo, id_, 3)
    with pytest.raises(VersionConflict):
        mnemo.record_decision("Order", rests_on(undo(mnemo, id_, 1)))
    assert mnemo.get_memory(id_).content == "40 lunches."


def test_what_was_erased_does_not_come_back(mnemo, erase):  # noqa: F811
    day = Event(mnemo, two_groups(with_zoe()))
    day.release()
    day.patch({"title": "Renamed"})
    undo(mnemo, day.id, 1)
    erase(day.id, "p3")
    for number in (1, 3):
        with pytest.raises(NotFound, match="erased"):
            undo(mnemo, day.id, number)
    assert "Zoé" not in json.dumps(day.release()["sessions"], ensure_ascii=False)


def test_bad_requests(mnemo):
    id_ = mnemo.remember("Keys", "At the desk.", SOURCES).memory_id
    with pytest.raises(InvalidInput, match="whose last is 1"):
        undo(mnemo, id_, 2)
    with pytest.raises(InvalidInput, match="content and restore_version were both given"):
        undo(mnemo, id_, 1, content="Elsewhere.")


def test_a_brief_whose_room_is_gone_is_not_restored(mnemo):
    day = Event(mnemo, small_brief({"id": "clay"}, resources={"studio": room()}), linked=True)
    day.patch({"resources": {"studio": None}})
    mnemo.forget(day.links["studio"], 1, "Sold.")
    with pytest.raises(InvalidInput, match=r"resources\.studio"):
        undo(mnemo, day.id, 1)


@pytest.mark.parametrize("moved_to", ["2027-03-16", "2026-03-15"])
def test_restored_days_do_not_move_their_pins_again(mnemo, moved_to):
    days = [{"date": date, "start": "09:00", "end": "12:00"} for date in (DAY, "2027-03-16")]
    brief = small_brief({"id": "clay"}, days=days, pins=[{"session": "clay", "date": "2027-03-16"}])
    day = Event(mnemo, brief)
    later = f"{moved_to[:-2]}{int(moved_to[-2:]) + 1}"
    day.patch({"days": [days[0] | {"date": moved_to}, days[1] | {"date": later}]})
    undo(mnemo, day.id, 1)
    assert json.loads(mnemo.get_memory(day.id).content) == brief


def test_a_mistake_undone_before_its_release_leaves_the_plan_current(mnemo, day):
    decision_id, prepared = day.release()["decision_id"], day.prepare()
    day.patch({"pins": {"wood": {"start": "15:00"}}})
    assert [each.standing for each in undo(mnemo, day.id, 1).affected_plans] == ["current"]
    assert mnemo.export_workshop(decision_id=decision_id).release == 1
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(prepared.plan_id)


def test_undoing_a_released_move_gives_back_the_timetable_and_tells_people(mnemo, day):
    first = day.release()
    move(day, "15:00")
    undo(mnemo, day.id, 1)
    day.patch({"activities": {"clay": {"notes": "Aprons."}}})
    back = day.release()
    assert times(back) == times(first)
    assert [(c.session, c.before.start) for c in back["preview"].changes] == [("wood", "15:00")]
    assert back["preview"].notices
    assert day.prepare().last_release.is_this_plan


def test_each_version_gives_back_its_own_timetable(mnemo, day):
    day.release()
    move(day, "13:00")
    move(day, "15:00")
    for number, start in ((2, "13:00"), (1, "10:00"), (3, "15:00"), (5, "10:00")):
        undo(mnemo, day.id, number)
        assert times(day.release())["wood"] == start


def test_undoing_an_absence_undoes_its_repair(mnemo, day):
    first = day.release()
    edited = day.change("studio", away("09:00", "11:00"))
    assert times(day.release("repair")) != times(first)
    undo(mnemo, edited.memory_id, 1)
    assert times(day.release()) == times(first)


@pytest.mark.parametrize("why", ["booked", "past"])
def test_a_timetable_that_can_no_longer_be_had_is_not_offered(mnemo, day, set_time, why):  # noqa: F811
    day.release()
    move(day, "15:00")
    if why == "booked":
        other = small_brief({"id": "yoga"}, start="10:00", title="Yoga", resources={"a": room()})
        Event(mnemo, other).release()
    else:
        set_time(f"{DAY}T11:00+01:00")
    undo(mnemo, day.id, 1)
    assert times(day.release())["wood"] == "15:00"


@pytest.mark.sqlite_only
def test_a_contributors_undo_is_a_proposal(mnemo, db, day):
    first = day.release()
    move(day, "15:00")
    with serving_a_team(db) as centre:
        arguments = {"memory_id": day.id, "expected_version": 2, "source_refs": UNDO}
        asked = centre.member("Colin", "contributor").call(
            "correct", **arguments, restore_version=1
        )
    assert (asked["status"], mnemo.get_memory(day.id).version) == ("proposed", 2)
    mnemo.review_proposal(asked["proposal_id"], "approve")
    assert times(day.release()) == times(first)
