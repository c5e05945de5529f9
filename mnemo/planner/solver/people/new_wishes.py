"""Someone whose choices have changed gets the best places that are free. Nobody else moves."""

from collections.abc import Mapping, Sequence

import numpy as np

from mnemo.model.event.plan import Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.people.seating import Wishes, flow


def follow_new_wishes(
    situation: Situation,
    slots: Sequence[Slot],
    seats: Mapping[str, int],
    chosen: Mapping[str, Sequence[str]],
) -> dict[str, list[str]]:
    """Move the people whose choices changed to better runs.

    `chosen` has each run's people. They move in order of registration, until nobody gains.
    """
    facts = situation.facts
    runs = [slot for slot in slots if slot.round and slot.occurrence in facts.occurrences]
    seated = {slot.id: list(chosen.get(slot.id, ())) for slot in runs}
    rounds = sorted({slot.round or 0 for slot in runs})
    people = [person for person in facts.people if person in situation.new_wishes]
    wishes = Wishes.of(situation, people, rounds, afresh=False)
    cells = {(rounds.index(s.round or 0), wishes.activities.index(s.activity)): s for s in runs}

    def move(row: int, person: str) -> bool:
        own = {at: column for (at, column), run in cells.items() if person in seated[run.id]}
        if len(own) < len(rounds):
            return False
        partners = {other for pair in facts.apart if person in pair for other in pair} - {person}
        allowed = np.zeros((len(rounds), len(wishes.activities)), dtype=bool)
        for (at, column), run in cells.items():
            left = cells[at, own[at]]
            may_leave = len(seated[left.id]) > max(1, facts.activities[left.activity].min_size)
            has_a_seat = len(seated[run.id]) < seats[run.id]
            is_open = wishes.allowed[row, column] and partners.isdisjoint(seated[run.id])
            allowed[at, column] = run is left or (may_leave and has_a_seat and is_open)
        # A better rank outweighs staying in place in every round.
        cost = np.tile(wishes.ranks[row] * (len(rounds) + 1), (len(rounds), 1))
        cost[list(own), list(own.values())] -= 1
        best = flow(cost, allowed, 1, [(np.ones(len(wishes.activities)), 0)]).argmax(axis=1)
        moves = [(at, column) for at, column in enumerate(map(int, best)) if column != own[at]]
        for at, column in moves:
            seated[cells[at, own[at]].id].remove(person)
            seated[cells[at, column].id].append(person)
        return bool(moves)

    # A seat that one person leaves may be what an earlier one asked for.
    while runs and sum(move(row, person) for row, person in enumerate(people)):
        pass
    return {id_: list(own) for id_, own in chosen.items()} | seated
