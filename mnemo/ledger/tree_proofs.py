"""RFC 6962 roots and proofs. Making one reads a few subtrees, never every leaf."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

from mnemo.ledger.merkle import hash_children, root_of

HASH_BYTES = 32

Subtree = Callable[[int, int], bytes]
"""Given a level and an index, the hash of that run of `2**level` leaves, counting from 0."""


def peaks(start: int, end: int) -> Iterator[tuple[int, int]]:
    """The level and index of each complete subtree in a node's leaves, largest first."""
    while start < end:
        level = (end - start).bit_length() - 1
        yield level, start >> level
        start += 1 << level


def tree_root(subtree: Subtree, size: int) -> bytes:
    return _node(subtree, 0, size)


def prove_inclusion(subtree: Subtree, index: int, size: int) -> list[bytes]:
    """The hashes that lead from a leaf to the root of the first `size` leaves."""
    siblings = [_node(subtree, *sibling) for _, sibling in _descent(index, size)]
    return siblings[::-1]


def prove_consistency(subtree: Subtree, earlier: int, later: int) -> list[bytes]:
    """Return the hashes that prove the tree of `earlier` leaves is a prefix of `later`'s."""
    shared, siblings = _shared_node(earlier, later)
    # A shared node that starts the tree is the earlier root, which the checker already has.
    nodes = [shared, *siblings] if shared[0] else siblings
    return [_node(subtree, *node) for node in nodes]


def is_included(leaf: bytes, index: int, size: int, path: Sequence[bytes], root: bytes) -> bool:
    if not 0 <= index < size or not _are_hashes([leaf, *path]):
        return False
    siblings = [sibling for _, sibling in _descent(index, size)][::-1]
    if len(siblings) != len(path):
        return False
    node = leaf
    for (start, _), other in zip(siblings, path, strict=True):
        node = hash_children(other, node) if start < index else hash_children(node, other)
    return node == root


def is_consistent(
    earlier: int, earlier_root: bytes, later: int, later_root: bytes, proof: Sequence[bytes]
) -> bool:
    """Check a consistency proof between two tree sizes.

    False for an empty earlier tree: every tree extends it, so a proof would say nothing.
    """
    if not 0 < earlier <= later or not _are_hashes(proof):
        return False
    shared, siblings = _shared_node(earlier, later)
    hashes = list(proof) if shared[0] else [earlier_root, *proof]
    if len(hashes) != len(siblings) + 1:
        return False
    old = new = hashes[0]
    for (start, _), other in zip(siblings, hashes[1:], strict=True):
        if start < earlier:
            old, new = hash_children(other, old), hash_children(other, new)
        else:
            new = hash_children(new, other)
    return (old, new) == (earlier_root, later_root)


class GrowingTree:
    """A Merkle tree built one leaf at a time, keeping one hash for each level."""

    def __init__(self) -> None:
        self.size = 0
        self._peaks: list[bytes] = []

    def add(self, leaf: bytes) -> None:
        self.size += 1
        node, count = leaf, self.size
        while count % 2 == 0:
            node, count = hash_children(self._peaks.pop(), node), count // 2
        self._peaks.append(node)

    def root(self) -> bytes:
        return _join(self._peaks)


_Span = tuple[int, int]


def _descent(index: int, size: int) -> Iterator[tuple[_Span, _Span]]:
    """Walk from below the root to a leaf, yielding the leaf ranges of each node and its sibling."""
    start, end = 0, size
    while end - start > 1:
        middle = start + (1 << (end - start - 1).bit_length() - 1)
        left, right = (start, middle), (middle, end)
        node, sibling = (left, right) if index < middle else (right, left)
        yield node, sibling
        start, end = node


def _shared_node(earlier: int, later: int) -> tuple[_Span, list[_Span]]:
    """The highest node that ends where the earlier tree does, and the siblings above it."""
    node, siblings = (0, later), []
    steps = _descent(earlier - 1, later)
    while node[1] != earlier:
        node, sibling = next(steps)
        siblings.append(sibling)
    return node, siblings[::-1]


def _node(subtree: Subtree, start: int, end: int) -> bytes:
    return _join([subtree(level, index) for level, index in peaks(start, end)])


def _join(hashes: Sequence[bytes]) -> bytes:
    if not hashes:
        return root_of([])
    return reduce(lambda right, left: hash_children(left, right), reversed(hashes))


def _are_hashes(hashes: Sequence[bytes]) -> bool:
    return all(len(each) == HASH_BYTES for each in hashes)
