"""The PDF's fonts: which one has a character, and how a line of any script is set in them."""

import gzip
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from threading import Lock
from typing import NamedTuple

import uharfbuzz  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

# By the first word of a character's Unicode name. Each is read when a document first needs it.
_SCRIPTS = (
    *("Arabic", "Armenian", "Bengali", "Devanagari", "Ethiopic"),
    *("Georgian", "Hebrew", "Tamil", "Thai"),
)
_FILES = {script.upper(): f"NotoSans{script}-Regular.ttf.gz" for script in _SCRIPTS}
_EAST_ASIAN = "wqy-microhei.ttc.gz"
_PRIVATE_USE = 0xE000
_LOADING = Lock()

# Over a line's bidirectional classes: R is right to left, L left to right, 9 a digit, : what may
# stand inside a number or a time. A number that follows, as in "room 3", belongs to the words.
_RIGHT_TO_LEFT = re.compile(
    r"""R
    (?: (?: [^L()] | \([^L()]*\) )* (?: R | \([^L()R]*R[^L()]*\) ) )?  # brackets go in pairs
    (?: [ ]?9+ (?![9:]) )?""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"(9+(?::9+)*)")
_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "9", "AN": "9"}
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class Piece(NamedTuple):
    """Characters of one font, drawn together at `x` and `y`, which are in ems."""

    font: str
    text: str
    x: float
    y: float
    is_thickened: bool
    """Its font has no bold, so its outline is stroked."""


class Line(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float


class _Font:
    """A font file. HarfBuzz shapes the scripts whose letters join, stack or change places."""

    def __init__(self, filename: str) -> None:
        data = (files(__package__) / "fonts" / filename).read_bytes()
        data = gzip.decompress(data) if filename.endswith(".gz") else data
        self.name = filename.partition(".")[0]
        self.embedded = TTFont(self.name, BytesIO(data))
        self.characters = frozenset(map(chr, self.embedded.face.charToGlyph))
        self._shaper = None
        if filename in _FILES.values():
            self._shaper = uharfbuzz.Font(uharfbuzz.Face(data))
            self._codes = self._name_every_glyph()
        pdfmetrics.registerFont(self.embedded)

    def glyphs(self, text: str, is_reversed: bool) -> Iterator[tuple[str, float, float, float]]:
        """Yield what to draw from left to right: each text, its offsets and its advance."""
        if self._shaper is None:
            drawn = text[::-1].translate(_MIRRORED) if is_reversed else text
            yield drawn, 0, 0, self.embedded.stringWidth(drawn, 1)
            return
        buffer, em = uharfbuzz.Buffer(), self._shaper.face.upem
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if is_reversed else "ltr"
        uharfbuzz.shape(self._shaper, buffer)
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            yield (
                self._codes[glyph.codepoint],
                at.x_offset / em,
                at.y_offset / em,
                at.x_advance / em,
            )

    def _name_every_glyph(self) -> dict[int, str]:
        """ReportLab draws characters, so a ligature that has none is given a private one."""
        assert self._shaper is not None
        face, shaper = self.embedded.face, self._shaper
        codes = {glyph: code for code, glyph in sorted(face.charToGlyph.items(), reverse=True)}
        for glyph in set(range(shaper.face.glyph_count)) - codes.keys():
            code = codes[glyph] = _PRIVATE_USE + glyph
            face.charToGlyph[code] = glyph
            face.charWidths[code] = shaper.get_glyph_h_advance(glyph) * 1000 / shaper.face.upem
        return {glyph: chr(code) for glyph, code in codes.items()}


def main_font(bold: bool) -> _Font:
    """Noto Sans, which has Latin, Greek and Cyrillic."""
    return _font(f"NotoSans-{'Bold' if bold else 'Regular'}.ttf")


def can_draw(character: str) -> bool:
    return character in _font_of(character, False).characters


@lru_cache(maxsize=4096)
def set_line(text: str, bold: bool) -> Line:
    """Set a line whose every character can be drawn."""
    pieces, x = [], 0.0
    for run, is_reversed in _in_visual_order(text):
        parts = [(f, "".join(own)) for f, own in groupby(run, lambda c: _font_of(c, bold))]
        for font, part in reversed(parts) if is_reversed else parts:
            is_thickened = bold and font is not main_font(True)
            for drawn, across, up, advance in font.glyphs(part, is_reversed):
                pieces.append(Piece(font.name, drawn, x + across, up, is_thickened))
                x += advance
    return Line(tuple(pieces), x)


def _in_visual_order(text: str) -> Iterator[tuple[str, bool]]:
    """Split a left-to-right line into runs, and say which of them read from the right.

    Unicode's own algorithm would pull the hours that follow an Arabic name in front of it.
    """
    classes, done = "".join(map(_class_of, text)), 0
    for span in _RIGHT_TO_LEFT.finditer(classes):
        yield text[done : span.start()], False
        end = done = span.end()
        for part in reversed(_NUMBER.split(span[0])):
            yield text[end - len(part) : end], not part.startswith("9")
            end -= len(part)
    yield text[done:], False


def _class_of(character: str) -> str:
    if character in "·,":  # these separate the fields of a line, each of which stays in its place
        return "L"
    if character in " ()":
        return character
    if character in ":./-–":
        return ":"
    kind = unicodedata.bidirectional(character)
    is_vowel = kind == "NSM" and _script_of(character) in ("ARABIC", "HEBREW")
    return "R" if is_vowel else _CLASSES.get(kind, "?")


def _script_of(character: str) -> str:
    return re.split("[ -]", unicodedata.name(character, "").removeprefix("EXTENDED "))[0]


@lru_cache(maxsize=4096)
def _font_of(character: str, bold: bool) -> _Font:
    main = main_font(bold)
    if filename := _FILES.get(_script_of(character)):
        return _font(filename)
    return main if character in main.characters else _font(_EAST_ASIAN)


@cache
def _font(filename: str) -> _Font:
    with _LOADING:  # ReportLab keeps the first font of a name, so two threads must get the same
        return _loaded(filename)


_loaded = cache(_Font)
