"""A4 pages filled from the top, each with the event's name above and the release's stamp below."""

from functools import cache
from io import BytesIO
from threading import Lock

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, landscape
from reportlab.pdfgen.canvas import Canvas

from mnemo.describe.document import PlanDocument
from mnemo.errors import LimitExceeded
from mnemo.exports.formats.printing.pdf_text import (
    ALERT,
    MISSING,
    MUTED,
    LineBreaker,
    Lines,
    Style,
    height,
    shortened,
)

MARGIN = 40.0
RULE, SHADE = "#b9c2bf", "#f0f2f1"
SMALL = Style(7.0, colour=MUTED)
_TOP, _BOTTOM = 52.0, 54.0
# The fonts are shared by the process, and embedding one moves its read position.
_EMBEDDING = Lock()
_colour = cache(HexColor)


class Pages:
    """The PDF being drawn. `y` is how far the page is filled, in points from its bottom edge."""

    def __init__(self, document: PlanDocument) -> None:
        self.say, self.wrap = document.say, LineBreaker()
        self._document, self._file = document, BytesIO()
        self._canvas = Canvas(
            self._file,
            initialFontName=SMALL.font,  # type: ignore[arg-type]  # the stubs say it is a number
            lang=document.say.language,
            invariant=True,
        )
        self._section, self._is_open, self._lacks_characters = "", False, False
        self._size, self.y, self._names_event = A4, 0.0, True

    @property
    def width(self) -> float:
        return self._size[0] - 2 * MARGIN

    @property
    def room(self) -> float:
        return self.y - _BOTTOM

    @staticmethod
    def space(wide: bool = False) -> tuple[float, float]:
        """The width and height that an empty page offers."""
        across, down = landscape(A4) if wide else A4
        return across - 2 * MARGIN, down - _TOP - _BOTTOM

    def new_page(self, section: str | None = None, wide: bool = False, title: str = "") -> None:
        """Start a page. `title` is that of its sheet, so that the event is not named twice."""
        self._close()
        if self._canvas.getPageNumber() > (most := self._document.limits.pages):
            raise LimitExceeded(
                f"the PDF would have over {most:,} pages; give a group, a room or a person as "
                "the audience, or print the html format."
            )
        self._names_event = title != self._document.title
        self._section = self._section if section is None else section
        self._size = landscape(A4) if wide else A4
        self._canvas.setPageSize(self._size)
        self.y, self._is_open = self._size[1] - _TOP, True

    def bookmark(self, title: str, level: int) -> None:
        key = f"{self._canvas.getPageNumber()}-{self.y}-{level}"
        self._canvas.bookmarkHorizontalAbsolute(key, self.y + _TOP / 2)
        self._canvas.addOutlineEntry(title, key, level, closed=True)

    def flow(self, lines: Lines, after: float = 0) -> None:
        for line in lines:
            if line[1].leading > self.room:
                self.new_page()
            self.write([line], MARGIN, self.y)
            self.y -= line[1].leading
        self.y -= after

    def write(self, lines: Lines, x: float, top: float, align: float = 0) -> None:
        """Draw lines. `align` is the share of each that lies left of `x`: 0.5 centres it."""
        if not lines:
            return
        block, current = self._canvas.beginText(), None
        for text, style in lines:
            self._lacks_characters |= MISSING in text
            if style != current:
                block.setFont(style.font, style.size)
                block.setFillColor(_colour(style.colour))
            block.setTextOrigin(x - align * style.width(text) if align else x, top - style.size)
            block.textLine(text)
            top, current = top - style.leading, style
        self._canvas.drawText(block)

    def centre(self, lines: Lines, x: float, top: float, across: float, down: float) -> None:
        self.write(lines, x + across / 2, top - (down - height(lines)) / 2, align=0.5)

    def fill(self, x: float, top: float, across: float, down: float, colour: str) -> None:
        self._canvas.setFillColor(_colour(colour))
        self._canvas.rect(x, top - down, across, down, stroke=0, fill=1)

    def frame(self, x: float, top: float, across: float, down: float, colour: str) -> None:
        self._canvas.setStrokeColor(_colour(colour))
        self._canvas.setLineWidth(1.4 if colour == ALERT else 0.5)
        self._canvas.rect(x, top - down, across, down)

    def rule(self, colour: str = RULE, thickness: float = 0.5) -> None:
        self.fill(MARGIN, self.y + thickness / 2, self.width, thickness, colour)

    def cutting_line(self) -> None:
        self._canvas.setStrokeColor(_colour(MUTED))
        self._canvas.setLineWidth(0.5)
        self._canvas.setDash(3, 4)
        self._canvas.line(MARGIN / 2, self.y, self._size[0] - MARGIN / 2, self.y)
        self._canvas.setDash()

    def finish(self) -> bytes:
        self._close()
        canvas, document = self._canvas, self._document
        canvas.setTitle(document.full_title)
        canvas.setSubject(document.stamp_line)
        canvas.setAuthor("")
        canvas.setCreator("Mnemo")
        with _EMBEDDING:
            canvas.save()
        return self._file.getvalue()

    def _close(self) -> None:
        if not self._is_open:
            return
        document, top, right = self._document, self._size[1] - 26, self._size[0] - MARGIN
        heading = Style(9, colour=MUTED)
        if self._names_event:
            title = shortened(document.title, heading, self.width - 230)
            self.write([(title, heading)], MARGIN, top)
        self.write([(self._section, heading)], right, top, align=1)
        if document.stamp is None:
            self.write([(self.say("draft_mark"), Style(11, True, ALERT))], right - 150, top + 2, 1)
        page = self.say("page", number=self._canvas.getPageNumber())
        self.write([(f"{document.stamp_line} · {document.timezone}", SMALL)], MARGIN, 36)
        self.write([(page, SMALL)], right, 36, align=1)
        if self._lacks_characters:
            self.write([(self.say("missing_characters"), SMALL)], MARGIN, 46)
        self._canvas.showPage()
        self._is_open = self._lacks_characters = False
