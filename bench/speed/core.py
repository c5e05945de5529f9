"""The core tools, start-up, memory and `verify`."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from bench import corpus
from bench.harness import ROOT, Session, peak_megabytes, running, scratch
from bench.speed.figure import Figure, duration

_SMALL = 1000
_NO_MODEL = "--model=none"
_WARM_UP = 50
_STARTS = 9
# How many times a no-op tool each may take.
_TOOLS = {"remember": 2.5, "correct": 2.5, "prepare_workshop": 3, "export_workshop": 2.5}
_BRIEF = json.loads((ROOT / "examples" / "brief.json").read_text("utf-8"))
# A child reports its parent's peak in `ru_maxrss`, so the process reads its own from /proc.
_VERIFY = (
    "import atexit, sys; from mnemo.cli import main;"
    "atexit.register(lambda: sys.stderr.write(open('/proc/self/status').read())); main('verify')"
)


def figures(memories: int = 100_000, calls: int = 1000) -> Iterator[Figure]:
    with scratch() as folder:
        small, large = folder / "small.db", folder / "large.db"
        corpus.fill(small, _SMALL)
        corpus.fill(large, memories)
        yield from _verifying(small, large)
        yield _starting(large)
        yield from _calling(small, large, calls)
        yield Figure("Disk sync (4 KiB write, `fsync`)", duration(_sync_seconds(folder)))


def _calling(small: Path, large: Path, calls: int) -> Iterator[Figure]:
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

    def seconds(session: Session, tool: str) -> float:
        return median(session.seconds[tool][_WARM_UP:])

    noop = seconds(floor, "noop")
    for tool, allowed in _TOOLS.items():
        took, when_small = seconds(many, tool), seconds(few, tool)
        cost, growth = took / noop, took / when_small
        beside = f"{cost:.2f}× a no-op tool ({duration(noop)}); {growth:.2f}× itself at {_SMALL:,}"
        used = max(cost / allowed, growth / 1.5)
        yield Figure(f"`{tool}`", duration(took), beside, f"{allowed}×; 1.5×", used)
    yield Figure("Peak resident memory", f"{peak:.0f} MB", "", "120 MB", peak / 120)


def _one_round(session: Session, brief: str, version: int, chance: random.Random) -> None:
    """Call each core tool once. The export follows a correction, so it appends a decision."""
    note = {"title": corpus.words(chance, 3), "content": corpus.words(chance, 25)}
    session.call("remember", **note, source_refs=[f"email:{version}"])
    change = {"content": _BRIEF | {"capacity": 6 + version % 5}, "source_refs": [f"call:{version}"]}
    session.call("correct", memory_id=brief, expected_version=version, **change)
    plan = session.call(
        "prepare_workshop", memory_id=brief, expected_version=version + 1, strategy="split"
    )
    session.call("export_workshop", plan_id=plan["plan_id"])


def _starting(store: Path) -> Figure:
    imports, starts = [], []
    for _ in range(_STARTS):
        started = time.perf_counter()
        # `_exit` leaves the interpreter's shutdown out of the floor.
        subprocess.run([sys.executable, "-c", "import os, mcp.server; os._exit(0)"], check=True)
        imports.append(time.perf_counter() - started)
        with running("mnemo", "serve", f"--db={store}", _NO_MODEL) as server:
            starts.append(server.startup_seconds)
    ratio = median(starts) / median(imports)
    beside = f"{ratio:.2f}× importing the SDK ({duration(median(imports))})"
    return Figure("Start-up to a session", duration(median(starts)), beside, "1.5×", ratio / 1.5)


def _verifying(small: Path, large: Path) -> Iterator[Figure]:
    (_, little_peak), (report, peak) = _verify(small), _verify(large)
    entries = report["checked"]
    rate = entries / report["chain_seconds"]
    yield Figure("`verify`: the chain", f"{rate:,.0f} entries/s", "", "50,000/s", 50_000 / rate)
    derived = entries / report["derived_seconds"]
    result = f"{derived:,.0f} entries/s"
    yield Figure("`verify`: derived tables and file", result, "", "13,200/s", 13_200 / derived)
    growth = peak / little_peak
    beside = f"{growth:.2f}× itself at {_SMALL:,}"
    yield Figure("`verify`: peak memory", f"{peak:.0f} MB", beside, "1.5×", growth / 1.5)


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
