"""A checkpoint and a proof in a long ledger, each against its target.

python -m bench.accountability [ENTRIES]
"""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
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

Row = tuple[str, str, str, bool]


def main(entries: int = 1_000_000) -> None:
    # Beside the checkout, because the system's temporary folder may not be on a disk.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=ROOT) as name:
        small, large = Path(name) / "small.db", Path(name) / "large.db"
        rows = list(_signing(_timings(small, _SMALL), _timings(large, entries)))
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


def _timings(path: Path, entries: int) -> dict[str, float]:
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
        return {
            "A checkpoint": _milliseconds(lambda: sign_checkpoint(Tenant(database))),
            "The proof of a plan": _milliseconds(lambda: mnemo.explain(release, "html")),
            f"The proof of a decision on {_FACTS} scattered facts": _milliseconds(
                lambda: mnemo.explain(decision, "html")
            ),
        }


def _signing(small: dict[str, float], large: dict[str, float]) -> Iterator[Row]:
    for measure, took in large.items():
        result = f"{took:.1f} ms: {took / small[measure]:.1f}× its time at {_SMALL:,}"
        yield measure, result, f"{_TARGET_MS} ms", took < _TARGET_MS


def _milliseconds(call: Callable[[], object]) -> float:
    times = []
    for _ in range(_CALLS):
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return median(times) * 1e3


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
