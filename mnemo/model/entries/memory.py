"""The bodies of the entries that make up a memory."""

from typing import Literal, Self

from pydantic import Field

from mnemo.common.validation import Record

MemoryKind = Literal["fact", "event", "procedure"]
Trust = Literal["unverified", "corroborated", "trusted"]

DEFAULT_KIND: MemoryKind = "fact"
DEFAULT_IMPORTANCE = 0.5
TRAITS = ("kind", "tags", "confidence", "importance", "links")


class LegacyReceipt(Record):
    """A hash that Mnemo 1.x gave a version. It is kept as a reference and proves nothing here."""

    hash_format: str
    prev_hash: str
    entry_hash: str


class Origin(Record):
    """What a version carried from an earlier program, or its date alone after an erasure."""

    recorded_at: str
    receipts: tuple[LegacyReceipt, ...]


class NamedLink(Record):
    """What another memory is to this one. It names no version, and is not a basis."""

    relation: str
    memory_id: str


class Version(Record):
    """The body of a `memory` entry, or of a `retirement`, which has a reason and no content."""

    title: str
    content: str = ""
    source_refs: tuple[str, ...] = ()
    reason: str | None = None
    origin: Origin | None = None
    kind: MemoryKind = DEFAULT_KIND
    tags: tuple[str, ...] = ()
    confidence: float = 1.0
    importance: float = DEFAULT_IMPORTANCE
    links: tuple[NamedLink, ...] = ()
    carried: int | None = None
    """How many of `source_refs`, at their end, came with text that was kept from elsewhere."""
    restores: int | None = Field(default=None, exclude_if=lambda number: number is None)
    """The earlier version whose text it brings back, if it is an undo."""
    file_base64: str | None = Field(default=None, exclude_if=lambda file: file is None, repr=False)
    """The bytes of the attachment that its content describes."""

    @property
    def declared_sources(self) -> tuple[str, ...]:
        """The sources that its own writer gave."""
        return self.source_refs[: max(1, len(self.source_refs) - (self.carried or 0))]

    @property
    def carried_sources(self) -> tuple[str, ...]:
        return self.source_refs[len(self.declared_sources) :]

    @property
    def relations(self) -> tuple[str, ...]:
        return tuple(link.relation for link in self.links)

    def following(self, earlier: "Version") -> Self:
        """Return a copy that takes from an earlier version each trait that it was not given."""
        kept = (name for name in TRAITS if name not in self.model_fields_set)
        return self.model_copy(update={name: getattr(earlier, name) for name in kept})


class Confirmation(Record):
    """The body of an entry that backs a version. Only the operator's command sets `trusted`."""

    source_refs: tuple[str, ...]
    trusted: bool = False


class Baseline(Record):
    """The body of the entry that opens a log upgraded from Mnemo 1.x."""

    upgraded_from: str
    old_hashes_checked: bool
    versions: int
    backup_sha256: str
    statement: str
