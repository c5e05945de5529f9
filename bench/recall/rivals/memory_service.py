"""`mcp-memory-service`: sqlite-vec and BM25, with each memory embedded as it is written."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bench.harness import scratch
from bench.recall.notes import Note
from bench.recall.rivals.models import ENGLISH, lend
from bench.recall.servers import Found, Loaded, Search, Tools, load
from bench.recall.stdio import piped

_HASH = re.compile(r"[Hh]ash: ([0-9a-f]{64})")


@dataclass
class MemoryService:
    tools: Tools
    _hashes: dict[str, str] = field(default_factory=dict)

    def write(self, note: Note) -> str:
        # It has no titles, and refuses the same text twice, whatever its case.
        titled = note.content.startswith(f"{note.title}: ")
        text = note.content if titled else f"{note.title}: {note.content}"
        if (folded := text.strip().lower()) not in self._hashes:
            # Without a `conversation_id`, it also refuses a note that resembles a recent one.
            reply = self.tools.call("memory_store", content=text, conversation_id="bench")
            self._hashes[folded] = _HASH.findall(reply)[0]
        return self._hashes[folded]

    def settle(self) -> None:
        """A write returns once it is embedded."""

    def searches(self) -> dict[str, Search]:
        return {mode: partial(self._search, mode) for mode in ("semantic", "hybrid")}

    def _search(self, mode: str, query: str, limit: int) -> Found:
        reply = self.tools.call("memory_search", query=query, mode=mode, limit=limit)
        return Found(_HASH.findall(reply), [])


@contextmanager
def start(installed: Path, notes: Sequence[Note], *, model: str) -> Iterator[Loaded]:
    with scratch() as home:
        cache = home / ".cache" / "mcp_memory" / "onnx_models" / model
        lend(installed, model, cache / "onnx" if model == ENGLISH else cache)
        with piped(
            [installed / "mcp-memory-service" / "bin" / "memory", "server"],
            home,
            MCP_MEMORY_STORAGE_BACKEND="sqlite_vec",
            MCP_EMBEDDING_MODEL=model,
            MCP_MEMORY_USE_ONNX="1",
            MCP_MEMORY_ONNX_ALLOW_DOWNLOAD="0",
            MCP_MDNS_ENABLED="false",
            HF_HUB_OFFLINE="1",
        ) as tools:
            yield load(MemoryService(tools), notes)
