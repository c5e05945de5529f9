"""Why a session has no time, leader or room, even with the event to itself."""

from collections.abc import Iterator

from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, finding
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import UNLIMITED, Availability, overlap
from mnemo.planner.solver.causes.demands import pinned_start
from mnemo.planner.solver.domains import allowed_rooms, rooms_on_site_or_online
from mnemo.planner.solver.people.groups import owed_a_place
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task


def unplaceable(problem: Problem) -> Iterator[Finding]:
    return (_why_not(problem, t) for t in problem.tasks if not t.optional and not t.is_possible)


def never_run(situation: Situation, plan: FullPlan | None) -> dict[str, Finding]:
    """Find the choice activities that have no place in any round to come, each with its cause."""
    idle = {each.activity.id for each in situation.facts.occurrences.values() if each.round}
    idle -= {slot.activity for slot in plan.sessions} if plan else set()
    if not idle or situation.facts.brief.cancelled:
        return {}
    crowd = owed_a_place(situation)
    problem = Problem(situation, crowd, frozenset(), Availability(situation.facts))
    tasks = problem.tasks_of(idle)
    idle -= {task.activity.id for task in tasks if task.is_possible}
    firsts = {t.activity.id: t for t in reversed(tasks) if t.activity.id in idle}
    return {id_: _why_not(problem, task) for id_, task in reversed(firsts.items())}


def _why_not(problem: Problem, task: Task) -> Finding:
    facts, activity, availability = problem.situation.facts, task.activity, problem.availability
    if task.first_start(task.windows) is None:
        if outside := _outside_its_hours(problem, task):
            return outside
        hours = list(problem.longest_hours.values())
        for key in task.needs:
            if not task.fitting(overlap(hours, availability.free(key))):
                return finding(FindingCode.NEVER_FREE, task.id, key, minutes=task.shortest)
        pinned = problem.situation.is_fixed(task.id)
        return finding(
            FindingCode.NO_PIN if pinned else FindingCode.NO_TIME, task.id, minutes=task.shortest
        )
    if task.led_by and not task.leaders:
        return finding(FindingCode.NO_LEADER, task.id, resources=" ".join(task.led_by))
    size = max(1, activity.min_size) if task.wanted.round else task.size
    if task.size < size:
        return finding(FindingCode.TOO_FEW, task.id, size=task.size, fewest=size)
    if size > (activity.max_size or UNLIMITED):
        return finding(FindingCode.TOO_MANY, task.id, size=task.size, most=activity.max_size or 0)
    rooms = [key for key in allowed_rooms(facts, task.id, activity) if key]
    if not rooms:
        return finding(FindingCode.NO_SUCH_ROOM, task.id, tags=", ".join(activity.room_tags))
    suited = [key for key, _ in rooms_on_site_or_online(facts, task) if key]
    on_site = [key for key in suited if not facts.resources[key].online]
    if not on_site and task.remote < size:
        return finding(FindingCode.ONLINE, task.id, rooms[0])
    rooms, size = (on_site, size - task.remote) if on_site else (suited, size)
    usable = [
        (seats, key)
        for key in rooms
        for _, seats in availability.sizes(key)
        if task.first_start(overlap(task.windows, availability.free(key, seats))) is not None
    ]
    if not usable:
        return finding(FindingCode.NO_ROOM, task.id, resources=" ".join(rooms))
    seats, key = max(usable)
    return finding(FindingCode.SEATS, task.id, key, size=size, seats=seats)


def _outside_its_hours(problem: Problem, task: Task) -> Finding | None:
    """Say by how much a pin puts a task outside its day or its window, if it does."""
    facts, within = problem.situation.facts, task.activity.within
    if (start := pinned_start(problem, task)) is None:
        return None
    hours = problem.longest_hours
    date = min(hours, key=lambda date: max(hours[date].start - start, start - hours[date].end))
    (opens, closes), day, zone = hours[date], facts.days[date], facts.brief.timezone
    opens = max(opens, day.at(within.start, zone)) if within.start else opens
    closes = min(closes, day.at(within.end, zone)) if within.end else closes
    if start < opens:
        return finding(FindingCode.PIN_TOO_EARLY, task.id, starts_at=start, opens_at=opens)
    if (over := start + task.shortest - closes) > 0:
        figures = {"starts_at": start, "closes_at": closes, "minutes": over}
        return finding(FindingCode.PIN_TOO_LATE, task.id, None, **figures)
    return None
