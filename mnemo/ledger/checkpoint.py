"""A C2SP checkpoint: which log, how many entries, and their Merkle root."""

import re
from base64 import b64decode
from typing import NamedTuple, Self

from mnemo.errors import InvalidInput
from mnemo.ledger.note import Note, Signer, to_base64

ORIGIN_PREFIX = "mnemo/"

_TEXT = re.compile(r"(.+)\n(0|[1-9][0-9]{0,18})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*")


def origin_of(log_id: str) -> str:
    """A log's name in its checkpoints, which is also the name of the key that signs them."""
    return f"{ORIGIN_PREFIX}{log_id}"


class Checkpoint(NamedTuple):
    origin: str
    size: int
    root: bytes

    @classmethod
    def of(cls, note: Note) -> Self:
        """Parse a checkpoint from a note, without checking its signature."""
        found = _TEXT.fullmatch(note.text)
        if found is None or to_base64(root := b64decode(found[3])) != found[3]:
            raise InvalidInput("a checkpoint has three lines: the log's name, its size, its root.")
        return cls(found[1], int(found[2]), root)

    def signed_by(self, signer: Signer) -> Note:
        return signer.sign(f"{self.origin}\n{self.size}\n{to_base64(self.root)}\n", self.origin)
