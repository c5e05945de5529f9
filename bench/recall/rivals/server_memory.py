"""`@modelcontextprotocol/server-memory`: a graph, searched for one substring, with no ranking."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench.harness import scratch
from bench.recall.notes import Note
from bench.recall.servers import Found, Loaded, Search, Tools
from bench.recall.stdio import piped


@dataclass
class ServerMemory:
    tools: Tools
    entities: int = 0

    def write(self, note: Note) -> str:
        return self.write_all([note])[0]

    def write_all(self, notes: Sequence[Note]) -> list[str]:
        names = [f"{note.title} #{self.entities + at}" for at, note in enumerate(notes)]
        entities = [
            {"name": name, "entityType": "note", "observations": [note.content]}
            for name, note in zip(names, notes, strict=True)
        ]
        self.tools.call("create_entities", entities=entities)
        self.entities += len(notes)
        return names

    def settle(self) -> None:
        """It has no index."""

    def searches(self) -> dict[str, Search]:
        return {
            "whole question": lambda query, limit: Found(self._holding(query)[:limit], []),
            "word by word": lambda query, limit: Found(self._word_by_word(query)[:limit], []),
        }

    def _word_by_word(self, query: str) -> list[str]:
        """What a patient client can do: a call for each word, and rare words count for more."""
        scores: dict[str, float] = defaultdict(float)
        for word in dict.fromkeys(re.findall(r"\w{3,}", query.lower())):
            names = self._holding(word)
            for name in names:
                scores[name] += math.log(self.entities / len(names))
        return sorted(scores, key=lambda name: -scores[name])

    def _holding(self, text: str) -> list[str]:
        return [each["name"] for each in self.tools.call("search_nodes", query=text)["entities"]]


@contextmanager
def start(installed: Path, notes: Sequence[Note]) -> Iterator[Loaded]:
    program = installed / "server-memory" / "node_modules" / ".bin" / "mcp-server-memory"
    with (
        scratch() as home,
        piped([program], home, MEMORY_FILE_PATH=str(home / "memory.jsonl")) as tools,
    ):
        server = ServerMemory(tools)
        yield server, server.write_all(notes)
