"""Planning and repairing full briefs, through the Python API, after the solver is imported."""

import importlib
import multiprocessing
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench import events
from bench.events import DAYS, Fields, away, case
from bench.harness import peak_megabytes
from bench.speed.figure import Figure, duration
from bench.speed.stores import BEFORE, SOURCES, clock_at, stored
from mnemo import Mnemo
from mnemo.describe.replies import FullSession
from mnemo.planning.prepare import Prepared

_PLAN_SECONDS, _OPTIONS_SECONDS, _MEGABYTES, _TIMES_AS_FAST = 2, 5, 1000, 5
_DAY = "2027-03-15"
_ROOM_LOST = {"resources": {"r0": away(DAYS[0], "09:00", "13:00")}}
_SMALLER = {"exceptions": [{"start": f"{_DAY}T11:00", "end": f"{_DAY}T24:00", "capacity": 8}]}


class Scenario(NamedTuple):
    name: str
    brief: Callable[[], Fields]
    change: Fields | None = None
    changed_at: str = BEFORE

    @property
    def is_enlarged(self) -> bool:
        return "× 10" in self.name


def _ending(name: str, end: str) -> Fields:
    *days, last = case(name)["days"]
    return {"days": [*days, last | {"end": end}]}


def _scenarios() -> list[Scenario]:
    rotation, course = partial(case, "rotation"), partial(case, "course")
    lea, omar = ({key: away(_DAY)} for key in ("leader1", "leader2"))
    late = {"delays": [{"session": "shell3", "minutes": 20}]}
    room_a = {"resources": {"a": away(DAYS[0], "14:00", "16:00")}}
    cases = [
        Scenario("Rotation, a trainer away", rotation, {"resources": lea}),
        Scenario(
            "Rotation, a trainer away from 11:10",
            rotation,
            {"resources": {"leader1": away(_DAY, "11:10")}},
            f"{_DAY}T11:10",
        ),
        Scenario("Rotation, two trainers away", rotation, {"resources": lea | omar}),
        Scenario("Rotation, a room shrinks", rotation, {"resources": {"room2": _SMALLER}}),
        Scenario("Rotation, the day ends at 14:00", rotation, _ending("rotation", "14:00")),
        Scenario(
            "Project day, an activity removed",
            partial(case, "project-day"),
            {"activities": {"pottery": None}},
        ),
        Scenario("Course, the day ends at 15:35", course, _ending("course", "15:35")),
        Scenario("Course, 20 minutes late", course, late, "2027-03-26T10:50"),
        Scenario("Tutorials, a room lost", partial(case, "tutorials"), room_a),
        Scenario(
            "Rotation × 10, a trainer away", partial(events.rotations, 10), {"resources": lea}
        ),
        Scenario(
            "Project day × 10, an activity removed",
            partial(events.project_days, 10),
            {"activities": {"pottery0": None}},
        ),
    ]
    if not events.DATA.is_dir():
        print(
            f"The public data is not in {events.DATA}, so its rows are left out.", file=sys.stderr
        )
        return cases
    return [
        *cases,
        Scenario("69 talks, a room lost", events.talks, _ROOM_LOST),
        Scenario("20 episodes", events.episodes),
        Scenario("120 people, 10 workshops", partial(events.choices, "wassign-120")),
        Scenario("300 people, 50 workshops", partial(events.choices, "wassign-300")),
        Scenario("Talks × 10, a room lost", partial(events.talks, 10), _ROOM_LOST),
        Scenario("Episodes × 10", partial(events.episodes, 10)),
        Scenario("120 people × 10", partial(events.choices, "wassign-120", 10)),
        Scenario("300 people × 10", partial(events.choices, "wassign-300", 10)),
    ]


def _timed(
    mnemo: Mnemo, id_: str, version: int, strategy: str | None = None
) -> tuple[float, Prepared]:
    started = time.process_time()
    prepared = mnemo.prepare_workshop(id_, version, strategy)
    return time.process_time() - started, prepared


def _described(what: str, seconds: float, prepared: Prepared) -> str:
    remarks = {
        "no plan": prepared.status == "blocked" or (what == "plan" and not prepared.plan_id),
        "not proven": not prepared.proven,
        f"ranks {prepared.rank_sum or 0:,}": what == "plan" and prepared.rank_sum,
    }
    told = ", ".join(remark for remark, holds in remarks.items() if holds)
    return f"{what} {duration(seconds)}" + (f" ({told})" if told else "")


def _measure(scenario: Scenario) -> Figure:
    """Time a scenario. Each runs in a new process, so that its peak memory is its own."""
    importlib.import_module("mnemo.planner.solver.attempt")
    brief = scenario.brief()
    with stored(brief) as (mnemo, id_):
        seconds, first = _timed(mnemo, id_, 1)
        results, target = [_described("plan", seconds, first)], f"{_PLAN_SECONDS} s"
        used = seconds / _PLAN_SECONDS
        if scenario.change and first.plan_id:
            mnemo.export_workshop(first.plan_id)
            mnemo.correct(id_, 1, source_refs=SOURCES, patch=scenario.change)
            with clock_at(scenario.changed_at, brief):
                seconds, choice = _timed(mnemo, id_, 2)
            results.append(_described("all options", seconds, choice))
            target, used = f"{target}; {_OPTIONS_SECONDS} s", max(used, seconds / _OPTIONS_SECONDS)
    if scenario.is_enlarged:
        peak = peak_megabytes(Path("/proc/self/status").read_text())
        results.append(f"{peak:.0f} MB")
        target, used = "1 GB", peak / _MEGABYTES
    return Figure(scenario.name, "; ".join(results), "", target, used)


def _beside_the_peer() -> Figure:
    from bench.speed import peer

    brief, ours, theirs = events.talks(), [], []
    with stored(brief) as (mnemo, id_):
        first = mnemo.prepare_workshop(id_, 1)
        mnemo.export_workshop(first.plan_id or "")
        mnemo.correct(id_, 1, source_refs=SOURCES, patch=_ROOM_LOST)
        released = [each for each in first.sessions if isinstance(each, FullSession)]
        for _ in range(5):
            started = time.perf_counter()  # as for the peer, whose solver is another process
            repaired = mnemo.prepare_workshop(id_, 2, "repair")
            ours.append(time.perf_counter() - started)
            seconds, moved = peer.repair(brief, released, "r0", f"{DAYS[0]}T13:00")
            theirs.append(seconds)
    faster, changed = median(theirs) / median(ours), len(repaired.changes)
    return Figure(
        "69 talks, `repair` alone",
        f"{duration(median(ours))}, {changed} changed",
        f"{faster:.1f}× as fast as conference-scheduler "
        f"({duration(median(theirs))}, {moved} changed)",
        f"{_TIMES_AS_FAST}×, and no more changed",
        max(_TIMES_AS_FAST / faster, changed / moved if changed > moved else 0),
    )


def figures() -> Iterator[Figure]:
    spawning = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawning, max_tasks_per_child=1) as each:
        yield from each.map(_measure, _scenarios())
    if events.DATA.is_dir():
        yield _beside_the_peer()
