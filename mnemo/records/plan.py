"""A plan, the options it was chosen from, and the release that records it."""

from typing import Literal

from mnemo.records.validation import Record

Adaptation = Literal["split", "limit"]
Strategy = Literal["single", "split", "limit"]
PlanStatus = Literal["ready", "needs_decision", "blocked"]


class Session(Record):
    group: int
    participants: int
    start: str
    end: str


class Plan(Record):
    strategy: Strategy
    date: str
    timezone: str
    sessions: tuple[Session, ...]
    scheduled_participants: int
    waitlisted_participants: int


class Option(Record):
    """One way to adapt, with its cost."""

    strategy: Adaptation
    feasible: bool
    required_sessions: int
    required_minutes: int
    available_minutes: int
    spare_minutes: int
    planned_participants: int
    waitlisted_participants: int


class Outcome(Record):
    """What the planner makes of a brief. There is a `plan` exactly when `status` is ready."""

    status: PlanStatus
    strategy: Strategy | None
    options: tuple[Option, ...]
    plan: Plan | None = None


class BasisItem(Record):
    """One exact version that something rests on."""

    memory_id: str
    version: int
    entry_hash: str


class Release(Record):
    """The body of a `release` entry: ids, times and figures, and no names."""

    brief: str
    release: int
    basis: tuple[BasisItem, ...]
    plan: Plan
    options: tuple[Option, ...]
