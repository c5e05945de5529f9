"""Why people cannot all be seated: too few places, or too few that are open to them."""

from collections import defaultdict
from collections.abc import Iterator

from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, finding
from mnemo.model.event.ranks import refused_activities
from mnemo.planner.solver.people.groups import EVERYONE
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task


def in_parts(problem: Problem) -> Iterator[Finding]:
    """Yield a finding for each split session whose parts together have too few seats."""
    parts = defaultdict(list)
    for task in (task for task in problem.tasks if task.flexible and not task.wanted.round):
        parts[task.wanted.id].append(task)
    for id_, own in parts.items() if "limit" not in problem.relaxations else ():
        seats = sum(max((room.seats for room in task.rooms), default=0) for task in own)
        if not own[0].optional and seats < own[0].size:
            yield finding(FindingCode.TOO_MANY, id_, size=own[0].size, most=seats)


def for_pinned_people(problem: Problem) -> Iterator[Finding]:
    """Yield the pins that put too many in a session, two who stay apart, or someone in two."""
    facts = problem.situation.facts
    has: dict[tuple[str, object], Task] = {}
    for task in (task for task in problem.tasks if task.id in facts.pins and task.is_possible):
        people = [id_ for id_ in dict.fromkeys(facts.pins[task.id].people) if id_ in facts.people]
        size, seats = len(set(people) - facts.remote), _seats(task)
        if task.wanted.round and size > seats:
            yield finding(FindingCode.PINNED_TOO_MANY, task.id, size=size, seats=seats)
        keeps_apart = task.wanted.round or (task.wanted.group and len(facts.group_names) > 1)
        if keeps_apart and any(one in people and other in people for one, other in facts.apart):
            yield finding(FindingCode.PINNED_APART, task.id)
        for person, only_one in ((p, each) for p in people for each in _only_one(problem, task)):
            other = has.setdefault((person, only_one), task)
            if (other.wanted.group or other.id) != (task.wanted.group or task.id):
                figures = {"other_session": other.id, "person": person}
                yield finding(FindingCode.PINNED_TWICE, task.id, None, **figures)


def in_rounds(problem: Problem) -> Iterator[Finding]:
    facts, runs = problem.situation.facts, _runs(problem)
    crowd = _to_seat(problem)
    for number in problem.open_rounds if crowd else ():
        seats = sum(_seats(run) for run in runs if number in _rounds_of(problem, run))
        people = len(crowd)
        if not seats:
            starts = facts.round_starts[number - 1]
            yield finding(FindingCode.ROUND_BLOCKED, round=number, starts_at=starts)
            return
        if seats < people and "limit" not in problem.relaxations:
            yield finding(FindingCode.ROUND_SEATS, round=number, seats=seats, size=people)
            return
    filled = _rounds_filled(problem)
    if crowd and sum(filled.values()) < len(problem.open_rounds):
        yield finding(FindingCode.FEW_CHOICES, size=len(filled), rounds=len(problem.open_rounds))


def for_each_person(problem: Problem) -> Iterator[Finding]:
    """Name the people whose `never` and tags leave them too little to fill the rounds."""
    facts, filled = problem.situation.facts, _rounds_filled(problem)
    if "limit" in problem.relaxations or not filled:
        return
    pins = [(facts.pins[run.id], run) for run in _runs(problem) if run.id in facts.pins]
    pinned = {(person, run.activity.id) for pin, run in pins for person in pin.people}
    crowd, due = _to_seat(problem), len(problem.open_rounds)
    refused = refused_activities(facts, crowd)

    def can_fill(id_: str) -> int:
        return sum(
            rounds
            for activity, rounds in filled.items()
            if (id_, activity) in pinned or activity not in refused[id_]
        )

    if ids := [id_ for id_ in facts.people if id_ in crowd and can_fill(id_) < due]:
        yield finding(FindingCode.FEW_ALLOWED, count=len(ids), rounds=due, ids=" ".join(ids))


def _to_seat(problem: Problem) -> set[str]:
    """Return who needs a place in each open round: not those whom a long run still holds."""
    situation, facts = problem.situation, problem.situation.facts
    opens = min((facts.round_starts[n - 1] for n in problem.open_rounds), default=0)
    long_runs = (slot for slot in situation.settled.values() if slot.round and slot.ends > opens)
    return set(problem.crowd.of(EVERYONE)).difference(*(slot.people for slot in long_runs))


def _runs(problem: Problem) -> list[Task]:
    return [task for task in problem.tasks if task.wanted.round and task.is_possible]


def _seats(task: Task) -> int:
    return max(room.seats for room in task.rooms)


def _rounds_of(problem: Problem, run: Task) -> range:
    return problem.situation.facts.rounds_taken(run.activity, run.wanted.round or 0)


def _rounds_filled(problem: Problem) -> dict[str, int]:
    """Return the most rounds that each activity fills for someone who takes it."""
    filled = defaultdict[str, int](int)
    for run in _runs(problem):
        filled[run.activity.id] = max(filled[run.activity.id], len(_rounds_of(problem, run)))
    return filled


def _only_one(problem: Problem, task: Task) -> list[object]:
    """List what a person has only one of, and has by being in this task."""
    if task.wanted.round:
        return [task.activity.id, *_rounds_of(problem, task)]
    return [("group",)] if task.wanted.group else []
