"""Text files as editors and shells really save them."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO

from mnemo.common.content import parse_object
from mnemo.errors import InvalidInput, LimitExceeded

# The longest content, at the twelve bytes that an export takes for an emoji, fits on one line.
MAX_LINE = 100_000_000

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
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
# What editors write on Windows, on a Mac and in central Europe; Excel adds "CSV (MS-DOS)".
_OF_EDITORS = ("cp1252", "mac_roman", "cp1250")
_OF_EXCEL = (*_OF_EDITORS, "cp850")
_OTHER_ENCODINGS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949"]
# A symbol against a letter, or an accented capital after a small letter.
_ODD = "[\x80-\x9f¡-©¬-¯±³-¹¼-¿×÷ƒˆ-˝‚„†‡‰‹›™⁄∂-◊\ufffd]"
_MISREAD = re.compile(f"[A-Za-z]{_ODD}|{_ODD}[A-Za-z]|[a-z][À-ÖØ-ÞŒŠŽŸ]|(?<![^\\W_])[‘’][a-z]")


def read_lines(file: BinaryIO, longest: int = MAX_LINE) -> Iterator[str]:
    """Lines without their endings, from UTF-8, UTF-16, UTF-32 or an older encoding."""
    head = file.read(_BLOCK_BYTES)
    _refuse_binary(head)
    wide = _wide_encoding(head)
    # A full block may end inside a character.
    lines_of_head = head.splitlines()[: -1 if len(head) == _BLOCK_BYTES else None]
    narrow = wide or _older_encoding(lines_of_head, _OF_EDITORS)
    # Latin-1 maps bytes to characters one to one, so lines can be cut before they are decoded.
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(wide or "latin-1")(), translate=True
    )
    blocks = chain([head], iter(lambda: file.read(_BLOCK_BYTES), b""), [b""])
    try:
        for line in _cut((decoder.decode(block, final=not block) for block in blocks), longest):
            text = line if wide else _decode_narrow(line.encode("latin-1"), narrow)
            yield text.lstrip("\ufeff")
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


def decode_text(data: bytes) -> tuple[str, str]:
    """A whole file's text, and the name of its encoding."""
    _refuse_binary(data)
    wide = _wide_encoding(data)
    if not wide and b"\0" in data.rstrip(b"\0"):
        raise InvalidInput("this is not a text file, or its encoding is unknown; save it as UTF-8.")
    encoding = wide or ("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8")
    try:
        return data.decode(encoding).lstrip("\ufeff"), encoding
    except UnicodeDecodeError as error:
        if wide:
            raise InvalidInput(
                f"the file is not readable as {wide} text ({error.reason}); save it as UTF-8."
            ) from None
    # Rows may have been added to a UTF-8 file by a program that writes something else.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    encoding = _older_encoding(lines, _OF_EXCEL)
    return "".join(_decode_narrow(line, encoding, "replace") for line in lines), encoding


def _older_encoding(lines: list[bytes], latin: tuple[str, ...]) -> str:
    """That of the lines which are not UTF-8."""
    foreign = (line for line in lines if line.decode(errors="ignore").encode() != line)
    sample = b" ".join(foreign)[:_BLOCK_BYTES]
    whole_words = re.findall(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z])", sample)
    # In a Latin alphabet, most accented letters are next to a plain one.
    if sum(map(len, whole_words)) > 0.9 * sum(byte > 0x7F for byte in sample):
        from charset_normalizer import from_bytes

        if best := from_bytes(sample, cp_isolation=_OTHER_ENCODINGS).best():
            return best.encoding
    # Names follow no language's statistics: on them, the library takes French for Czech.
    return min(latin, key=lambda e: len(_MISREAD.findall(sample.decode(e, "replace"))))


def _refuse_binary(head: bytes) -> None:
    for signature, what in _BINARY_FILES.items():
        if head.startswith(signature):
            raise InvalidInput(f"this is not a text file: it is {what}.")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS.items():
        if head.startswith(mark):
            return encoding
    # Text nearly always starts in ASCII, which unmarked UTF-16 pairs with a zero byte.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(head.find(0, 0, 2))


def _cut(blocks: Iterator[str], longest: int) -> Iterator[str]:
    unfinished, length = list[str](), 0
    for block in blocks:
        *finished, rest = block.split("\n")
        for end in finished:
            yield "".join([*unfinished, end])
            unfinished, length = [], 0
        unfinished.append(rest)
        if (length := length + len(rest)) > longest:
            raise LimitExceeded(f"a line is over {longest:,} bytes; is this the right file?")
    yield "".join(unfinished)


def _decode_narrow(line: bytes, encoding: str, errors: str = "strict") -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(encoding, errors)
