"""The time of `recall` over HTTP against the no-op tool, and the server's memory. Linux only."""

import argparse
from contextlib import ExitStack
from statistics import median, quantiles

from bench.harness import running
from bench.recall import stores
from bench.recall.notes import questions
from bench.recall.probes import LIMIT
from bench.recall.servers import setups
from bench.recall.tables import Cell, Column, show

_WARM_UP = 20
_MAX_NO_OPS = {("keywords", 10_000): 5, ("hybrid", 10_000): 15}
_LARGE = ("hybrid", 100_000)


def add_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--memories", type=int, nargs="+", default=[10_000, 100_000], metavar="N")
    parser.add_argument("--calls", type=int, default=500, metavar="N", help="0 only builds stores")


def run(options: argparse.Namespace) -> None:
    for memories in options.memories:
        built = {setup: stores.kept(options.stores, memories, setup) for setup in setups(options)}
        if not options.calls:
            continue
        with ExitStack() as stack:
            floor = stack.enter_context(running("bench.noop_server")).session
            servers = [stack.enter_context(setup.serving(store)) for setup, store in built.items()]
            for session in (floor, *(process.session for _, process in servers)):
                session.reconnect()
            # The servers take turns, so that a slow moment of the machine slows them all.
            for query in questions(_WARM_UP + options.calls, memories):
                floor.call("noop")
                for server, _ in servers:
                    server.search(query, LIMIT)
            noop = median(floor.seconds["noop"][-options.calls :])
            columns = {
                server.mode: _column(
                    (server.mode, memories),
                    process.session.seconds["recall"][-options.calls :],
                    noop,
                    process.peak_megabytes(),
                )
                for server, process in servers
            }
        show(f"{options.calls:,} questions, {memories:,} memories", columns)


def _column(case: tuple[str, int], seconds: list[float], noop: float, peak: float) -> Column:
    took, most = median(seconds), _MAX_NO_OPS.get(case)
    time, ratio, memory = f"{took * 1e3:.1f} ms", f"{took / noop:.1f}×", f"{peak:.0f} MB"
    return {
        "Median `recall`": Cell(time, "50 ms", took < 0.05) if case == _LARGE else Cell(time),
        f"… against the no-op tool ({noop * 1e3:.2f} ms)": (
            Cell(ratio, f"{most}×", took <= most * noop) if most else Cell(ratio)
        ),
        "95th percentile": Cell(f"{quantiles(seconds, n=20)[-1] * 1e3:.1f} ms"),
        "Peak resident memory": (
            Cell(memory, "1 GB", peak < 1000) if case == _LARGE else Cell(memory)
        ),
    }
