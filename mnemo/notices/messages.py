"""Choose each recipient's message: it starts from the last release that they are known to have."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from mnemo.describe.document import PlanDocument
from mnemo.notices.news import News, news_in
from mnemo.notices.recipients import Recipient, recipients_in
from mnemo.store.members.outbox import Delivery

MessageState = Literal["pending", "sending", "sent", "failed", "unknown", "no_address"]

ALL = ""
"""The recipient of a row which says that everybody had the release `since`."""
# No attempt lasts this long, so its process has died.
_ABANDONED_AFTER = timedelta(minutes=10)


class Letter(NamedTuple):
    """One person's news since the release `since`, and the last attempt to deliver that news."""

    digest: str
    since: int
    news: list[News]
    delivery: Delivery | None

    @property
    def recipient(self) -> Recipient:
        return self.news[0].recipient

    @property
    def audiences(self) -> list[str]:
        return [each.recipient.audience for each in self.news]

    def state(self, now: datetime) -> MessageState:
        if self.delivery is None:
            return "pending" if self.recipient.address else "no_address"
        is_abandoned = now - datetime.fromisoformat(self.delivery.at) > _ABANDONED_AFTER
        state = self.delivery.state
        return "unknown" if state == "sending" and is_abandoned else state


def letters_for(
    document: PlanDocument, deliveries: Sequence[Delivery], *, by_mail: bool
) -> list[Letter]:
    """List a release's letters, leaders first.

    Without `by_mail`, nothing says who was told what, so they start from the document's baseline.
    """
    if document.baseline is None:
        return []
    return list(_Post(document, deliveries, by_mail).letters())


@dataclass
class _Post:
    document: PlanDocument
    deliveries: Sequence[Delivery]
    by_mail: bool
    _since: dict[int, dict[str, list[News]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        document = self.document
        assert document.stamp is not None
        self.stamp = document.stamp
        self.usual = (document.baseline or document).number or 0
        self.rows = defaultdict[str, list[Delivery]](list)
        for row in self.deliveries:
            self.rows[row.recipient].append(row)
        self.floor = max((row.since for row in self.rows.pop(ALL, ())), default=1)
        self.remembers = self.by_mail and document.since is None

    def letters(self) -> Iterator[Letter]:
        starts = {self.usual, *(rows[-1].since for rows in self.rows.values())}
        starts |= {rows[-1].release for rows in self.rows.values()}
        starts |= {self._known_to(rows) for rows in ([], *self.rows.values()) if self.remembers}
        found = {
            digest: news[0].recipient
            for start in sorted(starts, reverse=True)
            for digest, news in self._news_since(start).items()
        }
        parts = ("crowd", "leader", "participant", "room")
        for digest in sorted(found, key=lambda digest: parts.index(found[digest].part)):
            if letter := self._letter(digest, found[digest]):
                yield letter

    def _letter(self, digest: str, recipient: Recipient) -> Letter | None:
        rows = self.rows.get(digest, [])
        last = rows[-1] if rows else None
        if last and last.state != "failed" and not self._has_news(digest, last.release):
            # What they got, or may have got, still holds. It is shown while it is the latest news.
            is_shown = last.state != "sent" or last.release > self.usual
            news = self._news_since(last.since).get(digest)
            return Letter(digest, last.since, news, last) if news and is_shown else None
        starts = [self.usual]
        if self.remembers and recipient.address:
            # A plan that went back to the one they know is news to whoever saw the one between.
            unsure = [row.release for row in rows if row.state in ("sending", "unknown")]
            is_known = any(row.state == "sent" for row in rows)
            known = self._known_to(rows)
            starts = [known, *(n for n in unsure if n > known), *([] if is_known else starts)]
        failure = last if last and last.decision == self.stamp.decision_id else None
        for start in starts:
            if self._has_news(digest, start):
                return Letter(digest, start, self._news_since(start)[digest], failure)
        return None

    def _known_to(self, rows: Sequence[Delivery]) -> int:
        return max([self.floor, *(row.release for row in rows if row.state == "sent")])

    def _has_news(self, digest: str, since: int) -> bool:
        return digest in self._news_since(since)

    def _news_since(self, number: int) -> dict[str, list[News]]:
        """By recipient's digest. If that release is erased, the nearest one stands for it."""
        if number not in self._since:
            releases = []
            for release in self.document.history():
                releases.append(release)
                if (release.number or 0) <= number:
                    break
            self._since[number] = self._news_over(releases) if len(releases) > 1 else {}
        return self._since[number]

    def _news_over(self, releases: list[PlanDocument]) -> dict[str, list[News]]:
        made_at = int(datetime.fromisoformat(self.stamp.checked_at).timestamp()) // 60
        # Someone who has left is written to at the last address that they had.
        addresses = {
            (each.key, each.name): each.written
            for release in reversed(releases)
            for each in recipients_in(release.programme)
        }
        by_digest: dict[str, list[News]] = {}
        for news in news_in(self.document.differences_from(releases[-1]), made_at):
            was = news.recipient
            recipient = was._replace(written=addresses.get((was.key, was.name), was.written))
            digest = recipient.digest(self.stamp.brief.memory_id)
            by_digest.setdefault(digest, []).append(news._replace(recipient=recipient))
        return by_digest
