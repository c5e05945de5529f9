"""How well a plan meets people's choices, and their wishes to be together."""

from collections import Counter, defaultdict

from mnemo.common.validation import Record
from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan
from mnemo.model.event.ranks import rank_of

_WORST_OFF_SHOWN = 10


class Satisfaction(Record):
    """What people got. A place is one person in one session, and counts if they listed anything.

    `by_rank` has the places at each rank, and `unranked` those in an activity that was not listed.
    `worst_off` has people who did not get their best choices, the worst served first.
    A wish to be together is kept if the friends share every group session and choice session.
    """

    by_rank: dict[int, int]
    unranked: int
    worst_rank: int | None
    worst_off: list[str]
    together_asked: int
    together_kept: int


def satisfaction(facts: Facts, plan: FullPlan) -> Satisfaction | None:
    """Measure a plan. Return None if nobody has a choice or a wish that it could meet."""
    ranks = facts.ranks
    taken: dict[str, list[str]] = defaultdict(list)
    for slot in (slot for slot in plan.sessions if slot.round):
        for person in (person for person in slot.people if ranks.get(person)):
            taken[person].append(slot.activity)
    if not taken and not facts.together:
        return None
    places = Counter(ranks[person].get(id_) for person, own in taken.items() for id_ in own)
    by_rank = dict(sorted((rank, count) for rank, count in places.items() if rank))
    # Of two who are served alike, the later to register comes first: a tie went against them.
    losses = {p: _loss(ranks[p], taken[p]) for p in reversed(facts.people) if p in taken}
    let_down = (person for person, loss in losses.items() if any(loss))
    return Satisfaction(
        by_rank=by_rank,
        unranked=places[None],
        worst_rank=max(by_rank, default=None),
        worst_off=sorted(let_down, key=losses.__getitem__, reverse=True)[:_WORST_OFF_SHOWN],
        together_asked=len(facts.together),
        together_kept=_wishes_kept(facts, plan),
    )


def _loss(ranks: dict[str, int], taken: list[str]) -> tuple[int, int]:
    """Return someone's unlisted places, and by how much their ranks exceed their best."""
    best = sorted(ranks.values())[: len(taken)]
    unlisted = sum(id_ not in ranks for id_ in taken)
    return unlisted, sum(rank_of(id_, ranks) for id_ in taken) - sum(best)


def _wishes_kept(facts: Facts, plan: FullPlan) -> int:
    sessions: dict[str, set[str]] = {person: set() for person in plan.placed}
    for slot in (slot for slot in plan.sessions if slot.round or slot.group):
        for person in sessions.keys() & slot.people:
            sessions[person].add(slot.occurrence)
    return sum(
        all(id_ in sessions and sessions[id_] == sessions[friends[0]] for id_ in friends)
        for friends in facts.together
    )
