"""Check the links between entries. An entry's own hashes are checked whenever it is read."""

from mnemo.errors import ChainBroken
from mnemo.ledger.entry import GENESIS, MEMORY_KINDS, Entry, Kind, Relation, broken_entry_error
from mnemo.store.derived import catalog
from mnemo.store.log import Log, Tip, missing_version_error

_CITES_ONE: dict[Kind, Relation] = {"confirmation": "confirms", "hold": "holds"}


def check_chain(log: Log) -> int:
    """Walk the whole log in constant memory, and return how many entries it has."""
    seq, previous = 0, GENESIS
    for seq, entry in enumerate(log.entries(), start=1):
        if entry.header.seq != seq:
            raise broken_entry_error("is missing", seq)
        if entry.header.prev != previous:
            raise _broken_link_error(log, entry)
        check_dependencies(log, entry)
        check_erased(log, entry)
        previous = entry.hash
    log.check_tip()
    return seq


def check_dependencies(log: Log, entry: Entry) -> None:
    """Check that an entry cites earlier ones by their hashes, and follows its previous version."""
    header = entry.header
    follows_previous_version = header.version == 1
    for relation, seq, cited_hash in header.deps:
        label = log.label(seq)
        if label is None:
            raise broken_entry_error("is missing", seq)
        subject, version, entry_hash = label
        if seq >= header.seq or entry_hash != cited_hash:
            raise entry.broken_error(f"cites entry {seq} by a hash that it does not have")
        if relation == "supersedes" and (subject, version) == (header.subject, header.version - 1):
            follows_previous_version = True
    if not follows_previous_version:
        raise entry.broken_error(f"does not supersede version {header.version - 1}")
    if header.kind in _CITES_ONE and len(header.cites(_CITES_ONE[header.kind])) != 1:
        raise entry.broken_error(f"is a {header.kind} that is not about exactly one entry")
    if header.kind == "release" and not header.cites("basis"):
        raise entry.broken_error("is a release that is not based on a brief")


def check_erased(log: Log, entry: Entry) -> None:
    """Check that an entry has no body if an erasure names it."""
    if not entry.erased and (erasure := log.erasure_of(entry.header.seq)):
        raise entry.broken_error(f"still has the body that {erasure.subject} erased")


def check_in_place(log: Log, entry: Entry) -> None:
    """Check one entry against its neighbours and what it cites, whatever the log's size."""
    header = entry.header
    if header.prev != (log.entry(header.seq - 1).hash if header.seq > 1 else GENESIS):
        raise _broken_link_error(log, entry)
    if header.seq >= log.tip.size:
        log.check_tip()
    elif (following := log.entry(header.seq + 1)).header.prev != entry.hash:
        raise _broken_link_error(log, following)
    check_dependencies(log, entry)


def latest_version(log: Log, memory_id: str) -> Entry | None:
    """Return a memory's latest version from the entries, or None if there is no such memory.

    `heads` is checked too: if it has a later version, that entry has been removed.
    """
    entry, head = log.latest(memory_id), catalog.head(log, memory_id)
    if head is not None and (entry is None or entry.header.version < head.version):
        raise missing_version_error(memory_id, head.version)
    return entry if entry is not None and entry.header.kind in MEMORY_KINDS else None


def check_extends(log: Log, earlier: Tip) -> None:
    """Check that no entry has been removed since the log ended at `earlier`."""
    if not log.grew_from(earlier):
        raise ChainBroken(
            f"entry {earlier.size} has been removed or replaced since the plan was prepared. If a "
            "backup was restored, prepare the plan again; otherwise run `mnemo verify`.",
            seq=earlier.size,
        )
    if earlier.size + log.count_after(earlier.size) != log.tip.size:
        raise ChainBroken(
            "an entry written since the plan was prepared is missing; run `mnemo verify`."
        )


def _broken_link_error(log: Log, entry: Entry) -> ChainBroken:
    """Build the error for an entry whose `prev` is not the previous entry's hash.

    Both match their own hashes, so the earlier entry was rewritten along with its hash.
    """
    seq = entry.header.seq
    if seq == 1:
        return entry.broken_error("does not start a log")
    return log.entry(seq - 1).broken_error(f"is not the entry that entry {seq} was written after")
