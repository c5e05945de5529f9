"""Stop a reader's search from matching indexed terms that are withheld from that reader."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mnemo.errors import ChainBroken
from mnemo.ledger.entry import Entry
from mnemo.store.log import Log, read_version
from mnemo.store.screened import ScreenedLog, has_withheld
from mnemo.store.search.cache import SearchCache
from mnemo.store.search.content_terms import indexed
from mnemo.store.search.terms import Term, index_terms


class Remaining(NamedTuple):
    """The terms of a version once people's details are gone."""

    anywhere: frozenset[str]
    in_title: frozenset[str]


Terms = dict[int, Remaining]


@dataclass
class _TermsCache:
    size: int = 0
    terms: Terms = field(default_factory=dict)
    catching_up: threading.Lock = field(default_factory=threading.Lock)


# Keyed by a search cache's postings, which an erasure or a restore replaces.
_kept: WeakKeyDictionary[object, _TermsCache] = WeakKeyDictionary()


def screened_terms(log: Log, cache: SearchCache) -> Terms:
    """Return the visible terms, by position, of the versions that have withheld text."""
    if not isinstance(log, ScreenedLog):
        return {}
    kept = _kept.setdefault(cache.postings, _TermsCache())
    with kept.catching_up:
        new: Terms = {}
        for seq in range(kept.size + 1, log.tip.size + 1):
            with suppress(ChainBroken):  # a damaged version is never shown
                if remaining := _remaining(log.entry(seq)):
                    new[seq] = remaining
        kept.size = max(kept.size, log.tip.size)
        kept.terms = kept.terms | new if new else kept.terms
        return kept.terms


def still_holding(
    seqs: NDArray[np.int32], term: Term, screened: Terms, *, in_title: bool
) -> NDArray[np.int32]:
    lost = [
        seq
        for seq in screened.keys() & seqs.tolist()
        if (screened[seq].in_title if in_title else screened[seq].anywhere).isdisjoint(term)
    ]
    return seqs[~np.isin(seqs, lost)]


def _remaining(entry: Entry) -> Remaining | None:
    if entry.header.kind != "memory" or not has_withheld(entry):
        return None
    shown, whole = read_version(entry), read_version(Entry(*entry))
    if (shown.title, shown.content) == (whole.title, whole.content):
        return None
    in_title = frozenset(index_terms(shown.title).split())
    return Remaining(in_title.union(indexed(shown.content).terms.split()), in_title)
