"""The briefs that the planning benchmark runs: the test cases, public data, and larger copies."""

import csv
import json
from typing import Any

from bench.harness import ROOT

DATA = ROOT.parent / "shared" / "data"
DAYS = ("2027-06-10", "2027-06-11")

Fields = dict[str, Any]


def case(name: str) -> Fields:
    fields: Fields = json.loads((ROOT / f"tests/cases/workshops/{name}.json").read_text("utf-8"))
    return fields


def away(date: str, start: str = "00:00", end: str = "24:00") -> Fields:
    return {"busy": {"add": [{"start": f"{date}T{start}", "end": f"{date}T{end}"}]}}


def talks(copies: int = 1) -> Fields:
    """Talks start on the hour, so that a scheduler with fixed slots has the same choices.

    Nobody speaks twice in the data, so each seventh talk also needs the speaker of the one before.
    """
    rows = _rows("agendas/pyconuk-2016-talks.csv") * copies
    resources = {f"r{n}": {"kind": "room", "name": f"Room {n}"} for n in range(4 * copies)}
    resources |= {f"s{n}": {"kind": "person", "name": f"Speaker {n}"} for n in range(len(rows))}
    activities = [
        {
            "id": f"t{n}",
            "title": row["title"],
            "minutes": int(row["duration_min"]),
            "audience": "open",
            "needs": [f"s{n}", *([f"s{n - 1}"] if n % 7 == 6 else [])],
        }
        for n, row in enumerate(rows)
    ]
    days = [{"date": date, "start": "09:00", "end": "19:00"} for date in DAYS]
    return brief(days, activities, resources=resources, step_minutes=60, transition_minutes=15)


def episodes(copies: int = 1) -> Fields:
    rows = _rows("agendas/carpentries-python-gapminder.csv") * copies
    activities = [
        {
            "id": f"e{n}",
            "title": row["title"],
            "minutes": sum(int(row[f"{part}_min"]) for part in ("teaching", "exercises", "break")),
            "break": row["break_min"] != "0",
            "after": [f"e{n - 1}"] if n else [],
        }
        for n, row in enumerate(rows)
    ]
    days = [
        {"date": f"2027-06-{n + 1:02}", "start": "09:00", "end": "13:30"} for n in range(2 * copies)
    ]
    return brief(days, activities, participants=20)


def choices(name: str, copies: int = 1) -> Fields:
    """Each workshop runs once. Scores become ranks; a copy has its own people and workshops."""
    workshops, slots = (_rows(f"choices/{name}-{part}.csv") for part in ("workshops", "slots"))
    activities, people = [], []
    for copy in range(copies):
        for row in workshops:
            sizes = {
                "min_size": int(row["min_size"]),
                "max_size": int(row["max_size"]),
                "max_runs": 1,
            }
            id_ = f"{row['workshop']}{copy}"
            activities.append(
                {"id": id_, "title": id_, "minutes": 60, "audience": "choice", **sizes}
            )
        for row in _rows(f"choices/{name}-preferences.csv"):
            scores = {f"{w['workshop']}{copy}": -int(row[w["workshop"]]) for w in workshops}
            ranked = sorted(scores, key=scores.__getitem__)[: len(scores) if copies == 1 else 15]
            people.append({"id": f"{row['person']}-{copy}", "choices": ranked})
    rounds = [{"date": DAYS[0], "start": f"{9 + n:02}:00"} for n in range(len(slots))]
    days = [{"date": DAYS[0], "start": "09:00", "end": "18:00"}]
    return brief(days, activities, rounds=rounds, roster={"people": people})


def project_days(copies: int) -> Fields:
    one = case("project-day")
    activities, people, resources = [], [], Fields()
    for copy in range(copies):
        # Resources of one name are the same resource.
        for key, each in one["resources"].items():
            resources[f"{key}{copy}"] = each | {"name": f"{each['name']} ({copy})"}
        for each in one["activities"]:
            keys = {name: [f"{key}{copy}" for key in each[name]] for name in ("rooms", "led_by")}
            activities.append(each | keys | {"id": f"{each['id']}{copy}"})
        for each in one["roster"]["people"]:
            chosen = [f"{id_}{copy}" for id_ in each["choices"]]
            people.append({"id": f"{each['id']}-{copy}", "choices": chosen})
    return one | {"activities": activities, "resources": resources, "roster": {"people": people}}


def rotations(copies: int) -> Fields:
    """More groups, going round the same four stations over several days."""
    one = case("rotation")
    days = [
        {"date": f"2027-03-{15 + n}", "start": "09:00", "end": "17:00"}
        for n in range(copies // 2 + 2)
    ]
    activities = [each | {"daily": each["id"] == "lunch"} for each in one["activities"]]
    resources = one["resources"] | {"hall": one["resources"]["hall"] | {"capacity": 80 * copies}}
    sizes = {"participants": 60 * copies, "groups": 4 * copies}
    return one | sizes | {"days": days, "activities": activities, "resources": resources}


def brief(days: list[dict[str, str]], activities: list[Fields], **more: object) -> Fields:
    head = {"schema": "workshop-brief-v2", "title": "Benchmark", "timezone": "Europe/Paris"}
    return head | {"days": days, "activities": activities} | more


def _rows(path: str) -> list[dict[str, str]]:
    with (DATA / path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
