"""Mnemo beside other memory servers, all over stdio: the same questions, and the same timings."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from bench.recall import quality
from bench.recall.notes import notes, questions
from bench.recall.probes import LIMIT
from bench.recall.rivals import basic_memory, memory_service, server_memory
from bench.recall.rivals.models import ENGLISH, MULTILINGUAL
from bench.recall.servers import Start, labelled, setups
from bench.recall.tables import Cell, Column, show_by_server

_WARM_UP = 3


def add_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--rivals", type=Path, metavar="DIR", help="where they are installed")
    parser.add_argument("--size", type=int, default=1000, metavar="N", help="notes in the store")
    parser.add_argument("--writes", type=int, default=30, metavar="N")
    parser.add_argument("--searches", type=int, default=50, metavar="N")


def run_quality(options: argparse.Namespace) -> None:
    for title, columns in quality.tables(_servers(options), options):
        show_by_server(title, columns)


def run_speed(options: argparse.Namespace) -> None:
    columns: dict[str, Column] = {}
    for name, start in _servers(options).items():
        columns |= labelled(name, _timed(start, options))
    show_by_server(f"Milliseconds, {options.size:,} notes", columns)


def _servers(options: argparse.Namespace) -> dict[str, Start]:
    if options.rivals is None:
        raise SystemExit("This part needs --rivals: see bench/recall/rivals/__init__.py.")
    installed = options.rivals.resolve()
    servers: dict[str, Start] = {
        **{setup.mode: setup.start_on_stdio for setup in setups(options)},
        "server-memory": partial(server_memory.start, installed),
        "mcp-memory-service": partial(memory_service.start, installed, model=ENGLISH),
        "mcp-memory-service/multi": partial(memory_service.start, installed, model=MULTILINGUAL),
        "basic-memory": partial(basic_memory.start, installed, model=ENGLISH),
        "basic-memory/multi": partial(basic_memory.start, installed, model=MULTILINGUAL),
    }
    if unknown := [name for name in options.only or () if name not in servers]:
        raise SystemExit(f"--only names {', '.join(unknown)}; there are {', '.join(servers)}.")
    return {name: servers[name] for name in options.only or servers}


def _timed(start: Start, options: argparse.Namespace) -> dict[str, Column]:
    """One server at a time, so that none pays for another's background work."""
    written = notes(options.size + _WARM_UP + options.writes)
    stored, added = written[: options.size], written[options.size :]
    with start(stored) as (server, _):
        # A second way to search has other questions, since a server may cache their embeddings.
        asked = questions(2 * (_WARM_UP + options.searches), options.size)
        searches = {
            way: [_seconds(search, query, LIMIT) for query in asked[at::2]][_WARM_UP:]
            for at, (way, search) in enumerate(server.searches().items())
        }
        for note in added[:_WARM_UP]:
            server.write(note)
        server.settle()
        writes = [_seconds(server.write, note) for note in added[_WARM_UP:]]
        indexed = (sum(writes) + _seconds(server.settle)) / options.writes
    return {
        way: {
            "Median write": Cell(f"{median(writes) * 1e3:.1f}"),
            "Mean write, until all are indexed": Cell(f"{indexed * 1e3:.1f}"),
            "Median search": Cell(f"{median(seconds) * 1e3:.1f}"),
        }
        for way, seconds in searches.items()
    }


def _seconds(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started
