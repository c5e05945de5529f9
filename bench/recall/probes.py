"""Questions with one right fact, and questions that the store cannot answer."""

import json
import random
from typing import Any

from bench.harness import ROOT
from bench.recall.notes import Note, notes
from bench.recall.servers import Search, Start
from bench.recall.tables import Column, Share, at_least

FILES = {
    "craft": "recall-probes.json",
    "hall": "recall-probes-hall.json",
    "school": "recall-probes-held-out.json",
    "clubs": "recall-probes-clubs.json",
}
LIMIT = 5


def load(name: str) -> Any:
    return json.loads((ROOT / "tests" / "cases" / FILES[name]).read_text("utf-8"))


def measure(start: Start, name: str, others: int) -> dict[str, Column]:
    probes = load(name)
    facts = {fact["key"]: Note(fact["title"], fact["content"]) for fact in probes["facts"]}
    scattered = [*facts.values(), *notes(others)]
    random.Random(0).shuffle(scattered)
    with start(scattered) as (server, written):
        keys = {name: written[scattered.index(note)] for name, note in facts.items()}
        return {way: _column(search, probes, keys) for way, search in server.searches().items()}


def _column(search: Search, probes: Any, keys: dict[str, str]) -> Column:
    same, across = (
        [(keys[each["key"]], search(each["query"], LIMIT)) for each in probes[part]]
        for part in ("same_language", "cross_language")
    )
    unrelated, near = (
        Share.of(not search(query, LIMIT).results for query in probes[part])
        for part in ("unrelated", "near_topic")
    )
    first, first_across = (
        Share.of(found.ranked[:1] == [key] for key, found in asked) for asked in (same, across)
    )
    answered, answered_across = (
        Share.of(key in found.results for key, found in asked) for asked in (same, across)
    )
    return {
        "Right fact first, same language": at_least(first, 95),
        "Right fact first, across languages": at_least(first_across, 80),
        "Right fact in `results`, same language": at_least(answered, 80),
        "Right fact in `results`, across languages": at_least(answered_across, None),
        "No `results`, unrelated questions": at_least(unrelated, 95),
        "No `results`, near-topic questions": at_least(near, 70),
    }
