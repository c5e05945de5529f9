"""A day's grids, one to a page, with rows that line up when the pages are pinned side by side."""

from collections.abc import Sequence
from itertools import accumulate

from mnemo.exports.formats.printing.grid import TINTS
from mnemo.exports.formats.printing.pdf_pages import MARGIN, RULE, SHADE, Pages
from mnemo.exports.formats.printing.pdf_text import ACCENT, ALERT, INK, MUTED, Lines, Style, height
from mnemo.exports.formats.printing.sheets import Box, Grid

_GAP = 1.5
_MAX_STRETCH = 1.8


class GridsLayout:
    def __init__(self, pages: Pages, grids: Sequence[Grid], size: float) -> None:
        self._pages, self._grids, self._size = pages, grids, size
        self._gutter = size * 3.6
        self._lane = (pages.space(wide=True)[0] - self._gutter) / len(grids[0].lanes)
        padding = size * 0.8
        self._head = max(height(self._name(n)) for grid in grids for n in grid.lanes) + padding
        self._heights = [size * 1.4] * len(grids[0].times)
        for box in sorted((b for grid in grids for b in grid.boxes), key=lambda b: len(b.rows)):
            lacking = height(self._text(box)) + padding - sum(self._heights[r] for r in box.rows)
            for row in box.rows if lacking > 0 else ():
                self._heights[row] += lacking / len(box.rows)
        self.height = self._head + sum(self._heights)

    def splits_words(self) -> bool:
        texts = [name for grid in self._grids for name in grid.lanes]
        texts += [box.title for grid in self._grids for box in grid.boxes if len(box.lanes) == 1]
        return Style(self._size, True).widest_word(" ".join(texts)) > self._lane - self._size

    def draw(self, grid: Grid) -> None:
        """Draw a grid, stretched towards the foot of the page."""
        pages, left = self._pages, MARGIN + self._gutter
        for number, name in enumerate(grid.lanes):
            x = left + number * self._lane
            place = x + _GAP, pages.y, self._lane - 2 * _GAP, self._head - _GAP
            pages.fill(*place, ACCENT)
            pages.centre(self._name(name), *place)
        stretch = min(_MAX_STRETCH, (pages.room - self._head) / sum(self._heights))
        steps = (-down * stretch for down in self._heights)
        tops = list(accumulate(steps, initial=pages.y - self._head))
        for time, top in zip(grid.times, tops, strict=False):
            pages.fill(MARGIN, top, self._gutter - _GAP, 0.4, RULE)
            pages.write([(time, Style(self._size, True))], MARGIN, top - _GAP)
        for box in grid.boxes:
            top, bottom = tops[box.rows.start], tops[box.rows.stop]
            x, across = left + box.lanes.start * self._lane, len(box.lanes) * self._lane
            place = x + _GAP, top - _GAP, across - 2 * _GAP, top - bottom - 2 * _GAP
            pages.fill(*place, SHADE if box.tint is None else TINTS[box.tint])
            pages.frame(*place, ALERT if box.mark else RULE)
            pages.centre(self._text(box), *place)

    def _name(self, lane: str) -> Lines:
        return self._pages.wrap(self._lane - self._size, (lane, Style(self._size, True, "#ffffff")))

    def _text(self, box: Box) -> Lines:
        small = self._size * 0.85
        return self._pages.wrap(
            len(box.lanes) * self._lane - self._size,
            (box.title, Style(self._size, True, MUTED if box.tint is None else INK)),
            *((detail, Style(small)) for detail in box.details),
            (box.mark, Style(small, True, ALERT)),
        )
