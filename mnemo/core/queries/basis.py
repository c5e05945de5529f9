"""What a version or a decision rests on, and whether a revocation has reached it."""

from collections.abc import Iterable, Iterator, Sequence

from mnemo.common.cache import Bounded
from mnemo.common.validation import quote
from mnemo.core.arguments import VersionRef
from mnemo.core.erased.marks import revocation_of_erased_source
from mnemo.core.queries.versions import find_latest_since
from mnemo.errors import InvalidInput, Revoked
from mnemo.ledger.entry import REVOCATION_PREFIX, Entry
from mnemo.model.entries.decisions import Revocation
from mnemo.model.entries.release import BasisItem
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_body

_NAMED_IN_A_REFUSAL = 8
_HOW_TO_RECOVER = (
    "Tell the user. To use a revoked memory again, `correct` it with a whole new text from a good "
    "source, and a new based_on if it has one; a patch or a copy would keep the revoked text."
)


# By entry hash, which settles what a header names: one that names thousands is slow to read.
_named_by = Bounded[str, frozenset[int]](size=4096)


def basis_item(entry: Entry) -> BasisItem:
    return BasisItem(
        memory_id=entry.header.subject, version=entry.header.version, entry_hash=entry.hash
    )


def cited_entries(log: Log, cited: Iterable[VersionRef]) -> list[Entry]:
    """The versions that a caller names, each once. They may no longer be current."""
    entries = {}
    for ref in cited:
        entry = find_latest_since(log, ref.memory_id, ref.version)
        if ref.version < entry.header.version:
            entry = log.version(ref.memory_id, ref.version)
        if ref.entry_hash not in (None, entry.hash):
            raise InvalidInput(
                f"based_on gives entry_hash {quote(ref.entry_hash)} for version {ref.version} of "
                f"{ref.memory_id}; expected {entry.hash}, or none."
            )
        entries[entry.header.seq] = entry
    return list(entries.values())


def direct_basis(log: Log, entry: Entry) -> list[Entry]:
    return [log.entry(seq) for seq in entry.header.cites("basis")]


def whole_basis(log: Log, basis: Sequence[Entry]) -> list[Entry]:
    """These versions, then what they rest on at any depth, nearest first, from the entries."""
    found, seen = list(basis), {entry.header.seq for entry in basis}
    for entry in found:
        for seq in entry.header.cites("basis"):
            if seq not in seen:
                seen.add(seq)
                found.append(log.entry(seq))
    return found


def standing_revocations(log: Log) -> list[Entry]:
    """The revocations in force, read from the entries and not from the index."""
    latest = log.latest_of_each(REVOCATION_PREFIX)
    return [entry for entry in latest if entry.header.kind == "revocation"]


def named_by_revocations(log: Log) -> Iterator[tuple[int, frozenset[int]]]:
    """Each revocation's position, and those that it names while it stands. From the entries."""
    for seq, entry_hash in log.latest_hashes(REVOCATION_PREFIX):
        if (named := _named_by.get(entry_hash)) is None:
            named = _named_by[entry_hash] = frozenset(log.entry(seq).header.cites("revokes"))
        yield seq, named


def revocation_reaching(log: Log, entry: Entry) -> Entry | None:
    seq = graph.revocation_reaching(log, entry.header.seq)
    return None if seq is None else log.shared_entry(seq)


def read_revocation(entry: Entry) -> Revocation:
    """Read a revocation's body. It is blank if erased, and the revocation still stands."""
    return Revocation(source="", reason="") if entry.erased else read_body(entry, Revocation)


def require_unrevoked(log: Log, entries: Sequence[Entry]) -> None:
    reached = [(entry, graph.revocation_reaching(log, entry.header.seq)) for entry in entries]
    if first := next((by for _, by in reached if by), None):
        raise revoked_error(log, log.entry(first), [entry for entry, by in reached if by == first])


def require_good_sources(log: Log, sources: Iterable[str]) -> None:
    for source in sources:
        if (seq := graph.revocation_of(log, source)) is not None:
            raise revoked_error(log, log.entry(seq), [])
        if revocation := revocation_of_erased_source(log, source):
            raise revoked_error(log, revocation, [])


def revoked_error(log: Log, revocation: Entry, reached: Sequence[Entry]) -> Revoked:
    said, header = read_revocation(revocation), log.first_record(revocation)
    named = [entry.header for entry in reached[:_NAMED_IN_A_REFUSAL]]
    what = f"the source {quote(said.source)}" if said.source else "a source"
    why = f" (reason given: {quote(said.reason)})" if said.reason else ""
    versions = ", ".join(f"version {each.version} of {each.subject}" for each in named)
    consequence = (
        f", and with it {versions}. {_HOW_TO_RECOVER}"
        if named
        else ", so nothing may cite it. Tell the user; store the fact only if a good source has it."
    )
    return Revoked(
        f"{what} was revoked on {header.at[:10]}{why}{consequence}",
        source=said.source,
        reason=said.reason,
        revocation_id=header.subject,
        memories=[{"memory_id": each.subject, "version": each.version} for each in named],
    )
