"""The released timetable with today's people in it. No session moves, and no one loses a place."""

from collections.abc import Sequence

from mnemo.model.event.plan import FullPlan, Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import Availability
from mnemo.planner.solver.people.filling import everyone_in, fill, places_in, seats_in
from mnemo.planner.solver.people.groups import Crowd, admit, owed_a_place


def carry_over(situation: Situation) -> FullPlan:
    """Return the released plan with the current roster in it.

    Anyone who no longer fits stays in their session, so that the checker names the cause.
    """
    availability = Availability(situation.facts)
    slots = [slot for slot in situation.released.values() if slot.id not in situation.settled]
    crowd = admit_up_to(situation, availability, slots, owed_a_place(situation))
    chosen = {
        slot.id: [p for p in slot.people if p in situation.facts.people]
        for slot in slots
        if slot.round
    }
    seated = {person for people in chosen.values() for person in people}
    if chosen and not seated.issuperset(crowd.of(None)):
        crowd = _seat_newcomers(situation, availability, slots, crowd, chosen)
    return fill(situation, availability, slots, crowd, chosen, situation.grants)


def admit_up_to(
    situation: Situation,
    availability: Availability,
    slots: Sequence[Slot],
    owed: Crowd,
    afresh: bool = False,
) -> Crowd:
    """Admit as many as these sessions hold, if that includes all who are owed a place."""
    crowd = admit(situation, places_in(situation, availability, slots), afresh=afresh)
    return crowd if set(crowd.waiting) <= set(owed.waiting) else owed


def _seat_newcomers(
    situation: Situation,
    availability: Availability,
    slots: list[Slot],
    crowd: Crowd,
    chosen: dict[str, list[str]],
) -> Crowd:
    from mnemo.planner.solver.people.seating import NOWHERE, Run, Wishes, seat  # loads NumPy

    facts, seated = situation.facts, {person for people in chosen.values() for person in people}
    runs = {
        slot.id: Run(slot.activity, slot.round, 0, seats_in(situation, availability, slot))
        for slot in slots
        if slot.round and slot.occurrence in facts.occurrences
    }
    if not runs:
        return crowd
    rounds = sorted({run.round for run in runs.values()})
    wishes = Wishes.of(situation, everyone_in(situation, crowd), rounds, afresh=False)
    seats = seat(wishes, list(runs.values()), None)
    undisturbed = not wishes.moved(seats).any()
    left_out = set()
    for person, own in zip(wishes.people, seats, strict=True):
        if person not in seated and undisturbed and NOWHERE not in own:
            for number, column in zip(rounds, own, strict=True):
                chosen[f"{wishes.activities[column]}/{number}"].append(person)
        elif person not in seated:
            left_out.add(person)
    if not situation.grants.limited:
        return crowd
    return admit(situation, keep_out=left_out | set(crowd.waiting))
