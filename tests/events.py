"""An organiser's handle on one stored brief."""

import json

from tests.support import CASES, SOURCES

DAY = "2027-03-15"


def case(name):
    return json.loads((CASES / "workshops" / f"{name}.json").read_text("utf-8"))


def away(start="00:00", end="24:00", day=DAY):
    return {"busy": {"add": [{"start": f"{day}T{start}", "end": f"{day}T{end}"}]}}


def small_brief(*activities, start="09:00", end="12:00", **fields):
    return {
        "schema": "workshop-brief-v2",
        "title": "Open day",
        "timezone": "Europe/Paris",
        "days": [{"date": DAY, "start": start, "end": end}],
        **({} if "roster" in fields else {"participants": 10}),
        "activities": [{"title": a["id"].title(), "minutes": 60} | a for a in activities],
        **fields,
    }


def room(name="Studio", **fields):
    return {"schema": "resource-v1", "kind": "room", "name": name, "capacity": 20, **fields}


def roster(count, **fields):
    people = [
        {"id": f"p{n}", "name": f"Guest {n}", "email": f"g{n}@example.org"}
        for n in range(1, count + 1)
    ]
    return {"schema": "roster-v1", "people": people, **fields}


class Event:
    def __init__(self, mnemo, brief, linked=False):
        self.mnemo, self.links = mnemo, {}
        if linked:
            parts = {
                key: {"schema": "resource-v1"} | resource
                for key, resource in brief.get("resources", {}).items()
            }
            parts |= {"roster": brief["roster"]} if "roster" in brief else {}
            self.links = {
                k: mnemo.remember(v.get("name", k), v, SOURCES).memory_id for k, v in parts.items()
            }
            brief = brief | {
                "resources": {key: self.links[key] for key in brief.get("resources", {})}
            }
            brief |= {"roster": self.links["roster"]} if "roster" in brief else {}
        self.id = mnemo.remember(brief["title"], brief, SOURCES).memory_id

    def patch(self, patch, memory_id=None):
        memory_id = memory_id or self.id
        version = self.mnemo.get_memory(memory_id).version
        return self.mnemo.correct(memory_id, version, source_refs=SOURCES, patch=patch)

    def change(self, key, patch):
        """Edit a resource or the roster, wherever it is kept."""
        if key in self.links:
            return self.patch(patch, self.links[key])
        return self.patch({"roster": patch} if key == "roster" else {"resources": {key: patch}})

    def prepare(self, strategy=None, **arguments):
        version = self.mnemo.get_memory(self.id).version
        return self.mnemo.prepare_workshop(self.id, version, strategy, **arguments)

    def options(self, **arguments):
        preview = self.prepare(**arguments)
        assert (preview.status, preview.sessions, preview.plan_id) == ("needs_decision", [], None)
        return {option.strategy: option for option in preview.options}

    def release(self, strategy=None, **arguments):
        """The plan as its json export gives it, with sessions by id."""
        preview = self.prepare(strategy, **arguments)
        assert preview.status == "ready", preview.reasons
        plan = json.loads(self.mnemo.export_workshop(preview.plan_id, "json").export_text)
        return plan | {
            "by_id": {session["id"]: session for session in plan["sessions"]},
            "preview": preview,
        }

    def standing(self):
        [plan] = [
            p for p in self.mnemo.check_plans(include_finished=True).plans if p.memory_id == self.id
        ]
        return plan
