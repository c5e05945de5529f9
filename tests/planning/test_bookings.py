import multiprocessing
from contextlib import suppress

import pytest

from mnemo import BookingConflict, InvalidInput, Mnemo
from tests.events import DAY, Event, away, room, small_brief
from tests.support import PATIENCE_SECONDS, SOURCES, verified


@pytest.fixture
def studio(mnemo):
    return mnemo.remember("Studio", room(), SOURCES).memory_id


@pytest.fixture
def two(mnemo, studio):
    briefs = (
        small_brief({"id": "class"}, resources={"s": studio}, title=title)
        for title in ("Yoga", "Choir")
    )
    return [Event(mnemo, brief) for brief in briefs]


def start_of(preview):
    return preview.sessions[0].start


def test_one_export_wins_the_room_and_the_other_plans_around_it(two, mnemo, db, studio):
    yoga, choir = two
    with Mnemo(db) as colleague:
        theirs = colleague.prepare_workshop(choir.id, 1)
        yoga.release()
        with pytest.raises(BookingConflict, match="Studio is booked by Yoga") as refused:
            colleague.export_workshop(theirs.plan_id)
    times = {"start": f"{DAY}T09:00", "end": f"{DAY}T10:00"}
    assert refused.value.details == {"resource": studio, "booked_by": yoga.id, **times}
    assert start_of(choir.release()["preview"]) == "10:00"
    assert [plan.standing for plan in mnemo.check_plans().plans] == ["current", "current"]
    assert verified(db).ok


def test_a_booking_outlasts_a_change_until_a_cancellation_is_released(two):
    yoga, choir = two
    yoga.release()
    yoga.patch({"cancelled": True})
    assert (yoga.standing().standing, start_of(choir.prepare())) == ("broken", "10:00")
    cancelled = yoga.release()
    assert (cancelled["sessions"], cancelled["notices"][0]) == (
        [],
        {"audience": "everyone", "text": "Yoga is cancelled."},
    )
    assert start_of(choir.release()["preview"]) == "09:00"
    yoga.patch({"cancelled": None})
    assert start_of(yoga.release()["preview"]) == "10:00"


def test_forgetting_a_brief_frees_its_room_for_good(two, mnemo):
    yoga, choir = two
    yoga.release()
    mnemo.forget(yoga.id, 1, "Called off.")
    assert mnemo.check_plans().plans == []
    yoga.patch({})
    assert start_of(choir.release()["preview"]) == "09:00"
    assert "Studio is booked by Choir from 09:00 to 10:00" in yoga.prepare().reasons[0]


def test_one_correction_reaches_every_plan_that_uses_the_room(two, mnemo, studio):
    for each in two:
        each.release()
    affected = two[0].patch(away("09:30", "10:00"), studio).affected_plans
    assert [(plan.title, plan.standing) for plan in affected] == [
        ("Yoga", "broken"),
        ("Choir", "outdated"),
    ]
    forgotten = mnemo.forget(studio, 2, "Sold.").affected_plans
    assert ["was forgotten" in plan.reasons[0] for plan in forgotten] == [True, True]
    with pytest.raises(InvalidInput, match=f'resources.s is "{studio}".*Studio, was forgotten'):
        two[0].prepare()


def test_each_month_is_a_copy_and_a_finished_run_is_left_alone(mnemo, studio, set_time):
    pins = [{"session": "class", "date": DAY, "start": "10:00"}]
    march = Event(mnemo, small_brief({"id": "class"}, resources={"s": studio}, pins=pins))
    march.release()
    set_time("2027-03-20T12:00Z")
    next_month = {"days": [{"date": "2027-04-19", "start": "09:00", "end": "12:00"}]}
    with pytest.raises(InvalidInput, match=r"has ended.*copy_of"):
        march.patch(next_month)

    april = mnemo.remember(source_refs=SOURCES, copy_of=march.id, patch=next_month).memory_id
    preview = mnemo.prepare_workshop(april, 1)
    assert (preview.sessions[0].date, start_of(preview)) == ("2027-04-19", "10:00")
    assert mnemo.export_workshop(preview.plan_id).release == 1
    assert [plan.memory_id for plan in march.patch({"capacity": 5}, studio).affected_plans] == [
        april
    ]
    assert [plan.memory_id for plan in mnemo.check_plans().plans] == [april]
    assert (march.standing().standing, march.prepare().changes) == ("finished", [])


def _release_at_once(db, memory_id, barrier):
    with Mnemo(db, busy_timeout=PATIENCE_SECONDS) as mnemo:
        plan_id = mnemo.prepare_workshop(memory_id, 1).plan_id
        barrier.wait(PATIENCE_SECONDS)
        with suppress(BookingConflict):
            mnemo.export_workshop(plan_id)


def test_of_two_processes_that_want_one_room_exactly_one_books_it(two, mnemo, db):
    context = multiprocessing.get_context("spawn")
    barrier = context.Barrier(len(two))
    racers = [context.Process(target=_release_at_once, args=(db, each.id, barrier)) for each in two]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    assert ([racer.exitcode for racer in racers], mnemo.stats().releases) == ([0, 0], 1)


def test_a_delay_into_anothers_booking_is_blocked_and_names_it(two, set_time):
    yoga, choir = two
    yoga.release()
    choir.release()
    yoga.patch({"delays": [{"session": "class", "minutes": 10}]})
    set_time(f"{DAY}T09:50+01:00")
    preview = yoga.prepare()
    assert (preview.status, "booked by Choir" in preview.reasons[1]) == ("blocked", True)


def test_a_pin_on_a_daily_session_follows_its_day_into_a_copy(mnemo):
    pins = [{"session": f"class/{DAY}", "start": "11:00"}]
    march = Event(mnemo, small_brief({"id": "class", "daily": True}, pins=pins))
    days = [{"date": "2027-04-19", "start": "09:00", "end": "12:00"}]
    april = mnemo.remember(source_refs=SOURCES, copy_of=march.id, patch={"days": days})
    assert start_of(mnemo.prepare_workshop(april.memory_id, 1)) == "11:00"
