import json

import pytest

from mnemo.server.tools import TOOLS
from tests.events import room
from tests.fuzz import samples
from tests.fuzz.mutations import as_json, mutated, mutated_text, odd_value
from tests.fuzz.trials import first_accepted, fuzz, named
from tests.support import SOURCES, brief


def valid_arguments(store):
    """A value for each name that a tool takes. Tools that share a name share its meaning."""
    stored = store.remember(brief())
    basis = [{key: stored[key] for key in ("memory_id", "version", "entry_hash")}]
    store.remember(room())
    proposed = store.as_role("contributor").remember(samples.NOTES[1])
    return named(stored) | {
        "proposal_id": proposed["proposal_id"],
        "verdict": "approve",
        "comment": "Checked.",
        "tool": "remember",
        "arguments": {"title": "Hall", "content": samples.NOTES[0], "source_refs": SOURCES},
        "title": "Hall",
        "content": samples.NOTES[0],
        "source_refs": SOURCES,
        "source": "call:caretaker",
        "based_on": basis,
        "tags": ["venue"],
        "confidence": 0.5,
        "importance": 0.5,
        "reason": "It closed.",
        "query": "hall seats 40",
        "limit": 5,
        "offset": 0,
        "version": 1,
        "language": "fr",
        "strategy": "split",
        "what_if": [{"memory_id": stored["memory_id"], "patch": {"capacity": 6}}],
        "start": "2026-11-01",
        "end": "2026-11-30T12:00",
        "timezone": "America/New_York",
        "who": "Léa",
        "room": "Studio",
        "resources": ["studio"],
        "minutes": 90,
        "within": {"start": "09:00", "end": "17:00", "weekdays": ["fri"]},
        "action": "Book the hall",
        "passed_over": ["Book the gym"],
        "filename": "agenda.csv",
        "text": samples.AGENDAS[1],
        "plan_id": store.call("prepare_workshop", **named(stored))["plan_id"],
        "decision_id": store.call("record_decision", action="Go", based_on=basis)["decision_id"],
    }


@pytest.mark.parametrize("name", TOOLS)
def test_arguments(store, name):
    fields = TOOLS[name].request.fields_by_name()
    valid = valid_arguments(store)
    if TOOLS[name].keeps_state:  # it hands out a release
        valid["decision_id"] = store.call("export_workshop", plan_id=valid["plan_id"])[
            "decision_id"
        ]

    def call(random):
        arguments = {
            key: valid.get(key) or odd_value(random)
            for key, field in fields.items()
            if field.is_required() or random.random() < (0.6 if key in valid else 0.03)
        }
        if random.random() < 0.6:
            arguments = mutated(random, arguments or {"unknown": 1}, [valid])
        reply = store.call(name, **arguments)
        if reply.keys() & {"superseded_version", "proposal_id"}:
            valid.update(valid_arguments(store))

    fuzz(lambda random: first_accepted(lambda: call(random)), 4)


def test_corrections_of_any_json(store):
    sample = json.loads(samples.NOTES[-1]) | {"people": samples.ROSTER["people"], "keys": [1, 2]}

    def trial(random):
        old, new = (as_json(random, mutated(random, sample)) for _ in range(2))
        patch = mutated(random, {"keys": {"add": [3], "remove": [1]}, "people": {"p1": None}})
        change = random.choice([{"content": new}, {"patch": patch}])
        store.call("correct", **named(store.remember(old)), **change, source_refs=SOURCES)
        store.call("report", query="Hall seats", limit=2)

    fuzz(trial, 20)


def test_notes_and_queries(store):
    def trial(random):
        note, query = (mutated_text(random, random.choice(samples.NOTES)) for _ in range(2))
        stored = store.remember(note)
        try:
            store.call("recall", query=query)
            store.call("report", query=query)
            store.call("check_memories")
        finally:
            if random.random() < 0.97:
                store.call("forget", **named(stored), reason="Tried.")

    for note in samples.NOTES:
        store.remember(note)
    fuzz(trial, 30)
