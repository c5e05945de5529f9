"""How a version's freshness falls with the time since it was written or last confirmed."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from mnemo.model.entries.memory import MemoryKind

Tier = Literal["hot", "warm", "cold"]

HALF_LIVES: dict[MemoryKind, timedelta] = {
    "event": timedelta(days=30),
    "fact": timedelta(days=90),
    "procedure": timedelta(days=365),
}


def freshness(kind: MemoryKind, age: timedelta) -> float:
    """Return a score from 1 down to 0. It is rounded, so that notes of the same hour tie."""
    halvings = max(0.0, age / HALF_LIVES[kind])
    return round(float(0.5**halvings), 3)


def tier(kind: MemoryKind, age: timedelta) -> Tier:
    """Classify a version by its age in half-lives. A cold one is due a check."""
    halvings = age / HALF_LIVES[kind]
    return "hot" if halvings < 1 else "warm" if halvings < 2 else "cold"


def read_moment(text: str) -> datetime | None:
    """Parse a timestamp, or return None: dates from Mnemo 1.x were never validated."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
