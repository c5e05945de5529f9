"""Reasons why no plan can exist that need no search. `impossibilities` lists them."""

from collections.abc import Iterator

from mnemo.model.event.plan import Finding
from mnemo.planner.solver.causes import collisions, loads, placing, seats
from mnemo.planner.solver.causes.lost_time import behind, is_another_event_in_the_way, lost_time
from mnemo.planner.solver.problem import Problem

_TIGHT = 0.75


def impossibilities(problem: Problem) -> list[Finding]:
    """Return the first kind of cause that rules out every plan, the most precise kinds first."""
    for kind in (
        loads.too_long_to_lead,
        placing.unplaceable,
        seats.in_parts,
        seats.for_pinned_people,
        seats.in_rounds,
        seats.for_each_person,
        collisions.groups_at_once,
        collisions.fixed_sessions,
        collisions.not_side_by_side,
        collisions.before_pins,
        _overload,
        loads.in_tracks,
        loads.daily_limits,
        loads.in_rooms,
        collisions.in_chains,
    ):
        if causes := list(dict.fromkeys(kind(problem))):
            # Only the first few reasons are shown, and these are the ones that can be acted on.
            return [*causes[:4], *behind(problem, causes), *causes[4:]]
    return []


def tightest(problem: Problem) -> list[Finding]:
    """Return the likeliest causes, when only a search could tell that nothing fits.

    Every load fits by then, so the heaviest is a guess, left out if another event is in the way.
    """
    hours = list(problem.longest_hours.values())
    lost = lost_time(problem, dict.fromkeys(problem.situation.facts.resources, hours))
    _, busiest = max(loads.in_lanes(problem), key=lambda load: load[0], default=(0, None))
    if busiest is None or any(is_another_event_in_the_way(problem, cause) for cause in lost):
        return lost
    figures = dict(busiest.figures)
    return [*lost, busiest] if int(figures["needs"]) >= _TIGHT * int(figures["has"]) else lost


def _overload(problem: Problem) -> Iterator[Finding]:
    yield from [found for excess, found in loads.in_lanes(problem) if excess > 0][:1]
