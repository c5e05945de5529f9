"""The core tools, start-up, memory and `verify`, each against its target. Linux only.

python -m bench.core [MEMORIES] [CALLS]
"""

import json
import os
import platform
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from bench import corpus
from bench.harness import ROOT, Session, peak_megabytes, running

_SMALL = 1000
_NO_MODEL = "--model=none"
_WARM_UP = 50
_STARTS = 9
_TOOLS = ("remember", "correct", "prepare_workshop", "export_workshop")
_BRIEF = json.loads((ROOT / "examples" / "brief.json").read_text("utf-8"))
# A child reports its parent's peak in `ru_maxrss`, so the process reads its own from /proc.
_VERIFY = (
    "import atexit, sys; from mnemo.cli import main;"
    "atexit.register(lambda: sys.stderr.write(open('/proc/self/status').read())); main('verify')"
)

Row = tuple[str, str, str, bool | None]


def main(memories: int = 100_000, calls: int = 1000) -> None:
    # Beside the checkout, because the system's temporary folder may not be on a disk.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=ROOT) as name:
        small, large = Path(name) / "small.db", Path(name) / "large.db"
        corpus.fill(small, _SMALL)
        corpus.fill(large, memories)
        rows = [
            *_verifying(small, large),
            *_starting(large),
            *_calling(small, large, calls),
            (
                "Disk sync (4 KiB write, `fsync`)",
                f"{_sync_seconds(Path(name)) * 1e3:.2f} ms",
                "",
                None,
            ),
        ]
    print(f"{memories:,} memories, {calls:,} calls of each tool; {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n")
    print("| Measure | Result | Target | Met |\n| --- | --- | --- | --- |")
    for measure, result, target, met in rows:
        print(
            f"| {measure} | {result} | {target} | {'' if met is None else 'yes' if met else 'NO'} |"
        )


def _calling(small: Path, large: Path, calls: int) -> Iterator[Row]:
    with ExitStack() as servers:
        floor = servers.enter_context(running("bench.noop_server")).session
        few = servers.enter_context(running("mnemo", "serve", f"--db={small}", _NO_MODEL)).session
        server = servers.enter_context(running("mnemo", "serve", f"--db={large}", _NO_MODEL))
        many, chance = server.session, random.Random(0)
        for session in (floor, few):
            session.reconnect()
        briefs = {
            session: session.call("remember", title="Brief", content=_BRIEF, source_refs=["form:1"])
            for session in (few, many)
        }
        # The three servers take turns, so that a slow moment of the machine slows them all.
        for version in range(1, _WARM_UP + calls + 1):
            for _ in _TOOLS:
                floor.call("noop")
            for session, brief in briefs.items():
                _one_round(session, brief["memory_id"], version, chance)
        peak = server.peak_megabytes()

    def milliseconds(session: Session, tool: str) -> float:
        return median(session.seconds[tool][_WARM_UP:]) * 1e3

    noop = milliseconds(floor, "noop")
    yield "No-op tool", f"{noop:.2f} ms", "", None
    for tool in _TOOLS:
        took = milliseconds(many, tool)
        cost, growth = took / noop, took / milliseconds(few, tool)
        result = f"{took:.2f} ms: {cost:.2f}× the no-op, {growth:.2f}× its time at {_SMALL:,}"
        yield f"`{tool}`", result, "3×, 1.5×", cost <= 3 and growth <= 1.5
    yield "Peak resident memory", f"{peak:.0f} MB", "120 MB", peak < 120


def _one_round(session: Session, brief: str, version: int, chance: random.Random) -> None:
    """Every export follows a correction, so every export appends a decision."""
    note = {"title": corpus.words(chance, 3), "content": corpus.words(chance, 25)}
    session.call("remember", **note, source_refs=[f"email:{version}"])
    change = {"content": _BRIEF | {"capacity": 6 + version % 5}, "source_refs": [f"call:{version}"]}
    session.call("correct", memory_id=brief, expected_version=version, **change)
    plan = session.call(
        "prepare_workshop", memory_id=brief, expected_version=version + 1, strategy="split"
    )
    session.call("export_workshop", plan_id=plan["plan_id"])


def _starting(store: Path) -> Iterator[Row]:
    imports, starts = [], []
    for _ in range(_STARTS):
        started = time.perf_counter()
        # `_exit` leaves the interpreter's shutdown out of the floor.
        subprocess.run([sys.executable, "-c", "import os, mcp.server; os._exit(0)"], check=True)
        imports.append(time.perf_counter() - started)
        with running("mnemo", "serve", f"--db={store}", _NO_MODEL) as server:
            starts.append(server.startup_seconds)
    ratio = median(starts) / median(imports)
    result = f"{median(starts):.2f} s: {ratio:.2f}× importing the SDK ({median(imports):.2f} s)"
    yield "Start-up to a first session", result, "1.5×", ratio <= 1.5


def _verifying(small: Path, large: Path) -> Iterator[Row]:
    (little, little_peak), (report, peak) = _verify(small), _verify(large)
    entries = report["checked"]
    rate = entries / report["chain_seconds"]
    yield "`verify`: the chain", f"{rate:,.0f} entries/s", "50,000/s", rate >= 50_000
    derived = report["derived_seconds"]
    result = f"{derived:.1f} s for {entries:,} entries ({entries / derived:,.0f}/s)"
    yield "`verify`: derived tables and file", result, "", None
    result = (
        f"{peak:.0f} MB for {entries:,} entries, {little_peak:.0f} MB for {little['checked']:,}"
    )
    yield "`verify`: peak memory", result, "constant", peak <= 1.5 * little_peak


def _verify(store: Path) -> tuple[dict[str, float], float]:
    command = [sys.executable, "-c", _VERIFY, f"--db={store}", "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    return json.loads(done.stdout), peak_megabytes(done.stderr)


def _sync_seconds(folder: Path) -> float:
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(200):
            started = time.perf_counter()
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return median(times)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
