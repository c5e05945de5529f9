"""A plan, the options it was chosen from, and the release that records it."""

from typing import Literal

from mnemo.common.times import DAY_MINUTES, instant_on, minutes_of
from mnemo.common.validation import Record
from mnemo.model.entries.rules import RulesPassed
from mnemo.model.event.plan import Cost, Finding, FullPlan

STRATEGIES = ("repair", "shift", "replan", "split", "limit", "extend", "shorten", "drop", "cancel")
_LAST_DAY, _NEVER = "9000-01-01", 2**50

Adaptation = Literal["split", "limit"]
Strategy = Literal["single", "split", "limit"]
PlanStatus = Literal["ready", "needs_decision", "blocked"]
ChosenIn = Literal["page", "view", "elicitation"]
"""Where a person picked a plan themselves, as far as the server can tell."""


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
    findings: tuple[Finding, ...] = ()


class BasisItem(Record):
    """One exact version that something rests on."""

    memory_id: str
    version: int
    entry_hash: str


class Release(Record):
    """The body of a `release` entry: ids, keys, times and figures, and no names.

    The brief comes first in `basis`. `strategy` and `as_of` belong to a full plan.
    """

    brief: str
    release: int
    basis: tuple[BasisItem, ...]
    plan: Plan | FullPlan
    options: tuple[Option, ...] | tuple[Cost, ...]
    strategy: str | None = None
    as_of: str | None = None
    rules: RulesPassed | None = None
    chosen_in: ChosenIn | None = None

    @property
    def chosen_strategy(self) -> str:
        return self.plan.strategy if isinstance(self.plan, Plan) else self.strategy or "single"

    @property
    def ends(self) -> int | None:
        """When its last session ends, if it has one."""
        plan = self.plan
        if isinstance(plan, FullPlan):
            return max((slot.ends for slot in plan.sessions), default=None)
        last = minutes_of(plan.sessions[-1].end)
        return instant_on(min(plan.date, _LAST_DAY), last, plan.timezone)

    @property
    def booked(self) -> tuple[int, int] | None:
        """From the first session's start to the last one's end, if the plan books anything."""
        if not isinstance(self.plan, FullPlan) or self.plan.cancelled or self.ends is None:
            return None
        return min(slot.starts for slot in self.plan.sessions), self.ends

    @property
    def period(self) -> tuple[int, int]:
        """Two times between which it takes place, whatever a zone's rules become.

        A cancelled event may be taken up again at any time, so it is never past.
        """
        if isinstance(self.plan, FullPlan):
            return (_NEVER, _NEVER) if self.plan.cancelled else self.booked or (0, 0)
        midnight = instant_on(min(self.plan.date, _LAST_DAY), 0, "UTC")
        return midnight - DAY_MINUTES, midnight + 2 * DAY_MINUTES

    def is_same_as(self, other: "Release") -> bool:
        return (self.plan, self.basis) == (other.plan, other.basis)
