"""A certificate: one framed page, set in the middle, with boxes to sign in."""

from mnemo.exports.formats.printing.pdf_head import letterhead
from mnemo.exports.formats.printing.pdf_pages import MARGIN, RULE, Pages
from mnemo.exports.formats.printing.pdf_text import ACCENT, MUTED, Lines, Style, height
from mnemo.exports.formats.printing.sheets import Sheet

_INSET, _BOX = 36.0, 70.0


def draw_certificate(pages: Pages, sheet: Sheet) -> None:
    top, down, width = pages.y, pages.room, pages.width - 2 * _INSET
    pages.frame(MARGIN, top, pages.width, down, ACCENT)
    pages.frame(MARGIN + 4, top - 4, pages.width - 8, down - 8, RULE)
    room = down - _BOX - 1.5 * _INSET
    for scale in (1, 0.9, 0.8, 0.7, 0.55, 0.4):
        if height(lines := _text(pages, sheet, width, scale)) <= room:
            break
    pages.centre(lines, MARGIN + _INSET, top - _INSET / 2, width, room)
    share, box_top = (width + _INSET) / len(sheet.signatures), top - down + _BOX + 0.7 * _INSET
    for number, label in enumerate(sheet.signatures):
        left = MARGIN + _INSET + number * share
        pages.frame(left, box_top, share - _INSET, _BOX, RULE)
        pages.write([(label, Style(9, colour=MUTED))], left + 6, box_top - 4)


def _text(pages: Pages, sheet: Sheet, width: float, scale: float) -> Lines:
    def block(text: str, style: Style, after: float) -> Lines:
        lines = pages.wrap(width, (text, style._replace(size=style.size * scale)))
        return [*lines, ("", Style(after * scale))]

    say, (certifies, took_part, event) = pages.say, sheet.notes
    facts = (say("field", name=name, value=value) for name, value in sheet.facts)
    return [
        *letterhead(pages, sheet, width),
        ("", Style(12 * scale)),
        *block(sheet.title, Style(30, True, ACCENT), 10),
        *block(certifies, Style(12, colour=MUTED), 3),
        *block(sheet.subtitle, Style(26, bold=bool(sheet.subtitle.strip("."))), 3),
        *block(took_part, Style(12, colour=MUTED), 3),
        *block(event, Style(18, True), 10),
        *(line for fact in facts for line in block(fact, Style(11), 2)),
    ]
