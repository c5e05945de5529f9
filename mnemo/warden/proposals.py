"""Add to an erasure the proposals that repeat or refer to an erased version."""

from collections.abc import Iterator

from mnemo.core.arguments import VersionRef
from mnemo.core.writes.changes import Change, NewConfirmation, NewDecision, NewRelease, NewVersion
from mnemo.core.writes.proposals import Proposal, Review, outcome_of, review_of
from mnemo.ledger.entry import Entry
from mnemo.model.entries.release import BasisItem
from mnemo.store.derived import proposals
from mnemo.store.log import Log, read_body, read_version
from mnemo.warden import holds
from mnemo.warden.copies import signature_of
from mnemo.warden.scanner import Verdict


def add_proposals(log: Log, verdicts: dict[int, Verdict], keep: frozenset[str]) -> None:
    going = [log.entry(seq) for seq in verdicts]
    texts = {signature_of(read_version(each)) for each in going if each.header.kind == "memory"}
    for entry in map(log.entry, proposals.positions(log)):
        if entry.erased or {entry.header.subject, holds.owner(log, entry).subject} & keep:
            continue
        if why := _why(log, entry, verdicts, texts):
            verdicts.setdefault(entry.header.seq, Verdict(why))
        review = review_of(log, entry) if entry.header.seq in verdicts else None
        if review and not review.erased and read_body(review, Review).comment:
            verdicts[review.header.seq] = Verdict("")


def _why(log: Log, entry: Entry, verdicts: dict[int, Verdict], texts: set[str]) -> str | None:
    change, outcome = read_body(entry, Proposal).change, outcome_of(log, entry)
    if outcome and outcome.header.seq in verdicts:
        return "proposed what is erased"
    if any(log.position(ref.memory_id, ref.version) in verdicts for ref in _named_by(change)):
        return "is about an erased version"
    if not outcome and isinstance(change, NewVersion) and signature_of(change.version) in texts:
        return "is a copy"
    return None


def _named_by(change: Change) -> Iterator[VersionRef | BasisItem]:
    match change:
        case NewVersion():
            yield from filter(None, (change.replaces, change.text_from, change.relies_on))
            yield from change.based_on or ()
        case NewConfirmation():
            yield from filter(None, (change.confirms, change.distinct_from))
        case NewDecision():
            yield from change.based_on
        case NewRelease():
            yield from change.receipt.draft.basis
