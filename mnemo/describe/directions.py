"""What people are told when an address or a meeting link is new to them."""

from collections.abc import Iterable, Iterator

from mnemo.describe.programme import Programme
from mnemo.model.event.plan import FullPlan


def new_directions(programme: Programme, before: Iterable[str], after: Iterable[str]) -> list[str]:
    """Give the address and link of each place in `after`, unless one in `before` had the same."""
    known = {_directions(programme.then, key) for key in before}
    return [
        programme.say("now_at", place=programme.name(key), directions=directions)
        for key in after
        if (directions := _directions(programme, key)) and directions not in known
    ]


def about_calls(programme: Programme, plan: FullPlan) -> Iterator[tuple[str, str]]:
    """Tell remote people and their leaders of a new link to the event's call."""
    lines = new_directions(programme, programme.then.call, programme.call)
    told = dict.fromkeys(_on_the_call(programme, plan)) if lines else ()
    return ((audience, line) for audience in told for line in lines)


def _on_the_call(programme: Programme, plan: FullPlan) -> Iterator[str]:
    remote = programme.facts.remote
    yield from (f"person:{id_}" for id_ in plan.placed if id_ in remote)
    for slot in plan.sessions:
        if not (slot.is_break or remote.isdisjoint(slot.people)):
            leaders = (key for key in slot.staff if not programme.is_equipment(key))
            yield from map(programme.audience_of, leaders)


def _directions(programme: Programme, key: str) -> str:
    place = programme.facts.resources.get(key)
    if place is None or place.kind == "person":
        return ""
    return ", ".join(
        filter(None, (place.address, None if programme.withholds_links else place.url))
    )
