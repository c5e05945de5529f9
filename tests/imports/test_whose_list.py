"""An import changes one event's list, and asks before it takes most people off."""

import pytest

from mnemo import InvalidInput, Revoked
from tests.calendars import ics, meeting
from tests.imports.files import send, stored
from tests.support import SOURCES, verified

MARCH = ["Ann Lee", "Bo Day", "Cy Ho", "Di Fox"]
APRIL = ["Eve Orr", "Fay Poe", "Gus Ray", "Ann Lee"]


def table(*names):
    return "\n".join(["Name", *names])


def on(date):
    return {"days": [{"date": date, "start": "09:00", "end": "12:00"}]}


def course(mnemo, **fields):
    brief = {
        "schema": "workshop-brief-v2",
        "title": "Course",
        "timezone": "Europe/Paris",
        "activities": [{"id": "class", "title": "Class", "minutes": 60}],
    }
    return mnemo.remember("March", brief | on("2999-03-06") | fields, SOURCES)


def copy_of(mnemo, event):
    return mnemo.remember("April", None, SOURCES, copy_of=event.memory_id, patch=on("2999-04-06"))


def release(mnemo, event):
    version = mnemo.get_memory(event.memory_id).version
    mnemo.export_workshop(mnemo.prepare_workshop(event.memory_id, version).plan_id)


def roster_of(mnemo, event):
    roster = stored(mnemo, event).get("roster", event.memory_id)
    return stored(mnemo, mnemo.get_memory(roster)) if isinstance(roster, str) else roster


def queue(mnemo, event):
    return [p["name"] for p in roster_of(mnemo, event)["people"] if "status" not in p]


@pytest.fixture
def roster(mnemo):
    return send(mnemo, table(*MARCH), "march.csv")


@pytest.fixture(params=["linked", "inline"])
def march(request, mnemo, roster):
    if request.param == "linked":
        event = course(mnemo, roster=roster.memory_id)
    else:
        event = send(mnemo, table(*MARCH), "march.csv", over=course(mnemo, participants=4))
    release(mnemo, event)
    return event


def test_a_copy_gets_a_list_and_a_queue_of_its_own(mnemo, db, march):
    before = roster_of(mnemo, march)
    april = send(mnemo, table(*APRIL), "april.csv", over=copy_of(mnemo, march))
    people = roster_of(mnemo, april)["people"]
    assert [person["name"] for person in people] == APRIL
    assert {p["id"] for p in people[:3]}.isdisjoint(p["id"] for p in before["people"])
    assert roster_of(mnemo, march) == before
    assert [plan.standing for plan in mnemo.check_plans().plans] == ["current"]
    send(mnemo, table(*reversed(APRIL)), over=april)
    assert queue(mnemo, april) == APRIL
    assert verified(db).ok


def test_a_released_copy_is_asked_before_it_gets_other_people(mnemo, march):
    april = copy_of(mnemo, march)
    release(mnemo, april)
    with pytest.raises(InvalidInput, match="3 of the 4 people"):
        send(mnemo, table(*APRIL), over=april)
    send(mnemo, table(*APRIL), over=april, mode="replace")
    assert (queue(mnemo, april), queue(mnemo, march)) == (APRIL, MARCH)
    release(mnemo, april)


def test_a_released_copy_keeps_its_places_when_its_list_is_corrected(mnemo, march):
    april = copy_of(mnemo, march)
    release(mnemo, april)
    send(mnemo, table("Eve Orr", *reversed(MARCH)), over=april)
    assert (queue(mnemo, april), queue(mnemo, march)) == ([*MARCH, "Eve Orr"], MARCH)


def test_a_late_sign_up_joins_only_the_copy_and_the_list_keeps_its_source(mnemo, march):
    april = copy_of(mnemo, march)
    with pytest.raises(InvalidInput, match="mode: add or replace"):
        send(mnemo, table("Eve Orr"), over=april)
    added = send(mnemo, table("Eve Orr"), "late.csv", over=april, mode="add")
    assert (queue(mnemo, april), queue(mnemo, march)) == ([*MARCH, "Eve Orr"], MARCH)
    mnemo.revoke_source("file:march.csv", "Forged")
    with pytest.raises(Revoked):
        mnemo.prepare_workshop(april.memory_id, added.version)


def test_the_first_event_leaves_its_copy_alone_and_the_copy_still_starts_afresh(mnemo, roster):
    march = course(mnemo, roster=roster.memory_id)
    april = copy_of(mnemo, march)
    assert send(mnemo, table(*MARCH), over=march).status == "unchanged"
    told = send(mnemo, table("Eve Orr", *MARCH), over=march)
    assert '"April"' in told.warnings[0]
    assert (queue(mnemo, march), queue(mnemo, april)) == ([*MARCH, "Eve Orr"], MARCH)
    send(mnemo, table(*APRIL), over=april)
    assert queue(mnemo, april) == APRIL


def test_a_roster_that_is_named_itself_changes_for_every_event_and_says_so(mnemo, roster):
    march = course(mnemo, roster=roster.memory_id)
    april = copy_of(mnemo, march)
    release(mnemo, march)
    told = send(mnemo, table(*MARCH, "Eve Orr"), over=roster, language="fr")
    assert '"March", "April"' in told.warnings[0]
    assert queue(mnemo, march) == queue(mnemo, april) == [*MARCH, "Eve Orr"]
    [plan], [in_french] = told.affected_plans, mnemo.check_plans(language="fr").plans
    assert plan.reasons == in_french.reasons != mnemo.check_plans().plans[0].reasons


def test_people_kept_apart_stay_apart_in_a_copy(mnemo, roster):
    apart = {"apart": [["p1", "p2"], ["p1", "p3"]]}
    mnemo.correct(roster.memory_id, 1, None, SOURCES, patch=apart)
    april = copy_of(mnemo, course(mnemo, roster=roster.memory_id))
    send(mnemo, table("Bo Day", "Eve Orr", "Ann Lee"), over=april)
    assert roster_of(mnemo, april)["apart"] == [["p1", "p2"]]


@pytest.mark.parametrize(
    ("mode", "names"), [("add", [*MARCH, "Eve Orr"]), ("replace", ["Eve Orr"])]
)
def test_a_file_that_would_cancel_most_people_needs_a_mode(mnemo, roster, mode, names):
    with pytest.raises(InvalidInput, match="4 of the 4 people") as asked:
        send(mnemo, table("Eve Orr"), over=roster)
    [question] = send(mnemo, table("Eve Orr"), over=roster, dry_run=True).questions
    assert (question.argument, question.candidates) == ("mode", ["add", "replace"])
    assert asked.value.details["questions"] == [question.model_dump()]
    assert queue(mnemo, send(mnemo, table("Eve Orr"), over=roster, mode=mode)) == names


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_templates_fictional_people_give_way_and_a_real_one_stays(mnemo, language):
    brief = mnemo.workshop_template("project-day", language=language).brief
    brief["roster"]["people"].append({"id": "walk-in", "name": "Eve Orr"})
    day = send(mnemo, table(*MARCH), over=mnemo.remember("Day", brief, SOURCES))
    assert queue(mnemo, day) == ["Eve Orr", *MARCH]


def test_half_may_leave_without_a_question(mnemo, roster):
    assert queue(mnemo, send(mnemo, table(*MARCH[:2]), over=roster)) == MARCH[:2]


def test_adding_loses_no_answer_and_no_namesake(mnemo):
    whole = "Name,Email,Class,Choice 1,Choice 2\nAnn Lee,a@example.org,5A,Yoga,Chess"
    first = send(mnemo, f"{whole}\nBo Day,b@example.org,5A,Chess,Yoga")
    late = "Name,Email,Class\nAnn Lee,a@example.org,5B\nBo Day,other@example.org,5C"
    added = send(mnemo, late, over=first, mode="add")
    found = [(p["email"], p["group"], p.get("choices")) for p in stored(mnemo, added)["people"]]
    assert found == [
        ("a@example.org", "5B", ["Yoga", "Chess"]),
        ("b@example.org", "5A", ["Chess", "Yoga"]),
        ("other@example.org", "5C", None),
    ]
    assert send(mnemo, late, over=added, mode="add").status == "unchanged"


def test_nothing_is_added_to_a_revoked_list(mnemo, roster):
    mnemo.revoke_source("file:march.csv", "Forged")
    with pytest.raises(InvalidInput, match="nothing can be added"):
        send(mnemo, table("Eve Orr"), over=roster, mode="add")


@pytest.mark.parametrize("in_a_brief", [True, False])
def test_an_agenda_can_only_add_and_update(mnemo, in_a_brief):
    over = course(mnemo, participants=4) if in_a_brief else None
    first = send(mnemo, "Title,Minutes,Speaker\nSoil,30,Ann Lee\nSeeds,30,Bo Day", over=over)
    late = "Title,Minutes,Speaker\nPruning,20,Bo Day\nSoil,45,"
    activities = send(mnemo, late, over=first, mode="add").agenda.activities
    assert [(a["id"], a["minutes"], a["led_by"], a.get("after")) for a in activities] == [
        ("soil", 45, ["speaker"], None),
        ("seeds", 30, ["speaker-2"], ["soil"]),
        ("pruning", 20, ["speaker-2"], ["seeds"]),
    ]


def test_a_calendar_can_only_add(mnemo):
    late = ics(meeting("20270407T090000"))
    added = send(mnemo, late, over=send(mnemo, ics(meeting())), mode="add")
    starts = [each["starts"] for each in stored(mnemo, added)["events"]]
    assert starts == [["2027-04-06T09:00"], ["2027-04-07T09:00"]]
    assert send(mnemo, late, over=added, mode="add").status == "unchanged"
