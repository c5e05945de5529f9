"""Scoring by words: BM25 with each word counted once, and context from the notes around."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Places = NDArray[np.int32]

# Rarity means little among a handful of notes, so every store is taken to hold this many more.
_UNSEEN_NOTES = 20
_LIGHT_IN_COVERAGE, _LIGHT_IN_SCORE = 0.2, 0.6
_K1, _B = 1.2, 0.2
_MAX_RATIO = 8
_IN_TITLE = 0.5
# A note often goes on from the one before, and names its subject no more ("It seats 20").
# These are the shares of a missing word that a note borrows from one so many places earlier.
_BORROWED = {1: 0.5, 2: 0.4, -1: 0.25, -2: 0.2}
_NEARBY, _NEARBY_PLACES = 0.5, 6


class WordMatches(NamedTuple):
    """The versions that contain one query word, anywhere and in the title."""

    anywhere: Places
    in_title: Places
    light: bool


class Scores(NamedTuple):
    coverage: Floats
    """The share of the query that a version holds itself. A word that none has weighs most."""
    score: Floats


def score_words(words: Sequence[WordMatches], lengths: Floats, sittings: Places) -> Scores:
    """Score every version against the query's words.

    `sittings` numbers the runs of notes that were written with no long pause between them.
    """
    size = len(lengths)
    coverage, score = np.zeros(size, np.float32), np.zeros(size, np.float32)
    if not (size and words):
        return Scores(coverage, score)
    rarities = np.array([rarity(len(word.anywhere), size) for word in words])
    light = np.array([word.light for word in words])
    in_coverage = _shares(rarities * np.where(light, _LIGHT_IN_COVERAGE, 1))
    in_score = _shares(rarities * np.where(light, _LIGHT_IN_SCORE, 1))

    for word, share in zip(words, in_coverage, strict=True):
        coverage[word.anywhere] += share
    # Context orders the versions that have some word of their own, and adds none.
    matching = np.flatnonzero(coverage)
    ratio = np.minimum(lengths[matching] / max(1, lengths.mean()), _MAX_RATIO)
    saturated = np.asarray((_K1 + 1) / (1 + _K1 * (1 - _B + _B * ratio)), np.float32)
    around = _Around(matching, sittings)
    for word, share in zip(words, in_score, strict=True):
        if len(word.anywhere):
            score[matching] += share * around.strength(word.anywhere, saturated)
            score[word.in_title] += share * _IN_TITLE
    return Scores(coverage, score)


class _Around:
    def __init__(self, places: NDArray[np.int64], sittings: Places) -> None:
        # Sittings are set apart by empty places, so that no context reaches across a pause.
        self._spread = np.arange(len(sittings)) + (sittings + 1) * _NEARBY_PLACES
        self._places = self._spread[places]
        self._size = int(self._spread[-1]) + _NEARBY_PLACES + 1

    def strength(self, holders: Places, own: Floats) -> Floats:
        holds = np.zeros(self._size, bool)
        holds[self._spread[holders]] = True
        borrowed, nearby = np.zeros(self._size, np.float32), holds.copy()
        for distance, share in _BORROWED.items():
            np.maximum(borrowed, np.roll(holds, distance) * np.float32(share), out=borrowed)
        for distance in range(1, _NEARBY_PLACES + 1):
            nearby[distance:] |= holds[:-distance]
            nearby[:-distance] |= holds[distance:]
        here = self._places
        found = np.where(holds[here], own, borrowed[here]) + np.float32(_NEARBY) * nearby[here]
        return np.asarray(found, np.float32)


def rarity(holders: int, size: int) -> float:
    return math.log((size + _UNSEEN_NOTES) / (holders + 0.5) + 1)


def _shares(weights: NDArray[np.float64]) -> Floats:
    return np.asarray(weights / weights.sum(), np.float32)
