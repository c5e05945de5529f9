"""Tests a plan against every rule of its brief. It shares no code with the solver."""

from mnemo.planner.checker.people import check_people
from mnemo.planner.checker.resources import check_resources
from mnemo.planner.checker.times import check_times
from mnemo.planner.situation import Situation
from mnemo.records.full_plan import Finding, FullPlan, finding


def check_plan(situation: Situation, plan: FullPlan) -> list[Finding]:
    """Every rule that the plan breaks. Sessions that have begun must only stay as they were."""
    facts, settled = situation.facts, situation.settled
    by_id = {slot.id: slot for slot in plan.sessions}
    found = [finding("past", id_) for id_, slot in settled.items() if by_id.get(id_) != slot]
    found += [finding("unwanted", slot.id) for slot in plan.sessions if by_id[slot.id] is not slot]
    to_come = [slot for slot in plan.sessions if slot.id not in settled]
    if facts.brief.cancelled or plan.cancelled:
        agreed = facts.brief.cancelled and plan.cancelled and not to_come
        return found if agreed else [finding("cancelled" if facts.brief.cancelled else "resumed")]

    judged = []
    for slot in to_come:
        wanted = facts.occurrences.get(slot.occurrence)
        if wanted and (wanted.activity.id, wanted.group, wanted.round) == (
            slot.activity,
            slot.group,
            slot.round,
        ):
            judged.append(slot)
        else:
            found.append(finding("unwanted", slot.id))
    for check in (check_resources, check_times, check_people):
        found += check(situation, plan, judged)
    return list(dict.fromkeys(found))
