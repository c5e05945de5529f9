"""Traverse basis links between entry positions. `supersedes` is followed only where stated."""

import json
from collections.abc import Iterable

from mnemo.ledger.entry import DECISION_PREFIX, Header
from mnemo.model.entries.sources import source_key
from mnemo.store.log import Log


def resting_on(log: Log, roots: Iterable[int], before: int | None = None) -> list[int]:
    """The roots, and every version and decision that rests on one at any depth, oldest first."""
    query = f"""
        WITH RECURSIVE reached(seq) AS (
            SELECT value FROM {log.dialect.numbers(":roots")} AS roots
            UNION SELECT l.seq FROM reached r CROSS JOIN links l
                  WHERE l.log = :log AND l.target = r.seq
                    AND l.relation = 'basis' AND l.seq < :end)
        SELECT seq FROM reached ORDER BY seq"""
    values = {"log": log.id, "roots": json.dumps(list(roots)), "end": before or log.tip.size + 1}
    return [seq for (seq,) in log.sql.execute(query, values)]


def outdated_under(log: Log, seq: int) -> list[int]:
    """The versions in an entry's basis, at any depth, that are no longer a memory's live text."""
    query = f"""{_under(log)}
        SELECT seq FROM reached r WHERE seq != :seq AND NOT EXISTS (
            SELECT 1 FROM heads h WHERE h.log = :log AND h.seq = r.seq AND h.retired = 0)
        ORDER BY seq"""
    return [found for (found,) in log.sql.execute(query, {"log": log.id, "seq": seq})]


def subjects_under(log: Log, seq: int) -> set[str]:
    """The subject of an entry, and those of the versions in its basis at any depth."""
    entries = log.dialect.join("entries", "e", "e.log = :log AND e.seq = r.seq")
    query = f"{_under(log)} SELECT e.subject FROM reached r {entries}"
    return {found for (found,) in log.sql.execute(query, {"log": log.id, "seq": seq})}


def _under(log: Log) -> str:
    """Build the SQL for `reached`: the position `:seq`, and its basis at any depth."""
    return f"""
        WITH RECURSIVE reached(seq) AS (
            SELECT :seq
            UNION SELECT l.target FROM reached r
                  CROSS JOIN links l {log.dialect.indexed_by("links_by_entry")}
                  WHERE l.log = :log AND l.seq = r.seq AND l.relation = 'basis')"""


def revocation_reaching(log: Log, seq: int) -> int | None:
    """The first revocation that still stands and reaches a version or a decision."""
    query = "SELECT min(seq) FROM revoked WHERE log = ? AND target = ?"
    found: int | None = log.sql.execute(query, (log.id, seq)).fetchone()[0]
    return found


def revocations_reaching(log: Log, seq: int) -> list[int]:
    query = "SELECT seq FROM revoked WHERE log = ? AND target = ? ORDER BY seq"
    return [found for (found,) in log.sql.execute(query, (log.id, seq))]


def revocation_of(log: Log, source: str) -> int | None:
    """Return the position of the first active revocation of a source, if any."""
    query = "SELECT min(seq) FROM revocations WHERE log = ? AND source = ?"
    found: int | None = log.sql.execute(query, (log.id, source_key(source))).fetchone()[0]
    return found


def directly_on(log: Log, targets: Iterable[int]) -> list[int]:
    """Return the entries that have one of the targets directly in their basis."""
    query = f"SELECT DISTINCT l.seq FROM {_links_to_each(log, 'basis')} ORDER BY l.seq"
    return [seq for (seq,) in log.sql.execute(query, (json.dumps(list(targets)), log.id))]


def repeated_by(log: Log, positions: Iterable[int]) -> set[int]:
    """Return the erased entries that these were written to replace, at any depth."""
    query = f"SELECT l.seq, l.target FROM {_links_to_each(log, 'repeats')}"
    models = dict(log.sql.execute(query, (json.dumps(log.erased_positions()), log.id)))
    found = set()
    for seq in positions:
        while seq in models:
            found.add(seq := models.pop(seq))
    return found


def _links_to_each(log: Log, relation: str) -> str:
    """Build the SQL join for links `l`. Its parameters are a JSON list of targets and a log id."""
    condition = f"l.log = ? AND l.target = t.value AND l.relation = '{relation}'"
    return f"{log.dialect.numbers('?')} t {log.dialect.join('links', 'l', condition)}"


def successor(log: Log, seq: int) -> int | None:
    """The next version of a memory, or the next release of a plan."""
    query = "SELECT min(seq) FROM links WHERE log = ? AND target = ? AND relation = 'supersedes'"
    found: int | None = log.sql.execute(query, (log.id, seq)).fetchone()[0]
    return found


def replaced_outside(log: Log, positions: set[int]) -> list[int]:
    """Return those of these entries that are superseded by an entry outside the set."""
    query = f"SELECT l.target, l.seq FROM {_links_to_each(log, 'supersedes')}"
    rows = log.sql.execute(query, (json.dumps(list(positions)), log.id))
    return [target for target, seq in rows if seq not in positions]


def later_versions(log: Log, header: Header) -> list[int]:
    query = "SELECT seq FROM entries WHERE log = ? AND subject = ? AND version > ? ORDER BY version"
    return [seq for (seq,) in log.sql.execute(query, (log.id, header.subject, header.version))]


def is_latest(log: Log, header: Header) -> bool:
    """Whether the entry is its subject's latest version. Reads entries, not a derived table."""
    return log.position(header.subject, header.version + 1) is None


def versions_and_decisions(log: Log, positions: Iterable[int]) -> tuple[list[int], list[int]]:
    """Split positions into versions and decisions, leaving out confirmations.

    No entry is read: a memory has a row in `heads`, and a decision has none.
    """
    query = f"""SELECT e.seq, h.seq IS NULL FROM {log.dialect.numbers("?")} t
                {log.dialect.join("entries", "e", "e.log = ? AND e.seq = t.value")}
                {log.dialect.left_join("heads", "h", "h.log = e.log AND h.subject = e.subject")}
                WHERE h.seq IS NOT NULL OR substr(e.subject, 1, 4) = '{DECISION_PREFIX}_'
                ORDER BY e.seq"""
    both: tuple[list[int], list[int]] = ([], [])
    for seq, is_decision in log.sql.execute(query, (json.dumps(list(positions)), log.id)):
        both[is_decision].append(seq)
    return both
