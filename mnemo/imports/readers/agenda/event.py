"""What an agenda's reader knows of the event that the file goes into."""

from dataclasses import dataclass, field
from typing import Self

from mnemo.common.times import minutes_of
from mnemo.imports.readers.tables.cells import fold
from mnemo.model.event.facts import Facts


@dataclass(frozen=True)
class Event:
    """Names are folded. Without a brief, everything is empty."""

    titles: frozenset[str] = frozenset()
    rooms: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    days: dict[str, int] = field(default_factory=dict)
    """Each date, in order, with the minute at which it starts."""
    zone: str | None = None
    has_rounds: bool = False

    @classmethod
    def of(cls, facts: Facts | None) -> Self:
        if facts is None:
            return cls()

        def names(kind: str) -> frozenset[str]:
            return frozenset(fold(r.name) for r in facts.resources.values() if r.kind == kind)

        return cls(
            titles=frozenset(fold(each.title) for each in facts.brief.activities),
            rooms=names("room"),
            people=names("person"),
            days={date: minutes_of(day.start) for date, day in facts.days.items()},
            zone=facts.brief.timezone,
            has_rounds=bool(facts.brief.rounds),
        )
