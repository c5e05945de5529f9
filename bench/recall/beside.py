"""Mnemo beside other memory servers, all over stdio: the same questions, and the same timings."""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

from bench.recall import quality
from bench.recall.notes import notes, questions
from bench.recall.probes import LIMIT
from bench.recall.rivals import basic_memory, memory_service, server_memory
from bench.recall.rivals.models import ENGLISH, MULTILINGUAL
from bench.recall.servers import Start, setups
from bench.recall.tables import Cell, Column, show

_WARM_UP = 3

Item = TypeVar("Item")


def add_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--rivals", type=Path, metavar="DIR", help="where they are installed")
    parser.add_argument("--size", type=int, default=1000, metavar="N", help="notes in the store")
    parser.add_argument("--writes", type=int, default=30, metavar="N")
    parser.add_argument("--searches", type=int, default=50, metavar="N")


def run_quality(options: argparse.Namespace) -> None:
    quality.compare(_servers(options), options, targets=False)


def run_speed(options: argparse.Namespace) -> None:
    columns = {name: _timed(start, options) for name, start in _servers(options).items()}
    show(f"Milliseconds, {options.size:,} notes", columns, targets=False)


def _servers(options: argparse.Namespace) -> dict[str, Start]:
    if options.rivals is None:
        raise SystemExit("This part needs --rivals: see docs/recall-benchmark.md.")
    installed = options.rivals.resolve()
    graph = partial(server_memory.start, installed)
    service = partial(memory_service.start, installed, mode="hybrid")
    markdown = partial(basic_memory.start, installed, min_similarity=0.3)
    servers: dict[str, Start] = {
        **{setup.mode: setup.start_on_stdio for setup in setups(options)},
        "server-memory": partial(graph, by_word=False),
        "server-memory/words": partial(graph, by_word=True),
        "mcp-memory-service": partial(service, model=ENGLISH),
        "mcp-memory-service/multi": partial(service, model=MULTILINGUAL),
        "basic-memory": partial(markdown, model=ENGLISH),
        "basic-memory/multi": partial(markdown, model=MULTILINGUAL),
    }
    if unknown := [name for name in options.only or () if name not in servers]:
        raise SystemExit(f"--only names {', '.join(unknown)}; there are {', '.join(servers)}.")
    return {name: servers[name] for name in options.only or servers}


def _timed(start: Start, options: argparse.Namespace) -> Column:
    """One server at a time, so that none pays for another's background work."""
    written = notes(options.size + _WARM_UP + options.writes)
    asked = questions(_WARM_UP + options.searches, options.size)
    with start(written[: options.size]) as (server, _):
        searches = _seconds(lambda query: server.search(query, LIMIT), asked)[_WARM_UP:]
        _seconds(server.write, written[options.size : options.size + _WARM_UP])
        server.settle()
        started = time.perf_counter()
        writes = _seconds(server.write, written[options.size + _WARM_UP :])
        server.settle()
        indexed = (time.perf_counter() - started) / options.writes
    return {
        "Median write": Cell(f"{median(writes) * 1e3:.1f}"),
        "Mean write, until all are indexed": Cell(f"{indexed * 1e3:.1f}"),
        "Median search": Cell(f"{median(searches) * 1e3:.1f}"),
    }


def _seconds(action: Callable[[Item], object], items: Sequence[Item]) -> list[float]:
    seconds = []
    for item in items:
        started = time.perf_counter()
        action(item)
        seconds.append(time.perf_counter() - started)
    return seconds
