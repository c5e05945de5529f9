"""Rounds that a delay pushes. The runs of a round start together, so they move together."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan, MovedRound, Slot
from mnemo.planner.situation import Situation


def with_granted_rounds(situation: Situation) -> Situation:
    """Return the situation in which each round starts as late as the last release has it."""
    rounds = enumerate(situation.facts.brief.rounds, start=1)
    return _delayed(situation, {n: situation.grants.minutes_past_round(r) for n, r in rounds})


def with_pushed_rounds(situation: Situation) -> Situation:
    """Return the situation in which each round waits for the late sessions before it."""
    facts, pushes = situation.facts, dict[int, int]()
    begun = {slot.round for slot in situation.settled.values()}
    late: list[tuple[Slot, int]] = []
    slots = (slot for slot in situation.released.values() if slot.occurrence in facts.occurrences)
    for (_, number, _), own in groupby(sorted(slots, key=_turn), _turn):
        together = list(own)
        first = together[0]
        ready = (situation.held_until(slot, *each) for slot in together for each in late)
        push = max(0, max(ready, default=0) - first.starts)
        if first.id in situation.settled or (number and number in begun):
            push = 0
        elif number and push:
            pushes[number] = first.starts + push - facts.declared_round_starts[number - 1]
        elif not situation.is_fixed(first.id):
            push += -push % facts.brief.step_minutes
        ends = ((slot, slot.ends + push + situation.further_delay(slot)) for slot in together)
        late += [(slot, end) for slot, end in ends if end > slot.ends]
    granted = facts.round_delays
    return _delayed(situation, {**granted, **{n: m for n, m in pushes.items() if m > 0}})


def with_moved_rounds(facts: Facts, plan: FullPlan) -> FullPlan:
    """Record in a plan how late its rounds start."""
    moved = tuple(
        MovedRound(declared=facts.brief.rounds[number - 1], minutes=minutes)
        for number, minutes in sorted(facts.round_delays.items())
    )
    grants = plan.grants.model_copy(update={"moved_rounds": moved})
    return plan.model_copy(update={"grants": grants})


def _turn(slot: Slot) -> tuple[int, int, str]:
    """Order sessions by their start. The runs of a round share a turn."""
    return slot.starts, slot.round or 0, "" if slot.round else slot.id


def _delayed(situation: Situation, minutes: Mapping[int, int]) -> Situation:
    delays = {number: late for number, late in minutes.items() if late}
    if delays == situation.facts.round_delays:
        return situation
    return replace(situation, facts=replace(situation.facts, round_delays=delays))
