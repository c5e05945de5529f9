"""A centre's everyday questions and its upkeep, after three years, through the Python API."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median

from bench import centre
from bench.calendars import diary
from bench.centre import TODAY, ZONE, Centre
from bench.events import DAYS, brief
from bench.harness import scratch
from bench.results import applied
from bench.speed.figure import Figure, duration
from bench.speed.stores import SOURCES, clock_at, stored
from mnemo import Mnemo
from mnemo.admin.backups import backups
from mnemo.admin.opening import open_store
from mnemo.store.tenant import Tenant
from mnemo.warden import deleting, erasing
from mnemo.warden.survey import Order, survey

_REPEATS = 9
_FEW_PAST = 20
_RELEASES = (20, 200)


def figures() -> Iterator[Figure]:
    with scratch() as folder:
        old, young = folder / "old.db", folder / "young.db"
        ids = centre.build(old)
        centre.build(young, past=_FEW_PAST)
        with clock_at(f"{TODAY}T08:00", ZONE), Mnemo(old) as mnemo, Mnemo(young) as beside:
            yield from _standings(mnemo, ids)
            yield from _questions(mnemo, beside)
        yield from _upkeep(old)
    yield _calendar_file()


def _standings(mnemo: Mnemo, ids: Centre) -> Iterator[Figure]:
    first = _seconds(mnemo.check_plans)
    yield Figure(f"`check_plans`, {centre.AHEAD} ahead: a process's first call", duration(first))

    def after_a_note() -> float:
        mnemo.remember("Keys", "At reception.", SOURCES)
        return _seconds(mnemo.check_plans)

    again = median(after_a_note() for _ in range(_REPEATS))
    yield Figure(
        "`check_plans` after an unrelated write", duration(again), "", "50 ms", again / 0.05
    )
    changes: dict[str, Callable[[], object]] = {
        "A room corrected": partial(
            mnemo.correct, ids.rooms[1], 1, None, SOURCES, patch={"capacity": 18}
        ),
        "A calendar imported again": partial(
            mnemo.import_file, "0.ics", diary(0.1, seed=0), None, SOURCES, ids.calendars[3], 1
        ),
    }
    for name, change in changes.items():
        before = _unsettled(mnemo)
        took = _seconds(change) + _seconds(mnemo.check_plans)
        touched = _unsettled(mnemo) - before
        each, cold = took / touched, first / centre.AHEAD
        beside = f"{touched} plans, {duration(each)} each; {duration(cold)} in a first call"
        yield Figure(f"{name}, then `check_plans`", duration(took), beside)


def _unsettled(mnemo: Mnemo) -> int:
    return sum(plan.standing != "current" for plan in mnemo.check_plans().plans)


def _questions(old: Mnemo, young: Mnemo) -> Iterator[Figure]:
    start, week, month = (str(TODAY + timedelta(days=n)) for n in (28, 34, 58))
    asked = ["Room 3", "Trainer 7", "Trainer 8"]
    questions: dict[str, tuple[float, Callable[[Mnemo], object]]] = {
        "`schedule` for a week": (0.05, lambda m: m.schedule(start, week)),
        "`find_time` over a month": (0.2, lambda m: m.find_time(asked, 120, start, month)),
    }
    for name, (allowed, ask) in questions.items():
        turns = [[_seconds(partial(ask, m)) for m in (old, young)] for _ in range(_REPEATS)]
        took, when_young = map(median, zip(*turns, strict=True))
        beside = f"{took / when_young:.2f}× itself with {_FEW_PAST} past events"
        yield Figure(name, duration(took), beside, duration(allowed), took / allowed)


def _upkeep(store: Path) -> Iterator[Figure]:
    started = time.process_time()
    report = backups.back_up(store, store.with_name("backup.db")).report
    took = time.process_time() - started
    rate = f"Derived tables: {report.checked / report.derived_seconds:,.0f} entries/s"
    yield Figure(f"A verified backup of {report.checked:,} entries", duration(took), rate)
    with Mnemo(store) as mnemo:
        people = [{"id": "p1", "name": "Zoe Quill"}, {"id": "p2", "name": "Bo Cedar"}]
        roster = mnemo.remember("List", {"schema": "roster-v1", "people": people}, SOURCES)
    with closing(open_store(store)) as database:
        order = Order(applied(roster).memory_id, "Asked", "Zoe Quill")
        took = _seconds(partial(_erase, Tenant(database), order))
    yield Figure("Erasing one person there, backups aside", duration(took))


def _erase(tenant: Tenant, order: Order) -> None:
    with tenant.read() as log:
        shown = survey(log, order)
    erasing.erase(tenant, shown)
    deleting.clean_up(tenant.database)


def _calendar_file() -> Figure:
    """Each release changes a session's length, and is exported as a calendar."""
    activities = [{"id": f"a{n}", "title": f"Lesson {n}", "minutes": 30} for n in range(8)]
    days = [{"date": DAYS[0], "start": "09:00", "end": "18:00"}]
    times = []
    with stored(brief(days, activities, participants=10)) as (mnemo, event):
        for version in range(1, max(_RELEASES) + 1):
            plan_id = mnemo.prepare_workshop(event, version, "replan").plan_id
            times.append(_seconds(partial(mnemo.export_workshop, plan_id, "ics")))
            patch = {"activities": {"a7": {"minutes": 30 + 15 * (version % 2)}}}
            applied(mnemo.correct(event, version, None, SOURCES, patch=patch))
    few, many = (median(times[count - _REPEATS : count]) for count in _RELEASES)
    beside = f"{many / few:.2f}× itself at {_RELEASES[0]}"
    measure = f"An ICS file at {_RELEASES[1]} releases"
    return Figure(measure, duration(many), beside, "1.5×", many / few / 1.5)


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started
