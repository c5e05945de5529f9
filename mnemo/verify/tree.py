"""Check a log's Merkle tree as far as possible without reading the whole log."""

from functools import cache, partial

from mnemo.errors import ChainBroken
from mnemo.ledger import tree_proofs
from mnemo.ledger.checkpoint import Checkpoint, origin_of
from mnemo.ledger.entry import Entry
from mnemo.store.derived.tree import subtree
from mnemo.store.log import Log
from mnemo.verify.chain import check_in_place


class CheckedTree:
    """A log's Merkle tree, checked on creation.

    Raises `ChainBroken` unless the log's tip is sound and the stored nodes agree with it.
    """

    def __init__(self, log: Log) -> None:
        self._subtree = cache(partial(subtree, log))
        log.check_tip()
        size = log.tip.size
        root = tree_proofs.tree_root(self._subtree, size)
        self.checkpoint = Checkpoint(origin_of(log.id), size, root)
        # An entry's hash covers all that came before, so each part of the root is held to its last.
        for level, index in tree_proofs.peaks(0, size):
            last = log.entry((index + 1) << level)
            check_in_place(log, last)
            self.path_of(last)

    def path_of(self, entry: Entry) -> list[bytes]:
        """Return an entry's inclusion proof, after checking that it leads to the root."""
        _, size, root = self.checkpoint
        index = entry.header.seq - 1
        path = tree_proofs.prove_inclusion(self._subtree, index, size)
        if not tree_proofs.is_included(bytes.fromhex(entry.hash), index, size, path, root):
            raise ChainBroken(
                f"the stored Merkle tree does not agree with entry {index + 1}, so nothing was "
                "signed. Run `mnemo verify`; if the chain is sound, `mnemo store reindex`.",
                seq=index + 1,
            )
        return path

    def extends(self, earlier: Checkpoint) -> bool:
        origin, size, root = self.checkpoint
        if earlier.origin != origin or not 0 < earlier.size <= size:
            return False
        proof = tree_proofs.prove_consistency(self._subtree, earlier.size, size)
        return tree_proofs.is_consistent(earlier.size, earlier.root, size, root, proof)
