"""Check that the ledger extends earlier checkpoints, without trusting any derived table."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mnemo.common.validation import Record, quote
from mnemo.errors import ChainBroken
from mnemo.ledger.checkpoint import Checkpoint, origin_of
from mnemo.ledger.note import Note, Verifier, fingerprint
from mnemo.ledger.tree_proofs import GrowingTree
from mnemo.store.log import Log

SUFFIX = ".checkpoint"


class SavedCheckpoint(NamedTuple):
    """A checkpoint, and the name of the file that it was kept in."""

    name: str
    note: Note


class Extended(Record):
    """One checkpoint that the ledger extends. Without a `fingerprint`, no key was at hand."""

    file: str
    tenant: str
    size: int
    fingerprint: str | None


@dataclass(frozen=True)
class Witnesses:
    """The checkpoints and public keys to check a ledger against.

    `keys_given` is false for a key found beside the store: whoever can rewrite the store could
    replace that key too.
    """

    checkpoints: Sequence[SavedCheckpoint]
    public_keys: Sequence[bytes] = ()
    keys_given: bool = False


def check_extension(logs: Sequence[Log], witnesses: Witnesses) -> list[Extended]:
    """Check each checkpoint against its log, and return the results, smallest first.

    Raises `ChainBroken` for the first that is not extended or not signed.
    """
    by_origin = {origin_of(log.id): log for log in logs}
    wanted: dict[str, list[tuple[Checkpoint, str]]] = defaultdict(list)
    extended = []
    for kept in witnesses.checkpoints:
        checkpoint, signer = Checkpoint.of(kept.note), _signer_of(kept, witnesses)
        if (log := by_origin.get(checkpoint.origin)) is None:
            raise ChainBroken(
                f"{kept.name} is a checkpoint of the log {quote(checkpoint.origin)}, which is not "
                "here: the ledger was replaced, or this is another store or another tenant."
            )
        wanted[checkpoint.origin].append((checkpoint, kept.name))
        extended.append(
            Extended(file=kept.name, tenant=log.tenant, size=checkpoint.size, fingerprint=signer)
        )
    for origin, checkpoints in wanted.items():
        _check_roots(by_origin[origin], sorted(checkpoints))
    return sorted(extended, key=lambda each: each.size)


def describe_result(extended: Sequence[Extended], witnesses: Witnesses) -> str:
    """Describe what a successful check proves, and what it does not."""
    largest = {each.tenant: each for each in extended}.values()
    covered = [
        f"Tenant {quote(each.tenant)} is unchanged up to entry {each.size:,} ({each.file})."
        for each in largest
    ]
    signers = " and ".join(sorted({each.fingerprint for each in extended if each.fingerprint}))
    if not signers:
        trust = (
            "The signature was NOT checked: no key was given with --key, and none lies beside the "
            "store. This holds only if you know that no one could alter the checkpoint."
        )
    elif witnesses.keys_given:
        trust = f"Signed by the key that you gave, whose fingerprint is {signers}."
    else:
        trust = (
            f"Signed by the key beside the store, whose fingerprint is {signers}. Whoever can "
            "rewrite the store can replace that key: compare the fingerprint with a copy obtained "
            "elsewhere, or give that copy with --key."
        )
    counted = f"Checkpoints that the ledger extends: {len(extended):,}."
    return "\n".join([counted, *covered, "Later entries only agree with themselves.", trust])


def _signer_of(kept: SavedCheckpoint, witnesses: Witnesses) -> str | None:
    origin = Checkpoint.of(kept.note).origin
    for key in witnesses.public_keys:
        verifier = Verifier(origin, key)
        if verifier.has_signed(kept.note):
            return fingerprint(key)
        if verifier.claimed_by(kept.note):
            raise ChainBroken(f"{kept.name} does not match its signature: it has been altered.")
    if not witnesses.public_keys:
        return None
    raise ChainBroken(
        f"{kept.name} is not signed by a key that you gave."
        if witnesses.keys_given
        else f"{kept.name} is not signed by the key beside the store: it is another store's, or "
        "it or the key was replaced. Give the verifier key that you kept with --key."
    )


def _check_roots(log: Log, checkpoints: list[tuple[Checkpoint, str]]) -> None:
    tree, entries, agreed = GrowingTree(), log.entries(), 0
    for checkpoint, name in checkpoints:
        while tree.size < checkpoint.size and (entry := next(entries, None)):
            tree.add(bytes.fromhex(entry.hash))
        if tree.size < checkpoint.size:
            raise ChainBroken(
                f"{name} covers {checkpoint.size:,} entries and the ledger has {tree.size:,}: it "
                "was rolled back to an older copy, or cut short."
            )
        if tree.root() != checkpoint.root:
            raise ChainBroken(
                f"the ledger does not extend {name}: something in entries {agreed + 1:,} to "
                f"{checkpoint.size:,} was rewritten, or rolled back and written over."
            )
        agreed = checkpoint.size
