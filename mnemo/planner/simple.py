"""Planning a simple brief, which is arithmetic. The checker of full plans judges the result."""

from collections.abc import Sequence

from mnemo.common.times import clock_of, instant_on, minutes_of
from mnemo.model.entries.release import Adaptation, Option, Outcome, Plan, Session, Strategy
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding
from mnemo.model.event.simple_as_full import as_facts, as_full_plan, session_id
from mnemo.model.event.simple_brief import Brief
from mnemo.planner.checker import check_plan
from mnemo.planner.full import standing_plan
from mnemo.planner.situation import Situation

_ROUNDED_TO = 5


def plan_brief(
    brief: Brief, chosen: Adaptation | None = None, previous: Plan | None = None, now: int = 0
) -> Outcome:
    """Plan a simple brief within its window, adapting it only as `chosen` says.

    On the day, the `previous` release's sessions that have begun stay, and the rest follow `now`.
    """
    if previous and (previous.date, previous.timezone) != (brief.event_date, brief.timezone):
        previous = None
    is_over = _minutes_into_the_day(brief, now) >= minutes_of(brief.end)
    begun = _begun(brief, previous, now) if previous else []
    first = _first_start(brief, begun, 0 if is_over else _minutes_into_the_day(brief, now))
    left = max(0, brief.participants - sum(each.participants for each in begun))
    full_groups, remainder = divmod(left, brief.capacity)
    everyone = [brief.capacity] * full_groups + ([remainder] if remainder else [])
    groups: dict[Adaptation, list[int]] = {
        "split": everyone,
        "limit": [] if begun else everyone[:1],
    }
    by_name = {name: _cost(brief, name, begun, sizes, first) for name, sizes in groups.items()}
    options = tuple(by_name.values())
    if previous and _is_final(brief, previous, now):
        return Outcome(status="ready", strategy=previous.strategy, options=options, plan=previous)

    has_a_choice = groups["split"] != groups["limit"]
    if chosen is None and has_a_choice:
        possible = any(option.feasible for option in options)
        return Outcome(
            status="needs_decision" if possible else "blocked", strategy=None, options=options
        )
    option = by_name[chosen if chosen and has_a_choice else "split"]
    if not option.feasible:
        return Outcome(status="blocked", strategy=chosen, options=options)
    sessions = (*begun, *_sessions(brief, groups[option.strategy], first, len(begun) + 1))
    strategy: Strategy = option.strategy if has_a_choice or len(sessions) > 1 else "single"
    plan = Plan(
        strategy=strategy,
        date=brief.event_date,
        timezone=brief.timezone,
        sessions=sessions,
        scheduled_participants=option.planned_participants,
        waitlisted_participants=option.waitlisted_participants,
    )
    if findings := _check(brief, plan, previous if begun else None, now):
        return Outcome(status="blocked", strategy=chosen, options=options, findings=findings)
    return Outcome(status="ready", strategy=strategy, options=options, plan=plan)


def faults_of_release(brief: Brief, released: Plan, now: int) -> list[Finding]:
    """The rules of this brief that a released plan breaks."""
    opens_later = _minutes_into_the_day(brief, now) <= minutes_of(brief.start)
    facts = as_facts(brief, len(released.sessions), "room", pinned=opens_later)
    return standing_plan(Situation(facts, as_full_plan(released, in_a_room=True), now))[1]


def _is_final(brief: Brief, released: Plan, now: int) -> bool:
    """Whether its sessions are over, and there is no time or no newcomer for another."""
    clock = _minutes_into_the_day(brief, now)
    counted = released.scheduled_participants + released.waitlisted_participants
    no_more = clock >= minutes_of(brief.end) or brief.participants <= counted
    return clock >= minutes_of(released.sessions[-1].end) and no_more


def _check(brief: Brief, plan: Plan, previous: Plan | None, now: int) -> tuple[Finding, ...]:
    # Someone who has attended stays in the plan, even if the head count has since fallen.
    counted = plan.scheduled_participants + plan.waitlisted_participants
    facts = as_facts(brief.model_copy(update={"participants": counted}), len(plan.sessions), "room")
    before = as_full_plan(previous, in_a_room=True) if previous else None
    return tuple(check_plan(Situation(facts, before, now), as_full_plan(plan, in_a_room=True)))


def _begun(brief: Brief, previous: Plan, now: int) -> list[Session]:
    """The sessions that are over, and the one that is running if it can go on."""
    clock = _minutes_into_the_day(brief, now)
    begun = [each for each in previous.sessions if minutes_of(each.start) < clock]
    if not begun or minutes_of(begun[-1].end) <= clock:
        return begun
    *over, running = begun
    faults = faults_of_release(brief, previous, now)
    if any(f.session == session_id(running.group) and f.rule != FindingCode.LENGTH for f in faults):
        return over
    ends = clock_of(minutes_of(running.start) + brief.session_minutes)
    return [*over, running.model_copy(update={"end": ends})]


def _minutes_into_the_day(brief: Brief, now: int) -> int:
    """Return `now` as minutes from local midnight.

    Counted from the window's start, since a clock change may come earlier in the day.
    """
    opens = minutes_of(brief.start)
    return opens + now - instant_on(brief.event_date, opens, brief.timezone)


def _first_start(brief: Brief, begun: Sequence[Session], clock: int) -> int:
    cleared = minutes_of(begun[-1].end) + brief.transition_minutes if begun else 0
    first = max(minutes_of(brief.start), cleared)
    return first if first >= clock else clock + -clock % _ROUNDED_TO


def _cost(
    brief: Brief, strategy: Adaptation, begun: Sequence[Session], sizes: list[int], first: int
) -> Option:
    """Return an option with its cost, counting the minutes and sessions still to come."""
    stride = brief.session_minutes + brief.transition_minutes
    required = len(sizes) * stride - brief.transition_minutes if sizes else 0
    available = max(0, minutes_of(brief.end) - first)
    planned = sum(sizes) + sum(each.participants for each in begun)
    return Option(
        strategy=strategy,
        feasible=required <= available,
        required_sessions=len(sizes),
        required_minutes=required,
        available_minutes=available,
        spare_minutes=available - required,
        planned_participants=planned,
        waitlisted_participants=max(0, brief.participants - planned),
    )


def _sessions(brief: Brief, sizes: list[int], first: int, number: int) -> list[Session]:
    stride = brief.session_minutes + brief.transition_minutes
    return [
        Session(
            group=number + index,
            participants=size,
            start=clock_of(first + index * stride),
            end=clock_of(first + index * stride + brief.session_minutes),
        )
        for index, size in enumerate(sizes)
    ]
