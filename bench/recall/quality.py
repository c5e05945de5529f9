"""The quality of recall, on LoCoMo and on the probes."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from bench.recall import locomo, probes
from bench.recall.servers import Start, setups
from bench.recall.tables import show


def add_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--locomo", type=Path, metavar="FILE", help="without it, LoCoMo is skipped")
    parser.add_argument("--conversations", type=int, metavar="N", help="the first N of LoCoMo")
    parser.add_argument("--questions", type=int, metavar="N", help="the first N of a conversation")
    parser.add_argument("--probes", nargs="+", choices=probes.FILES, default=list(probes.FILES))
    parser.add_argument(
        "--others",
        type=int,
        nargs="*",
        default=[0, 1000],
        metavar="N",
        help="run the probes among N other notes; with no N, skip them",
    )


def run(options: argparse.Namespace) -> None:
    compare({setup.mode: setup.start for setup in setups(options)}, options, targets=True)


def compare(servers: Mapping[str, Start], options: argparse.Namespace, *, targets: bool) -> None:
    for others in options.others:
        for file in options.probes:
            columns = {name: probes.measure(start, file, others) for name, start in servers.items()}
            where = f"among {others:,} notes" if others else "alone"
            show(f"{file.capitalize()} probes, {where}", columns, targets=targets)
    if options.locomo:
        sizes = options.conversations, options.questions
        columns = {
            name: locomo.measure(start, options.locomo, *sizes, locomo.TARGETS.get(name))
            for name, start in servers.items()
        }
        show("LoCoMo evidence recall", columns, targets=targets)
