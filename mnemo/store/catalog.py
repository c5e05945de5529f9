"""Questions answered from the derived tables. They say where to look; the ledger says what is."""

from typing import NamedTuple

from mnemo.ledger.entry import Entry
from mnemo.store.log import Log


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
    """One page in order of creation, which corrections do not disturb, and the total."""
    matching = """FROM heads WHERE log = :log AND retired <= :retired
                  AND (:schema IS NULL OR content_schema = :schema)"""
    values = {"log": log.id, "retired": int(include_retired), "schema": content_schema}
    (total,) = log.sql.execute(f"SELECT count(*) {matching}", values).fetchone()
    rows = log.sql.execute(
        f"""SELECT subject, version, seq {matching}
            ORDER BY first_seq {"DESC" if newest_first else "ASC"} LIMIT :limit OFFSET :offset""",
        {**values, "limit": limit, "offset": offset},
    )
    return [Head(*row) for row in rows], total


def counts(log: Log) -> Counts:
    row = log.sql.execute(
        """SELECT count(*) FILTER (WHERE retired = 0), count(*) FILTER (WHERE retired = 1),
                  coalesce(sum(version), 0), (SELECT count(*) FROM releases WHERE log = :log)
           FROM heads WHERE log = :log""",
        {"log": log.id},
    ).fetchone()
    return Counts(*row)


def latest_release(log: Log, brief: str) -> Entry | None:
    row = log.sql.execute(
        "SELECT seq FROM releases WHERE log = ? AND brief = ? ORDER BY seq DESC LIMIT 1",
        (log.id, brief),
    ).fetchone()
    return None if row is None else log.entry(row[0])


def citing(log: Log, source: str) -> list[int]:
    """The positions of the versions that cite a source, oldest first."""
    query = "SELECT seq FROM sources WHERE log = ? AND source = ? ORDER BY seq"
    return [seq for (seq,) in log.sql.execute(query, (log.id, source))]
