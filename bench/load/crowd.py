"""Many organisers at one store, while one of them solves and another imports."""

import json
import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

from bench import corpus, rosters
from bench.events import Fields
from bench.harness import ROOT
from bench.load.clients import Client, InSession, Tally
from bench.load.school import LIVE_PAGE, School, school_day
from bench.sessionless import Refused, Sessionless
from mnemo.admin.opening import open_store
from mnemo.store.tenant import Tenant

BRIEF = json.loads((ROOT / "examples" / "brief.json").read_text("utf-8"))
SOURCES = ["bench:generated"]
OF_THE_SCHOOL = {
    "schedule": 3,
    "find_time": 1,
    "share_workshop": 1,
    "send_notices": 1,
    LIVE_PAGE: 12,
}
# Weights. A plan that has been prepared is exported at the next turn.
MIX = {
    "recall": 32,
    "get_memory": 15,
    "list_memories": 5,
    "history": 5,
    "stats": 2,
    "check_plans": 1,
    "remember": 20,
    "correct": 10,
    "prepare_workshop": 10,
    **OF_THE_SCHOOL,
}
SIMPLE_TOOLS = (*MIX, "export_workshop")
SOLVING, IMPORTING = "Solving a large event", "Importing a roster"

# An entry's subject and version, and its hash where the reply gives it.
Acknowledged = dict[tuple[str, int], str | None]


@dataclass
class Member:
    client: Client
    acknowledged: Acknowledged

    def write(self, tool: str, **arguments: object) -> Any:
        reply = self.client.call(tool, **arguments)
        if "decision_id" in reply:
            self.acknowledged[reply["decision_id"], 1] = None
        else:
            self.acknowledged[reply["memory_id"], reply["version"]] = reply["entry_hash"]
        return reply

    def store(self, brief: Fields) -> str:
        reply = self.write("remember", title="Brief", content=brief, source_refs=SOURCES)
        return str(reply["memory_id"])


class Organiser:
    """A client that plans one simple brief, and writes and reads notes."""

    def __init__(self, member: Member, school: School, seed: str) -> None:
        self._member, self._school = member, school
        self._chance = random.Random(seed)
        self._brief, self._version = member.store(BRIEF), 1
        self._plan_id: str | None = None

    def work(self, tally: Tally, until: float, think_seconds: float) -> None:
        """Make calls on a schedule that no answer can delay, so a stall counts against them all."""
        due = time.monotonic()
        while True:
            pause = self._chance.expovariate(1 / think_seconds) if think_seconds else None
            due = time.monotonic() if pause is None else due + pause
            if due >= until:
                return
            time.sleep(max(0, due - time.monotonic()))
            [chosen] = self._chance.choices(list(MIX), list(MIX.values()))
            tool = "export_workshop" if self._plan_id else chosen
            tally.timed(tool, partial(self._use, tool), due)

    def _use(self, tool: str) -> None:
        call, write, words = self._member.client.call, self._member.write, self._words
        current = {"memory_id": self._brief, "expected_version": self._version}
        match tool:
            case "recall":
                call(tool, query=words(3))
            case "get_memory" | "history":
                call(tool, memory_id=self._brief)
            case "remember":
                write(tool, title=words(3), content=words(25), source_refs=SOURCES)
            case "correct":
                patch = {"capacity": 6 + self._version % 5}
                self._version = write(tool, **current, patch=patch, source_refs=SOURCES)["version"]
            case "prepare_workshop":
                self._plan_id = call(tool, **current, strategy="split")["plan_id"]
            case "export_workshop":
                plan_id, self._plan_id = self._plan_id, None
                write(tool, plan_id=plan_id)
            case _ if tool in OF_THE_SCHOOL:
                self._school.use(tool, self._member.client, self._chance)
            case _:
                call(tool)

    def _words(self, count: int) -> str:
        return corpus.words(self._chance, count)


class Crowd:
    """All the clients. Half are sessionless, and half of the rest hold a stream open."""

    def __init__(
        self, port: int, clients: int, events: Sequence[Fields], roster_rows: int, seed: int = 0
    ) -> None:
        self.acknowledged: Acknowledged = {}
        self._members = [Member(_connect(port, n), self.acknowledged) for n in range(clients)]
        solver, importer, *others = self._members
        self._long_steps = {
            SOLVING: _solving(solver, events),
            IMPORTING: _importing(importer, roster_rows),
        }
        school = _released_school(solver, port)
        self._organisers = [Organiser(each, school, f"{seed}.{n}") for n, each in enumerate(others)]

    def work(self, seconds: float, think_seconds: float) -> Tally:
        tally, until = Tally(), time.monotonic() + seconds

        def back_to_back(name: str) -> None:
            while time.monotonic() < until:
                tally.timed(name, self._long_steps[name])

        with ThreadPoolExecutor(len(self._members)) as threads:
            running = [threads.submit(back_to_back, name) for name in self._long_steps]
            running += [
                threads.submit(o.work, tally, until, think_seconds) for o in self._organisers
            ]
        for each in running:
            each.result()
        return tally

    def close(self) -> None:
        for member in self._members:
            member.client.close()


def discrepancies(store: Path, after: int, acknowledged: Acknowledged) -> tuple[int, int]:
    """How many acknowledged writes are missing, and how many later entries nobody was told of."""
    with closing(open_store(store, "read")) as database, Tenant(database).read() as log:
        entries = map(log.entry, range(after + 1, log.tip.size + 1))
        stored = {(entry.header.subject, entry.header.version): entry.hash for entry in entries}
    kept = sum(key in stored and told in (None, stored[key]) for key, told in acknowledged.items())
    return len(acknowledged) - kept, len(stored.keys() - acknowledged.keys())


def _connect(port: int, number: int) -> Client:
    if number % 2:
        return Sessionless([port])
    client = InSession(port)
    client.begin(listening=number % 4 == 0)
    return client


def _released_school(member: Member, port: int) -> School:
    memory_id = member.store(school_day())
    plan = member.client.call("prepare_workshop", memory_id=memory_id, expected_version=1)
    released = member.write("export_workshop", plan_id=plan["plan_id"])
    school = School(memory_id, released["decision_id"], port)
    school.use("share_workshop", member.client, random.Random(0))
    return school


def _solving(member: Member, events: Sequence[Fields]) -> Callable[[], None]:
    briefs = cycle([member.store(event) for event in events])

    def solve() -> None:
        preview = member.client.call("prepare_workshop", memory_id=next(briefs), expected_version=1)
        if not preview["plan_id"]:
            raise Refused("NoPlan", preview["status"])

    return solve


def _importing(member: Member, rows: int) -> Callable[[], None]:
    """Return a job that imports the roster again, with a tenth of the choices changed."""
    header, *people = rosters.answers(rows)
    changed = [
        row if n % 10 else [*row[:4], rosters.TITLES[1], *row[5:]] for n, row in enumerate(people)
    ]
    texts = [rosters.as_csv([header, *each]).decode() for each in (people, changed)]
    latest = member.write("import_file", text=texts[0], activities=rosters.TITLES)

    def correct() -> None:
        memory_id, version = latest["memory_id"], latest["version"]
        text = texts[version % 2]
        latest.update(
            member.write("import_file", text=text, memory_id=memory_id, expected_version=version)
        )

    return correct
