"""What a log has gained since a position, read from the derived tables and no body."""

from collections import defaultdict
from typing import NamedTuple

from mnemo.ledger.entry import ERASURE_PREFIX, REVOCATION_PREFIX
from mnemo.model.event.facts import Span
from mnemo.store.log import Log


class News(NamedTuple):
    memories: set[str]
    """Those with a new version, and the briefs with a new release."""
    identities: set[str]
    """The resources whose absences, or whose name in a release, those memories may change."""
    bookings: dict[str, list[Span]]
    """By memory or identity, when the new releases may use it."""


def news_since(log: Log, seq: int) -> News | None:
    """None after an erasure or a revocation, which may reach anything."""
    values = {"log": log.id, "seq": seq}
    written = "SELECT subject FROM entries WHERE log = :log AND seq > :seq"
    subjects = {subject for (subject,) in log.sql.execute(written, values)}
    if any(each.startswith((ERASURE_PREFIX, REVOCATION_PREFIX)) for each in subjects):
        return None
    listed = f"""
        SELECT r.identity FROM ({written}) e {_resources_of(log, "e.subject")}
        WHERE r.away_until != '' OR EXISTS (
            SELECT 1 FROM releases WHERE log = :log AND memory = r.memory AND brief != memory)"""
    news = News(subjects, {each for (each,) in log.sql.execute(listed, values)}, defaultdict(list))
    if any(each.startswith("dec_") for each in subjects):
        released = "SELECT brief FROM periods WHERE log = :log AND seq > :seq"
        news.memories.update(brief for (brief,) in log.sql.execute(released, values))
        booked = "SELECT memory, starts, ends FROM bookings WHERE log = :log AND seq > :seq"
        by_name = f"""{booked} UNION SELECT r.identity, b.starts, b.ends
                      FROM ({booked}) b {_resources_of(log, "b.memory")}"""
        for name, *span in log.sql.execute(by_name, values):
            news.bookings[name].append(Span(*span))
    return news


def _resources_of(log: Log, memory: str) -> str:
    return log.dialect.join("resources", "r", f"r.log = :log AND r.memory = {memory}")
