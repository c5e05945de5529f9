"""The `pdf` format. Text is drawn, never parsed, so no name can be taken for markup."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.pdf_certificate import draw_certificate
from mnemo.exports.formats.printing.pdf_grids import GridsLayout
from mnemo.exports.formats.printing.pdf_head import Head
from mnemo.exports.formats.printing.pdf_pages import SMALL, Pages
from mnemo.exports.formats.printing.pdf_tables import TableLayout, lay_out_tables
from mnemo.exports.formats.printing.pdf_text import (
    ACCENT,
    ALERT,
    MUTED,
    Lines,
    Style,
    can_print,
    height,
)
from mnemo.exports.formats.printing.printout import printout_of
from mnemo.exports.formats.printing.sheets import Drawn, Kind, Printout, Sheet, joined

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
    "programme": (24, (12, 11, 10, 9, 8.5)),
    "run_sheet": (24, (11, 10, 9.5)),
    "packing": (24, (11,)),
    "class_list": (22, (11, 10, 9, 8)),
    "invitation": (24, (11, 10, 9)),
    "attendance": (20, (10.5, 10)),
    "term": (24, (11, 10, 9)),
}
_AIRY = ("programme", "invitation", "term")
_GRID_SIZES = (13, 12, 11, 10, 9, 8)
_SLIP_GAP, _SLIP_CODE = 12.0, 56.0
_MAX_LOST = 20
_MIN_READABLE_SIZE = 11


def render(document: PlanDocument) -> Drawn:
    return draw(printout_of(replace(document, can_show=can_print)))


def draw(printout: Printout) -> Drawn:
    pages, say = Pages(printout), printout.say
    for kind, own in groupby(printout.sheets, key=lambda sheet: sheet.kind):
        for number, sheet in enumerate(own):
            if kind == "schedule":
                stamp = joined(printout.title, printout.stamp_line, sheet.timezone)
                _slip(pages, sheet, stamp, is_first=not number)
            elif kind == "certificate":
                pages.new_sheet(sheet, "", wide=True)
                _bookmark(pages, sheet, is_first=not number)
                draw_certificate(pages, sheet)
            elif not _grids(pages, sheet, is_first=not number):
                _sheet(pages, sheet, is_first=not number)
    lost = list(dict.fromkeys(pages.wrap.unprintable))
    words = ", ".join(word[:40] for word in lost[:_MAX_LOST]) + "…" * (len(lost) > _MAX_LOST)
    return Drawn(pages.finish(), (say("cannot_print", words=words),) if lost else ())


def _sheet(pages: Pages, sheet: Sheet, is_first: bool) -> None:
    width, room = pages.space()
    head, foot = Head(pages, sheet, width, _SIZES[sheet.kind][0]), _foot(pages, sheet, width, 11)
    foot += pages.wrap(width, *((line, Style(11)) for line in sheet.closing))
    foot += pages.wrap(width, *((line, SMALL) for line in sheet.sources))
    about = [
        pages.wrap(width, (name, Style(12, True, ACCENT)), *((n, Style(10.5)) for n in lines))
        for name, lines in sheet.details
    ]
    room -= head.height + 16 + height(foot) + sum(height(each) + 10 for each in about)
    size, tables = _largest_tables(pages, sheet, room)
    pages.new_sheet(sheet, _section(pages, sheet))
    _bookmark(pages, sheet, is_first)
    head.draw(after=16)
    for table in tables:
        table.draw(_continued(pages, sheet))
        pages.y -= size
    for lines in about:
        if height(lines[:3]) > pages.room:
            pages.new_page()
        pages.flow(lines, after=10)
    pages.flow(foot)


def _largest_tables(pages: Pages, sheet: Sheet, room: float) -> tuple[float, list[TableLayout]]:
    """Lay out a sheet's tables in the largest type that fits the page and keeps words whole.

    Type does not shrink where that would not help.
    """

    def lay_out(size: float) -> list[TableLayout]:
        padding = size * (0.55 if size > 12 or (size > 10 and sheet.kind in _AIRY) else 0.3)
        return lay_out_tables(pages, sheet.tables, size, padding, pages.space()[0])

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
    head = Head(pages, sheet, width, _SIZES[sheet.kind][0])
    for size in _GRID_SIZES if sheet.grids else ():
        grids = GridsLayout(pages, sheet.grids, size)
        if head.height + 10 + grids.height <= room and not grids.splits_words():
            break
    else:
        return False
    for number, grid in enumerate(sheet.grids, start=1):
        part = f" {number}/{len(sheet.grids)}" if len(sheet.grids) > 1 else ""
        pages.new_sheet(sheet, _section(pages, sheet) + part, wide=True)
        if number == 1:
            _bookmark(pages, sheet, is_first)
        head.draw(after=10)
        grids.draw(grid)
    return True


def _slip(pages: Pages, sheet: Sheet, stamp: str, is_first: bool) -> None:
    """Draw a personal schedule. Several share a page and are cut out, so each has a stamp."""
    width, (title_size, [size]) = pages.space()[0], _SIZES["schedule"]
    width -= _SLIP_CODE + 14 if sheet.link else 0
    head = pages.wrap(width, (sheet.heading, Style(title_size, True)))
    head += pages.wrap(width, *((line, Style(size)) for line in sheet.notes))
    foot = _foot(pages, sheet, width, size - 0.5) + pages.wrap(width, (stamp, SMALL))
    tables = lay_out_tables(pages, sheet.tables, size, 1.5, width)
    needed = height(head + foot) + sum(t.height + 3 for t in tables)
    lacking = max(0, _SLIP_CODE + 10 - needed) if sheet.link else 0
    if is_first or needed + lacking > pages.room:
        # The slips of one page may be in different zones.
        pages.new_sheet(replace(sheet, timezone=""), _section(pages, sheet))
    _bookmark(pages, sheet, is_first)
    if sheet.link:
        pages.qr_code(sheet.link, _SLIP_CODE)
    pages.flow(head)
    for table in tables:
        table.draw(_continued(pages, sheet))
        pages.y -= 3
    pages.flow(foot, after=_SLIP_GAP + lacking)
    if pages.room > 0:
        pages.cutting_line()
    pages.y -= _SLIP_GAP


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
    corner |= {"programme": "programme", "class_list": "class_list"}
    return pages.say(corner[sheet.kind]) if sheet.kind in corner else ""


def _bookmark(pages: Pages, sheet: Sheet, is_first: bool) -> None:
    if is_first:
        pages.bookmark(pages.say(sheet.kind), level=0)
    pages.bookmark(sheet.label or sheet.heading, level=1)
