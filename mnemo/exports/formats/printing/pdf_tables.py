"""A table, measured first so that the largest type that fits can be chosen."""

from collections.abc import Sequence
from itertools import accumulate

from mnemo.common.grouping import grouped
from mnemo.exports.formats.printing.pdf_pages import MARGIN, RULE, SHADE, Pages
from mnemo.exports.formats.printing.pdf_text import ACCENT, ALERT, INK, MUTED, Lines, Style, height
from mnemo.exports.formats.printing.sheets import Row, Table

_FIGURES = ("date", "time", "number", "size")
_SIGNED = ("signature", "morning", "afternoon", "packed")
_SIGNATURE_HEIGHT = 25.0
_MAX_ROW_HEIGHT = 400.0


def lay_out_tables(
    pages: Pages, tables: Sequence[Table], size: float, padding: float, across: float
) -> list["TableLayout"]:
    """Lay out a sheet's tables. Those with the same columns line up."""
    widths = {}
    for columns, alike in grouped(tables, lambda table: [table.columns]).items():
        whole = alike[0]._replace(rows=[row for table in alike for row in table.rows])
        widths[columns] = _column_widths(pages, whole, size, across)
    return [TableLayout(pages, table, size, padding, widths[table.columns]) for table in tables]


class TableLayout:
    def __init__(
        self, pages: Pages, table: Table, size: float, padding: float, widths: Sequence[float]
    ) -> None:
        self._pages, self._table, self._size, self._padding = pages, table, size, padding
        label = _label(size)
        self._is_signed = table.columns[-1] in _SIGNED
        self._widths = widths
        self._caption = pages.wrap(sum(self._widths), (table.caption, Style(size, True, ACCENT)))
        self._head = [
            pages.wrap(width - size / 2, (table.heading(pages.say, name), label))
            for name, width in zip(table.columns, self._widths, strict=True)
        ]
        self._head_height = max(map(height, self._head), default=0) + 4
        self._rows = [self._wrap_row(row) for row in table.rows]
        self._heights = [self._height(cells) for cells in self._rows]
        note, across = Style(size * 0.92, colour=MUTED), sum(self._widths[1:]) - size
        self._notes = [pages.wrap(across, *((n, note) for n in row.notes)) for row in table.rows]
        below = sum(height(lines) + padding for lines in self._notes if lines)
        self.height = height(self._caption) + self._head_height + sum(self._heights) + below

    def splits_words(self) -> bool:
        """Whether the type is too large for some word to fit its column."""
        return any(
            self._style(name, row).widest_word(text) > width - self._size
            for row in self._table.rows
            for name, width, text in zip(self._table.columns, self._widths, row.cells, strict=True)
        )

    def draw(self, continued: Lines) -> None:
        """Draw the table. Each further page starts with `continued` and the columns' headings."""
        pages, across = self._pages, sum(self._widths)
        for index, (cells, down) in enumerate(zip(self._rows, self._heights, strict=True)):
            lead = 0 if index else height(self._caption) + self._head_height
            if is_full := lead + down + height(self._notes[index][:4]) > pages.room:
                pages.new_page()
                pages.flow(continued, after=8)
            if is_full or not index:
                pages.flow(self._caption)
                self._draw_row(self._head, self._head_height)
                pages.rule(across, INK, 0.9)
            if self._table.rows[index].is_break:
                pages.fill(MARGIN, pages.y - 0.5, across, down - 0.5, SHADE)
            if self._is_signed:
                lefts = accumulate(self._widths, initial=MARGIN)
                for name, left in zip(self._table.columns, lefts, strict=False):
                    if name in _SIGNED:
                        pages.fill(left, pages.y, 0.5, down, RULE)
            self._draw_row(cells, down)
            if notes := self._notes[index]:
                pages.flow(notes, after=self._padding, indent=self._widths[0] + self._size / 3)
            pages.rule(across, *((INK, 0.9) if self._ends_a_round(index) else ()))

    def _ends_a_round(self, index: int) -> bool:
        """Whether this row is the last of several sessions at one time."""
        times = [row.cells[0] for row in self._table.rows[max(index - 1, 0) : index + 2]]
        return (
            self._table.columns[0] == "time"
            and len(times) == 3
            and times[0] == times[1] != times[2]
        )

    def _draw_row(self, cells: Sequence[Lines], down: float) -> None:
        top = self._pages.y - (down - max(map(height, cells))) / 2
        for left, lines in zip(accumulate(self._widths, initial=MARGIN), cells, strict=False):
            self._pages.write(lines, left + self._size / 3, top)
        self._pages.y -= down

    def _wrap_row(self, row: Row) -> list[Lines]:
        mark = Style(self._size * 0.8, True, ALERT)
        return [
            _clipped(
                self._pages.wrap(
                    width - self._size,
                    (text, self._style(name, row)),
                    (row.mark if name == "time" else "", mark),
                )
            )
            for name, width, text in zip(self._table.columns, self._widths, row.cells, strict=True)
        ]

    def _style(self, column: str, row: Row) -> Style:
        is_muted = row.is_break or column == "number"
        return Style(self._size, column == "session" and not is_muted, MUTED if is_muted else INK)

    def _height(self, cells: Sequence[Lines]) -> float:
        least = _SIGNATURE_HEIGHT if self._is_signed else 0
        return max(least, max(map(height, cells)) + 2 * self._padding)


def _column_widths(pages: Pages, table: Table, size: float, across: float) -> list[float]:
    """Share the page's width among the columns.

    Narrow columns get what they need, and wide ones share the rest. Any left over goes to the
    columns of text.
    """
    columns, widths, left = table.columns, dict[str, float](), across
    wanted = {name: _natural_width(pages, table, size, index) for index, name in enumerate(columns)}
    for name in sorted(columns, key=lambda name: (name not in _FIGURES, wanted[name])):
        fair = across * 0.3 if name in _FIGURES else left / (len(columns) - len(widths))
        widths[name] = min(wanted[name], fair)
        left -= widths[name]
    texts = [name for name in columns if name not in (*_FIGURES, "packed")]
    return [widths[name] + (left / len(texts) if name in texts else 0) for name in columns]


def _natural_width(pages: Pages, table: Table, size: float, index: int) -> float:
    name, is_signed = table.columns[index], table.columns[-1] in _SIGNED
    if name == "packed":
        return size * 5
    if name == "number" and is_signed:  # the same in the trainers' table, which has none
        return size * 3
    if name in _SIGNED or (is_signed and name == "name"):
        return size * (16 if name == "name" else 14)
    style = Style(size, name == "session")
    texts = {row.cells[index] for row in table.rows}
    heading = _label(size).width(table.heading(pages.say, name))
    return max(heading, *map(style.width, texts)) + size + 1


def _label(size: float) -> Style:
    return Style(min(size - 1.5, 11), True, MUTED)


def _clipped(lines: Lines) -> Lines:
    """Cut a cell's lines short, since a row cannot be taller than a page."""
    if height(lines) <= _MAX_ROW_HEIGHT:
        return lines
    style = lines[0][1]
    return [*lines[: int(_MAX_ROW_HEIGHT / style.leading) - 1], ("…", style)]
