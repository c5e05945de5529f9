"""Read checkpoints and verifier keys from files that people saved, then parse them strictly."""

import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from mnemo.common.decoding import read_lines
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.ledger.checkpoint import ORIGIN_PREFIX, Checkpoint
from mnemo.ledger.note import Note, Verifier

_MAX_LINE = 100_000
_MAX_LINES = 1_000_000
# The dash is not signed, and a Windows console turns it into three other characters.
_SIGNATURE_LINE = re.compile(r"\S{1,3}\s+(\S+)\s+(\S+)")
_VERIFIER_KEY = re.compile(r"(?<![^\s+\"'])[^\s+\"']++\+[0-9a-f]{8}\+[A-Za-z0-9+/]*")


def read_checkpoints(file: BinaryIO) -> list[Note]:
    """Read every checkpoint in a file. Appending with `>>` makes files that hold several."""
    blocks: list[list[str]] = []
    for line in filter(None, map(str.strip, read_short_lines(file))):
        if line.startswith(ORIGIN_PREFIX):
            blocks.append([])
        if not blocks:
            raise InvalidInput(f"its first line is not a log's name, such as {ORIGIN_PREFIX}log_….")
        blocks[-1].append(line)
    if not blocks:
        raise InvalidInput("it is empty.")
    return [_restored(block) for block in blocks]


def read_short_lines(file: BinaryIO) -> Iterator[str]:
    """Yield a file's lines, rejecting a file too large to be checkpoints or keys."""
    try:
        for number, line in enumerate(read_lines(file, _MAX_LINE), start=1):
            if number > _MAX_LINES:
                raise InvalidInput(f"it has over {_MAX_LINES:,} lines.")
            yield line
    except LimitExceeded as error:
        raise InvalidInput(error.message) from None


def find_verifiers(lines: Iterable[str]) -> list[Verifier]:
    """Find the verifier keys in any text, such as the output of `store checkpoint`."""
    return [Verifier.parse(key) for line in lines for key in _VERIFIER_KEY.findall(line)]


def _restored(lines: list[str]) -> Note:
    text, signatures = lines[:3], [_SIGNATURE_LINE.fullmatch(line) for line in lines[3:]]
    if not signatures or not all(signatures):
        raise InvalidInput("its three lines must be followed by a signature line and no more.")
    signed = [f"— {found[1]} {found[2]}" for found in signatures if found]
    note = Note.parse("\n".join([*text, "", *signed, ""]))
    Checkpoint.of(note)
    return note
