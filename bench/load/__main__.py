"""A crowd at one store, the same crowd with no pauses, then the public demo. Linux only.

python -m bench.load [--clients N] [--seconds N] [--visitors N]     0 leaves a part out
"""

import argparse
import os
import platform
import resource
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import pairwise
from math import ceil
from statistics import median

from bench import corpus, events
from bench.harness import running, scratch
from bench.load import demo
from bench.load.clients import Tally
from bench.load.crowd import IMPORTING, SIMPLE_TOOLS, SOLVING, Crowd, discrepancies
from bench.load.gauges import Reading, watching
from mnemo.admin.opening import open_store
from mnemo.server.visitors import PUBLIC_DEMO
from mnemo.store.tenant import Tenant
from mnemo.verify.report import verify_store

_MEMORIES = 10_000
_ROSTER_ROWS = 5000
_PRINTERS = 40
_BUDGET_SECONDS = 0.5
_FLAT = 1.1
_PARTS = 5

# What was asked, what was found, and whether that will do.
Check = tuple[str, str, bool]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.load", description=__doc__)
    parser.add_argument("--clients", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--think", type=float, default=5, help="mean seconds between calls")
    parser.add_argument("--visitors", type=int, default=4 * PUBLIC_DEMO.visitors)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if asked.clients < 3:
        parser.error("--clients must be 3 or more: one solves and one imports")

    print(f"{os.cpu_count()} cores for clients and server; Python {platform.python_version()}")
    checks: list[Check] = []
    if asked.seconds:
        checks += _at_one_store(asked.clients, asked.seconds, asked.think, asked.seed)
    if asked.visitors:
        checks += _at_the_demo(asked.visitors)
    rows = [(name, found, "yes" if met else "NO") for name, found, met in checks]
    _table("Targets", ("Target", "Found", "Met"), rows)
    sys.exit(not all(met for _, _, met in checks))


def _at_one_store(clients: int, seconds: int, think: float, seed: int) -> Iterator[Check]:
    large = [events.rotations(10), events.project_days(10)]
    with scratch() as folder:
        store = folder / "load.db"
        corpus.fill(store, _MEMORIES)
        with closing(open_store(store)) as database, Tenant(database).read() as log:
            entries_before = log.tip.size
        with (
            running("mnemo", "serve", f"--db={store}", "--model=none") as server,
            closing(Crowd(server.port, clients, large, _ROSTER_ROWS, seed)) as crowd,
        ):
            with watching(server.pid) as readings:
                paced = crowd.work(seconds, think)
            steps = (*SIMPLE_TOOLS, SOLVING, IMPORTING)
            _show_calls(
                f"{clients} clients for {seconds} s, a call every {think:g} s", paced, steps
            )
            _show_readings("The server meanwhile", readings)
            with watching(server.pid) as peaks:
                rushed = crowd.work(rush := min(30, seconds / 4), think_seconds=0)
            _show_calls(f"The same clients for {rush:g} s, with no pause", rushed, steps)
            _show_readings("The server meanwhile", peaks, parts=1)
        lost, untold = discrepancies(store, entries_before, crowd.acknowledged)
        with closing(open_store(store, "read")) as database:
            is_sound = verify_store(database).ok

    p99, slowest = max((_percentile(paced.seconds[tool], 99), tool) for tool in SIMPLE_TOOLS)
    found = f"{_milliseconds(p99)} for the slowest, `{slowest}`"
    yield "p99 of each simple tool under 500 ms", found, p99 < _BUDGET_SECONDS
    yield _only_busy("No error but `Busy`", paced)
    yield _only_busy("The same with no pause", rushed)
    yield _flat("Flat memory", readings)
    found = f"{len(crowd.acknowledged):,} acknowledged, {lost} lost, {untold} stored unacknowledged"
    yield "Every write is there, once", found, not (lost or untold)
    yield "`verify` is clean", "clean" if is_sound else "broken", is_sound


def _at_the_demo(visitors: int) -> Iterator[Check]:
    public = ("--public", "--public-origin=https://demo.example", "--model=none")
    with running("mnemo", "serve", *public) as server, ExitStack() as stack:
        # Only now, so that the server has started with the limit that it would have had.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        with watching(server.pid) as readings:
            tally, everyone = stack.enter_context(
                demo.visiting(server.port, visitors, _PRINTERS, events.case("project-day"))
            )
        stores = sum(visitor.has_a_store() for visitor in everyone)
    title = f"The public demo: {visitors:,} visitors who never leave, and {_PRINTERS} who print"
    _show_calls(title, tally, list(tally.seconds))
    _show_readings("The demo's server meanwhile", readings)

    refused = tally.errors(demo.ARRIVING).total()
    yield "Demo: every visitor is admitted", f"{refused} of {len(everyone):,} refused", not refused
    yield _only_busy("Demo: no error but `Busy`", tally)
    cap = PUBLIC_DEMO.visitors
    yield f"Demo: at most {cap} stores", f"{stores} still answer", stores <= cap
    yield _flat("Demo: flat memory", readings)


def _only_busy(target: str, tally: Tally) -> Check:
    return target, _listed(tally.errors()), tally.errors().keys() <= {"Busy"}


def _flat(target: str, readings: list[Reading]) -> Check:
    """Check that memory stops growing, once libraries have loaded and bounded caches filled."""
    _, _, middle, _, last = (median(r.megabytes for r in p) for p in _divided(readings, _PARTS))
    found = f"the last fifth has {last / middle:.2f}× the middle one"
    return f"{target}, within {_FLAT}×", found, last <= _FLAT * middle


def _show_calls(title: str, tally: Tally, steps: Sequence[str]) -> None:
    rows = [
        (
            f"`{step}`" if step.isidentifier() else step,
            f"{len(seconds):,}",
            *(_milliseconds(_percentile(seconds, rank)) for rank in (50, 99, 100)),
            _listed(tally.errors(step)),
        )
        for step in steps
        if (seconds := tally.seconds[step])
    ]
    _table(title, ("Call", "Made", "p50", "p99", "Longest", "Errors"), rows)


def _show_readings(title: str, readings: list[Reading], parts: int = _PARTS) -> None:
    rows = [
        (
            f"{part[-1].at - readings[0].at:.0f} s",
            f"{median(r.megabytes for r in part):.0f} MB",
            f"{max(r.megabytes for r in part):.0f} MB",
            max(r.threads for r in part),
            max(r.descriptors for r in part),
            max(r.files for r in part),
            f"{(part[-1].cpu_seconds - part[0].cpu_seconds) / (part[-1].at - part[0].at):.2f}",
        )
        for part in _divided(readings, parts)
    ]
    heads = (
        "Up to",
        "Resident",
        "At most",
        "Threads",
        "Descriptors",
        "Of them files",
        "Cores busy",
    )
    _table(title, heads, rows)


def _divided(readings: list[Reading], parts: int) -> list[list[Reading]]:
    """Split readings into parts. Neighbours share one, so that even short parts have two."""
    steps = len(readings) - 1
    edges = pairwise(steps * n / parts for n in range(parts + 1))
    return [readings[int(start) : ceil(end) + 1] for start, end in edges]


def _percentile(seconds: list[float], rank: int) -> float:
    """Return the nearest-rank percentile, which is always a time that some call took."""
    return sorted(seconds)[ceil(len(seconds) * rank / 100) - 1] if seconds else 0


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.0f} ms"


def _listed(errors: Counter[str]) -> str:
    return ", ".join(f"{times:,} `{code}`" for code, times in errors.most_common()) or "none"


def _table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n**{title}**\n")
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
