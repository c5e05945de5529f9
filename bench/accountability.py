"""A checkpoint and a proof in a long ledger, each against its target.

python -m bench.accountability [ENTRIES]
"""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from bench.harness import ROOT
from mnemo import Mnemo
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
_BRIEF = json.loads((ROOT / "examples" / "brief.json").read_text("utf-8"))

Call = Callable[[], object]
Row = tuple[str, str, str, bool]


def main(entries: int = 1_000_000) -> None:
    # Beside the checkout, because the system's temporary folder may not be on a disk.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=ROOT) as name:
        small, large = Path(name) / "small.db", Path(name) / "large.db"
        with _calls(small, _SMALL) as few, _calls(large, entries) as many:
            rows = list(_signing(few, many))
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
                    note = Version(title="Note", content=str(number), source_refs=("form:1",))
                    entry = append_version(log, note, None)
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
        # The two stores take turns, so that a slow moment of the machine slows both.
        turns = [(_seconds(few[measure]), _seconds(many[measure])) for _ in range(_CALLS)]
        floor, took = (median(times) * 1e3 for times in zip(*turns, strict=True))
        result = f"{took:.1f} ms: {took / floor:.1f}× its time at {_SMALL:,}"
        yield measure, result, f"{_TARGET_MS} ms", took < _TARGET_MS


def _seconds(call: Call) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
