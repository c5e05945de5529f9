"""Turning the relations of the reference memory server's graph into links between memories."""

from collections.abc import Iterator
from functools import cache, partial

from mnemo.admin.formats.memory_server import Relation
from mnemo.core.caller import OPERATOR
from mnemo.core.queries.versions import find_latest, is_live
from mnemo.core.trait_arguments import MAX_LINKS, MAX_RELATION
from mnemo.core.writes.changes.versions import NewVersion, ref_to
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import NamedLink
from mnemo.store.derived import catalog, graph
from mnemo.store.log import Log, read_version


class GraphLinks:
    """Collects new links between entities that are stored, from this file or an earlier one."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._imported = cache(partial(imported_from, log))
        self._links: dict[Entry, list[NamedLink]] = {}
        self.unchanged = 0

    def take(self, relation: Relation) -> bool:
        """Make a relation a link if it can be one, and say whether it is."""
        start, end = self._imported(relation.start), self._imported(relation.end)
        if not (start and end) or start == end or len(relation.name) > MAX_RELATION:
            return False
        link = NamedLink(relation=relation.name, memory_id=end.header.subject)
        stored = read_version(start).links
        if link in stored:
            self.unchanged += 1
            return True
        # A later import would take the linked version for its own, and undo an edit or an erasure.
        is_untouched = self._is_in_use(start) and not start.header.cites("repeats")
        links = self._links.get(start, list(stored))
        latest_end = find_latest(self._log, link.memory_id)
        if not (is_untouched and self._is_in_use(latest_end) and len(links) < MAX_LINKS):
            return False
        self._links[start] = [*links, link]
        return True

    def changes(self) -> Iterator[tuple[NewVersion, int]]:
        """Yield the next version of each memory that gains links, and how many it gains."""
        for entry, links in self._links.items():
            old = read_version(entry)
            version = old.model_copy(update={"links": tuple(links)})
            change = NewVersion(version=version, replaces=ref_to(entry), stands_alone=True)
            yield change, len(links) - len(old.links)

    def _is_in_use(self, entry: Entry) -> bool:
        is_revoked = graph.revocation_reaching(self._log, entry.header.seq) is not None
        return is_live(entry, find_latest(self._log, entry.header.subject)) and not is_revoked


def imported_from(log: Log, source: str) -> Entry | None:
    """The last version that an import wrote for an entity or a relation."""
    citing = map(log.entry, reversed(catalog.citing(log, source)))
    return next((entry for entry in citing if entry.header.actor == OPERATOR), None)
