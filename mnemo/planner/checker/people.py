"""That everyone is where they should be, once, and nobody else is."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, Slot, finding
from mnemo.planner.situation import Situation


def check_people(situation: Situation, plan: FullPlan, judged: list[Slot]) -> Iterator[Finding]:
    facts = situation.facts
    if Counter([*plan.placed, *plan.waiting_list]) != Counter(list(facts.people)):
        yield finding(FindingCode.ROSTER)
    if plan.waiting_list and not plan.grants.limited:
        yield finding(FindingCode.UNPLACED, size=len(plan.waiting_list))
    yield from _groups(facts, plan)

    begun = {slot.occurrence for slot in situation.settled.values()}
    attending: dict[str, list[str]] = defaultdict(list)
    for slot in judged:
        attending[slot.occurrence] += slot.people
    for slot in judged:
        activity = facts.activities[slot.activity]
        if activity.audience == "choice":
            continue
        due = {"all": plan.placed, "open": []}.get(activity.audience)
        due = list(plan.groups.get(slot.group or "", ())) if due is None else due
        present = Counter(attending[slot.occurrence])
        if present - Counter(due) or (Counter(due) - present and slot.occurrence not in begun):
            yield finding(FindingCode.AUDIENCE, slot.id)
    for id_, wanted in facts.occurrences.items() if plan.sessions else ():
        if wanted.activity.audience == "open" and id_ in attending:
            seats = sum(slot.expected for slot in plan.sessions if slot.occurrence == id_)
            if seats < wanted.activity.expected and id_ not in begun:
                yield finding(FindingCode.AUDIENCE, id_)
    yield from _choices(situation, plan, [slot for slot in judged if slot.round])


def _groups(facts: Facts, plan: FullPlan) -> Iterator[Finding]:
    group_of = {person: name for name, members in plan.groups.items() for person in members}
    declared = ((person.group, group_of.get(id_)) for id_, person in facts.people.items())
    if set(plan.groups) != set(facts.group_names) or any(a and b and a != b for a, b in declared):
        yield finding(FindingCode.GROUPS)
    for one, other in facts.apart if len(plan.groups) > 1 else ():
        if one in group_of and group_of[one] == group_of.get(other):
            yield finding(FindingCode.APART_GROUP, group=group_of[one])


def _choices(situation: Situation, plan: FullPlan, judged: list[Slot]) -> Iterator[Finding]:
    facts = situation.facts
    runs = [slot for slot in plan.sessions if slot.round]
    times_taken = Counter((person, slot.activity) for slot in runs for person in slot.people)
    times_run = Counter(slot.activity for slot in runs)
    for slot in judged:
        activity, people = facts.activities[slot.activity], set(slot.people)
        if len(people) < activity.min_size:
            yield finding(FindingCode.TOO_FEW, slot.id, size=len(people), fewest=activity.min_size)
        if activity.max_runs and times_run[activity.id] > activity.max_runs:
            yield finding(FindingCode.RUNS, slot.id, most=activity.max_runs)
        if any(times_taken[person, activity.id] > 1 for person in people):
            yield finding(FindingCode.TWICE, slot.id)
        tags = (facts.people[person].tags for person in people if person in facts.people)
        if activity.only_tags and any(set(activity.only_tags).isdisjoint(each) for each in tags):
            yield finding(FindingCode.ONLY_TAGS, slot.id)
        if any(one in people and other in people for one, other in facts.apart):
            yield finding(FindingCode.APART, slot.id)

    if not any(activity.audience == "choice" for activity in facts.brief.activities):
        return
    begun = {slot.round for slot in situation.settled.values()}
    for number in range(1, len(facts.round_starts) + 1):
        seated = Counter(
            person for slot in judged if slot.round == number for person in slot.people
        )
        due = Counter(plan.placed)
        if number not in begun and seated != due:
            yield finding(
                FindingCode.ROUND_PLACES,
                round=number,
                size=((due - seated) + (seated - due)).total(),
            )
