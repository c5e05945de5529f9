"""A checkpoint, a proof and a revocation in a long ledger."""

import json
import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from statistics import median

from bench.corpus import append_version
from bench.harness import ROOT, scratch
from bench.results import applied
from bench.speed.figure import Figure, duration
from mnemo import Mnemo
from mnemo.admin.checkpoints import sign_checkpoint
from mnemo.admin.opening import open_store
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.store.tenant import Tenant
from mnemo.verify.proof import verify_proof

_SMALL = 1000
_CALLS = 50
_FACTS = 10
_BATCH = 20_000
_SIGNING_SECONDS = 0.05
_REACHED = 10_000
_REVOCATION_SECONDS = 2
_MAX_SLOWDOWN = 1.25
_BRIEF = json.loads((ROOT / "examples" / "brief.json").read_text("utf-8"))

Call = Callable[[], object]


def figures(entries: int = 1_000_000) -> Iterator[Figure]:
    with scratch() as folder:
        small, large = folder / "small.db", folder / "large.db"
        with _calls(small, _SMALL) as few, _calls(large, entries) as many:
            yield from _signing(few, many)
        yield from _revoking(small, large, min(_REACHED, entries))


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
        decision = applied(mnemo.record_decision("Book the hall", basis)).decision_id
        brief = applied(mnemo.remember("Brief", _BRIEF, ["form:2"])).memory_id
        plan_id = mnemo.prepare_workshop(brief, 1, "split").plan_id
        assert plan_id is not None
        release = applied(mnemo.export_workshop(plan_id)).decision_id
        proof = mnemo.explain(decision, "html").export_text
        assert proof is not None
        assert verify_proof(proof.encode()).checked == 1 + _FACTS
        yield {
            "A checkpoint": lambda: sign_checkpoint(Tenant(database)),
            "The proof of a plan": lambda: mnemo.explain(release, "html"),
            f"The proof of {_FACTS} scattered facts": lambda: mnemo.explain(decision, "html"),
        }


def _signing(few: dict[str, Call], many: dict[str, Call]) -> Iterator[Figure]:
    for measure in many:
        floor, took = _interleaved(few[measure], many[measure])
        beside = f"{took / floor:.1f}× itself at {_SMALL:,}"
        target = duration(_SIGNING_SECONDS)
        yield Figure(measure, duration(took), beside, target, took / _SIGNING_SECONDS)


def _revoking(small: Path, large: Path, reached: int) -> Iterator[Figure]:
    """Time revocations, then the core tools beside a small store that has none."""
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
            assert applied(mnemo.revoke_source(source, "Wrong")).total_memories == reached
            took = time.perf_counter() - started
            measure, target = f"Revoking {reached:,} memories {shape}", f"{_REVOCATION_SECONDS} s"
            yield Figure(measure, duration(took), "", target, took / _REVOCATION_SECONDS)
        for measure in many:
            floor, took = _interleaved(few[measure], many[measure])
            beside = f"{took / floor:.2f}× itself at {_SMALL:,}, with nothing revoked"
            used = took / floor / _MAX_SLOWDOWN
            yield Figure(measure, duration(took), beside, f"{_MAX_SLOWDOWN}×", used)


def _core_tools(mnemo: Mnemo) -> dict[str, Call]:
    brief = applied(mnemo.remember("Brief", _BRIEF, ["form:2"])).memory_id
    plan_id, numbers = mnemo.prepare_workshop(brief, 1, "split").plan_id, count()
    assert plan_id is not None
    mnemo.export_workshop(plan_id)
    return {
        "An export, after both": lambda: mnemo.export_workshop(plan_id),
        "`remember`, after both": lambda: mnemo.remember("Keys", f"Key {next(numbers)}", ["a:b"]),
    }


def _note(number: int, source: str) -> Version:
    return Version(title="Note", content=str(number), source_refs=(source,))


def _interleaved(few: Call, many: Call) -> tuple[float, float]:
    """Return each call's median seconds. They alternate, so that a slow moment slows both."""
    pairs = [(_seconds(few), _seconds(many)) for _ in range(_CALLS)]
    floor, took = (median(times) for times in zip(*pairs, strict=True))
    return floor, took


def _seconds(call: Call) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started
