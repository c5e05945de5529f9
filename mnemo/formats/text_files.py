"""Text files as editors and shells really save them."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO

from mnemo.errors import InvalidInput
from mnemo.records.content import parse_object

_BLOCK_BYTES = 1 << 16
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BINARY_FILES = {
    b"SQLite format 3": "an SQLite database; open it with --db, or use `mnemo store restore`",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "compressed with gzip; unpack it first",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text; save it as plain text",
}


def read_lines(file: BinaryIO) -> Iterator[str]:
    """Lines without their endings, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    head = file.read(_BLOCK_BYTES)
    for signature, what in _BINARY_FILES.items():
        if head.startswith(signature):
            raise InvalidInput(f"this is not a text file: it is {what}.")
    wide = _wide_encoding(head)
    # Latin-1 maps bytes to characters one to one, so lines can be cut before they are decoded.
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(wide or "latin-1")(), translate=True
    )
    blocks = chain([head], iter(lambda: file.read(_BLOCK_BYTES), b""), [b""])
    try:
        for line in _cut(decoder.decode(block, final=not block) for block in blocks):
            yield (line if wide else _decode_narrow(line.encode("latin-1"))).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise InvalidInput(
            f"the file is not readable as {wide or 'UTF-8 or Windows-1252'} text "
            f"({error.reason}); save it as UTF-8."
        ) from None


def read_json_lines(file: BinaryIO) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object of a JSON Lines file with its line number. Blank lines are passed over."""
    for number, line in enumerate(read_lines(file), start=1):
        if line.strip():
            yield number, parse_object(line, f"line {number}")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS.items():
        if head.startswith(mark):
            return encoding
    # JSON starts with an ASCII character, which unmarked UTF-16 pairs with a zero byte.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(head.find(0, 0, 2))


def _cut(blocks: Iterator[str]) -> Iterator[str]:
    unfinished: list[str] = []
    for block in blocks:
        *finished, rest = block.split("\n")
        for end in finished:
            yield "".join([*unfinished, end])
            unfinished = []
        unfinished.append(rest)
    yield "".join(unfinished)


def _decode_narrow(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252")
