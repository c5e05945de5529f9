"""Turn candidates into the hits that a caller sees, reading each from its entry."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeVar

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.core.queries import trust, views
from mnemo.core.queries.versions import find_latest
from mnemo.errors import ChainBroken, NotFound
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.recall.hops import Start, Via, hops_from
from mnemo.recall.ranking.verdicts import SearchCandidate
from mnemo.review.similar import with_conflicts
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.search.scope import Scope
from mnemo.store.search.terms import Word

Hit = TypeVar("Hit")


class Why(Record):
    words: list[str] = Field(description="The words of the query that it has.")
    missing: list[str]
    meaning: float | None = Field(description="How close its meaning is, to 1; null with no model.")
    weight: float = Field(description="What age, confidence, importance and use did to its rank.")


class Match(views.Hit):
    why: Why | None = Field(default=None, description="Null for another version of a match.")
    lacks: str | None = Field(
        default=None,
        exclude_if=lambda lacks: lacks is None,
        description="It is on the subject, but does not seem to give this detail.",
    )
    via: Via | None = Field(default=None, exclude_if=lambda via: via is None)


class LoadedCandidate(NamedTuple):
    candidate: SearchCandidate
    entry: Entry
    body: Version
    weight: float


class Verdict(NamedTuple):
    """The positions of the answers, and the detail that each other hit on the subject lacks."""

    answers: set[int]
    lacking: dict[int, str]


class Hits:
    """Collects a search's results and related hits.

    A damaged memory is left out and named, so that it cannot spoil every search.
    """

    def __init__(self, log: Log, limit: int, scope: Scope) -> None:
        self._log, self._limit, self._scope = log, limit, scope
        self._statuses = {"current"}
        if scope.include_superseded:
            self._statuses.add("superseded")
        if scope.include_retired:
            self._statuses.add("retired")
        self.results: list[Match] = []
        self.related: list[Match] = []
        self.damaged: list[str] = []

    def read(self, candidates: Sequence[SearchCandidate]) -> list[LoadedCandidate]:
        read = []
        for candidate in candidates:
            # Only a damaged index still leads to an erased version.
            with self._unless_damaged(candidate.seq), suppress(NotFound):
                entry = self._log.entry(candidate.seq)
                body = read_body(entry, Version)
                read.append(
                    LoadedCandidate(candidate, entry, body, trust.weight(self._log, entry, body))
                )
        return read

    def choose(self, read: Sequence[LoadedCandidate], verdict: Verdict) -> None:
        """Rank the candidates, and split them into results and related hits.

        Answers are chosen before weights apply, so age never hides the only answer.
        """
        answers, lacking = verdict

        def rank(each: LoadedCandidate) -> tuple[bool, bool, float]:
            seq = each.candidate.seq
            return seq not in answers, seq not in lacking, -each.candidate.score * each.weight

        ranked = sorted(read, key=rank)
        ranked = _latest_first(
            ranked,
            lambda r: ((r.entry.header.subject, r.candidate.seq in answers), r.candidate.seq),
        )[: self._limit]
        for each in ranked:
            with self._unless_damaged(each.candidate.seq):
                match = self._match(each.entry, round(each.candidate.relevance, 3), _why(each))
                match = match.model_copy(update={"lacks": lacking.get(each.candidate.seq)})
                if match.status in self._statuses:
                    beside = self.results if each.candidate.seq in answers else self.related
                    beside.append(views.bounded(match, len(ranked)))
        self.results = with_conflicts(self._log, self.results)

    def add_linked(self, words: Sequence[Word]) -> None:
        """Add the memories that are one link away from a hit, before the partial matches."""
        answers = {hit.memory_id for hit in self.results}
        starts = [
            Start(
                hit.memory_id,
                hit.version,
                [word for word in words if word.text not in hit.why.words],
                is_an_answer=hit.memory_id in answers or bool(hit.lacks),
            )
            for hit in (*self.results, *self.related)
            if hit.why and hit.status == "current" and (hit.links or hit.linked_from)
        ]
        linked: list[Match] = []
        for hop in hops_from(self._log, starts, self._scope):
            placed = [*self.results, *linked]
            if len(placed) < self._limit and all(hit.memory_id != hop.memory_id for hit in placed):
                match = self._match(find_latest(self._log, hop.memory_id), 0.0)
                match = views.bounded(match.model_copy(update={"via": hop.via}), self._limit)
                (self.results if hop.answers else linked).append(match)
        moved = {(hit.memory_id, hit.version) for hit in (*self.results, *linked)}
        rest = [hit for hit in self.related if (hit.memory_id, hit.version) not in moved]
        self.related = [*linked, *rest][: self._limit - len(self.results)]

    def add_other_versions(self) -> None:
        """Fill any room under the limit with the hits' other versions, latest first."""
        self._fill_with_versions()
        # What replaced an answer stands beside it, however little of the query it has.
        answering = {hit.memory_id for hit in self.results}
        for hit in list(self.related):
            if hit.memory_id in answering and hit.version == hit.current_version:
                self.related.remove(hit)
                self.results.append(hit)
        for hits in (self.results, self.related):
            hits[:] = _latest_first(hits, lambda hit: (hit.memory_id, hit.version))

    def _fill_with_versions(self) -> None:
        among = self._scope.among
        shown = {(hit.memory_id, hit.version) for hit in (*self.results, *self.related)}
        for hit, beside in [(hit, hits) for hits in (self.results, self.related) for hit in hits]:
            for version in range(hit.current_version, 0, -1):
                if len(self.results) + len(self.related) == self._limit:
                    return
                seq = self._log.position(hit.memory_id, version) or 0
                if (hit.memory_id, version) in shown or not (among is None or seq in among):
                    continue
                shown.add((hit.memory_id, version))
                with self._unless_damaged(seq):
                    other = self._match(self._log.version(hit.memory_id, version), hit.relevance)
                    if other.status not in ("revoked", "erased"):
                        beside.append(views.bounded(other, self._limit))

    def _match(self, entry: Entry, relevance: float, why: Why | None = None) -> Match:
        latest = find_latest(self._log, entry.header.subject)
        fields = vars(views.as_hit(self._log, entry, latest.header.version, relevance))
        # A forgotten memory is found by its last text, which must not pass for a mere old version.
        if latest.header.kind == "retirement" and fields["status"] == "superseded":
            fields |= {"status": "retired", "reason": read_version(latest).reason}
        return Match(**fields, why=why)

    @contextmanager
    def _unless_damaged(self, seq: int) -> Iterator[None]:
        try:
            yield
        except ChainBroken as error:
            self.damaged.append(error.details.get("subject") or f"entry {seq}")


def _latest_first(hits: list[Hit], version_of: Callable[[Hit], tuple[Hashable, int]]) -> list[Hit]:
    """Move each memory's latest version above those that it replaced, however well they match."""
    by_version = sorted(range(len(hits)), key=lambda place: version_of(hits[place])[1])
    latest = {version_of(hits[place])[0]: place for place in by_version}
    order = (each for n, hit in enumerate(hits) for each in (latest[version_of(hit)[0]], n))
    return [hits[place] for place in dict.fromkeys(order)]


def _why(read: LoadedCandidate) -> Why:
    candidate = read.candidate
    return Why(
        words=candidate.words,
        missing=candidate.missing,
        meaning=candidate.similarity and round(min(1, max(0, candidate.similarity)), 2),
        weight=round(read.weight, 2),
    )
