"""A store of fictional notes, the same for a given size."""

import itertools
import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from mnemo.admin.opening import open_store
from mnemo.core.queries.versions import last_text
from mnemo.core.writes.changes.versions import pending_version
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.store.log import read_version
from mnemo.store.tenant import Tenant
from mnemo.store.writer import LogWriter

_SYLLABLES = [consonant + vowel for consonant in "lmrt" for vowel in "aéio"]
_WORDS = ["".join(parts) for parts in itertools.product(_SYLLABLES, repeat=4)][::3]
# Word frequencies fall off as they do in real text, which is what a search index has to cope with.
_CUMULATIVE = list(itertools.accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))


def words(chance: random.Random, count: int) -> str:
    return " ".join(chance.choices(_WORDS, cum_weights=_CUMULATIVE, k=count))


def fill(path: Path, memories: int) -> None:
    """Through the real write path, in one transaction. One memory in five has been corrected."""
    chance = random.Random(memories)
    with closing(open_store(path)) as database, Tenant(database).write("local") as log:
        for number in range(memories):
            entry = None
            for _ in range(2 if number % 5 == 0 else 1):
                version = Version(
                    title=words(chance, 3),
                    content=words(chance, 25),
                    source_refs=(f"email:{chance.randrange(memories)}",),
                )
                entry = append_version(log, version, entry)


def append_version(
    log: LogWriter,
    version: Version,
    previous: Entry | None = None,
    basis: Sequence[Entry] | None = None,
) -> Entry:
    """Add a version under a lock that is already held, with no role or rule checked."""
    if previous and version.reason is None:
        version = version.following(read_version(last_text(log, previous)))
    return pending_version(log, version, previous, basis).append_to(log)
