"""The rank that each person gives each choice activity, and those that they cannot be given."""

from collections.abc import Iterable

from mnemo.model.event.facts import Facts


def ranked_choices(facts: Facts) -> tuple[dict[str, dict[str, int]], list[str]]:
    """Each person's rank for the activities they chose, and the choices that name no activity."""
    on_offer = [activity for activity in facts.brief.activities if activity.audience == "choice"]
    ids = {a.title.casefold(): a.id for a in on_offer} | {a.id.casefold(): a.id for a in on_offer}
    is_ranked = facts.roster is None or facts.roster.ranked
    ranks, unknown = {}, list[str]()
    for person in facts.people.values() if on_offer else ():
        own: dict[str, int] = {}
        for tier in person.tiers:
            rank = max(own.values(), default=0) + 1 if is_ranked else 1
            named = (ids[name.casefold()] for name in tier if name.casefold() in ids)
            own |= {id_: rank for id_ in named if id_ not in own}
            unknown += [name for name in tier if name.casefold() not in ids]
        ranks[person.id] = own
    return ranks, list(dict.fromkeys(unknown))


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
    (before, _), (now, _) = ranked_choices(earlier), ranked_choices(facts)
    return frozenset(id_ for id_, ranks in now.items() if before.get(id_, ranks) != ranks)


def rank_of(activity: str, ranks: dict[str, int]) -> int:
    """Return an activity's rank: one past their last if unranked, and 0 if they chose nothing."""
    return ranks.get(activity) or (max(ranks.values()) + 1 if ranks else 0)
