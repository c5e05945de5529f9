"""Briefs to start from. Every name in them is fictional."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, get_args

from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.event.roster import ROSTER_SCHEMA

TemplateName = Literal["rotation", "course", "project-day", "conference"]
Fields = dict[str, Any]
Words = Callable[[str, str], str]


def template(name: TemplateName, dates: tuple[str, str], french: bool) -> Fields:
    build = {
        "rotation": _rotation,
        "course": _course,
        "project-day": _project_day,
        "conference": _conference,
    }
    fields = build[name](dates, lambda english, other: other if french else english)
    return {
        "schema": FULL_BRIEF_SCHEMA,
        "title": fields["title"],
        "timezone": "Europe/Paris",
        **fields,
    }


def is_sample(title: str, name: str) -> bool:
    """Whether a resource is made up: it has a template's name, in a brief marked as fictional.

    Giving either the brief or the resource another name makes it real.
    """
    return title.rstrip().endswith(("(fictional)", "(fictif)")) and name in _sample_names()


@cache
def _sample_names() -> frozenset[str]:
    briefs = (
        template(name, ("", ""), fr) for name in get_args(TemplateName) for fr in (False, True)
    )
    return frozenset(each["name"] for brief in briefs for each in brief["resources"].values())


def _room(name: str, capacity: int, **more: object) -> Fields:
    return {"schema": RESOURCE_SCHEMA, "kind": "room", "name": name, "capacity": capacity, **more}


def _person(name: str) -> Fields:
    return {"schema": RESOURCE_SCHEMA, "kind": "person", "name": name}


def _activity(id_: str, title: str, minutes: int, audience: str = "all", **more: Any) -> Fields:
    return {"id": id_, "title": title, "minutes": minutes, "audience": audience, **more}


def _lunch(words: Words, start: str, end: str, **more: Any) -> Fields:
    window = {"break": True, "within": {"start": start, "end": end}}
    return _activity("lunch", words("Lunch", "Déjeuner"), 60, **more) | window


def _rotation(dates: tuple[str, str], words: Words) -> Fields:
    stations = {
        "aid": (words("First aid", "Premiers secours"), "lea", "Léa"),
        "fire": (words("Fire safety", "Sécurité incendie"), "omar", "Omar"),
        "lift": (words("Safe lifting", "Gestes et postures"), "chen", "Chen"),
    }
    resources = {"hall": _room(words("Main hall", "Grande salle"), 50)}
    activities = [_activity("welcome", words("Welcome", "Accueil"), 15, rooms=["hall"])]
    for number, (id_, (title, key, name)) in enumerate(stations.items(), start=1):
        resources[f"room{number}"] = _room(f"{words('Room', 'Salle')} {number}", 14)
        resources[key] = _person(name)
        setting = {
            "rooms": [f"room{number}", "library"],
            "led_by": [key, "sam"],
            "after": ["welcome"],
        }
        activities.append(_activity(id_, title, 45, "each_group", **setting))
    closing = _activity("wrap", words("Wrap-up", "Bilan"), 20, rooms=["hall"], after=list(stations))
    return {
        "title": words("Safety morning (fictional)", "Matinée sécurité (fictif)"),
        "days": [{"date": dates[0], "start": "09:00", "end": "13:00"}],
        "transition_minutes": 10,
        "participants": 36,
        "groups": 3,
        "resources": resources
        | {"library": _room(words("Library", "Bibliothèque"), 14), "sam": _person("Sam")},
        "activities": [*activities, closing],
    }


def _course(dates: tuple[str, str], words: Words) -> Fields:
    episodes: list[tuple[str, int, Fields]] = [
        (words("Tables and cells", "Tableaux et cellules"), 90, {}),
        (words("Formulas", "Formules"), 90, {}),
        (words("Sorting and filtering", "Trier et filtrer"), 120, {"min_minutes": 90}),
        (words("Charts", "Graphiques"), 90, {}),
        (words("Pivot tables", "Tableaux croisés"), 90, {"min_minutes": 75}),
        (words("Your own project", "Votre projet"), 90, {"optional": True}),
    ]
    lessons = [
        _activity(f"part{n}", title, minutes, rooms=["lab"], led_by=["alex", "noor"], **more)
        | ({"after": [f"part{n - 1}"]} if n > 1 else {})
        for n, (title, minutes, more) in enumerate(episodes, start=1)
    ]
    return {
        "title": words("Spreadsheet course (fictional)", "Formation tableur (fictif)"),
        "days": [{"date": date, "start": "09:00", "end": "16:00"} for date in dates],
        "transition_minutes": 10,
        "participants": 12,
        "resources": {
            "lab": _room(words("Computer room", "Salle informatique"), 14),
            "alex": _person("Alex"),
            "noor": _person("Noor"),
        },
        "activities": [*lessons, _lunch(words, "12:00", "13:45", daily=True)],
    }


def _project_day(dates: tuple[str, str], words: Words) -> Fields:
    offered = {
        "robots": words("Robots", "Robotique"),
        "pottery": words("Pottery", "Poterie"),
        "theatre": words("Theatre", "Théâtre"),
        "garden": words("Gardening", "Jardinage"),
    }
    ids, resources, activities = list(offered), {}, []
    for number, (id_, title) in enumerate(offered.items(), start=1):
        resources[f"room{number}"] = _room(f"{words('Room', 'Salle')} {number}", 12)
        resources[f"teacher{number}"] = _person(f"{words('Teacher', 'Enseignant')} {number}")
        setting = {
            "rooms": [f"room{number}"],
            "led_by": [f"teacher{number}"],
            "min_size": 3,
            "max_size": 8,
        }
        activities.append(_activity(id_, title, 75, "choice", **setting))
    people = [
        {
            "id": f"p{n}",
            "name": f"{words('Pupil', 'Élève')} {n}",
            "choices": [ids[(n * n + k) % 7 % 4] for k in (0, 2)],
        }
        for n in range(1, 21)
    ]
    return {
        "title": words("Project day (fictional)", "Journée de projets (fictif)"),
        "days": [{"date": dates[0], "start": "09:00", "end": "12:30"}],
        "transition_minutes": 15,
        "rounds": [{"date": dates[0], "start": start} for start in ("09:00", "10:30")],
        "resources": resources,
        "activities": activities,
        "roster": {
            "schema": ROSTER_SCHEMA,
            "name": words("Class 4B", "Classe de 4e B"),
            "people": people,
        },
    }


def _conference(dates: tuple[str, str], words: Words) -> Fields:
    talks = [
        (words("Repair cafés", "Cafés de réparation"), 45, 60),
        (words("Tool libraries", "Bibliothèques d’outils"), 45, 30),
        (words("Finding volunteers", "Trouver des bénévoles"), 30, 60),
        (words("Small budgets", "Petits budgets"), 30, 30),
        (words("Working with schools", "Travailler avec les écoles"), 45, 30),
        (words("Measuring impact", "Mesurer son impact"), 45, 30),
    ]
    speakers = {f"s{n}": _person(f"{words('Speaker', 'Intervenant')} {n}") for n in range(1, 7)}
    sessions = [
        _activity(
            f"talk{n}",
            title,
            minutes,
            "open",
            expected=expected,
            room_tags=["projector"],
            needs=[f"s{n}"],
        )
        for n, (title, minutes, expected) in enumerate(talks, start=1)
    ]
    return {
        "title": words("Community conference (fictional)", "Rencontres associatives (fictif)"),
        "days": [{"date": dates[0], "start": "09:30", "end": "16:00"}],
        "transition_minutes": 15,
        "step_minutes": 15,
        "participants": 90,
        "resources": {
            "hall": _room(words("Auditorium", "Amphithéâtre"), 120, tags=["projector"]),
            "annex": _room(words("Annex", "Annexe"), 40, tags=["projector"]),
            **speakers,
        },
        "activities": [
            _activity(
                "keynote", words("Opening talk", "Ouverture"), 45, rooms=["hall"], needs=["s1"]
            ),
            *sessions,
            _lunch(words, "12:15", "13:45"),
        ],
        "pins": [{"session": "keynote", "date": dates[0], "start": "09:30"}],
    }
