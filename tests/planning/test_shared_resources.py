"""A room or person of one kind, name and site is the same one in every event."""

import pytest

from mnemo import BookingConflict
from mnemo.core.writes import gate
from tests.events import DAY, Event, away, room, roster, small_brief
from tests.members import member
from tests.support import SOURCES, verified

NEXT_DAY = [{"date": "2027-03-16", "start": "09:00", "end": "12:00"}]


def person(name="Léa Roux", **fields):
    return {"schema": "resource-v1", "kind": "person", "name": name, **fields}


def lesson(mnemo, title, resource, **fields):
    needs = {} if isinstance(resource, dict) and resource["kind"] == "room" else {"needs": ["r"]}
    brief = small_brief({"id": "class", **needs}, title=title, resources={"r": resource}, **fields)
    return Event(mnemo, brief)


def start_of(event):
    return event.prepare().sessions[0].start


def standings(mnemo):
    return {plan.title: plan.standing for plan in mnemo.check_plans().plans}


@pytest.mark.parametrize(
    ("first", "second", "start"),
    [
        (room("Room Blue"), room("Room Blue"), "10:00"),
        (room("Salle Éluard"), room("  salle  ELUARD"), "10:00"),
        (room("Room 1"), room("room1"), "10:00"),
        (room("Salle des Œuvres"), room("Salle des Oeuvres"), "10:00"),
        (person("Marie-Claire Roy"), person("Marie Claire Roy"), "10:00"),
        (room("Room 1-1"), room("Room 11"), "09:00"),
        (person("Léa d’Arc"), person("LEA D'ARC"), "10:00"),
        (room("Blue", site="Mairie"), room("Blue", site="mairie"), "10:00"),
        (room("Blue", site="Mairie"), room("Blue", site="École"), "09:00"),
        (room("Blue", site="Mairie"), room("Blue"), "09:00"),
        (room("Victor Hugo"), person("Victor Hugo"), "09:00"),
        (room("Room 1"), room("Room 11"), "09:00"),
    ],
)
@pytest.mark.sqlite_only
def test_which_resources_are_the_same(mnemo, first, second, start):
    lesson(mnemo, "Yoga", first).release()
    assert start_of(lesson(mnemo, "Choir", second)) == start


@pytest.mark.parametrize("stored_first", [True, False])
def test_a_stored_trainer_and_an_inline_one_are_refused_at_the_gate(mnemo, db, stored_first):
    both = [mnemo.remember("Léa", person(), SOURCES).memory_id, person()]
    first, second = both if stored_first else both[::-1]
    yoga, choir = lesson(mnemo, "Yoga", first), lesson(mnemo, "Choir", second)
    late = choir.prepare().plan_id
    yoga.release()
    with pytest.raises(BookingConflict, match="Léa Roux is booked by Yoga from 09:00 to 10:00"):
        mnemo.export_workshop(late)
    assert choir.release()["sessions"][0]["start"] == "10:00"
    assert standings(mnemo) == {"Yoga": "current", "Choir": "current"}
    assert verified(db).ok


def test_a_stored_room_stays_booked_under_its_old_name_and_its_new_one(mnemo):
    blue = mnemo.remember("Blue", room("Blue"), SOURCES).memory_id
    yoga = Event(mnemo, small_brief({"id": "class"}, resources={"r": blue}))
    yoga.release()
    yoga.patch({"name": "Azure"}, blue)
    assert [start_of(lesson(mnemo, n, room(n))) for n in ("Blue", "Azure")] == ["10:00", "10:00"]


def test_typing_the_name_of_a_booked_room_breaks_that_plan_alone(mnemo):
    lesson(mnemo, "Yoga", room("Blue")).release()
    choir = lesson(mnemo, "Choir", room("Red"))
    choir.release()
    choir.change("r", {"name": "Blue"})
    assert standings(mnemo) == {"Choir": "broken", "Yoga": "current"}


@pytest.mark.parametrize(("first", "second"), [(20, 5), (5, 20)])
def test_the_longer_changeover_applies(mnemo, first, second):
    yoga = lesson(mnemo, "Yoga", room(), transition_minutes=first)
    pinned = [{"session": "class", "start": "10:10"}]
    choir = lesson(mnemo, "Choir", room(), transition_minutes=second, pins=pinned)
    too_soon = choir.prepare().plan_id
    yoga.release()
    with pytest.raises(BookingConflict, match="less than 20 minutes of changeover"):
        mnemo.export_workshop(too_soon)
    choir.patch({"pins": None})
    assert start_of(choir) == "10:20"


def test_an_absence_given_in_one_event_reaches_the_others(mnemo):
    yoga, choir = lesson(mnemo, "Yoga", person()), lesson(mnemo, "Choir", person(), days=NEXT_DAY)
    elsewhere = lesson(mnemo, "Chess", person("Omar"))
    for each in (yoga, choir, elsewhere):
        each.release()
    prepared_before = yoga.prepare().plan_id

    affected = choir.change("r", away("09:00", "10:30")).affected_plans
    assert [(plan.title, plan.standing) for plan in affected] == [
        ("Yoga", "broken"),
        ("Choir", "outdated"),
    ]
    assert affected[0].reasons == [
        "Léa Roux is unavailable from 09:00 to 10:30 according to Choir, which affects Class."
    ]
    with pytest.raises(BookingConflict, match="according to Choir"):
        mnemo.export_workshop(prepared_before)
    assert yoga.prepare("repair").sessions[0].start == "10:30"

    choir.change("r", {"busy": None})
    assert standings(mnemo) == {"Yoga": "current", "Choir": "outdated", "Chess": "current"}


@pytest.mark.parametrize(
    "then", ["typed over", "removed", "forgotten", "revoked before", "revoked"]
)
def test_an_absence_outlasts_what_becomes_of_the_event_that_gave_it(mnemo, then):
    yoga, choir = lesson(mnemo, "Yoga", person()), lesson(mnemo, "Choir", person(), days=NEXT_DAY)
    yoga.release()
    mnemo.correct(choir.id, 1, None, ["call:rumour"], patch={"participants": 11})
    choir.change("r", away())
    if then == "typed over":
        choir.change("r", {"name": "Nadia", "busy": None})
    elif then == "removed":
        choir.patch({"resources": {"r": None}, "activities": {"class": {"needs": None}}})
    elif then == "forgotten":
        mnemo.forget(choir.id, 3, "Called off.")
    elif then == "revoked before":
        mnemo.revoke_source("call:rumour", "Untrue.")
    else:
        mnemo.correct(choir.id, 3, None, ["call:later"], patch={"participants": 12})
        mnemo.revoke_source("call:later", "Untrue.")
    assert (standings(mnemo), yoga.prepare().status) == ({"Yoga": "broken"}, "blocked")


def test_linking_a_trainer_keeps_the_absence_that_she_had_inline(mnemo):
    yoga = lesson(mnemo, "Yoga", person())
    yoga.change("r", away("09:00", "10:00"))
    yoga.patch({"resources": {"r": mnemo.remember("Léa", person(), SOURCES).memory_id}})
    assert start_of(yoga) == "10:00"


def test_an_absence_keeps_the_zone_of_the_event_that_gave_it(mnemo):
    absent = person(busy=[{"start": f"{DAY}T08:00", "end": f"{DAY}T09:30"}])
    lesson(mnemo, "London", absent, timezone="Europe/London")
    assert start_of(lesson(mnemo, "Paris", person())) == "10:30"


@pytest.mark.parametrize("withdrawn", ["forgotten", "revoked"])
def test_a_stored_absence_counts_until_its_memory_is_withdrawn(mnemo, withdrawn):
    lesson(mnemo, "Yoga", person()).release()
    absent = person(busy=[{"start": f"{DAY}T00:00", "end": f"{DAY}T24:00"}])
    stored = mnemo.remember("Léa", absent, ["call:rumour"])
    assert [(plan.title, plan.standing) for plan in stored.affected_plans] == [("Yoga", "broken")]
    if withdrawn == "forgotten":
        mnemo.forget(stored.memory_id, 1, "Wrong Léa.")
    else:
        mnemo.revoke_source("call:rumour", "Untrue.")
    assert standings(mnemo) == {"Yoga": "current"}


def test_a_calendar_linked_in_one_event_reaches_the_others(mnemo):
    def ics(day):
        event = f"UID:1\nDTSTART:{day}T080000Z\nDTEND:{day}T090000Z"
        return f"BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\n{event}\nEND:VEVENT\nEND:VCALENDAR\n"

    calendar = mnemo.import_file("Léa.ics", ics("20270401")).memory_id
    lesson(mnemo, "Choir", person(calendars=[calendar]), days=NEXT_DAY)
    yoga = lesson(mnemo, "Yoga", person())
    yoga.release()
    again = mnemo.import_file("Léa.ics", ics("20270315"), memory_id=calendar, expected_version=1)
    assert [(plan.title, plan.standing) for plan in again.affected_plans] == [("Yoga", "broken")]
    assert yoga.prepare("repair").sessions[0].start == "10:00"


def test_a_blocked_plan_names_the_event_that_holds_its_trainer(mnemo):
    lesson(mnemo, "Yoga", person()).release()
    blocked = lesson(
        mnemo, "Choir", person(), pins=[{"session": "class", "start": "09:30"}]
    ).prepare()
    assert blocked.status == "blocked"
    assert "Léa Roux is booked by Yoga from 09:00 to 10:00." in blocked.reasons


def test_the_people_of_a_linked_roster_are_booked(mnemo):
    people = [each | {"group": "AB"[n % 2]} for n, each in enumerate(roster(4)["people"])]
    pupils = mnemo.remember("4B", roster(0) | {"people": people}, SOURCES).memory_id
    by_group = small_brief(
        {"id": "swim", "audience": "each_group"},
        title="Swimming",
        roster=pupils,
        pins=[{"session": "swim/A", "start": "09:00"}, {"session": "swim/B", "start": "10:00"}],
    )
    assembly = Event(mnemo, small_brief({"id": "talk"}, roster=pupils))
    late = assembly.prepare().plan_id
    Event(mnemo, by_group).release()
    with pytest.raises(BookingConflict, match="People due at Talk are at Swimming") as refused:
        mnemo.export_workshop(late)
    assert (refused.value.details["resource"], start_of(assembly)) == (pupils, "11:00")

    art = small_brief({"id": "art", "audience": "each_group"}, roster=pupils, end="11:00")
    planned = Event(mnemo, art).prepare().sessions
    assert [(each.id, each.start) for each in planned] == [("art/B", "09:00"), ("art/A", "10:00")]
    assert start_of(Event(mnemo, small_brief({"id": "talk"}, roster=roster(4)))) == "09:00"


@pytest.mark.parametrize(
    ("kind", "starts"), [("person", ["09:00", "10:00"]), ("equipment", ["09:00", "09:00"])]
)
def test_a_person_listed_twice_is_one_and_two_projectors_are_two(mnemo, kind, starts):
    talks = ({"id": key, "audience": "open", "needs": [key]} for key in "ab")
    twice = {key: {"kind": kind, "name": name} for key, name in [("a", "Epson"), ("b", "epson")]}
    sessions = Event(mnemo, small_brief(*talks, resources=twice)).prepare().sessions
    assert [each.start for each in sessions] == starts


@pytest.mark.sqlite_only
@pytest.mark.parametrize("language", ["en", "fr"])
def test_examples_meet_neither_each_other_nor_a_real_event(mnemo, language):
    rotation = mnemo.workshop_template(language=language).brief
    real = lesson(mnemo, "Yoga", person("Léa"), days=rotation["days"])
    real.release()
    examples = [Event(mnemo, rotation) for _ in range(2)]
    first, second = (each.release()["sessions"] for each in examples)
    examples[0].change("lea", away(day=rotation["days"][0]["date"]))
    assert first == second
    assert [each.standing().standing for each in (real, *examples)] == [
        "current",
        "broken",
        "current",
    ]


@pytest.mark.parametrize(
    ("name", "patch"),
    [("Léa", {"title": "Our safety day"}), ("Inès", {"resources": {"lea": {"name": "Inès"}}})],
)
def test_what_is_renamed_in_a_template_is_real(mnemo, name, patch):
    rotation = mnemo.workshop_template().brief
    day = [rotation["days"][0] | {"end": "18:00"}]
    brief = small_brief({"id": "a", "minutes": 480, "needs": ["r"]}, resources={"r": person(name)})
    Event(mnemo, brief | {"days": day}).release()
    ours = Event(mnemo, rotation)
    ours.patch(patch)
    assert not any("lea" in session.staff for session in ours.prepare().sessions)


def test_releases_that_already_collide_are_broken_until_one_moves(mnemo, monkeypatch):
    yoga, choir = (lesson(mnemo, title, room("Blue")) for title in ("Yoga", "Choir"))
    with monkeypatch.context() as patch:
        patch.setattr(gate, "_require_free", lambda *_: None)
        for plan_id in [yoga.prepare().plan_id, choir.prepare().plan_id]:
            mnemo.export_workshop(plan_id)
    assert standings(mnemo) == {"Yoga": "broken", "Choir": "broken"}
    assert choir.release("repair")["sessions"][0]["start"] == "10:00"
    assert standings(mnemo) == {"Yoga": "current", "Choir": "current"}


def test_a_proposal_is_blamed_for_what_it_breaks_and_nothing_else(mnemo):
    yoga, choir = lesson(mnemo, "Yoga", person()), lesson(mnemo, "Choir", person(), days=NEXT_DAY)
    yoga.release()
    choir.release()
    choir.change("r", away(day="2027-03-16"))
    author = member(mnemo, "author", "contributor")
    for patch in ({"participants": 11}, {"resources": {"r": away()}}):
        author.correct(choir.id, 2, source_refs=SOURCES, patch=patch)
    harmless, harmful = (each.affected_plans for each in mnemo.list_proposals().proposals)
    assert harmless == []
    assert [(plan.title, plan.standing) for plan in harmful] == [("Yoga", "broken")]
