"""Follow the links of a search's hits, one hop in either direction."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.core.queries.named_links import backlinks_to, links_of
from mnemo.core.queries.views import MAX_BACKLINKS
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version
from mnemo.store.search.scope import Scope
from mnemo.store.search.terms import Word, index_terms

NOTE = "Hits with `via` were found by following one link from another hit."
# Links that the query does not name must leave room for partial matches.
_MAX_UNASKED = 3


class Via(Record):
    memory_id: str = Field(description="The hit that led here.")
    relation: str
    direction: Literal["links", "linked_from"]


class Start(NamedTuple):
    """A current version that matched, and the words of the query that it lacks."""

    memory_id: str
    version: int
    lacks: Sequence[Word]
    is_an_answer: bool


class Hop(NamedTuple):
    """The other end of a link. It `answers` if the link's name has all that was lacking."""

    memory_id: str
    via: Via
    answers: bool


def hops_from(log: Log, starts: Sequence[Start], scope: Scope) -> list[Hop]:
    """Return the hops that answer the query, then a few others from the hits that answer it."""
    answering, others = [], []
    for start in starts:
        for end, via in _links(log, start, scope):
            named = index_terms(via.relation).split()
            lacking = [word for word in start.lacks if {*word.term}.isdisjoint(named)]
            if len(lacking) < len(start.lacks) and all(word.light for word in lacking):
                answering.append(Hop(end, via, answers=True))
            elif start.is_an_answer:
                others.append(Hop(end, via, answers=False))
    return answering + others[:_MAX_UNASKED]


def _links(log: Log, start: Start, scope: Scope) -> Iterator[tuple[str, Via]]:
    version = read_version(log.version(start.memory_id, start.version))
    backlinks = islice(backlinks_to(log, start.memory_id), MAX_BACKLINKS)
    for direction, links in (("links", links_of(log, version)), ("linked_from", backlinks)):
        for link in links:
            head = catalog.head(log, link.memory_id) if link.status == "current" else None
            if head and (scope.among is None or head.seq in scope.among):
                via = Via(memory_id=start.memory_id, relation=link.relation, direction=direction)
                yield link.memory_id, via
