"""Files that Mnemo or another server wrote: exports, graphs, proofs and checkpoints."""

import io
import json
from contextlib import closing
from itertools import count

import pytest

from mnemo.admin.import_jsonl import read_import
from mnemo.admin.transfer import export_ledger
from mnemo.verify.checkpoint_files import find_verifiers, read_checkpoints
from mnemo.verify.proof import verify_proof
from mnemo.warden.deleting import delete_bodies
from tests.fuzz import samples
from tests.fuzz.mutations import as_json, mutated, mutated_text, resealed, saved
from tests.fuzz.trials import Store, first_accepted, fuzz, named, sendable
from tests.proofs import edited, proof_in
from tests.support import CASES, SOURCES, brief


@pytest.fixture
def history(store):
    """Entries of many kinds. Returns the id of a decision."""
    store.obey(samples.RULES)
    note = store.remember(samples.NOTES[0], tags=["venue"], confidence=0.5)
    store.call("confirm", **named(note), source_refs=["call:caretaker"])
    note = store.call("correct", **named(note), content=samples.NOTES[1], source_refs=SOURCES)
    for content in (brief(), samples.NIGHT):
        plan_id = store.call("prepare_workshop", **named(store.remember(content)))["plan_id"]
        store.call("export_workshop", plan_id=plan_id)
    basis = [{"memory_id": note["memory_id"], "version": 2}]
    decision = store.call("record_decision", action="Book", based_on=basis)
    store.call("revoke_source", source="call:caretaker", reason="Misheard.")
    store.call("forget", **named(note), reason="Closed.")
    return decision["decision_id"]


def import_lines(store, random, lines):
    file = io.BytesIO(saved(random, "\n".join(lines)))
    with store.all_or_nothing():
        sendable(read_import(file, delete_bodies)(store.tenant).model_dump(mode="json"))


def test_graphs_of_the_memory_server(store):
    graph = [*map(json.loads, (CASES / "server-memory.jsonl").read_text("utf-8").splitlines())]

    def trial(random):
        import_lines(store, random, [as_json(random, line) for line in mutated(random, graph)])

    fuzz(trial, 100)


def test_damaged_exports(store, history):
    exported = [json.loads(line) for line in export_ledger(store.tenant)]

    def trial(random):
        lines, at = [*map(json.dumps, exported)], random.randrange(len(exported))
        lines[at] = as_json(random, mutated(random, exported[at]))
        import_lines(store, random, lines)

    fuzz(trial, 60)


def test_exports_with_odd_entries_and_true_hashes(store, history, tmp_path):
    exported, numbers = list(export_ledger(store.tenant)), count()

    def edited_export(random):
        lines = [*map(json.loads, exported)]
        line, part = random.choice(lines[1:]), random.choice(["header", "body"])
        line[part] = json.dumps(mutated(random, json.loads(line[part])))
        return map(json.dumps, resealed(lines))

    def trial(random):
        with closing(Store(tmp_path / f"{next(numbers)}.db")) as copy:
            first_accepted(lambda: import_lines(copy, random, edited_export(random)))
            copy.attempt("explain", decision_id=history, format=random.choice(["json", "html"]))
            for released in copy.attempt("check_plans", include_finished=True).get("plans", []):
                copy.attempt("explain", decision_id=released["decision_id"])
            for listed in copy.call("list_memories", include_retired=True)["results"]:
                for tool in ("history", "impact"):
                    copy.attempt(tool, memory_id=listed["memory_id"])
            copy.attempt("report", query="salle hall workshop")
            copy.attempt("check_memories")
            copy.attempt("check_rules")
            copy.attempt("remember", title="Hall", content="A table.", source_refs=SOURCES)

    fuzz(trial, 5)


def test_proofs(store, history):
    page = store.call("explain", decision_id=history, format="html")["export_text"]
    proof = proof_in(page)

    def trial(random):
        changed = mutated(random, proof)
        text = edited(page, lambda whole: (whole.clear(), whole.update(changed)))
        report = verify_proof(saved(random, text))
        sendable(report.model_dump(mode="json"))
        assert (
            not report.ok
            or changed == proof
            or changed["erasures"] != proof["erasures"]
            or (sorted(map(str, changed["entries"])) == sorted(map(str, proof["entries"])))
        )
        return "proven" if report.ok else "broken"

    fuzz(trial, 100)


def test_checkpoints_and_keys(store, history):
    proof = proof_in(store.call("explain", decision_id=history, format="html")["export_text"])

    def trial(random):
        notes = read_checkpoints(
            io.BytesIO(saved(random, mutated_text(random, proof["checkpoint"] * 2)))
        )
        key = random.choice([proof["key"], mutated_text(random, proof["key"])])
        return str([v.has_signed(note) for v in find_verifiers([key]) for note in notes])

    fuzz(trial, 200)
