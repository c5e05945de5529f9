"""Score by meaning: cosine similarity, discounted for notes that are vague or typical."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_VAGUENESS, _USUAL_VAGUENESS = 0.5, 0.15
_TYPICALITY = 0.5
_UNSEEN_NOTES = 50
# A note of a few words is close to any question that shares one of them.
_BREVITY, _FULL_CHARACTERS = 0.1, 150


class Passages(Protocol):
    @property
    def seqs(self) -> NDArray[np.int64]: ...
    @property
    def characters(self) -> Floats: ...
    @property
    def matrix(self) -> Floats: ...
    @property
    def total(self) -> Floats: ...


class Closeness:
    """A question's similarity to a store's passages. A version scores as its best passage."""

    def __init__(
        self, blocks: Sequence[Passages], question: Floats, empty_question: Floats, floor: float
    ) -> None:
        self._blocks = [block for block in blocks if len(block.seqs)]
        self._floor = floor
        self._direction = question - _VAGUENESS * empty_question

    def scores(self, size: int) -> Floats:
        """Return ranking scores indexed by `seq`, with NaN where there is no vector."""
        best = np.full(size, np.nan, np.float32)
        count = sum(len(block.seqs) for block in self._blocks)
        typical = sum(block.total for block in self._blocks) / (count + _UNSEEN_NOTES)
        direction = np.asarray(self._direction - _TYPICALITY * typical, np.float32)
        shift = _TYPICALITY * self._floor * count / (count + _UNSEEN_NOTES)
        for block in self._blocks:
            brevity = np.log(np.clip(block.characters / _FULL_CHARACTERS, 0.01, 1))
            found = self._corrected(block.matrix @ direction + shift) + _BREVITY * brevity
            known = block.seqs < size
            np.fmax.at(best, block.seqs[known], found[known])
        return best

    def similarity(self, seq: int) -> float | None:
        """Return one version's similarity, for deciding whether it answers.

        Unlike `scores`, it does not depend on what else the store holds.
        """
        rows = self._rows(seq)
        return None if rows is None else float(self._corrected(rows @ self._direction).max())

    def to_words(self, seq: int, words: Floats) -> float:
        rows = self._rows(seq)
        return (
            0 if rows is None else (float((rows @ words).max()) - self._floor) / (1 - self._floor)
        )

    def _corrected(self, products: Floats) -> Floats:
        """Put similarities on one scale, since some models give any two texts a high cosine."""
        above_floor = (products - self._floor * (1 - _VAGUENESS)) / (1 - self._floor)
        return np.asarray(above_floor + _VAGUENESS * _USUAL_VAGUENESS, np.float32)

    def _rows(self, seq: int) -> Floats | None:
        for block in self._blocks:
            if block.seqs[0] <= seq <= block.seqs[-1]:
                first, end = np.searchsorted(block.seqs, (seq, seq + 1))
                return block.matrix[first:end] if first < end else None
        return None
