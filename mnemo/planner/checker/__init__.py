"""Check a plan against every constraint of its brief. The checker shares no code with the solver.

`constraints` lists them.
"""

from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import Finding, FullPlan
from mnemo.planner.checker.constraints import booking_violations, violations
from mnemo.planner.checker.context import Context, remainder
from mnemo.planner.situation import Situation


def check_plan(situation: Situation, plan: FullPlan) -> list[Finding]:
    """Return a finding for every constraint that the plan breaks.

    A session that is over must be as it was, and one that is running must hold until its end.
    """
    return list(dict.fromkeys(violations(Context(situation, plan))))


def check_bookings(facts: Facts, plan: FullPlan, now: int) -> list[Finding]:
    """Check only against other events, which can change while the plan's own facts do not."""
    ahead = (remainder(facts, slot, now) for slot in plan.sessions if slot.ends > now)
    return [] if plan.cancelled else list(dict.fromkeys(booking_violations(facts, ahead)))
