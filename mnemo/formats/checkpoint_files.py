"""Checkpoints and verifier keys as people save them. What comes out is parsed strictly."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from mnemo.errors import InvalidInput
from mnemo.formats.text_files import read_lines
from mnemo.ledger.checkpoint import ORIGIN_PREFIX, Checkpoint
from mnemo.ledger.note import Note, Verifier

# The dash is not signed, and a Windows console turns it into three other characters.
_SIGNATURE_LINE = re.compile(r"\S{1,3}\s+(\S+)\s+(\S+)")
_VERIFIER_KEY = re.compile(r"[^\s+\"']+\+[0-9a-f]{8}\+[A-Za-z0-9+/]*")


def read_checkpoints(file: BinaryIO) -> list[Note]:
    """Each checkpoint in a file: `>>` makes files that hold several."""
    blocks: list[list[str]] = []
    for line in filter(None, map(str.strip, read_lines(file))):
        if line.startswith(ORIGIN_PREFIX):
            blocks.append([])
        if not blocks:
            raise InvalidInput(f"its first line is not a log's name, such as {ORIGIN_PREFIX}log_….")
        blocks[-1].append(line)
    if not blocks:
        raise InvalidInput("it is empty.")
    return [_restored(block) for block in blocks]


def find_verifiers(lines: Iterable[str]) -> list[Verifier]:
    """The verifier keys in any text, such as what `store checkpoint` said."""
    return [Verifier.parse(key) for line in lines for key in _VERIFIER_KEY.findall(line)]


def _restored(lines: list[str]) -> Note:
    text, signatures = lines[:3], [_SIGNATURE_LINE.fullmatch(line) for line in lines[3:]]
    if not signatures or not all(signatures):
        raise InvalidInput("its three lines must be followed by a signature line and no more.")
    signed = [f"— {found[1]} {found[2]}" for found in signatures if found]
    note = Note.parse("\n".join([*text, "", *signed, ""]))
    Checkpoint.of(note)
    return note
