"""Planning real conferences and long courses, in CPU time, through the Python API."""

import importlib
import json
import sys
import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from bench import events
from bench.events import Fields, away
from bench.results import applied
from bench.speed.figure import Figure, duration
from bench.speed.stores import SOURCES, stored
from mnemo import Mnemo
from mnemo.planning.prepare import Prepared

_CONFERENCES = events.DATA / "conferences"
_CONFERENCE_SECONDS, _DROP_OUT_SECONDS, _COURSE_SECONDS = 3, 2, 2
_DAYS, _LESSONS_A_DAY = 60, 4
# Twice the days may take this many times as long. A square would take four.
_ABOUT_LINEAR = 3


def figures() -> Iterator[Figure]:
    importlib.import_module("mnemo.planner.solver.attempt")
    if _CONFERENCES.is_dir():
        yield from map(_conference, ("n2or", "gecco20", "gecco19"))
        yield _speaker_drops_out("gecco20")
    else:
        print(f"No conferences are in {_CONFERENCES}, so their rows are left out.", file=sys.stderr)
    yield _course(f"{_DAYS} days of the same four lessons", daily=True)
    yield _course(f"{_DAYS * _LESSONS_A_DAY} lessons in order, over {_DAYS} days", daily=False)


def _conference(name: str) -> Figure:
    from bench.speed import programme_peer

    brief = _read(name)
    text = (_CONFERENCES / f"{name}-blocks.json").read_text("utf-8")
    blocks = [(start, end) for start, end in json.loads(text)]
    with stored(brief) as (mnemo, id_):
        seconds, prepared = _timed(mnemo, id_, 1)
        exported = applied(mnemo.export_workshop(prepared.plan_id or "", "json"))
    plan = json.loads(exported.export_text or "")
    hops, mixed = _hops_and_mixed_blocks(brief, plan, [start for start, _ in blocks])
    started = time.process_time()
    outcome = "" if programme_peer.allot(brief, blocks) else "; none found"
    return Figure(
        f"`{name}`, {len(brief['activities'])} talks",
        f"{duration(seconds)}; {hops} hops, {mixed} mixed",
        f"Its blocks alone: {duration(time.process_time() - started)}{outcome}",
        f"{_CONFERENCE_SECONDS} s; 0, 0",
        float("inf") if hops or mixed else seconds / _CONFERENCE_SECONDS,
    )


def _hops_and_mixed_blocks(brief: Fields, plan: Fields, starts: list[str]) -> tuple[int, int]:
    track_of = {talk["id"]: talk["track"] for talk in brief["activities"]}
    rooms, tracks = defaultdict(set), defaultdict(set)
    for talk in plan["sessions"]:
        block = bisect_right(starts, f"{talk['date']}T{talk['start']}")
        rooms[track_of[talk["id"]], block].add(talk["room"])
        tracks[talk["room"], block].add(track_of[talk["id"]])
    return sum(len(own) - 1 for own in rooms.values()), sum(len(t) > 1 for t in tracks.values())


def _speaker_drops_out(name: str) -> Figure:
    brief = _read(name)
    talks, resources = brief["activities"], brief["resources"]
    speaker = next(k for k in talks[len(talks) // 2]["needs"] if resources[k]["kind"] == "person")
    with stored(brief) as (mnemo, id_):
        at_first, first = _timed(mnemo, id_, 1)
        mnemo.export_workshop(first.plan_id or "")
        for version, day in enumerate(brief["days"], 1):
            patch = {"resources": {speaker: away(day["date"])}}
            mnemo.correct(id_, version, source_refs=SOURCES, patch=patch)
        seconds, choice = _timed(mnemo, id_, len(brief["days"]) + 1)
    ways_out = ", ".join(f"`{each.strategy}`" for each in choice.options if each.feasible)
    return Figure(
        f"A speaker of `{name}` drops out, all options",
        f"{duration(seconds)}; offers {ways_out or 'nothing'}",
        f"{seconds / at_first:.1f}× its first plan",
        f"{_DROP_OUT_SECONDS} s",
        seconds / _DROP_OUT_SECONDS if ways_out else float("inf"),
    )


def _course(name: str, *, daily: bool) -> Figure:
    def planned(days: int) -> float:
        with stored(_lessons(days, daily)) as (mnemo, id_):
            seconds, prepared = _timed(mnemo, id_, 1)
        assert prepared.status == "ready", prepared.reasons
        return seconds

    half, seconds, double = map(planned, (_DAYS // 2, _DAYS, _DAYS * 2))
    growth = (double / half) ** 0.5
    return Figure(
        name,
        duration(seconds),
        f"{_DAYS // 2} days: {duration(half)}; {_DAYS * 2}: {duration(double)}",
        f"{_COURSE_SECONDS} s; {_ABOUT_LINEAR}× for twice the days",
        max(seconds / _COURSE_SECONDS, growth / _ABOUT_LINEAR),
    )


def _lessons(days: int, daily: bool) -> Fields:
    dates = (date(2027, 1, 4) + timedelta(weeks=n // 5, days=n % 5) for n in range(days))
    lesson = {"minutes": 90, "led_by": ["teacher"], "daily": daily}
    return events.brief(
        [{"date": str(each), "start": "09:00", "end": "17:00"} for each in dates],
        [
            lesson | {"id": f"l{n}", "title": f"Lesson {n}", "after": [f"l{n - 1}"] if n else []}
            for n in range(_LESSONS_A_DAY * (1 if daily else days))
        ],
        participants=12,
        resources={
            "room": {"kind": "room", "name": "Classroom"},
            "teacher": {"kind": "person", "name": "Teacher"},
        },
    )


def _timed(mnemo: Mnemo, id_: str, version: int) -> tuple[float, Prepared]:
    started = time.process_time()
    prepared = mnemo.prepare_workshop(id_, version)
    return time.process_time() - started, prepared


def _read(name: str) -> Fields:
    brief: Fields = json.loads((_CONFERENCES / f"{name}.json").read_text("utf-8"))
    return brief
