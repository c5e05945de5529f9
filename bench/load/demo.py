"""Visitors to the public demo who never leave."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import Any

from bench.events import Fields
from bench.load.clients import InSession, Tally
from bench.load.crowd import BRIEF, SOURCES
from bench.sessionless import Refused, Sessionless

ARRIVING, SIMPLE_PLAN = "Arriving, to a first write", "A simple plan, exported"
SOLVING, PRINTING = "Solving an event", "Printing it as a PDF"
_ARRIVING_AT_ONCE = 4
_RETRY_SECONDS = 1


class Visitor:
    """A client of the demo: sessionless, in a session, or in one with a stream held open."""

    def __init__(self, port: int, number: int) -> None:
        self._client = InSession(port) if number % 3 else Sessionless([port])
        self.listens = number % 3 == 2
        self._workspace: dict[str, str] = {}
        self._brief = self._plan_id = ""

    def arrive(self, brief: Fields) -> None:
        if isinstance(self._client, InSession):
            self._client.begin(listening=self.listens)
        stored = self._call("remember", title="Brief", content=brief, source_refs=SOURCES)
        self._brief = stored["memory_id"]
        if isinstance(self._client, Sessionless):
            self._workspace = {"workspace": stored["workspace"]}

    def prepare(self, strategy: str | None = None) -> None:
        asked = {"memory_id": self._brief, "expected_version": 1, "strategy": strategy}
        self._plan_id = self._call("prepare_workshop", **asked)["plan_id"]

    def export(self, format: str) -> None:
        self._call("export_workshop", plan_id=self._plan_id, format=format)

    def plan_simply(self) -> None:
        self.prepare("split")
        self.export("text")

    def has_a_store(self) -> bool:
        try:
            self._call("get_memory", memory_id=self._brief)
        except Refused as refusal:
            if refusal.code in ("NotFound", 404):
                return False
            raise
        return True

    def hear_the_end(self) -> None:
        if isinstance(self._client, InSession):
            self._client.hear_the_end()

    def close(self) -> None:
        self._client.close()

    def _call(self, tool: str, **arguments: object) -> Any:
        return self._client.call(tool, **arguments, **self._workspace)


@contextmanager
def visiting(
    port: int, visitors: int, printers: int, event: Fields
) -> Iterator[tuple[Tally, list[Visitor]]]:
    """Admit visitors while `printers` ask for PDFs. No connection is closed until the end."""
    tally, all_came = Tally(), threading.Event()
    everyone = [Visitor(port, number) for number in range(printers + visitors)]

    def keep_printing(visitor: Visitor) -> None:
        is_in, has_a_plan = tally.timed(ARRIVING, partial(visitor.arrive, event)), False
        while is_in and not all_came.is_set():
            has_a_plan = has_a_plan or tally.timed(SOLVING, visitor.prepare)
            if not (has_a_plan and tally.timed(PRINTING, partial(visitor.export, "pdf"))):
                time.sleep(_RETRY_SECONDS)

    def look_around(visitor: Visitor) -> None:
        if tally.timed(ARRIVING, partial(visitor.arrive, BRIEF)):
            tally.timed(SIMPLE_PLAN, visitor.plan_simply)

    with ExitStack() as stack:
        for visitor in everyone:
            stack.enter_context(closing(visitor))
        with (
            ThreadPoolExecutor(printers) as printer_pool,
            ThreadPoolExecutor(_ARRIVING_AT_ONCE) as arrival_pool,
        ):
            printing = printer_pool.map(keep_printing, everyone[:printers])
            try:
                list(arrival_pool.map(look_around, everyone[printers:]))
            finally:
                all_came.set()
            list(printing)
        yield tally, everyone
