"""The rank that each person gives each choice activity, and those that they cannot be given."""

from collections.abc import Iterable

from mnemo.model.event.facts import Facts


def refused_activities(facts: Facts, people: Iterable[str]) -> dict[str, list[str]]:
    """For each person, the choice activities that their `never` or their tags rule out."""
    on_offer = [activity for activity in facts.brief.activities if activity.audience == "choice"]
    restricted = [activity for activity in on_offer if activity.only_tags]
    refused = {}
    for person in (facts.people[id_] for id_ in people):
        own = [a.id for a in restricted if set(a.only_tags).isdisjoint(person.tags)]
        if never := {name.casefold() for name in person.never}:
            own += [a.id for a in on_offer if never & {a.id.casefold(), a.title.casefold()}]
        refused[person.id] = own
    return refused


def with_new_wishes(earlier: Facts, facts: Facts) -> frozenset[str]:
    """The people who rank the activities otherwise than they did."""
    before, now = earlier.ranks, facts.ranks
    return frozenset(id_ for id_, ranks in now.items() if before.get(id_, ranks) != ranks)


def rank_of(activity: str, ranks: dict[str, int]) -> int:
    """Return an activity's rank: one past their last if unranked, and 0 if they chose nothing."""
    return ranks.get(activity) or (max(ranks.values()) + 1 if ranks else 0)
