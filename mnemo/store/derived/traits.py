"""Finding versions by kind and by tag. A fact without tags, as most are, has no row."""

import json
from collections.abc import Iterable
from typing import get_args

from mnemo.common.text import without_accents
from mnemo.model.entries.memory import DEFAULT_KIND, MemoryKind, Version
from mnemo.store.log import Log


def rows_for(version: Version) -> set[tuple[str]]:
    kinds = [] if version.kind == DEFAULT_KIND else [f"kind:{version.kind}"]
    return {(trait,) for trait in (*kinds, *map(_tag, version.tags))}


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


def _tag(tag: str) -> str:
    return f"tag:{without_accents(tag)}"


def _having(log: Log, trait: str) -> set[int]:
    # One row of text crosses into Python several times faster than a row for each version.
    query = f"SELECT {log.dialect.joined('seq')} FROM traits WHERE log = ? AND trait = ?"
    (found,) = log.sql.execute(query, (log.id, trait)).fetchone()
    return set(json.loads(f"[{found or ''}]"))
