"""Every field is read from a real call, and the manual lists them all."""

import re

import pytest

from mnemo import RuleDenied
from mnemo.core.rules.fields import FIELDS
from mnemo.teams.rules.vocabulary import vocabulary
from mnemo.tools import TOOLS
from tests.events import Event, room, small_brief
from tests.support import ROOT, SOURCES, ready_plan
from tests.teams.rules.writing import note, on, rule

TRAITS = {"kind": "event", "tags": ["Été"], "confidence": 0.6, "importance": 0.9}
# For each field, a value that the calls below have, and one that they do not.
OF_THE_STUDIO = {
    "id": ("starts_with", "mem_", "dec_"),
    "title": ("equals", "studio", "stud"),
    "content": ("contains", "resource-v1", "roster-v1"),
    "content.name": ("matches", "st*o", "st*x"),
    "schema": ("equals", "resource-v1", "roster-v1"),
    "resource_kind": ("equals", "room", "person"),
    "kind": ("equals", "event", "procedure"),
    "tags": ("contains", "ete", "et"),
    "source_refs": ("contains", "fixture", "venue"),
    "source_categories": ("equals", "test", "web"),
    "confidence": ("<", 0.7, 0.6),
    "importance": ("equals", 0.9, 0.8),
}
STORED = OF_THE_STUDIO | {
    "version": ("equals", 1, 2),
    "trust": (">=", "corroborated", "trusted"),
    "confirmations": (">", 0, 1),
    "age_days": (">=", 3, 3.1),
    "days_since_written": (">=", 10, 10.1),
}
BY_CALL = {
    "correct": {
        "tool": ("equals", "correct", "forget"),
        "actor.name": ("equals", "local", "operator"),
        "actor.role": (">", "curator", "local"),
        "arguments.patch.capacity": ("<=", 8, 7),
        "arguments.expected_version": ("equals", 1, 2),
        "memory.version": ("equals", 2, 1),
        **{f"memory.{name}": case for name, case in OF_THE_STUDIO.items()},
        **{f"previous.{name}": case for name, case in STORED.items()},
        "change.field": ("equals", "capacity", "name"),
        "change.path": ("ends_with", "capacity", "name"),
        "change.before": ("equals", 20, 8),
        "change.after": ("equals", 8, 20),
    },
    "record_decision": {
        **{f"basis.{name}": case for name, case in STORED.items()},
        "basis.direct": ("equals", True, False),
    },
    "export_workshop": {
        "arguments.format": ("equals", "text", "pdf"),
        "memory.content.activities.talk.minutes": ("equals", 60, 30),
        "plan.strategy": ("not_equals", "limit", "single"),
        "plan.release": ("equals", 1, 2),
        "plan.sessions": ("equals", 1, 2),
        "plan.scheduled_participants": ("equals", 10, 9),
        "plan.waitlisted_participants": ("equals", 0, 1),
        "plan.days_until": ("equals", 424, 423),
        "plan.cancelled": ("equals", False, True),
        "plan.chosen_in": ("not_equals", "view", "none"),
    },
}


def test_each_field_has_the_value_of_the_call(mnemo, obey, go_to_day):
    studio = note(mnemo, "Studio", room(), **TRAITS)
    go_to_day(7)
    mnemo.confirm(studio, 1, ["call:venue"])
    go_to_day(10)
    plan_id = Event(mnemo, small_brief({"id": "talk"})).prepare().plan_id
    calls = {
        "export_workshop": lambda: mnemo.export_workshop(plan_id),
        "record_decision": lambda: mnemo.record_decision("Book it", on(studio)),
        "correct": lambda: mnemo.correct(studio, 1, source_refs=SOURCES, patch={"capacity": 8}),
    }
    for tool, call in calls.items():
        obey(
            [
                rule("warn", tool, (field, operator, value), name=f"{field} {is_met}")
                for field, (operator, *values) in BY_CALL[tool].items()
                for is_met, value in zip((True, False), values, strict=True)
            ]
        )
        fired = {warning.split('"')[1] for warning in call().warnings}
        assert fired == {f"{field} True" for field in BY_CALL[tool]}
    tried = {re.sub(r"content\..*", "content.*", f) for fields in BY_CALL.values() for f in fields}
    assert tried >= set(FIELDS)


def test_conditions_on_the_basis_hold_of_one_item(mnemo, obey):
    obey(
        rule(
            "deny", "record_decision", ("basis.tags", "has", "room"), ("basis.kind", "is", "event")
        )
    )
    mnemo.record_decision("Go", on(note(mnemo, tags=["room"]), note(mnemo, kind="event")))
    both = [note(mnemo, tags=["room"], kind="event") for _ in range(7)]
    with pytest.raises(RuleDenied, match=r"; and 2 more\]"):
        mnemo.record_decision("Go", on(*both))


def test_conditions_on_changes_hold_of_one_field(mnemo, obey):
    obey(rule("deny", "correct", ("change.field", "is", "capacity"), ("change.after", "<", 10)))
    memory_id = ready_plan(mnemo)[0]
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"capacity": 30, "participants": 5})
    with pytest.raises(RuleDenied, match="from 30 to 5"):
        mnemo.correct(memory_id, 2, source_refs=SOURCES, patch={"capacity": 5})


def test_a_rule_on_text_sees_a_patch_a_copy_and_an_import(mnemo, obey):
    studio = note(mnemo, "Studio", room())
    obey(rule("deny", "remember correct", ("arguments.content", "contains", "ÉLYSÉE")))
    for call in (
        lambda: mnemo.correct(studio, 1, source_refs=SOURCES, patch={"name": "Elysee"}),
        lambda: mnemo.remember(copy_of=studio, source_refs=SOURCES, patch={"name": "Élysée"}),
        lambda: mnemo.import_file("class.csv", text="Name\nAda Élysée\n"),
    ):
        with pytest.raises(RuleDenied):
            call()


def test_every_tool_is_governed_or_known_not_to_be():
    governed, ungoverned = set(vocabulary().governed), set(vocabulary().ungoverned)
    writes = {name for name, tool in TOOLS.items() if tool.writes}
    assert governed == writes - {"review_proposal"} | {"reinstate"}
    assert set(TOOLS) - governed == set(TOOLS) & ungoverned


def test_the_manual_lists_each_field_with_its_tools():
    manual = (ROOT / "docs" / "rules.md").read_text("utf-8")
    section = manual.partition("\n## Fields")[2].partition("\n## ")[0]
    rows = [
        [re.findall(r"`(.+?)`", cell) for cell in row.split("|")[1:3]]
        for row in re.findall(r"^\| `.*", section, re.MULTILINE)
    ]
    tools_of = {first[0]: second for first, second in rows if first[0].endswith(".")}
    listed = {f"{s}{name}" for names, subjects in rows for name in names for s in subjects}
    listed = {
        name.replace("PATH", "*") for name in listed if name.partition(".")[0] + "." in tools_of
    }
    assert listed | {"tool"} == set(FIELDS)
    for name, field in FIELDS.items():
        assert tuple(tools_of.get(name.partition(".")[0] + ".", ())) == field.tools
    assert "arguments.format" in vocabulary().fields
