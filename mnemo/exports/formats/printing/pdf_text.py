"""Text in the PDF's own font: what it can print, and where its lines break."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from mnemo.common.normal_forms import normalize
from mnemo.common.text import one_line

MISSING = "\ufffd"
INK, MUTED, ACCENT, ALERT = "#1c2422", "#4d5855", "#14524a", "#a3341c"
_LEADING = 1.28
# French puts a space before some marks, and no line starts with one.
_WORD_END = re.compile(r"(?<!«) +(?![ :;!?»·])")
_EMOJI = "[\u2600-\u27bf\U0001f000-\U0001faff][\u200d\ufe0f]*"
_DECORATION = re.compile(rf"^(?:{_EMOJI})+ *(?=\w)|(?<=[^ ]) ?(?:{_EMOJI})+(?=$| \()")


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = INK

    @property
    def font(self) -> str:
        return str(_font(self.bold).fontName)

    @property
    def leading(self) -> float:
        return self.size * _LEADING

    def width(self, text: str) -> float:
        return float(_font(self.bold).stringWidth(text, self.size))

    def widest_word(self, text: str) -> float:
        return max(map(self.width, _WORD_END.split(text)))


Lines = list[tuple[str, Style]]


class LineBreaker:
    """Breaks text into lines. A pack repeats itself, so each answer is kept while it is drawn."""

    def __init__(self) -> None:
        self._wrap = lru_cache(maxsize=None)(_wrap)

    def __call__(self, width: float, *paragraphs: tuple[str, Style]) -> Lines:
        return [
            (line, style) for text, style in paragraphs for line in self._wrap(text, style, width)
        ]


def height(lines: Lines) -> float:
    return sum(style.leading for _, style in lines)


def printable(text: str) -> str:
    """Replace what the font cannot print. An emoji before or after a title is left out."""
    known = _font(False).face.charToGlyph
    composed = normalize("NFC", _DECORATION.sub("", one_line(text)))
    return "".join(each if ord(each) in known else _substitute(each) for each in composed)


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
    return plain if all(ord(each) in _font(False).face.charToGlyph for each in plain) else MISSING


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


@cache
def _font(bold: bool) -> TTFont:
    name = f"NotoSans-{'Bold' if bold else 'Regular'}"
    font = TTFont(name, BytesIO((files(__package__) / "fonts" / f"{name}.ttf").read_bytes()))
    pdfmetrics.registerFont(font)
    return font
