"""How well contradictions are flagged, and what a review costs.

python -m bench.review [MEMORIES]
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
from typing import NamedTuple

from bench.corpus import fill, words
from bench.harness import ROOT, scratch
from bench.results import applied
from mnemo import Mnemo
from mnemo.admin.opening import open_store
from mnemo.model.entries.memory import Version
from mnemo.review.compare.facts import ComparableFact, compare
from mnemo.review.compare.verdict import Clash
from mnemo.review.similar import lookalikes, with_conflicts
from mnemo.store.tenant import Tenant

_SOURCES = ["bench:review"]
_CALLS = 300
_HITS = 5


class Pair(NamedTuple):
    label: str
    first: ComparableFact
    second: ComparableFact


class Score(NamedTuple):
    found: int
    false_alarms: int
    missed: int

    @property
    def precision(self) -> float:
        return self.found / (self.found + self.false_alarms)

    @property
    def recall(self) -> float:
        return self.found / (self.found + self.missed)


def main(memories: int = 10_000) -> None:
    measured = read_pairs("measured")
    print("| Pairs | Flagged by | Found | False alarms | Missed | Precision | Recall |")
    print("| --- " * 7 + "|")
    for name, way, flags in (
        ("development", "the comparison", compared),
        ("measured", "the comparison", compared),
        ("measured", "`check_memories`", reviewed),
        ("measured", "`remember`", remembered),
    ):
        got = score(measured if name == "measured" else read_pairs(name), flags)
        counts = " | ".join(map(str, got))
        print(f"| {name} | {way} | {counts} | {got.precision:.0%} | {got.recall:.0%} |")
    print(f"\n{memories:,} memories, CPU time\n\n| Measure | Result |\n| --- | --- |")
    with scratch() as folder:
        fill(path := folder / "review.db", memories)
        for measure, result in costs(path):
            print(f"| {measure} | {result} |")


def read_pairs(name: str) -> list[Pair]:
    cases = json.loads((ROOT / "tests" / "cases" / f"pairs-{name}.json").read_text("utf-8"))
    return [
        Pair(p["label"], ComparableFact(*p["first"]), ComparableFact(*p["second"]))
        for p in cases["pairs"]
    ]


def score(pairs: list[Pair], flags: Callable[[Pair], bool]) -> Score:
    seen = [(pair.label == "contradiction", flags(pair)) for pair in pairs]
    return Score(seen.count((True, True)), seen.count((False, True)), seen.count((True, False)))


def compared(pair: Pair) -> bool:
    return isinstance(compare(pair.first, pair.second), Clash)


def reviewed(pair: Pair) -> bool:
    return _through_the_tools(pair)[1]


def remembered(pair: Pair) -> bool:
    return _through_the_tools(pair)[0]


def _through_the_tools(pair: Pair) -> tuple[bool, bool]:
    """Each pair has its own store, since pairs reuse each other's subjects."""
    with tempfile.TemporaryDirectory() as folder, Mnemo(Path(folder) / "pair.db") as mnemo:
        mnemo.remember(pair.first.title, pair.first.content, _SOURCES)
        similar = applied(mnemo.remember(pair.second.title, pair.second.content, _SOURCES)).similar
        warned = any(each.relation == "contradiction" for each in similar)
        return warned, bool(mnemo.check_memories().contradictions)


def costs(path: Path) -> Iterator[tuple[str, str]]:
    chance = random.Random(0)
    whole, lookup, conflicts = [], [], []
    with Mnemo(path) as mnemo, closing(open_store(path)) as database:
        tenant = Tenant(database)
        for _ in range(_CALLS):
            note = Version(title=words(chance, 3), content=words(chance, 25))
            started = time.process_time()
            mnemo.remember(note.title, note.content, _SOURCES)
            whole.append(time.process_time() - started)
            hits = mnemo.recall(words(chance, 3), _HITS)
            with tenant.read() as log:
                entry = log.entry(log.tip.size)
                started = time.process_time()
                with_conflicts(log, hits.results + hits.related)
                conflicts.append(time.process_time() - started)
            started = time.process_time()
            lookalikes(tenant, entry, note)
            lookup.append(time.process_time() - started)
        started = time.process_time()
        checked = mnemo.check_memories().checked
        review = time.process_time() - started
    yield "`remember`, median", f"{1000 * median(whole):.2f} ms"
    yield "… of which the search for `similar`", f"{1000 * median(lookup):.2f} ms"
    yield f"`conflicts_with` on {_HITS} hits, median", f"{1000 * median(conflicts):.2f} ms"
    yield f"`check_memories` on {checked:,}", f"{review:.1f} s"


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
