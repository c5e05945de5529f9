"""The bodies of the entries that make up a memory."""

from mnemo.records.validation import Record


class LegacyReceipt(Record):
    """A hash that Mnemo 1.x gave a version. It is kept as a reference and proves nothing here."""

    hash_format: str
    prev_hash: str
    entry_hash: str


class Origin(Record):
    """What a version carried when it came from an earlier program."""

    recorded_at: str
    receipts: tuple[LegacyReceipt, ...]


class Version(Record):
    """The body of a `memory` entry, or of a `retirement`, which has a reason and no content."""

    title: str
    content: str = ""
    source_refs: tuple[str, ...] = ()
    reason: str | None = None
    origin: Origin | None = None


class Baseline(Record):
    """The body of the entry that opens a log upgraded from Mnemo 1.x."""

    upgraded_from: str
    old_hashes_checked: bool
    versions: int
    backup_sha256: str
    statement: str
