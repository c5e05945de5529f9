"""Which events use a roster, so that an import into one of them leaves the others alone."""

from dataclasses import dataclass
from typing import Any

from mnemo.common.content import as_object
from mnemo.core.queries.versions import find_latest, is_live
from mnemo.ledger.entry import Entry
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version
from mnemo.store.search.fulltext import positions_with
from mnemo.store.search.terms import query_terms


@dataclass(frozen=True)
class Sharing:
    events: tuple[str, ...] = ()
    """The titles of the events that link the roster, other than the one imported into."""
    is_inherited: bool = False
    """The roster was another event's first, as it is in a copy."""
    is_released: bool = False

    @property
    def needs_its_own(self) -> bool:
        return bool(self.events) or self.is_inherited


def sharing_of_roster(log: Log, roster_id: str) -> Sharing:
    return Sharing(_titles(log, _briefs_linking(log, roster_id)))


def sharing_of_brief(log: Log, brief_id: str, roster: str | dict[str, Any] | None) -> Sharing:
    """Find who else uses a brief's roster. `roster` is that field of the brief."""
    is_released = catalog.latest_release(log, brief_id) is not None
    if not isinstance(roster, str):
        return Sharing((), _came_with_a_copy(log, brief_id, roster), is_released)
    linking = _briefs_linking(log, roster)
    others = [each for each in linking if each.header.subject != brief_id]
    return Sharing(_titles(log, others), bool(others) and others[0] is linking[0], is_released)


def _briefs_linking(log: Log, roster_id: str) -> list[Entry]:
    """Every brief version that links a roster, oldest first, found through the search index."""
    found = positions_with(log, query_terms(roster_id)[-1], 0, in_title=False)
    mentioning = map(log.entry, sorted(map(int, filter(None, found.split(",")))))
    return [each for each in mentioning if _roster_of(each) == roster_id]


def _titles(log: Log, versions: list[Entry]) -> tuple[str, ...]:
    """The titles of the versions that are still their event's current brief."""
    last = {each.header.subject: each for each in versions}
    live = (each for id_, each in last.items() if is_live(each, find_latest(log, id_)))
    return tuple(read_version(each).title for each in live)


def _came_with_a_copy(log: Log, brief_id: str, roster: dict[str, Any] | None) -> bool:
    """Whether a brief's inline roster was copied from another event.

    An import corrects a brief, so imported people in its first version came from another.
    """
    is_imported = any(person.get("imported") for person in (roster or {}).get("people", ()))
    return is_imported and roster == _roster_of(log.version(brief_id, 1))


def _roster_of(entry: Entry) -> object:
    fields = as_object(read_version(entry).content) or {}
    return fields.get("roster") if fields.get("schema") == FULL_BRIEF_SCHEMA else None
