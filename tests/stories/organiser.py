"""An organiser who has nothing but an MCP client."""

import json
from functools import partial

from mnemo.server.summaries import summarised
from mnemo.server.summaries.summary import size_of
from tests.server.clients import succeed, whole
from tests.support import CASES, SOURCES


class Organiser:
    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def call(self, tool, /, **arguments):
        reply = self._portal.call(partial(succeed, self._client, tool, **whole(tool), **arguments))
        short = summarised(tool, reply)
        if tool == "prepare_workshop":
            assert size_of(short) <= 12_000
            assert len(short["options"]) == len(reply["options"])
        return reply

    def remember(self, content):
        title = content.get("title") or content["name"]
        stored = self.call("remember", title=title, content=content, source_refs=SOURCES)
        return Stored(self, stored["memory_id"])

    def standings(self):
        return {plan["title"]: plan["standing"] for plan in self.call("check_plans")["plans"]}


class Stored:
    """A memory, and for a brief its plans."""

    def __init__(self, organiser, memory_id):
        self.id, self.version, self._call = memory_id, 1, organiser.call

    @property
    def content(self):
        return json.loads(self._call("get_memory", memory_id=self.id)["content"])

    def key_of(self, name):
        [key] = [key for key, each in self.content["resources"].items() if each["name"] == name]
        return key

    def import_file(self, name, text=None):
        return self._write("import_file", filename=name, text=text or text_of(name))

    def patch(self, **patch):
        return self._write("correct", patch=patch, source_refs=SOURCES)

    def restore(self, version):
        return self._write("correct", restore_version=version, source_refs=SOURCES)

    def prepare(self, **arguments):
        return self._call("prepare_workshop", **self._current(), **arguments)

    def what_if(self, strategy=None, **patch):
        return self.prepare(strategy=strategy, what_if=[{"memory_id": self.id, "patch": patch}])

    def options(self):
        """The options that work, by strategy."""
        preview = self.prepare()
        assert preview["status"] == "needs_decision", preview["reasons"]
        return {each["strategy"]: each for each in preview["options"] if each["feasible"]}

    def release(self, strategy=None, **arguments):
        """Export a plan that must be ready. Returns its preview, and keeps its data in `plan`."""
        preview = self.prepare(strategy=strategy, **arguments)
        assert preview["status"] == "ready", (preview["reasons"], preview["options"])
        file = self._call("export_workshop", plan_id=preview["plan_id"], format="json")
        self._decision_id, self.plan = file["decision_id"], json.loads(file["export_text"])
        self.sessions = {each["id"]: each for each in self.plan["sessions"]}
        return preview

    def file(self, format, **arguments):
        reply = self._call(
            "export_workshop", decision_id=self._decision_id, format=format, **arguments
        )
        return reply["export_text"]

    def _write(self, tool, **arguments):
        reply = self._call(tool, **self._current(), **arguments)
        self.version = reply["version"]
        return reply

    def _current(self):
        return {"memory_id": self.id, "expected_version": self.version}


def text_of(name):
    return (CASES / "events" / name).read_text("utf-8")


def brief(title, timezone, days, **fields):
    """A brief whose one activity waits for an agenda, unless it is given its own."""
    waiting = [{"id": "to-come", "title": "To come", "minutes": 5, "audience": "open"}]
    head = {"schema": "workshop-brief-v2", "title": title, "timezone": timezone, "days": days}
    return head | {"activities": waiting} | fields


def changed(preview):
    return sorted(each["session"] for each in preview["changes"])


def told(preview):
    return {each["audience"]: each["text"] for each in preview["notices"]}
