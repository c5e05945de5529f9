"""Constraints on who is in each group and each session."""

from collections import Counter
from collections.abc import Iterator

from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot, finding
from mnemo.model.event.roster import Person
from mnemo.planner.checker.context import Context


def everyone_accounted_for(context: Context) -> Iterator[Finding]:
    """Each person who attends is in one group or on the waiting list, and nobody else is."""
    plan = context.plan
    if Counter([*plan.placed, *plan.waiting_list]) != Counter(list(context.facts.people)):
        yield finding(FindingCode.ROSTER)


def waiting_list_only_if_granted(context: Context) -> Iterator[Finding]:
    """Only those whom the roster has as waiting may wait, unless the organiser chose a limit."""
    waiting = filter(None, map(context.facts.people.get, context.plan.waiting_list))
    owed = sum(person.status == "attending" for person in waiting)
    if owed and not context.plan.grants.limited:
        yield finding(FindingCode.UNPLACED, size=owed)


def declared_groups(context: Context) -> Iterator[Finding]:
    """The plan has the brief's groups, and people are in the one that the roster gives them."""
    facts, plan = context.facts, context.plan
    group_of = plan.group_by_person()
    declared = ((person.group, group_of.get(id_)) for id_, person in facts.people.items())
    if set(plan.groups) != set(facts.group_names) or any(a and b and a != b for a, b in declared):
        yield finding(FindingCode.GROUPS)


def apart_in_groups(context: Context) -> Iterator[Finding]:
    group_of = context.plan.group_by_person()
    for one, other in context.facts.apart if len(context.plan.groups) > 1 else ():
        if one in group_of and group_of[one] == group_of.get(other):
            yield finding(FindingCode.APART_GROUP, group=group_of[one])


def right_audience(context: Context) -> Iterator[Finding]:
    """Outside the rounds, a session's parts together hold its audience, each person once."""
    plan = context.plan
    for slot in context.to_come:
        audience = context.facts.activities[slot.activity].audience
        if audience == "choice":
            continue
        group = plan.groups.get(slot.group or "", ())
        due = Counter({"all": plan.placed, "open": ()}.get(audience, group))
        present = Counter(context.attending[slot.occurrence])
        if present - due or (due - present and slot.occurrence not in context.begun):
            yield finding(FindingCode.AUDIENCE, slot.id)


def expected_attendance(context: Context) -> Iterator[Finding]:
    """An open session's parts together hold as many as are expected."""
    for id_, wanted in context.facts.occurrences.items():
        if wanted.activity.audience == "open" and id_ in context.attending:
            seats = sum(slot.expected for slot in context.plan.sessions if slot.occurrence == id_)
            if seats < wanted.activity.expected and id_ not in context.begun:
                yield finding(FindingCode.AUDIENCE, id_)


def pinned_people(context: Context) -> Iterator[Finding]:
    """A session has the people pinned to it, unless they have left or have another group."""
    for slot in context.to_come:
        pin = context.facts.pins.get(slot.id)
        pinned = filter(None, map(context.facts.people.get, pin.people if pin else ()))
        due = {p.id for p in pinned if not (slot.group and p.group and p.group != slot.group)}
        if absent := due.difference(slot.people):
            yield finding(FindingCode.PIN_PEOPLE, slot.id, size=len(absent))


def min_size(context: Context, run: Slot) -> Iterator[Finding]:
    size, fewest = len(set(run.people)), context.facts.activities[run.activity].min_size
    if size < fewest:
        yield finding(FindingCode.TOO_FEW, run.id, size=size, fewest=fewest)


def max_runs(context: Context, run: Slot) -> Iterator[Finding]:
    most = context.facts.activities[run.activity].max_runs
    if most and sum(bool(slot.round) for slot in context.by_activity[run.activity]) > most:
        yield finding(FindingCode.RUNS, run.id, most=most)


def activity_taken_once(context: Context, run: Slot) -> Iterator[Finding]:
    if any(context.times_taken[person, run.activity] > 1 for person in run.people):
        yield finding(FindingCode.TWICE, run.id)


def required_tags(context: Context, run: Slot) -> Iterator[Finding]:
    required = set(context.facts.activities[run.activity].only_tags)
    if required and any(required.isdisjoint(person.tags) for person in _unpinned(context, run)):
        yield finding(FindingCode.ONLY_TAGS, run.id)


def never_given(context: Context, run: Slot) -> Iterator[Finding]:
    activity = context.facts.activities[run.activity]
    names = {activity.id.casefold(), activity.title.casefold()}
    if any(name.casefold() in names for each in _unpinned(context, run) for name in each.never):
        yield finding(FindingCode.NEVER, run.id)


def apart_in_runs(context: Context, run: Slot) -> Iterator[Finding]:
    people = set(run.people)
    if any(one in people and other in people for one, other in context.facts.apart):
        yield finding(FindingCode.APART, run.id)


def one_place_per_round(context: Context) -> Iterator[Finding]:
    facts = context.facts
    if not any(activity.audience == "choice" for activity in facts.brief.activities):
        return
    begun = {slot.round for slot in context.situation.settled.values()}
    due = Counter(context.plan.placed)
    seated = {number: Counter[str]() for number in range(1, len(facts.round_starts) + 1)}
    for run in (*context.runs_to_come, *context.running):
        if run.round:
            # Someone may leave the event during a long run.
            people = [p for p in run.people if p in due or run.round not in begun]
            for number in facts.rounds_taken(facts.activities[run.activity], run.round):
                seated[number].update(people)
    for number, present in seated.items():
        if number not in begun and present != due:
            misplaced = (due - present) + (present - due)
            yield finding(FindingCode.ROUND_PLACES, round=number, size=misplaced.total())


def _unpinned(context: Context, run: Slot) -> Iterator[Person]:
    """Yield the people of a run whom the organiser has not put there by hand."""
    people, pin = context.facts.people, context.facts.pins.get(run.id)
    return (people[p] for p in run.people if p in people and not (pin and p in pin.people))
