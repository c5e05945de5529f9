"""Cache a log's versions in memory as arrays, so that a search reads only new entries.

Like the tables that it is built from, the cache only locates hits. Each hit is then read from its
ledger entry.
"""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mnemo.ledger.entry import GENESIS
from mnemo.model.entries.attachment import ATTACHMENT_SCHEMA
from mnemo.store.log import Log, Tip
from mnemo.store.search import fulltext
from mnemo.store.search.scope import Scope
from mnemo.store.search.terms import Term
from mnemo.store.search.vectors import Vectors

Positions = NDArray[np.int64]

_SITTING_SECONDS = 30 * 60
_POSTINGS_WORTH_KEEPING = 200
_TERMS_KEPT = 256
# These change what earlier entries mean, so the cache is rebuilt.
_INVALIDATING = ("revocation", "reinstatement", "erasure")
# Its bytes are not words, and would make every other memory look short.
_LENGTH_OF_AN_ATTACHMENT = 200
_NEW_ENTRIES = f"""
    SELECT e.seq,
           CASE WHEN (SELECT content_schema FROM heads WHERE log = e.log AND subject = e.subject)
                     = '{ATTACHMENT_SCHEMA}' THEN {_LENGTH_OF_AN_ATTACHMENT}
                ELSE coalesce(length(b.body), 0) END,
           coalesce({{0.seconds_written}}, 0),
           CASE WHEN {{0.kind}} IN {_INVALIDATING} THEN 1 ELSE 0 END,
           CASE WHEN e.version = 1 THEN 0 ELSE coalesce((
               SELECT seq FROM entries
               WHERE log = e.log AND subject = e.subject AND version = e.version - 1), 0) END,
           EXISTS (SELECT 1 FROM heads WHERE log = e.log AND seq = e.seq AND retired = 0)
           AND NOT EXISTS (SELECT 1 FROM revoked WHERE log = e.log AND target = e.seq)
    FROM entries e {{0.body_join}}
    WHERE e.log = ? AND e.seq BETWEEN ? AND ?"""
_EVERY_TEXT = """
    SELECT e.seq FROM heads h CROSS JOIN entries e
    WHERE h.log = ? AND h.retired = 0 AND e.log = h.log AND e.subject = h.subject
      AND NOT EXISTS (SELECT 1 FROM revoked WHERE log = e.log AND target = e.seq) ORDER BY e.seq"""
_LAST_TEXTS_OF_FORGOTTEN = """
    SELECT e.seq FROM heads h CROSS JOIN entries e
    WHERE h.log = ? AND h.retired = 1
      AND e.log = h.log AND e.subject = h.subject AND e.version = h.version - 1
      AND NOT EXISTS (SELECT 1 FROM revoked WHERE log = e.log AND target = e.seq)"""
_COLUMNS = 6


class _Postings:
    """An LRU cache of the posting lists of common terms, extended as the log grows."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: OrderedDict[tuple[Term, bool], tuple[int, NDArray[np.int32]]] = OrderedDict()

    def of(self, log: Log, term: Term, in_title: bool) -> NDArray[np.int32]:
        with self._lock:
            size, found = self._kept.pop((term, in_title), (0, np.empty(0, np.int32)))
        if size < log.tip.size and (more := fulltext.positions_with(log, term, size, in_title)):
            found = np.concatenate([found, np.fromstring(more, np.int32, sep=",")])
        if len(found) >= _POSTINGS_WORTH_KEEPING:
            with self._lock:
                self._kept[term, in_title] = (max(size, log.tip.size), found)
                if len(self._kept) > _TERMS_KEPT:
                    self._kept.popitem(last=False)
        return found if size <= log.tip.size else found[found <= log.tip.size]


@dataclass(frozen=True)
class Selection:
    """The versions that a search looks at, in the order in which they were written."""

    seqs: Positions
    lengths: NDArray[np.float32]
    sittings: NDArray[np.int32]
    place_of: NDArray[np.int32]
    """By `seq`: its place in this selection, or -1."""

    def places(self, seqs: NDArray[np.int32]) -> NDArray[np.int32]:
        found = self.place_of[seqs]
        return found[found >= 0]


@dataclass(frozen=True)
class SearchCache:
    """An immutable snapshot of a log for searching, as arrays indexed by `seq`."""

    tip: Tip = field(default_factory=lambda: Tip(0, GENESIS))
    current: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(1, bool))
    lengths: NDArray[np.float32] = field(default_factory=lambda: np.zeros(1, np.float32))
    times: Positions = field(default_factory=lambda: np.zeros(1, np.int64))
    postings: _Postings = field(default_factory=_Postings)
    vectors: Vectors = field(default_factory=Vectors)

    def brought_up_to(self, log: Log) -> "SearchCache":
        """Return a cache that matches the log, reading only the new entries where possible."""
        if log.tip == self.tip:
            return self
        if self.tip.size and not (self.tip.size <= log.tip.size and log.grew_from(self.tip)):
            return SearchCache().brought_up_to(log)  # a backup was restored
        query = _NEW_ENTRIES.format(log.dialect)
        rows = log.sql.execute(query, (log.id, self.tip.size + 1, log.tip.size))
        new = np.fromiter(rows, np.dtype((np.int64, _COLUMNS)))
        seqs, new_lengths, new_times, invalidates, replaced, is_current = new.T
        if self.tip.size and invalidates.any():
            return SearchCache().brought_up_to(log)
        growth = (0, log.tip.size - self.tip.size)
        current = np.pad(self.current, growth)
        lengths, times = np.pad(self.lengths, growth), np.pad(self.times, growth)
        current[seqs], lengths[seqs], times[seqs] = is_current, new_lengths, new_times
        current[replaced[(replaced > 0) & (replaced < len(current))]] = False
        return SearchCache(log.tip, current, lengths, times, self.postings, self.vectors)

    def select(self, log: Log, scope: Scope) -> Selection:
        if scope == Scope():
            return self._current_versions
        seqs = self._current_versions.seqs
        if scope.include_superseded:
            seqs = self._positions(log, _EVERY_TEXT)
        if scope.include_retired:
            seqs = np.union1d(seqs, self._positions(log, _LAST_TEXTS_OF_FORGOTTEN))
        if scope.among is not None:
            seqs = seqs[np.isin(seqs, np.fromiter(scope.among, np.int64))]
        return self._selection(seqs)

    def _positions(self, log: Log, query: str) -> Positions:
        seqs = np.fromiter((seq for (seq,) in log.sql.execute(query, (log.id,))), np.int64)
        return seqs[seqs <= self.tip.size]

    @cached_property
    def _current_versions(self) -> Selection:
        return self._selection(np.flatnonzero(self.current))

    def _selection(self, seqs: Positions) -> Selection:
        place_of = np.full(len(self.current), -1, np.int32)
        place_of[seqs] = np.arange(len(seqs))
        pauses = np.abs(np.diff(self.times[seqs], prepend=0)) > _SITTING_SECONDS
        return Selection(seqs, self.lengths[seqs], np.cumsum(pauses, dtype=np.int32), place_of)
