"""A two-day conference: a keynote, then three tracks in three rooms."""

from collections import defaultdict

import pytest

from tests.events import away, room
from tests.stories.organiser import brief, changed, told

FIRST, SECOND = "2027-05-13", "2027-05-14"
KEYNOTE = "keynote-the-next-ten-years"


@pytest.fixture
def event(organiser):
    seats = {"a": 220, "b": 90, "c": 60}
    event = organiser.remember(
        brief(
            "Web and data days",
            "Europe/Amsterdam",
            [{"date": date, "start": "09:00", "end": "15:30"} for date in (FIRST, SECOND)],
            participants=200,
            transition_minutes=15,
            resources={key: room(f"Room {key.upper()}", capacity=n) for key, n in seats.items()},
        )
    )
    event.import_file("conference-talks.csv")
    lunch = {"title": "Lunch", "minutes": 60, "break": True, "daily": True}
    mornings = [(f"{FIRST}T00:00", f"{FIRST}T12:00"), (f"{SECOND}T00:00", f"{SECOND}T24:00")]
    event.patch(
        activities={
            KEYNOTE: {"audience": "all"},
            "lunch": lunch | {"within": {"start": "12:00", "end": "13:30"}},
            "caching-advanced": {"after": ["caching-101"]},
            "async-views": {"not_with": ["postgres-indexes"]},
        },
        resources={
            event.key_of("Bo Jensen"): away(day=FIRST),
            event.key_of("Raj Iyer"): {"busy": [{"start": a, "end": b} for a, b in mornings]},
        },
        pins={KEYNOTE: {"date": FIRST, "start": "09:00"}},
    )
    event.release()
    return event


def place(session):
    return {field: session[field] for field in ("date", "start", "room")}


def timetable(event):
    return {id_: place(each) for id_, each in event.sessions.items()}


def bounds(session):
    return tuple(f"{session['date']}T{session[edge]}" for edge in ("start", "end"))


def overlap(one, other):
    return max(bounds(one)[0], bounds(other)[0]) < min(bounds(one)[1], bounds(other)[1])


def free_talks(event):
    """The talks that no rule ties: one speaker, who gives no other and is never away."""
    tied = (
        "async",
        "postgres",
        "caching",
        "mentoring",
        "keynote",
        "governance",
        "polars",
        "websock",
    )
    talks = (each for each in event.sessions.values() if len(each["staff"]) == 1)
    return [each for each in talks if not each["id"].startswith(tied)]


def test_the_first_plan(organiser, event):
    talks = event.sessions
    assert len(talks) == 25 + 2
    assert place(talks[KEYNOTE]) == {"date": FIRST, "start": "09:00", "room": "a"}
    assert [id_ for id_, each in talks.items() if overlap(each, talks[KEYNOTE])] == [KEYNOTE]
    assert talks["async-views"]["date"] == SECOND
    assert not overlap(talks["async-views"], talks["postgres-indexes"])
    assert bounds(talks["caching-101"])[1] <= bounds(talks["caching-advanced"])[0]

    rooms = defaultdict(set)
    for activity in event.content["activities"]:
        if activity.get("track") in ("Web", "Data", "Community"):
            rooms[activity["track"]].add(talks[activity["id"]]["room"])
    assert sorted(map(sorted, rooms.values())) == [["a"], ["b"], ["c"]]

    raj = organiser.call("schedule", who="Raj")["sessions"]
    assert sorted(each["title"] for each in raj) == ["API versioning", "Mentoring"]
    assert all(each["date"] == FIRST and each["start"] >= "12:00" for each in raj)
    assert event.file("ics", audience="Iyer").count("BEGIN:VEVENT") == 2


def test_its_changes(organiser, event, set_time):
    long_ones = [
        each for each in free_talks(event) if each["id"] in ("burnout", "running-a-meetup")
    ]
    one, other = long_ones
    event.patch(pins={one["id"]: place(other), other["id"]: place(one)})
    swapped = event.release()
    assert changed(swapped) == ["burnout", "running-a-meetup"]
    assert {f"person:{each['staff'][0]}" for each in long_ones} <= set(told(swapped))

    before, version = timetable(event), event.version
    event.patch(pins={"gis-basics": place(event.sessions["vector-search"])})
    assert len(changed(mistake := event.release("repair"))) > 1
    event.restore(version)
    assert changed(event.release()) == changed(mistake)
    assert timetable(event) == before

    entries = organiser.call("stats")["entries"]
    closed = {"busy": [{"start": f"{FIRST}T00:00", "end": f"{SECOND}T24:00"}]}
    trial = event.what_if(resources={"b": closed})
    [way_out] = [each for each in trial["options"] if each["feasible"]]
    in_b = [each for each in event.sessions.values() if each["room"] == "b"]
    assert way_out["strategy"] == "cancel"
    assert 0 < len(way_out["cancelled"]) < len(in_b)  # the other rooms take some
    assert (trial["status"], trial["plan_id"]) == ("needs_decision", None)
    assert organiser.call("stats")["entries"] == entries
    assert organiser.standings() == {"Web and data days": "current"}

    set_time(f"{SECOND}T09:20+02:00")
    talk = next(t for t in free_talks(event) if t["date"] == SECOND and t["start"] > "09:20")
    [speaker] = talk["staff"]
    event.patch(resources={speaker: away(day=SECOND)})
    assert list(event.options()) == ["cancel"]
    cancelled = event.release("cancel")
    assert changed(cancelled) == [talk["id"]]
    assert {"everyone", f"person:{speaker}"} <= set(told(cancelled))
    assert organiser.call("schedule", memory_id=event.id)["total"] == 26
