"""The Merkle tree of RFC 6962, whose leaf hashes are the entries' hashes."""

from collections.abc import Sequence
from hashlib import sha256


def hash_children(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


def root_of(leaves: Sequence[bytes]) -> bytes:
    if len(leaves) < 2:
        return leaves[0] if leaves else sha256().digest()
    middle = 1 << (len(leaves) - 1).bit_length() - 1
    return hash_children(root_of(leaves[:middle]), root_of(leaves[middle:]))
