"""Finding versions by kind, by tag and by link. A fact with none, as most are, has no row."""

import json
from collections.abc import Iterable
from typing import get_args

from mnemo.common.text import without_accents
from mnemo.model.entries.memory import DEFAULT_KIND, MemoryKind, Version
from mnemo.store.log import Log


def rows_for(version: Version) -> set[tuple[str]]:
    kinds = [] if version.kind == DEFAULT_KIND else [f"kind:{version.kind}"]
    links = (f"link:{link.memory_id}" for link in version.links)
    return {(trait,) for trait in (*kinds, *map(_tag, version.tags), *links)}


def of_kind(log: Log, kind: MemoryKind, among: set[int] | None = None) -> set[int]:
    """Return the positions of the versions of one kind.

    The default kind has no rows, so it matches everything else, even entries that are not versions.
    """
    if kind != DEFAULT_KIND:
        found = _having(log, f"kind:{kind}")
        return found if among is None else found & among
    rest = set(range(1, log.tip.size + 1) if among is None else among)
    rest.difference_update(*(_having(log, f"kind:{other}") for other in get_args(MemoryKind)))
    return rest


def tagged(log: Log, tags: Iterable[str]) -> list[set[int]]:
    """Return one set of version positions for each tag."""
    return [_having(log, _tag(tag)) for tag in tags]


def linking_to(log: Log, memory_id: str) -> list[int]:
    """Return the positions of the live versions that link to a memory, oldest first."""
    query = """SELECT seq FROM traits t WHERE log = ? AND trait = ?
                 AND EXISTS (SELECT 1 FROM heads WHERE log = t.log AND seq = t.seq)
                 AND NOT EXISTS (SELECT 1 FROM revoked WHERE log = t.log AND target = t.seq)
               ORDER BY seq"""
    return [seq for (seq,) in log.sql.execute(query, (log.id, f"link:{memory_id}"))]


def _tag(tag: str) -> str:
    return f"tag:{without_accents(tag)}"


def _having(log: Log, trait: str) -> set[int]:
    # One row of text crosses into Python several times faster than a row for each version.
    query = f"SELECT {log.dialect.joined('seq')} FROM traits WHERE log = ? AND trait = ?"
    (found,) = log.sql.execute(query, (log.id, trait)).fetchone()
    return set(json.loads(f"[{found or ''}]"))
