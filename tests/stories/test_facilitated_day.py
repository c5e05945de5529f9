"""A facilitator's day: a fixed agenda, with three groups on site and one online."""

from itertools import pairwise

import pytest

from tests.events import room
from tests.schedules.centre import person
from tests.stories.organiser import brief, changed, told

DATE = "2027-03-18"
LINK = "https://meet.example.org/teaching"
BREAKOUTS = ("breakout-concept-maps", "breakout-practice-teaching")
GROUPS = ("Red", "Green", "Blue", "Online")


@pytest.fixture
def day(organiser):
    resources = {
        "atrium": room("Atrium"),
        "one": room("Room 1", capacity=8),
        "two": room("Room 2", capacity=8),
        "call": {"kind": "room", "name": "Video call", "online": True, "url": LINK},
        "maya": person("Maya Okafor"),
        "tom": person("Tom Lindqvist"),
        "li": person("Li Wen"),
        "joe": person("Joe Adams"),
    }
    days = [{"date": DATE, "start": "10:00", "end": "17:00"}]
    day = organiser.remember(brief("Teaching day", "Europe/London", days, resources=resources))
    day.import_file("facilitator-people.csv")
    day.import_file("facilitator-agenda.csv")
    together = {"audience": "each_group", "simultaneous": True}
    together["led_by"] = ["maya", "tom", "li", "joe"]
    day.patch(
        activities=dict.fromkeys(BREAKOUTS, together),
        pins={f"{each}/Online": {"staff": ["joe"]} for each in BREAKOUTS},
    )
    day.release()
    return day


def agenda(day):
    blocks = {(each["start"], each["end"], each["title"]) for each in day.sessions.values()}
    return [f"{start}-{end} {title}" for start, end, title in sorted(blocks)]


def test_the_first_plan(organiser, day):
    assert agenda(day) == [
        "10:00-10:15 Welcome and code of conduct",
        "10:15-10:30 Icebreaker",
        "10:30-11:30 How people learn",
        "11:30-11:45 Coffee break",
        "11:45-12:25 Breakout: concept maps",
        "12:25-12:45 Report back",
        "12:45-13:45 Lunch",
        "13:45-14:30 Live coding demo",
        "14:30-15:30 Breakout: practice teaching",
        "15:30-15:45 Coffee break",
        "15:45-16:15 Feedback and next steps",
    ]
    welcome = day.sessions["welcome-and-code-of-conduct"]
    assert (welcome["room"], welcome["participants"]) == ("atrium", 24)  # of whom six take no seat
    for breakout in BREAKOUTS:
        *on_site, online = (day.sessions[f"{breakout}/{group}"] for group in GROUPS)
        assert (online["room"], online["staff"]) == ("call", ["joe"])
        assert sorted(each["room"] for each in on_site) == ["atrium", "one", "two"]
        assert sorted(key for each in on_site for key in each["staff"]) == ["li", "maya", "tom"]

    first = day.content["activities"][0]
    assert first["notes"] == "Start the recording; ask for names and pronouns"
    assert first["materials"] == ["Name tags", "Etherpad link"]
    theirs = day.file("text", audience="Chloe")
    assert ("Chloé Martin" in theirs, "recording" in theirs, "Ana" in theirs) == (
        True,
        False,
        False,
    )

    sam = organiser.call("schedule", who="Sam", timezone="America/New_York")["sessions"]
    assert (len(sam), sam[0]["start"], sam[-1]["end"]) == (11, "06:00", "12:15")
    assert (sam[4]["room"], sam[4]["leaders"]) == ("Video call", ["Joe Adams"])


def test_its_changes(day, set_time):
    afternoon = [id_ for id_, each in day.sessions.items() if each["start"] >= "12:45"]
    day.patch(pins={"lunch": {"start": "13:00"}})
    assert day.options()["repair"]["ends_at"] == f"{DATE}T16:30"
    assert changed(day.release("repair")) == sorted(afternoon)

    day.patch(activities={"report-back": {"minutes": 35}})
    grown = day.release()
    assert changed(grown) == ["report-back"]
    assert set(told(grown)) == {"everyone", "person:maya", "room:atrium"}

    order = ["icebreaker", "coffee-break", "how-people-learn", BREAKOUTS[0]]
    day.patch(activities={later: {"after": [first]} for first, later in pairwise(order)})
    assert changed(day.release("repair")) == ["coffee-break", "how-people-learn"]

    set_time(f"{DATE}T14:40Z")
    day.patch(delays={"add": {"session": "live-coding-demo", "minutes": 20}})
    late = day.release("shift")
    assert agenda(day)[2:] == [
        "10:30-10:45 Coffee break",
        "10:45-11:45 How people learn",
        "11:45-12:25 Breakout: concept maps",
        "12:25-13:00 Report back",
        "13:00-14:00 Lunch",
        "14:00-15:05 Live coding demo",
        "15:05-16:05 Breakout: practice teaching",
        "16:05-16:20 Coffee break",
        "16:20-16:50 Feedback and next steps",
    ]
    assert all(each["before"]["room"] == each["after"]["room"] for each in late["changes"])
    assert {"person:joe", "group:Online"} <= set(told(late))
