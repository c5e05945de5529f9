"""Turn-level evidence recall on LoCoMo, whose data is not part of the project.

--locomo reads an extract in this form:

    [{"turns": [{"id", "speaker", "text"}], "questions": [{"question", "category", "evidence"}]}]

The manual's has the first five conversations at commit e76cdff: 2,760 turns, with each image's
caption appended, and the questions of categories 1 to 4 that name an existing turn as evidence.
Each conversation has its own store and each turn a memory, with no date, id or chat boundary.
"""

import json
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from bench.recall.notes import Note
from bench.recall.servers import Start
from bench.recall.tables import Cell, Column

TARGETS = {"keywords": 0.75, "hybrid": 0.74, "reranked": 0.79}


class _Score(NamedTuple):
    category: int
    at_5: float
    at_10: float


def measure(
    start: Start, data: Path, conversations: int | None, questions: int | None, target: float | None
) -> dict[str, Column]:
    """Each question is asked once, for ten hits; recall at 5 takes the first five."""
    scores: dict[str, list[_Score]] = defaultdict(list)
    for conversation in json.loads(data.read_text("utf-8"))[:conversations]:
        turns = conversation["turns"]
        notes = [Note(turn["speaker"], f"{turn['speaker']}: {turn['text']}") for turn in turns]
        with start(notes) as (server, written):
            keys = {turn["id"]: key for turn, key in zip(turns, written, strict=True)}
            for way, search in server.searches().items():
                for asked in conversation["questions"][:questions]:
                    found = search(asked["question"], 10).ranked
                    evidence = [keys[turn] for turn in asked["evidence"]]
                    shares = (mean(key in found[:k] for key in evidence) for k in (5, 10))
                    scores[way].append(_Score(asked["category"], *shares))
    return {way: _column(each, target) for way, each in scores.items()}


def _column(scores: list[_Score], target: float | None) -> Column:
    at_10 = mean(score.at_10 for score in scores)
    column = {
        "Questions": Cell(str(len(scores))),
        "At 5": Cell(f"{mean(score.at_5 for score in scores):.3f}"),
        "At 10": Cell(f"{at_10:.3f}", str(target or ""), at_10 >= (target or 0)),
    }
    for category in sorted({score.category for score in scores}):
        share = mean(score.at_10 for score in scores if score.category == category)
        column[f"At 10, category {category}"] = Cell(f"{share:.3f}")
    return column
