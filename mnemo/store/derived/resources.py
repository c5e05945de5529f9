"""The index of rooms, people and equipment: where else one is named, away or booked."""

from collections.abc import Collection, Iterator
from typing import Any

from mnemo.common.content import as_object
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.facts import Span
from mnemo.model.event.identity import identity_of
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.store.log import Log

HAS_CALENDARS = "9999"


def resources_in(content: str) -> Iterator[tuple[str, str]]:
    """Yield the identity of each resource that a text defines, with its last day of absence.

    That day is empty if it has none, and `HAS_CALENDARS` if only a calendar can tell. The text is
    not validated: these are stored rows, which must not change when a rule of the schema does.
    """
    fields = as_object(content) or {}
    inline = fields.get("resources") if fields.get("schema") == FULL_BRIEF_SCHEMA else None
    alone = [fields] if fields.get("schema") == RESOURCE_SCHEMA else []
    for each in inline.values() if isinstance(inline, dict) else alone:
        if isinstance(each, dict):
            kind, name, site = (str(each.get(field) or "") for field in ("kind", "name", "site"))
            yield identity_of(kind, name, site), _away_until(each)


def _away_until(resource: dict[str, Any]) -> str:
    if resource.get("calendars"):
        return HAS_CALENDARS
    busy = resource.get("busy")
    absences = (each for each in busy if isinstance(each, dict)) if isinstance(busy, list) else ()
    return max((str(each.get("end")).strip()[:10] for each in absences), default="")


def with_calendars(log: Log) -> set[str]:
    """The resources that have a calendar in any memory."""
    query = "SELECT DISTINCT identity FROM resources WHERE log = ? AND away_until = ?"
    return {identity for (identity,) in log.sql.execute(query, (log.id, HAS_CALENDARS))}


def current_listings(log: Log) -> dict[str, int]:
    """By identity, the position of the current version that best describes each resource.

    That is its own memory, or else the latest brief that lists it. The best come first.
    """
    query = """
        SELECT r.identity, max(CASE WHEN h.content_schema = ? THEN r.seq ELSE 0 END) AS own,
               max(r.seq) AS latest
        FROM resources r JOIN heads h ON h.log = r.log AND h.seq = r.seq WHERE r.log = ?
        GROUP BY r.identity ORDER BY own DESC, latest DESC, r.identity"""
    rows = log.sql.execute(query, (RESOURCE_SCHEMA, log.id))
    return {identity: own or latest for identity, own, latest in rows}


def last_absent(
    log: Log, identities: Collection[str], since: str
) -> list[tuple[str, str, int, bool]]:
    """Find each memory's last listing of these resources, if they may be away from a date on.

    A row is the memory, the identity, the version's position, and whether that version is current.
    """
    by_memory = log.dialect.indexed_by("resources_by_memory")
    query = f"""
        SELECT DISTINCT memory, identity, seq,
               EXISTS (SELECT 1 FROM heads h WHERE h.log = r.log AND h.seq = r.seq)
        FROM resources r
        WHERE log = ? AND identity IN ({_marks(identities)}) AND away_until >= ?
          AND seq = (SELECT max(seq) FROM resources {by_memory}
                     WHERE log = r.log AND memory = r.memory AND identity = r.identity)
        ORDER BY seq, identity"""
    return log.sql.execute(query, (log.id, *identities, since)).fetchall()


def ever_listed_in(log: Log, memories: Collection[str]) -> list[str]:
    """The identities of the resources that any version of these memories defines."""
    by_memory = log.dialect.indexed_by("resources_by_memory")
    query = f"""SELECT DISTINCT identity FROM resources {by_memory}
                WHERE log = ? AND memory IN ({_marks(memories)})"""
    return [identity for (identity,) in log.sql.execute(query, (log.id, *memories))]


def versions_listing(log: Log, memory_id: str, identity: str) -> list[int]:
    """The positions of a memory's versions that list a resource, oldest first."""
    query = "SELECT seq FROM resources WHERE log = ? AND memory = ? AND identity = ? ORDER BY seq"
    return [seq for (seq,) in log.sql.execute(query, (log.id, memory_id, identity))]


def releases_using(
    log: Log, memories: Collection[str], identities: Collection[str], span: Span, other_than: str
) -> list[int]:
    """The latest releases of other briefs that may use these memories or resources in a span."""
    query = f"""
        SELECT DISTINCT seq FROM bookings b
        WHERE log = ? AND ends > ? AND starts < ? AND brief != ?
          AND (memory IN ({_marks(memories)}) OR EXISTS (
               SELECT 1 FROM resources r {log.dialect.indexed_by("resources_by_memory")}
               WHERE r.log = b.log AND r.memory = b.memory
                 AND r.identity IN ({_marks(identities)})))
          AND seq = (SELECT max(seq) FROM releases
                     WHERE log = b.log AND memory = b.brief AND brief = b.brief)
        ORDER BY seq"""
    values = (log.id, *span, other_than, *memories, *identities)
    return [seq for (seq,) in log.sql.execute(query, values)]


def _marks(values: Collection[str]) -> str:
    return ", ".join("?" * len(values)) or "NULL"
