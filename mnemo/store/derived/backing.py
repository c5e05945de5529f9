"""Queries on what supports a version: its confirmations, and the decisions based on it.

A row of `backings` is an edge between a witness and a source category. A witness is an actor that
has a token; without one, each entry is its own witness. A version is corroborated when two of its
edges share neither end. By Kőnig's theorem, a bipartite graph has such a matching unless one vertex
touches every edge, so it is enough to find two witnesses and two categories.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from mnemo.ledger.entry import DECISION_PREFIX, TOKENLESS_ACTORS, Entry, Header
from mnemo.model.entries.memory import Confirmation, Trust
from mnemo.model.entries.sources import category_of, source_key
from mnemo.store.log import Log, read_body, read_version

MAX_DECISIONS_COUNTED = 1000

_STANDING = """backings b WHERE log = :log AND seq <= :last AND witness != '' AND NOT EXISTS (
    SELECT 1 FROM revoked r WHERE r.log = :log AND r.target = b.seq AND r.seq <= :last)"""
_CORROBORATED = "min(witness) < max(witness) AND min(category) < max(category)"
_UP_TO_IT = "v.log = :log AND v.subject = e.subject AND v.version <= e.version"
_TELLS_APART = "l.log = :log AND l.target = v.seq AND l.relation = 'distinct'"


class Backing(NamedTuple):
    trust: Trust = "unverified"
    confirmations: int = 0
    confirmed_at: str | None = None


def rows_for(log: Log, entry: Entry) -> set[tuple[int, str, str, str, str, bool]]:
    """Build the `backings` rows for a confirmation: its own edges and its version's.

    A version therefore needs no row until it is confirmed. Telling two memories apart backs
    neither: those rows have no witness, and only let a revocation find the entry by its sources.
    """
    header, said = log.first_record(entry), read_body(entry, Confirmation)
    [target] = entry.header.cites("confirms")
    if entry.header.cites("distinct"):
        return {(target, "", "", source_key(s), header.at, False) for s in said.source_refs}
    version = log.entry(target)
    edges = {(_witness(header), category_of(s), source_key(s)) for s in said.source_refs}
    edges |= {
        (_witness(log.first_record(version)), category_of(source), "")
        for source in read_version(version).declared_sources
    }
    return {(target, *edge, header.at, said.trusted) for edge in edges}


def is_cited(log: Log, seq: int) -> bool:
    """Whether any entry links to this one. A quick test that rules out most versions."""
    query = "SELECT 1 FROM links WHERE log = ? AND target = ? LIMIT 1"
    return log.sql.execute(query, (log.id, seq)).fetchone() is not None


def backing_of(log: Log, seq: int, last: int) -> Backing:
    """Return a version's trust and confirmations, counting entries up to position `last`."""
    query = f"""SELECT max(trusted), {_CORROBORATED}, count(DISTINCT seq), max(at)
                FROM {_STANDING} AND target = :seq"""
    trusted, corroborated, count, at = log.sql.execute(
        query, {"log": log.id, "seq": seq, "last": last}
    ).fetchone()
    trust: Trust = "trusted" if trusted else "corroborated" if corroborated else "unverified"
    return Backing(trust, count, at)


def influential(log: Log) -> set[int]:
    """The versions that are corroborated or trusted."""
    query = f"""SELECT target FROM {_STANDING}
                GROUP BY target HAVING max(trusted) > 0 OR {_CORROBORATED}"""
    return {seq for (seq,) in log.sql.execute(query, {"log": log.id, "last": log.tip.size})}


def confirmations_of(log: Log, seq: int) -> list[int]:
    """Return the positions of a version's confirmations, oldest first, even revoked or erased."""
    query = "SELECT seq FROM links WHERE log = ? AND target = ? AND relation = 'confirms'"
    return [found for (found,) in log.sql.execute(f"{query} ORDER BY seq", (log.id, seq))]


def confirmations_citing(log: Log, source: str) -> list[int]:
    query = "SELECT DISTINCT seq FROM backings WHERE log = ? AND source = ? ORDER BY seq"
    return [seq for (seq,) in log.sql.execute(query, (log.id, source_key(source)))]


def told_apart(log: Log, among: Iterable[int]) -> list[tuple[int, int, int]]:
    """Find the standing confirmations that tell a memory from one of these, at any earlier version.

    Each gives the version that it confirms, the other that it cites, and that other's in `among`.
    """
    query = f"""
        SELECT l.seq, l.target, e.seq FROM {log.dialect.numbers(":seqs")} t
        {log.dialect.join("entries", "e", "e.log = :log AND e.seq = t.value")}
        {log.dialect.join("entries", "v", _UP_TO_IT)}
        {log.dialect.join("links", "l", _TELLS_APART)}
        WHERE NOT EXISTS (SELECT 1 FROM revoked r WHERE r.log = :log AND r.target = l.seq)"""
    rows = list(log.sql.execute(query, {"log": log.id, "seqs": json.dumps(list(among))}))
    said = [(log.entry(seq), other, now) for seq, other, now in rows]
    return [
        (confirmed, other, now)
        for entry, other, now in said
        if not entry.erased
        for confirmed in entry.header.cites("confirms")
    ]


def decisions_on(log: Log, seq: int) -> int:
    """Count the unrevoked decisions that have this version directly in their basis.

    A decision that an erasure recorded again counts once, by its first record.
    """
    query = f"""SELECT count(*) FROM (
        SELECT 1 FROM links l CROSS JOIN entries e
        WHERE l.log = ? AND l.target = ? AND l.relation = 'basis'
          AND e.log = l.log AND e.seq = l.seq AND substr(e.subject, 1, 4) = '{DECISION_PREFIX}_'
          AND e.version = 1
          AND NOT EXISTS (SELECT 1 FROM revoked r WHERE r.log = l.log AND r.target = l.seq)
        LIMIT ?) AS counted"""
    count: int = log.sql.execute(query, (log.id, seq, MAX_DECISIONS_COUNTED)).fetchone()[0]
    return count


def _witness(header: Header) -> str:
    return f"#{header.seq}" if header.actor in TOKENLESS_ACTORS else header.actor
