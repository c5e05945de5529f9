"""Text in the PDF's fonts: what they can print, and where its lines break."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from mnemo.common.normal_forms import normalize
from mnemo.common.text import one_line
from mnemo.exports.formats.printing.pdf_fonts import can_draw, main_font, set_line

MISSING = "\ufffd"
INK, MUTED, ACCENT, ALERT = "#1c2422", "#4d5855", "#14524a", "#a3341c"
_LEADING = 1.28
# No line starts with a mark that French puts a space before, or with the end of "(group B)".
_WORD_END = re.compile(r"(?<!«) +(?![ :;!?»·]|\w{1,2}\))")
_EMOJI = "[\u2600-\u27bf\U0001f000-\U0001faff][\u200d\ufe0f]*"
_DECORATION = re.compile(rf"^(?:{_EMOJI})+ *(?=\w)|(?<=[^ ]) ?(?:{_EMOJI})+(?=$| \()")


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = INK

    @property
    def font(self) -> str:
        return main_font(self.bold).name

    @property
    def leading(self) -> float:
        return self.size * _LEADING

    def width(self, text: str) -> float:
        if is_plain(text):
            return float(main_font(self.bold).embedded.stringWidth(text, self.size))
        return set_line(printable(text), self.bold).width * self.size

    def widest_word(self, text: str) -> float:
        return max(map(self.width, _WORD_END.split(text)))


Lines = list[tuple[str, Style]]


class LineBreaker:
    """Breaks text into lines. A pack repeats itself, so each answer is kept while it is drawn."""

    def __init__(self) -> None:
        self.unprintable: list[str] = []
        self._wrap = lru_cache(maxsize=None)(self._noting)

    def _noting(self, text: str, style: Style, width: float) -> list[str]:
        lines = _wrap(text, style, width)
        if any(MISSING in line for line in lines):
            self.unprintable += [word for word in text.split() if not can_print(word)]
        return lines

    def __call__(self, width: float, *paragraphs: tuple[str, Style]) -> Lines:
        return [
            (line, style) for text, style in paragraphs for line in self._wrap(text, style, width)
        ]


def height(lines: Lines) -> float:
    return sum(style.leading for _, style in lines)


def is_plain(text: str) -> bool:
    """Whether a text is all in the main font, and so needs no shaping."""
    return text.isascii() or main_font(False).characters.issuperset(text)


def printable(text: str) -> str:
    """Replace what no font can print. An emoji before or after a title is left out."""
    composed = normalize("NFC", _DECORATION.sub("", one_line(text)))
    return "".join(each if can_draw(each) else _substitute(each) for each in composed)


def can_print(text: str) -> bool:
    return MISSING not in printable(text)


def shortened(text: str, style: Style, width: float) -> str:
    """Cut a text to one line, for a page's margins."""
    first, *others = _wrap(text, style, width - style.size) or [""]
    return f"{first}…" if others else first


def _substitute(character: str) -> str:
    if unicodedata.category(character) in ("Cf", "Mn"):
        return ""  # a joiner or a variation selector, which takes no room of its own
    plain = normalize("NFKC", character)
    return plain if all(map(can_draw, plain)) else MISSING


def _wrap(text: str, style: Style, width: float) -> list[str]:
    lines: list[str] = []
    for word in filter(None, _WORD_END.split(printable(text).strip())):
        if lines and style.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += _pieces(word, style, width)
    return lines


def _pieces(word: str, style: Style, width: float) -> list[str]:
    """Break a word that is wider than its line: after a hyphen, or else wherever it must."""
    if style.width(word) <= width:
        return [word]
    pieces = [""]
    for character in word:
        if pieces[-1] and style.width(pieces[-1] + character) > width:
            head, hyphen, tail = pieces[-1].rpartition("-")
            pieces[-1:] = [head + hyphen, tail] if head else [pieces[-1], ""]
        pieces[-1] += character
    return pieces
