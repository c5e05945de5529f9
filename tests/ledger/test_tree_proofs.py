from base64 import b64decode
from hashlib import sha256

from mnemo.ledger import tree_proofs
from mnemo.ledger.merkle import root_of
from tests.proofs import hashes, vectors

# The leaves of the public vectors' trees.
_DATA = [
    "",
    "00",
    "10",
    "2021",
    "3031",
    "40414243",
    "5051525354555657",
    bytes(range(96, 112)).hex(),
]
EIGHT = [sha256(b"\0" + bytes.fromhex(data)).digest() for data in _DATA]
MANY = [sha256(bytes([n])).digest() for n in range(35)]


def subtrees(leaves):
    return lambda level, index: root_of(leaves[index << level : (index + 1) << level])


def test_the_public_inclusion_vectors(shared_data):
    for case in vectors(shared_data, "inclusion"):
        leaf, root = hashes([case["leafHash"], case["root"]])
        place, path = (case["leafIdx"], case["treeSize"]), hashes(case["proof"])
        assert tree_proofs.is_included(leaf, *place, path, root) != case["wantErr"], case["name"]
        if case["name"].endswith("/happy-path"):
            assert tree_proofs.prove_inclusion(subtrees(EIGHT), *place) == path
            assert tree_proofs.tree_root(subtrees(EIGHT), case["treeSize"]) == root


def test_the_public_consistency_vectors(shared_data):
    for case in vectors(shared_data, "consistency"):
        old, new = ((case[f"size{n}"], b64decode(case[f"root{n}"])) for n in (1, 2))
        proof = hashes(case["proof"])
        assert tree_proofs.is_consistent(*old, *new, proof) != case["wantErr"], case["name"]
        if case["name"].endswith("/happy-path"):
            assert tree_proofs.prove_consistency(subtrees(EIGHT), old[0], new[0]) == proof


def test_every_proof_in_every_small_tree_holds_and_fits_no_other():
    subtree, growing = subtrees(MANY), tree_proofs.GrowingTree()
    roots = [root_of(MANY[:size]) for size in range(len(MANY) + 1)]
    for size, last in enumerate(MANY, start=1):
        growing.add(last)
        root = roots[size]
        assert tree_proofs.tree_root(subtree, size) == growing.root() == root
        for index in range(size):
            path = tree_proofs.prove_inclusion(subtree, index, size)
            assert tree_proofs.is_included(MANY[index], index, size, path, root)
            assert not tree_proofs.is_included(MANY[index], index + 1, size, path, root)
            proof = tree_proofs.prove_consistency(subtree, index + 1, size)
            assert tree_proofs.is_consistent(index + 1, roots[index + 1], size, root, proof)
            assert not tree_proofs.is_consistent(index + 1, roots[index], size, root, proof)


def test_a_proof_in_a_million_leaves_reads_a_few_subtrees():
    asked = []
    tree_proofs.prove_inclusion(lambda *node: asked.append(node) or bytes(32), 123_456, 10**6)
    assert len(asked) <= 40
