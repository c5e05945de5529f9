"""The QR code of a sheet's live page."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import segno


class Code(NamedTuple):
    """A square of `size` modules. Each of `bars` is a dark run: its column, row and length."""

    size: int
    bars: tuple[tuple[int, int, int], ...]

    @property
    def svg_path(self) -> str:
        return "".join(f"M{x} {y}.5h{length}" for x, y, length in self.bars)


@lru_cache(maxsize=16)
def code_of(address: str) -> Code:
    # Scoring all eight masks takes most of the time, and a school prints hundreds of codes.
    matrix = segno.make_qr(address, error="m", mask=2).matrix
    bars = []
    for y, row in enumerate(matrix):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            bars += [(x, y, length)] if is_dark else []
            x += length
    return Code(len(matrix), tuple(bars))
