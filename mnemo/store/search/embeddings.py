"""Store the embeddings of current versions. They are added in ledger order and not hashed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mnemo.store.log import Log

_WAITING = "FROM heads WHERE log = ? AND seq > ? AND retired = 0"


class Embedded(NamedTuple):
    """One version's embeddings.

    `vectors` has a row of float16 for each passage, and none if the entry cannot be read.
    """

    seq: int
    characters: int
    vectors: bytes


def last_embedded(log: Log, model: str) -> int:
    """Return the last position embedded with a model. Embedding resumes from there."""
    query = "SELECT seq FROM embeddings WHERE log = ? AND model = ? ORDER BY seq DESC LIMIT 1"
    return next((int(seq) for (seq,) in log.sql.execute(query, (log.id, model))), 0)


def last_of_any_model(log: Log) -> int:
    query = "SELECT seq FROM embeddings WHERE log = ? ORDER BY seq DESC LIMIT 1"
    return next((int(seq) for (seq,) in log.sql.execute(query, (log.id,))), 0)


def waiting(log: Log, after: int, limit: int) -> list[int]:
    """Return the positions of the live versions after `after`, which are next to embed."""
    rows = log.sql.execute(f"SELECT seq {_WAITING} ORDER BY seq LIMIT ?", (log.id, after, limit))
    return [seq for (seq,) in rows]


def count_waiting(log: Log, after: int) -> int:
    return int(log.sql.execute(f"SELECT count(*) {_WAITING}", (log.id, after)).fetchone()[0])


def add(log: Log, model: str, computed: Iterable[tuple[Embedded, str | None]]) -> None:
    """Store embeddings, skipping those whose entry does not have the given hash any more.

    The entry may have been erased, or a backup restored, since they were computed.
    """
    for (seq, characters, vectors), entry_hash in computed:
        log.sql.execute(
            """INSERT INTO embeddings
               SELECT :log, :seq, :model, :characters, :vectors WHERE :hash = '' OR EXISTS (
                   SELECT 1 FROM entries JOIN bodies USING (log, seq)
                   WHERE log = :log AND seq = :seq AND entry_hash = :hash)
               ON CONFLICT DO NOTHING""",
            {"log": log.id, "seq": seq, "model": model, "hash": entry_hash or ""}
            | {"characters": characters, "vectors": vectors},
        )


def after(log: Log, model: str, seq: int) -> Iterator[Embedded]:
    query = f"""SELECT seq, CAST(characters AS INTEGER), {log.dialect.blob("vectors")}
                FROM embeddings WHERE log = ? AND seq > ? AND model = ? ORDER BY seq"""
    return map(Embedded._make, log.dialect.stream(log.sql, query, (log.id, seq, model)))


def has_other_models(log: Log, model: str) -> bool:
    query = "SELECT 1 FROM embeddings WHERE log = ? AND model != ? LIMIT 1"
    return log.sql.execute(query, (log.id, model)).fetchone() is not None


def drop_other_models(log: Log, model: str) -> None:
    log.sql.execute("DELETE FROM embeddings WHERE log = ? AND model != ?", (log.id, model))
