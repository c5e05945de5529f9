"""Find what was derived from a memory: by its basis links, and by text for copies."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mnemo.common.content import as_object
from mnemo.core.erased.plain_text import plain
from mnemo.core.writes.proposals import outcome_of
from mnemo.ledger.entry import Entry
from mnemo.memories.erased_text import DISTINCTIVE_FROM
from mnemo.model.entries.attachment import attachment_in
from mnemo.model.entries.memory import Version
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_version
from mnemo.warden.scanner import Verdict, texts_in

_MAX_QUOTATION = 5000
_MIN_LINE_LENGTH = 10


@dataclass
class Derivatives:
    """What was derived from a memory: entries to erase, texts to search for, and near copies."""

    verdicts: dict[int, Verdict] = field(default_factory=dict)
    quotable: set[str] = field(default_factory=set)
    similar: dict[str, str] = field(default_factory=dict)


def derivatives_of(log: Log, versions: list[Entry], keep: frozenset[str]) -> Derivatives:
    """Find a memory's versions, its copies and the entries based on them.

    `similar` maps each memory that stays, but deserves a look, to the reason.
    """
    found, subject = Derivatives(), versions[0].header.subject
    found.verdicts = {entry.header.seq: Verdict("") for entry in versions}
    written = [entry for entry in versions if entry.header.kind == "memory" and not entry.erased]
    first_written = {_signature(entry): entry.header.seq for entry in reversed(written)}
    lines = [each for entry in written if (each := _lines(entry))]
    for entry in _other_versions(log, subject) if written else ():
        header, signature = entry.header, _signature(entry)
        if header.seq < first_written.get(signature, 0):
            del first_written[signature]  # what follows may as well be a copy of this one
            found.similar[header.subject] = "had the same text first"
        elif signature in first_written and header.subject not in keep:
            found.verdicts[header.seq] = Verdict("is a copy")
        elif (own := _lines(entry)) and any(2 * len(own & each) > len(each) for each in lines):
            found.similar.setdefault(header.subject, "has much of its text, and may be a copy")
    if made := outcome_of(log, versions[0]):
        found.similar[made.header.subject] = "was made from this proposal, and has its text"
    for seq in graph.resting_on(log, found.verdicts):
        header = log.entry(seq).header
        if header.kind != "release" and header.subject not in keep:
            found.verdicts.setdefault(seq, Verdict("rests on it"))
    for entry in written:
        content = read_version(entry).content
        is_quotable = DISTINCTIVE_FROM <= len(plain(content).strip()) <= _MAX_QUOTATION
        if is_quotable and _signature(entry) in first_written and as_object(content) is None:
            found.quotable.add(content)
    return found


def _other_versions(log: Log, subject: str) -> Iterator[Entry]:
    entries = (entry for entry in log.entries() if entry.header.kind == "memory")
    return (entry for entry in entries if entry.header.subject != subject and not entry.erased)


def _signature(entry: Entry) -> str:
    return signature_of(read_version(entry))


def signature_of(version: Version) -> str:
    """Normalise a version's text for finding copies. A short text also gets its title."""
    if attachment := attachment_in(version.content):
        return attachment.sha256
    text = " ".join(str(as_object(version.content) or version.content).split())
    return text if len(text) >= DISTINCTIVE_FROM else f"{version.title}\n{text}"


def _lines(entry: Entry) -> set[str]:
    texts = texts_in({"content": read_version(entry).content})
    lines = (line.strip() for text in texts for line in text.splitlines())
    return {line for line in lines if len(line) >= _MIN_LINE_LENGTH}
