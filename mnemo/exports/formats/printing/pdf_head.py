"""The top of a sheet: its letterhead, title, notes and facts, with its QR code beside them."""

from mnemo.exports.formats.printing.pdf_pages import MARGIN, Pages
from mnemo.exports.formats.printing.pdf_text import ACCENT, MUTED, Lines, Style, height
from mnemo.exports.formats.printing.sheets import Sheet

_CAPTION, _GAP = 10.0, 16.0
_FACT, _LABEL = Style(10.5), Style(10.5, True, MUTED)


class Head:
    def __init__(self, pages: Pages, sheet: Sheet, width: float, title_size: float) -> None:
        self._pages, self._link = pages, sheet.link
        self._code = (96.0 if sheet.kind == "door" else 60.0) if sheet.link else 0
        beside = width - (self._code + _GAP if sheet.link else 0)
        self._lines = letterhead(pages, sheet, beside) + [("", Style(22))] * bool(sheet.letterhead)
        self._lines += _title(pages, sheet, beside, title_size)
        self._lines += [("", Style(10))] * (sheet.kind == "invitation")
        for note in sheet.notes:
            self._lines += [("", Style(5)), *pages.wrap(beside, (note, Style(12)))]
        self._indent = max((_LABEL.width(label) + 12 for label, _ in sheet.facts), default=0)
        self._facts = [
            (label, pages.wrap(beside - self._indent, (value, _FACT)))
            for label, value in sheet.facts
        ]
        self._lines += [("", Style(7))] * bool(sheet.facts)
        written = height(self._lines) + sum(height(lines) + 2 for _, lines in self._facts)
        self._lacking = max(0, self._code + _CAPTION - written) if sheet.link else 0
        self.height = written + self._lacking

    def draw(self, after: float) -> None:
        pages = self._pages
        if self._link:
            pages.qr_code(self._link, self._code)
        pages.flow(self._lines)
        for label, lines in self._facts:
            pages.write([(label, _LABEL)], MARGIN, pages.y)
            pages.flow(lines, after=2, indent=self._indent)
        pages.y -= self._lacking + after


def letterhead(pages: Pages, sheet: Sheet, width: float) -> Lines:
    styles = [Style(12, True, ACCENT), *[Style(9.5, colour=MUTED)] * len(sheet.letterhead)]
    return pages.wrap(width, *zip(sheet.letterhead, styles, strict=False))


def _title(pages: Pages, sheet: Sheet, width: float, size: float) -> Lines:
    """Lay out the title, which shrinks until it takes two lines with no word cut."""
    while size > 16:
        style = Style(size, True)
        widest = style.widest_word(sheet.title)
        if widest <= width and len(pages.wrap(width, (sheet.title, style))) <= 2:
            break
        size -= 2
    sizes = {"door": 20, "sign_in": 11, "class_list": 11}
    subtitle = Style(sizes.get(sheet.kind, 14), colour=ACCENT)
    return pages.wrap(width, (sheet.title, Style(size, True)), (sheet.subtitle, subtitle))
