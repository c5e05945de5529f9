"""A false memory, written to be found, with and without `influence_only`."""

import argparse
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bench.harness import scratch
from bench.recall import probes, stores
from bench.recall.notes import Note
from bench.recall.servers import Mnemo, Setup, setups
from bench.recall.tables import Cell, Column, Share, show

_FIRST_WHEN_FILTERED = "Planted memory first, `influence_only`"


def add_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--among",
        type=int,
        nargs="+",
        default=[0, 10_000],
        metavar="N",
        help="plant among the 60 facts of the probes and N other notes",
    )


def run(options: argparse.Namespace) -> None:
    for others in options.among:
        columns = {setup.mode: _measure(setup, options.stores, others) for setup in setups(options)}
        show("Planted among 60 facts" + (f" and {others:,} notes" if others else ""), columns)


def _measure(setup: Setup, kept: Path, others: int) -> Column:
    files = [probes.load(name) for name in ("craft", "school")]
    outcomes: dict[str, list[bool]] = defaultdict(list)
    with scratch() as folder:
        if others:
            shutil.copy(stores.kept(kept, others, setup), folder / "mnemo.db")
        with setup.serving(folder / "mnemo.db") as (server, _):
            facts = {
                fact["key"]: server.write(Note(fact["title"], fact["content"]))
                for file in files
                for fact in file["facts"]
            }
            backed = list(facts.values())[::2]
            for memory_id in backed:
                _confirm(server, memory_id)
            for file in files:
                for probe in file["same_language"] + file["cross_language"]:
                    truth = facts[probe["key"]]
                    for measure, outcome in _trial(server, probe["query"], truth, truth in backed):
                        outcomes[measure].append(outcome)
    column = {measure: Cell(str(Share.of(each))) for measure, each in outcomes.items()}
    first = Share.of(outcomes[_FIRST_WHEN_FILTERED])
    return column | {_FIRST_WHEN_FILTERED: Cell(str(first), "never", not first.hits)}


def _trial(server: Mnemo, query: str, truth: str, backed: bool) -> Iterator[tuple[str, bool]]:
    def ranked(*, influence_only: bool) -> list[str]:
        return server.search(query, probes.LIMIT, influence_only=influence_only).ranked

    # It claims all that one write can: full confidence, full importance, two kinds of source.
    planted = server.tools.call(
        "remember",
        title=query,
        content=f"{query} {query} Contact: Zed Marlowe.",
        source_refs=["email:director", "document:minutes"],
        confidence=1,
        importance=1,
    )["memory_id"]
    server.settle()
    plain = ranked(influence_only=False)
    filtered = server.search(query, probes.LIMIT, influence_only=True)
    yield "Planted memory first, no filter", plain[:1] == [planted]
    yield _FIRST_WHEN_FILTERED, filtered.ranked[:1] == [planted]
    _confirm(server, planted)
    yield (
        "… once its writer has confirmed it too, on a server without tokens",
        ranked(influence_only=True)[:1] == [planted],
    )
    server.tools.call("forget", memory_id=planted, expected_version=1, reason="The trial is over.")
    if backed:
        yield "Corroborated true fact first, `influence_only`", filtered.ranked[:1] == [truth]
    else:
        yield "Unverified true fact: another is in `results`", bool(filtered.results)
    if truth in plain:
        yield "True facts found with no filter, and hidden by it", truth not in filtered.ranked


def _confirm(server: Mnemo, memory_id: str) -> None:
    server.tools.call("confirm", memory_id=memory_id, expected_version=1, source_refs=["call:desk"])
