"""Who and what is taken when, in lists and sets. It shares no code with Mnemo."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta


@dataclass
class Event:
    """`uses` are its room and trainer, and `roster` is the id of a list that it links."""

    day: str
    uses: frozenset
    gap: int
    people: set
    roster: str | None
    sessions: dict = field(default_factory=dict)
    released_roster: str | None = None


@dataclass
class Absence:
    name: str
    start: datetime
    end: datetime
    source: str | None = None


@dataclass
class Diary:
    """What a backup holds."""

    events: dict = field(default_factory=dict)
    absences: list = field(default_factory=list)

    def in_the_way(self, id_, sessions, now, revoked):
        """Whether anything takes the room, the trainer or the people from what is still ahead."""
        event = self.events[id_]
        taken = [
            (each.start, each.end)
            for each in self.absences
            if each.name in event.uses and each.source not in revoked
        ]
        for other in (each for key, each in self.events.items() if key != id_):
            if event.uses & other.uses or (event.roster and event.roster == other.released_roster):
                gap = timedelta(minutes=max(event.gap, other.gap))
                taken += [(start - gap, end + gap) for start, end in other.sessions.values()]
        ahead = [(max(start, now), end) for start, end in sessions.values() if end > now]
        return any(start < until and since < end for start, end in ahead for since, until in taken)
