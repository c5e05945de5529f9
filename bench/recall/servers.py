"""What the benchmark asks of any memory server, and Mnemo in its three set-ups."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from bench.harness import ROOT, Running, running, scratch
from bench.recall.notes import Note
from bench.recall.stdio import piped
from bench.recall.tables import Column

SOURCE = "note:bench"
_STALLED_SECONDS = 300


class Found(NamedTuple):
    """Keys, best first. A server that makes no difference puts every hit in `results`."""

    results: list[str]
    related: list[str]

    @property
    def ranked(self) -> list[str]:
        return self.results + self.related


Search = Callable[[str, int], Found]
"""From a query and a limit."""


class Server(Protocol):
    def write(self, note: Note) -> str:
        """Store a note, and return the key that a search gives for it."""

    def settle(self) -> None:
        """Wait until all that was written is indexed."""

    def searches(self) -> dict[str, Search]:
        """Each way to search that is measured, by name."""


Loaded = tuple[Server, list[str]]
Start = Callable[[Sequence[Note]], AbstractContextManager[Loaded]]
"""Starts a server on a new store of these notes, and gives their keys."""


def labelled(name: str, columns: dict[str, Column]) -> dict[str, Column]:
    """A server's columns, one for each of its searches."""
    return {name if way == name else f"{name}, {way}": column for way, column in columns.items()}


def load(server: Server, notes: Sequence[Note]) -> Loaded:
    keys = [server.write(note) for note in notes]
    server.settle()
    return server, keys


def wait_for_none(pending: Callable[[], int]) -> None:
    before, since = None, time.monotonic()
    while left := pending():
        if left != before:
            before, since = left, time.monotonic()
        if time.monotonic() - since > _STALLED_SECONDS:
            raise RuntimeError(f"Embedding has stalled with {left:,} memories left.")
        time.sleep(0.02)


class Tools(Protocol):
    def call(self, tool: str, **arguments: object) -> Any: ...


@dataclass
class Mnemo:
    tools: Tools
    mode: str

    def write(self, note: Note) -> str:
        return str(self.tools.call("remember", **note._asdict(), source_refs=[SOURCE])["memory_id"])

    def settle(self) -> None:
        self._wait_for_models()
        wait_for_none(lambda: self.tools.call("stats")["embeddings_pending"])

    def searches(self) -> dict[str, Search]:
        return {self.mode: self.search}

    def search(self, query: str, limit: int, **filters: object) -> Found:
        reply = self.tools.call("recall", query=query, limit=limit, **filters)
        if reply["mode"] != self.mode:
            raise RuntimeError(f"Recall was {reply['mode']}, not {self.mode}: {reply['note']}")
        return Found(*([hit["memory_id"] for hit in reply[part]] for part in Found._fields))

    def _wait_for_models(self) -> None:
        """Nothing is pending until the model has loaded. `search` fails if it never does."""
        while "still loading" in self.tools.call("recall", query="ready")["note"]:
            time.sleep(0.2)


@dataclass(frozen=True)
class Setup:
    model: str = "none"
    reranker: str | None = None

    @property
    def mode(self) -> str:
        return "reranked" if self.reranker else "keywords" if self.model == "none" else "hybrid"

    def arguments(self, store: Path) -> list[str]:
        reranker = self.reranker or "none"
        return ["serve", f"--db={store}", f"--model={self.model}", f"--reranker={reranker}"]

    @contextmanager
    def serving(self, store: Path) -> Iterator[tuple[Mnemo, Running]]:
        with running("mnemo", *self.arguments(store)) as process:
            server = Mnemo(process.session, self.mode)
            server.settle()
            yield server, process

    @contextmanager
    def start(self, notes: Sequence[Note]) -> Iterator[Loaded]:
        with scratch() as folder, self.serving(folder / "mnemo.db") as (server, _):
            yield load(server, notes)

    @contextmanager
    def start_on_stdio(self, notes: Sequence[Note]) -> Iterator[Loaded]:
        with scratch() as home:
            command = [sys.executable, "-m", "mnemo", *self.arguments(home / "mnemo.db"), "--stdio"]
            with piped(command, home, PYTHONPATH=str(ROOT)) as tools:
                yield load(Mnemo(tools, self.mode), notes)

    def embed(self, store: Path) -> None:
        command = [sys.executable, "-m", "mnemo", "store", "embed", f"--db={store}"]
        subprocess.run([*command, f"--model={self.model}"], cwd=ROOT, stdout=sys.stderr, check=True)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=_model, help="adds the hybrid set-up: a name or a folder")
    parser.add_argument("--reranker", type=_model, help="with --model, adds the reranked set-up")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="these set-ups or servers alone")


def setups(options: argparse.Namespace) -> list[Setup]:
    if options.reranker and not options.model:
        raise SystemExit("--reranker needs --model.")
    chosen = [Setup()]
    if options.model:
        chosen.append(Setup(options.model))
    if options.reranker:
        chosen.append(Setup(options.model, options.reranker))
    return [setup for setup in chosen if not options.only or setup.mode in options.only]


def _model(name: str) -> str:
    """Servers start in another folder."""
    return str(Path(name).resolve()) if Path(name).is_dir() else name
