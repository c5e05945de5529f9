"""A checkpoint, a proof and a revocation in a long ledger, each against its target.

python -m bench.accountability [ENTRIES]
"""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from statistics import median

from bench.harness import ROOT
from mnemo import Mnemo
from mnemo.ledger.entry import Entry
from mnemo.records.memory import Version
from mnemo.service.checkpointing import sign_checkpoint
from mnemo.service.opening import open_store
from mnemo.service.writing import append_version
from mnemo.store.tenant import Tenant
from mnemo.verify.proof import verify_proof

_SMALL = 1000
_CALLS = 50
_FACTS = 10
_BATCH = 20_000
_TARGET_MS = 50
_REACHED = 10_000
_REVOCATION_SECONDS = 2
_SLOWER_AT_MOST = 1.25
_BRIEF = json.loads((ROOT / "examples" / "brief.json").read_text("utf-8"))

Call = Callable[[], object]
Row = tuple[str, str, str, bool]


def main(entries: int = 1_000_000) -> None:
    # Beside the checkout, because the system's temporary folder may not be on a disk.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=ROOT) as name:
        small, large = Path(name) / "small.db", Path(name) / "large.db"
        with _calls(small, _SMALL) as few, _calls(large, entries) as many:
            rows = list(_signing(few, many))
        rows += _revoking(small, large, min(_REACHED, entries))
    print(f"{entries:,} entries, the median of {_CALLS} calls\n")
    print("| Measure | Result | Target | Met |\n| --- | --- | --- | --- |")
    for measure, result, target, met in rows:
        print(f"| {measure} | {result} | {target} | {'yes' if met else 'NO'} |")


def fill(path: Path, entries: int) -> list[str]:
    """Short notes, through the real write path. Returns the ids of a few, spread over the log."""
    chosen, ids = set(random.Random(entries).sample(range(entries), _FACTS)), []
    with closing(open_store(path)) as database:
        for first in range(0, entries, _BATCH):
            with Tenant(database).write("local") as log:
                for number in range(first, min(first + _BATCH, entries)):
                    entry = append_version(log, _note(number, "form:1"))
                    if number in chosen:
                        ids.append(entry.header.subject)
    return ids


@contextmanager
def _calls(path: Path, entries: int) -> Iterator[dict[str, Call]]:
    basis = [{"memory_id": id_, "version": 1} for id_ in fill(path, entries)]
    with Mnemo(path) as mnemo, closing(open_store(path, "read")) as database:
        decision = mnemo.record_decision("Book the hall", basis).decision_id
        brief = mnemo.remember("Brief", _BRIEF, ["form:2"]).memory_id
        plan_id = mnemo.prepare_workshop(brief, 1, "split").plan_id
        assert plan_id is not None
        release = mnemo.export_workshop(plan_id).decision_id
        proof = mnemo.explain(decision, "html").export_text
        assert proof is not None
        assert verify_proof(proof.encode()).checked == 1 + _FACTS
        yield {
            "A checkpoint": lambda: sign_checkpoint(Tenant(database)),
            "The proof of a plan": lambda: mnemo.explain(release, "html"),
            f"The proof of {_FACTS} scattered facts": lambda: mnemo.explain(decision, "html"),
        }


def _signing(few: dict[str, Call], many: dict[str, Call]) -> Iterator[Row]:
    for measure in many:
        floor, took = _in_turns(few[measure], many[measure])
        result = f"{took:.1f} ms: {took / floor:.1f}× its time at {_SMALL:,}"
        yield measure, result, f"{_TARGET_MS} ms", took < _TARGET_MS


def _revoking(small: Path, large: Path, reached: int) -> Iterator[Row]:
    """The small store has no revocation, so it shows what they add to the core tools."""
    shapes = {"form:wide": "that cite the source", "form:deep": "in one chain"}
    with closing(open_store(large)) as database, Tenant(database).write("local") as log:
        last: list[Entry] = []
        for number in range(reached):
            append_version(log, _note(number, "form:wide"))
            source = "model:derived" if last else "form:deep"
            last = [append_version(log, _note(number, source), basis=last)]
    with Mnemo(small) as plain, Mnemo(large) as mnemo:
        # The brief is older than the revocations, so the gate cannot pass them over by their date.
        few, many = _core_tools(plain), _core_tools(mnemo)
        for source, shape in shapes.items():
            started = time.perf_counter()
            assert mnemo.revoke_source(source, "Wrong").total_memories == reached
            took = time.perf_counter() - started
            measure = f"Revoking {reached:,} memories {shape}, once"
            yield measure, f"{took:.2f} s", f"{_REVOCATION_SECONDS} s", took < _REVOCATION_SECONDS
        for measure in many:
            floor, took = _in_turns(few[measure], many[measure])
            result = f"{took:.1f} ms: {took / floor:.1f}× its time at {_SMALL:,} with none"
            yield measure, result, f"{_SLOWER_AT_MOST}×", took / floor <= _SLOWER_AT_MOST


def _core_tools(mnemo: Mnemo) -> dict[str, Call]:
    brief = mnemo.remember("Brief", _BRIEF, ["form:2"]).memory_id
    plan_id, numbers = mnemo.prepare_workshop(brief, 1, "split").plan_id, count()
    assert plan_id is not None
    mnemo.export_workshop(plan_id)
    return {
        "An export, after both": lambda: mnemo.export_workshop(plan_id),
        "`remember`, after both": lambda: mnemo.remember("Keys", f"Key {next(numbers)}", ["a:b"]),
    }


def _note(number: int, source: str) -> Version:
    return Version(title="Note", content=str(number), source_refs=(source,))


def _in_turns(few: Call, many: Call) -> tuple[float, float]:
    """Medians in milliseconds. They take turns, so that a slow moment of the machine slows both."""
    turns = [(_seconds(few), _seconds(many)) for _ in range(_CALLS)]
    floor, took = (median(times) * 1e3 for times in zip(*turns, strict=True))
    return floor, took


def _seconds(call: Call) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
