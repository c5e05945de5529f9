"""The proof of a decision: its entry, its whole basis, and their places in the signed log."""

from typing import NamedTuple

from mnemo import clock
from mnemo.audit.withholding import withheld_among
from mnemo.core.queries.basis import whole_basis
from mnemo.i18n.phrases import Language
from mnemo.ledger.entry import Entry
from mnemo.ledger.note import Verifier, to_base64
from mnemo.ledger.proof import Included, Proof, Statement, check_proof
from mnemo.store.db.address import Address
from mnemo.store.derived import graph
from mnemo.store.files import keys
from mnemo.store.log import Log
from mnemo.verify.proof_page import render_proof
from mnemo.verify.tree import CheckedTree


class ProofFile(NamedTuple):
    filename: str
    text: str


def proof_file(
    log: Log,
    store: Address | None,
    decision: Entry,
    standing: str,
    language: Language,
    *,
    include_personal: bool = False,
) -> ProofFile:
    """Build a decision's proof as an HTML file.

    `store` is where the log is kept, or None for a temporary one.
    """
    # Only whole texts match their hashes, whoever asks. `withheld_among` says which are given.
    log = Log(log.sql, log.tenant)
    decision = log.entry(decision.header.seq)
    tree, entries = CheckedTree(log), whole_basis(log, [decision])
    erasures = {header.seq for entry in entries if (header := log.erasure_of(entry.header.seq))}
    erasures |= {header.seq for header in log.records_of(decision.header)[1:]}
    withheld = () if include_personal else withheld_among(log, entries)
    by_hash_alone = {each.seq for each in withheld}
    checkpoint, signer = tree.checkpoint, keys.signer_for(store)
    statement = Statement(
        decision=decision.hash,
        root=to_base64(checkpoint.root),
        at=clock.now().isoformat(timespec="seconds"),
        standing=standing,
        replaced=tuple(e.header.seq for e in entries[1:] if not graph.is_latest(log, e.header)),
        throwaway_key=store is None,
        withheld=withheld,
    )
    proof = Proof(
        v=1,
        key=str(Verifier(checkpoint.origin, signer.public_key)),
        checkpoint=str(checkpoint.signed_by(signer)),
        statement=str(statement.signed_by(signer, checkpoint.origin)),
        entries=tuple(
            Included.of(entry, tree.path_of(entry), with_body=entry.header.seq not in by_hash_alone)
            for entry in entries
        ),
        # An erasure's body gives its reason, which is not part of the basis.
        erasures=tuple(
            Included.of(entry, tree.path_of(entry), with_body=False)
            for entry in map(log.entry, sorted(erasures))
        ),
    )
    check_proof(proof)
    return ProofFile(f"proof-{decision.header.subject}.html", render_proof(proof, language))
