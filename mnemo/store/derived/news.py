"""What a log has gained since a position, as far as released plans are concerned."""

from collections import defaultdict
from typing import NamedTuple

from mnemo.ledger.entry import DECISION_PREFIX, ERASURE_PREFIX, REVOCATION_PREFIX
from mnemo.model.entries.release import Release
from mnemo.model.event.facts import Span
from mnemo.store.derived import resources
from mnemo.store.log import Log, read_body

_MAX_DECISIONS = 1000


class News(NamedTuple):
    memories: set[str]
    """Those with a new version, and the briefs with a new release."""
    identities: set[str]
    """The resources whose absences, or whose name in a release, those memories may change."""
    bookings: dict[str, list[Span]]
    """By memory or identity, when the new releases may use it."""


def news_since(log: Log, seq: int) -> News | None:
    """None if anything may have changed: after an erasure, a revocation or very many releases."""
    values = {"log": log.id, "seq": seq}
    written = "SELECT subject FROM entries WHERE log = :log AND seq > :seq"
    subjects = {subject for (subject,) in log.sql.execute(written, values)}
    if any(each.startswith((ERASURE_PREFIX, REVOCATION_PREFIX)) for each in subjects):
        return None
    decisions = [each for each in subjects if each.startswith(DECISION_PREFIX)]
    if len(decisions) > _MAX_DECISIONS:
        return None
    listed = f"""
        SELECT r.identity FROM ({written}) e
        {log.dialect.join("resources", "r", "r.log = :log AND r.memory = e.subject")}
        WHERE r.away_until != '' OR EXISTS (
            SELECT 1 FROM releases WHERE log = :log AND memory = r.memory AND brief != memory)"""
    news = News(subjects, {each for (each,) in log.sql.execute(listed, values)}, defaultdict(list))
    for entry in filter(None, map(log.latest, decisions)):
        if entry.header.kind == "release":
            _add_release(news, log, read_body(entry, Release))
    return news


def _add_release(news: News, log: Log, release: Release) -> None:
    news.memories.add(release.brief)
    if booked := release.booked:
        memories = [item.memory_id for item in release.basis]
        for name in (*memories, *resources.ever_listed_in(log, memories)):
            news.bookings[name].append(Span(*booked))
