"""The quality of recall, on LoCoMo and on the probes."""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path

from bench.recall import locomo, probes
from bench.recall.servers import Start, labelled, setups
from bench.recall.tables import Column, show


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
    for title, columns in tables({setup.mode: setup.start for setup in setups(options)}, options):
        show(title, columns)


def tables(
    servers: Mapping[str, Start], options: argparse.Namespace
) -> Iterator[tuple[str, dict[str, Column]]]:
    for others in options.others:
        for file in options.probes:
            columns: dict[str, Column] = {}
            for name, start in servers.items():
                columns |= labelled(name, probes.measure(start, file, others))
            where = f"among {others:,} notes" if others else "alone"
            yield f"{file.capitalize()} probes, {where}", columns
    if options.locomo:
        columns, asked = {}, (options.locomo, options.conversations, options.questions)
        for name, start in servers.items():
            columns |= labelled(name, locomo.measure(start, *asked, locomo.TARGETS.get(name)))
        yield "LoCoMo evidence recall", columns
