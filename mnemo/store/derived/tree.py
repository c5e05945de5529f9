"""A log's Merkle tree. The entry that completes a subtree stores that subtree's hash."""

from collections.abc import Iterator
from contextlib import suppress

from mnemo.errors import ChainBroken
from mnemo.ledger.merkle import hash_children, root_of
from mnemo.store.log import Log

# Smaller subtrees are hashed when they are needed, so fifteen appends in sixteen store no node.
_LOWEST_STORED = 4


def subtree(log: Log, level: int, index: int) -> bytes:
    """The hash of the `index`th run of `2**level` entries, counting from 0."""
    last = (index + 1) << level
    if level >= _LOWEST_STORED and log.format > 1:
        query = f"""SELECT {log.dialect.blob("hash")} FROM nodes
                    WHERE log = ? AND seq = ? AND level = ?"""
        for (stored,) in log.sql.execute(query, (log.id, last, level)):
            return bytes(stored)
    return _from_below(log, level, index)


def nodes_completed_by(log: Log, seq: int) -> Iterator[tuple[int, bytes]]:
    """The level and hash of each stored subtree that ends with entry `seq`."""
    level = _LOWEST_STORED
    if seq % (1 << level):
        return
    # Old damage has no node above it, and does not stop new writes. `verify` reports it.
    with suppress(ChainBroken):
        node = _from_below(log, level, (seq >> level) - 1)
        yield level, node
        while not seq % (2 << level):
            node = hash_children(subtree(log, level, (seq >> level) - 2), node)
            level += 1
            yield level, node


def _from_below(log: Log, level: int, index: int) -> bytes:
    if level > _LOWEST_STORED:
        return hash_children(*(subtree(log, level - 1, 2 * index + side) for side in (0, 1)))
    first, last = (index << level) + 1, (index + 1) << level
    query = "SELECT entry_hash FROM entries WHERE log = ? AND seq BETWEEN ? AND ? ORDER BY seq"
    try:
        leaves = [bytes.fromhex(leaf) for (leaf,) in log.sql.execute(query, (log.id, first, last))]
    except (TypeError, ValueError):
        leaves = []
    if len(leaves) != 1 << level:
        raise ChainBroken(
            f"one of entries {first} to {last} is missing or damaged; run `mnemo verify`.",
            seq=first,
        )
    return root_of(leaves)
