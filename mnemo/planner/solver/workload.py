"""How long a person works, in a day and without a pause. Breaks and delays are not work."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from ortools.sat.python.cp_model import Domain, IntVar

from mnemo.model.event.facts import Span
from mnemo.model.event.resource import PAUSE_MINUTES
from mnemo.planner.solver.variables import Sum, TaskVars, Timetable


@dataclass(frozen=True, eq=False)
class Duty:
    """A task in which a person may be staff, whether they are, and its minutes of work."""

    placed: TaskVars
    when: IntVar
    minutes: Sum


def duties_by_person(timetable: Timetable) -> dict[str, list[Duty]]:
    facts, duties = timetable.problem.situation.facts, defaultdict(list)
    for each in (each for each in timetable.placed if not each.task.activity.is_break):
        staff = {facts.same_as(one.key): one.chosen for one in each.leaders if one.key}
        staff |= dict.fromkeys(map(facts.same_as, each.task.needs), each.present)
        for key, when in staff.items():
            if facts.resources[key].kind == "person":
                minutes = each.minutes - facts.delays.get(each.task.id, 0)
                duties[key].append(Duty(each, when, minutes))
    return duties


def daily_limit(timetable: Timetable) -> None:
    """Nobody works more than their `max_minutes_per_day`."""
    model, problem = timetable.model, timetable.problem
    for key, most, duties in _limits(timetable, "max_minutes_per_day"):
        for date, own in _by_day(duties).items():
            left = max(0, most - problem.worked(key, date))
            if sum(duty.placed.task.minutes for duty in own) > left:
                shares = [model.new_int_var(0, duty.placed.task.minutes, "") for duty in own]
                for share, duty in zip(shares, own, strict=True):
                    that_day = timetable.is_on(duty.placed, date)
                    model.add(share >= duty.minutes).only_enforce_if([duty.when, that_day])
                model.add(sum(shares) <= left)


def limit_in_a_row(timetable: Timetable) -> None:
    """Nobody works more than their `max_minutes_in_a_row` without a pause."""
    for key, most, duties in _limits(timetable, "max_minutes_in_a_row"):
        for duty, worked in minutes_in_a_row(timetable, key, duties, most).items():
            timetable.model.add(worked <= most).only_enforce_if(duty.when)


def minutes_in_a_row(
    timetable: Timetable, key: str, duties: list[Duty], most: int
) -> dict[Duty, IntVar]:
    """Count a person's work since their last pause, at the end of each duty that may top `most`."""
    model, problem = timetable.model, timetable.problem
    worked: dict[Duty, IntVar] = {}
    followed = set()
    for date, own in _by_day(duties).items():
        so_far, until = problem.worked_in_a_row(key, date)
        if so_far + sum(duty.placed.task.minutes for duty in own) <= most:
            continue
        for duty in own:
            if duty not in worked:
                worked[duty] = model.new_int_var(0, timetable.horizon, "")
                model.add(worked[duty] >= duty.minutes)
            if so_far:
                at_once = timetable.starts_in(duty.placed, Span(until, until + PAUSE_MINUTES))
                model.add(worked[duty] >= so_far + duty.minutes).only_enforce_if(at_once)
        for first, second in permutations(own, 2) if timetable.gap < PAUSE_MINUTES else ():
            if (first, second) not in followed and _may_follow(first.placed, second.placed):
                followed.add((first, second))
                rested, pause = model.new_bool_var(""), second.placed.start - first.placed.end
                long_enough = Domain(0, PAUSE_MINUTES - 1).complement()
                model.add_linear_expression_in_domain(pause, long_enough).only_enforce_if(rested)
                goes_on = model.add(worked[second] >= worked[first] + second.minutes)
                goes_on.only_enforce_if([~rested, first.when, second.when])
    return worked


def _may_follow(first: TaskVars, second: TaskVars) -> bool:
    one, other = first.task, second.task
    is_near = other.earliest < one.latest + one.minutes + PAUSE_MINUTES
    return is_near and other.latest >= one.earliest + one.shortest


def _limits(timetable: Timetable, name: str) -> Iterator[tuple[str, int, list[Duty]]]:
    """Yield each person who has the limit of that name, with its value and their duties."""
    facts = timetable.problem.situation.facts
    limits = {key: most for key, each in facts.resources.items() if (most := getattr(each, name))}
    duties = duties_by_person(timetable) if limits else {}
    for key, most in limits.items():
        yield facts.same_as(key), most, duties.get(facts.same_as(key), [])


def _by_day(duties: list[Duty]) -> dict[str, list[Duty]]:
    days = defaultdict(list)
    for duty in duties:
        for date in duty.placed.task.starts:
            days[date].append(duty)
    return days
