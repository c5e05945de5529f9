"""Choose what to ask a model: the review's findings, and events that share a subject."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mnemo.common.content import looks_like_object
from mnemo.common.secrets.redaction import without_secrets
from mnemo.core.arguments import VersionRef
from mnemo.core.queries.basis import direct_basis
from mnemo.core.queries.versions import find_latest
from mnemo.core.writes.changes import Change, NewConfirmation, NewVersion
from mnemo.core.writes.proposals import Proposal, outcome_of
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.model.personal import gives_details
from mnemo.review.excerpts import read_if_quotable
from mnemo.review.results import Excerpt, MemoriesChecked
from mnemo.store.derived import graph, proposals, traits
from mnemo.store.log import Log, read_body
from mnemo.store.search.terms import query_terms

ACTOR = "upkeep"
MAX_NOTE = 2000
MAX_NOTES = 6
MAX_EVENTS = 500

Kind = Literal["merged", "contradiction", "duplicate", "outdated", "events"]


class Question(NamedTuple):
    """A pair has its older note first. An outdated note comes before the facts under it."""

    kind: Kind
    about: tuple[VersionRef, ...]


class Note(NamedTuple):
    ref: VersionRef
    body: Version
    day: str
    is_derived: bool

    @property
    def text(self) -> str:
        return f"{self.body.title}\n{self.body.content}"


def is_plain(title: str, content: str) -> bool:
    """Whether a model may read or write a note: short prose, with no secret or personal detail."""
    text = f"{title}\n{content}"
    if len(text) > MAX_NOTE or looks_like_object(content):
        return False
    return not gives_details(text) and without_secrets(text) == text


def read_notes(log: Log, refs: tuple[VersionRef, ...]) -> list[Note] | None:
    """Read the notes, unless one is no longer current, or is not for a model to see."""
    notes = []
    for ref in refs:
        header = find_latest(log, ref.memory_id).header
        memory = read_if_quotable(log, header.seq) if header.version == ref.version else None
        if memory is None or not is_plain(memory.body.title, memory.body.content):
            return None
        notes.append(Note(ref, memory.body, header.at[:10], bool(header.cites("basis"))))
    return notes if len(notes) <= MAX_NOTES else None


def questions(log: Log, review: MemoriesChecked) -> tuple[list[Question], int]:
    """List what no proposal has answered yet, and count the findings that need a person."""
    earlier = list(_earlier_proposals(log))
    answered = {frozenset(_named_by(change)) for change, _ in earlier}
    merged = [
        Question("merged", (_ref(outcome), change.relies_on))
        for change, outcome in earlier
        if outcome and isinstance(change, NewVersion) and change.also_from and change.relies_on
    ]
    found = [
        *(Question("contradiction", _pair(c.first, c.second)) for c in review.contradictions),
        *(Question("duplicate", _pair(d.first, d.second)) for d in review.duplicates),
        *(_outdated(log, each) for each in review.stale if each.reason == "basis_changed"),
    ]
    askable = [each for each in found if read_notes(log, each.about)]
    distilled = {r for c, _ in earlier if isinstance(c, NewVersion) for r in c.based_on or ()}
    fresh = []
    for each in [q for q in merged if read_notes(log, q.about)] + askable + _events(log, distilled):
        if frozenset(each.about) not in answered:
            answered.add(frozenset(each.about))
            fresh.append(each)
    old = sum(each.reason == "old" for each in review.stale)
    return fresh, old + len(found) - len(askable)


def _earlier_proposals(log: Log) -> Iterator[tuple[Change, Entry | None]]:
    for entry in map(log.entry, proposals.positions(log, actor=ACTOR)):
        if not entry.erased:
            yield read_body(entry, Proposal).change, outcome_of(log, entry)


def _named_by(change: Change) -> Iterator[VersionRef]:
    if isinstance(change, NewVersion):
        yield from filter(None, (change.replaces, change.relies_on, *(change.based_on or ())))
    elif isinstance(change, NewConfirmation):
        yield from filter(None, (change.confirms, change.distinct_from))


def _outdated(log: Log, stale: Excerpt) -> Question:
    entry = log.version(stale.memory_id, stale.version)
    basis = (find_latest(log, each.header.subject) for each in direct_basis(log, entry))
    return Question("outdated", tuple(map(_ref, (entry, *basis))))


def _events(log: Log, distilled: set[VersionRef]) -> list[Question]:
    """Group the latest events by a word of their titles or tags, the commonest word first."""
    by_word: dict[str, list[VersionRef]] = defaultdict(list)
    for entry in map(log.entry, sorted(traits.of_kind(log, "event"))[-MAX_EVENTS:]):
        ref = _ref(entry)
        if ref in distilled or graph.outdated_under(log, entry.header.seq):
            continue
        for note in read_notes(log, (ref,)) or ():
            words = query_terms(" ".join((note.body.title, *note.body.tags)))
            for word in sorted({term[0] for term in words if term and term[0].isalpha()}):
                by_word[word].append(ref)
    groups, taken = [], set[VersionRef]()
    for refs in sorted(by_word.values(), key=len, reverse=True):
        if len(group := [ref for ref in refs if ref not in taken][-MAX_NOTES:]) > 1:
            taken.update(group)
            groups.append(Question("events", tuple(group)))
    return groups


def _pair(*notes: Excerpt) -> tuple[VersionRef, ...]:
    return tuple(VersionRef(memory_id=note.memory_id, version=note.version) for note in notes)


def _ref(entry: Entry) -> VersionRef:
    return VersionRef(memory_id=entry.header.subject, version=entry.header.version)
