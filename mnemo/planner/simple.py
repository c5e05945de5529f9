"""Planning a simple brief, which is arithmetic."""

from mnemo.records.brief import Brief
from mnemo.records.clock import clock_of, minutes_of
from mnemo.records.plan import Adaptation, Option, Outcome, Plan, Session, Strategy


def plan_brief(brief: Brief, chosen: Adaptation | None = None) -> Outcome:
    """Never adapts unless `chosen` says how, and never plans outside the brief's window."""
    full_groups, remainder = divmod(brief.participants, brief.capacity)
    everyone = [brief.capacity] * full_groups + ([remainder] if remainder else [])
    groups: dict[Adaptation, list[int]] = {"split": everyone, "limit": everyone[:1]}
    by_name = {name: _cost(brief, name, sizes) for name, sizes in groups.items()}
    options = tuple(by_name.values())

    everyone_fits = len(everyone) == 1
    if chosen is None and not everyone_fits:
        possible = any(option.feasible for option in options)
        return Outcome(
            status="needs_decision" if possible else "blocked", strategy=None, options=options
        )
    # When everyone fits, both adaptations come to the same single session.
    option = by_name[chosen or "split"]
    if not option.feasible:
        return Outcome(status="blocked", strategy=chosen, options=options)
    strategy: Strategy = "single" if everyone_fits else option.strategy
    plan = Plan(
        strategy=strategy,
        date=brief.event_date,
        timezone=brief.timezone,
        sessions=_sessions(brief, groups[option.strategy]),
        scheduled_participants=option.planned_participants,
        waitlisted_participants=option.waitlisted_participants,
    )
    return Outcome(status="ready", strategy=strategy, options=options, plan=plan)


def _cost(brief: Brief, strategy: Adaptation, sizes: list[int]) -> Option:
    required = len(sizes) * brief.session_minutes + (len(sizes) - 1) * brief.transition_minutes
    return Option(
        strategy=strategy,
        feasible=required <= brief.window_minutes,
        required_sessions=len(sizes),
        required_minutes=required,
        available_minutes=brief.window_minutes,
        spare_minutes=brief.window_minutes - required,
        planned_participants=sum(sizes),
        waitlisted_participants=brief.participants - sum(sizes),
    )


def _sessions(brief: Brief, sizes: list[int]) -> tuple[Session, ...]:
    stride = brief.session_minutes + brief.transition_minutes
    starts = (minutes_of(brief.start) + index * stride for index in range(len(sizes)))
    return tuple(
        Session(
            group=group,
            participants=size,
            start=clock_of(start),
            end=clock_of(start + brief.session_minutes),
        )
        for group, (size, start) in enumerate(zip(sizes, starts, strict=True), start=1)
    )
