"""Four events, each planned, changed three times and handed out, as an assistant would do it."""

from collections.abc import Callable
from typing import Any

from bench.events import Fields, away
from bench.harness import ROOT

Call = Callable[..., Any]
_SOURCES = ["user:conversation"]


class Event:
    def __init__(self, call: Call, title: str, timezone: str, **fields: object) -> None:
        self._call = call
        call("recall", query=title)
        waiting = [{"id": "to-come", "title": "To come", "minutes": 5, "audience": "open"}]
        brief = {"schema": "workshop-brief-v2", "title": title, "timezone": timezone}
        content = brief | {"activities": waiting} | fields
        stored = call("remember", title=title, content=content, source_refs=_SOURCES)
        self._current = {"memory_id": stored["memory_id"], "expected_version": 1}
        self._decision_id = ""

    def import_file(self, name: str) -> None:
        text = (ROOT / "tests/cases/events" / name).read_text("utf-8")
        self._write("import_file", filename=name, text=text)

    def correct(self, **patch: object) -> None:
        self._write("correct", patch=patch, source_refs=_SOURCES)

    def release(self) -> None:
        """The organiser takes the first option that works."""
        preview = self._call("prepare_workshop", **self._current)
        if preview["status"] == "needs_decision":
            chosen = next(each["strategy"] for each in preview["options"] if each["feasible"])
            preview = self._call("prepare_workshop", **self._current, strategy=chosen)
        if preview["status"] != "ready":
            raise RuntimeError(preview["reasons"])
        released = self._call("export_workshop", plan_id=preview["plan_id"], format="pdf")
        self._decision_id = released["decision_id"]

    def change(self, **patch: object) -> None:
        self.correct(**patch)
        self.release()
        self._call("send_notices", decision_id=self._decision_id)

    def finish(self, audience: str) -> None:
        self._call("export_workshop", decision_id=self._decision_id, audience=audience)
        self._call("share_workshop", memory_id=self._current["memory_id"])
        self._call("history", memory_id=self._current["memory_id"])
        self._call("check_plans")

    def _write(self, tool: str, **arguments: object) -> None:
        written = self._call(tool, **self._current, **arguments)
        self._current["expected_version"] = written["version"]


def facilitated_day(call: Call) -> None:
    call("workshop_template", name="facilitated-day")
    leaders = {"maya": "Maya Okafor", "tom": "Tom Lindqvist", "li": "Li Wen", "joe": "Joe Adams"}
    resources = _rooms({"Atrium": 20, "One": 8, "Two": 8}) | _people(leaders)
    resources["call"] = {"kind": "room", "name": "Video call", "online": True}
    days = [{"date": "2027-03-18", "start": "10:00", "end": "17:00"}]
    day = Event(call, "Teaching day", "Europe/London", days=days, resources=resources)
    day.import_file("facilitator-people.csv")
    day.import_file("facilitator-agenda.csv")
    together = {"audience": "each_group", "simultaneous": True, "led_by": list(leaders)}
    breakouts = ("breakout-concept-maps", "breakout-practice-teaching")
    day.correct(activities=dict.fromkeys(breakouts, together))
    day.release()
    day.change(pins={"lunch": {"date": "2027-03-18", "start": "13:00"}})
    day.change(activities={"how-people-learn": {"minutes": 70}})
    day.change(activities={"live-coding-demo": {"minutes": 65}})
    day.finish("Chloé Martin")


def training_term(call: Call) -> None:
    call("workshop_template", name="weekly-course")
    trainers = {"claire": "Claire Dubois", "karim": "Karim Benali", "sophie": "Sophie Lenoir"}
    repeat = {"count": 10, "skip": [{"from": "2027-02-06", "to": "2027-02-21"}]}
    days = [{"date": "2027-01-12", "start": "09:00", "end": "17:00", "repeat": repeat}]
    shared = {
        key: call("remember", title=each["name"], content=each, source_refs=_SOURCES)["memory_id"]
        for key, each in (
            _rooms({"Monet": 14, "Curie": 12, "Hugo": 16}) | _people(trainers)
        ).items()
    }
    courses = []
    for title, room, trainer in zip(
        ("Comptabilité", "Excel", "Paie"), shared, trainers, strict=False
    ):
        people = [{"id": f"p{n}", "name": f"Stagiaire {title} {n}"} for n in range(1, 11)]
        lesson = {"title": title, "minutes": 210, "daily": True, "rooms": [room]}
        activities = [
            lesson | {"id": half, "led_by": [trainer], "within": {"start": start, "end": end}}
            for half, start, end in (("matin", "09:00", "12:30"), ("soir", "13:30", "17:00"))
        ]
        roster = {"schema": "roster-v1", "people": people}
        fields = {"days": days, "roster": roster, "resources": shared, "activities": activities}
        courses.append(Event(call, title, "Europe/Paris", **fields))
        courses[-1].release()
    for course, date in zip(courses, ("2027-04-06", "2027-04-13", "2027-04-20"), strict=True):
        course.change(days={date: {"start": "09:00", "end": "17:00"}})
    call("schedule", start="2027-01-18", end="2027-01-24")
    call("find_time", resources=list(trainers.values()), minutes=180, start="2027-01-18")
    courses[0].finish("Claire Dubois")


def project_day(call: Call) -> None:
    call("workshop_template", name="project-day")
    sizes = {"Robotics": 16, "Cooking": 12, "Climbing": 14, "Short film": 14, "Pottery": 14}
    sizes |= {"Football": 22, "Chemistry show": 16, "School garden": 18, "Theatre": 20}
    sizes |= {"Chess": 18, "First aid": 18, "Comics": 18}
    teachers = {f"{_key(title)}-teacher": f"{title} teacher" for title in sizes}
    activities = [
        {"id": _key(title), "title": title, "audience": "choice", "min_size": 6, "max_size": size}
        | {"minutes": 195 if title in ("Robotics", "Cooking") else 90}
        | {"rooms": [_key(title)], "led_by": [f"{_key(title)}-teacher"]}
        for title, size in sizes.items()
    ]
    date = "2027-06-18"
    day = Event(
        call,
        "Project day",
        "Europe/Berlin",
        days=[{"date": date, "start": "08:30", "end": "14:15"}],
        participants=150,
        rounds=[{"date": date, "start": start} for start in ("08:30", "10:15", "12:45")],
        resources=_rooms(sizes) | _people(teachers),
        activities=activities,
    )
    day.import_file("school-choices.csv")
    day.release()
    day.change(resources={"pottery-teacher": away(date)})
    day.change(roster={"people": {"p3v2": None, "p150v2": None}})
    day.change(roster={"people": {"new": {"name": "Nora Neu", "group": "5a"}}})
    day.finish("group:5a")


def conference(call: Call) -> None:
    call("workshop_template", name="conference")
    first, second = "2027-05-13", "2027-05-14"
    event = Event(
        call,
        "Web and data days",
        "Europe/Amsterdam",
        days=[{"date": date, "start": "09:00", "end": "15:30"} for date in (first, second)],
        participants=200,
        transition_minutes=15,
        resources=_rooms({"A": 220, "B": 90, "C": 60}),
    )
    event.import_file("conference-talks.csv")
    lunch = {"title": "Lunch", "minutes": 60, "break": True, "daily": True}
    event.correct(
        activities={"lunch": lunch | {"within": {"start": "12:00", "end": "13:30"}}},
        pins={"keynote-the-next-ten-years": {"date": first, "start": "09:00"}},
    )
    event.release()
    event.change(pins={"async-views": {"date": second, "start": "09:00"}})
    event.change(resources={"b": away(first)})
    event.change(activities={"websockets": None})
    event.finish("Raj Iyer")


JOBS = {
    "A facilitator's day": facilitated_day,
    "A training centre's term": training_term,
    "A school's project day": project_day,
    "A two-day conference": conference,
}


def _key(name: str) -> str:
    return name.lower().replace(" ", "-")


def _rooms(seats: dict[str, int]) -> dict[str, Fields]:
    room = {"schema": "resource-v1", "kind": "room"}
    return {_key(name): room | {"name": name, "capacity": n} for name, n in seats.items()}


def _people(names: dict[str, str]) -> dict[str, Fields]:
    person = {"schema": "resource-v1", "kind": "person"}
    return {key: person | {"name": name} for key, name in names.items()}
