"""Find a short list of candidates for a query, by keywords and by meaning."""

import threading
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mnemo.recall.ranking.keywords import WordMatches, rarity, score_words
from mnemo.recall.ranking.meaning import Closeness
from mnemo.recall.ranking.verdicts import SUBJECT_IS_ABSENT_BELOW, SearchCandidate, measure_leads
from mnemo.recall.screened_search import Terms, screened_terms, still_holding
from mnemo.semantic import embed
from mnemo.store.db.database import Database
from mnemo.store.log import Log
from mnemo.store.search import embeddings
from mnemo.store.search.cache import SearchCache, Selection
from mnemo.store.search.scope import Scope
from mnemo.store.search.terms import Word
from mnemo.store.search.vectors import Block
from mnemo.store.tenant import Tenant

if TYPE_CHECKING:
    from mnemo.semantic.models import Encoder

# What was written a moment ago is embedded for this search, if it is no more than this.
_EMBEDDED_ON_THE_SPOT = 4
# A version that has no vector yet is taken to be as close as its words suggest.
_MEANING_OF_WORDS = 0.6
_SUBJECTS_CHECKED = 3
_MAX_WORDS_LISTED = 5


@dataclass
class _TenantCache:
    cache: SearchCache = field(default_factory=SearchCache)
    catching_up: threading.Lock = field(default_factory=threading.Lock)


_caches: WeakKeyDictionary[Database, dict[str, _TenantCache]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Query:
    text: str
    words: list[Word]
    scope: Scope


def latest_cache(tenant: Tenant) -> SearchCache:
    """Update a tenant's search cache and return it.

    Call it before opening a snapshot, so that the snapshot is never older than the cache.
    Concurrent searches wait for one of them to read the log, instead of each reading it.
    """
    kept = _cache_for(tenant)
    with kept.catching_up, tenant.read() as log:
        cache = kept.cache = kept.cache.brought_up_to(log)
    return cache


def _cache_for(tenant: Tenant) -> _TenantCache:
    of_store = _caches.setdefault(tenant.database, {})
    return of_store.get(tenant.name) or of_store.setdefault(tenant.name, _TenantCache())


class Matches:
    """Scores a tenant's versions against one query."""

    def __init__(
        self, tenant: Tenant, log: Log, cache: SearchCache, query: Query, encoder: "Encoder | None"
    ) -> None:
        cache = _cache_for(tenant).cache = cache.brought_up_to(log)
        self._query, self._encoder = query, encoder
        self._selection = selection = cache.select(log, query.scope)
        self._screened = screened_terms(log, cache)
        self._found = [_found(log, cache, selection, w, self._screened) for w in query.words]
        self._coverage, self._score = score_words(
            self._found, selection.lengths, selection.sittings
        )
        self.matching = int(np.count_nonzero(self._coverage))
        self.pending = 0
        self._closeness: Closeness | None = None
        if encoder is not None and query.words and len(selection.seqs):
            self._add_meaning(log, cache, encoder)

    def best(self, count: int) -> list[SearchCandidate]:
        """Return the top candidates by score, plus those that match the most words."""
        places = {*_highest(self._score, count), *_highest(self._coverage, _MAX_WORDS_LISTED)}
        found = filter(lambda each: each.is_worth_listing, map(self._candidate, places))
        ranked = sorted(found, key=lambda each: (each.score, each.seq), reverse=True)
        measure_leads(ranked)
        self._look_for_the_subject(ranked)
        return ranked

    @property
    def rarities(self) -> list[float]:
        return [rarity(len(found.anywhere), len(self._selection.seqs)) for found in self._found]

    def closeness_to(self, candidate: SearchCandidate, words: str) -> float | None:
        """Return how close a version is in meaning to a few words, if a model can tell."""
        if self._closeness is None or self._encoder is None or candidate.similarity is None:
            return None
        return self._closeness.to_words(candidate.seq, self._encoder.question(words))

    def _add_meaning(self, log: Log, cache: SearchCache, encoder: "Encoder") -> None:
        width = len(encoder.empty_question)
        blocks, last = cache.vectors.of(log, encoder.id, width)
        self.pending = embeddings.count_waiting(log, last)
        if 0 < self.pending <= _EMBEDDED_ON_THE_SPOT:
            texts = embed.read_texts(log, embeddings.waiting(log, last, self.pending))
            fresh = [embed.embed(encoder, seq, text) for seq, (text, _) in texts.items()]
            blocks, self.pending = [*blocks, Block.of(fresh, width)], 0
        question = encoder.question(self._query.text)
        self._closeness = Closeness(blocks, question, encoder.empty_question, encoder.floor)
        meaning = self._closeness.scores(len(cache.current))[self._selection.seqs]
        if self._screened:  # their vectors were made from the whole text
            meaning[np.isin(self._selection.seqs, list(self._screened))] = np.nan
        meaning = np.where(np.isnan(meaning), _MEANING_OF_WORDS * self._coverage, meaning)
        # When no note has much of the query, its words are probably in another language.
        self._score = self._score * self._coverage.max() + meaning

    def _candidate(self, place: int) -> SearchCandidate:
        seq = int(self._selection.seqs[place])
        closeness = None if seq in self._screened else self._closeness
        similarity = closeness.similarity(seq) if closeness else None
        words: tuple[list[str], list[str]] = ([], [])
        for word, found in zip(self._query.words, self._found, strict=True):
            words[not _holds(found.anywhere, place)].append(word.text)
        coverage, score = float(self._coverage[place]), float(self._score[place])
        return SearchCandidate(seq, coverage, score, *words, similarity)

    def _look_for_the_subject(self, ranked: list[SearchCandidate]) -> None:
        """Flag candidates that are unrelated to the query words that they lack.

        A lease's renewal is close to "passport renewal", but far from "passport" alone.
        """
        if self._closeness is None or self._encoder is None:
            return
        light = {word.text for word in self._query.words if word.light}
        vectors: dict[str, NDArray[np.float32]] = {}
        for each in ranked:
            if each.has_the_words:
                return
            if not each.leans_on_words:
                continue
            if missing := " ".join(word for word in each.missing if word not in light):
                if missing not in vectors and len(vectors) < _SUBJECTS_CHECKED:
                    vectors[missing] = self._encoder.question(missing)
                each.lacks_the_subject = (
                    missing not in vectors
                    or self._closeness.to_words(each.seq, vectors[missing])
                    < SUBJECT_IS_ABSENT_BELOW
                )


def _found(
    log: Log, cache: SearchCache, selection: Selection, word: Word, screened: Terms
) -> WordMatches:
    anywhere = cache.postings.of(log, word.term, in_title=False)
    in_title = cache.postings.of(log, word.term, in_title=True) if len(anywhere) else anywhere
    if screened:
        anywhere = still_holding(anywhere, word.term, screened, in_title=False)
        in_title = still_holding(in_title, word.term, screened, in_title=True)
    return WordMatches(selection.places(anywhere), selection.places(in_title), word.light)


def _highest(values: NDArray[np.float32], count: int) -> list[int]:
    """Return the indexes of the highest non-zero values. Ties go to the latest."""
    places = np.flatnonzero(values)
    if len(places) > count:
        least = np.partition(values[places], -count)[-count]
        above, level = places[values[places] > least], places[values[places] == least]
        places = np.concatenate([above, level[len(above) - count :]])
    return list(places.tolist())


def _holds(places: NDArray[np.int32], place: int) -> bool:
    index = places.searchsorted(np.int32(place))
    return bool(index < len(places) and places[index] == place)
