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
    """Tell remote people of a new link to the event's call, even if no session is held in it."""
    lines = new_directions(programme, programme.then.call, programme.call)
    told = (id_ for id_ in plan.placed if id_ in programme.facts.remote) if lines else ()
    return ((f"person:{id_}", line) for id_ in told for line in lines)


def _directions(programme: Programme, key: str) -> str:
    place = programme.facts.resources.get(key)
    if place is None or place.kind == "person":
        return ""
    return ", ".join(
        filter(None, (place.address, None if programme.withholds_links else place.url))
    )
