"""Placing people by their choices, in CPU time: real ratings, and what a tactical list wins."""

import importlib
import json
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from bench import events
from bench.events import Fields
from bench.results import applied
from bench.speed import seating_peer
from bench.speed.figure import Figure, duration
from bench.speed.seating_peer import Places
from bench.speed.stores import stored
from mnemo.describe.replies import FullSession

_PREFERENCES = events.DATA / "preferences"
_TACTICIANS = 30


class Case(NamedTuple):
    name: str
    file: str
    seconds: int
    most_unlisted: int
    fewest_first: int = 0


_CASES = (
    Case("1,126 students rank 57 centres", "wpi-2019", 2, 0),
    Case("The same, in two tiers", "wpi-2019-tiers", 2, 0, 1049),
    Case("218 students, 46 courses that run once", "umass-senior-once", 5, 38),
    Case("The same courses, in 10 rooms", "umass-senior-rooms", 5, 68),
)


def figures() -> Iterator[Figure]:
    if not _PREFERENCES.is_dir():
        print(
            f"The ratings are not in {_PREFERENCES}, so their rows are left out.", file=sys.stderr
        )
        return
    importlib.import_module("mnemo.planner.solver.attempt")
    yield from map(_beside_the_reference, _CASES)
    yield from _tactics(_read("wpi-2019"))


def _beside_the_reference(case: Case) -> Figure:
    brief = _read(case.file)
    with stored(brief) as (mnemo, id_):
        started = time.process_time()
        prepared = mnemo.prepare_workshop(id_, 1)
        seconds = time.process_time() - started
    assert prepared.satisfaction, prepared.reasons
    ours = Places(prepared.satisfaction.by_rank, prepared.satisfaction.unranked, prepared.proven)
    runs = [
        (s.activity, s.round) for s in prepared.sessions if isinstance(s, FullSession) and s.round
    ]
    started = time.process_time()
    theirs = seating_peer.seat(brief, runs)
    beside = (
        f"HiGHS, given the runs: {duration(time.process_time() - started)}; {_described(theirs)}"
    )
    first = f", {case.fewest_first:,} first" if case.fewest_first else ""
    is_met = ours.unlisted <= case.most_unlisted and ours.by_rank[1] >= case.fewest_first
    return Figure(
        case.name,
        f"{duration(seconds)}; {_described(ours)}",
        beside,
        f"{case.seconds} s; {case.most_unlisted} unlisted{first}",
        seconds / case.seconds if is_met else float("inf"),
    )


def _described(places: Places) -> str:
    ranks = sum(rank * count for rank, count in places.by_rank.items())
    figures = f"{places.unlisted} unlisted, {places.by_rank[1]:,} first, ranks {ranks:,}"
    return figures if places.proven else f"{figures} (not proven)"


def _tactics(brief: Fields) -> Iterator[Figure]:
    """Let people who missed their first choice hand in another list, one at a time."""
    people, given = brief["roster"]["people"], _activities_given(brief)
    let_down = [n for n, each in enumerate(people) if given[each["id"]] != each["choices"][0]]
    tacticians = random.Random(0).sample(let_down, _TACTICIANS)
    asked = Counter(each["choices"][0] for each in people)
    pressure = {each["id"]: asked[each["id"]] / each["max_size"] for each in brief["activities"]}
    crowded = sorted(pressure, key=pressure.__getitem__, reverse=True)

    def tried(name: str, kept: int | None, added: int, min_choices: int = 0) -> Figure:
        outcomes = Counter[str]()
        for index in tacticians:
            changed, honest = deepcopy(brief), people[index]["choices"]
            padded = list(dict.fromkeys([*honest[:kept], *crowded]))
            changed["roster"]["people"][index]["choices"] = padded[: len(honest[:kept]) + added]
            got = _activities_given(changed | {"min_choices": min_choices})[people[index]["id"]]
            outcomes["won" if got == honest[0] else "listed" if got in honest else "lost"] += 1
        result = f"{outcomes['won']} of {_TACTICIANS} win it; {outcomes['lost']} end up unlisted"
        return Figure(name, result)

    yield tried("Listing only a missed first choice", 1, 0)
    yield tried("The same, with `min_choices` 5", 1, 0, min_choices=5)
    yield tried("That choice and 4 crowded centres, with `min_choices` 5", 1, 4, min_choices=5)
    yield tried("The whole list and 4 crowded centres", None, 4)


def _activities_given(brief: Fields) -> dict[str, str]:
    with stored(brief) as (mnemo, id_):
        plan_id = mnemo.prepare_workshop(id_, 1).plan_id or ""
        plan = json.loads(applied(mnemo.export_workshop(plan_id, "json")).export_text or "")
    return {person: each["activity"] for each in plan["sessions"] for person in each["people"]}


def _read(name: str) -> Fields:
    brief: Fields = json.loads((_PREFERENCES / f"{name}.json").read_text("utf-8"))
    return brief
