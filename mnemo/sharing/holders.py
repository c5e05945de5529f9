"""Whom a link is for: an audience, and the person or room that it meant when the link was made."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mnemo.describe.audiences import PUBLIC
from mnemo.describe.document import PlanDocument
from mnemo.describe.programme import Programme


class Holder(NamedTuple):
    """`identity` is part of the token, so an id that passes to someone else gets another link.

    `last_held` is then the number of the last release in which the id was this holder's.
    """

    audience: str
    identity: tuple[str, ...] = ()
    last_held: int | None = None


def holders_in(programme: Programme) -> dict[str, Holder]:
    """All who can have a link to one release, by audience."""
    facts = programme.facts
    identities: dict[str, tuple[str, ...]] = {PUBLIC: ()}
    identities |= {f"group:{name}": () for name in facts.group_names}
    for key, resource in facts.resources.items():
        site = resource.site if resource.kind == "room" else None
        identities[programme.audience_of(key)] = (resource.kind, resource.name, site or "")
    for id_ in programme.roster_ids(facts.people):
        identities[f"person:{id_}"] = ("participant", facts.people[id_].name or "")
    return {audience: Holder(audience, identity) for audience, identity in identities.items()}


def holders_ever(history: Iterable[PlanDocument]) -> Iterator[Holder]:
    """Yield each holder of each release, newest first. A corrected name keeps its old link."""
    later: dict[str, tuple[Holder, Programme]] = {}
    for release in history:
        for audience, holder in holders_in(release.programme).items():
            successor, theirs = later.get(audience, (None, release.programme))
            if successor is None:
                found = holder
            elif _is_another(holder, release.programme, successor, theirs):
                found = holder._replace(last_held=release.number)
            else:
                found = holder._replace(last_held=successor.last_held)
            if successor is None or found.identity != successor.identity:
                yield found
            # A row with no name passes for anyone, so it must not stand between two names.
            if successor is None or all(found.identity[:2]):
                later[audience] = (found, release.programme)


def _is_another(holder: Holder, then: Programme, successor: Holder, now: Programme) -> bool:
    if holder.identity == successor.identity:
        return False
    is_other_kind = holder.identity[0] != successor.identity[0]
    return is_other_kind or replace(now, earlier=then.facts).is_replaced(holder.audience)
