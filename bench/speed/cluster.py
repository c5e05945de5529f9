"""Throughput and p99 of several server processes on one durable PostgreSQL database."""

import json
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from statistics import quantiles

import psycopg

from bench import corpus, postgres
from bench.harness import ROOT, running
from bench.sessionless import Refused, Sessionless
from bench.speed.figure import Figure, duration
from mnemo import Mnemo
from mnemo.admin.opening import open_store
from mnemo.store.tenant import Tenant
from mnemo.teams.tokens import add_token

_PROCESSES = (1, 2, 4)
_TENANTS = (1, 50)
_WARM_UP_SECONDS = 1
_BRIEF = json.loads((ROOT / "examples" / "brief.json").read_text("utf-8"))
_BARE_TABLES = """
    CREATE TABLE tips AS SELECT generate_series(0, {}) AS log, 0 AS size;
    ALTER TABLE tips ADD PRIMARY KEY (log);
    CREATE TABLE notes (log integer, seq integer, body text, PRIMARY KEY (log, seq))"""
# The least that an append can do: lock its log's row, add a row, and wait for the disk.
_BARE_COMMIT = """
    WITH tip AS (UPDATE tips SET size = size + 1 WHERE log = %s RETURNING log, size)
    INSERT INTO notes SELECT log, size, repeat('x', 200) FROM tip"""

Step = Callable[[], object]
# Given its number, a caller connects, and yields what it does over and over.
Caller = Callable[[int], AbstractContextManager[Step]]


@dataclass(frozen=True)
class Measured:
    rate: float
    p99_seconds: float
    refused: Counter[str | int]

    def as_figure(self, measure: str, floor: "Measured | None" = None) -> Figure:
        refusals = "".join(f", {times} `{code}`" for code, times in self.refused.items())
        result = f"{self.rate:,.0f}/s, p99 {duration(self.p99_seconds)}{refusals}"
        beside = f"{self.rate / floor.rate:.1%} of bare commits" if floor else ""
        return Figure(measure, result, beside)


def figures(seconds: int = 6, callers: int = 16) -> Iterator[Figure]:
    with ExitStack() as stack:
        # Beside the checkout, because the system's temporary folder may not be on a disk.
        server = stack.enter_context(postgres.temporary(durable=True, inside=ROOT))
        store, bare = server.create_database(), server.create_database()
        with psycopg.connect(bare) as connection:
            connection.execute(_BARE_TABLES.format(max(_TENANTS)).encode())
        with closing(open_store(store)) as database:
            tenants = [Tenant(database, f"centre-{n}") for n in range(max(_TENANTS))]
            tokens = [add_token(tenant, "Bench", "editor")[0] for tenant in tenants]
        serve = partial(running, "mnemo", "serve", "--auth", f"--db={store}", "--model=none")
        ports = [stack.enter_context(serve()).port for _ in range(max(_PROCESSES))]

        measure = partial(_measure, seconds=seconds, callers=callers)
        for count in _TENANTS:
            floor = measure(partial(_committing, bare, count))
            group = "1 tenant" if count == 1 else f"{count} tenants"
            yield floor.as_figure(f"{group}: bare commits")
            if count == 1:
                alone = measure(partial(_remembering_in_python, store), callers=1)
                figure = alone.as_figure(f"{group}: `remember`, one caller, no server", floor)
                yield figure._replace(target="20%", used=0.2 * floor.rate / alone.rate)
            shares = [_share(tokens[:count], n, callers) for n in range(callers)]
            for load, caller in (("`remember`", _remembering), ("a release", _releasing)):
                rates = {}
                for processes in _PROCESSES:
                    measured = measure(partial(caller, ports[:processes], shares))
                    rates[processes] = measured.rate
                    noun = "process" if processes == 1 else "processes"
                    figure = measured.as_figure(f"{group}: {load}, {processes} {noun}", floor)
                    if caller is _releasing and processes == max(_PROCESSES):
                        used = rates[1] / measured.rate
                        figure = figure._replace(target="No slower than 1", used=used)
                    yield figure


def _measure(caller: Caller, seconds: int, callers: int) -> Measured:
    """Measure throughput, with each caller starting a step as soon as its last is answered."""
    ready = threading.Barrier(callers)
    times: list[float] = []
    refused: list[str | int] = []

    def keep_calling(step: Step) -> None:
        ready.wait()
        opens = time.perf_counter() + _WARM_UP_SECONDS
        while (started := time.perf_counter()) < opens + seconds:
            try:
                step()
            except Refused as refusal:
                refused.append(refusal.code)
            else:
                if started >= opens:
                    times.append(time.perf_counter() - started)

    with ExitStack() as stack, ThreadPoolExecutor(callers) as threads:
        steps = [stack.enter_context(caller(number)) for number in range(callers)]
        list(threads.map(keep_calling, steps))
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    return Measured(len(times) / seconds, p99, Counter(refused))


def _share(tokens: list[str], number: int, callers: int) -> list[str]:
    """A caller's tenants: its own where there are enough to go round."""
    return tokens[number % len(tokens) :: callers]


@contextmanager
def _committing(url: str, logs: int, number: int) -> Iterator[Step]:
    chance = random.Random(number)
    with psycopg.connect(url, autocommit=True) as connection:
        yield lambda: connection.execute(_BARE_COMMIT, [chance.randrange(logs)])


@contextmanager
def _remembering_in_python(url: str, number: int) -> Iterator[Step]:
    """Write through the Python API with no pause: about the most that one log can take."""
    chance = random.Random(number)
    with Mnemo(url, model="none") as mnemo:
        yield lambda: mnemo.remember(corpus.words(chance, 3), corpus.words(chance, 25), ["email:1"])


@contextmanager
def _remembering(ports: Sequence[int], shares: list[list[str]], number: int) -> Iterator[Step]:
    chance, tokens = random.Random(), cycle(shares[number])

    def step() -> None:
        client.token = next(tokens)
        note = {"title": corpus.words(chance, 3), "content": corpus.words(chance, 25)}
        client.call("remember", **note, source_refs=["email:1"])

    with closing(Sessionless(ports, "")) as client:
        yield step


@contextmanager
def _releasing(ports: Sequence[int], shares: list[list[str]], number: int) -> Iterator[Step]:
    """Correct a brief, prepare it and export it: three calls, each to the next process."""

    def step() -> None:
        client.token = token = next(tokens)
        memory_id, version = briefs[token]
        change = {"content": _BRIEF | {"capacity": 6 + version % 5}, "source_refs": ["call:1"]}
        client.call("correct", memory_id=memory_id, expected_version=version, **change)
        briefs[token] = memory_id, version + 1
        plan = client.call(
            "prepare_workshop", memory_id=memory_id, expected_version=version + 1, strategy="split"
        )
        client.call("export_workshop", plan_id=plan["plan_id"])

    briefs: dict[str, tuple[str, int]] = {}
    tokens = cycle(shares[number])
    with closing(Sessionless(ports, "")) as client:
        for client.token in shares[number]:
            stored = client.call("remember", title="Brief", content=_BRIEF, source_refs=["form:1"])
            briefs[client.token] = stored["memory_id"], 1
        yield step
