import pytest

from mnemo import InvalidInput, NotFound
from mnemo.core.queries.releases import Released
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event, away, room, small_brief
from tests.schedules.centre import NEXT_DAY, course, enrolled, person, released
from tests.support import SOURCES, ready_plan
from tests.warden.conftest import erase, store  # noqa: F401


def lines(schedule):
    return [(each.date, each.start, each.event) for each in schedule.sessions]


def events_of(schedule):
    return [each.event for each in schedule.sessions]


def refusal(call, **arguments):
    with pytest.raises(InvalidInput) as raised:
        call(**arguments)
    [problem] = raised.value.details["problems"]
    return problem


@pytest.fixture
def centre(mnemo):
    return released(
        lambda brief: Event(mnemo, brief),
        course("Payroll", "14:00", "Hélène Lenoir", "Room 1", roster=enrolled("Zoé Fictive")),
        course("Excel", "09:00", "Karim Benali", "Room 10", day=NEXT_DAY),
        course("Accounts", "09:00", roster=enrolled("Zoe Fictive", "Ugo Fictive")),
    )


def test_sessions_of_all_events_come_by_time_and_by_name(mnemo, event):
    payroll, accounts = released(event, course("Payroll", "14:00"), course("Accounts", "09:00"))
    event(course("Never exported", "11:00"))
    entries = mnemo.stats().entries
    schedule = mnemo.schedule(DAY, DAY, who="claire", room="curie")
    assert schedule.sessions[0].model_dump() == {
        "date": DAY,
        "start": "09:00",
        "end": "10:00",
        "title": "Accounts lesson",
        "room": "Salle Curie",
        "leaders": ["Claire Dubois"],
        "event": "Accounts",
        "memory_id": accounts.id,
        "id": "lesson",
        "standing": "current",
    }
    assert [each.memory_id for each in schedule.sessions] == [accounts.id, payroll.id]
    assert (schedule.who, schedule.room) == ("Claire Dubois", "Salle Curie")
    assert (schedule.timezone, schedule.note, mnemo.stats().entries) == (
        "Europe/Paris",
        "",
        entries,
    )


def test_a_period_is_dates_or_local_times(mnemo, centre, set_time):  # noqa: F811
    for period, expected in {
        (None, None): ["Accounts", "Payroll", "Excel"],
        (DAY, DAY): ["Accounts", "Payroll"],
        (NEXT_DAY, None): ["Excel"],
        (f"{DAY}T09:59", f"{DAY}T14:00"): ["Accounts"],
        (f"{DAY}T10:00", DAY): ["Payroll"],
        (f"{DAY}T14:00", f"{DAY}T14:00"): ["Payroll"],
        ("2027-03-17", None): [],
    }.items():
        assert events_of(mnemo.schedule(*period)) == expected, period
    assert refusal(mnemo.schedule, start=NEXT_DAY, end=DAY)["rule"] == "end_before_start"
    assert "YYYY-MM-DD" in refusal(mnemo.schedule, start="Monday")["message"]

    set_time(f"{NEXT_DAY}T20:00Z")
    assert events_of(mnemo.schedule()) == ["Excel"]
    assert [s.standing for s in mnemo.schedule(memory_id=centre[0].id).sessions] == ["finished"]


def test_a_name_is_found_as_people_say_it(mnemo, centre):
    for name in ("HELENE", "lenoir hélène", "Len", "person:Hélène Lenoir"):
        assert events_of(mnemo.schedule(who=name)) == ["Payroll"], name
    assert events_of(mnemo.schedule(room="room 1")) == ["Payroll"]
    assert events_of(mnemo.schedule(room="10")) == ["Excel"]
    assert events_of(mnemo.schedule(who="zoé")) == ["Accounts", "Payroll"]
    assert events_of(mnemo.schedule(who="ugo", room="room 1")) == []
    idle = mnemo.schedule(DAY, DAY, who="Karim", language="fr")
    assert (idle.who, idle.sessions, idle.note[:17]) == ("Karim Benali", [], "Aucun plan validé")


def test_an_unclear_name_lists_the_candidates_or_what_is_known(mnemo, centre):
    mnemo.remember("Claire", person("Claire Martin"), SOURCES)
    ambiguous = refusal(mnemo.schedule, who="Claire")
    assert [each["name"] for each in ambiguous["candidates"]] == ["Claire Dubois", "Claire Martin"]
    assert events_of(mnemo.schedule(who=ambiguous["candidates"][0]["id"])) == ["Accounts"]

    unknown = refusal(mnemo.schedule, room="Curry", language="fr")
    assert unknown["known"] == ["Salle Curie", "Room 1", "Room 10"]
    assert unknown["message"].startswith("Aucune salle")
    assert "Ugo" not in refusal(mnemo.schedule, who="Nobody")["message"]


def test_a_courtesy_title_may_be_said_in_full_or_added(mnemo, event):
    names = {"a": "Mme Roux", "b": "M. Roux", "c": "Ida Berg"}
    people = {key: person(name) for key, name in names.items()}
    released(event, small_brief({"id": "talk", "needs": list(names)}, resources=people))
    said = ["Madame Roux", "monsieur roux", "Mrs Berg", "Doctor Ida Berg"]
    assert [mnemo.schedule(who=each).who for each in said] == [*names.values(), "Ida Berg"]
    assert refusal(mnemo.schedule, who="Dr Roux")["rule"] == "unknown_name"


def test_namesakes_stay_apart(mnemo, event):
    twins = enrolled({"name": "Léa Fictive", "group": "5A"}, {"name": "Léa Fictive", "group": "5B"})
    brief = small_brief({"id": "swim", "audience": "each_group"}, roster=twins)
    released(event, brief | {"resources": {"pool": room("Pool")}})
    first, second = refusal(mnemo.schedule, who="Léa Fictive")["candidates"]
    assert (first["name"], second["name"]) == (
        "Léa Fictive (5A, Open day)",
        "Léa Fictive (5B, Open day)",
    )
    for name in (second["id"], second["name"], "Léa Fictive 5B", "5b", "groupe 5B"):
        assert [each.id for each in mnemo.schedule(who=name).sessions] == ["swim/5B"], name


def test_rooms_of_one_name_on_two_sites(mnemo, event):
    lyon, nice = (room("Curie", site=site) for site in ("Lyon", "Nice"))
    released(event, course("A", "09:00", where=lyon), course("B", "11:00", where=nice))
    assert len(refusal(mnemo.schedule, room="Curie")["candidates"]) == 2
    assert [(s.event, s.room) for s in mnemo.schedule(room="curie nice").sessions] == [
        ("B", "Curie (Nice)")
    ]


def test_each_event_keeps_its_zone_unless_one_is_asked_for(mnemo, event):
    released(
        event,
        course("Boston", "08:00", timezone="America/New_York"),
        course("Paris", "11:00"),
        course("Tokyo", "07:00", day=NEXT_DAY, timezone="Asia/Tokyo"),
    )
    own = mnemo.schedule(DAY, DAY)
    assert [(s.start, s.timezone) for s in own.sessions] == [
        ("11:00", "Europe/Paris"),
        ("08:00", "America/New_York"),
    ]
    assert own.timezone is None
    assert lines(mnemo.schedule(DAY, DAY, timezone="UTC")) == [
        (DAY, "10:00", "Paris"),
        (DAY, "12:00", "Boston"),
        (DAY, "22:00", "Tokyo"),
    ]


def test_it_shows_what_was_released_with_its_standing(mnemo, event):
    [accounts] = released(event, course("Accounts", "09:00"))
    accounts.change("lead", away("09:00", "10:00"))
    broken = mnemo.schedule()
    assert [(each.start, each.standing) for each in broken.sessions] == [("09:00", "broken")]
    assert broken.note.startswith("The released plan of Accounts does not hold: Claire Dubois")
    accounts.release("repair")
    assert [(s.start, s.standing) for s in mnemo.schedule().sessions] == [("10:00", "current")]
    mnemo.revoke_source(SOURCES[0], "Forged.")
    assert [each.standing for each in mnemo.schedule().sessions] == ["revoked"]


def test_a_linked_trainer_who_is_renamed_keeps_their_sessions(mnemo):
    accounts = Event(mnemo, course("Accounts", "09:00"), linked=True)
    accounts.release()
    accounts.change("lead", {"name": "Claire Roux"})
    for name in ("Roux", "Dubois", accounts.links["lead"]):
        assert [each.standing for each in mnemo.schedule(who=name).sessions] == ["outdated"]


def test_cancelled_and_forgotten_events_are_left_out_and_said_so(mnemo, event):
    cancelled, forgotten = released(event, course("A", "09:00"), course("B", "11:00"))
    cancelled.patch({"cancelled": True})
    cancelled.release()
    mnemo.forget(forgotten.id, 1, "A duplicate.")
    assert mnemo.schedule().sessions == []
    each = (cancelled, forgotten, event(course("C", "14:00")))
    assert [mnemo.schedule(memory_id=one.id, who="Claire").note for one in each] == [
        "A is cancelled.",
        "B was forgotten.",
        "C has no released plan.",
    ]
    with pytest.raises(InvalidInput, match="not a workshop brief"):
        mnemo.schedule(memory_id=mnemo.remember("Keys", "At the desk.", SOURCES).memory_id)
    with pytest.raises(NotFound):
        mnemo.schedule(memory_id="mem_0")


def test_simple_plans_are_there_too(mnemo, event):
    released(event, course("Accounts", "11:00"))
    for day in (DAY, "2027-04-01"):
        memory_id, _ = ready_plan(mnemo, event_date=day, capacity=6)
        mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 1, "split").plan_id)
    assert [(s.start, s.event, s.group, s.room) for s in mnemo.schedule(DAY, DAY).sessions] == [
        ("10:00", "Planning workshop", "1", None),
        ("11:00", "Planning workshop", "2", None),
        ("11:00", "Accounts", None, "Salle Curie"),
    ]
    assert [each.date for each in mnemo.schedule(who="Group 2").sessions] == [DAY, "2027-04-01"]


def test_someone_erased_is_not_found_and_their_event_still_is(mnemo, centre, erase):  # noqa: F811
    erase(centre[2].id, "p2")
    assert refusal(mnemo.schedule, who="Ugo")["rule"] == "unknown_name"
    assert events_of(mnemo.schedule(who="Claire")) == ["Accounts"]
    erase(centre[0].id)
    assert events_of(mnemo.schedule()) == ["Accounts", "Excel"]
    assert "Lenoir" not in refusal(mnemo.schedule, who="Nobody")["message"]


def test_a_long_schedule_comes_in_pages(mnemo, centre):
    first = mnemo.schedule(limit=2)
    rest = mnemo.schedule(limit=2, offset=first.next_offset)
    assert (first.total, events_of(first)) == (3, ["Accounts", "Payroll"])
    assert (rest.next_offset, events_of(rest)) == (None, ["Excel"])


def test_a_week_reads_no_release_of_another(mnemo, centre, monkeypatch):
    released(lambda brief: Event(mnemo, brief), course("May", "09:00", day="2027-05-03"))
    read, of = [], Released.of
    monkeypatch.setattr(Released, "of", lambda entry: read.append(entry.hash) or of(entry))
    assert events_of(mnemo.schedule("2027-05-03", "2027-05-09", who="Claire")) == ["May"]
    assert len(set(read)) == 1
