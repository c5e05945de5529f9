"""Briefs to start from. Every name in them is fictional."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_args

from mnemo.i18n.phrases import LANGUAGES, Language, Phrasebook
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.event.roster import ROSTER_SCHEMA

TemplateName = Literal[
    "rotation", "course", "weekly-course", "facilitated-day", "project-day", "conference"
]
Fields = dict[str, Any]


def template_brief(name: TemplateName, dates: tuple[str, str], language: Language) -> Fields:
    """Build a template's brief, with its title marked as fictional."""
    build = {
        "rotation": _rotation,
        "course": _course,
        "weekly-course": _weekly_course,
        "facilitated-day": _facilitated_day,
        "project-day": _project_day,
        "conference": _conference,
    }
    say = Phrasebook(language, "templates")
    fields = build[name](dates, say)
    title = f"{fields.pop('title')} {say('fictional')}"
    return {"schema": FULL_BRIEF_SCHEMA, "title": title, "timezone": "Europe/Paris", **fields}


def sample_briefs() -> Iterator[Fields]:
    """Yield every template in every language, without dates."""
    for name in get_args(TemplateName):
        for language in LANGUAGES:
            yield template_brief(name, ("", ""), language)


def is_sample(title: str, name: str) -> bool:
    """Whether a resource is made up: it has a template's name, in a brief marked as fictional.

    Giving either the brief or the resource another name makes it real.
    """
    return title.rstrip().endswith(_fictional_marks()) and name in _sample_names()


@cache
def _fictional_marks() -> tuple[str, ...]:
    return tuple(Phrasebook(language, "templates")("fictional") for language in LANGUAGES)


@cache
def _sample_names() -> frozenset[str]:
    resources = (each for brief in sample_briefs() for each in brief["resources"].values())
    return frozenset(each["name"] for each in resources)


def _room(name: str, capacity: int, **more: object) -> Fields:
    return {"schema": RESOURCE_SCHEMA, "kind": "room", "name": name, "capacity": capacity, **more}


def _person(name: str) -> Fields:
    return {"schema": RESOURCE_SCHEMA, "kind": "person", "name": name}


def _activity(id_: str, title: str, minutes: int, audience: str = "all", **more: Any) -> Fields:
    return {"id": id_, "title": title, "minutes": minutes, "audience": audience, **more}


def _lunch(say: Phrasebook, start: str, end: str, **more: Any) -> Fields:
    window = {"break": True, "within": {"start": start, "end": end}}
    return _activity("lunch", say("lunch"), 60, **more) | window


def _rotation(dates: tuple[str, str], say: Phrasebook) -> Fields:
    stations = {
        "aid": (say("first_aid"), "lea", "Léa"),
        "fire": (say("fire_safety"), "omar", "Omar"),
        "lift": (say("safe_lifting"), "chen", "Chen"),
    }
    resources = {"hall": _room(say("main_hall"), 50)}
    activities = [_activity("welcome", say("welcome"), 15, rooms=["hall"])]
    for number, (id_, (title, key, name)) in enumerate(stations.items(), start=1):
        resources[f"room{number}"] = _room(say("room", number=number), 14)
        resources[key] = _person(name)
        setting = {
            "rooms": [f"room{number}", "library"],
            "led_by": [key, "sam"],
            "after": ["welcome"],
        }
        activities.append(_activity(id_, title, 45, "each_group", **setting))
    closing = _activity("wrap", say("wrap_up"), 20, rooms=["hall"], after=list(stations))
    return {
        "title": say("safety_morning"),
        "days": [{"date": dates[0], "start": "09:00", "end": "13:00"}],
        "transition_minutes": 10,
        "participants": 36,
        "groups": 3,
        "resources": resources | {"library": _room(say("library"), 14), "sam": _person("Sam")},
        "activities": [*activities, closing],
    }


def _course(dates: tuple[str, str], say: Phrasebook) -> Fields:
    episodes: list[tuple[str, int, Fields]] = [
        (say("tables_and_cells"), 90, {}),
        (say("formulas"), 90, {}),
        (say("sorting_and_filtering"), 120, {"min_minutes": 90}),
        (say("charts"), 90, {}),
        (say("pivot_tables"), 90, {"min_minutes": 75}),
        (say("your_own_project"), 90, {"optional": True}),
    ]
    lessons = [
        _activity(f"part{n}", title, minutes, rooms=["lab"], led_by=["alex", "noor"], **more)
        | ({"after": [f"part{n - 1}"]} if n > 1 else {})
        for n, (title, minutes, more) in enumerate(episodes, start=1)
    ]
    return {
        "title": say("spreadsheet_course"),
        "days": [{"date": date, "start": "09:00", "end": "16:00"} for date in dates],
        "transition_minutes": 10,
        "participants": 12,
        "resources": {
            "lab": _room(say("computer_room"), 14),
            "alex": _person("Alex"),
            "noor": _person("Noor"),
        },
        "activities": [*lessons, _lunch(say, "12:00", "13:45", daily=True)],
    }


def _weekly_course(dates: tuple[str, str], say: Phrasebook) -> Fields:
    lesson: Fields = {"daily": True, "rooms": ["classroom"], "led_by": ["alex", "noor"]}
    repeat = {"weeks": 1, "count": 10, "skip": []}
    return {
        "title": say("bookkeeping_course"),
        "organiser": {"name": say("training_centre")},
        "days": [{"date": dates[0], "start": "09:00", "end": "17:00", "repeat": repeat}],
        "participants": 10,
        "resources": {
            "classroom": _room(say("classroom"), 14),
            "alex": _person("Alex"),
            "noor": _person("Noor"),
        },
        "activities": [
            _activity("morning", say("morning_class"), 210, **lesson),
            _lunch(say, "12:00", "14:00", daily=True),
            _activity("afternoon", say("afternoon_class"), 210, **lesson),
        ],
    }


def _facilitated_day(dates: tuple[str, str], say: Phrasebook) -> Fields:
    plenary: Fields = {"rooms": ["hall"], "led_by": ["alex"]}
    pause: Fields = {"break": True}
    breakout: Fields = {
        "simultaneous": True,
        "rooms": ["hall", "library", "call"],
        "led_by": ["alex", "noor", "sam"],
        "notes": say("breakout_notes"),
        "materials": [say("flip_chart"), say("sticky_notes")],
    }
    people: list[Fields] = [
        {"id": f"p{n}", "name": say("participant", number=n)} for n in range(1, 16)
    ]
    for person in people[-3:]:
        person |= {"remote": True, "timezone": "America/Toronto"}
    call = {"schema": RESOURCE_SCHEMA, "kind": "room", "name": say("video_call"), "online": True}
    return {
        "title": say("team_day"),
        "days": [{"date": dates[0], "start": "10:00", "end": "16:00"}],
        "groups": 3,
        "resources": {
            "hall": _room(say("main_hall"), 20),
            "library": _room(say("library"), 8),
            "call": call | {"url": "https://meet.example.org/team-day"},
            **{name.lower(): _person(name) for name in ("Alex", "Noor", "Sam")},
        },
        "activities": [
            _activity("welcome", say("welcome"), 20, notes=say("welcome_notes"), **plenary),
            _activity("review", say("looking_back"), 50, description=say("about_it"), **plenary),
            _activity("coffee", say("coffee"), 20, **pause),
            _activity("ideas", say("ideas_in_groups"), 60, "each_group", **breakout),
            _activity("lunch", say("lunch"), 60, **pause),
            _activity("choose", say("choosing_priorities"), 75, **plenary),
            _activity("wrap", say("wrap_up"), 30, **plenary),
        ],
        "roster": {"schema": ROSTER_SCHEMA, "name": say("team"), "people": people},
    }


def _project_day(dates: tuple[str, str], say: Phrasebook) -> Fields:
    offered = {
        "robots": say("robots"),
        "pottery": say("pottery"),
        "theatre": say("theatre"),
        "garden": say("gardening"),
    }
    ids, resources, activities = list(offered), {}, []
    for number, (id_, title) in enumerate(offered.items(), start=1):
        resources[f"room{number}"] = _room(say("room", number=number), 12)
        resources[f"teacher{number}"] = _person(say("teacher", number=number))
        setting = {"rooms": [f"room{number}"], "led_by": [f"teacher{number}"], "max_size": 8}
        activities.append(_activity(id_, title, 75, "choice", **setting))
    people = [
        {
            "id": f"p{n}",
            "name": say("pupil", number=n),
            "choices": [ids[(n * n + k) % 7 % 4] for k in (0, 2)],
        }
        for n in range(1, 21)
    ]
    return {
        "title": say("project_day"),
        "days": [{"date": dates[0], "start": "09:00", "end": "12:30"}],
        "transition_minutes": 15,
        "rounds": [{"date": dates[0], "start": start} for start in ("09:00", "10:30")],
        "resources": resources,
        "activities": activities,
        "roster": {
            "schema": ROSTER_SCHEMA,
            "name": say("class"),
            "together": [["p1", "p8"]],
            "people": people,
        },
    }


def _conference(dates: tuple[str, str], say: Phrasebook) -> Fields:
    talks = [
        (say("repair_cafes"), 45, 60),
        (say("tool_libraries"), 45, 30),
        (say("finding_volunteers"), 30, 60),
        (say("small_budgets"), 30, 30),
        (say("working_with_schools"), 45, 30),
        (say("measuring_impact"), 45, 30),
    ]
    speakers = {f"s{n}": _person(say("speaker", number=n)) for n in range(1, 7)}
    sessions = [
        _activity(
            f"talk{n}",
            title,
            minutes,
            "open",
            expected=expected,
            room_tags=["projector"],
            needs=[f"s{n}"],
            track=say("track_organising" if expected > 30 else "track_in_practice"),
        )
        for n, (title, minutes, expected) in enumerate(talks, start=1)
    ]
    return {
        "title": say("community_conference"),
        "days": [{"date": dates[0], "start": "09:30", "end": "16:00"}],
        "transition_minutes": 15,
        "step_minutes": 15,
        "participants": 90,
        "resources": {
            "hall": _room(say("auditorium"), 120, tags=["projector"]),
            "annex": _room(say("annex"), 40, tags=["projector"]),
            **speakers,
        },
        "activities": [
            _activity("keynote", say("opening_talk"), 45, rooms=["hall"], needs=["s1"]),
            *sessions,
            _lunch(say, "12:15", "13:45"),
        ],
        "pins": [{"session": "keynote", "date": dates[0], "start": "09:30"}],
    }
