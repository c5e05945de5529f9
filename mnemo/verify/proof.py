"""Checking a proof file without running its script."""

from collections.abc import Collection

from mnemo.common.validation import Record, quote
from mnemo.errors import ChainBroken
from mnemo.ledger.note import fingerprint
from mnemo.ledger.proof import Proven, check_proof
from mnemo.verify.proof_page import read_proof


class ProofReport(Record):
    """`key_trusted` is true only if the signer's key was among those given."""

    ok: bool
    format: str = "proof"
    checked: int = 0
    withheld: int = 0
    decision_id: str | None = None
    fingerprint: str | None = None
    key_trusted: bool = False
    note: str


def verify_proof(file: bytes, trusted: Collection[str] = ()) -> ProofReport:
    """Check a proof file. `trusted` lists the fingerprints of the accepted keys.

    A broken proof gives a report. A file that is not a proof raises.
    """
    try:
        proven = check_proof(read_proof(file))
    except ChainBroken as error:
        return ProofReport(ok=False, note=error.message)
    signer = fingerprint(proven.public_key)
    if trusted and signer not in trusted:
        note = f"the proof is not signed by a key that you gave, but by {signer}."
        return ProofReport(ok=False, fingerprint=signer, note=note)
    return ProofReport(
        ok=True,
        checked=proven.entries,
        withheld=len(proven.statement.withheld),
        decision_id=proven.decision.subject,
        fingerprint=signer,
        key_trusted=bool(trusted),
        note=_describe_result(proven, signer, bool(trusted)),
    )


def _describe_result(proven: Proven, signer: str, is_trusted: bool) -> str:
    statement = proven.statement
    erased = f" Texts erased: {proven.erased:,}." if proven.erased else ""
    withheld = len(statement.withheld)
    shown = f"{proven.entries - proven.erased - withheld:,} of them" if withheld else "them"
    lines = [
        f"Decision {proven.decision.subject} and its whole basis are in a signed ledger of "
        f"{proven.checkpoint.size:,} entries, and the page shows {shown} as recorded.{erased}",
        f"Not proven: the server said {quote(statement.standing)} of it at {quote(statement.at)}.",
        f"Fingerprint of the signing key: {signer}",
    ]
    if withheld:
        lines.insert(
            1,
            f"Texts withheld for holding people's details: {withheld:,}. Their hashes are in the "
            "ledger. What they say is not proven, nor is any name or title shown in their place.",
        )
    if statement.throwaway_key:
        lines.append("That was a demonstration's temporary key, which vouches for no one.")
    lines.append(
        "It is the key that you gave."
        if is_trusted
        else "Anyone can make such a file with a key of their own: compare the fingerprint with a "
        "copy obtained elsewhere, or give that copy with --key."
    )
    return "\n".join(lines)
