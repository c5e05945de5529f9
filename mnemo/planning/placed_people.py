"""Who is where in a plan, person by person."""

from collections import defaultdict

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.describe.programme import Programme
from mnemo.model.event.plan import FullPlan


class PlacedPerson(Record):
    id: str
    name: str
    group: str
    ranks: dict[str, int] = Field(description="By activity, the rank that they gave it.")
    choice_sessions: list[str] = Field(description="The ids of those that they are in.")


def placed_people(programme: Programme, plan: FullPlan) -> list[PlacedPerson]:
    """List those who have a place, in the roster's order. A head count has nobody to list."""
    ranks = programme.facts.ranks
    groups = plan.group_by_person()
    sessions: dict[str, list[str]] = defaultdict(list)
    for slot in (slot for slot in plan.sessions if slot.round):
        for id_ in slot.people:
            sessions[id_].append(slot.id)
    return [
        PlacedPerson(
            id=id_,
            name=programme.person(id_),
            group=groups[id_],
            ranks=ranks.get(id_, {}),
            choice_sessions=sessions[id_],
        )
        for id_ in programme.roster_ids(programme.facts.people)
        if id_ in groups
    ]
