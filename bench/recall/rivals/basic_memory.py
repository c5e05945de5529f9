"""`basic-memory`: Markdown files, with full-text and vector indexes built in the background."""

import json
import sqlite3
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bench.harness import scratch
from bench.recall.notes import Note
from bench.recall.rivals.models import ENGLISH, MULTILINGUAL, lend
from bench.recall.servers import Found, Loaded, Search, Tools, wait_for_none
from bench.recall.stdio import environment, piped

# Where FastEmbed looks for each model: a repository, and the name of its weights.
_DOWNLOADS = {
    ENGLISH: (f"models--Qdrant--{ENGLISH}-onnx", "model.onnx"),
    MULTILINGUAL: (f"models--Qdrant--{MULTILINGUAL}-onnx-Q", "model_optimized.onnx"),
}
# Its default, 0.55, is for its default model, whose cosines run higher than these two.
_MIN_SIMILARITY = "0.3"
_REVISION = "0" * 40
_EMBEDDED = """
    SELECT count(DISTINCT entity_id) FROM search_vector_chunks WHERE embedding_status = 'ready'
"""


@dataclass
class BasicMemory:
    tools: Tools
    index: Path
    notes: int

    def write(self, note: Note) -> str:
        # A title is a file's name, so each note has a folder of its own.
        place = {"directory": str(self.notes), "output_format": "json"}
        reply = self.tools.call("write_note", **note._asdict(), **place)
        self.notes += 1
        return str(reply["result"]["file_path"])

    def settle(self) -> None:
        with closing(sqlite3.connect(f"{self.index.as_uri()}?mode=ro", uri=True)) as index:
            wait_for_none(lambda: self.notes - index.execute(_EMBEDDED).fetchall()[0][0])

    def searches(self) -> dict[str, Search]:
        return {kind: partial(self._search, kind) for kind in ("hybrid", "vector")}

    def _search(self, kind: str, query: str, limit: int) -> Found:
        reply = self.tools.call(
            "search_notes", query=query, search_type=kind, page_size=limit, output_format="json"
        )
        if isinstance(reply["result"], str):
            raise RuntimeError(reply["result"])
        return Found([hit["file_path"] for hit in reply["result"]["results"]], [])


@contextmanager
def start(installed: Path, notes: Sequence[Note], *, model: str) -> Iterator[Loaded]:
    """The notes are saved as files and indexed at once, which is far quicker than `write_note`."""
    program = installed / "basic-memory" / "bin" / "basic-memory"
    with scratch() as home:
        settings = {
            "BASIC_MEMORY_SEMANTIC_EMBEDDING_MODEL": f"sentence-transformers/{model}",
            "BASIC_MEMORY_SEMANTIC_EMBEDDING_CACHE_DIR": str(_model_cache(installed, model, home)),
            "BASIC_MEMORY_SEMANTIC_MIN_SIMILARITY": _MIN_SIMILARITY,
            "BASIC_MEMORY_AUTO_UPDATE": "false",
            "BASIC_MEMORY_NO_PROMOS": "1",
            "FASTMCP_CHECK_FOR_UPDATES": "off",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
            "HF_HUB_OFFLINE": "1",
        }
        files = [_save(home / "basic-memory", at, note) for at, note in enumerate(notes)]
        variables = environment(home, settings)
        subprocess.run([program, "reindex"], env=variables, stdout=subprocess.DEVNULL, check=True)
        with piped([program, "mcp"], home, **settings) as tools:
            server = BasicMemory(tools, home / ".basic-memory" / "memory.db", len(notes))
            server.settle()
            yield server, files


def _save(project: Path, number: int, note: Note) -> str:
    """As `write_note` would, but with a short permalink, since that is embedded with the text."""
    file = project / f"{number}.md"
    file.parent.mkdir(exist_ok=True)
    header = (
        f"title: {json.dumps(note.title, ensure_ascii=False)}\ntype: note\npermalink: n{number}"
    )
    file.write_text(f"---\n{header}\n---\n\n{note.content}", "utf-8")
    return file.name


def _model_cache(installed: Path, model: str, home: Path) -> Path:
    name, weights = _DOWNLOADS[model]
    repository = home / "models" / name
    lend(installed, model, repository / "snapshots" / _REVISION, weights)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(_REVISION)
    return repository.parent
