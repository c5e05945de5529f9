"""List and count memories, releases and sources from the derived tables.

These tables only locate entries: the ledger is the authority.
"""

from typing import NamedTuple

from mnemo.ledger.entry import DECISION_PREFIX, Entry
from mnemo.model.entries.sources import source_key
from mnemo.model.event.facts import Span
from mnemo.store.log import Log

ALWAYS = Span(-(2**60), 2**60)
_LATEST = "SELECT max(seq) FROM releases WHERE log = ? AND memory = ? AND brief = ?"
_REVOKED = "seq IN (SELECT target FROM revoked WHERE log = :log)"


class Head(NamedTuple):
    """Where the latest version of a memory is."""

    subject: str
    version: int
    seq: int


class Counts(NamedTuple):
    memories: int
    retired: int
    versions: int
    releases: int
    revoked: int = 0
    erased: int = 0
    decisions: int = 0


def head(log: Log, subject: str) -> Head | None:
    row = log.sql.execute(
        "SELECT subject, version, seq FROM heads WHERE log = ? AND subject = ?", (log.id, subject)
    ).fetchone()
    return None if row is None else Head(*row)


def page_of_heads(
    log: Log,
    *,
    limit: int,
    offset: int,
    newest_first: bool,
    include_retired: bool,
    content_schema: str | None,
) -> tuple[list[Head], int]:
    """Return one page of memories, and the total count.

    They are in order of creation, so a correction does not move a memory to another page.
    """
    matching = "FROM heads WHERE log = :log"
    if content_schema is not None:
        matching += " AND substr(content_schema, 1, length(:schema)) = :schema"
    if not include_retired:
        matching += " AND retired = 0" + (f" AND NOT {_REVOKED}" if any_revoked(log) else "")
    values = {"log": log.id, "schema": content_schema}
    (total,) = log.sql.execute(f"SELECT count(*) {matching}", values).fetchone()
    rows = log.sql.execute(
        f"""SELECT subject, version, seq {matching}
            ORDER BY first_seq {"DESC" if newest_first else "ASC"} LIMIT :limit OFFSET :offset""",
        {**values, "limit": limit, "offset": offset},
    )
    return [Head(*row) for row in rows], total


def counts(log: Log) -> Counts:
    """Count the log's contents. Each memory counts once: as live, retired, revoked or erased."""
    live, retired, versions, releases, revoked, erased, decided = log.sql.execute(
        f"""SELECT count(*) FILTER (WHERE retired = 0), count(*) FILTER (WHERE retired = 1),
                   CAST(coalesce(sum(version), 0) AS BIGINT),
                   (SELECT count(*) FROM releases WHERE log = :log AND memory = brief),
                   (SELECT count(*) FROM heads WHERE log = :log AND retired = 0 AND {_REVOKED}),
                   count(*) FILTER (WHERE retired = 2),
                   (SELECT count(*) FROM entries WHERE log = :log AND version = 1
                    AND subject > '{DECISION_PREFIX}_' AND subject < '{DECISION_PREFIX}_~')
            FROM heads WHERE log = :log""",
        {"log": log.id},
    ).fetchone()
    return Counts(live - revoked, retired, versions, releases, revoked, erased, decided - releases)


def last_structured_entry(log: Log) -> int:
    """Return the position of the latest version that has a schema or ends a memory; 0 if none."""
    query = """SELECT coalesce(max(seq), 0) FROM heads
               WHERE log = ? AND (content_schema IS NOT NULL OR retired > 0)"""
    return int(log.sql.execute(query, (log.id,)).fetchone()[0])


def any_revoked(log: Log) -> bool:
    query = "SELECT 1 FROM revoked WHERE log = ? LIMIT 1"
    return bool(log.sql.execute(query, (log.id,)).fetchone())


def with_schema(log: Log, schema: str, limit: int) -> list[Head]:
    query = """SELECT subject, version, seq FROM heads WHERE log = ? AND content_schema = ?
               ORDER BY seq LIMIT ?"""
    return [Head(*row) for row in log.sql.execute(query, (log.id, schema, limit))]


def latest_release(log: Log, brief: str) -> Entry | None:
    (seq,) = log.sql.execute(_LATEST, (log.id, brief, brief)).fetchone()
    return None if seq is None else log.entry(seq)


def latest_releases(log: Log, during: Span = ALWAYS, resting_on: str | None = None) -> list[int]:
    """The position of each brief's latest release, if it may take place in a span.

    With `resting_on`, only those whose basis has some version of that memory.
    """
    rests = """AND EXISTS (SELECT 1 FROM releases WHERE log = :log AND memory = :memory
                           AND brief = p.brief AND seq = p.seq)"""
    query = f"""SELECT seq FROM periods p
                WHERE log = :log AND ends > :start AND starts < :end {rests if resting_on else ""}
                  AND seq = (SELECT max(seq) FROM releases
                             WHERE log = :log AND memory = p.brief AND brief = p.brief)
                ORDER BY brief"""
    values = {"log": log.id, "memory": resting_on, "start": during.start, "end": during.end}
    return [seq for (seq,) in log.sql.execute(query, values)]


def from_now_on(now: int) -> Span:
    return Span(now, ALWAYS.end)


def briefs_ever_on(log: Log, memory_id: str) -> list[str]:
    """The briefs of which some release has a version of this memory in its basis."""
    query = "SELECT DISTINCT brief FROM releases WHERE log = ? AND memory = ?"
    return [brief for (brief,) in log.sql.execute(query, (log.id, memory_id)).fetchall()]


def citing(log: Log, source: str) -> list[int]:
    """The positions of the versions that cite a source, oldest first."""
    query = "SELECT seq FROM sources WHERE log = ? AND source = ? ORDER BY seq"
    return [seq for (seq,) in log.sql.execute(query, (log.id, source_key(source)))]


def sources_near(log: Log, source: str, limit: int) -> list[str]:
    """Return the cited source keys that sort next to `source`, to suggest in its place."""
    query = """SELECT * FROM (SELECT DISTINCT source FROM sources WHERE log = :log
                              AND source >= :source ORDER BY source LIMIT :half) AS later
               UNION SELECT * FROM (SELECT DISTINCT source FROM sources WHERE log = :log
                                    AND source < :source ORDER BY source DESC LIMIT :half)
               AS earlier ORDER BY source"""
    values = {"log": log.id, "source": source_key(source), "half": limit // 2}
    return [found for (found,) in log.sql.execute(query, values)]


def memory_ids(log: Log) -> list[str]:
    query = "SELECT subject FROM heads WHERE log = ? ORDER BY first_seq"
    return [subject for (subject,) in log.sql.execute(query, (log.id,))]
