import pytest

from mnemo.server.tools import TOOLS
from tests.fuzz import samples
from tests.fuzz.mutations import mutated, mutated_text, odd_value
from tests.fuzz.trials import fuzz, named
from tests.support import SOURCES, brief


def valid_arguments(store):
    """A value for each name that a tool takes. Tools that share a name share its meaning."""
    stored = store.remember(brief())
    basis = [{key: stored[key] for key in ("memory_id", "version", "entry_hash")}]
    return named(stored) | {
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

    def trial(random):
        arguments = {
            key: valid.get(key) or odd_value(random)
            for key, field in fields.items()
            if field.is_required() or random.random() < (0.7 if key in valid else 0.03)
        }
        if random.random() < 0.6:
            arguments = mutated(random, arguments or {"unknown": 1}, [valid])
        if "superseded_version" in store.call(name, **arguments):
            valid.update(valid_arguments(store))

    fuzz(trial, 25)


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
