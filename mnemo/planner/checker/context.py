"""The plan under check: its sessions by state, and the lookups that constraints share."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property

from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan, Slot
from mnemo.planner.situation import Situation


class Context:
    """A plan and its situation.

    Sessions that are not over are `running`, `to_come`, or `unwanted` by the brief.
    """

    def __init__(self, situation: Situation, plan: FullPlan) -> None:
        self.plan, self.facts = plan, situation.facts
        self.by_id = {slot.id: slot for slot in plan.sessions}
        self.situation = replace(situation, amended=_amendments(situation, self.by_id))
        self.running: list[Slot] = []
        self.to_come: list[Slot] = []
        self.unwanted: list[Slot] = []
        for slot in plan.sessions:
            has_begun = slot.id in self.situation.settled
            if has_begun and slot.id not in self.situation.running:
                continue
            if _is_wanted(self.facts, slot):
                (self.running if has_begun else self.to_come).append(slot)
            else:
                self.unwanted.append(slot)

    @cached_property
    def ahead(self) -> list[Slot]:
        """What is left of the running sessions, then the sessions to come."""
        now = self.situation.as_of
        return [*(remainder(self.facts, slot, now) for slot in self.running), *self.to_come]

    @cached_property
    def runs_to_come(self) -> list[Slot]:
        """The sessions to come that are a choice activity's run in a round."""
        return [slot for slot in self.to_come if slot.round]

    @cached_property
    def parts(self) -> Counter[str]:
        """The number of sessions of each occurrence: more than one if it is split."""
        return Counter(slot.occurrence for slot in self.plan.sessions)

    @cached_property
    def begun(self) -> set[str]:
        """The occurrences of which a part has begun."""
        return {slot.occurrence for slot in self.situation.settled.values()}

    @cached_property
    def attending(self) -> dict[str, list[str]]:
        """The people of each occurrence's sessions to come."""
        people = defaultdict[str, list[str]](list)
        for slot in self.to_come:
            people[slot.occurrence] += slot.people
        return dict(people)

    @cached_property
    def by_activity(self) -> defaultdict[str, list[Slot]]:
        sessions = defaultdict(list)
        for slot in self.plan.sessions:
            sessions[slot.activity].append(slot)
        return sessions

    @cached_property
    def times_taken(self) -> Counter[tuple[str, str]]:
        """The number of rounds in which each person takes each activity."""
        runs = (slot for slot in self.plan.sessions if slot.round)
        return Counter((person, slot.activity) for slot in runs for person in slot.people)


def remainder(facts: Facts, slot: Slot, now: int) -> Slot:
    """Return what is left of a session, with those who still attend."""
    if slot.starts >= now:
        return slot
    people = tuple(person for person in slot.people if person in facts.people)
    return slot.model_copy(update={"starts": min(now, slot.ends), "people": people})


def fills_the_day(facts: Facts, slot: Slot, start: int, end: int) -> bool:
    """Whether a period covers the whole of the session's day."""
    day = facts.hours.get(slot.day)
    return day is not None and start <= day.start and day.end <= end


def _amendments(situation: Situation, planned: dict[str, Slot]) -> dict[str, Slot | None]:
    """Return the plan's changes to running sessions.

    One that keeps its start goes on, with its people. Any other is stopped.
    """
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
