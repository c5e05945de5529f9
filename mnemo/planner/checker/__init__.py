"""Tests a plan against every rule of its brief. It shares no code with the solver."""

from dataclasses import replace

from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, Slot, finding
from mnemo.planner.checker.other_events import check_other_events
from mnemo.planner.checker.people import check_people
from mnemo.planner.checker.resources import check_resources
from mnemo.planner.checker.times import check_running, check_times
from mnemo.planner.situation import Situation


def check_plan(situation: Situation, plan: FullPlan) -> list[Finding]:
    """Every rule that the plan breaks.

    A session that is over must be as it was, and one that is running must hold until its end.
    """
    by_id = {slot.id: slot for slot in plan.sessions}
    situation = replace(situation, amended=_amendments(situation, by_id))
    facts, settled = situation.facts, situation.settled
    found = [
        finding(FindingCode.PAST, id_) for id_, slot in settled.items() if by_id.get(id_) != slot
    ]
    found += [
        finding(FindingCode.UNWANTED, slot.id)
        for slot in plan.sessions
        if by_id[slot.id] is not slot
    ]
    if facts.brief.cancelled or plan.cancelled:
        agreed = facts.brief.cancelled and plan.cancelled and by_id.keys() <= settled.keys()
        return (
            found
            if agreed
            else [finding(FindingCode.CANCELLED if facts.brief.cancelled else FindingCode.RESUMED)]
        )

    to_come, running = list[Slot](), list[Slot]()
    for slot in plan.sessions:
        if slot.id in settled and slot.id not in situation.running:
            continue
        if _is_wanted(facts, slot):
            (running if slot.id in settled else to_come).append(slot)
        else:
            found.append(finding(FindingCode.UNWANTED, slot.id))
    ahead = [*(_rest_of(facts, slot, situation.as_of) for slot in running), *to_come]
    found += check_resources(facts, ahead)
    found += check_other_events(facts, ahead)
    found += check_running(situation, plan, running)
    found += check_times(situation, plan, to_come)
    found += check_people(situation, plan, to_come)
    return list(dict.fromkeys(found))


def check_bookings(facts: Facts, plan: FullPlan, now: int) -> list[Finding]:
    """The part of the check that can change while every fact of the plan stays the same."""
    ahead = (_rest_of(facts, slot, now) for slot in plan.sessions if slot.ends > now)
    return [] if plan.cancelled else list(dict.fromkeys(check_other_events(facts, ahead)))


def _amendments(situation: Situation, planned: dict[str, Slot]) -> dict[str, Slot | None]:
    """What the plan does to running sessions: one that keeps its start goes on, with its people."""
    amended: dict[str, Slot | None] = {}
    for id_, slot in situation.running.items():
        if (now := planned.get(id_)) is None or now.starts != slot.starts:
            amended[id_] = None
        elif now != slot:
            amended[id_] = now.model_copy(update={"people": slot.people, "delay": slot.delay})
    return amended


def _is_wanted(facts: Facts, slot: Slot) -> bool:
    wanted = facts.occurrences.get(slot.occurrence)
    said = (slot.activity, slot.group, slot.round)
    return wanted is not None and (wanted.activity.id, wanted.group, wanted.round) == said


def _rest_of(facts: Facts, slot: Slot, now: int) -> Slot:
    """What is left of a session, with those who still attend."""
    if slot.starts >= now:
        return slot
    people = tuple(person for person in slot.people if person in facts.people)
    return slot.model_copy(update={"starts": min(now, slot.ends), "people": people})
