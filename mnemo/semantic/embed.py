"""Embed a log's current versions in small batches, computing outside any lock."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mnemo.errors import ChainBroken, NotFound
from mnemo.model.entries.memory import Version
from mnemo.store import schema
from mnemo.store.log import Log, read_body
from mnemo.store.search import embeddings
from mnemo.store.search.embeddings import Embedded
from mnemo.store.search.meaning import ENGLISH, meaning_of
from mnemo.store.tenant import Tenant

if TYPE_CHECKING:
    from mnemo.semantic.models import Encoder

_BATCH = 32


def text_for_models(version: Version) -> str:
    text = meaning_of(version.content, [ENGLISH])
    return text if text.startswith(version.title) else f"{version.title}: {text}"


def count_pending(log: Log, encoder: "Encoder") -> int:
    return embeddings.count_waiting(log, embeddings.last_embedded(log, encoder.id))


def read_texts(log: Log, seqs: list[int]) -> dict[int, tuple[str, str | None]]:
    """Return each entry's text and hash. An unreadable one is empty, so it blocks no other."""
    texts: dict[int, tuple[str, str | None]] = {}
    for seq in seqs:
        try:
            entry = log.entry(seq)
            texts[seq] = text_for_models(read_body(entry, Version)), entry.hash
        except (ChainBroken, NotFound):
            texts[seq] = "", None
    return texts


def embed(encoder: "Encoder", seq: int, text: str) -> Embedded:
    vectors = encoder.passages(text).astype("<f2").tobytes() if text else b""
    return Embedded(seq, len(text), vectors)


def catch_up(tenant: Tenant, encoder: "Encoder") -> Iterator[int]:
    """Embed all pending versions, and yield the size of each batch once it is stored.

    Stopping at any point loses at most one batch.
    """
    while True:
        with tenant.read() as log:
            last = embeddings.last_embedded(log, encoder.id)
            texts = read_texts(log, embeddings.waiting(log, last, _BATCH))
        if not texts:
            return
        computed = [(embed(encoder, seq, text), hash_) for seq, (text, hash_) in texts.items()]
        with tenant.database.write(tenant.name) as sql:
            schema.require_current(sql)
            log = Log(sql, tenant.name)
            # After a `reindex` or a restore, work starts again from where the store now is.
            if embeddings.last_embedded(log, encoder.id) >= last:
                embeddings.add(log, encoder.id, computed)
        yield len(computed)


def drop_other_models(tenant: Tenant, encoder: "Encoder") -> None:
    with tenant.read() as log:
        if not embeddings.has_other_models(log, encoder.id):
            return
    with tenant.database.write(tenant.name) as sql:
        embeddings.drop_other_models(Log(sql, tenant.name), encoder.id)
