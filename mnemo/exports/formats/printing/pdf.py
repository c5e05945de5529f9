"""The `pdf` format. Text is drawn, never parsed, so no name can be taken for markup."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.pack import sheets_for
from mnemo.exports.formats.printing.pdf_grids import GridsLayout
from mnemo.exports.formats.printing.pdf_pages import SMALL, Pages
from mnemo.exports.formats.printing.pdf_tables import TableLayout
from mnemo.exports.formats.printing.pdf_text import (
    ACCENT,
    ALERT,
    MUTED,
    Lines,
    Style,
    can_print,
    height,
)
from mnemo.exports.formats.printing.sheets import Kind, Sheet, joined

# For each kind of sheet: the size of its title, and those to try for its tables, largest first.
_SIZES: dict[Kind, tuple[float, Sequence[float]]] = {
    "timetable": (24, (14, 13, 12, 11, 10, 9)),
    "details": (24, (10.5,)),
    "for_staff": (24, (10.5,)),
    "changes": (24, (10.5,)),
    "due": (24, (10.5,)),
    "waiting": (24, (12,)),
    "door": (60, (24, 22, 20, 18, 16, 14, 12)),
    "sign_in": (18, (11,)),
    "schedule": (14, (9.5,)),
}
_GRID_SIZES = (13, 12, 11, 10, 9, 8)
_SLIP_GAP = 12.0
_MIN_READABLE_SIZE = 11


def render(document: PlanDocument) -> bytes:
    pages, sheets = Pages(document), sheets_for(replace(document, can_show=can_print))
    for kind, own in groupby(sheets, key=lambda sheet: sheet.kind):
        for number, sheet in enumerate(own):
            if kind == "schedule":
                _slip(
                    pages, sheet, joined(document.title, document.stamp_line), is_first=not number
                )
            elif not _grids(pages, sheet, is_first=not number):
                _sheet(pages, sheet, is_first=not number)
    return pages.finish()


def _sheet(pages: Pages, sheet: Sheet, is_first: bool) -> None:
    width, room = pages.space()
    head, foot = _head(pages, sheet, width), _foot(pages, sheet, width, 11)
    size, tables = _largest_tables(pages, sheet, room - height(head) - height(foot) - 16)
    pages.new_page(_section(pages, sheet), title=sheet.title)
    _bookmark(pages, sheet, is_first)
    pages.flow(head, after=16)
    for table in tables:
        table.draw(_continued(pages, sheet))
        pages.y -= size
    for about, lines in sheet.details:
        texts = [(about, Style(12, True, ACCENT)), *((line, Style(size)) for line in lines)]
        pages.flow(pages.wrap(width, *texts), after=size)
    pages.flow(foot)


def _largest_tables(pages: Pages, sheet: Sheet, room: float) -> tuple[float, list[TableLayout]]:
    """Lay out a sheet's tables in the largest type that fits the page and keeps words whole.

    Type does not shrink where that would not help.
    """

    def lay_out(size: float) -> list[TableLayout]:
        padding = size * (0.55 if size > 12 else 0.3)
        return [TableLayout(pages, table, size, padding) for table in sheet.tables]

    sizes, fitting = _SIZES[sheet.kind][1], []
    for size in sizes:
        tables = lay_out(size)
        if sum(table.height + size for table in tables) <= room:
            if not any(table.splits_words() for table in tables):
                return size, tables
            fitting.append((size, tables))
    if fitting:
        return fitting[0]
    return (
        (size, tables)
        if size >= _MIN_READABLE_SIZE
        else (_MIN_READABLE_SIZE, lay_out(_MIN_READABLE_SIZE))
    )


def _grids(pages: Pages, sheet: Sheet, is_first: bool) -> bool:
    """Draw a sheet's grids. False if it has none, or one would not fit in readable type."""
    width, room = pages.space(wide=True)
    head = _head(pages, sheet, width)
    for size in _GRID_SIZES if sheet.grids else ():
        grids = GridsLayout(pages, sheet.grids, size)
        if height(head) + 10 + grids.height <= room and not grids.splits_words():
            break
    else:
        return False
    for number, grid in enumerate(sheet.grids, start=1):
        part = f" {number}/{len(sheet.grids)}" if len(sheet.grids) > 1 else ""
        pages.new_page(_section(pages, sheet) + part, wide=True, title=sheet.title)
        if number == 1:
            _bookmark(pages, sheet, is_first)
        pages.flow(head, after=10)
        grids.draw(grid)
    return True


def _slip(pages: Pages, sheet: Sheet, stamp: str, is_first: bool) -> None:
    """Draw a personal schedule. Several share a page and are cut out, so each has a stamp."""
    width, (title_size, [size]) = pages.space()[0], _SIZES["schedule"]
    head = pages.wrap(width, (sheet.heading, Style(title_size, True)))
    foot = _foot(pages, sheet, width, size - 0.5) + pages.wrap(width, (stamp, SMALL))
    tables = [TableLayout(pages, table, size, 1.5) for table in sheet.tables]
    if is_first or height(head + foot) + sum(t.height + 3 for t in tables) > pages.room:
        pages.new_page(_section(pages, sheet))
    _bookmark(pages, sheet, is_first)
    pages.flow(head)
    for table in tables:
        table.draw(_continued(pages, sheet))
        pages.y -= 3
    pages.flow(foot, after=_SLIP_GAP)
    if pages.room > 0:
        pages.cutting_line()
    pages.y -= _SLIP_GAP


def _head(pages: Pages, sheet: Sheet, width: float) -> Lines:
    """Lay out a sheet's heading. The title shrinks until it takes two lines with no word cut."""
    size = _SIZES[sheet.kind][0]
    while size > 16:
        style = Style(size, True)
        widest = style.widest_word(sheet.title)
        if widest <= width and len(pages.wrap(width, (sheet.title, style))) <= 2:
            break
        size -= 2
    subtitle = Style({"door": 20, "sign_in": 11}.get(sheet.kind, 14), colour=ACCENT)
    lines = pages.wrap(width, (sheet.title, Style(size, True)), (sheet.subtitle, subtitle))
    for note in sheet.notes:
        lines += [("", Style(5)), *pages.wrap(width, (note, Style(12)))]
    return lines


def _foot(pages: Pages, sheet: Sheet, width: float, size: float) -> Lines:
    if not sheet.changes:
        return []
    heading = pages.say("changes"), Style(size, True, ALERT)
    return pages.wrap(width, heading, *((line, Style(size)) for line in sheet.changes))


def _continued(pages: Pages, sheet: Sheet) -> Lines:
    title = pages.say("continued", title=sheet.title), Style(12, True)
    return pages.wrap(pages.space()[0], title, (sheet.subtitle, Style(10, colour=MUTED)))[:6]


def _section(pages: Pages, sheet: Sheet) -> str:
    """Give the label for the page's corner, or none if the sheet's title says enough."""
    corner = {"timetable": "timetable", "sign_in": "one_sign_in", "schedule": "schedule"}
    return pages.say(corner[sheet.kind]) if sheet.kind in corner else ""


def _bookmark(pages: Pages, sheet: Sheet, is_first: bool) -> None:
    if is_first:
        pages.bookmark(pages.say(sheet.kind), level=0)
    pages.bookmark(sheet.heading, level=1)
