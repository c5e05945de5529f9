"""Turn-level evidence recall on LoCoMo, whose data is not part of the project."""

import json
from collections import defaultdict
from pathlib import Path
from statistics import mean

from bench.recall.notes import Note
from bench.recall.servers import Start
from bench.recall.tables import Cell, Column

TARGETS = {"keywords": 0.69, "hybrid": 0.74, "reranked": 0.79}


def measure(
    start: Start,
    data: Path,
    conversations: int | None = None,
    questions: int | None = None,
    target: float | None = None,
) -> Column:
    """Each question is asked once, for ten hits; recall at 5 takes the first five."""
    at_5: list[float] = []
    at_10: dict[int, list[float]] = defaultdict(list)
    for conversation in json.loads(data.read_text("utf-8"))[:conversations]:
        turns = conversation["turns"]
        notes = [Note(turn["speaker"], f"{turn['speaker']}: {turn['text']}") for turn in turns]
        with start(notes) as (server, written):
            keys = {turn["id"]: key for turn, key in zip(turns, written, strict=True)}
            for asked in conversation["questions"][:questions]:
                found = server.search(asked["question"], 10).ranked
                evidence = [keys[turn] for turn in asked["evidence"]]
                at_5.append(mean(key in found[:5] for key in evidence))
                at_10[asked["category"]].append(mean(key in found[:10] for key in evidence))
    overall = mean(share for shares in at_10.values() for share in shares)
    return {
        f"At 5, {len(at_5)} questions": Cell(f"{mean(at_5):.3f}"),
        "At 10": Cell(f"{overall:.3f}", str(target or ""), overall >= (target or 0)),
        **{
            f"At 10, category {category} ({len(shares)})": Cell(f"{mean(shares):.3f}")
            for category, shares in sorted(at_10.items())
        },
    }
