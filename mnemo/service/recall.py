"""Recall by keyword.

A version's relevance is the share of the query that it contains, where rare words count for more
than common ones and a word that no memory has counts most: it is probably the real subject.
"""

import math
from collections import defaultdict
from typing import Annotated, NamedTuple

from pydantic import Field

from mnemo.errors import ChainBroken
from mnemo.records.validation import Between, Input, Record
from mnemo.service import views
from mnemo.service.arguments import Sentence
from mnemo.service.caller import Caller
from mnemo.service.lookup import find_latest
from mnemo.service.views import Hit
from mnemo.store import search
from mnemo.store.log import Log
from mnemo.store.terms import Term, query_terms

_MOST_TERMS = 32
# Two words of three is no answer: the third may be the subject ("passport renewal date").
_ANSWERS_FROM = 2 / 3
_ANSWERS_FROM_SHARE_OF_BEST = 0.8
# Rarity means little among a handful of notes, so every store is taken to hold this many more.
_UNSEEN_NOTES = 20


class Recall(Input):
    query: Sentence = Field(description="Keywords or a question, in the language of the notes.")
    limit: Annotated[int, Between(1, 20)] = Field(
        default=5, description="The most hits, `results` and `related` together."
    )
    include_superseded: bool = Field(
        default=False, description="Also search and show earlier versions."
    )


class Recalled(Record):
    query: str
    results: list[Hit] = Field(description="The memories that answer the query.")
    related: list[Hit] = Field(description="Weaker matches. Do not present them as answers.")
    count: int
    note: str


class _Match(NamedTuple):
    relevance: float
    strength: float
    seq: int


def recall(caller: Caller, request: Recall) -> Recalled:
    terms = query_terms(request.query)
    with caller.tenant.read() as log:
        matches = _rank(log, terms[:_MOST_TERMS], request.include_superseded)
        hits, damaged = _load(log, matches[: request.limit])
        if request.include_superseded:
            hits += _other_versions(log, hits, damaged, room=request.limit - len(hits))
    best = max((hit.relevance for hit in hits), default=0)
    answers_from = max(_ANSWERS_FROM, best * _ANSWERS_FROM_SHARE_OF_BEST)
    results = [hit for hit in hits if hit.relevance >= answers_from]
    related = [hit for hit in hits if hit.relevance < answers_from]

    notes = [_summary(terms, results, related), *views.notes_on(hits, damaged)]
    if len(terms) > _MOST_TERMS:
        notes.append(f"Only the first {_MOST_TERMS} keywords were used.")
    if len(matches) > request.limit:
        left = len(matches) - request.limit
        notes.append(f"{left} more matched no better; raise limit (up to 20) or add a keyword.")
    return Recalled(
        query=request.query,
        results=results,
        related=related,
        count=len(results),
        note=" ".join(notes),
    )


def _rank(log: Log, terms: list[Term], include_superseded: bool) -> list[_Match]:
    covered: dict[int, float] = defaultdict(float)
    strength: dict[int, float] = defaultdict(float)
    whole = 0.0
    for term in terms:
        found = search.versions_with(log, term, include_superseded=include_superseded)
        weight = math.log((log.tip.size + _UNSEEN_NOTES) / (len(found) + 0.5) + 1)
        whole += weight
        for seq, bm25 in found.items():
            covered[seq] += weight
            strength[seq] += bm25
    matches = (_Match(round(covered[seq] / whole, 3), strength[seq], seq) for seq in covered)
    return sorted(matches, reverse=True)


def _load(log: Log, matches: list[_Match]) -> tuple[list[Hit], list[str]]:
    hits, damaged = [], []
    for match in matches:
        try:
            entry = log.entry(match.seq)
            current = find_latest(log, entry.header.subject).header.version
            hits.append(
                views.bounded(views.hit(log, entry, current, match.relevance), len(matches))
            )
        except ChainBroken as error:
            damaged.append(error.details.get("subject") or f"entry {match.seq}")
    return hits, damaged


def _other_versions(log: Log, hits: list[Hit], damaged: list[str], room: int) -> list[Hit]:
    """The versions of the memories found that did not match by themselves, latest first."""
    among = len(hits) + room
    shown = {(hit.memory_id, hit.version) for hit in hits}
    others: list[Hit] = []
    for hit in hits:
        for version in range(hit.current_version, 0, -1):
            if len(others) == room:
                return others
            if (hit.memory_id, version) not in shown:
                shown.add((hit.memory_id, version))
                try:
                    entry = log.version(hit.memory_id, version)
                except ChainBroken:
                    damaged.append(hit.memory_id)
                    break
                other = views.hit(log, entry, hit.current_version, hit.relevance)
                if other.status not in ("revoked", "erased"):
                    others.append(views.bounded(other, among))
    return others


def _summary(terms: list[Term], results: list[Hit], related: list[Hit]) -> str:
    if not terms:
        return "The query has no word to search for; list_memories shows everything."
    if results:
        return "Sources are as declared by whoever wrote each memory."
    if related:
        return "No memory has enough of these words; `related` has partial matches."
    return "No memory has these words. Try others, or the other language."
