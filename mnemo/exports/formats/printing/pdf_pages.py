"""Pages filled from the top, each with the event's name above and the release's stamp below."""

from functools import cache
from io import BytesIO
from threading import Lock

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas

from mnemo.errors import LimitExceeded
from mnemo.exports.formats.printing.pdf_fonts import set_line
from mnemo.exports.formats.printing.pdf_text import (
    ALERT,
    MISSING,
    MUTED,
    LineBreaker,
    Lines,
    Style,
    height,
    is_plain,
    shortened,
)
from mnemo.exports.formats.printing.qr import code_of
from mnemo.exports.formats.printing.sheets import Printout, Sheet, joined

MARGIN = 40.0
RULE, SHADE = "#b9c2bf", "#f0f2f1"
SMALL = Style(7.0, colour=MUTED)
_PAPERS = {"a4": A4, "letter": LETTER}
_TOP, _BOTTOM = 52.0, 54.0
# The fonts are shared by the process, and embedding one moves its read position.
_EMBEDDING = Lock()
_colour = cache(HexColor)


class Pages:
    """The PDF being drawn. `y` is how far the page is filled, in points from its bottom edge."""

    def __init__(self, printout: Printout) -> None:
        self.say, self.wrap = printout.say, LineBreaker()
        self._printout, self._file = printout, BytesIO()
        self._canvas = Canvas(
            self._file,
            initialFontName=SMALL.font,  # type: ignore[arg-type]  # the stubs say it is a number
            lang=printout.say.language,
            invariant=True,
        )
        self._section, self._is_open, self._lacks_characters = "", False, False
        self._paper = self._size = _PAPERS[printout.paper]
        self.y, self._names_event, self._timezone = 0.0, True, ""

    @property
    def width(self) -> float:
        return self._size[0] - 2 * MARGIN

    @property
    def room(self) -> float:
        return self.y - _BOTTOM

    def space(self, wide: bool = False) -> tuple[float, float]:
        """The width and height that an empty page offers."""
        across, down = landscape(self._paper) if wide else self._paper
        return across - 2 * MARGIN, down - _TOP - _BOTTOM

    def new_sheet(self, sheet: Sheet, section: str, wide: bool = False) -> None:
        """Start a sheet's first page. It names the event above, unless its own heading does."""
        self.new_page(wide)
        self._section, self._timezone = section, sheet.timezone
        title = self._printout.title
        self._names_event = not (title in (sheet.title, *sheet.notes) or title in sheet.subtitle)

    def new_page(self, wide: bool = False) -> None:
        self._close()
        if self._canvas.getPageNumber() > (most := self._printout.max_pages):
            raise LimitExceeded(
                f"the PDF would have over {most:,} pages; give a group, a room or a person as "
                "the audience, or print the html format."
            )
        self._names_event = True
        self._size = landscape(self._paper) if wide else self._paper
        self._canvas.setPageSize(self._size)
        self.y, self._is_open = self._size[1] - _TOP, True

    def bookmark(self, title: str, level: int) -> None:
        key = f"{self._canvas.getPageNumber()}-{self.y}-{level}"
        self._canvas.bookmarkHorizontalAbsolute(key, self.y + _TOP / 2)
        self._canvas.addOutlineEntry(title, key, level, closed=True)

    def flow(self, lines: Lines, after: float = 0, indent: float = 0) -> None:
        for line in lines:
            if line[1].leading > self.room:
                self.new_page()
            self.write([line], MARGIN + indent, self.y)
            self.y -= line[1].leading
        self.y -= after

    def write(self, lines: Lines, x: float, top: float, align: float = 0) -> None:
        """Draw lines. `align` is the share of each that lies left of `x`: 0.5 centres it."""
        if not lines:
            return
        block, current = self._canvas.beginText(), None
        for text, style in lines:
            self._lacks_characters |= MISSING in text
            left, baseline = x - align * style.width(text) if align else x, top - style.size
            top -= style.leading
            if not is_plain(text):
                self._write_shaped(text, style, left, baseline)
                continue
            if style != current:
                block.setFont(style.font, style.size)
                block.setFillColor(_colour(style.colour))
            block.setTextOrigin(left, baseline)
            block.textLine(text)
            current = style
        self._canvas.drawText(block)

    def _write_shaped(self, text: str, style: Style, x: float, baseline: float) -> None:
        canvas, size = self._canvas, style.size
        canvas.saveState()
        canvas.setFillColor(_colour(style.colour))
        canvas.setStrokeColor(_colour(style.colour))
        canvas.setLineWidth(size * 0.03)
        block = canvas.beginText()
        for piece in set_line(text, style.bold).pieces:
            block.setFont(piece.font, size)
            block.setTextRenderMode(2 if piece.is_thickened else 0)
            block.setTextOrigin(x + piece.x * size, baseline + piece.y * size)
            block.textOut(piece.text)
        canvas.drawText(block)
        canvas.restoreState()

    def qr_code(self, address: str, side: float) -> None:
        """Draw a code at the right of the page, with a caption under it. Neither moves `y`."""
        canvas, code, left = self._canvas, code_of(address), MARGIN + self.width - side
        bars = "".join(f"{x} {y} {length} 1 re " for x, y, length in code.bars)
        canvas.saveState()
        canvas.transform(side / code.size, 0, 0, -side / code.size, left, self.y)
        canvas.addLiteral(f"0 g {bars}f")
        canvas.restoreState()
        canvas.linkURL(address, (left, self.y - side, left + side, self.y))
        self.write([(self.say("scan"), SMALL)], left + side, self.y - side - 4, align=1)

    def centre(self, lines: Lines, x: float, top: float, across: float, down: float) -> None:
        self.write(lines, x + across / 2, top - (down - height(lines)) / 2, align=0.5)

    def fill(self, x: float, top: float, across: float, down: float, colour: str) -> None:
        self._canvas.setFillColor(_colour(colour))
        self._canvas.rect(x, top - down, across, down, stroke=0, fill=1)

    def frame(self, x: float, top: float, across: float, down: float, colour: str) -> None:
        self._canvas.setStrokeColor(_colour(colour))
        self._canvas.setLineWidth(1.4 if colour == ALERT else 0.5)
        self._canvas.rect(x, top - down, across, down)

    def rule(self, across: float, colour: str = RULE, thickness: float = 0.5) -> None:
        self.fill(MARGIN, self.y + thickness / 2, across, thickness, colour)

    def cutting_line(self) -> None:
        self._canvas.setStrokeColor(_colour(MUTED))
        self._canvas.setLineWidth(0.5)
        self._canvas.setDash(3, 4)
        self._canvas.line(MARGIN / 2, self.y, self._size[0] - MARGIN / 2, self.y)
        self._canvas.setDash()

    def finish(self) -> bytes:
        self._close()
        canvas, printout = self._canvas, self._printout
        canvas.setTitle(printout.full_title)
        canvas.setSubject(printout.stamp_line)
        canvas.setAuthor("")
        canvas.setCreator("Mnemo")
        with _EMBEDDING:
            canvas.save()
        return self._file.getvalue()

    def _close(self) -> None:
        if not self._is_open:
            return
        printout, top, right = self._printout, self._size[1] - 26, self._size[0] - MARGIN
        heading = Style(9, colour=MUTED)
        if self._names_event:
            title = shortened(printout.title, heading, self.width - 230)
            self.write([(title, heading)], MARGIN, top)
        self.write([(self._section, heading)], right, top, align=1)
        if printout.is_draft:
            self.write([(self.say("draft_mark"), Style(11, True, ALERT))], right - 150, top + 2, 1)
        page = self.say("page", number=self._canvas.getPageNumber())
        self.write([(joined(printout.stamp_line, self._timezone), SMALL)], MARGIN, 36)
        self.write([(page, SMALL)], right, 36, align=1)
        if self._lacks_characters:
            self.write([(self.say("missing_characters"), SMALL)], MARGIN, 46)
        self._canvas.showPage()
        self._is_open = self._lacks_characters = False
