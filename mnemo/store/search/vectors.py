"""A log's embeddings as matrices, for exact search."""

import threading
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mnemo.store.log import Log
from mnemo.store.search import embeddings

# Growing one matrix would copy it, and hold it twice meanwhile.
_BLOCK_ROWS = 4096


class Block(NamedTuple):
    """A batch of embeddings, with a row for each passage. `total` is the sum of the rows."""

    seqs: NDArray[np.int64]
    characters: NDArray[np.float32]
    matrix: NDArray[np.float32]
    total: NDArray[np.float32]

    @classmethod
    def of(cls, stored: list[embeddings.Embedded], width: int) -> "Block":
        whole = [each for each in stored if len(each.vectors) % (2 * width) == 0]
        passages = [len(each.vectors) // (2 * width) for each in whole]
        packed = np.frombuffer(b"".join(each.vectors for each in whole), "<f2")
        matrix = np.nan_to_num(packed.astype(np.float32).reshape(-1, width), posinf=0, neginf=0)
        return cls(
            np.repeat(np.array([each.seq for each in whole], np.int64), passages),
            np.repeat(np.array([each.characters for each in whole], np.float32), passages),
            matrix,
            matrix.sum(axis=0),
        )

    def joined(self, later: "Block") -> "Block":
        return Block(
            np.concatenate([self.seqs, later.seqs]),
            np.concatenate([self.characters, later.characters]),
            np.concatenate([self.matrix, later.matrix]),
            self.total + later.total,
        )


class Vectors:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._model, self._last = "", 0
        self._blocks: list[Block] = []

    def of(self, log: Log, model: str, width: int) -> tuple[list[Block], int]:
        """Return all stored embeddings in ledger order, and the last position that they cover."""
        with self._lock:
            if model != self._model:
                self._model, self._last, self._blocks = model, 0, []
            new = embeddings.after(log, model, self._last)
            while stored := list(islice(new, _BLOCK_ROWS)):
                self._last, block = stored[-1].seq, Block.of(stored, width)
                # Merging blocks of like size keeps them few, and copies each row only a few times.
                while self._blocks and len(self._blocks[-1].seqs) <= len(block.seqs) < _BLOCK_ROWS:
                    block = self._blocks.pop().joined(block)
                self._blocks.append(block)
            return list(self._blocks), self._last
