"""Large stores of notes, kept between runs because embedding them is slow."""

import hashlib
import json
from contextlib import closing
from pathlib import Path

from bench.corpus import append_version
from bench.recall.notes import notes
from bench.recall.servers import SOURCE, Setup
from mnemo.admin.opening import open_store
from mnemo.model.entries.memory import Version
from mnemo.store.tenant import Tenant


def kept(folder: Path, memories: int, setup: Setup) -> Path:
    """Filled through the real write path, in one transaction. Embedding can be resumed."""
    written = notes(memories)
    digest = hashlib.sha256(json.dumps(written).encode()).hexdigest()[:8]
    store = folder.resolve() / f"notes-{memories}-{digest}.db"
    if not store.exists():
        folder.mkdir(parents=True, exist_ok=True)
        partial = store.with_suffix(".partial")
        for leftover in folder.glob(f"{partial.name}*"):
            leftover.unlink()
        with closing(open_store(partial)) as database, Tenant(database).write("local") as log:
            for title, content in written:
                version = Version(title=title, content=content, source_refs=(SOURCE,))
                append_version(log, version, None)
        partial.rename(store)
    if setup.mode != "keywords":
        setup.embed(store)
    return store
