"""Turn a file's bytes into text. chardet detects the encoding, unless the caller names it."""

import codecs
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, BinaryIO

from mnemo.common.content import parse_object
from mnemo.common.validation import field_error
from mnemo.errors import InvalidInput, LimitExceeded

# The longest content, at the twelve bytes that an export takes for an emoji, fits on one line.
MAX_LINE = 100_000_000
# Any other 8-bit encoding makes chardet misread some Windows-1252 files: see bench/encodings.py.
DETECTED_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)

_BLOCK_BYTES = 1 << 20
# Python lists these as text encodings, but no file is saved in them.
_NOT_FOR_FILES = ("charmap", "idna", "punycode", "raw-unicode-escape", "unicode-escape")
_OTHER_FORMATS = {
    b"SQLite format 3": "an SQLite database; open it with --db, or use `mnemo store restore`",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "compressed with gzip; unpack it first",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text; save it as plain text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_ADVICE = "save it as UTF-8 or, for a table or a calendar, name its encoding"


def decode_text(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """Return a whole file's text, and the name of the encoding that it was read in."""
    _refuse_other_formats(data)
    encoding = encoding or _detect(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _misfit_error(encoding, f"{error.reason}, at byte {error.start + 1:,}") from None
    if "\0" in text.rstrip("\0"):
        raise _misfit_error(encoding, "it has null characters")
    return text.lstrip("\ufeff"), encoding


def read_lines(file: BinaryIO, longest: int = MAX_LINE) -> Iterator[str]:
    """Yield a file's lines without their endings. Its first block decides the encoding."""
    head = file.read(_BLOCK_BYTES)
    _refuse_other_formats(head)
    head += file.readline(longest)  # half a UTF-8 character would pass for Windows-1252
    encoding = _detect(head)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    blocks = chain([head], iter(lambda: file.read(_BLOCK_BYTES), b""), [b""])
    try:
        for line in _split((decoder.decode(block, final=not block) for block in blocks), longest):
            yield line.lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise _misfit_error(encoding, error.reason) from None


def read_json_lines(file: BinaryIO) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each object of a JSON Lines file with its line number. Blank lines are skipped."""
    for number, line in enumerate(read_lines(file), start=1):
        if line.strip():
            yield number, parse_object(line, f"line {number}")


def checked_encoding(name: str) -> str:
    """Validate an encoding's name, and return Python's: "Windows-1252" gives "cp1252"."""
    with suppress(LookupError, ValueError):
        "a".encode(name)  # refuses codecs that are not for text, such as zip
        if (known := codecs.lookup(name).name) not in _NOT_FOR_FILES:
            return known
    raise field_error("encoding", "an encoding, such as utf-8, windows-1252, mac-roman or cp850")


def _detect(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,  # the first accent may be on the last row
        include_encodings=DETECTED_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if found is None:
        raise InvalidInput(
            f"this is not a text file, or it is in neither Unicode nor Windows-1252; {_ADVICE}.",
            encodings_tried=list(DETECTED_ENCODINGS),
        )
    # ASCII is part of UTF-8, and a stream may go on with accents.
    return "utf-8" if found == "ascii" else found


def _misfit_error(encoding: str, reason: str) -> InvalidInput:
    return InvalidInput(
        f"the file is not readable as {encoding} text ({reason}); {_ADVICE}.",
        encodings_tried=[encoding],
    )


def _refuse_other_formats(head: bytes) -> None:
    for signature, what in _OTHER_FORMATS.items():
        if head.startswith(signature):
            raise InvalidInput(f"this is not a text file: it is {what}.")


def _split(blocks: Iterator[str], longest: int) -> Iterator[str]:
    """Cut blocks of text into lines, without ever holding much more than `longest`."""
    pieces, length = list[str](), 0
    for block in blocks:
        for index, piece in enumerate(block.split("\n")):
            if index:
                yield "".join(pieces)
                pieces, length = [], 0
            pieces.append(piece)
            if (length := length + len(piece)) > longest:
                raise LimitExceeded(f"a line is over {longest:,} bytes; is this the right file?")
    yield "".join(pieces)
