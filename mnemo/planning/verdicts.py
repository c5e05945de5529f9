"""The standings that this process has worked out, kept until the log gains something under them.

They serve lists. Whatever hands out a plan judges it afresh.
"""

from typing import Generic, NamedTuple, TypeVar

from mnemo.common.cache import Bounded
from mnemo.core.queries.other_events import Reach
from mnemo.model.event.facts import Span
from mnemo.store.derived.news import News, news_since
from mnemo.store.log import Log, Tip

Said = TypeVar("Said")


class Grounds(NamedTuple):
    """All that a verdict depends on: the time, some memories, and who else uses its resources."""

    during: Span
    memories: set[str]
    reach: Reach

    def are_touched_by(self, news: News) -> bool:
        _, links, identities, span = self.reach
        booked = (each for name in (*links, *identities) for each in news.bookings.get(name, ()))
        return not (
            self.memories.isdisjoint(news.memories) and identities.isdisjoint(news.identities)
        ) or any(each.start < span.end and span.start < each.end for each in booked)


class Verdicts(Generic[Said]):
    def __init__(self) -> None:
        self._by_log = Bounded[object, tuple[Tip, dict[int, tuple[Said, Grounds]]]](size=256)

    def valid_in(self, log: Log, language: str) -> dict[int, tuple[Said, Grounds]]:
        """By release, the verdicts whose facts are the same in this snapshot. Add others to it."""
        if log.supposed:
            return {}
        key = log.id, type(log), language  # a reader's log is of another type, and screens titles
        tip, known = self._by_log.get(key, (log.tip, {}))
        if tip != log.tip:
            news = news_since(log, tip.size) if log.grew_from(tip) else None
            earlier = known.copy().items()  # another thread may be adding to it
            known = {at: v for at, v in earlier if news and not v[1].are_touched_by(news)}
        self._by_log[key] = log.tip, known
        return known
