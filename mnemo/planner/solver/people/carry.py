"""The released timetable with today's people in it. No session moves, and no one loses a place."""

from collections.abc import Sequence

from mnemo.model.event.plan import FullPlan, Slot
from mnemo.model.event.ranks import refused_activities
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.people.filling import fill
from mnemo.planner.solver.people.groups import EVERYONE, Crowd, admit, owed_a_place
from mnemo.planner.solver.people.leftovers import Chosen, give_out_leftovers
from mnemo.planner.solver.people.places import places_in


def carry_over(situation: Situation) -> FullPlan:
    """Return the released plan with the current roster in it, and pinned people where they belong.

    Anyone who no longer fits stays in their session, so that the checker names the cause.
    """
    availability = Availability(situation.facts)
    slots = [slot for slot in situation.released.values() if slot.id not in situation.settled]
    owed = owed_a_place(situation)
    crowd = admit(situation, places_in(situation, availability, slots), keep_out=owed.waiting)
    crowd = crowd if crowd.waiting == owed.waiting else owed
    chosen = _in_the_rounds(situation, availability, slots, crowd)
    crowd, chosen = give_out_leftovers(situation, availability, slots, crowd, chosen)
    return fill(situation, availability, slots, crowd, chosen, situation.grants)


def _in_the_rounds(
    situation: Situation, availability: Availability, slots: Sequence[Slot], crowd: Crowd
) -> Chosen:
    facts, owed = situation.facts, set(crowd.of(EVERYONE))
    runs = [slot for slot in slots if slot.round]
    released = {slot.id: [p for p in slot.people if p in facts.people] for slot in runs}
    only_owed = {id_: [p for p in people if p in owed] for id_, people in released.items()}
    if _are_seated(situation, only_owed, owed):
        return only_owed
    from mnemo.planner.solver.people.free_places import FreePlaces  # loads NumPy

    # Those whom the roster has as waiting give up their seats only if others need them.
    for start in [released] if released == only_owed else [released, only_owed]:
        free = FreePlaces(situation, availability, runs, start, afresh=False)
        free.seat(owed)
        chosen = {id_: [p for p in own if p in owed] for id_, own in free.chosen().items()}
        if _are_seated(situation, chosen, owed):
            break
    return chosen


def _are_seated(situation: Situation, chosen: Chosen, people: set[str]) -> bool:
    """Whether `people` each have a run that is open to them in every round, as their pins say."""
    facts = situation.facts
    runs = [facts.occurrences[id_] for id_ in chosen if id_ in facts.occurrences]
    if not runs:
        return True
    refused = refused_activities(facts, people)
    begun = {slot.round for slot in situation.settled.values()}
    seated = {n: set[str]() for n in range(1, len(facts.round_starts) + 1) if n not in begun}
    held = {id_: slot.people for id_, slot in situation.settled.items() if id_ in facts.occurrences}
    for id_, own in {**held, **chosen}.items():
        if (run := facts.occurrences.get(id_)) and run.round:
            for number in seated.keys() & facts.rounds_taken(run.activity, run.round):
                seated[number].update(own)
    for run in runs:
        pinned = people.intersection(facts.pins[run.id].people if run.id in facts.pins else ())
        inside = set(chosen[run.id])
        if pinned - inside or any(run.activity.id in refused[p] for p in inside - pinned):
            return False
    return all(people <= own for own in seated.values())
