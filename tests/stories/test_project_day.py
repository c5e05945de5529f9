"""A school's project day: 150 pupils, twelve activities and three rounds."""

import csv
from collections import Counter, defaultdict

import pytest

from tests.events import away, room
from tests.schedules.centre import person
from tests.stories.organiser import brief, text_of, told

DATE = "2027-06-18"
FILE = "school-choices.csv"
PUPILS = {row["Name"]: row for row in csv.DictReader(text_of(FILE).splitlines())}
SIZES = {
    "Robotics": 16,
    "Cooking": 12,
    "Climbing": 14,
    "Short film": 14,
    "Pottery": 14,
    "Football": 22,
    "Chemistry show": 16,
    "School garden": 18,
    "Theatre": 20,
    "Chess": 18,
    "First aid": 18,
    "Comics": 18,
}
YEARS = {
    "Robotics": (7, 8, 9),
    "Climbing": (7, 8, 9),
    "Chemistry show": (8, 9),
    "Comics": (5, 6, 7),
}
LONG = ("Robotics", "Cooking")


@pytest.fixture
def day(organiser):
    resources, activities = {}, []
    for title, size in SIZES.items():
        key = title.lower().replace(" ", "-")
        resources[f"{key}-room"] = room(f"{title} room", capacity=size)
        resources[f"{key}-teacher"] = person(f"{title} teacher")
        activities.append(
            {"id": key, "title": title, "audience": "choice", "min_size": 6, "max_size": size}
            | {"minutes": 195 if title in LONG else 90}
            | {"rooms": [f"{key}-room"], "led_by": [f"{key}-teacher"]}
            | {"only_tags": [f"Year {n}" for n in YEARS.get(title, ())]}
        )
    day = organiser.remember(
        brief(
            "Project day",
            "Europe/Berlin",
            [{"date": DATE, "start": "08:30", "end": "14:15"}],
            participants=150,
            rounds=[{"date": DATE, "start": start} for start in ("08:30", "10:15", "12:45")],
            resources=resources,
            activities=activities,
        )
    )
    day.import_file(FILE)
    day.first = day.release()
    return day


def places(day):
    """Each pupil's sessions, by name."""
    found = defaultdict(set)
    for id_, session in day.sessions.items():
        for pupil in session["people"]:
            found[day.plan["names"][pupil]].add(id_)
    return dict(found)


def moved(before, after):
    return {name for name in before | after if before.get(name) != after.get(name)}


def ranks_of(name):
    chosen = (title for column, title in PUPILS[name].items() if column.endswith("choice"))
    return {title: rank for rank, title in enumerate(chosen, start=1) if title}


def require_the_rules(day):
    """Everyone has a whole day, in sessions of the right size and for their year."""
    for name, ids in places(day).items():
        own = [day.sessions[id_] for id_ in ids]
        rounds = [n + s["round"] for s in own for n in range(2 if s["title"] in LONG else 1)]
        assert sorted(rounds) == [1, 2, 3], name
        year = int(PUPILS[name]["Year"][-1]) if name in PUPILS else 5
        assert all(year in YEARS.get(each["title"], [year]) for each in own), name
    for session in day.sessions.values():
        assert session["participants"] <= SIZES[session["title"]]


def test_the_day_and_its_changes(organiser, day):
    require_the_rules(day)
    assert (len(places(day)), day.first["waitlisted_participants"]) == (150, 0)
    assert min(each["participants"] for each in day.sessions.values()) >= 6
    got = Counter(
        ranks_of(name).get(day.sessions[id_]["title"])
        for name, ids in places(day).items()
        for id_ in ids
        if ranks_of(name)
    )
    satisfaction = day.first["satisfaction"]
    assert satisfaction["by_rank"] == {str(rank): count for rank, count in got.items()}
    assert (satisfaction["unranked"], satisfaction["together_asked"]) == (0, 15)

    class_list = day.file("csv", audience="5a")
    assert {name for name in PUPILS if name in class_list} == {
        name for name, row in PUPILS.items() if row["Class"] == "5a"
    }
    ana = organiser.call("schedule", who="Ana Adler")["sessions"]
    assert {each["id"] for each in ana} == places(day)["Ana Adler"]

    swap_two_pupils(day)
    lose_the_pottery_teacher(day)
    let_two_leave_and_one_join(day)


def swap_two_pupils(day):
    before, names = places(day), day.plan["names"]

    def one_of(session, without):
        others = (
            p for p in day.sessions[session]["people"] if without not in str(before[names[p]])
        )
        return next(others)

    one, other = one_of("football/1", without="chess"), one_of("chess/1", without="football")
    pins = {"chess/1": {"people": [one]}, "football/1": {"people": [other]}}
    trial = day.what_if(pins=pins)
    day.patch(pins=pins)
    swapped = day.release()
    after = places(day)
    assert moved(before, after) == {names[one], names[other]}
    for pupil in (one, other):
        assert before[names[pupil]] ^ after[names[pupil]] == {"chess/1", "football/1"}
    teachers = {"person:chess-teacher", "person:football-teacher"}
    assert set(told(swapped)) == {f"person:{one}", f"person:{other}", *teachers}
    assert told(trial) == told(swapped)


def lose_the_pottery_teacher(day):
    before = places(day)
    potters = {name for name, ids in before.items() if "pottery" in str(ids)}
    day.patch(resources={"pottery-teacher": away(day=DATE)})
    assert day.options()["repair"]["people_affected"] == len(potters)
    repaired = day.release("repair")
    require_the_rules(day)
    assert "pottery" not in str(list(day.sessions))
    assert moved(before, places(day)) == potters
    ids = {name: id_ for id_, name in day.plan["names"].items()}
    assert {f"person:{ids[name]}" for name in potters} <= set(told(repaired))


def let_two_leave_and_one_join(day):
    before, leaving = places(day), ("Clara Adler", "Emil Fuchs")
    kept = [line for line in text_of(FILE).splitlines() if not line.startswith(leaving)]
    newcomer = "Nora Neu,5b,Year 5,Chess,Theatre,Comics,First aid,School garden,"
    day.import_file(FILE, "\n".join([*kept, newcomer]))
    day.release()
    require_the_rules(day)
    assert moved(before, places(day)) == {*leaving, "Nora Neu"}
    assert len(places(day)) == 149
